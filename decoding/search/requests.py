"""The inputs and outputs of search. Equation numbers refer to Pandey and Singh (2026)."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class SamplingSettings:
    """How the next token is drawn (eq. 24)."""

    temperature: float = 1.0
    top_k: int = 0
    """0 for no limit."""
    top_p: float = 1.0
    cut_first: bool = False
    """Compute the nucleus before applying the temperature, as eq. 24 does. Hugging Face computes it after."""


GREEDY = SamplingSettings(top_k=1)


@dataclass(frozen=True)
class BeamSettings:
    """The parameters of a beam search."""

    width: int
    blocked_ngram_size: int = 0
    length_exponent: float = 0.7
    group_count: int = 1
    diversity_penalty: float = 0.0
    """Subtracted from a token's score for each beam of an earlier group that selects it at the same step."""


@dataclass(frozen=True)
class SearchRequest:
    """The source to condition on, and the number of tokens to generate after `prefix`."""

    source_index: int
    min_tokens: int
    max_tokens: int
    prefix: tuple[int, ...] = field(default=(), kw_only=True)


@dataclass(frozen=True)
class SamplingRequest(SearchRequest):
    """One sequence to sample."""

    sampling: SamplingSettings = GREEDY
    seed: tuple[int, ...] = (0,)
    """The random draws depend only on this, not on the batch or the device."""


@dataclass(frozen=True)
class Hypothesis:
    """A generated sequence."""

    ids: tuple[int, ...]
    """Excludes the forced prefix and the end token."""
    log_probability: float
    """Under the model itself, before any temperature, filter or penalty (eq. 26)."""
    finished: bool
    """Whether the model generated the end token before the length limit."""

    def compute_likelihood(self, length_exponent: float) -> float:
        """Compute the length-normalized log-probability, counting any end token."""
        return normalize_by_length(self.log_probability, len(self.ids) + self.finished, length_exponent)


def normalize_by_length(log_probability: float, length: int, exponent: float) -> float:
    """Compute the length-normalized log-probability (eq. 15)."""
    return log_probability / max(1, length) ** exponent
