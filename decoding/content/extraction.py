"""Score every sentence of every document, and select a summary's content from them."""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from decoding.content.features import compute_features
from decoding.content.ordering import order_opinions, order_sentences
from decoding.content.query import compute_focus
from decoding.content.readability import are_reviews
from decoding.content.scorer import ContentScorer, load_scorer
from decoding.content.selection import SentenceSelector
from decoding.content.sentences import ContentSentence, Eligibility, extract_stems, read_sentences
from decoding.content.shortlist import Shortlist
from decoding.content.terms import TermIndex, get_stop_stems
from fadco_core.errors import raise_unless

MAX_DEFAULT_WORDS = 200
_MIN_DEFAULT_WORDS = 70


def compute_default_budget(source_word_count: float) -> int:
    """Return a length that grows with the square root of the input: 100 words for 500, and 200 from 2,000."""
    return min(MAX_DEFAULT_WORDS, max(_MIN_DEFAULT_WORDS, round(math.sqrt(20 * source_word_count))))


class ClusterContent:
    """The sentences of `documents`, scored for a summary of `words` words with a focus on `query`.

    By default, `words` follows the amount of relevant text, and `scorer` is the bundled one. Methods identify a
    sentence by its index in `sentences`, and `edits` maps such an index to a text that replaces the sentence.
    """

    def __init__(
        self,
        documents: Sequence[str],
        *,
        words: int | None = None,
        query: str | None = None,
        scorer: ContentScorer | None = None,
    ) -> None:
        raise_unless(words is None or words > 0, f"words must be greater than 0, got {words}")
        self.sentences, self._is_budget_required = read_sentences(documents), words is not None
        self._is_review = are_reviews(self.sentences)
        for sentence in self.sentences if self._is_review else ():  # Each is one reviewer's opinion, not a fact.
            sentence.needs_quotation_marks = sentence.is_quotable
        self._index = index = TermIndex(self.sentences)
        self.focus = compute_focus(index, query)
        self.word_budget = words or compute_default_budget(float(self.focus.weights @ index.lengths))
        if index.term_count:
            features = compute_features(self.sentences, index, self.focus, self.word_budget)
            self._scores = (scorer or load_scorer()).score_content(index, features)

    @property
    def warning(self) -> str | None:
        """A message for the reader if the sources do not address the query."""
        if self.focus.is_addressed:
            return None
        missing = ", ".join(map(repr, self.focus.missing_words))
        return f"the sources do not address the query (they never mention {missing}), so this summary is general"

    def select_sentences(self, word_budget: int, edits: Mapping[int, str] | None = None) -> list[int]:
        """Select about `word_budget` words, and return them in reading order."""
        if not self._index.term_count:
            return [0] if self.sentences else []
        selector = self._build_selector(word_budget, edits or {})
        selected = selector.select_summary(self._is_budget_required)
        return (order_opinions if self._is_review else order_sentences)(self.sentences, selected)

    def select_additions(self, texts: Sequence[str], word_budget: int, excluded: Collection[int]) -> list[int]:
        """Select the sentences that best extend the summary `texts` to `word_budget` words, in source order."""
        if not self._index.term_count:
            return []
        edits: dict[int, str] = {}
        for text in texts:
            [closest] = self.find_closest(text, 1, min_coverage=0)
            edits[closest] = f"{edits[closest]} {text}" if closest in edits else text
        selector = self._build_selector(word_budget, edits)
        return sorted(selector.select_additions(list(edits), excluded, self._is_budget_required))

    def find_closest(self, text: str, count: int, *, min_coverage: float) -> list[int]:
        """Return the `count` sentences most similar to `text` that have `min_coverage` of its content terms."""
        index, stems = self._index, _extract_content_stems(text)
        term_ids = [index.term_ids[stem] for stem in stems if stem in index.term_ids]
        is_shared = np.isin(index.token_terms, term_ids)
        pairs = np.unique([index.token_sentences[is_shared], index.token_terms[is_shared]], axis=1)
        coverages = np.bincount(pairs[0], minlength=index.sentence_count) / max(1, len(stems))
        is_excluded = np.array([sentence.eligibility == Eligibility.EXCLUDED for sentence in self.sentences])
        ranking = np.lexsort((index.lengths, -coverages, is_excluded))[:count]
        return [closest for closest in ranking.tolist() if coverages[closest] >= min_coverage]

    def compute_value(self, text: str) -> float:
        """Compute the expected number of the content terms of `text` that a good summary has."""
        term_ids = map(self._index.term_ids.get, _extract_content_stems(text))
        return math.fsum(self._scores.term_probabilities[term, 0] for term in term_ids if term is not None)

    def _build_selector(self, word_budget: int, edits: Mapping[int, str]) -> SentenceSelector:
        sentences = list(self.sentences)
        for index, text in edits.items():
            sentences[index] = replace(sentences[index], text=text)
        shortlist = Shortlist(
            sentences, self._index, self._scores, self.focus, word_budget, is_review=self._is_review, edited=edits
        )
        return SentenceSelector(shortlist)


@dataclass(frozen=True)
class Extract:
    """The selected sentences, in reading order."""

    sentences: tuple[ContentSentence, ...]
    content: ClusterContent

    @property
    def text(self) -> str:
        """The sentences, joined by spaces."""
        return " ".join(sentence.summary_text for sentence in self.sentences)


def extract_content(
    documents: Sequence[str],
    *,
    words: int | None = None,
    query: str | None = None,
    scorer: ContentScorer | None = None,
) -> Extract:
    """Select about `words` words of `documents`, focused on `query`, with the defaults of `ClusterContent`."""
    content = ClusterContent(documents, words=words, query=query, scorer=scorer)
    return Extract(tuple(content.sentences[index] for index in content.select_sentences(content.word_budget)), content)


def _extract_content_stems(text: str) -> set[str]:
    return set(extract_stems(text)) - get_stop_stems()
