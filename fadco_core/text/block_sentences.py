"""Split blocks into sentences."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from fadco_core.text.blocks import Block, Line, trim_line
from fadco_core.text.hyphenation import HyphenationResolver
from fadco_core.text.inline import strip_markup
from fadco_core.text.records import parse_records
from fadco_core.text.sentences import MAX_SENTENCE_CHARACTERS, find_sentence_spans, is_complete_sentence
from fadco_core.text.source_sentence import SentenceKind, SourceSentence
from fadco_core.text.tables import read_rows

_PLAIN_LIST_MARKER = re.compile(r"[•◦▪‣●○■·]\s*(?=\S)|(?:–|\(?[a-h]\)|\(\d\d?\)|\d\d?[.)])\s+(?=\S)")
_MIN_WRAPPED_CHARACTERS = 40
_BROKEN_WORD = re.compile(r"[^\W\d][-‐\xad][ \t]*\n[ \t]*[a-z]")
_WORD_CHARACTER = re.compile(r"[^-*_=~#\s]")


def split_plain_blocks(source: str, blocks: list[Block]) -> Iterator[Block]:
    """Separate what Markdown does not: items with markers such as `•`, and prose directly below a list or table."""
    for block in blocks:
        if block.kind == SentenceKind.TABLE_ROW:
            row_count = (
                max(index for index, line in enumerate(block.lines) if not index or "|" in source[slice(*line)]) + 1
            )
            yield replace(block, lines=block.lines[:row_count])
            if prose := block.lines[row_count:]:
                yield replace(block, kind=SentenceKind.PARAGRAPH, lines=prose)
        elif block.kind in (SentenceKind.HEADING, SentenceKind.CODE) or (
            len(block.lines) == 1 and not _PLAIN_LIST_MARKER.match(source, *block.lines[0])
        ):
            yield block
        else:
            yield from _split_items(source, block)


def _split_items(source: str, block: Block) -> Iterator[Block]:
    parts = [Block(block.kind, [], block.level, block.quote_depth)]
    for line in block.lines:
        current = parts[-1]
        if marker := _PLAIN_LIST_MARKER.match(source, *line):
            parts.append(Block(SentenceKind.LIST_ITEM, [], block.level or 1, block.quote_depth))
            line = Line(marker.end(), line.end)
        elif current.kind == SentenceKind.LIST_ITEM and current.lines and _ends_list(source, current.lines[-1], line):
            parts.append(Block(SentenceKind.PARAGRAPH, [], 0, block.quote_depth))
        parts[-1].lines.append(line)
    return (part for part in parts if part.lines)


def _ends_list(source: str, previous: Line, line: Line) -> bool:
    """Whether `line` is unindented and starts a new sentence, which Markdown would make part of the item above."""
    if source[line.start - 1] != "\n" or source[line.start].islower():
        return False
    text = source[slice(*previous)]
    if not is_complete_sentence(text) and len(text) < _MIN_WRAPPED_CHARACTERS and not text.endswith(","):
        return True
    return any(
        previous.start + start == line.start for start, _ in find_sentence_spans(source[previous.start : line.end])
    )


def split_block(source: str, block: Block, resolver: HyphenationResolver) -> list[SourceSentence]:
    """Return the sentences of `block`, without the context that other blocks give."""
    if block.kind == SentenceKind.TABLE_ROW:
        return list(read_rows(source, block))
    if block.kind == SentenceKind.CODE:
        return parse_records(source, block.lines[0].start, block.lines[-1].end) or list(_split_code(source, block))
    return list(_split_prose(source, block, resolver))


def _split_code(source: str, block: Block) -> Iterator[SourceSentence]:
    for start, end in block.lines:
        spans = find_sentence_spans(source[start:end]) if end - start > MAX_SENTENCE_CHARACTERS else [(0, end - start)]
        for first, last in spans:
            text = " ".join(source[start + first : start + last].split())
            yield SourceSentence(start + first, start + last, text, SentenceKind.CODE)


def _split_prose(source: str, block: Block, resolver: HyphenationResolver) -> Iterator[SourceSentence]:
    offset = block.lines[0].start
    # Quote markers between lines become spaces, which preserves offsets.
    masked = source[offset : block.lines[0].end]
    if len(block.lines) > 1:
        masked += "".join(
            re.sub(r"\S", " ", source[previous.end : line.start]) + source[line.start : line.end]
            for previous, line in pairwise(block.lines)
        )
    text, starts, ends = strip_markup(masked)
    is_one_line = block.kind in (SentenceKind.HEADING, SentenceKind.MESSAGE_HEADER)
    spans = [(0, len(text))] if is_one_line else _merge_broken_words(text, find_sentence_spans(text))
    previous_end = 0
    for first, last in spans:
        start, end = first, last
        if len(text) < len(masked):  # A span extends over adjacent markup, so that it cites "**Done.**" whole.
            start = max(previous_end, ends[first - 1] if first else 0)
            previous_end = starts[last] if last < len(text) else len(masked)
            start, end = trim_line(masked, start, previous_end)
        if start < end and (sentence := resolver.join_lines(text[first:last])):
            kind = block.kind if _WORD_CHARACTER.search(sentence) else SentenceKind.SEPARATOR
            yield SourceSentence(offset + start, offset + end, sentence, kind)


def _merge_broken_words(text: str, spans: list[tuple[int, int]]) -> list[tuple[int, int]]:
    if "\n" not in text:
        return spans
    merged: list[tuple[int, int]] = []
    for start, end in spans:
        if merged and end - merged[-1][0] <= MAX_SENTENCE_CHARACTERS and _BROKEN_WORD.match(text, merged[-1][1] - 2):
            start = merged.pop()[0]
        merged.append((start, end))
    return merged
