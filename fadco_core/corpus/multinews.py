"""Multi-News's file layout and markup."""

import re
from itertools import zip_longest
from pathlib import Path

from fadco_core.corpus.encoding import read_lines
from fadco_core.corpus.rows import LocatedRows
from fadco_core.errors import raise_unless

_SEPARATOR = re.compile(r"\|{5}|story_separator_special_tag", re.IGNORECASE)
_NEWLINE_MARKER = re.compile("NEWLINE_CHAR", re.IGNORECASE)
_NEWLINE_TOKEN = re.compile(r"(?<!\S)(?:NEWLINE_CHAR)+(?!\S)", re.IGNORECASE)
_LEADING_DASH = re.compile(r"^–\s+", re.MULTILINE)
_MARKDOWN_TABLE = re.compile(
    r"^(?=[^\n]*\|)[ \t|:]*+-[ \t|:-]*+\r?$(?:\n[^\n|]*+\|[^\n]*+)*|^[ \t]*+(?!\|{5})\|[^\n]*\|[ \t]*+\r?$",
    re.MULTILINE,
)
"""A table's delimiter row with the rows below it, or any one row between pipes."""


def find_target_file(source: Path) -> Path:
    """Return the file of references: `test.tgt.cleaned` for `test.src.cleaned` if it exists, else `test.tgt`."""
    target = source.with_name(re.sub(r"\.src", ".tgt", source.name, flags=re.IGNORECASE))
    if target.exists():
        return target
    return source.with_name(re.sub(r"\.src.*", ".tgt", source.name, flags=re.IGNORECASE))


def read_source_file(path: Path) -> LocatedRows:
    """Yield a row for each line of a `.src` file, with its reference from the `.tgt` file if that exists."""
    target = find_target_file(path)
    if target.exists():
        source_count, target_count = _count_lines(path), _count_lines(target)
        raise_unless(
            source_count == target_count,
            f"{path} has {source_count} lines but {target} has {target_count}: they cannot be paired",
        )
    # Only a line feed ends a row: the articles contain every other kind of line break.
    pairs = zip_longest(read_lines(path, "\n"), read_lines(target, "\n") if target.exists() else (), fillvalue="")
    for line_number, (source, summary) in enumerate(pairs, start=1):
        has_only_carriage_returns = line_number == 1 and not source.endswith("\n") and "\r" in source.strip()
        raise_unless(
            not has_only_carriage_returns, f"{path}: lines end with CR; save the file with LF or CRLF line endings"
        )
        if source.strip() or summary.strip():
            documents = _clean_documents(_SEPARATOR.split(source))
            references = [_NEWLINE_MARKER.sub("\n", summary)] if summary else None
            yield f"{path}:{line_number}", {"id": line_number, "documents": documents, "summary": references}


def split_documents(text: str) -> list[str]:
    """Split `text` at Multi-News's separators. Pipes in a Markdown table are not separators."""
    if not _SEPARATOR.search(text):
        return [text]
    masked_text = _MARKDOWN_TABLE.sub(lambda table: " " * len(table[0]), text)
    separators = list(_SEPARATOR.finditer(masked_text))
    if not separators:
        return [text]
    starts, ends = [0, *(match.end() for match in separators)], [*(match.start() for match in separators), len(text)]
    return _clean_documents([text[start:end] for start, end in zip(starts, ends, strict=True)])


def restore_newlines(text: str) -> str:
    """Replace each `NEWLINE_CHAR` token with a line break of the same length, which preserves character offsets.

    Text that has line breaks of its own does not use the token as markup, and is returned unchanged.
    """
    return text if "\n" in text.strip() else _NEWLINE_TOKEN.sub(lambda token: "\n".ljust(len(token[0])), text)


def clean_summary(text: str) -> str:
    """Remove Multi-News's markup from a summary. A leading en dash is kept if it starts a list of several items."""
    text = text.strip()
    if len(_LEADING_DASH.findall(text)) == 1 and (dash := _LEADING_DASH.match(text)):
        text = text[dash.end() :]
    return text if "\n" in text else _NEWLINE_TOKEN.sub("\n", text).strip()


def _clean_documents(parts: list[str]) -> list[str]:
    return [document for part in parts if (document := _NEWLINE_MARKER.sub("\n", part).strip())]


def _count_lines(path: Path) -> int:
    """Count the lines of `path`, excluding trailing blank ones."""
    return max((number for number, line in enumerate(read_lines(path, "\n"), start=1) if line.strip()), default=0)
