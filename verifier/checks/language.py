"""Detect text that the English models cannot verify, which must never pass as supported."""

import re
from collections.abc import Callable
from functools import cache

lazy from py3langid.langid import MODEL_FILE, LanguageIdentifier

from fadco_core.text.lexicon import get_stop_words

_WORD = re.compile(r"[^\W\d_]+")
_MIN_WORD_COUNT, _MAX_STOP_WORD_SHARE = 3, 0.25
"""The identifier runs only on a sentence with enough words, of which few are English stop words."""
_MIN_ENGLISH_PROBABILITY = 0.005


def find_unverifiable_reason(sentence: str, fits_claim: Callable[[str], bool]) -> str | None:
    """Return why `sentence` cannot be verified, or `None`. `fits_claim` tests the scorer's length limit."""
    if not any(character.isalnum() for character in sentence):
        return "it has no words"
    if not is_english(sentence):
        return "it is not English, and the verifier reads only English"
    return None if fits_claim(sentence) else "it is too long for the verifier"


def is_english(sentence: str) -> bool:
    """Return whether `sentence` may be English. Capitalized words after the first count as names, and are ignored."""
    words = _WORD.findall(sentence)
    letters = "".join(words)
    if sum(letter > "\u024f" for letter in letters) > len(letters) / 2:  # Beyond the Latin blocks.
        return False
    words = words[:1] + [word for word in words[1:] if word.islower()]
    stop_word_count = sum(len(word) > 1 and word.lower() in get_stop_words() for word in words)
    if len(words) < _MIN_WORD_COUNT or stop_word_count > _MAX_STOP_WORD_SHARE * len(words):
        return True
    return dict(_load_identifier().rank(" ".join(words)))["en"] >= _MIN_ENGLISH_PROBABILITY


@cache
def _load_identifier() -> LanguageIdentifier:
    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
