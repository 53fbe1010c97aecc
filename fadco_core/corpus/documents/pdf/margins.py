"""Remove running headers, footers and page numbers."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise

from fadco_core.corpus.documents.pdf.lines import Line, Page

_MARGIN_FRACTION = 0.15
_MIN_GAP_TO_BODY = 1.7
"""The baseline distance, in font sizes, that separates running text from the body."""
_MAX_ROW_SPACING = 2.8
_MAX_PAGE_NUMBER_OFFSET = 30
"""A number further from the page index is content, such as consecutive invoice numbers, unless it stands alone."""
_MAX_CHARACTERS = 300
_PAGE_LABEL = re.compile(r"page \d+(?: of \d+)?", re.IGNORECASE)


def remove_running_text(pages: list[Page]) -> list[list[Line]]:
    """Return each page's lines, without margin lines that recur at one height and differ only by the page number."""
    body_size = find_body_size([line for page in pages for line in page.lines])
    margins = [line for page in pages for line in _find_margin_lines(page, body_size)]
    page_indices: defaultdict[tuple[int, str], set[int]] = defaultdict(set)
    for line in margins:
        for key in _list_keys(line):
            page_indices[key].add(line.page_index)
    min_page_count = 2 if len(pages) <= 5 else 3

    def is_running(line: Line) -> bool:
        # Running text is on every page or every other one. A heading that starts several chapters is not.
        nearby = {line.page_index + distance for distance in (-2, -1, 1, 2)}
        recurrences = (page_indices[key] for key in _list_keys(line))
        return any(len(indices) >= min_page_count and indices & nearby for indices in recurrences)

    running = {id(line) for line in margins if _PAGE_LABEL.fullmatch(line.text) or is_running(line)}
    return [[line for line in page.lines if id(line) not in running] for page in pages]


def find_body_size(lines: list[Line]) -> float:
    """Return the font size of the most characters."""
    character_counts: Counter[float] = Counter()
    for line in lines:
        character_counts[round(line.font_size, 1)] += len(line.text)
    return max(character_counts, key=character_counts.__getitem__, default=0)


def _find_margin_lines(page: Page, body_size: float) -> Iterator[Line]:
    margin = _MARGIN_FRACTION * (page.top - page.bottom)
    for edge in (page.top, page.bottom):
        lines = sorted(page.lines, key=lambda line: abs(line.baseline - edge))
        for count, (line, following) in enumerate(pairwise(lines[:5]), start=1):
            if abs(line.baseline - edge) > margin or len(line.text) > _MAX_CHARACTERS:
                break
            if abs(line.baseline - following.baseline) > _MIN_GAP_TO_BODY * line.font_size:
                # Table rows are spaced widely too, and their header recurs on every page.
                is_row = len(line.cells) > 1 and len(line.cells) == len(following.cells)
                if not is_row or abs(line.baseline - following.baseline) > _MAX_ROW_SPACING * line.font_size:
                    yield from _exclude_body_text(lines[:count], body_size)
                break


def _exclude_body_text(lines: list[Line], body_size: float) -> list[Line]:
    """Return `lines` without headings, or none of them if they are a wrapped paragraph in the body's font size."""
    is_paragraph = len(lines) > 1 and any(
        line.text[0].islower() and line.font_size > 0.97 * body_size for line in lines
    )
    return [] if is_paragraph else [line for line in lines if line.font_size < 1.15 * body_size]


def _list_keys(line: Line) -> list[tuple[int, str]]:
    """Return the line's height with its text, and with each number in turn made relative to the page index."""
    text = line.text
    variants = [
        f"{text[: number.start()]}\0{int(number[0]) - line.page_index}\0{text[number.end() :]}"
        for number in re.finditer(r"\d+", text)
        if abs(int(number[0]) - line.page_index) <= _MAX_PAGE_NUMBER_OFFSET or number[0] == text
    ]
    for cell in (line.cells[0], line.cells[-1]):  # A chapter title, which varies, beside the page number.
        if cell.text.isdecimal() and abs(offset := int(cell.text) - line.page_index) <= _MAX_PAGE_NUMBER_OFFSET:
            variants.append(f"\0{offset}\0")
    return [(round(line.baseline / 4), variant) for variant in (text, *variants)]
