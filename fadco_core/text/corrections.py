"""Find the sentences with which a text corrects its own earlier statements."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from fadco_core.text.source_sentence import SentenceKind, SourceSentence

_LABEL = r"correction|erratum|errata"
_MARKER = re.compile(
    rf"\W*(?:(?:sorry|oops|wait|no),? )*(?:(?:{_LABEL})(?: \([^)]*\))? ?[:,—–-]"
    r"|(?:scratch that|I misspoke|my mistake)\W|I meant(?: to say)?\b)\s*",
    re.IGNORECASE,
)
_HEADING = re.compile(rf"(?:{_LABEL})s?:?", re.IGNORECASE)
_REVISION_NOTE = re.compile(
    r"\b(?:(?:earlier|previous|original|prior) version|(?:this|the) (?:article|story|post|page|headline|caption)"
    r"|misstat|misidentif|misspel|(?:incorrectly|wrongly|mistakenly|(?<!as )(?:originally|previously)) \w+(?:ed|id)\b)",
    re.IGNORECASE,
)
"""Describes an error that was already removed from the text, and often repeats the wrong statement."""


class Correction(NamedTuple):
    """A sentence that may replace an earlier statement."""

    sentence: int
    text: str
    """The sentence without its marker."""


def find_corrections(sentences: Sequence[SourceSentence]) -> list[Correction]:
    """Return those of `sentences` that open with a marker of correction, or that a label introduces as one."""
    corrections, follows_marker = [], False
    for index, sentence in enumerate(sentences):
        marker = _MARKER.match(sentence.text)
        text = sentence.text[marker.end() if marker else 0 :]
        labels = (sentence.lead_in or "", *sentence.headings[-1:])
        is_marked = bool(marker or follows_marker or any(map(_HEADING.fullmatch, labels)))
        if is_marked and text and sentence.kind != SentenceKind.HEADING and not _REVISION_NOTE.search(text):
            corrections.append(Correction(index, text[0].upper() + text[1:]))
        follows_marker = is_marked and not text
    return corrections
