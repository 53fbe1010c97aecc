"""Edit one statement of a Markdown text without disturbing the markup in or around it."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from rapidfuzz.distance import Prefix

from decoding.markdown import escape_inline
from fadco_core.text.blocks import normalize_line_ends
from fadco_core.text.citation_markers import CitationMarker, format_citation_marker
from fadco_core.text.inline import PlainText, apply_edits, strip_markup
from fadco_core.text.source_sentence import SentenceKind
from verifier.answers.statements import Statement

_NON_TEXT = re.compile(r"^[*_]+|[*_]+$|\s*\n[\s>]*|\s{2,}")
"""Emphasis that continues in an adjacent sentence, and whitespace with any quote markers."""
_LINE_MARKUP = re.compile(r"(?:[-*+•◦▪‣●○■·–>#\s]|\(?(?:\d{1,3}|[a-zA-Z]|[ivx]{2})[.)](?!\w)|\[[ xX]\])*")
_CONTINUATION_LINE = re.compile(r"\n[^\S\n]+(?![-*+]\s|\d+[.)]\s)(?=\S)")
_SETEXT_UNDERLINE = re.compile(r"\n(?:=+|-+)[^\S\n]*(?=\n|$)")
_FINAL_PUNCTUATION = re.compile(r"[.!?:]?$")
_BLANK_LINE = re.compile(r"\n[^\S\n]*\n")
_MARKUP_CONTEXT_CHARACTERS = 1_500


class EditableStatement:
    """A statement's Markdown, and its `body`: the plain text after its label, which proposals edit."""

    def __init__(self, text: str, statement: Statement) -> None:
        self.markdown = text[statement.start : statement.end]
        self._markers = [
            CitationMarker(start - statement.start, end - statement.start, documents)
            for start, end, documents in statement.markers
        ]
        self._brackets = [
            self.markdown[start:end] for start, end, _ in self._markers if not self.markdown[start].isalpha()
        ]
        self._plain = self._decode_markdown(self.markdown)
        self._label_length = len(statement.label) if self._plain.text.startswith(statement.label) else 0
        self.body = self._plain.text[self._label_length :]

    def replace_body(self, body: str) -> str:
        """Return the Markdown with `body` in place of the old one. Markup outside the changed words is kept."""
        expected = self._plain.text[: self._label_length] + body
        options = list(self._list_splices(expected))
        markdown = next((option for option in options if self._decode_markdown(option).text == expected), options[-1])
        if self._brackets and not any(marker in markdown for marker in self._brackets):
            return _FINAL_PUNCTUATION.sub(lambda match: f" {self._brackets[-1]}{match[0]}", markdown, count=1)
        return markdown

    def replace_citations(self, documents: Sequence[int]) -> str:
        """Return the Markdown with its last marker naming `documents`, and without its other bracketed markers."""
        markdown = self.markdown
        numbered = [marker for marker in self._markers if marker.documents]
        for marker in reversed(numbered):
            start, old = marker.start, markdown[marker.start : marker.end]
            if marker == numbered[-1] or old[0].isalpha():
                markdown = markdown[:start] + format_citation_marker(old, documents) + markdown[marker.end :]
            else:
                markdown = markdown[:start].rstrip() + markdown[marker.end :]
        return markdown

    def get_body_offset(self) -> int:
        """Return the offset in `markdown` of the first text or markup after the label."""
        if not self._label_length:
            return 0
        return self._plain.ends[self._label_length - 1]

    def _list_splices(self, expected: str) -> Iterator[str]:
        """Yield the ways to splice the changed words in, from the least to the most markup removed."""
        (old, starts, ends), markdown = self._plain, self.markdown
        first, old_last, new_last = _find_changed_range(old, expected)
        inserted = escape_inline(expected[first:new_last])
        outer_start, outer_end = (
            ends[first - 1] if first else 0,
            starts[old_last] if old_last < len(old) else len(markdown),
        )
        start, end = (starts[first], ends[old_last - 1]) if first < old_last else (outer_start, outer_start)
        if not inserted:  # Emphasis or a link around only the removed words goes with them.
            yield markdown[:outer_start] + markdown[outer_end:]
        gaps = (markdown[ends[index] : starts[index + 1]] for index in range(first, old_last - 1))
        inner_markup = "".join(gap for gap in gaps if gap.strip() not in self._brackets)
        for middle in (inserted, expected[first:new_last], inserted + inner_markup, inner_markup + inserted):
            if "<" not in middle.replace("\\<", ""):
                yield markdown[:start] + middle + markdown[end:]
        yield markdown[:start] + inserted + markdown[outer_end:]
        yield markdown[:outer_start] + inserted + markdown[end:]
        yield markdown[: self.get_body_offset()] + escape_inline(expected[self._label_length :])

    def _decode_markdown(self, markdown: str) -> PlainText:
        """Return `markdown` on one line, without markup or citation markers, and with the offset of each character."""
        marker_pattern = "|".join(
            rf"\s*{re.escape(marker)}" for marker in sorted(self._brackets, key=len, reverse=True)
        )
        ranges = (match.span() for match in re.finditer(marker_pattern, markdown)) if marker_pattern else ()
        plain = apply_edits(normalize_line_ends(markdown), ((start, end, "") for start, end in ranges))
        plain = _compose_offsets(plain, strip_markup(plain.text))
        edits = ((*match.span(), " " * match[0][0].isspace()) for match in _NON_TEXT.finditer(plain.text))
        return _compose_offsets(plain, apply_edits(plain.text, edits))


