"""Split text into sentences in linear time.

spaCy's English tokenizer exceptions decide whether a period belongs to an abbreviation. The tokenizer itself is not
run: it is slow on whole documents, and quadratic on runs of punctuation.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import pairwise

lazy from spacy.lang.en import English

from fadco_core.text.english import load_word_list
from fadco_core.text.lexicon import (
    AMBIGUOUS_ABBREVIATIONS,
    COURTESY_TITLES,
    EXTRA_ABBREVIATIONS,
    NONFINAL_ABBREVIATIONS,
    NONFINAL_WORDS,
    QUESTION_WORDS,
    RARELY_FINAL_WORDS,
    SENTENCE_STARTERS,
    TITLES,
)
from fadco_core.text.spans import Span

MAX_SENTENCE_CHARACTERS = 800
"""Longer spans, such as unpunctuated text, are split at a comma or a space."""

_LINE = re.compile(r"\S[^\n\r\u2028\u2029]*")
_LINE_BREAK = re.compile(r"\r\n|[\n\r\u2028\u2029]")
LIST_MARKER_PATTERN = re.compile(r"(?:[-*•–]|\d{1,2}[.)])\s+")
_TERMINATOR = re.compile(r"""[.!?…。！？]+["'”’)\]]*""")
_DETACHED_CLOSER = re.compile(r""" ["”)](?=\s|$)""")
_TRAILING_WORD = re.compile(r"[\w.]*$")
_NEXT_WORD = re.compile(r"""(\s*)["'“‘(\[]?\s?(\S\w*)""")
_INITIALS = re.compile(r"(?:[^\W\d]\.)+")
_TIME_QUALIFIER = re.compile(r"\w+day|Local|Eastern|Central|Pacific|[A-Z][ds]?t|Gmt|Jan|Feb|Aug|Sept|Oct|Nov|Dec")
_WRAP_WIDTHS = range(30, 133)
_HEADING_OR_RULE = re.compile(r"#{1,6}\s|[-=_*]{3,}\s*$")
_LABEL = re.compile(r"(?:\[?[\d:]{4,8}\]? )?\**[A-Z][\w.'’-]*(?: [A-Z\d(][\w.'’)-]*){0,3}\**:\**\s")
"""The start of a speaker turn or of a field, such as "Dr. Reed: " or "Dose: "."""

_NAME_PREFIXES = {f"{title.title()}." for title in TITLES} | {title.title() for title in COURTESY_TITLES}


@cache
def load_spacy_english() -> English:
    """Load spaCy's untrained English pipeline, for its tokenizer and lexical attributes."""
    return English()


def find_sentence_spans(text: str) -> list[tuple[int, int]]:
    """Return the `(start, end)` offsets of each sentence. The spans cover every non-whitespace character."""
    spans: list[tuple[int, int]] = []
    for block_start, block_end in _find_blocks(text):
        block = text[block_start:block_end]
        for start, end in pairwise([0, *_find_boundaries(block), len(block)]):
            spans += _split_long_span(text, block_start + start, block_start + end)
    return spans


def split_sentences(text: str) -> list[str]:
    """Return the sentences of `text`."""
    return [text[start:end] for start, end in find_sentence_spans(text)]


def find_document_sentences(documents: Sequence[str]) -> list[Span]:
    """Return the sentence spans of all `documents`, in order."""
    return [Span(index, *span) for index, text in enumerate(documents) for span in find_sentence_spans(text)]


def is_complete_sentence(sentence: str) -> bool:
    """Return whether `sentence` ends with terminal punctuation that does not belong to a title."""
    stripped = sentence.rstrip("\"'”’)] ")
    return (
        stripped.endswith(tuple(".!?…。！？"))
        and _get_preceding_word(stripped, len(stripped) - 1).lower() not in NONFINAL_ABBREVIATIONS
    )


def is_table_row(line: str) -> bool:
    """Return whether `line` has cells separated by pipes or tabs."""
    return line.startswith("|") or " | " in line or "\t" in line.strip()


def _find_blocks(text: str) -> Iterator[tuple[int, int]]:
    """Yield the spans that no sentence crosses: lines, joined where they were only wrapped."""
    for lines in _find_paragraphs(text):
        width = max(len(line[0].rstrip()) for line in lines)
        wrap_width = width if width in _WRAP_WIDTHS and is_complete_sentence(lines[-1][0].rstrip()) else None
        has_turns = sum(bool(_LABEL.match(line[0])) for line in lines) > 1
        start = lines[0].start()
        for line, next_line in pairwise(lines):
            starts_item = LIST_MARKER_PATTERN.match(next_line[0]) or (has_turns and _LABEL.match(next_line[0]))
            has_markup = any(is_table_row(row) or _HEADING_OR_RULE.match(row) for row in (line[0], next_line[0]))
            if starts_item or has_markup or not _is_wrapped(line[0].rstrip(), next_line[0], wrap_width):
                yield start, line.end()
                start = next_line.start()
        yield start, lines[-1].end()


