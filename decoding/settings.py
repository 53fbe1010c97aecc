"""Settings of decoding. Equation numbers refer to Pandey and Singh (2026)."""

from dataclasses import dataclass, field
from math import inf
from pathlib import Path
from typing import Literal

from fadco_core.corpus.cluster import MAX_SUMMARY_WORDS
from fadco_core.errors import raise_unless
from verifier.settings import DEFAULT_VERIFIER, VerificationConfig

AUDIT_SYSTEM_NAME = "given"
DEFAULT_SYSTEM_NAME = "grounded"
DEFAULT_MAX_TOKENS = 256
LENGTH_TOLERANCE = 0.1
"""The share of the requested `words` by which a summary may differ from them."""


def validate_range(settings: object, prefix: str, low: float, high: float = inf, *, names: str) -> None:
    """Raise `FadcoError` unless each space-separated attribute in `names` is `None` or from `low` to `high`."""
    expected = f"at least {low}" if high == inf else f"from {low} to {high}"
    for name in names.split():
        value = getattr(settings, name)
        raise_unless(value is None or low <= value <= high, f"{prefix}{name} must be {expected}, got {value}")


@dataclass
class PackingSettings:
    """How the documents are fitted into the generator's input (eq. 8).

    Args:
        budget: Source tokens. By default, the length that the generator was trained on.
        whole_sentences: Truncate each document at a sentence boundary.
        salient: Omit boilerplate, navigation and duplicate sentences. An LSHT with `selects_content` then reads
            selected sentences.
        verify_packed_only: Verify summaries against the packed text instead of the whole documents.
    """

    budget: int | None = None
    whole_sentences: bool = True
    salient: bool = True
    verify_packed_only: bool = False

    def __post_init__(self) -> None:
        validate_range(self, "packing.", 1, names="budget")


@dataclass
class SearchSettings:
    """How candidates are generated.

    Args:
        max_tokens: Maximum summary length (eq. 17). By default 256, or an LSHT's long training target length.
        min_tokens: Minimum summary length. By default the generator's own, limited to half the source length.
        beams: Width of beam search.
        length_exponent: A log-probability is divided by the length to this power (eq. 15).
        block: Size of the n-grams that `beam-block` may not repeat.
        trim: Drop a last sentence that the length limit truncated, or that an LSHT left incomplete.
        prompt: For an encoder-decoder, the text before the documents; by default the prefix in its config. For a
            decoder-only model, the instruction after the documents.
    """

    max_tokens: int | None = None
    min_tokens: int | None = None
    beams: int = 4
    length_exponent: float = 0.7
    block: int = 3
    trim: bool = True
    prompt: str | None = None

    def __post_init__(self) -> None:
        validate_range(self, "search.", 1, names="max_tokens beams")
        validate_range(self, "search.", 0, self.max_tokens or inf, names="min_tokens")
        validate_range(self, "search.", 0, names="block")


@dataclass
class ServerSettings:
    """The requests of `--generator openai:MODEL`.

    Args:
        concurrency: Maximum number of simultaneous requests from each process.
        timeout: Seconds to wait for each reply.
        retries: Further attempts after a timeout, a connection error, a rate limit or a server error.
    """

    concurrency: int = 4
    timeout: float = 120.0
    retries: int = 2

    def __post_init__(self) -> None:
        validate_range(self, "server.", 1, names="concurrency")
        validate_range(self, "server.", 0, names="retries")
        raise_unless(self.timeout > 0, f"server.timeout must be greater than 0, got {self.timeout}")


@dataclass
class PoolSettings:
    """The candidates of `constrained` and `constrained-heal` (Algorithm 1) and, unless mixed, of `grounded`.

    Args:
        kind: mixed is one greedy candidate and samples; beam and diverse are beam searches; given is each input
            row's `candidates`.
        size: Number of candidates.
        temperature: Sampling temperature, also for rewrites during repair.
        top_p: Probability mass of the nucleus, also for rewrites during repair.
        cut_first: Compute the nucleus before applying the temperature (eq. 24).
        block: Size of the n-grams that a candidate may not repeat; 0 disables blocking. At 3, a name or a long word
            cannot occur twice, and the model misspells it instead.
        diversity: In diverse beam search, the penalty for a token that an earlier group selects at the same step.
        collapse_spread: A pool is collapsed if the standard deviation of its mean support is below this (eq. 21).
    """

    kind: Literal["mixed", "beam", "diverse", "given"] = "mixed"
    size: int = 4
    temperature: float = 0.85
    top_p: float = 0.92
    cut_first: bool = False
    block: int = 6
    diversity: float = 1.0
    collapse_spread: float = 0.005

    def __post_init__(self) -> None:
        validate_range(self, "pool.", 1, names="size")
        validate_range(self, "pool.", 0, names="block")
        raise_unless(self.temperature > 0, f"pool.temperature must be greater than 0, got {self.temperature}")
        raise_unless(0 < self.top_p <= 1, f"pool.top_p must be greater than 0 and at most 1, got {self.top_p}")


@dataclass
class ConstraintWeights:
    """A weight for each constraint.

    Args:
        support: Weight of insufficient support.
        contradiction: Weight of contradiction by the sources.
        repetition: Weight of repeated 4-grams.
    """

    support: float
    contradiction: float
    repetition: float


