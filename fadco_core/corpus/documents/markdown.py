"""Write the Markdown that extracted formats share."""

import re
from collections.abc import Iterator, Sequence

_PARAGRAPH = re.compile(r"^[^\S\n]*\S.*(?:\n[^\S\n]*\S.*)*", re.MULTILINE)
_HEADING = re.compile(r"#{1,6} (.{1,100})")


def escape_block_markup(text: str) -> str:
    """Keep a paragraph that starts with `#` or `>` from becoming a heading or a quotation."""
    return f"\\{text}" if re.match(r"#+ |>", text) else text


def format_table(rows: Sequence[Sequence[str]]) -> list[str]:
    """Return the lines of a pipe table: the first of `rows` as its header, a delimiter, then the other rows."""
    width = max(map(len, rows))
    padded = ([*row, *[""] * (width - len(row))] for row in rows)
    header, *body = ("| " + " | ".join(cell.replace("|", "\\|") for cell in row) + " |" for row in padded)
    return [header, "|" + "---|" * width, *body]


def locate_paragraphs(text: str) -> Iterator[tuple[int, str]]:
    """Yield the offset and description of each paragraph, list or table, numbered from the nearest heading."""
    section, number = "", 0
    for paragraph in _PARAGRAPH.finditer(text):
        if heading := _HEADING.fullmatch(paragraph[0]):
            title = heading[1].replace("**", "").strip()
            section, number = f' under "{title}"', 0
            yield paragraph.start(), f'heading "{title}"'
        else:
            number += 1
            yield paragraph.start(), f"paragraph {number}{section}"
