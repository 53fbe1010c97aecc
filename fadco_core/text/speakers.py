"""Attribute the lines of transcripts and chats to their speakers."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from fadco_core.text.blocks import Block, Line
from fadco_core.text.lexicon import (
    AMBIGUOUS_FIELD_WORDS,
    CONVERSATIONAL_WORDS,
    FIELD_WORDS,
    NUMBERED_SPEAKER_ROLES,
    REPORTING_CLAUSE_WORDS,
    SPEAKER_ROLES,
    join_alternatives,
)
from fadco_core.text.source_sentence import SentenceKind

_TIME = r"(?:\d{1,4}[-/.]\d\d?[-/.]\d{1,4},?[ T])?\d\d?:\d\d(?::\d\d)?(?:[.,]\d+)?(?:\s?[AaPp][Mm]\b)?"
_AFFILIATION = r" \((?!\d\d?:)[^:\n]{1,200}\)"
SPEAKER_NAME = rf"[#@]?[^\W\d_][\w.'’#&-]{{0,30}}+(?:,? (?!\d{{4}})[\w.'’#&-]{{1,30}}+){{0,6}}?(?:{_AFFILIATION})?"
_LABELS = tuple(
    re.compile(pattern)
    for pattern in (
        rf"[\[(]?(?P<time>{_TIME})[\])]?(?: [-–|])?\s+\**(?P<name>{SPEAKER_NAME})\**:\**(?:\s+|$)",
        rf"\**(?P<name>{SPEAKER_NAME})\**,? [\[(](?P<time>{_TIME})[\])]\**(?::\**(?:\s+|$)|$)",
        rf"\[?(?P<time>{_TIME})\]?\s+<(?P<name>[\w-]{{1,30}})>\s+",
        rf"\**(?P<name>{SPEAKER_NAME})(?:\*\*\s+|\s\s+)(?P<time>{_TIME})$",
        rf"\**(?P<name>{SPEAKER_NAME})\** ?:\**(?:\s+|$)",
    )
)
_INLINE_LABEL = re.compile(
    r"(?:(?<=[.!?…])\s++|(?<![^\n]))(?P<name>[A-Z][\w'’-]{0,30}+(?: [A-Z][\w'’-]{0,30}+){0,2}): "
)
_MIN_INLINE_TURNS = 3
_CONVERSATIONAL = re.compile(rf"\?|\b(?:I|(?i:{join_alternatives(CONVERSATIONAL_WORDS)}))\b")
_ROLE = re.compile(
    rf"{join_alternatives(NUMBERED_SPEAKER_ROLES)} ?\w{{1,2}}#?|{join_alternatives(SPEAKER_ROLES)}", re.IGNORECASE
)
_PROSE_KINDS = (SentenceKind.PARAGRAPH, SentenceKind.LIST_ITEM)
_MIN_TURN_DENSITY = 0.25
"""The fraction of labelled lines from which a text is a transcript, and not prose that quotes an exchange."""


class _Label(NamedTuple):
    name: str
    timestamp: str | None
    end: int
    utterance: str


def assign_speakers(source: str, blocks: list[Block]) -> Iterator[Block]:
    """Yield `blocks` divided into turns, each with `speaker` set and without its label."""
    original_blocks, blocks = blocks, [_split_inline_turns(source, block) for block in blocks]
    lines = [line for block in blocks if block.kind in _PROSE_KINDS for line in block.lines]
    labels = dict(_find_labels(source, blocks))
    candidates = [label for label in labels.values() if label.utterance and not _is_field_name(label.name)]
    is_transcript = len(candidates) >= _MIN_TURN_DENSITY * len(lines)
    speakers = _select_speakers(candidates, is_transcript, len(lines))
    if not speakers:
        yield from original_blocks
        return
    label_only_turn = False
    turn: _Label | None = None
    for block in blocks:
        if block.kind not in _PROSE_KINDS:
            turn = None
            yield block
            continue
        if not (label_only_turn or (is_transcript and not block.quote_depth and block.speaker is None)):
            turn = None
        current = _create_turn(block, turn)
        for line in block.lines:
            label_only_turn = False
            if label := labels.get(line):
                is_speaker = label.name in speakers and bool(label.utterance)
                if is_speaker or (turn and (label.end < line.end or label.name in speakers)):
                    if current.lines:
                        yield current
                    turn = label if is_speaker else None
                    current = _create_turn(block, turn)
                if is_speaker:
                    label_only_turn = label.end == line.end
                    line = Line(label.end, line.end)
            if not label_only_turn:
                current.lines.append(line)
        if current.lines:
            yield current
        if not label_only_turn and sum(line in labels for line in block.lines) > 1:
            turn = None  # Where turns are consecutive lines, a blank line ends the exchange.


def _split_inline_turns(source: str, block: Block) -> Block:
    """Give each turn its own line, where a dialogue was saved without line breaks."""
    if block.kind != SentenceKind.PARAGRAPH or len(block.lines) != 1 or source.find(": ", *block.lines[0]) < 0:
        return block
    [line] = block.lines
    labels = [label for label in _INLINE_LABEL.finditer(source, *line) if not _is_field_name(label["name"])]
    if len(labels) < _MIN_INLINE_TURNS or labels[0].start() != line.start:
        return block
    ends = [*(label.start() for label in labels[1:]), line.end]
    return replace(block, lines=[Line(label.start("name"), end) for label, end in zip(labels, ends, strict=True)])


def _create_turn(block: Block, label: _Label | None) -> Block:
    if label is None:
        return replace(block, lines=[])
    return replace(block, lines=[], speaker=label.name, timestamp=label.timestamp)


def _find_labels(source: str, blocks: list[Block]) -> Iterator[tuple[Line, _Label]]:
    for is_prose, run in groupby(blocks, lambda block: block.kind in _PROSE_KINDS):
        lines = [line for block in run for line in block.lines] if is_prose else []
        for index, line in enumerate(lines):
            if source.find(":", *line) < 0 or not (match := _match_label(source, line)):
                continue
            utterance = source[match.end() : line.end]
            if not utterance and index + 1 < len(lines) and not _match_label(source, lines[index + 1]):
                utterance = source[slice(*lines[index + 1])]  # The label has its own line.
            yield line, _Label(match["name"], match.groupdict().get("time"), match.end(), utterance)


def _match_label(source: str, line: Line) -> re.Match[str] | None:
    for pattern in _LABELS:
        if match := pattern.match(source, *line):
            words = match["name"].partition(" (")[0].split()
            lower_case_count = sum(word.islower() for word in words)
            has_own_line = match.end() == line.end and "time" not in pattern.groupindex
            is_phrase = lower_case_count > (0 if has_own_line else 4) or not REPORTING_CLAUSE_WORDS.isdisjoint(words)
            return None if is_phrase else match
    return None


def _is_field_name(name: str) -> bool:
    words = re.findall(r"[^\W\d]+", name.partition(" (")[0].lower())
    return bool(words) and words[-1] in FIELD_WORDS and not (len(words) > 1 and words[-1] in AMBIGUOUS_FIELD_WORDS)


def _select_speakers(labels: list[_Label], is_transcript: bool, line_count: int) -> set[str]:
    """Return the names in `labels` that are speakers. `Name: value` alone does not distinguish one from a field."""
    turn_counts = Counter(label.name for label in labels)
    evident = {
        label.name
        for label in labels
        if label.timestamp or _ROLE.fullmatch(label.name) or _CONVERSATIONAL.search(label.utterance)
    }
    with_sentences = {label.name for label in labels if label.utterance.endswith((".", "!", "?"))}
    recurring = {name for name, count in turn_counts.items() if count > 1}
    if not is_transcript:
        return evident & recurring if len(recurring) > 1 else set()
    if len(labels) == 1:
        return evident if line_count == 1 or labels[0].timestamp else set()
    alternates = len(with_sentences) > 1 and (recurring & with_sentences or len(with_sentences) == line_count)
    if not (evident or alternates):
        return set()
    # Labels before the first turn are the transcript's metadata, unless they recur.
    certain = evident | with_sentences
    first_turn = next(index for index, label in enumerate(labels) if label.name in certain)
    return certain | recurring | {label.name for label in labels[first_turn:] if not label.utterance[0].isdigit()}
