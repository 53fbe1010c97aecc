"""Read a given text as statements: sentences with their offsets, their citations and the claims that they make."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from fadco_core.text.block_sentences import split_block, split_plain_blocks
from fadco_core.text.blocks import Block, normalize_line_ends, parse_blocks
from fadco_core.text.citation_markers import (
    NAMED_NUMBERS,
    CitationMarker,
    find_citation_markers,
    parse_document_numbers,
)
from fadco_core.text.context import attach_context
from fadco_core.text.discourse import is_source_name, split_frame
from fadco_core.text.hyphenation import HyphenationResolver
from fadco_core.text.inline import PlainText, apply_edits
from fadco_core.text.records import parse_records
from fadco_core.text.source_sentence import SentenceKind, SourceSentence
from verifier.answers.claim_building import SOURCE_LABEL, ClaimBuilder
lazy from verifier.retrieval import EvidenceIndex

_PROSE_FENCE = re.compile(r"\A\s*(```+(?:markdown|md|text)?)[ \t]*\n(?s:.*)\n(```+)\s*\Z")
_DECORATION = re.compile(
    r"(?<=[-*+] )\[[ xX]\] |</?(?:b|i|u|em|strong|mark)>|^[ \t]*\[\^?[\w-]+\]: +(?=\S)", re.MULTILINE
)
_NAMED_NUMBERS = re.compile(NAMED_NUMBERS, re.IGNORECASE)


@dataclass(frozen=True)
class Statement:
    """The sentence, heading or table row at `text[start:end]`, including its citation markers."""

    start: int
    end: int
    text: str
    """The sentence on one line, without markup or citation markers."""
    kind: SentenceKind
    claims: tuple[str, ...]
    """What to verify, with the context that it needs: nothing for a greeting, and a claim per cell for a row."""
    label: str = ""
    """The start of `text` that precedes the assertion, such as "Status: "."""
    lead_in_starts: tuple[int, ...] = ()
    """The `start` of each statement that introduces this one."""
    markers: tuple[CitationMarker, ...] = ()

    @property
    def cited(self) -> tuple[int, ...]:
        """The documents that `markers` name, counted from 0."""
        return tuple(dict.fromkeys(document for marker in self.markers for document in marker.documents))


def parse_statements(
    text: str, index: EvidenceIndex, query: str | None = None, has_name: Callable[[str], bool] = bool
) -> list[Statement]:
    """Return the statements of the Markdown `text`, which answers `query` from the sources in `index`.

    `has_name` tells whether a label with a rare word names a person, a place or an organization.
    """
    text = normalize_line_ends(text)
    definitions = [match.span() for match in _DECORATION.finditer(text)]
    definition_starts = {start + len(text[start:end]) - len(text[start:end].lstrip()) for start, end in definitions}
    markers = [
        marker for marker in find_citation_markers(text, index.documents) if marker.start not in definition_starts
    ]
    plain = _remove_ranges(text, definitions, markers)
    sentences, ends = _merge_source_labels(text, plain, markers)
    builder = ClaimBuilder(index, query, has_name)
    statements: list[Statement] = []
    for (sentence, block), end, successor in zip(sentences, ends, [*sentences[1:], None], strict=False):
        start = plain.starts[sentence.start]
        line_prefix = text[text.rfind("\n", 0, start) + 1 : start]
        reference = re.fullmatch(r"[-*\s]*\[(?:(\^?[\w-]+\]:)|\d+\]) +", line_prefix)
        is_reference = reference is not None and (bool(reference[1]) or is_source_name(sentence.text))
        is_emphasized = text.startswith(("*", "_"), start) or line_prefix.endswith(("*", "_", "<b>", "<strong>"))
        claims, label, lead_ins = builder.build_claims(sentence, block, successor, is_reference, is_emphasized)
        lead_in_starts = tuple(plain.starts[lead_in.start] for lead_in in lead_ins)
        statements.append(Statement(start, end, sentence.text, sentence.kind, claims, label, lead_in_starts))
    return _attach_markers(text, statements, markers)


def _remove_ranges(text: str, decorations: list[tuple[int, int]], markers: list[CitationMarker]) -> PlainText:
    """Remove `decorations`, a code fence around all of `text`, and `markers` with the spaces before them."""
    ranges = list(decorations)
    if (fence := _PROSE_FENCE.match(text)) and text.count("```") == 2:
        ranges += [fence.span(1), fence.span(2)]
    for start, end, _ in markers:
        line_prefix = text[text.rfind("\n", 0, start) + 1 : start]
        if re.fullmatch(r"[-*+>#\s]*(?:\d+[.)] +)?", line_prefix):  # It opens the line, so the space after it goes.
            ranges.append((start, end + text.startswith(" ", end)))
        else:
            ranges.append((start - len(line_prefix) + len(line_prefix.rstrip()), end))
    edits, position = [], 0
    for start, end in sorted(ranges):
        edits.append((max(start, position), position := max(end, position), ""))
    return apply_edits(text, iter(edits))


def _merge_source_labels(
    text: str, plain: PlainText, markers: list[CitationMarker]
) -> tuple[list[tuple[SourceSentence, Block]], list[int]]:
    """Return the sentences of `plain` and their ends in `text`. "Source: [2]" only extends the sentence before it."""
    sentences: list[tuple[SourceSentence, Block]] = []
    ends: list[int] = []
    for sentence, block in _parse_sentences(plain.text):
        start, end = plain.starts[sentence.start], plain.ends[sentence.end - 1]
        is_label = sentence.kind != SentenceKind.HEADING and SOURCE_LABEL.fullmatch(sentence.text)
        if ends and is_label and any(start < each.start and not text[end : each.start].strip(" ") for each in markers):
            ends[-1] = end
        else:
            sentences.append((sentence, block))
            ends.append(end)
    return sentences, ends


def _parse_sentences(source: str) -> Iterator[tuple[SourceSentence, Block]]:
    """Parse `source` as a document is parsed, but leave a label such as "Tom:" in its sentence."""
    if records := parse_records(source, 0, len(source)):
        yield from ((record, Block(record.kind, [])) for record in records)
        return
    resolver = HyphenationResolver(source)
    parsed = [
        (block, split_block(source, block, resolver)) for block in split_plain_blocks(source, parse_blocks(source))
    ]
    parsed = [(block, sentences) for block, sentences in parsed if sentences]
    yield from zip(
        attach_context(source, parsed), (block for block, sentences in parsed for _ in sentences), strict=True
    )


def _attach_markers(text: str, statements: list[Statement], markers: list[CitationMarker]) -> list[Statement]:
    """Give each marker to the statement that it is in, that it follows or, at the start of a line, that it precedes."""
    starts = [statement.start for statement in statements]
    for marker in markers if statements else ():
        position = max(0, bisect_right(starts, marker.start) - 1)
        following = starts[position + 1 : position + 2]
        is_leading = following and "\n" in text[statements[position].end : marker.start]
        if is_leading and "\n" not in text[marker.end : following[0]]:
            position += 1
        statement = statements[position]
        start, end = min(statement.start, marker.start), max(statement.end, marker.end)
        statements[position] = replace(statement, start=start, end=end, markers=(*statement.markers, marker))
    return [_attach_narrative_marker(text, statement) for statement in statements]


def _attach_narrative_marker(text: str, statement: Statement) -> Statement:
    """Count the "document 2" of "According to document 2, …" as a marker."""
    frame, _ = split_frame(statement.text.removeprefix(statement.label))
    match = _NAMED_NUMBERS.search(frame)
    if not match or (start := text.find(match[0], statement.start, statement.end)) < 0:
        return statement
    marker = CitationMarker(start, start + len(match[0]), parse_document_numbers(match[0]))
    return replace(statement, markers=(marker, *statement.markers))
