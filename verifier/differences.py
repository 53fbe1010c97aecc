"""Find what differs between two statements: a figure, a date, a negation or other words."""

import re
from collections.abc import Iterator, Set
from difflib import SequenceMatcher
from itertools import groupby
from typing import NamedTuple

from fadco_core.text.lexicon import MONTHS, NEGATION_PATTERN, WEEKDAYS, compile_word_pattern, get_stop_words
from fadco_core.text.normalization import extract_terms, extract_words, stem_word
from verifier.checks.dates import find_dates, find_times
from verifier.checks.quantities import Quantity, parse_quantities

_TOKEN = re.compile(r"[$£€]?\w(?:\S*[\w%])?")
_MAX_TOKENS = 200
"""Only this many words of a statement are aligned, since the cost is quadratic."""
_MAX_REPLACED_WORDS, _MAX_UNSHARED_TERMS = 8, 6
_LABEL_PATTERNS = (
    re.compile(r"(?<![\w$£€.,])(?:1[5-9]|20)\d\d(?![\w%]|[.,]\d)"),
    *(compile_word_pattern(map(str.capitalize, names), flags=re.NOFLAG) for names in (MONTHS, WEEKDAYS)),
    re.compile(r"\b\d{1,3}(?:st|nd|rd|th)\b"),
)


class Difference(NamedTuple):
    """Expressions with the same role and different meanings, one from each of two statements."""

    first: str
    second: str


def find_value_differences(first: str, second: str) -> list[Difference]:
    """Pair the dates, times and figures that only `first` has with those of the same kind that only `second` has."""
    differences = [*_pair_dates(first, second), *_pair_times(first, second), *_pair_quantities(first, second)]
    return differences or [*_pair_labels(first, second)]


def find_word_differences(first: str, second: str) -> list[Difference]:
    """Align the statements, and return each short replacement that changes a content word or a single word."""
    tokens = [list(_TOKEN.finditer(text))[:_MAX_TOKENS] for text in (first, second)]
    keys = [[tuple(map(stem_word, extract_words(token[0]))) for token in side] for side in tokens]
    opcodes, differences = SequenceMatcher(None, keys[0], keys[1], autojunk=False).get_opcodes(), []
    for operation, start, end, other_start, other_end in opcodes:
        if operation == "replace" and max(end - start, other_end - other_start) <= _MAX_REPLACED_WORDS:
            differences.append(
                Difference(
                    first[tokens[0][start].start() : tokens[0][end - 1].end()],
                    second[tokens[1][other_start].start() : tokens[1][other_end - 1].end()],
                )
            )
    terms, other_terms = get_terms(first), get_terms(second)
    substantive = [
        each for each in differences if get_terms(each.first) - other_terms and get_terms(each.second) - terms
    ]
    return substantive or (differences if terms == other_terms else [])


def find_main_difference(first: str, second: str) -> Difference | None:
    """Return the difference that best explains why two statements conflict, or `None` if no short one does."""
    if differences := find_value_differences(first, second):
        return differences[0]
    if has_opposite_negation(first, second):
        return None
    differences = find_word_differences(first, second)
    return differences[0] if len(differences) == 1 else None


def has_explicit_difference(first: str, second: str) -> bool:
    """Return whether the statements differ in few terms, in a value, or by a negation of mostly the same terms."""
    terms, other_terms = get_terms(first), get_terms(second)
    is_negated = has_opposite_negation(first, second) and len(terms & other_terms) > len(terms | other_terms) / 2
    return len(terms ^ other_terms) <= _MAX_UNSHARED_TERMS or is_negated or bool(find_value_differences(first, second))


def has_opposite_negation(first: str, second: str) -> bool:
    """Return whether exactly one of the statements has a negation."""
    return bool(NEGATION_PATTERN.search(first)) != bool(NEGATION_PATTERN.search(second))


def find_unmatched_phrases(text: str, known_terms: Set[str]) -> list[str]:
    """Return the longest phrases of `text` that start and end with a content word, and have none in `known_terms`."""
    tokens = [token for token in _TOKEN.finditer(text) if not get_stop_words().issuperset(extract_words(token[0]))]
    runs = groupby(tokens, key=lambda token: get_terms(token[0]) <= known_terms)
    unmatched_runs = (list(run) for is_known, run in runs if not is_known)
    return [text[run[0].start() : run[-1].end()] for run in unmatched_runs]


def get_terms(text: str) -> set[str]:
    """Return the stemmed content words of `text`."""
    return set(extract_terms(extract_words(text)))


def _pair_dates(first: str, second: str) -> Iterator[Difference]:
    def find_unmatched(text: str, other_text: str) -> list[str]:
        others = find_dates(other_text)
        shared = {
            date.start
            for date in find_dates(text)
            if any(date.admits_date(other) or other.admits_date(date) for other in others)
        }
        return list(dict.fromkeys(date.text for date in find_dates(text) if date.start not in shared))

    return map(Difference, find_unmatched(first, second), find_unmatched(second, first), strict=False)


def _pair_times(first: str, second: str) -> Iterator[Difference]:
    times, others = (
        {(time.hour % 12, time.minute): time.text for time in find_times(text)} for text in (first, second)
    )
    return _pair_unshared(times, others)


def _pair_labels(first: str, second: str) -> Iterator[Difference]:
    """Pair years, months, weekdays and ordinals, which name a position in a sequence and so admit no rounding."""
    for pattern in _LABEL_PATTERNS:
        labels, others = (
            {extract_words(label)[0]: label for label in pattern.findall(text)} for text in (first, second)
        )
        yield from _pair_unshared(labels, others)


def _pair_unshared[Key](first: dict[Key, str], second: dict[Key, str]) -> Iterator[Difference]:
    texts = (text for key, text in first.items() if key not in second)
    return map(Difference, texts, (text for key, text in second.items() if key not in first), strict=False)


def _pair_quantities(first: str, second: str) -> Iterator[Difference]:
    def find_unmatched(text: str, other_text: str) -> list[Quantity]:
        others, years = parse_quantities(other_text), {date.year for date in find_dates(other_text)}
        shared = {
            quantity.start
            for quantity in parse_quantities(text)
            if quantity.value in years or any(quantity.agrees_with(other) for other in others)
        }
        return [quantity for quantity in parse_quantities(text) if quantity.start not in shared]

    remaining, paired_starts = find_unmatched(second, first), set()
    for quantity in find_unmatched(first, second):
        counterparts = [other for other in remaining if quantity.has_same_kind(other)]
        if counterparts and quantity.start not in paired_starts:
            counterpart = max(counterparts, key=lambda other: other.noun == quantity.noun)
            remaining = [other for other in remaining if other.start != counterpart.start]
            paired_starts.add(quantity.start)
            yield Difference(quantity.text, counterpart.text)
