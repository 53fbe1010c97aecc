"""Choose the sentence that opens a summary."""

from collections.abc import Sequence
from functools import partial

from decoding.content.shortlist import MISSING_CONTEXT_FACTOR, UNINTRODUCED_NAME_FACTOR, Shortlist
from fadco_core.text.lexicon import WEEKDAYS, compile_word_pattern

_WEEKDAY_FACTOR, _WEEKDAY = 1.25, compile_word_pattern(WEEKDAYS)
"""A report's lead dates its event, unlike a headline or a caption before it."""
_POSITION_EXPONENT, _READABILITY_EXPONENT, _QUOTATION_FACTOR = 0.5, 0.5, 0.7
_CONSENSUS_EXPONENT = 0.4
_FIRST_DOCUMENT_BONUS = 0.8
"""Divided by the number of documents. Among a few, the first is usually the primary one."""


def find_opening(shortlist: Shortlist, candidates: Sequence[int], max_words: float) -> int:
    """Return the sentence most likely to state the main event, among those that can start a summary."""

    def rank_defects(candidate: int) -> tuple[int, ...]:
        sentence = shortlist.sentences[candidate]
        excess_words = max(0, shortlist.word_counts[candidate] - int(max_words))
        return sentence.antecedent_count > 0 or not shortlist.is_statement(candidate), excess_words

    fewest_defects = min(map(rank_defects, candidates))
    return max(
        (each for each in candidates if rank_defects(each) == fewest_defects), key=partial(_score_opening, shortlist)
    )


def _score_opening(shortlist: Shortlist, candidate: int) -> float:
    sentence = shortlist.sentences[candidate]
    score = shortlist.scores.opening_scores[candidate] * shortlist.relevance[candidate]
    if shortlist.surnames[candidate]:
        score *= UNINTRODUCED_NAME_FACTOR
    readability = shortlist.readability[candidate]
    score *= (1 - readability.malformed) * readability.usable**_READABILITY_EXPONENT
    if sentence.position and (candidate in shortlist.continuations or shortlist.given_terms[candidate]):
        score *= MISSING_CONTEXT_FACTOR
    if sentence.text[0] in '"“':
        score *= _QUOTATION_FACTOR
    if shortlist.focus.is_focused:
        score *= 1 + shortlist.focus.matches[candidate]
    elif shortlist.is_review:
        score *= shortlist.priors[candidate] ** _CONSENSUS_EXPONENT
    elif not (sentence.speaker or sentence.has_implicit_subject):
        score /= (1 + sentence.position) ** _POSITION_EXPONENT
        if _WEEKDAY.search(sentence.text):
            score *= _WEEKDAY_FACTOR
        if shortlist.index.sentence_documents[candidate] == 0:
            score *= 1 + _FIRST_DOCUMENT_BONUS / shortlist.index.document_count
    return score
