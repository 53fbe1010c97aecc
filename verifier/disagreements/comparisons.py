"""Select the pairs of statements that the NLI model compares."""

from collections.abc import Iterator
from typing import NamedTuple

from fadco_core.text.normalization import extract_words
from verifier.checks.figures import restate_figures
from verifier.differences import find_value_differences, has_opposite_negation
from verifier.disagreements.context import have_different_periods, remove_attribution
from verifier.retrieval import EvidenceIndex

_MIN_SIMILARITY = 0.1
_MIN_ONE_SIDED_SIMILARITY, _MAX_RIVAL_SIMILARITY = 0.25, 0.6
"""These apply if the statement's document has a rival: another sentence that is closer to the counterpart."""


class Comparison(NamedTuple):
    """A statement and its counterpart, as the NLI model reads them."""

    text: str
    counterpart_text: str
    counterpart: int
    similarity: float
    is_mutual: bool
    """Whether the statement is also the closest of its document to the counterpart."""
    sentence_count: int
    """The length of the longer of their documents."""


def find_comparisons(index: EvidenceIndex, sentence: int, text: str) -> Iterator[Comparison]:
    """Compare `text`, which `sentence` states, with each counterpart of `sentence` that differs, the closest first."""
    statement = remove_attribution(text)
    for other, similarity in index.counterparts.find_counterparts(sentence):
        if similarity < _MIN_SIMILARITY:
            break
        rival_similarity = index.counterparts.compute_rival_similarity(sentence, other)
        if rival_similarity and (similarity < _MIN_ONE_SIDED_SIMILARITY or rival_similarity > _MAX_RIVAL_SIMILARITY):
            continue
        if have_different_periods(index.sentences[sentence], index.sentences[other]):
            continue
        # The model would read a rounding or another unit as a conflict.
        other_text = remove_attribution(index.statement_texts[other])
        restated = restate_figures(statement, other_text)
        other_text = restate_figures(other_text, restated)
        if not _is_repetition(restated, other_text):
            sentence_count = max(map(index.get_document_length, (sentence, other)))
            yield Comparison(restated, other_text, other, similarity, not rival_similarity, sentence_count)


def _is_repetition(first: str, second: str) -> bool:
    """Return whether one statement only adds words to the other, and no negation or other value."""
    shorter, longer = sorted((extract_words(first), extract_words(second)), key=len)
    remaining = iter(longer)
    is_subsequence = all(word in remaining for word in shorter)
    return is_subsequence and not has_opposite_negation(first, second) and not find_value_differences(first, second)
