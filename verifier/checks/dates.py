"""Parse the dates and times of a text, so that their different spellings compare equal."""

import re
from functools import lru_cache
from typing import NamedTuple

from fadco_core.text.lexicon import MONTH_ABBREVIATIONS, MONTHS, join_alternatives

_MONTH = rf"(?P<month>{join_alternatives(MONTHS, MONTH_ABBREVIATIONS)})\b(?:\.(?= \d))?"
_DAY, _YEAR = r"(?P<day>\d\d?)(?:st|nd|rd|th)?", r"(?P<year>[12]\d{3})"
_PATTERNS = [
    re.compile(rf"(?<![\w.,/-]){pattern}(?![\w/%]|[.,:]\d)", re.IGNORECASE)
    for pattern in (
        rf"{_YEAR}[-/](?P<month>\d\d?)[-/]{_DAY}",
        rf"(?P<month>\d\d?)[-/.]{_DAY}[-/.]{_YEAR}",
        rf"{_DAY}[-/.](?P<month>\d\d?)[-/.]{_YEAR}",
        rf"{_DAY} (?:of )?{_MONTH}(?: ?,? {_YEAR})?",
        rf"{_MONTH} {_DAY}(?: ?,? {_YEAR})?",
    )
]
_TIME = re.compile(
    r"(?<![\d:.,$£€])(?P<hour>\d\d?)"
    r"(?:(?::(?P<minute>\d\d?))? ?(?P<period>[ap])(?:m\b|\.m\b\.?)|:(?P<minute_24>\d\d?)\b)",
    re.IGNORECASE,
)


class Date(NamedTuple):
    """One reading of the date at `text[start:end]`. "3/4/2020" has two."""

    start: int
    end: int
    text: str
    year: int | None
    month: int
    day: int

    @property
    def is_numeric(self) -> bool:
        """Whether the month is written as a number."""
        return " " not in self.text

    def admits_date(self, other: Date) -> bool:
        """Return whether this is `other`, with or without its year."""
        return (self.month, self.day) == (other.month, other.day) and self.year in (None, other.year)


class Time(NamedTuple):
    """The time of day at `text[start:end]`, on the 24-hour clock."""

    start: int
    end: int
    text: str
    hour: int
    minute: int
    has_period: bool
    """Whether it has "am" or "pm"."""


def find_times(text: str) -> list[Time]:
    """Return the times of day in `text`, such as "5 pm" and "17:00"."""
    times = []
    for match in _TIME.finditer(text):
        hour, minute = int(match["hour"]), int(match["minute"] or match["minute_24"] or 0)
        if period := match["period"]:
            hour = hour % 12 + (12 if period.lower() == "p" else 0)
        times.append(Time(*match.span(), match[0], hour, minute, bool(period)))
    return times


@lru_cache(maxsize=4096)
def find_dates(text: str) -> tuple[Date, ...]:
    """Return every reading of each date in `text` that has a month and a day, in order."""
    dates = set()
    for match in (match for pattern in _PATTERNS for match in pattern.finditer(text)):
        name = match["month"].lower()
        month = int(name) if name.isdecimal() else MONTHS.index(MONTH_ABBREVIATIONS.get(name, name)) + 1
        if 1 <= month <= 12 and 1 <= int(match["day"]) <= 31:
            dates.add(Date(*match.span(), match[0], int(match["year"] or 0) or None, month, int(match["day"])))
    return tuple(sorted(dates, key=lambda date: (date.start, date.end, date.month)))
