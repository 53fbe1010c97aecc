"""Normalize words for comparison: without case, accents or periods, and with numbers as their decimal values."""

import re
import unicodedata
from contextlib import suppress
from decimal import Decimal
from functools import lru_cache
from itertools import takewhile

from Stemmer import Stemmer
from text_to_num import text2num

from fadco_core.text.lexicon import (
    MONTH_ABBREVIATIONS,
    MONTHS,
    NUMBER_SCALES,
    NUMBER_WORDS,
    SCALE_SUFFIXES,
    get_stop_words,
)

_MAX_RANGE_RATIO = 10


def can_share_scale(first: float, second: float) -> bool:
    """Return whether "`first` to `second` million" is a range of millions, unlike "from 900 to 2 million"."""
    return 0 < first < 1000 and 1 / _MAX_RANGE_RATIO <= second / first <= _MAX_RANGE_RATIO


def _distribute_scale(match: re.Match[str]) -> str:
    is_shared = can_share_scale(float(match["first"]), float(match["second"]))
    return f"{match['first']} {match['scale']}{match[0].removeprefix(match['first'])}" if is_shared else match[0]


_SUBSTITUTIONS = [
    (re.compile(r"[\u0300-\u036f\u00ad\u200b]"), ""),
    (re.compile(r"\b(?:[a-z]\.){2,}|\b[a-z]\.[a-z]\b"), lambda initials: initials[0].replace(".", "") + " "),
    (re.compile(r"n['’]t\b"), " not"),
    (re.compile(r"['’]s\b"), ""),
    (re.compile(r"(?<=\d),(?=\d{3}(?!\d))|(?<=\d), (?=0\d\d\b)|(?<=\d)(?:st|nd|rd|th)\b|(?<=\d):00\b"), ""),
    (re.compile(r"(?<=\d)(mn|bn|tn|[kmb])\b"), lambda suffix: f" {SCALE_SUFFIXES[suffix[1]]}"),
    (
        re.compile(
            r"(?<![\d.])(?P<first>\d{1,3}(?:\.\d{1,9})?)(?: ?[-–—] ?| to | and )[$£€]?(?P<second>\d{1,3}(?:\.\d{1,9})?)"
            r" (?P<scale>thousand|[mb]illion|trillion)"
        ),
        _distribute_scale,
    ),
    (re.compile(r"\b(\d{4})-(0[1-9]|1[0-2])-(?=[0-3]\d\b)"), lambda date: f"{date[1]} {MONTHS[int(date[2]) - 1]} "),
    (re.compile(r"\bq([1-4])\b"), r"\1 quarter"),
    (re.compile(r"%|\bper cent\b"), " percent "),
]
_TOKEN = re.compile(r"[0-9]{1,30}(?:\.[0-9]{1,30})?|[^\W0-9_]+|[,;]")
_STEMMER = Stemmer("english", 0)
_COMPOUND_NUMBER_WORDS = (NUMBER_WORDS.keys() | NUMBER_SCALES.keys()) - {"zero", "dozen", "trillion"}
"""The words that `text2num` combines into one number."""
_MAX_NUMBER_WORDS = 20


def extract_words(text: str) -> list[str]:
    """Return the normalized words of `text`.

    "U.S." gives `us`, "$42.7m" and "42.7 million" give `42700000`, and "one thousand two hundred" gives `1200`.
    """
    text = unicodedata.normalize("NFKD", text).casefold()
    for pattern, replacement in _SUBSTITUTIONS:
        text = pattern.sub(replacement, text)  # type: ignore[call-overload]
    tokens, words, number_end = _TOKEN.findall(text), [], 0
    for index, token in enumerate(tokens):
        if index < number_end or token in ",;":  # Commas and semicolons only separate numbers.
            continue
        if token in NUMBER_WORDS or token in NUMBER_SCALES or is_number(token):
            value, number_end = _parse_number(tokens, index)
            words.append(f"{value.normalize():f}")
        else:
            words.append(MONTH_ABBREVIATIONS.get(token, token))
    return words


def is_number(word: str) -> bool:
    """Return whether a normalized `word` is a number."""
    return "0" <= word[:1] <= "9"


def extract_terms(words: list[str]) -> list[str]:
    """Return the stems of the normalized `words` that are not stop words."""
    stop_words = get_stop_words()
    return [stem_word(word) for word in words if word not in stop_words]


@lru_cache(maxsize=200_000)
def stem_word(word: str) -> str:
    """Return the Snowball stem of a normalized `word`."""
    return _STEMMER.stemWord(word)


def _parse_number(tokens: list[str], start: int) -> tuple[Decimal, int]:
    """Return the value and the end index of the longest number at `tokens[start]`."""
    first = tokens[start]
    value, end = Decimal((NUMBER_SCALES if first in NUMBER_SCALES else NUMBER_WORDS).get(first, first)), start + 1
    run = list(takewhile(_COMPOUND_NUMBER_WORDS.__contains__, tokens[start : start + _MAX_NUMBER_WORDS]))
    for length in range(len(run), 1, -1):
        if length < len(run) and run[length] in NUMBER_SCALES:
            continue  # "one million two million" is two numbers, not 1000002 million.
        with suppress(ValueError):
            value, end = Decimal(text2num(" ".join(run[:length]), "en")), start + length
            break
    if end < len(tokens) and NUMBER_WORDS.get(tokens[end - 1], 0) >= 20 and NUMBER_WORDS.get(tokens[end], 10) < 10:
        value, end = value + NUMBER_WORDS[tokens[end]], end + 1  # `text2num` rejects ordinals: "twenty-first".
    while end < len(tokens) and tokens[end] in NUMBER_SCALES and value < 10**30:
        value, end = value * NUMBER_SCALES[tokens[end]], end + 1
    return value, end
