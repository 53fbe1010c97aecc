"""A lexical index of a cluster's sentences, for retrieving the evidence about a claim."""

import math
import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from itertools import chain, groupby
from typing import Self

import numpy as np
from numpy.typing import NDArray

from fadco_core.corpus.documents.citations import CitationFormatter
from fadco_core.text.corrections import Correction, find_corrections
from fadco_core.text.detokenization import detokenize_text
from fadco_core.text.lexicon import NEGATIONS, NUMBER_SCALES
from fadco_core.text.normalization import extract_terms, extract_words, is_number
from fadco_core.text.openings import find_statement_start
from fadco_core.text.sentences import LIST_MARKER_PATTERN, find_sentence_spans
from fadco_core.text.spans import Span, mask_spans
from fadco_core.text.structure import SourceSentence, parse_sentences, render_premise
from fadco_core.text.words import count_words
from verifier.checks.grounding import MentionIndex
from verifier.disagreements.counterparts import CounterpartIndex
from verifier.verdicts import Evidence

_MIN_CONFLICT_TERMS, _MIN_CONFLICT_COVERAGE, _MAX_CONFLICT_CANDIDATES = 3, 0.6, 2
_NEGATIONS = NEGATIONS | {"cannot"}
_ANTONYMS = [
    set(pair.split("/")) for pair in "for/against before/after more/less up/down above/below with/without".split()
]
_QUOTES_AND_PERIOD = re.compile(r"""["“”'‘’]+|\.\W*$""")


class InvertedIndex:
    """Maps each key to the sentences that contain it."""

    def __init__(self, sentences: Sequence[Iterable[str]]) -> None:
        self.key_sets = [frozenset(keys) for keys in sentences]
        self.key_counts = np.array([len(keys) for keys in self.key_sets])
        self._postings: defaultdict[str, list[int]] = defaultdict(list)
        for sentence, keys in enumerate(self.key_sets):
            for key in keys:
                self._postings[key].append(sentence)

    def get_postings(self, key: str) -> list[int]:
        """Return the sentences that contain `key`."""
        return self._postings.get(key, [])

    def sum_weights(self, weights: dict[str, float]) -> NDArray[np.float64]:
        """Return, for each sentence, the total of the `weights` of its keys."""
        totals = np.zeros(len(self.key_sets))
        for key, weight in weights.items():
            totals[self.get_postings(key)] += weight
        return totals


