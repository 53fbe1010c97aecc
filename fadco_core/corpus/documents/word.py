"""Convert Word files to Markdown.

The text comes from the XML, because `Paragraph.text` omits tracked insertions, content controls and text boxes.
"""

import re
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Any
from zipfile import ZipFile

lazy import docx
lazy from docx.oxml import parse_xml

from fadco_core.corpus.documents.document import Document
from fadco_core.corpus.documents.limits import MAX_FILE_BYTES, MAX_TEXT_BYTES, check_size
from fadco_core.corpus.documents.markdown import escape_block_markup, format_table, locate_paragraphs
from fadco_core.errors import raise_unless

type _Element = Any

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
_MATH_TEXT = "{http://schemas.openxmlformats.org/officeDocument/2006/math}t"
_INVISIBLE_TAGS = (f"{_W}del", f"{_W}moveFrom", f"{_W}pPr", _FALLBACK)
_CHARACTERS = {f"{_W}tab": " ", f"{_W}br": "\n", f"{_W}cr": "\n", f"{_W}noBreakHyphen": "-"}
_OLE_SIGNATURE = b"\xd0\xcf\x11\xe0"
_MAX_COLUMNS = 64
_MAX_LIST_LEVEL = 8


def read_word(path: Path) -> Document:
    """Read the body of `path` with its tracked changes accepted, followed by its footnotes and endnotes."""
    _check_archive(path)
    document = docx.Document(str(path))
    styles = {style.get(f"{_W}styleId"): style for style in document.styles.element.iter(f"{_W}style")}
    blocks = list(_convert_blocks(document.element.body, styles))
    for relationship in document.part.rels.values():
        if relationship.reltype.endswith(("/footnotes", "/endnotes")):
            blocks += _convert_blocks(parse_xml(relationship.target_part.blob), styles)
    runs = groupby(blocks, lambda block: block.lstrip().startswith("- "))
    text = "\n\n".join(("\n" if is_list else "\n\n").join(run) for is_list, run in runs)
    return Document(text, locations=locate_paragraphs(text))


def _check_archive(path: Path) -> None:
    with path.open("rb") as stream:
        raise_unless(stream.read(4) != _OLE_SIGNATURE, "encrypted, or in the old .doc format; save it as a plain .docx")
    with ZipFile(path) as archive:
        members = archive.infolist()
        check_size(sum(member.file_size for member in members), MAX_FILE_BYTES, "the decompressed size")
        xml_size = sum(member.file_size for member in members if member.filename.endswith((".xml", ".rels")))
        check_size(xml_size, MAX_TEXT_BYTES, "the decompressed XML")
        damaged_member = archive.testzip()  # Reads in chunks, so an understated size fails before it is allocated.
        raise_unless(damaged_member is None, f"corrupt: the checksum of {damaged_member} does not match")


def _find_elements(parent: _Element, *names: str) -> Iterator[_Element]:
    """Yield the outermost visible descendants of `parent` that have one of `names`."""
    for child in parent.iterchildren("*"):
        if child.tag.removeprefix(_W) in names:
            yield child
        elif child.tag not in _INVISIBLE_TAGS:
            yield from _find_elements(child, *names)


def _get_value(element: _Element, *names: str, default: str | None = None) -> str | None:
    child = element.find("/".join(_W + name for name in names))
    return None if child is None else child.get(f"{_W}val", default)


def _convert_blocks(parent: _Element, styles: dict[str, _Element]) -> Iterator[str]:
    for element in _find_elements(parent, "p", "tbl"):
        if element.tag == f"{_W}tbl":
            yield from _convert_table(element, styles)
            continue
        if text := _extract_text(element).strip():
            yield _format_paragraph(element, text, styles)
        yield from _convert_blocks(element, styles)  # Text boxes.


def _extract_text(element: _Element) -> str:
    if element.tag in (f"{_W}t", _MATH_TEXT):
        return element.text or ""
    if element.tag in _INVISIBLE_TAGS or element.tag == f"{_W}txbxContent":
        return ""
    text = _CHARACTERS.get(element.tag) or "".join(map(_extract_text, element.iterchildren("*")))
    if element.tag != f"{_W}r":
        return text
    if _get_value(element, "rPr", "vanish", default="true") in ("true", "1", "on"):
        return ""
    is_exponent = _get_value(element, "rPr", "vertAlign") == "superscript" and text.lstrip("-−").isdigit()
    return f"^{text}" if is_exponent else text


def _format_paragraph(paragraph: _Element, text: str, styles: dict[str, _Element]) -> str:
    chain = [paragraph]
    style_id = _get_value(paragraph, "pPr", "pStyle")
    while style_id in styles and styles[style_id] not in chain:
        chain.append(styles[style_id])
        style_id = _get_value(chain[-1], "basedOn")

    def get_inherited(*names: str) -> str | None:
        return next(filter(None, (_get_value(element, *names) for element in chain)), None)

    one_line = " ".join(text.split())
    if heading := re.fullmatch(r"title|heading ([1-9])", (get_inherited("name") or "").lower()):
        return f"{'#' * min(6, int(heading[1] or 1))} {one_line}"
    if (outline_level := int(get_inherited("pPr", "outlineLvl") or 9)) < 6:
        return f"{'#' * (outline_level + 1)} {one_line}"
    if get_inherited("pPr", "numPr", "numId") not in (None, "0"):
        return f"{'  ' * min(_MAX_LIST_LEVEL, int(get_inherited('pPr', 'numPr', 'ilvl') or 0))}- {one_line}"
    return "\n".join(map(escape_block_markup, text.splitlines()))


def _convert_table(table: _Element, styles: dict[str, _Element]) -> Iterator[str]:
    """Yield a pipe table in which a merged cell repeats in each row that it spans, and in each header column."""
    rows: list[list[str]] = []
    for row in _find_elements(table, "tr"):
        cells = [""] * min(_MAX_COLUMNS, int(_get_value(row, "trPr", "gridBefore") or 0))
        for cell in _find_elements(row, "tc"):
            text = " ".join(" ".join(_convert_blocks(cell, {})).split())
            if (
                rows
                and len(rows[-1]) > len(cells)
                and _get_value(cell, "tcPr", "vMerge", default="continue") == "continue"
            ):
                text = text or rows[-1][len(cells)]
            span = min(_MAX_COLUMNS, int(_get_value(cell, "tcPr", "gridSpan") or 1))
            cells += [text, *["" if rows else text] * (span - 1)]
        if not rows and len(cells) > 1 and len(set(cells)) == 1 and cells[0]:
            yield escape_block_markup(cells[0])  # A first row of one merged cell is the caption.
        else:
            rows.append(cells)
    if len(rows) > 1 and max(map(len, rows)) > 1:
        yield "\n".join(format_table(rows))
    elif rows:  # One row or one column is page layout.
        for row in list(_find_elements(table, "tr"))[-len(rows) :]:
            yield from _convert_blocks(row, styles)
