"""Judges that are independent of the verifier: they read whole sources in chunks, with no retrieval."""

from collections.abc import Sequence
from statistics import fmean

from decoding.metrics.protocol import Scores
from decoding.results import Summary
from fadco_core.corpus.cluster import Cluster
from fadco_core.errors import raise_unless
from fadco_core.runtime.hardware import Hardware
from fadco_core.runtime.inference import InferenceCache
from verifier.scoring.seq2seq import MiniCheckModel, YesNoModel


def _score_sentences(
    model: YesNoModel, pairs: Sequence[tuple[Cluster, Summary]], stop_threshold: float = 1.0
) -> list[list[float]]:
    """Return the support of each summary's claims. A summary with none counts as one rejected claim."""
    claims = [(cluster.documents, sentence.verified_text) for cluster, summary in pairs for sentence in summary.claims]
    supports = iter(model.compute_support(claims, stop_threshold))
    return [[next(supports) for _ in summary.claims] or [0.0] for _, summary in pairs]


class JudgeMetric(YesNoModel):
    """The fraction of a summary's sentences that an instruction-tuned model judges to follow from the sources."""

    chunk_words = 300
    THRESHOLD = 0.8
    """Fitted once, for `google/flan-t5-base`, to the labelled claims of docs/results.md."""

    def __init__(self, name: str, hardware: Hardware, inference_cache: InferenceCache | None = None) -> None:
        super().__init__(name, hardware, inference_cache)
        answer_encodings = [self.encode_text(answer) for answer in ("no", "yes")]
        raise_unless(
            all(len(ids) == 1 for ids in answer_encodings),
            f"judge must encode yes and no as one token each, got {name}",
        )
        self.answer_ids = [ids[0] for ids in answer_encodings]

    def build_prompt(self, chunk: str, claim: str) -> tuple[list[int], list[int]]:
        question = f'\n\nBased on the paragraph above can we conclude that "{claim}"?\n\nOPTIONS:\n- yes\n- no'
        return self.encode_text(chunk), [*self.encode_text(question), self.tokenizer.eos_token_id]

    def score_summaries(self, pairs: Sequence[tuple[Cluster, Summary]]) -> list[Scores]:
        supports = _score_sentences(self, pairs, self.THRESHOLD)
        return [{"judge": fmean(value > self.THRESHOLD for value in values)} for values in supports]


class MiniCheckMetric(MiniCheckModel):
    """The mean probability that MiniCheck (Tang et al. 2024) gives the sentences (Pandey and Singh 2026, eq. 46)."""

    def score_summaries(self, pairs: Sequence[tuple[Cluster, Summary]]) -> list[Scores]:
        return [{"minicheck": fmean(values)} for values in _score_sentences(self, pairs)]