class EvidenceIndex:
    """The sentences of `documents`, identified by their index in reading order.

    `omitted` holds the spans that packing left out of the generator's input. With `packed_only`, they are not indexed.
    With `plain`, sentences have no structure or context, as in the paper.
    """

    def __init__(
        self,
        documents: Sequence[str],
        omitted: Sequence[Span] = (),
        packed_only: bool = False,
        *,
        plain: bool = False,
    ) -> None:
        self._packed_documents = mask_spans(documents, omitted)
        self.documents: Sequence[str] = self._packed_documents if packed_only else documents
        self.citations, self._plain = CitationFormatter(documents), plain

    @classmethod
    def from_sentences(cls, sentences: Sequence[str]) -> Self:
        """Index each of `sentences` as a document of one sentence."""
        index = cls(sentences)
        index._sentences_by_document = [[SourceSentence(0, len(text), " ".join(text.split()))] for text in sentences]
        return index

    @cached_property
    def sentences(self) -> list[SourceSentence]:
        """Each sentence with its speaker, headings and other context."""
        return list(chain.from_iterable(self._sentences_by_document))

    @cached_property
    def spans(self) -> list[Span]:
        """The character span of each sentence."""
        return [
            Span(document, sentence.start, sentence.end)
            for document, sentences in enumerate(self._sentences_by_document)
            for sentence in sentences
        ]

    @cached_property
    def texts(self) -> list[str]:
        """The text of each sentence, on one line and without markup."""
        return [sentence.text for sentence in self.sentences]

    @cached_property
    def contextual_texts(self) -> list[str]:
        """The text of each sentence after its context, as in `Tom: I agree.`"""
        return [render_premise([sentence]) for sentence in self.sentences]

    @cached_property
    def statement_texts(self) -> list[str]:
        """`contextual_texts` without headings, which differ between any two documents."""
        return [render_premise([sentence._replace(headings=())]) for sentence in self.sentences]

    @cached_property
    def counterparts(self) -> CounterpartIndex:
        """The index for finding what other documents say on a sentence's subject."""
        return CounterpartIndex(self.sentences, [span.document for span in self.spans])

    @cached_property
    def corrections(self) -> list[Correction]:
        """The sentences that may correct an earlier one, in reading order."""
        return find_corrections(self.sentences)

    @cached_property
    def speakers(self) -> set[str]:
        """Every speaker in the documents."""
        return {sentence.speaker for sentence in self.sentences if sentence.speaker}

    @cached_property
    def word_counts(self) -> NDArray[np.int64]:
        """The number of whitespace-separated words in each sentence."""
        return np.array([count_words(text) for text in self.texts])

    @cached_property
    def mentions(self) -> MentionIndex:
        """The index for entity grounding."""
        return MentionIndex(self.contextual_texts, self._words)

    @cached_property
    def term_index(self) -> InvertedIndex:
        """The index of stemmed content words."""
        return InvertedIndex([extract_terms(sentence_words) for sentence_words in self._words])

    def build_indexes(self) -> Self:
        """Build the indexes now rather than on first use, and return `self`."""
        for name in ("mentions", "term_index", "_unigram_index", "_verbatim_index"):
            getattr(self, name)
        return self

    def is_packed(self, sentence: int) -> bool:
        """Return whether all of `sentence` was in the generator's input."""
        document, start, end = self.spans[sentence]
        return self._packed_documents[document][start:end] == self.documents[document][start:end]

    def cite_sentences(self, sentences: Iterable[int]) -> tuple[Evidence, ...]:
        """Return a citation of each of `sentences`, in reading order."""
        return tuple(
            Evidence(*self.spans[sentence], self.is_packed(sentence), self.describe_source(sentence))
            for sentence in sorted(set(sentences))
        )

    def describe_source(self, sentence: int) -> str:
        """Return where `sentence` is, as in `report.pdf, page 3`."""
        return self.citations.format_span(self.spans[sentence])

    def select_documents(self, documents: Collection[int]) -> EvidenceIndex:
        """Return an index of only `documents`. They keep their numbers, and are not parsed again."""
        index = EvidenceIndex(self.documents, plain=self._plain)
        index._packed_documents, index.citations = self._packed_documents, self.citations
        index._sentences_by_document = [
            sentences if document in documents else [] for document, sentences in enumerate(self._sentences_by_document)
        ]
        return index

    def get_document_sentences(self, document: int) -> list[int]:
        """Return the sentences of `document`."""
        return np.flatnonzero(self._document_indices == document).tolist()

    def get_document_length(self, sentence: int) -> int:
        """Return the number of sentences in the document that contains `sentence`."""
        return len(self._sentences_by_document[self.spans[sentence].document])

    def get_sentence(self, document: int, start: int) -> SourceSentence:
        """Return the sentence of `document` that begins at offset `start`."""
        return self.sentences[bisect_left(self.spans, (document, start))]

    def get_documents(self, sentences: Iterable[int]) -> set[int]:
        """Return the documents that contain `sentences`."""
        return {self.spans[sentence].document for sentence in sentences}

    def get_neighbors(self, sentence: int) -> list[int]:
        """Return the sentences before and after `sentence` in its document."""
        adjacent = (other for other in (sentence - 1, sentence + 1) if 0 <= other < len(self.spans))
        return [other for other in adjacent if self.spans[other].document == self.spans[sentence].document]

    def join_sentences(self, sentences: Iterable[int]) -> str:
        """Return `sentences` as one text, in reading order and with their context."""
        runs = groupby(sorted(set(sentences)), key=lambda sentence: self.spans[sentence].document)
        return " ".join(render_premise([self.sentences[sentence] for sentence in run]) for _, run in runs)

    def find_verbatim(self, claim: str) -> int | None:
        """Return the sentence equal to `claim`, ignoring letter case, spacing, quotes, a list marker and a period.

        `claim` may also lack that sentence's agency dateline, or its leading connective, such as "However, ".
        """
        return self._verbatim_index.get(_normalize_sentence(claim))

    def compute_jaccard(self, claim: str) -> NDArray[np.float64]:
        """Return each sentence's unigram Jaccard similarity to `claim` (Pandey and Singh 2026, section 5.2)."""
        unigrams = dict.fromkeys(extract_words(claim), 1.0)
        shared_counts = self._unigram_index.sum_weights(unigrams)
        return shared_counts / np.maximum(1, self._unigram_index.key_counts + len(unigrams) - shared_counts)

    def compute_similarity(self, claim: str) -> NDArray[np.float64]:
        """Return the secondary ranking score of each sentence: Jaccard similarity, with ties going to packed text."""
        return 0.25 * self.compute_jaccard(claim) + 1e-6 * self._packed_mask

    def compute_term_weights(self, claim: str) -> dict[str, float]:
        """Return the content terms of `claim`, weighted by inverse sentence frequency. The weights sum to 1."""
        frequencies = {term: len(self.term_index.get_postings(term)) for term in extract_terms(extract_words(claim))}
        weights = {term: 1 / math.log2(1 + max(1, frequency)) for term, frequency in frequencies.items()}
        total = sum(weights.values())
        return {term: weight / total for term, weight in weights.items()}

    def compute_coverage(self, claim: str) -> float:
        """Return the share of the term weight of `claim` that occurs in any sentence."""
        weights = self.compute_term_weights(claim)
        return sum(weight for term, weight in weights.items() if self.term_index.get_postings(term))

    def find_closest(self, claim: str, count: int, min_coverage: float = 0.0) -> list[int]:
        """Return those of the `count` closest sentences that cover `min_coverage` of the term weight of `claim`."""
        coverage = self.term_index.sum_weights(self.compute_term_weights(claim))
        closest = select_top_indices(coverage + self.compute_similarity(claim), count)
        return [sentence for sentence in closest if coverage[sentence] >= min_coverage]

    def find_conflict_candidates(self, claim: str, excluded_documents: Collection[int]) -> list[int]:
        """Return sentences that cover most but not all of `claim`, or cover it with the opposite polarity.

        Only the closest sentence of each document counts, so a document that agrees with `claim` yields none.
        """
        weights = self.compute_term_weights(claim)
        if len(weights) < _MIN_CONFLICT_TERMS:
            return []
        coverage = self.term_index.sum_weights(weights)
        closest_by_document: dict[int, int] = {}
        related = np.flatnonzero(coverage >= _MIN_CONFLICT_COVERAGE).tolist()
        for sentence in sorted(related, key=lambda sentence: -coverage[sentence]):
            if self.spans[sentence].document not in excluded_documents:
                closest_by_document.setdefault(self.spans[sentence].document, sentence)
        claim_words = set(extract_words(claim))
        return [
            sentence
            for sentence in closest_by_document.values()
            if coverage[sentence] < 1 - 1e-9 or _has_opposite_polarity(claim_words, set(self._words[sentence]))
        ][:_MAX_CONFLICT_CANDIDATES]

    @cached_property
    def _sentences_by_document(self) -> list[list[SourceSentence]]:
        return [(not self._plain and parse_sentences(text)) or _split_plain_text(text) for text in self.documents]

    @cached_property
    def _words(self) -> list[list[str]]:
        pairs = zip(self.contextual_texts, self.sentences, strict=True)
        return [extract_words(text) + _scale_cells(sentence) for text, sentence in pairs]

    @cached_property
    def _unigram_index(self) -> InvertedIndex:
        return InvertedIndex(self._words)

    @cached_property
    def _document_indices(self) -> NDArray[np.int64]:
        return np.array([span.document for span in self.spans])

    @cached_property
    def _packed_mask(self) -> NDArray[np.bool_]:
        return np.array([self.is_packed(sentence) for sentence in range(len(self.spans))])

    @cached_property
    def _verbatim_index(self) -> dict[str, int]:
        """Among equal sentences, the first packed one, or else the first."""
        order = select_top_indices(self._packed_mask.astype(float), len(self.spans))
        without_openings = {
            _normalize_sentence(self.texts[sentence][start:]): sentence
            for sentence in reversed(order)
            if (start := find_statement_start(self.texts[sentence], requires_agency=True))
        }
        return without_openings | {
            _normalize_sentence(text): sentence
            for sentence in reversed(order)
            for text in {self.texts[sentence], self.spans[sentence].get_text(self.documents)}  # With its markup too.
        }


