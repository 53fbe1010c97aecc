"""Score the relevance of sentences to a query, and detect a query that the sources do not address."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from decoding.content.sentences import split_words
from decoding.content.terms import Floats, TermIndex, compute_moving_average, get_stop_stems
from fadco_core.text.lexicon import QUERY_INSTRUCTION_WORDS
from fadco_core.text.normalization import stem_word

_MIN_MATCHED_SHARE = 0.5
"""A query is addressed if the sources contain at least this share of its subject terms."""
_MIN_PREFIX_CHARACTERS = 5
_CONTEXT_SHARE = 0.025
"""The radius of the window over which relevance spreads, as a share of the mean document's sentences."""
_RELEVANCE_EXPONENT = 2.5
_MIN_WEIGHT, _MAX_IRRELEVANT_WORDS = 0.02, 200
"""An irrelevant sentence has the first as its weight, unless all of them would outweigh this many relevant words."""


@dataclass(frozen=True)
class QueryFocus:
    """How a query weighs the sentences and terms of a cluster. Without a query, all weights are 1."""

    weights: Floats
    """For each sentence, the relevance of its passage, in (0, 1]."""
    matches: Floats
    """For each sentence, its own match with the query, in [0, 1]."""
    is_query_term: Floats
    is_focused: bool = False
    is_addressed: bool = True
    missing_words: tuple[str, ...] = ()
    """The subject words of the query that no source contains."""

    @property
    def is_relevant(self) -> NDArray[np.bool_]:
        """For each sentence, whether its passage matches the query at all."""
        return self.weights > _MIN_WEIGHT


def compute_focus(index: TermIndex, query: str | None) -> QueryFocus:
    """Match `query` against `index` by stems. A query that is unaddressed, or names no subject, has no effect."""
    ignored_stems = get_stop_stems().union(map(stem_word, QUERY_INSTRUCTION_WORDS))
    words = {stem_word(word.lower()): word for word in split_words(query or "")}
    term_ids = {word: _find_terms(index, stem) for stem, word in words.items() if stem not in ignored_stems}
    missing_words = tuple(word for word, ids in term_ids.items() if not ids)
    is_addressed = len(missing_words) <= (1 - _MIN_MATCHED_SHARE) * len(term_ids)
    matches, is_query_term = np.zeros(index.sentence_count), np.zeros(index.term_count)
    if not term_ids or not is_addressed:
        return QueryFocus(np.ones_like(matches), matches, is_query_term, False, is_addressed, missing_words)
    radius = int(np.clip(_CONTEXT_SHARE * index.sentence_count / index.document_count, 1, 30))
    relevance = np.zeros_like(matches)
    # A gap of `radius` between documents keeps relevance from spreading across them.
    padded_indices = np.arange(index.sentence_count) + radius * index.sentence_documents
    for ids in filter(None, term_ids.values()):
        is_query_term[ids] = 1
        has_term = (index.sum_by_sentence(np.isin(index.token_terms, ids)) > 0).astype(float)
        idf = np.log((index.sentence_count + 1) / has_term.sum())
        matches += idf * has_term
        # The square root favors a passage with several of the terms over one that repeats a single term.
        density = compute_moving_average(np.bincount(padded_indices, has_term), radius)[padded_indices]
        relevance += idf * np.sqrt(density)
    min_weight = min(_MIN_WEIGHT, _MAX_IRRELEVANT_WORDS / len(index.token_terms))
    weights = np.maximum((relevance / relevance.max()) ** _RELEVANCE_EXPONENT, min_weight)
    return QueryFocus(weights, matches / matches.max(), is_query_term, True, True, missing_words)


def _find_terms(index: TermIndex, stem: str) -> list[int]:
    """Return the term equal to `stem` or, if there is none, those that extend it or that it extends."""
    if stem in index.term_ids:
        return [index.term_ids[stem]]
    return [
        term_id
        for term, term_id in index.term_ids.items()
        if min(len(term), len(stem)) >= _MIN_PREFIX_CHARACTERS and (term.startswith(stem) or stem.startswith(term))
    ]
