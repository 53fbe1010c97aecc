"""Regenerating one sentence from retrieved evidence (Pandey and Singh 2026, eq. 37 and section 12.3)."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from decoding.candidates import Candidate
from decoding.context.batch import BatchContext
from decoding.context.generation import GenerationContext
from decoding.search.requests import GREEDY, SamplingRequest, SamplingSettings
from decoding.settings import HealingSettings
from fadco_core.text.sentences import is_complete_sentence, split_sentences
from verifier.verdicts import Sentence

_EVIDENCE_SENTENCES_PER_ATTEMPT = 2
_MIN_REWRITE_TOKENS = 4


class RepairTarget(NamedTuple):
    """A sentence to repair, in its verified summary."""

    cluster_index: int
    summary: Candidate
    sentence_index: int
    attempt: int = 0
    """The number of earlier attempts on this sentence."""

    @property
    def sentence(self) -> Sentence:
        """The sentence with its verdict."""
        return self.summary.verdicts[self.sentence_index]

    @property
    def preceding_sentences(self) -> Sequence[Sentence]:
        """The sentences before it."""
        return self.summary.verdicts[: self.sentence_index]


@dataclass(frozen=True)
class SentenceRewriter:
    """Generates and scores rewrites, using the `proposals`, `context_tokens` and `extra_tokens` of `settings`."""

    settings: HealingSettings
    sampling: SamplingSettings

    def propose_rewrites(self, targets: Sequence[RepairTarget], batch: BatchContext) -> list[list[str]]:
        """Return distinct complete sentences for each target. Each later attempt retrieves more evidence."""
        generation, passages, requests = batch.generation, [], []
        for target_index, target in enumerate(targets):
            cluster_index, summary, sentence_index, attempt = target
            evidence, text = batch.verification.get_evidence_index(cluster_index), target.sentence.text
            passages.append(
                evidence.join_sentences(evidence.find_closest(text, _EVIDENCE_SENTENCES_PER_ATTEMPT * (attempt + 1)))
            )
            spare_tokens = max(0, generation.max_tokens - len(generation.encode_text(summary.text)))  # Eq. 17.
            max_tokens = len(generation.encode_text(text)) + min(self.settings.extra_tokens, spare_tokens)
            min_tokens, prefix = min(_MIN_REWRITE_TOKENS, max_tokens), tuple(self._encode_prefix(target, generation))
            for slot in range(self.settings.proposals):
                seed = (*generation.compute_seed(cluster_index), sentence_index, attempt, slot, 1)
                sampling = GREEDY if slot == attempt == 0 else self.sampling
                requests.append(SamplingRequest(target_index, min_tokens, max_tokens, sampling, seed, prefix=prefix))

        proposals: list[list[str]] = [[] for _ in targets]
        for request, hypothesis in zip(requests, generation.sample_from_passages(passages, requests), strict=True):
            index = request.source_index
            sentences = split_sentences(generation.decode_ids(targets[index].cluster_index, hypothesis.ids))
            if sentences and is_complete_sentence(sentences[0]) and sentences[0] not in proposals[index]:
                proposals[index].append(sentences[0])
        return proposals

    def compute_likelihoods(self, targets: Sequence[RepairTarget], generation: GenerationContext) -> list[float]:
        """Compute the likelihood of each target's sentence with `context_tokens` on each side, given its cluster."""
        windows = []
        for target in targets:
            suffix = target.summary.text[target.summary.spans[target.sentence_index][1] :].strip()
            windows.append(
                self._encode_prefix(target, generation)
                + generation.encode_text(target.sentence.text)
                + generation.encode_text(suffix)[: self.settings.context_tokens]
            )
        return generation.compute_likelihoods([target.cluster_index for target in targets], windows)

    def _encode_prefix(self, target: RepairTarget, generation: GenerationContext) -> list[int]:
        prefix = target.summary.text[: target.summary.spans[target.sentence_index][0]].strip()
        return generation.encode_text(prefix)[-self.settings.context_tokens :]
