"""Find the citation markers of a text, such as `[1, 3]`, `[^1]` and `(Source 2)`."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

_NOUN = r"(?:source|document|doc|passage|ref|reference|context)s?"
_NUMBER = r"[1-9]\d{0,2}"
_SEPARATOR = r"(?: ?[,;&–-] ?| and |, and )"
_LOCATOR = r"(?:, (?:pp?\.|pages?|lines?) ?\d+(?:[–-]\d+)?)?"
_NAMED_NUMBER = rf"{_NOUN}[.:]? ?[_#]?{_NUMBER}{_LOCATOR}"
NAMED_NUMBERS = rf"{_NAMED_NUMBER}(?:{_SEPARATOR}(?:{_NAMED_NUMBER}|{_NUMBER}))*+"
"""A regular expression for "Source 2" or "documents 1 and 3", which needs `re.IGNORECASE`."""
_NUMBERS = rf"(?:\^?{_NUMBER}(?:{_SEPARATOR}\^?{_NUMBER})*+{_LOCATOR}|{NAMED_NUMBERS})"
_MARKER = (
    rf"(?:\[\[{_NUMBERS}\]\]|\\?\[{_NUMBERS}\\?\])(?:\([^\s()]*[/#.][^\s()]*\))?"
    rf"|\((?:see |per |from |source: )?{NAMED_NUMBERS}\)|【{_NUMBER}(?:†[^】\n]{{0,80}})?】|<sup>\[?{_NUMBERS}\]?</sup>"
)
_URL = r"https?://[^\s()<>]+"
_LINK = rf"<{_URL}>|\((?:{_URL}|\[[^\[\]\n]+\]\({_URL}\))\)|\[(?:source|link)\]\({_URL}\)"
_CODE_OR_MARKERS = re.compile(rf"`[^`\n]*`|((?:{_MARKER})(?:,? ?(?:{_MARKER}))*+)|({_LINK})", re.IGNORECASE)
_NON_DOCUMENT_NUMBERS = re.compile(r"(?<=\])\([^\s()]*\)|†[^】]*|(?:pp?\.|pages?|lines?) ?\d+(?:[–-]\d+)?", re.I)
_CONTEXT_CHARACTERS = 12


class CitationMarker(NamedTuple):
    """Adjacent markers at `text[start:end]` and the documents that they name, counted from 0. A link names none."""

    start: int
    end: int
    documents: tuple[int, ...]


def find_citation_markers(text: str, sources: Sequence[str] = ()) -> Iterator[CitationMarker]:
    """Yield the markers of `text`, except those in code and those copied from `sources` with the text before them."""
    for match in _CODE_OR_MARKERS.finditer(text):
        start, end = match.span()
        with_context = text[max(0, start - _CONTEXT_CHARACTERS) : end]
        if match[1] and not (start and any(with_context in source for source in sources)):
            yield CitationMarker(start, end, parse_document_numbers(match[1]))
        elif match[2] and text[start - 1 : start] != "]":  # After a bracket, it is the target of an ordinary link.
            yield CitationMarker(start, end, ())


def parse_document_numbers(marker: str) -> tuple[int, ...]:
    """Return the distinct documents that `marker` names, counted from 0. `[1-3]` names three."""
    ranges = re.findall(r"(\d+)(?: ?[–-] ?(\d+))?", _NON_DOCUMENT_NUMBERS.sub("", marker))
    bounds = (sorted((int(first), int(last or first))) for first, last in ranges)
    return tuple(dict.fromkeys(number - 1 for low, high in bounds for number in range(low, high + 1)))


def format_citation_marker(template: str, documents: Sequence[int]) -> str:
    """Return a marker for `documents` in the style of the marker `template`, without its link or page."""
    style = re.match(r"(\D*)\d[^\])】<\\]*(</sup>|\\?\]+(?:</sup>)?|[)】])?", template)
    assert style, f"template must contain a number, got {template!r}"
    opening, closing = style[1], style[2] or ""
    numbers = [str(document + 1) for document in documents]
    if "^" in opening or opening in ("[[", "【") or "][" in template:
        return "".join(f"{opening}{number}{closing}" for number in numbers)
    return f"{opening}{', '.join(numbers)}{closing}"
