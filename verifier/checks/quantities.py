"""Parse the quantities of a text into values: with sign, scale, unit, and the interval that a qualifier admits."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import pairwise
from math import isclose

from fadco_core.text.lexicon import (
    CARDINAL_WORDS,
    DECREASE_PATTERN,
    FRACTION_WORDS,
    LOWER_BOUND_QUALIFIERS,
    NUMBER_SCALES,
    ROUNDING_QUALIFIERS,
    SCALE_SUFFIXES,
    UPPER_BOUND_QUALIFIERS,
    get_stop_words,
    join_alternatives,
)
from fadco_core.text.normalization import can_share_scale, extract_words, stem_word
from verifier.checks.dates import Date, Time, find_dates, find_times
from verifier.checks.units import CURRENCY_SYMBOLS, PERCENT, TEMPERATURE, Unit, get_units

_QUALIFIER_RANGES = (
    dict.fromkeys(LOWER_BOUND_QUALIFIERS, (1.0, 1.5))
    | dict.fromkeys(UPPER_BOUND_QUALIFIERS, (0.85, 1.0))
    | dict.fromkeys(ROUNDING_QUALIFIERS, (0.9, 1.1))
)
"""The range, as multiples of a qualified figure, in which the exact one may lie."""
_MAX_ROUNDING_ERROR, _MAX_CONVERSION_ERROR, _MIN_CONVERSION_ERROR = 0.02, 0.05, 0.01
"""Relative errors. Within them, a figure's own precision decides."""
_MAX_BARE_RANGE_RATIO = 2
"""A wider range with no unit or noun contains unrelated figures by coincidence."""
_YEAR = re.compile(r"(?:1[5-9]|20)\d\d")
_RANGE_SEPARATOR = re.compile(r" ?[-–—] ?| to | and ")
_NEXT_WORD = re.compile(r"[ -]([^\W\d]+)")


@dataclass(frozen=True)
class Quantity:
    """One reading of the expression at `text[start:end]`. "100m" has two: 100 million and 100 metres."""

    start: int
    end: int
    text: str
    """The expression, as in `about $40 million`."""
    figure: str
    """The expression without its qualifier, as in `$40 million`."""
    number: str
    """The figure without its sign or unit, as in `40 million`."""
    value: float
    precision: float
    """Half the value of the last digit."""
    unit: Unit | None = None
    noun: str = ""
    """The stem of the next word, which is usually what the figure counts."""
    bounds: tuple[float, float] | None = None
    """The values that an approximate figure or a range admits."""
    is_decrease: bool = False
    """Whether the text has a word such as "fell" or "loss", which can stand for a minus sign."""

    @property
    def is_year(self) -> bool:
        """Whether this is probably a calendar year."""
        return self.unit is None and bool(_YEAR.fullmatch(self.figure))

    def convert_value(self, target: Quantity) -> float | None:
        """Return the value in the unit of `target`, or `None` if the dimensions differ. No unit fits any unit."""
        if self.unit is None or target.unit is None or self.unit == target.unit:
            return self.value
        if self.unit.dimension != target.unit.dimension:
            return None
        return (self.value * self.unit.factor + self.unit.offset - target.unit.offset) / target.unit.factor

    def has_value(self, other: Quantity) -> bool:
        """Return whether both state the same number in the same unit, as far as they have units."""
        if self.unit and other.unit and self.unit != other.unit:
            return False
        unsigned = max(self, other, key=lambda quantity: quantity.value)
        is_same_sign = self.value * other.value >= 0 or unsigned.is_decrease
        return is_same_sign and isclose(abs(self.value), abs(other.value))

    def admits_quantity(self, other: Quantity) -> bool:
        """Return whether this is a valid way to state `other`: its value, a rounding, a conversion or a bound."""
        if self.has_value(other):
            return True
        value = other.convert_value(self)
        if value is None or self.is_year or other.is_year or (self.unit is None) != (other.unit is None):
            return False
        if self.bounds:
            return self.bounds[0] <= value <= self.bounds[1]
        magnitude = abs(self.value)
        if self.unit == other.unit:
            return abs(value - self.value) <= min(self.precision, _MAX_ROUNDING_ERROR * magnitude)
        if self.unit and self.unit.dimension == TEMPERATURE:  # A relative error depends on the scale's zero.
            return abs(value - self.value) <= self.precision
        tolerance = max(min(self.precision, _MAX_CONVERSION_ERROR * magnitude), _MIN_CONVERSION_ERROR * magnitude)
        return abs(value - self.value) <= tolerance

    def agrees_with(self, other: Quantity) -> bool:
        """Return whether both can describe one amount."""
        if self.bounds and other.bounds and self.unit == other.unit:
            return self.bounds[0] <= other.bounds[1] and other.bounds[0] <= self.bounds[1]
        return self.admits_quantity(other) or other.admits_quantity(self)

    def has_same_kind(self, other: Quantity) -> bool:
        """Return whether both are years, have units of one dimension, or are plain numbers."""
        if self.unit and other.unit:
            return self.unit.dimension == other.unit.dimension
        return self.unit is other.unit and self.is_year == other.is_year


