"""Remove inline Markdown, keeping the source offsets of the remaining characters."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from markdown_it import MarkdownIt, rules_inline
from markdown_it.rules_inline import StateInline

from fadco_core.text.sentences import find_sentence_spans

_MAX_PARSED_CHARACTERS = 4_000
"""Longer text is parsed a sentence at a time, because some inline rules are quadratic."""

type _Rule = Callable[[StateInline, bool], bool]


class PlainText(NamedTuple):
    """Decoded text. Its character `index` comes from `source[starts[index]:ends[index]]`."""

    text: str
    starts: Sequence[int]
    ends: Sequence[int]


def has_markup(source: str) -> bool:
    """Whether `source` may contain inline Markdown. Substring tests are much faster than one regular expression."""
    has_marker = "*" in source or "_" in source or "`" in source or "\\" in source or "](" in source
    return has_marker or ("&" in source and ";" in source)


def strip_markup(source: str) -> PlainText:
    """Remove emphasis, link syntax, code marks and escapes from `source`."""
    if not has_markup(source):
        return PlainText(source, range(len(source)), range(1, len(source) + 1))
    cuts = [end for _, end in find_sentence_spans(source)] if len(source) > _MAX_PARSED_CHARACTERS else []
    edits = (
        (offset + start, offset + end, replacement)
        for offset, limit in pairwise([0, *cuts, len(source)])
        for start, end, replacement in _find_edits(source[offset:limit])
    )
    return apply_edits(source, edits)


def apply_edits(source: str, edits: Iterator[tuple[int, int, str]]) -> PlainText:
    """Apply ordered `(start, end, replacement)` edits to `source`."""
    parts: list[str] = []
    starts: list[int] = []
    ends: list[int] = []
    position = 0
    for start, end, replacement in (*edits, (len(source), len(source), "")):
        parts += [source[position:start], replacement]
        starts += [*range(position, start), *[start] * len(replacement)]
        ends += [*range(position + 1, start + 1), *[end] * len(replacement)]
        position = end
    return PlainText("".join(parts), starts, ends)


def _find_edits(source: str) -> Iterator[tuple[int, int, str]]:
    parser = _create_parser()
    position = 0
    is_literal: list[bool] = []
    for token in parser.inline.parse(source, parser, {}, []):
        start = position
        position = token.meta.get("end", start + len(token.markup or token.content))
        match token.type:
            case "em_open" | "strong_open":  # Asterisks inside a word are text, as in "2*3*4".
                is_literal.append(source[start - 1 : start].isalnum())
                if not is_literal[-1]:
                    yield start, position, ""
            case "em_close" | "strong_close":
                if not is_literal.pop():
                    yield start, position, ""
            case "link_open":
                position = start + 1
                is_image = source[max(0, start - 2) : start].lstrip() == "!" and source[start - 1] == "!"
                yield start - is_image, position, ""
            case "link_close":
                yield start, position, ""
            case "code_inline" if "''" not in token.content:  # News wires write quotes as ``this''.
                yield start, start + len(token.markup), ""
                yield position - len(token.markup), position, ""
            case "text_special" if token.content != token.markup:
                yield start, position, token.content
            case "hardbreak":
                yield start, start + 1, ""


def _record_end(rule: _Rule) -> _Rule:
    """Wrap `rule` to store its end offset in its last token. The parser itself keeps no inline offsets."""

    def apply_rule(state: StateInline, silent: bool) -> bool:
        token_count = len(state.tokens)
        matched = rule(state, silent)
        if len(state.tokens) > token_count:
            state.tokens[-1].meta["end"] = state.pos
        return matched

    return apply_rule


class _InlineParser(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        """Accept only destinations that resemble a URL or a path, so that `[sic](twice)` remains text."""
        return re.search(r"[/#:]|\.[a-z]", url) is not None


@cache
def _create_parser() -> MarkdownIt:
    parser = _InlineParser("zero").enable(["emphasis", "escape", "backticks", "link", "entity"])
    parser.inline.ruler.at("escape", _record_end(rules_inline.escape))
    parser.inline.ruler.at("backticks", _record_end(rules_inline.backtick))
    parser.inline.ruler.at("link", _record_end(rules_inline.link))
    parser.inline.ruler.at("entity", _record_end(rules_inline.entity))
    return parser
