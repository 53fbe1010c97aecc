"""Find a statement's counterparts: the sentences of other documents that are about the same thing."""

import math
from collections import defaultdict
from collections.abc import Sequence, Set
from heapq import nlargest
from itertools import islice
from typing import NamedTuple

from fadco_core.text.boilerplate import is_boilerplate
from fadco_core.text.normalization import extract_terms, extract_words, is_number
from fadco_core.text.structure import SentenceKind, SourceSentence
from fadco_core.text.words import count_words

_STATEMENT_KINDS = (
    SentenceKind.PARAGRAPH,
    SentenceKind.HEADING,
    SentenceKind.LIST_ITEM,
    SentenceKind.TABLE_ROW,
    SentenceKind.RECORD,
)
_MAX_STATEMENT_CHARACTERS = 1000
_MIN_HEADLINE_WORDS = 5
"""A shorter heading names a topic and states nothing."""
_MAX_POSTINGS, _MAX_MATCHES = 1000, 16
"""A query reads this many postings, those of its rarest terms first, and ranks this many sentences exactly.

Its cost therefore does not grow with the cluster.
"""


class Counterpart(NamedTuple):
    """A source sentence, and its cosine similarity to a statement."""

    sentence: int
    similarity: float


class CounterpartIndex:
    """An inverted index of the `sentences` that state something. `documents` has the document of each.

    It leaves out numbers, since conflicting statements differ in them. Equal sentences share one entry.
    """

    def __init__(self, sentences: Sequence[SourceSentence], documents: Sequence[int]) -> None:
        self._documents = documents
        copies: defaultdict[str, dict[int, int]] = defaultdict(dict)
        texts = {position: sentence.text for position, sentence in enumerate(sentences) if _is_statement(sentence)}
        for position, text in texts.items():
            copies[text].setdefault(documents[position], position)
        self._copies = list(copies.values())
        """For each entry, its first sentence in each document."""
        entries = {text: entry for entry, text in enumerate(copies)}
        self._entries = {position: entries[text] for position, text in texts.items()}
        self._term_sets = [_extract_subject_terms(text) for text in copies]
        self._postings: defaultdict[str, list[int]] = defaultdict(list)
        for entry, terms in enumerate(self._term_sets):
            for term in terms:
                self._postings[term].append(entry)
        self._weights = {term: math.log(2 + len(copies) / len(postings)) for term, postings in self._postings.items()}
        self._norms = [math.sqrt(self._sum_weights(terms)) for terms in self._term_sets]

    @property
    def statements(self) -> list[int]:
        """The first copy of each indexed sentence."""
        return [min(copies.values()) for copies in self._copies]

    def find_counterparts(self, sentence: int) -> list[Counterpart]:
        """Return the closest statement of each other document, the closest first."""
        if sentence not in self._entries:
            return []
        document, entry = self._documents[sentence], self._entries[sentence]
        closest: dict[int, Counterpart] = {}
        for other, similarity in self._rank_entries(entry, document):
            for other_document, copy in islice(self._copies[other].items(), _MAX_MATCHES):
                # A document that has the statement itself agrees with it.
                if other_document not in self._copies[entry]:
                    closest.setdefault(other_document, Counterpart(copy, similarity))
        return list(closest.values())

    def compute_rival_similarity(self, sentence: int, counterpart: int) -> float:
        """Return the highest similarity to `counterpart` in the document of `sentence`, or 0 if `sentence` has it."""
        document, entry, other = self._documents[sentence], self._entries[sentence], self._entries[counterpart]
        if document in self._copies[other]:
            return 1.0
        ranking = self._rank_entries(other, self._documents[counterpart])
        highest = max((similarity for rival, similarity in ranking if document in self._copies[rival]), default=0.0)
        return highest if highest > self._compute_similarity(entry, other) else 0.0

    def _rank_entries(self, entry: int, document: int) -> list[tuple[int, float]]:
        """Return the entries outside `document` that are closest to `entry`, with their similarities."""
        overlaps, budget = defaultdict[int, float](float), _MAX_POSTINGS
        for term in sorted(self._term_sets[entry], key=lambda term: (len(self._postings[term]), term)):
            for other in self._postings[term][:budget]:
                overlaps[other] += self._weights[term]
            budget = max(0, budget - len(self._postings[term]))
        others = (other for other in overlaps if self._copies[other].keys() != {document})
        matches = nlargest(_MAX_MATCHES, others, key=lambda other: overlaps[other] / self._norms[other])
        return sorted(((other, self._compute_similarity(entry, other)) for other in matches), key=lambda item: -item[1])

    def _compute_similarity(self, entry: int, other: int) -> float:
        overlap = self._sum_weights(self._term_sets[entry] & self._term_sets[other])
        return overlap / (self._norms[entry] * self._norms[other])

    def _sum_weights(self, terms: Set[str]) -> float:
        """Return the total inverse sentence frequency of `terms`. The result does not depend on their order."""
        return math.fsum(self._weights[term] for term in terms)


def _is_statement(sentence: SourceSentence) -> bool:
    return (
        sentence.kind in _STATEMENT_KINDS
        and len(sentence.text) <= _MAX_STATEMENT_CHARACTERS
        and (sentence.kind != SentenceKind.HEADING or count_words(sentence.text) >= _MIN_HEADLINE_WORDS)
        and not sentence.text.endswith(("?", "?."))
        and not is_boilerplate(sentence.text)
    )


def _extract_subject_terms(text: str) -> frozenset[str]:
    return frozenset(term for term in extract_terms(extract_words(text)) if not is_number(term))
