"""Recognize the tables and the interleaved columns among lines that have several cells."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby, pairwise

from fadco_core.corpus.documents.pdf.lines import Line
from fadco_core.text.words import count_words

LIST_MARKER = re.compile(r"[•◦▪‣●○■·]\s*|[-–*]\s+|(?P<number>\d\d?[.)]|\([a-z\d]\d?\)|[a-z]\))\s+")
_QUANTITY = re.compile(r"(?!(?:19|20)\d\d$)[-+−($€£]*\d[\d.,]*[%)]?")


@dataclass(slots=True)
class Table:
    """Rows of equal length, of which the first is the header, and the page of each."""

    rows: list[list[str]]
    page_indices: list[int]


def find_tables(lines: list[Line]) -> Iterator[Line | Table]:
    """Yield `lines` in reading order, with each run of aligned rows replaced by a `Table`."""
    for is_tabular, group in groupby(lines, _is_tabular):
        run = list(group)
        if not is_tabular or len(run) < 2:
            yield from run
        elif _is_prose(run):
            yield from _separate_columns(run) if len(run) > 2 and _align_cells(run) else run
        elif rows := _align_cells(run):
            yield _create_table(rows, [line.page_index for line in run])
        else:
            yield from run


def _is_tabular(line: Line) -> bool:
    return len(line.cells) > 1 and not (len(line.cells) == 2 and LIST_MARKER.fullmatch(f"{line.cells[0].text} "))


def _is_prose(lines: list[Line]) -> bool:
    """Whether every column has long cells, many of which continue a sentence."""
    if len({len(line.cells) for line in lines}) > 1:
        return False
    return all(
        sum(count_words(cell.text) for cell in column) >= 4 * len(lines)
        and sum(cell.text[0].islower() for cell in column) >= len(lines) / 3
        for column in zip(*(line.cells for line in lines), strict=True)
    )


def _separate_columns(lines: list[Line]) -> Iterator[Line]:
    for _, group in groupby(lines, lambda line: line.page_index):
        page_lines = list(group)
        for column in range(len(page_lines[0].cells)):
            yield from (replace(line, cells=[line.cells[column]]) for line in page_lines)


def _align_cells(lines: list[Line]) -> list[list[str]] | None:
    """Return the cells by column, or `None` if the lines share no columns."""
    if len({len(line.cells) for line in lines}) == 1:
        is_aligned = any(len(_find_column_starts(list(pair))) == len(pair[0].cells) for pair in pairwise(lines))
        return [[cell.text for cell in line.cells] for line in lines] if is_aligned else None
    starts = _find_column_starts(lines)
    if len(starts) < max(len(line.cells) for line in lines):
        return None
    rows = [[""] * len(starts) for _ in lines]
    for row, line in zip(rows, lines, strict=True):
        for cell in line.cells:
            column = bisect_right(starts, cell.left) - 1
            row[column] = f"{row[column]} {cell.text}".strip()
    return rows


def _find_column_starts(lines: list[Line]) -> list[float]:
    starts: list[float] = []
    right = float("-inf")
    for cell in sorted(cell for line in lines for cell in line.cells):
        if cell.left > right:
            starts.append(cell.left)
        right = max(right, cell.right)
    return starts


def _create_table(rows: list[list[str]], page_indices: list[int]) -> Table:
    if any(_QUANTITY.fullmatch(cell) for cell in rows[0]):  # The first row is data.
        return Table([[""] * len(rows[0]), *rows], [page_indices[0], *page_indices])
    kept = [index for index, row in enumerate(rows) if index == 0 or row != rows[0]]  # Headers repeat on each page.
    return Table([rows[index] for index in kept], [page_indices[index] for index in kept])