def _is_wrapped(line: str, next_line: str, wrap_width: int | None) -> bool:
    """Return whether `next_line` continues `line`. `wrap_width` is the paragraph's width if it may be hard-wrapped."""
    words, next_word = line.split(), next_line.split(maxsplit=1)[0]
    if line.endswith(",") or words[-1] in NONFINAL_WORDS or words[-1] in _NAME_PREFIXES:
        return True
    if next_word[0].islower() and (wrap_width or line != line.lower()):
        return True
    if wrap_width and len(line) + len(next_word) >= 0.9 * wrap_width:
        return True
    # Headings include "Where to stay in" and "Two dead in crash, police say".
    is_heading = len(words) < 3 or words[0].lower() in QUESTION_WORDS or words[-3].endswith(",")
    return words[-1] in RARELY_FINAL_WORDS and not is_heading and next_word not in SENTENCE_STARTERS


def _find_paragraphs(text: str) -> Iterator[list[re.Match[str]]]:
    lines: list[re.Match[str]] = []
    for line in _LINE.finditer(text):
        if lines and len(_LINE_BREAK.findall(text, lines[-1].end(), line.start())) > 1:
            yield lines
            lines = []
        lines.append(line)
    if lines:
        yield lines


def _find_boundaries(block: str) -> Iterator[int]:
    is_cased = block != block.lower()
    list_marker = LIST_MARKER_PATTERN.match(block)
    quote_count = counted_offset = 0
    for terminator in _TERMINATOR.finditer(block, list_marker.end() if list_marker else 0):
        end = terminator.end()
        quote_count, counted_offset = quote_count + block.count('"', counted_offset, end), end
        closer = _DETACHED_CLOSER.match(block, end)
        if closer and (closer[0] != ' "' or quote_count % 2):
            end = closer.end()
        elif terminator[0].endswith('"') and quote_count % 2 and block[end : end + 1].isalpha():
            end -= 1  # As in `he said."I had`, the quote opens the next sentence.
        next_word = _NEXT_WORD.match(block, end)
        if next_word and _ends_sentence(
            _get_preceding_word(block, terminator.start()), terminator[0], next_word[1], next_word[2], is_cased
        ):
            yield end


def _get_preceding_word(text: str, position: int) -> str:
    match = _TRAILING_WORD.search(text[max(0, position - 24) : position])
    return match[0] if match else ""


def _ends_sentence(word: str, terminator: str, whitespace: str, next_word: str, is_cased: bool) -> bool:
    if terminator[0] in "。！？":
        return True
    if next_word[0] in ",;:.!?":
        return False
    if not whitespace:  # Scraping concatenates paragraphs, as in "the violation.But when".
        is_concatenated = next_word.istitle() and next_word.isalpha() and len(word) > 1 and not word.isupper()
        return is_concatenated and not _is_abbreviation(word)
    if terminator == "." and _is_abbreviation(word):
        if word.lower() in ("a.m", "p.m") and next_word.istitle() and next_word not in SENTENCE_STARTERS:
            return not (_TIME_QUALIFIER.fullmatch(next_word) or load_spacy_english().vocab[next_word].is_stop)
        is_initial = len(word) == 1 and len(next_word) == 1
        return next_word in SENTENCE_STARTERS and word.lower() not in NONFINAL_ABBREVIATIONS and not is_initial
    if terminator == "." and word.lower() == "no":
        return not next_word[0].isdigit()
    if next_word[0].islower():
        return terminator == "." or (not is_cased and terminator in ("?", "!", '."', ".”"))
    return True


@lru_cache(maxsize=65_536)
def _is_abbreviation(word: str) -> bool:
    if not word or word in AMBIGUOUS_ABBREVIATIONS:
        return False
    if word.lower() in EXTRA_ABBREVIATIONS or _INITIALS.fullmatch(f"{word}."):
        return True
    exceptions = load_word_list("abbreviations")
    return f"{word}." in exceptions or f"{word.title()}." in exceptions


def _split_long_span(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    """Yield `text[start:end]` in stripped spans of at most `MAX_SENTENCE_CHARACTERS`."""
    while start < end:
        split_offset = limit = min(end, start + MAX_SENTENCE_CHARACTERS)
        if limit < end:
            break_offsets = (
                text.rfind(delimiter, start + MAX_SENTENCE_CHARACTERS // 2, limit)
                for delimiter in ("; ", ", ", " ", "\n")
            )
            split_offset = next((position + 1 for position in break_offsets if position >= 0), limit)
        piece = text[start:split_offset]
        if piece.strip():
            yield split_offset - len(piece.lstrip()), start + len(piece.rstrip())
        start = split_offset
