"""The repair strategies. Each proposes replacement texts for the failed sentences of a batch, the best first."""

from collections.abc import Sequence

from decoding.context.batch import BatchContext
from decoding.context.writing import WritingRequest
from decoding.repair.mending import edits
from decoding.repair.rewriting import RepairTarget
from fadco_core.text.words import count_words
lazy from decoding.content.extraction import ClusterContent
lazy from decoding.content.sentences import ContentSentence, Eligibility

_QUOTE_CANDIDATE_COUNT, _REWRITE_EVIDENCE_COUNT = 6, 3
_MIN_COVERAGE = 0.3
"""The fraction of a failed sentence's content terms that a source sentence must have to replace it."""


class RepairStrategies:
    """The strategies that `mending.repairs` names, for one batch. `rewrite` generates `proposal_count` texts."""

    def __init__(self, batch: BatchContext, contents: Sequence[ClusterContent], proposal_count: int) -> None:
        self._batch, self._contents, self._proposal_count = batch, contents, proposal_count

    def propose_texts(self, action: str, targets: Sequence[RepairTarget]) -> list[list[str]]:
        """Return the proposals of the strategy `action`. The repairer applies `clean_sentence` to all of them."""
        match action:
            case "swap":
                return self._propose_entity_swaps(targets)
            case "cut":
                return [edits.truncate_clauses(each.sentence.text, self._retrieve_passage(each)) for each in targets]
            case "rewrite":
                return self._propose_rewrites(targets)
            case "quote":
                return list(map(self._propose_quotes, targets))
        return [[target.sentence.text] for target in targets]

    def _propose_entity_swaps(self, targets: Sequence[RepairTarget]) -> list[list[str]]:
        """Replace an incorrect entity with one from the evidence."""
        eligible = [target for target in targets if target.sentence.entities]
        passages = [(target.cluster_index, self._retrieve_passage(target)) for target in eligible]
        entity_lists = self._batch.verification.find_entities(passages)
        proposals = {
            target: edits.swap_entities(target.sentence.text, target.sentence.entities, passage, entities)
            for target, (_, passage), entities in zip(eligible, passages, entity_lists, strict=True)
        }
        return [proposals.get(target, []) for target in targets]

    def _propose_rewrites(self, targets: Sequence[RepairTarget]) -> list[list[str]]:
        """Ask for a correction. A model that follows no instructions could only repeat what `quote` proposes."""
        writer, requests = self._batch.writer, {}
        for target in targets if writer.follows_instructions else ():
            if sources := self._find_sources(target, _REWRITE_EVIDENCE_COUNT):
                passage = " ".join(source.text for source in sorted(sources, key=lambda source: source.span))
                text = target.sentence.text
                requests[target] = WritingRequest(
                    target.cluster_index, (passage,), count_words(text), draft=text, count=self._proposal_count
                )
        proposals = dict(zip(requests, writer.write_texts(list(requests.values())), strict=True))
        return [proposals.get(target, []) for target in targets]

    def _propose_quotes(self, target: RepairTarget) -> list[str]:
        """Use the most similar source sentences that can stand alone."""
        return [
            source.summary_text
            for source in self._find_sources(target, _QUOTE_CANDIDATE_COUNT)
            if source.eligibility == Eligibility.STANDALONE and not source.antecedent_count
        ]

    def _find_sources(self, target: RepairTarget, count: int) -> list[ContentSentence]:
        content = self._contents[target.cluster_index]
        indices = content.find_closest(target.sentence.text, count, min_coverage=_MIN_COVERAGE)
        return [content.sentences[index] for index in indices]

    def _retrieve_passage(self, target: RepairTarget) -> str:
        evidence = self._batch.verification.get_evidence_index(target.cluster_index)
        return evidence.join_sentences(evidence.find_closest(target.sentence.text, 1))
