"""Convert HTML to Markdown.

Only elements that are marked as navigation or hidden are removed. Main-content extractors remove more, but they also
drop titles, lists and whole sections of reports without notice.
"""

import re
from itertools import zip_longest
from pathlib import Path

lazy from bs4 import BeautifulSoup, Tag, UnicodeDammit
lazy from markdownify import MarkdownConverter

from fadco_core.corpus.documents.document import Document
from fadco_core.corpus.documents.markdown import format_table, locate_paragraphs
from fadco_core.corpus.documents.plain_text import read_bytes

_INVISIBLE_TAGS = frozenset("title script style template noscript svg iframe select button dialog".split())
_NAVIGATION_ROLES = frozenset("navigation menu menubar banner contentinfo search dialog".split())
_NAVIGATION_NAME = re.compile(r"(?<![a-z])(?:nav|navbar|navigation|menu|breadcrumbs?|sidebar|footer|share|social)\b")
_HIDDEN_STYLE = re.compile(r"display:\s*none")
_MIN_MENU_LINK_FRACTION = 0.6
_MAX_SPAN = 64
_TABLE_ATTRIBUTE = "data-pipe-table"


def read_html(path: Path) -> Document:
    """Read `path` without its menus, scripts and styles."""
    markup = UnicodeDammit(read_bytes(path), user_encodings=["utf-8"], is_html=True).unicode_markup
    text = convert_html(markup or "")
    return Document(text, locations=locate_paragraphs(text))


def convert_html(markup: str) -> str:
    """Return the content of `markup` as Markdown, without links and images."""
    soup = BeautifulSoup(markup, "lxml")
    for element in soup.find_all():
        if not element.decomposed and (_is_invisible(element) or _is_navigation(element)):
            element.decompose()
    for element in soup.find_all("sup"):
        if element.get_text().lstrip("-−").isdigit():
            element.insert(0, "^")
    for element in soup.find_all(("header", "footer", "main", "aside", "address", "summary", "details", "center")):
        element.name = "div"  # markdownify treats these as inline, which would join their words.
    for table in reversed(soup.find_all("table")):
        _rewrite_table(soup, table)
    converter = MarkdownConverter(
        heading_style="atx", bullets="-", strip=["a", "img"], escape_underscores=False, wrap=True, wrap_width=None
    )
    return re.sub(r"\n{3,}", "\n\n", converter.convert_soup(soup)).strip()


def _is_invisible(element: Tag) -> bool:
    is_hidden = element.get("hidden") == "" or _HIDDEN_STYLE.search(str(element.get("style", "")))
    is_heading_button = element.name == "button" and element.find_parent(re.compile(r"^h\d$"))
    return bool(is_hidden) or (element.name in _INVISIBLE_TAGS and not is_heading_button)


def _is_navigation(element: Tag) -> bool:
    if element.name == "nav" or element.get("role") in _NAVIGATION_ROLES:
        return not element.find("h1")
    names = " ".join((element.name, *element.get_attribute_list("class"), *element.get_attribute_list("id"))).lower()
    if not (element.name in ("header", "aside") or _NAVIGATION_NAME.search(names)) or element.find("h1"):
        return False
    # A name alone is no evidence: "social-care" or "has-sidebar" may be content.
    link_length = sum(len(link.get_text(strip=True)) for link in element.find_all("a"))
    return link_length >= _MIN_MENU_LINK_FRACTION * len(element.get_text(strip=True))


def _rewrite_table(soup: BeautifulSoup, table: Tag) -> None:
    """Replace `table` with the lines of a pipe table, or with plain blocks if it is only page layout."""
    has_blocks = table.find(("h1", "h2", "blockquote")) or table.select_one(f"[{_TABLE_ATTRIBUTE}]")
    is_layout = has_blocks or table.get("role") == "presentation"
    rows = [] if is_layout else _read_rows(table)
    if len(rows) < 2 or max(map(len, rows)) < 2:
        for element in (table, *table.find_all(("tr", "td", "th", "caption"))):
            element.name = "div"
        return
    for cell in table.find_all(("td", "th")):
        cell.extract()
    table.name = "div"
    for element in table.find_all(("thead", "tbody", "tfoot", "tr")):
        element.unwrap()  # What remains is the caption, and any text outside cells.
    lines = soup.new_tag("div", attrs={_TABLE_ATTRIBUTE: "true"})
    for line in format_table(rows):
        lines.extend((line, soup.new_tag("br")))
    table.append(lines)


def _read_rows(table: Tag) -> list[list[str]]:
    """Return the cells by column. A merged cell repeats in each row that it spans, and in each header column."""
    rows: list[list[str]] = []
    spanning: dict[tuple[int, int], str] = {}
    header_count = 0
    for index, row in enumerate(table.find_all("tr")):
        cells = row.find_all(("td", "th"))
        is_header = index == header_count and (index == 0 or all(cell.name == "th" for cell in cells))
        header_count += is_header
        texts: list[str] = []
        for cell in (*cells, None):
            while (index, len(texts)) in spanning:
                texts.append(spanning.pop((index, len(texts))))
            if cell is not None:
                text = _get_cell_text(cell)
                for offset in range(_get_span(cell, "colspan")):
                    texts.append(text if is_header or offset == 0 else "")
                    spanning |= {
                        (index + below, len(texts) - 1): texts[-1] for below in range(1, _get_span(cell, "rowspan"))
                    }
        rows.append(texts)
    if 1 < header_count < len(rows):
        columns = zip_longest(*rows[:header_count], fillvalue="")
        rows[:header_count] = [[" ".join(filter(None, dict.fromkeys(column))) for column in columns]]
    return rows


def _get_cell_text(cell: Tag) -> str:
    for element in cell.find_all(("br", "p", "div", "li")):
        element.insert_before(" ")
        element.insert_after(" ")
    return " ".join(cell.get_text().split())


def _get_span(cell: Tag, attribute: str) -> int:
    value = str(cell.get(attribute, ""))[:4]
    return min(_MAX_SPAN, max(1, int(value))) if value.isdecimal() else 1
