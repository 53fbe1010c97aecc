"""Find the statements of different documents that conflict.

An NLI model assumes that two sentences describe one event, and so finds a contradiction between many that only differ.
The detector therefore compares only counterparts, and weighs the model's scores with a classifier.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from verifier.claims import Claim
from verifier.differences import has_explicit_difference
from verifier.disagreements.classifier import compute_features, predict_conflict
from verifier.disagreements.comparisons import Comparison, find_comparisons
from verifier.disagreements.context import remove_attribution
from verifier.disagreements.results import Disagreement
from verifier.reasons import describe_difference
from verifier.retrieval import EvidenceIndex
from verifier.scoring.base import BaseScorer

_MAX_COUNTERPARTS = 2
"""The number of documents that a statement is compared with, of those that do not repeat it."""
_MIN_LONG_DOCUMENT_SIMILARITY, _MAX_SHORT_DOCUMENT_SENTENCES = 0.2, 10
"""Most sentences of a longer document have a looser counterpart by coincidence."""


class Dispute(NamedTuple):
    """A source sentence, and the probability that it conflicts with a claim."""

    score: float
    sentence: int


class ConflictDetector:
    """Finds the conflicts that score above `threshold`."""

    def __init__(self, scorer: BaseScorer, threshold: float) -> None:
        self._scorer, self._threshold = scorer, threshold

    def find_disagreements(self, indexes: Sequence[EvidenceIndex]) -> list[list[Disagreement]]:
        """Return each cluster's conflicting sentences, the strongest first."""
        clusters = [_select_cluster_comparisons(index) for index in indexes]
        scores = self._score_comparisons([each for comparisons in clusters for each in comparisons.values()])
        results = []
        for index, comparisons in zip(indexes, clusters, strict=True):
            scored = sorted(((next(scores), pair) for pair in comparisons), key=lambda item: -item[0])
            results.append(
                [_build_disagreement(index, *pair, score) for score, pair in scored if score > self._threshold]
            )
        return results

    def find_disputes(self, claims: Sequence[tuple[Claim, Sequence[int]]]) -> list[Dispute | None]:
        """For each claim and its evidence, return the counterpart of that evidence that conflicts with it most.

        Only mutual counterparts with an explicit difference are scored, so most claims cost no model call.
        """
        groups = [
            [each for sentence in evidence for each in _select_claim_comparisons(claim, sentence)]
            for claim, evidence in claims
        ]
        scores = self._score_comparisons([comparison for group in groups for comparison in group])
        return [max((Dispute(next(scores), each.counterpart) for each in group), default=None) for group in groups]

    def _score_comparisons(self, comparisons: Sequence[Comparison]) -> Iterator[float]:
        return (predict_conflict(each) if each else 0.0 for each in compute_features(self._scorer, comparisons))


def _select_cluster_comparisons(index: EvidenceIndex) -> dict[tuple[int, int], Comparison]:
    """Return one comparison for each pair of texts, keyed by their sentences in reading order."""
    comparisons, compared_texts = {}, set()
    for sentence in index.counterparts.statements:
        text = index.statement_texts[sentence]
        for comparison in _select_closest(find_comparisons(index, sentence, text)):
            other = comparison.counterpart
            if (texts := frozenset((text, index.statement_texts[other]))) not in compared_texts:
                compared_texts.add(texts)
                comparisons[min(sentence, other), max(sentence, other)] = comparison
    return comparisons


def _select_claim_comparisons(claim: Claim, sentence: int) -> Iterator[Comparison]:
    return _select_closest(
        each
        for each in find_comparisons(claim.index, sentence, claim.text)
        if each.is_mutual and has_explicit_difference(each.text, each.counterpart_text)
    )


def _select_closest(comparisons: Iterable[Comparison]) -> Iterator[Comparison]:
    close = (
        each
        for each in comparisons
        if each.similarity >= _MIN_LONG_DOCUMENT_SIMILARITY or each.sentence_count <= _MAX_SHORT_DOCUMENT_SENTENCES
    )
    return islice(close, _MAX_COUNTERPARTS)


def _build_disagreement(index: EvidenceIndex, first: int, second: int, score: float) -> Disagreement:
    first_span, second_span = index.cite_sentences((first, second))
    texts = index.statement_texts[first], index.statement_texts[second]
    return Disagreement(first_span, second_span, score, describe_difference(*map(remove_attribution, texts)), texts)
