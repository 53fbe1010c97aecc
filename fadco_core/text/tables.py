"""Read the rows of pipe tables, with their captions and units."""

import re
from collections.abc import Iterator

from markdown_it.rules_block.table import escapedSplit

from fadco_core.text.blocks import Block
from fadco_core.text.inline import strip_markup
from fadco_core.text.lexicon import TABLE_UNITS, TABLE_VALUE_NOUNS, join_alternatives
from fadco_core.text.source_sentence import SentenceKind, SourceSentence, format_cells

_UNITS = re.compile(
    rf"(?:\(|^|, |\b{join_alternatives(TABLE_VALUE_NOUNS)}\b(?: are)?(?: \w+)?? )"
    rf"(in (?:\S{{1,3}} ?)?{join_alternatives(TABLE_UNITS)}[^().;:]{{0,60}})",
    re.IGNORECASE,
)
_CHECK_MARK = re.compile(r"^(?:([✅✓✔☑])|[❌✗✘✖❎])[\ufe0e\ufe0f]?(?=$| ?\()")
"""A check mark or a cross that is a cell's whole value, apart from a remark in parentheses."""
NUMBERED_CAPTION = re.compile(r"Table [A-Z]?\d+(?:\.\d+)*\s?[.:–—-]")


def find_units(text: str) -> str | None:
    """Return the units that `text` declares for a table, such as `in $ millions`."""
    match = _UNITS.search(text)
    return match[1].strip() if match else None


def remove_units(caption: str, units: str | None) -> str | None:
    """Return `caption` without the parenthesized `units`, or `None` if nothing else remains."""
    return " ".join(caption.replace(f"({units})", "").split()).rstrip(" :") or None


def read_rows(source: str, table: Block) -> Iterator[SourceSentence]:
    """Yield the header and the rows of `table`. Unlike the Markdown parser, keep cells beyond the last column."""
    header = _split_cells(source[slice(*table.lines[0])])
    if any(header):
        yield SourceSentence(
            *table.lines[0], "; ".join(filter(None, header)), SentenceKind.TABLE_HEADER, columns=header
        )
    for start, end in table.lines[1:]:
        cells = tuple(map(_decode_check_mark, _split_cells(source[start:end])))
        columns = header[: len(cells)] + ("",) * (len(cells) - len(header))
        if any(cells):
            text = format_cells(columns, cells)
            yield SourceSentence(start, end, text, SentenceKind.TABLE_ROW, columns=columns, cells=cells)


def _decode_check_mark(cell: str) -> str:
    return _CHECK_MARK.sub(lambda match: "yes" if match[1] else "no", cell)


def _split_cells(row: str) -> tuple[str, ...]:
    cells = escapedSplit(row.removeprefix("|"))
    return tuple(" ".join(strip_markup(cell).text.split()) for cell in (cells if cells[-1] else cells[:-1]))
