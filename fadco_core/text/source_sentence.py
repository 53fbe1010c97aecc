"""A sentence of a source document, with the context that it needs to be understood alone."""

from enum import StrEnum
from typing import NamedTuple


class SentenceKind(StrEnum):
    """The structural role of a sentence."""

    PARAGRAPH = "paragraph"
    HEADING = "heading"
    LIST_ITEM = "list item"
    TABLE_HEADER = "table header"
    TABLE_ROW = "table row"
    RECORD = "record"
    CODE = "code"
    MESSAGE_HEADER = "message header"
    SEPARATOR = "separator"


class SourceSentence(NamedTuple):
    """The characters `source[start:end]`, without a list marker, heading marks or a speaker label."""

    start: int
    end: int
    text: str
    """One line without markup. A row or record includes its column names, as in `Name: Seoul; Staff: 31.`"""
    kind: SentenceKind = SentenceKind.PARAGRAPH
    speaker: str | None = None
    timestamp: str | None = None
    """The time in the speaker's label, as written."""
    headings: tuple[str, ...] = ()
    """The enclosing headings, outermost first."""
    lead_in: str | None = None
    """The text that introduces the list. In a nested list, it includes the parent items."""
    columns: tuple[str, ...] = ()
    """The column names of a row, or the key paths of a record."""
    cells: tuple[str, ...] = ()
    """The value of each of `columns`."""
    caption: str | None = None
    units: str | None = None
    """A table's units, such as `in $ millions`."""


def format_cells(columns: tuple[str, ...], cells: tuple[str, ...]) -> str:
    """Return `Name: Seoul; Staff: 31.`, omitting empty cells."""
    fields = (f"{column}: {cell}" if column else cell for column, cell in zip(columns, cells, strict=True) if cell)
    return add_full_stop("; ".join(fields))


def add_full_stop(text: str) -> str:
    """Append a full stop to `text` unless it is empty or ends with punctuation."""
    return text if not text or text.rstrip("\"'”’)").endswith(tuple(".!?…:;,。！？")) else f"{text}."
