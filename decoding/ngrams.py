"""Word n-gram statistics: repetition within a text, and overlap with other texts."""

import re
from collections.abc import Iterable

NGRAM_SIZE = 4
_WORD = re.compile(r"\w+")


def extract_ngrams(text: str) -> list[tuple[str, ...]]:
    """Return every word 4-gram of `text`, ignoring case and punctuation."""
    tokens = _WORD.findall(text.lower())
    return list(zip(*(tokens[offset:] for offset in range(NGRAM_SIZE)), strict=False))


def compute_repetition(text: str) -> float:
    """Compute Dup@4, the fraction of 4-grams that repeat an earlier one (Pandey and Singh 2026, eq. 4)."""
    ngrams = extract_ngrams(text)
    return (len(ngrams) - len(set(ngrams))) / max(1, len(ngrams))


def compute_overlap(text: str, other_texts: Iterable[str]) -> float:
    """Compute the fraction of the 4-grams of `text` that occur in any of `other_texts`."""
    ngrams = extract_ngrams(text)
    unmatched = set(ngrams)
    for other_text in other_texts:
        unmatched.difference_update(extract_ngrams(other_text))
    return sum(ngram not in unmatched for ngram in ngrams) / max(1, len(ngrams))
