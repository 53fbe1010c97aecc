"""Extract the lines of a PDF page, with their geometry. Coordinates are in points, and y increases upwards."""

import math
import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import closing
from ctypes import c_float, create_string_buffer
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

lazy import pypdfium2
lazy from pypdfium2 import raw

_LINE = re.compile(r"[^\s\x02][^\r\n\x02]*\x02?|\x02")  # PDFium replaces a hyphen and line break with U+0002.
_WORD = re.compile(r"\S+")
_LIGATURE = re.compile("[\ufb00-\ufb06]")
_UNDECODABLE = re.compile("[\0\x01\x03-\x08\x0e-\x1f\ue000-\uf8ff\ufffd-\uffff]")
_SYMBOL_BULLET = re.compile("^[\ue000-\uf8ff](?=\\s|$)")
_MIN_CELL_GAP = 0.45
"""In font sizes. It is doubled for files that, like TeX's, position each word and draw no spaces."""
_MAX_WORD_GAP = 2.5
_MIN_SUPERSCRIPT_RISE = 0.2
_DIGIT = re.compile(r"[-−\d]")
_BOLD_FONT = re.compile(rb"bold|black|cmbx|-medi", re.IGNORECASE)


class Cell(NamedTuple):
    """Words with no wide gap between them."""

    left: float
    right: float
    text: str


@dataclass(slots=True)
class Line:
    """A line of text, in coordinates that are rotated to make it horizontal."""

    page_index: int
    cells: list[Cell]
    baseline: float
    font_size: float
    is_bold: bool
    first_word_width: float
    has_drawn_bullet: bool = False

    @property
    def text(self) -> str:
        """The text of all cells."""
        return " ".join(cell.text for cell in self.cells)

    @property
    def left(self) -> float:
        """The left edge of the first cell."""
        return self.cells[0].left

    @property
    def right(self) -> float:
        """The right edge of the last cell."""
        return self.cells[-1].right


class Page(NamedTuple):
    """The lines of a page, in the order in which the file draws them."""

    lines: list[Line]
    bottom: float
    top: float
    character_count: int
    image_coverage: float
    is_undecodable: bool


def extract_page(page: pypdfium2.PdfPage, page_index: int) -> Page:
    """Return the lines of `page`, or none if most of its characters have no Unicode value."""
    with closing(page.get_textpage()) as text_page:
        # `get_text_range` omits some characters, so its indices would not be those of the character boxes.
        get_unicode, handle = raw.FPDFText_GetUnicode, text_page.raw
        text = "".join([chr(min(get_unicode(handle, index), 0x10FFFF)) for index in range(text_page.count_chars())])
        is_undecodable = len(_UNDECODABLE.findall(text)) > len(text) / 3
        matches = [] if is_undecodable else _LINE.finditer(text)
        spaces = [match.start() for match in re.finditer(" ", text)][::10]
        draws_spaces = sum(raw.FPDFText_IsGenerated(handle, index) for index in spaces) < len(spaces) / 3
        min_gap = _MIN_CELL_GAP if draws_spaces else 2 * _MIN_CELL_GAP
        word_lists = (list(_WORD.finditer(text, *match.span())) for match in matches)
        lines = [_measure_line(text_page, words, page_index, min_gap) for words in word_lists]
    lines = _merge_fragments(lines)
    image_area = 0.0
    bullets: dict[int, list[float]] = {}
    objects = (raw.FPDFPage_GetObject(page.raw, index) for index in range(raw.FPDFPage_CountObjects(page.raw)))
    for object_type, (left, bottom, right, top) in _find_graphics(objects):
        if object_type == raw.FPDF_PAGEOBJ_IMAGE:
            image_area += (right - left) * (top - bottom)
        elif 2 < right - left < 7 and abs((right - left) - (top - bottom)) < 0.5:  # Browsers draw bullets as shapes.
            bullets.setdefault(round((top + bottom) / 2), []).append(right)
    for line in lines if bullets else ():
        heights = range(round(line.baseline) + 1, round(line.baseline + min(30, 0.7 * line.font_size)))
        edges = (edge for height in heights for edge in bullets.get(height, ()))
        line.has_drawn_bullet = any(0 < line.left - edge < 1.5 * line.font_size for edge in edges)
    left, bottom, right, top = page.get_bbox()
    return Page(lines, bottom, top, len(text), image_area / max(1, (right - left) * (top - bottom)), is_undecodable)


def _find_graphics(objects: Iterable[object]) -> Iterator[tuple[int, list[float]]]:
    """Yield the type and bounds of each path and image. `PdfPage.get_objects` is slow where each glyph is an object."""
    for handle in objects:
        object_type = raw.FPDFPageObj_GetType(handle)
        if object_type == raw.FPDF_PAGEOBJ_FORM:
            indices = range(raw.FPDFFormObj_CountObjects(handle))
            yield from _find_graphics([raw.FPDFFormObj_GetObject(handle, index) for index in indices])
        elif object_type in (raw.FPDF_PAGEOBJ_PATH, raw.FPDF_PAGEOBJ_IMAGE):
            bounds = [c_float() for _ in range(4)]
            raw.FPDFPageObj_GetBounds(handle, *bounds)
            yield object_type, [bound.value for bound in bounds]


