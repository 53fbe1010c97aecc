"""The two values of `verification.rule`. A rule selects the texts that a scorer compares, and runs no model."""

from collections.abc import Sequence
from itertools import permutations, product
from typing import Protocol

from verifier.checks.coreference import check_coreference
from verifier.checks.figures import ground_restatements
from verifier.checks.speakers import check_speakers
from verifier.claims import split_claims
from verifier.differences import has_explicit_difference
from verifier.retrieval import EvidenceIndex
from verifier.scoring.nli import TextPair
from verifier.verdicts import Entity, Sentence

_LEAD_SENTENCE_COUNT = 8
"""Sentences of each document that `PaperRule` compares for disagreement. The cost is quadratic."""
_MAX_COMPARED_SENTENCES = 40
"""The limit for a summary under `PaperRule`, and for a document under `AssembledRule`."""


class Rule(Protocol):
    """Selects the claims of a sentence, and the pairs to test for contradiction."""

    finds_disputes: bool
    """Whether a supported claim is compared with what other documents say."""

    def split_sentence(self, index: EvidenceIndex, sentence: str) -> list[str]:
        """Return the parts of `sentence` to score separately."""

    def revise_entities(self, index: EvidenceIndex, sentence: str, entities: Sequence[Entity]) -> tuple[Entity, ...]:
        """Revise the grounding of the `entities` of `sentence`, which were matched separately."""

    def check_coreference(self, index: EvidenceIndex, summary: Sequence[Sentence]) -> tuple[Sentence, ...]:
        """Revise the verdicts of sentences that were verified separately, given their order in `summary`."""

    def find_summary_pairs(self, sentences: Sequence[str]) -> list[TextPair]:
        """Return the pairs of one summary's `sentences` to test for contradiction."""

    def find_document_pairs(self, index: EvidenceIndex, first: int, second: int) -> list[TextPair]:
        """Return the pairs of sentences from documents `first` and `second` to test for contradiction."""


class PaperRule:
    """Compares all pairs of sentences (Pandey and Singh 2026, eq. 3 and 45)."""

    finds_disputes = False

    def split_sentence(self, index: EvidenceIndex, sentence: str) -> list[str]:
        return split_claims(sentence)

    def revise_entities(self, index: EvidenceIndex, sentence: str, entities: Sequence[Entity]) -> tuple[Entity, ...]:
        return tuple(entities)

    def check_coreference(self, index: EvidenceIndex, summary: Sequence[Sentence]) -> tuple[Sentence, ...]:
        return tuple(summary)

    def find_summary_pairs(self, sentences: Sequence[str]) -> list[TextPair]:
        return list(permutations(sentences[:_MAX_COMPARED_SENTENCES], 2))

    def find_document_pairs(self, index: EvidenceIndex, first: int, second: int) -> list[TextPair]:
        leads = [index.get_document_sentences(document)[:_LEAD_SENTENCE_COUNT] for document in (first, second)]
        return [(index.texts[premise], index.texts[claim]) for premise, claim in product(*leads)]


class AssembledRule:
    """Compares only sentences that share most of their terms."""

    finds_disputes = True

    def split_sentence(self, index: EvidenceIndex, sentence: str) -> list[str]:
        return split_claims(sentence) if index.find_verbatim(sentence) is None else [sentence]

    def revise_entities(self, index: EvidenceIndex, sentence: str, entities: Sequence[Entity]) -> tuple[Entity, ...]:
        return ground_restatements(index, sentence, entities)

    def check_coreference(self, index: EvidenceIndex, summary: Sequence[Sentence]) -> tuple[Sentence, ...]:
        return check_speakers(index, check_coreference(index, summary))

    def find_summary_pairs(self, sentences: Sequence[str]) -> list[TextPair]:
        index = EvidenceIndex.from_sentences(sentences)
        return [
            (sentences[candidate], text)
            for position, text in enumerate(sentences)
            for candidate in index.find_conflict_candidates(text, {position})
            if has_explicit_difference(sentences[candidate], text)
        ]

    def find_document_pairs(self, index: EvidenceIndex, first: int, second: int) -> list[TextPair]:
        excluded_documents = set(range(len(index.documents))) - {second}
        return [
            (index.texts[candidate], index.texts[sentence])
            for sentence in index.get_document_sentences(first)[:_MAX_COMPARED_SENTENCES]
            for candidate in index.find_conflict_candidates(index.texts[sentence], excluded_documents)
        ]