def _split_plain_text(text: str) -> list[SourceSentence]:
    return [SourceSentence(start, end, " ".join(text[start:end].split())) for start, end in find_sentence_spans(text)]


def _scale_cells(sentence: SourceSentence) -> list[str]:
    """Return the full values of a table row's numbers, if its units have a scale such as `in $ millions`."""
    if not (scale := next((word for word in NUMBER_SCALES if word in (sentence.units or "").lower()), None)):
        return []
    numbers = (word for cell in sentence.cells if "%" not in cell for word in extract_words(cell) if is_number(word))
    return [word for number in numbers for word in extract_words(f"{number} {scale}")]


def select_top_indices(scores: NDArray[np.float64], count: int) -> list[int]:
    """Return the indices of the `count` highest `scores`, in descending order. Ties go to the lower index."""
    return np.argsort(-scores, kind="stable")[:count].tolist()


def _normalize_sentence(sentence: str) -> str:
    if marker := LIST_MARKER_PATTERN.match(sentence):
        sentence = sentence[marker.end() :]
    return " ".join(_QUOTES_AND_PERIOD.sub("", detokenize_text(sentence)).casefold().split())


def _has_opposite_polarity(first: set[str], second: set[str]) -> bool:
    """Return whether two sets of words differ by a negation or by antonyms, neither of which is a content term."""
    has_antonyms = any(pair & (first - second) and pair & (second - first) for pair in _ANTONYMS)
    return has_antonyms or first.isdisjoint(_NEGATIONS) != second.isdisjoint(_NEGATIONS)