@lru_cache(maxsize=4096)
def parse_quantities(text: str) -> tuple[Quantity, ...]:
    """Return every reading of each figure in `text`, in order. A date with a month, a time or a version is none."""
    dates: list[Date | Time] = [*find_dates(text), *find_times(text)]
    date_offsets = {offset for date in dates for offset in range(date.start, date.end)}
    is_decrease = bool(DECREASE_PATTERN.search(text))
    figures = [
        [replace(quantity, is_decrease=is_decrease) for quantity in _read_figure(match)]
        for match in _compile_figure_pattern().finditer(text)
        if match.start("number") not in date_offsets
    ]
    figures = [readings for readings in figures if readings]
    for first, second in pairwise(figures):
        if _RANGE_SEPARATOR.fullmatch(text, first[0].end, second[0].start):
            _complete_range(first, second)
    return tuple(quantity for readings in figures for quantity in readings)


def parse_ranges(text: str) -> list[Quantity]:
    """Return each range such as "between 6 and 7 kg" or "6-7 kg", as one quantity with `bounds`."""
    ranges = []
    for low, high in pairwise(parse_quantities(text)):
        separator = text[low.end : high.start]
        start = low.start - len("between ") if text[: low.start].lower().endswith("between ") else low.start
        is_change = text[: low.start].lower().endswith("from ")
        if not _RANGE_SEPARATOR.fullmatch(separator) or is_change or (separator == " and " and start == low.start):
            continue
        is_narrow = low.unit or high.noun or high.value <= _MAX_BARE_RANGE_RATIO * low.value
        if low.value < high.value and low.unit == high.unit and is_narrow and not (low.is_year or high.is_year):
            ranges.append(replace(high, start=start, text=text[start : high.end], bounds=(low.value, high.value)))
    return ranges


@cache
def _compile_figure_pattern() -> re.Pattern[str]:
    scale, cardinal = join_alternatives(NUMBER_SCALES), join_alternatives(CARDINAL_WORDS, NUMBER_SCALES)
    return re.compile(
        rf"(?:\b(?P<qualifier>{join_alternatives(_QUALIFIER_RANGES)}) )?"
        rf"(?P<figure>(?P<sign>(?<=[ (])[-−](?<!\d -))?(?:(?P<currency>[{''.join(CURRENCY_SYMBOLS)}]) ?)?"
        r"(?P<number>(?<![\w.:#/])(?<!\d,)(?<![^\W\d]-(?=\d))(?:"
        r"(?P<digits>(?>\d{1,15}(?:,\d{3}\b|, 0\d\d\b){0,5}(?:\.\d{1,15})?))(?![.:/,]?\d)"
        rf"(?:(?P<suffix>{join_alternatives(SCALE_SUFFIXES)})\b|(?:[ -]{scale}\b){{0,3}})"
        rf"|(?P<fraction>(?:an? |one[ -])?{join_alternatives(FRACTION_WORDS)})(?= of\b)"
        rf"|(?:an? (?={scale}))?{cardinal}\b(?:[ -]{cardinal}\b){{0,10}}))"
        rf"(?:[ -]?(?P<unit>{join_alternatives(get_units())})(?<!\ds)(?!\w))?)(?!(?<=\w)\w)",
        re.IGNORECASE,
    )


def _read_figure(match: re.Match[str]) -> Iterator[Quantity]:
    """Yield each reading of a match of the figure pattern."""
    units: list[Unit | None] = [*get_units().get((match["unit"] or "").lower(), [])] or [None]
    if match["currency"]:  # In "$5 a month" and "$5-million", the currency is the unit.
        units = [CURRENCY_SYMBOLS[match["currency"]]]
    if match["fraction"]:
        value = 100 * next(share for word, share in FRACTION_WORDS.items() if match["fraction"].lower().endswith(word))
        readings, precision = [(value, PERCENT)], 0.5
    else:
        words = [word for word in extract_words(match["number"]) if word not in ("a", "an")]
        if len(words) != 1 or (match["number"].lower() == "one" and not match["unit"]):  # "one" is often a pronoun.
            return
        value = float(words[0])
        readings, precision = [(value, unit) for unit in units], 0.5  # type: ignore[misc]
        if digits := match["digits"]:
            mantissa = float(re.sub("[, ]", "", digits))
            precision *= 10 ** -len(digits.partition(".")[2]) * (value / mantissa if mantissa else 1)
            if match["suffix"] == "m" and units == [None]:
                readings.append((mantissa, get_units()["m"][0]))
    next_word = _NEXT_WORD.match(match.string, match.end())
    noun = stem_word(next_word[1].lower()) if next_word and next_word[1].lower() not in get_stop_words() else ""
    factors = _QUALIFIER_RANGES.get((match["qualifier"] or "").lower())
    for reading, unit in readings:
        signed = -reading if match["sign"] else reading
        bounds = factors and (min(signed * factor for factor in factors), max(signed * factor for factor in factors))
        expression = match[0], match["figure"], match["number"]
        yield Quantity(
            *match.span(), *expression, signed, precision * (reading / value if value else 1), unit, noun, bounds
        )


def _complete_range(first: list[Quantity], second: list[Quantity]) -> None:
    """Give both ends of a range the scale and unit that it states once, as in "$155-160 million"."""
    low, high = first[0], second[0]
    scale = next((value for word, value in NUMBER_SCALES.items() if high.number.lower().endswith(word)), 1)
    if (
        scale > 1
        and low.unit in (None, high.unit, *CURRENCY_SYMBOLS.values())
        and can_share_scale(low.value, high.value / scale)
    ):
        low = replace(low, value=low.value * scale, precision=low.precision * scale)
        first[:] = [low]
    if low.unit is None and high.unit and not low.is_year:
        first[:] = [replace(low, unit=reading.unit) for reading in second]
    elif high.unit is None and low.unit in CURRENCY_SYMBOLS.values() and not (high.is_year or high.noun):
        second[:] = [replace(high, unit=low.unit)]
