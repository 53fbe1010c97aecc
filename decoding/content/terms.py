"""The tokens of a cluster as flat arrays, on which every feature is a linear-time aggregation."""

from collections.abc import Iterable, Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from decoding.content.sentences import ContentSentence, extract_stems, split_words
from fadco_core.text.lexicon import get_stop_words
from fadco_core.text.normalization import stem_word

type Floats = NDArray[np.floating]
type Integers = NDArray[np.integer]


@cache
def get_stop_stems() -> frozenset[str]:
    """Return the stems of the stop words."""
    return frozenset(map(stem_word, get_stop_words()))


class TermIndex:
    """Maps each token to its term (a distinct stem), its sentence and its document."""

    def __init__(self, sentences: Sequence[ContentSentence]) -> None:
        words_by_sentence = [split_words(sentence.text) for sentence in sentences]
        words = [word for sentence_words in words_by_sentence for word in sentence_words]
        self.term_ids: dict[str, int] = {}
        self.token_terms = np.array(
            [self.term_ids.setdefault(stem_word(word.lower()), len(self.term_ids)) for word in words], dtype=np.int64
        )
        self.sentence_count, self.term_count = len(sentences), len(self.term_ids)
        self.lengths = np.array([len(sentence_words) for sentence_words in words_by_sentence], dtype=np.int64)
        self.offsets = np.concatenate([[0], np.cumsum(self.lengths)])
        self.token_sentences = np.repeat(np.arange(len(sentences)), self.lengths)
        # Empty documents have no sentences, so these indices are consecutive, unlike those of spans.
        self.sentence_documents = np.unique([sentence.span.document for sentence in sentences], return_inverse=True)[1]
        self.document_count = int(self.sentence_documents.max(initial=-1)) + 1
        self.token_documents = self.sentence_documents[self.token_sentences]
        self.is_capitalized = np.array([word[0].isupper() for word in words], dtype=bool)
        self.is_content_term = np.array([stem not in get_stop_stems() for stem in self.term_ids], dtype=bool)
        self.is_number_term = np.array([stem[0].isdigit() for stem in self.term_ids], dtype=bool)

    def get_terms(self, sentence_index: int) -> Integers:
        """Return the term of each token of a sentence."""
        return self.token_terms[self.offsets[sentence_index] : self.offsets[sentence_index + 1]]

    def encode_text(self, text: str) -> list[int]:
        """Return the term of each token of `text` that the cluster has."""
        return [self.term_ids[stem] for stem in extract_stems(text) if stem in self.term_ids]

    def filter_content(self, terms: Iterable[int]) -> set[int]:
        """Return those of `terms` that are not stop words."""
        return {term for term in terms if self.is_content_term[term]}

    def sum_by_term(self, token_values: NDArray) -> Floats:
        """Sum `token_values` over the tokens of each term."""
        return np.bincount(self.token_terms, token_values, self.term_count)

    def sum_by_sentence(self, token_values: NDArray) -> Floats:
        """Sum `token_values` over the tokens of each sentence."""
        return np.bincount(self.token_sentences, token_values, self.sentence_count)

    def average_by_sentence(self, token_values: NDArray) -> Floats:
        """Average `token_values` over the tokens of each sentence. A sentence without tokens gets 0."""
        return self.sum_by_sentence(token_values) / np.maximum(self.lengths, 1)


def compute_moving_average(values: Floats, radius: int) -> Floats:
    """Average `values` under a triangular window that reaches `radius` entries to each side."""
    window = np.bartlett(2 * radius + 3)[1:-1]
    return np.convolve(values, window / window.sum())[radius : radius + len(values)]