@dataclass
class SelectionSettings:
    """How one candidate is selected.

    Args:
        enforce: The constraints that selection and healing apply. Verdicts and metrics always apply all of them.
        max_repetition: Maximum fraction of repeated 4-grams in a feasible summary (eq. 20).
        penalty: Weights of the penalty (eq. 10).
        borda: Weights of the ranks (eq. 32).
        borda_likelihood: Weight of the likelihood rank.
        feasible_by: The score of feasible candidates: the Borda count, or likelihood minus penalty (eq. 14).
        infeasible_by: The score when no candidate is feasible (eq. 33).
    """

    enforce: list[Literal["support", "contradiction", "repetition"]] = field(
        default_factory=lambda: ["support", "contradiction", "repetition"]
    )
    max_repetition: float = 0.15
    penalty: ConstraintWeights = field(default_factory=lambda: ConstraintWeights(0.8, 1.2, 0.6))
    borda: ConstraintWeights = field(default_factory=lambda: ConstraintWeights(2.0, 1.5, 0.5))
    borda_likelihood: float = 1.0
    feasible_by: Literal["borda", "objective"] = "borda"
    infeasible_by: Literal["borda", "objective"] = "borda"

    def __post_init__(self) -> None:
        validate_range(self, "selection.", 0, 1, names="max_repetition")


@dataclass
class HealingSettings:
    """How `constrained-heal` repairs a summary (Algorithm 2).

    Args:
        trigger: any-failure heals while a constraint is violated. confidence heals while the confidence or the mean
            support is below its minimum.
        retries: Maximum repair attempts per summary (eq. 40).
        min_confidence: Minimum confidence (eq. 34).
        min_mean_support: Minimum mean support.
        violation: Weights of a sentence's violation score (eq. 35).
        proposals: Rewrites generated per attempt.
        context_tokens: Tokens on each side of the sentence that condition and score a rewrite.
        extra_tokens: Tokens by which a rewrite may exceed the sentence.
        edit_penalty: Weight of the fraction of words changed (eq. 37).
        min_rewrite_support: Under any-failure, the minimum support of a rewrite. It exceeds verification.min_support
            because repeated attempts raise the false positive rate.
        min_improvement: Minimum decrease in the sentence's violation score.
        min_support_gain: Minimum increase in its support (eq. 38).
        max_contradiction_gain: Maximum increase in its contradiction (eq. 39).
    """

    trigger: Literal["any-failure", "confidence"] = "any-failure"
    retries: int = 3
    min_confidence: float = 0.35
    min_mean_support: float = 0.4
    violation: ConstraintWeights = field(default_factory=lambda: ConstraintWeights(1.0, 0.8, 0.3))
    proposals: int = 4
    context_tokens: int = 80
    extra_tokens: int = 20
    edit_penalty: float = 0.2
    min_rewrite_support: float = 0.8
    min_improvement: float = 0.02
    min_support_gain: float = 0.03
    max_contradiction_gain: float = 0.05

    def __post_init__(self) -> None:
        validate_range(self, "healing.", 1, names="proposals context_tokens")
        validate_range(self, "healing.", 0, names="retries extra_tokens")


@dataclass
class MendingSettings:
    """How `grounded` repairs a summary.

    Args:
        min_support: A sentence with less support is repaired, even if its verdict is supported.
        repairs: The strategies to apply to a failed sentence, in order. If none succeeds, the sentence is deleted.
        tries: Proposals of each strategy to verify.
        searches: Maximum number of searches for source sentences that restore a short summary's length.
        proposals: Sentences that the rewrite strategy requests from a chat model.
    """

    min_support: float = 0.8
    repairs: list[Literal["clean", "swap", "cut", "rewrite", "quote"]] = field(
        default_factory=lambda: ["clean", "swap", "cut", "rewrite", "quote"]
    )
    tries: int = 2
    searches: int = 6
    proposals: int = 4

    def __post_init__(self) -> None:
        validate_range(self, "mending.", 1, names="tries proposals")
        validate_range(self, "mending.", 0, names="searches")
        validate_range(self, "mending.", 0, 1, names="min_support")


@dataclass
class CheckingConfig:
    """The settings that verifying a summary requires.

    Args:
        verifier: accurate, fast, a model on the hub or in a directory, or module:name for a claim scorer.
        device: auto, cpu, cuda, cuda:1 and so on.
        precision: auto is bf16 on hardware that accelerates it, and fp32 elsewhere.
    """

    verifier: str = DEFAULT_VERIFIER
    device: str = "auto"
    precision: Literal["auto", "fp32", "bf16"] = "auto"
    verification: VerificationConfig = field(default_factory=VerificationConfig)


@dataclass
class DecodingConfig(CheckingConfig):
    """The settings that generating a summary requires.

    Args:
        generator: The directory of a trained LSHT; a BART, LED, PEGASUS, T5, Llama, Mistral or Qwen model, on the hub
            or in a directory; or openai:MODEL, which sends the documents to the server at OPENAI_BASE_URL.
        seed: Together with a cluster's text, determines that cluster's samples.
        words: The length of each summary, within 10%. A row's own `words` takes precedence.
        query: The subject that each summary focuses on. A row's own `query` takes precedence.
        extractor: The output directory of `train.py extractor`. By default, the bundled content scorer is used.
    """

    generator: str = "facebook/bart-large-cnn"
    seed: int = 0
    words: int | None = None
    query: str | None = None
    extractor: Path | None = None
    packing: PackingSettings = field(default_factory=PackingSettings)
    search: SearchSettings = field(default_factory=SearchSettings)
    pool: PoolSettings = field(default_factory=PoolSettings)
    selection: SelectionSettings = field(default_factory=SelectionSettings)
    healing: HealingSettings = field(default_factory=HealingSettings)
    mending: MendingSettings = field(default_factory=MendingSettings)
    server: ServerSettings = field(default_factory=ServerSettings)

    def __post_init__(self) -> None:
        validate_range(self, "", 0, names="seed")
        validate_range(self, "", 1, MAX_SUMMARY_WORDS, names="words")