def _merge_fragments(fragments: list[Line]) -> list[Line]:
    """Rejoin the lines that PDFium breaks at a superscript or a subscript."""
    lines: list[Line] = []
    for fragment in fragments:
        line = lines[-1] if lines else None
        if line is None or not (
            abs(fragment.baseline - line.baseline) < 0.6 * line.font_size
            and -0.3 < (gap := (fragment.left - line.right) / line.font_size) < 1
        ):
            lines.append(fragment)
            continue
        is_raised = fragment.baseline - line.baseline > _MIN_SUPERSCRIPT_RISE * line.font_size
        separator = "^" if is_raised else " " if gap > 0.15 else ""
        last, first = line.cells.pop(), fragment.cells[0]
        line.cells += [Cell(last.left, first.right, last.text + separator + first.text), *fragment.cells[1:]]
        if fragment.font_size > line.font_size:  # The line starts with a footnote number.
            line.baseline, line.font_size = fragment.baseline, fragment.font_size
    return lines


def _measure_line(
    text_page: pypdfium2.PdfTextPage, words: list[re.Match[str]], page_index: int, min_gap: float
) -> Line:
    handle = text_page.raw
    sample_index = max(words, key=lambda word: len(word[0])).start()
    matrix, box = raw.FS_MATRIX(), raw.FS_RECTF()
    raw.FPDFText_GetMatrix(handle, sample_index, matrix)
    scale = math.hypot(matrix.a, matrix.b) or 1
    cosine, sine = matrix.a / scale, matrix.b / scale
    font_size = max(1, abs(raw.FPDFText_GetFontSize(handle, sample_index) * (matrix.d * cosine - matrix.c * sine)))

    def get_edges(index: int) -> tuple[float, float]:
        raw.FPDFText_GetLooseCharBox(handle, index, box)
        return box.left * cosine + box.bottom * sine, box.right * cosine + box.top * sine

    extents = [(min(get_edges(word.start())), max(get_edges(word.end() - 1))) for word in words]
    gaps = [(following[0] - extent[1]) / font_size for extent, following in pairwise(extents)]
    # The file draws no space between table cells, so PDFium generates one.
    cell_starts = [
        index
        for index, gap in enumerate(gaps, start=1)
        if gap > _MAX_WORD_GAP or (gap > min_gap and raw.FPDFText_IsGenerated(handle, words[index].start() - 1))
    ]
    if cell_starts and _is_justified([word[0] for word in words], gaps):
        cell_starts = []
    texts = [word[0] if word[0].isalpha() else _mark_superscripts(text_page, word) for word in words]
    cells = [
        Cell(extents[first][0], extents[last - 1][1], _clean_text(" ".join(texts[first:last])))
        for first, last in pairwise([0, *cell_starts, len(words)])
    ]
    is_bold = _is_bold(text_page, words[0].start()) and _is_bold(text_page, words[-1].start())
    baseline = matrix.f * cosine - matrix.e * sine
    return Line(page_index, cells, baseline, font_size, is_bold, extents[0][1] - extents[0][0])


def _mark_superscripts(text_page: pypdfium2.PdfTextPage, word: re.Match[str]) -> str:
    """Put `^` before raised digits, so that an exponent or a footnote number does not extend the figure before it."""
    text = word[0]
    for digit in reversed(list(_DIGIT.finditer(text, 1, 40))):
        index = word.start() + digit.start()
        _, bottom, _, top = text_page.get_charbox(index - 1, loose=True)
        _, digit_bottom, _, digit_top = text_page.get_charbox(index, loose=True)
        height = top - bottom
        if digit_top - digit_bottom < 0.9 * height and digit_bottom - bottom > _MIN_SUPERSCRIPT_RISE * height:
            text = f"{text[: digit.start()]}^{text[digit.start() :]}"
    return text


def _is_justified(words: list[str], gaps: list[float]) -> bool:
    """Whether the words are evenly spaced prose, however wide their gaps are."""
    return max(gaps) - min(gaps) < 0.05 and sum(word[0].islower() for word in words) >= 2


def _is_bold(text_page: pypdfium2.PdfTextPage, index: int) -> bool:
    font_name = create_string_buffer(128)
    raw.FPDFText_GetFontInfo(text_page.raw, index, font_name, len(font_name), None)
    return _BOLD_FONT.search(font_name.value) is not None


def _clean_text(text: str) -> str:
    if text.isascii() and text.isprintable():
        return text
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    text = _SYMBOL_BULLET.sub("•", text.replace("\x02", "-"))
    text = _LIGATURE.sub(lambda match: unicodedata.normalize("NFKC", match[0]), text)
    return _UNDECODABLE.sub("\ufffd", text)
