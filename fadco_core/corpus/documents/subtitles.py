"""Convert WebVTT and SubRip subtitles to a transcript."""

import re
from collections.abc import Iterator
from io import StringIO
from pathlib import Path

lazy import webvtt

from fadco_core.corpus.documents.document import Document
from fadco_core.corpus.documents.plain_text import read_plain_text
from fadco_core.text.speakers import SPEAKER_NAME

_TURN_START = re.compile(rf"(?=<v[ .])|\n(?=- ?[^\W\d]|&gt;&gt;|>>|{SPEAKER_NAME}: )")
_SPEAKER_LABEL = re.compile(rf"({SPEAKER_NAME}): ")
_SPEAKER_CHANGE = re.compile(r"- ?(?=[^\W\d])|>> ?")
_PARAGRAPH_PAUSE_MILLISECONDS = 2_000


def read_webvtt(path: Path) -> Document:
    """Read a `.vtt` file."""
    return _read_subtitles(path, "vtt")


def read_subrip(path: Path) -> Document:
    """Read an `.srt` file."""
    return _read_subtitles(path, "srt")


def _read_subtitles(path: Path, subtitle_format: str) -> Document:
    """Join cues into a line for each turn, since a sentence often spans several cues."""
    subtitles = webvtt.from_buffer(StringIO(read_plain_text(path), newline=None), format=subtitle_format)
    pieces: list[str] = []
    locations: list[tuple[int, str]] = []
    length = previous_end = 0
    current_speaker = None
    for cue, raw_text in _remove_rolled_lines(subtitles.captions):
        follows_pause = cue.start_in_milliseconds - previous_end >= _PARAGRAPH_PAUSE_MILLISECONDS
        previous_end = cue.end_in_milliseconds
        for speaker, is_new_speaker, text in _split_turns(raw_text):
            if is_new_speaker or (speaker and speaker != current_speaker):
                speaker = speaker or (current_speaker and "Unknown speaker")
                separator, current_speaker = "\n", speaker
                text = f"{speaker}: {text}" if speaker else text
            else:
                separator = "\n" if follows_pause and not text[0].islower() else " "
            separator = separator if pieces else ""
            locations.append((length + len(separator), cue.start.partition(".")[0]))
            pieces.append(separator + text)
            length += len(pieces[-1])
    omissions = (f"a block was not read: {issue}" for issue in subtitles.parse_issues)
    return Document("".join(pieces), locations=locations, omissions=omissions)


def _remove_rolled_lines(cues: list[webvtt.Caption]) -> Iterator[tuple[webvtt.Caption, str]]:
    """Yield each cue with its raw text. Roll-up captions, which time each word, repeat the line before."""
    is_roll_up = any(re.search(r"<\d\d:[\d:.]+><c>", cue.raw_text) for cue in cues)
    previous_line = None
    for cue in cues:
        lines = [line for line in cue.lines if line.strip()]
        plain_lines = [line.strip() for line in cue.text.split("\n") if line.strip()]
        is_repeated = is_roll_up and plain_lines[:1] == [previous_line]
        previous_line = plain_lines[-1] if plain_lines else previous_line
        yield cue, "\n".join(lines[is_repeated:])


def _split_turns(raw_text: str) -> Iterator[tuple[str | None, bool, str]]:
    """Yield each turn's speaker, whether a dash or `>>` marks a change of speaker, and its text."""
    for turn in _TURN_START.split(raw_text):
        caption = webvtt.Caption()
        caption.raw_text = turn.strip()
        speaker, text = caption.voice, " ".join(caption.text.split())
        if change := _SPEAKER_CHANGE.match(text):
            text = text[change.end() :]
        if not speaker and (label := _SPEAKER_LABEL.match(text)) and _is_capitalized(label[1]):
            speaker, text = label[1], text[label.end() :]
        if text:
            yield speaker, change is not None, text


def _is_capitalized(name: str) -> bool:
    """Return whether only particles inside `name`, such as "van", are in lower case."""
    words = name.partition(" (")[0].split()
    return not (words[0].islower() or words[-1].islower()) and all(len(word) <= 3 for word in words if word.islower())
