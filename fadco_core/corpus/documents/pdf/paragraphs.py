"""Join the lines of a PDF into paragraphs, headings and list items."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise

from fadco_core.corpus.documents.markdown import escape_block_markup, format_table
from fadco_core.corpus.documents.pdf.lines import Line
from fadco_core.corpus.documents.pdf.margins import find_body_size
from fadco_core.corpus.documents.pdf.tables import LIST_MARKER, Table, find_tables
from fadco_core.text.hyphenation import HyphenationResolver
from fadco_core.text.sentences import is_complete_sentence

_LABEL = re.compile(r"[A-Z][\w.'-]*(?: [A-Z\d][\w.'-]*){0,3}: ")
_BROKEN_WORD_END = re.compile(r"([\w-]*\w)([-‐\xad])")
_NEIGHBOR_COUNT = 4
"""The number of lines on each side from which the width of a column is estimated."""
_MIN_WRAPPED_CHARACTERS = 18
_MAX_HEADING_CHARACTERS = 150

type _Piece = tuple[int, str]
"""A page index and some text on that page."""


def format_pages(pages: list[list[Line]]) -> tuple[str, list[int]]:
    """Return the Markdown of `pages` and the offset of each page in it. A paragraph may span pages."""
    lines = [line for page in pages for line in page]
    formatter = _Formatter(lines)
    parts: list[str] = []
    page_starts: list[int] = []
    length = 0
    for pieces in formatter.format_blocks(lines):
        for index, (page_index, text) in enumerate(pieces):
            separator = "\n\n" if parts and index == 0 else ""
            page_starts += [length + len(separator)] * (page_index + 1 - len(page_starts))
            parts.append(separator + text)
            length += len(parts[-1])
    return "".join(parts), page_starts + [length] * (len(pages) - len(page_starts))


class _Formatter:
    def __init__(self, lines: list[Line]) -> None:
        self._body_size = find_body_size(lines)
        self._resolver = HyphenationResolver("\n".join(line.text for line in lines))
        self._heading_sizes = sorted(
            {round(line.font_size) for line in lines if line.font_size > 1.12 * self._body_size}, reverse=True
        )
        spacings = Counter(
            round((line.baseline - following.baseline) / line.font_size, 1)
            for line, following in pairwise(lines)
            if _is_directly_below(line, following) and following.text[0].islower()
        )
        self._line_spacing = max(spacings, key=spacings.__getitem__, default=1.2)
        """The usual baseline distance inside a sentence, in font sizes."""

    def format_blocks(self, lines: list[Line]) -> Iterator[list[_Piece]]:
        """Yield the pieces of each paragraph and table."""
        for is_table, group in groupby(find_tables(lines), lambda item: isinstance(item, Table)):
            items = list(group)
            if is_table:
                yield from (_format_table(item) for item in items if isinstance(item, Table))
            else:
                paragraphs = self._split_paragraphs([item for item in items if isinstance(item, Line)])
                yield from map(self._format_paragraph, paragraphs)

    def _split_paragraphs(self, lines: list[Line]) -> Iterator[list[Line]]:
        start = 0
        for index in range(1, len(lines)):
            neighbors = lines[max(0, index - 1 - _NEIGHBOR_COUNT) : index + _NEIGHBOR_COUNT]
            if self._starts_paragraph(lines[start], lines[index - 1], lines[index], neighbors):
                yield lines[start:index]
                start = index
        yield lines[start:]

    def _starts_paragraph(self, first: Line, previous: Line, line: Line, neighbors: list[Line]) -> bool:
        """Whether `line` is not part of the paragraph that runs from `first` to `previous`."""
        size, text = previous.font_size, line.text
        if line.has_drawn_bullet or text[0] in "•◦▪‣●○■" or abs(line.font_size - size) > 0.1 * size:
            return True
        is_below = _is_directly_below(previous, line)
        if is_below and previous.baseline - line.baseline > (self._line_spacing + 0.25) * size:
            return True
        is_complete = is_complete_sentence(previous.text) or previous.text.endswith(":")
        if LIST_MARKER.match(text) and (is_complete or LIST_MARKER.match(first.text)):
            return True
        if _LABEL.match(text) and (is_complete or _LABEL.match(first.text)):
            return True
        if text[0].islower() and not is_complete:
            return False
        if line.is_bold != previous.is_bold and (is_complete or first is previous or not is_below):
            return True
        if is_complete and is_below and abs(line.left - previous.left) > 0.8 * size and first is not previous:
            return True
        column = [other for other in neighbors if other.left < previous.right and previous.left < other.right]
        if (
            max((len(other.text) for other in column), default=0) < _MIN_WRAPPED_CHARACTERS
            and size <= self._body_size + 1
        ):
            return True
        column_right = max((other.right for other in column), default=previous.right)
        return previous.right + line.first_word_width + (0.5 if is_complete else 2) * size < column_right

    def _format_paragraph(self, lines: list[Line]) -> list[_Piece]:
        texts = [self._join_line(line.text, following.text) for line, following in pairwise(lines)] + [lines[-1].text]
        first = lines[0]
        marker = LIST_MARKER.match(texts[0])
        is_short = sum(map(len, texts)) <= _MAX_HEADING_CHARACTERS and not texts[-1].endswith((".", ",", ":", ";"))
        if is_short and round(first.font_size) in self._heading_sizes:
            texts[0] = f"{'#' * min(5, self._heading_sizes.index(round(first.font_size)) + 1)} {texts[0]}"
        elif is_short and len(lines) == 1 and first.is_bold and not texts[0].startswith(("Table", "•")):
            texts[0] = f"{'#' * min(6, len(self._heading_sizes) + 1)} {texts[0]}"
        elif marker and not marker["number"]:
            texts[0] = f"- {texts[0][marker.end() :]}"
        else:
            texts[0] = f"- {texts[0]}" if first.has_drawn_bullet else escape_block_markup(texts[0])
        return [(line.page_index, text) for line, text in zip(lines, texts, strict=True)]

    def _join_line(self, text: str, following: str) -> str:
        """Return `text` with the ending that joins it to the line `following`."""
        last_word = text.rpartition(" ")[2][-100:]
        broken = _BROKEN_WORD_END.search(last_word) if text.endswith(("-", "‐", "\xad")) else None
        if broken and broken.end() == len(last_word) and (rest := re.match(r"\w+", following)):
            return text[:-1] + self._resolver.choose_joiner(broken[1], broken[2], rest[0])
        is_closed_dash = text.endswith(("–", "—")) and len(last_word) > 1
        is_unspaced_script = all("\u3000" <= character <= "\u9fff" for character in (text[-1], following[0]))
        return text if is_closed_dash or is_unspaced_script else f"{text} "


def _is_directly_below(previous: Line, line: Line) -> bool:
    return previous.page_index == line.page_index and line.baseline < previous.baseline and line.left < previous.right


def _format_table(table: Table) -> list[_Piece]:
    lines = format_table(table.rows)
    texts = [f"{line}\n" for line in lines[:-1]] + lines[-1:]
    return list(zip([table.page_indices[0], *table.page_indices], texts, strict=True))
