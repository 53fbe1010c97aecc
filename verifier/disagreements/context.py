"""Handle what surrounds a statement: who reported it, and which period its headings name."""

import re

from fadco_core.text.lexicon import (
    ANNOUNCEMENT_VERBS,
    FIRST_PERSON_PATTERN,
    NEGATION_PATTERN,
    NEGATIVE_QUANTIFIERS,
    PRONOUN_PATTERN,
    SPEECH_VERBS,
    WEEKDAYS,
    join_alternatives,
)
from fadco_core.text.normalization import extract_words
from fadco_core.text.structure import SourceSentence

_SPEECH_VERB = join_alternatives(SPEECH_VERBS - {"told", "tells", "added", "adds"}, ANNOUNCEMENT_VERBS)
_SOURCE, _DAY = r"(?:[\w.'’-]+ ){1,6}", rf"(?: (?:on )?{join_alternatives(WEEKDAYS)})?"
_ATTRIBUTION = re.compile(
    rf"^(?:{_SOURCE}{_SPEECH_VERB}{_DAY} that|{_SOURCE}sa(?:id|ys){_DAY}|according to [^,]{{1,60}},) (?=(?:\S+ ){{2}})"
    rf"|, (?:{_SOURCE}{_SPEECH_VERB}{_DAY}|according to [^,]{{1,60}}?)(?=\.?$)",
    re.IGNORECASE,
)
_PERIOD = re.compile(r"\b(?:(?:19|20)\d\d|Q[1-4])\b")


def remove_attribution(text: str) -> str:
    """Remove who reported `text`, since two reports of different figures are not a logical contradiction.

    A statement keeps its source if it has a pronoun, which may refer to that source, or if the report is negated.
    """
    match = _ATTRIBUTION.search(text)
    if not match or NEGATION_PATTERN.search(match[0]) or NEGATIVE_QUANTIFIERS.intersection(extract_words(match[0])):
        return text
    statement = text[: match.start()] + text[match.end() :]
    if PRONOUN_PATTERN.search(statement) or FIRST_PERSON_PATTERN.search(statement):
        return text
    return statement[:1].upper() + statement[1:]


def have_different_periods(first: SourceSentence, second: SourceSentence) -> bool:
    """Return whether the headings, captions, lead-ins or columns of two sentences name different years or quarters."""
    first_periods, second_periods = (
        set(_PERIOD.findall(" ".join(filter(None, (*each.headings, each.caption, each.lead_in, *each.columns)))))
        for each in (first, second)
    )
    return bool(first_periods - second_periods and second_periods - first_periods)