def delete_statement(text: str, statement: Statement) -> str:
    """Remove `statement` from `text`, with its line and list marker if nothing else is on that line."""
    source, start, end = normalize_line_ends(text), statement.start, statement.end
    markup_offsets = _find_markup_offsets(source, start, end)
    while end in markup_offsets:  # Deleting the next statement moved its closing markup here.
        end += 1
    line_start = source.rfind("\n", 0, start) + 1
    line_end = end + len(source[end:].partition("\n")[0])
    prefix, suffix = source[line_start:start], source[end:line_end]
    continuation = _CONTINUATION_LINE.match(source, line_end) if prefix.strip() else None
    is_first = _LINE_MARKUP.fullmatch(prefix) is not None
    has_successor = bool(suffix.strip(" #") or (continuation and is_first))
    if has_successor and statement.kind == SentenceKind.LIST_ITEM:
        start += EditableStatement(text, statement).get_body_offset()
    closing, opening = _find_unmatched_markup(source, start, end, markup_offsets)
    previous_end, next_start = len(source[:start].rstrip()), len(source) - len(source[end:].lstrip())
    if has_successor or opening:
        return text[:previous_end] + closing + text[previous_end:start] + opening + text[next_start:]
    if not is_first or closing:
        return text[:previous_end] + closing + text[end:]
    if statement.kind == SentenceKind.HEADING and (underline := _SETEXT_UNDERLINE.match(source, line_end)):
        line_end = underline.end()
    before, after = text[:line_start], text[line_end + 1 :]
    if not after.strip():
        return before.rstrip() + text[len(text.rstrip()) :] if before.strip() else ""
    follows_blank_line = re.search(r"(?:\A|\n)[^\S\n]*\n\Z|\A\Z", source[:line_start][-200:])
    return before + (re.sub(r"\A(?:[ \t]*(?:\r\n|[\r\n]))+", "", after) if follows_blank_line else after)


def _find_markup_offsets(source: str, start: int, end: int) -> set[int]:
    """Return the offsets of the inline markup in the paragraph around `source[start:end]`."""
    before = _BLANK_LINE.split(source[max(0, start - _MARKUP_CONTEXT_CHARACTERS) : start])[-1]
    after = _BLANK_LINE.split(source[end : end + _MARKUP_CONTEXT_CHARACTERS])[0]
    first, last = start - len(before), end + len(after)
    return set(range(first, last)) - {first + offset for offset in strip_markup(source[first:last]).starts}


def _find_unmatched_markup(source: str, start: int, end: int, markup_offsets: set[int]) -> tuple[str, str]:
    """Return the closing and the opening markup in `source[start:end]` of links and emphasis that extend beyond it."""
    unmatched = markup_offsets & {start + offset for offset in strip_markup(source[start:end]).starts}
    closing = opening = ""
    for is_unmatched, group in groupby(range(start, end), unmatched.__contains__):
        offsets = list(group)
        markup = source[offsets[0] : offsets[-1] + 1] if is_unmatched else ""
        starts_word = offsets[0] == start or source[offsets[0] - 1].isspace() or source[offsets[0] - 1] in '("“'
        if starts_word and "]" not in markup:
            opening += markup
        else:
            closing += markup
    return closing, opening


def _find_changed_range(old: str, new: str) -> tuple[int, int, int]:
    """Return the start of the whole words that differ, and their end in `old` and in `new`."""

    def count_common_characters(first: str, second: str) -> int:
        count = Prefix.similarity(first, second)
        while (
            count
            and first[count - 1].isalnum()
            and (first[count : count + 1] + second[count : count + 1]).strip(" .,;:")
        ):
            count -= 1
        return count

    start = count_common_characters(old, new)
    suffix_length = count_common_characters(old[start:][::-1], new[start:][::-1])
    return start, len(old) - suffix_length, len(new) - suffix_length


def _compose_offsets(first: PlainText, second: PlainText) -> PlainText:
    """Map the offsets of `second`, which was decoded from `first.text`, to the source of `first`."""
    starts, ends = [first.starts[start] for start in second.starts], [first.ends[end - 1] for end in second.ends]
    return PlainText(second.text, starts, ends)
