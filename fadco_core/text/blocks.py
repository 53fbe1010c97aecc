"""Divide text into Markdown blocks, with the source offsets of their lines."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import groupby
from typing import NamedTuple

from markdown_it import MarkdownIt, rules_block
from markdown_it.rules_block import StateBlock
from markdown_it.token import Token

from fadco_core.text.source_sentence import SentenceKind

_BLOCK_MARKUP = re.compile(r"\n[^\S\n]*+(?:[-+*#>=_`~|:]|\d+[.)](?!\S))")
_LINE_CONTENT = re.compile(r"\S(?:.*\S)?")
_FENCE = re.compile(r"(`{3,}|~~~)[ \t]*[\w+#.-]*\s*")
_MAX_HEADING_CHARACTERS = 200

type _Rule = Callable[[StateBlock, int, int, bool], bool]


class Line(NamedTuple):
    """The offsets of a line's content, without outer whitespace or the markers of its containers."""

    start: int
    end: int


@dataclass(slots=True)
class Block:
    """Consecutive lines of one kind. A table is one `TABLE_ROW` block, whose first line is its header."""

    kind: SentenceKind
    lines: list[Line]
    level: int = 0
    """The level of a heading, or the nesting depth of a list item."""
    quote_depth: int = 0
    speaker: str | None = None
    timestamp: str | None = None


def normalize_line_ends(text: str) -> str:
    """Convert every line end to a line feed and a byte-order mark to a space, preserving all offsets."""
    text = text.replace("\r\n", " \n").replace("\ufeff", " ")
    return text.replace("\r", "\n").replace("\u2028", "\n").replace("\u2029", "\n")


def parse_blocks(source: str) -> list[Block]:
    """Return the blocks of `source`, whose line ends are normalized. They hold all of it but markup."""
    if not _BLOCK_MARKUP.search(f"\n{source}"):
        return list(_group_unparsed_lines(source, 0, len(source)))
    lines = [Line(*match.span()) for match in re.finditer(r"^.*", source, re.MULTILINE)]
    tokens: list[Token] = []
    parser = _create_parser()
    parser.block.parse(source, parser, {}, tokens)
    blocks: list[Block] = []
    position = list_depth = quote_depth = 0
    for index, token in enumerate(tokens):
        if token.tag == "li":
            list_depth += token.nesting
        elif token.tag == "blockquote":
            quote_depth += token.nesting
        elif token.map and token.type in ("paragraph_open", "heading_open", "table_open", "fence"):
            first, last = token.map
            blocks += _group_unparsed_lines(source, position, lines[first].start)
            content = token.content if token.type == "fence" else tokens[index + 1].content
            block = _create_block(source, token, content, lines[first:last], list_depth)
            blocks += _split_by_quote_depth(source, block, quote_depth)
            position = lines[last - 1].end if block.lines else lines[first].start
    return [*blocks, *_group_unparsed_lines(source, position, len(source))]


def trim_line(source: str, start: int, end: int) -> Line:
    """Return the offsets of `source[start:end]` without its outer whitespace."""
    text = source[start:end].lstrip()
    return Line(end - len(text), end - len(text) + len(text.rstrip()))


def _create_block(source: str, token: Token, content: str, lines: list[Line], list_depth: int) -> Block:
    if token.type == "table_open":
        rows = [lines[0], *lines[2:]]
        starts = (
            end - len(source[start:end].lstrip("> \t") if token.level else source[start:end]) for start, end in rows
        )
        trimmed = (trim_line(source, start, row.end) for start, row in zip(starts, rows, strict=True))
        return Block(SentenceKind.TABLE_ROW, list(trimmed))
    located = []
    if token.type == "fence":
        lines = lines[1:]
    elif token.type == "paragraph_open" or not token.markup.startswith("#"):
        # Use the paragraph's last line as the anchor, since the parser trims leading blank lines from `content`.
        line_count = len(lines) - (token.type == "heading_open")
        lines = lines[line_count - content.count("\n") - 1 : line_count]
    for line, line_content in zip(lines, content.split("\n"), strict=False):
        if text := line_content.strip():
            start = source.rfind(text, *line)
            located.append(Line(start, start + len(text)))
    if token.type == "fence":
        return Block(SentenceKind.CODE, located)
    if token.type == "heading_open" and len(located) == 1 and len(content) <= _MAX_HEADING_CHARACTERS:
        is_sentence_above_rule = token.markup == "-" and content.endswith(".")
        if not is_sentence_above_rule:
            return Block(SentenceKind.HEADING, located, int(token.tag[1]))
    return Block(SentenceKind.LIST_ITEM if list_depth else SentenceKind.PARAGRAPH, located, list_depth)


def _split_by_quote_depth(source: str, block: Block, quote_depth: int) -> Iterator[Block]:
    """Undo Markdown's lazy continuation, which would make a reply part of the quotation above it."""

    def count_quote_markers(line: Line) -> int:
        if not quote_depth or block.kind == SentenceKind.TABLE_ROW:
            return quote_depth
        return source.count(">", source.rfind("\n", 0, line.start) + 1, line.start)

    for depth, lines in groupby(block.lines, count_quote_markers):
        yield replace(block, lines=list(lines), quote_depth=depth)


def _group_unparsed_lines(source: str, start: int, end: int) -> Iterator[Block]:
    """Yield paragraphs for lines in no Markdown block: plain text, rules, empty items and too deep nesting."""
    paragraph: list[Line] = []
    for match in _LINE_CONTENT.finditer(source, start, end):
        if paragraph and source.count("\n", paragraph[-1].end, match.start()) > 1:
            yield Block(SentenceKind.PARAGRAPH, paragraph)
            paragraph = []
        if match[0].strip("> \t"):
            paragraph.append(Line(*match.span()))
    if paragraph:
        yield Block(SentenceKind.PARAGRAPH, paragraph)


def _restrict_rule(rule: _Rule, is_markup: Callable[[StateBlock, int, int], bool]) -> _Rule:
    """Wrap `rule` to apply only where `is_markup` accepts the start and end offsets of the line."""

    def apply_rule(state: StateBlock, line: int, end_line: int, silent: bool) -> bool:
        start = state.bMarks[line] + state.tShift[line]
        return is_markup(state, start, state.eMarks[line]) and rule(state, line, end_line, silent)

    return apply_rule


def _is_closed_fence(state: StateBlock, start: int, end: int) -> bool:
    fence = _FENCE.fullmatch(state.src, start, end)
    return fence is not None and state.src.find(fence[1][:3], end) >= 0


def _is_quote(state: StateBlock, start: int, end: int) -> bool:
    """Reject a comparison, as in ">50% agreed"."""
    return not re.match(r">[\d=$€£]", state.src[start : start + 2])


def _is_list_item(state: StateBlock, start: int, end: int) -> bool:
    """Reject a year or a quantity that ends a sentence, as in "2019. It was"."""
    return not state.src[start : start + 3].isdigit()


@cache
def _create_parser() -> MarkdownIt:
    # Indented code, HTML blocks and link definitions stay disabled, because they would misread or drop prose.
    parser = MarkdownIt("zero").enable(["table", "fence", "blockquote", "hr", "list", "heading", "lheading"])
    terminated = ["paragraph", "blockquote", "list"]
    ruler = parser.block.ruler
    ruler.at("fence", _restrict_rule(rules_block.fence, _is_closed_fence), {"alt": terminated})
    ruler.at("blockquote", _restrict_rule(rules_block.blockquote, _is_quote), {"alt": terminated})
    ruler.at("list", _restrict_rule(rules_block.list_block, _is_list_item), {"alt": terminated[:2]})
    return parser
