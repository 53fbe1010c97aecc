"""Read rows from CSV and TSV files."""

import csv
import re
from collections.abc import Collection, Iterator, Sequence
from itertools import islice
from pathlib import Path

from fadco_core.corpus.columns import KNOWN_COLUMNS
from fadco_core.corpus.encoding import read_lines
from fadco_core.corpus.rows import LocatedRows, build_row, normalize_column_name
from fadco_core.errors import FadcoError, raise_unless

_DELIMITERS = "\t;,"
_HEADER_SEARCH_ROWS = 20
_COLUMN_NAME = re.compile(r"[^\W\d][\w.-]*(?<!\.)(?: [\w()-]+){0,3}|unnamed: \d+")
_FIELD_BOUNDARIES = {
    "\t": re.compile("\t"),
    ";": re.compile(r";(?! )"),
    ",": re.compile(r"(?!(?<=\d),\d{3}\b),(?! )"),
}
"""The occurrences of each delimiter that are neither prose punctuation nor a thousands separator."""
_QUOTING_ADVICE = "a cell that starts with a quote must be quoted whole, with its own quotes doubled"


def read_table(path: Path, document_columns: Sequence[str]) -> LocatedRows:
    """Yield the rows below the header, which must contain one of `document_columns`."""
    csv.field_size_limit(2**31 - 1)
    delimiter, header_index = _find_header(path, document_columns)
    _, header, _ = next(islice(_read_records(path, delimiter), header_index, None))
    is_padded = len(header) > 1 and all(name.startswith(" ") for name in header[1:])
    records = islice(_read_records(path, delimiter, skip_initial_space=is_padded), header_index, None)
    _, header, _ = next(records)
    for line_number, cells, lines in records:
        raise_unless(
            not _has_merged_rows(lines, delimiter, len(header)),
            f"{path}:{line_number - len(lines) + 1}: a quote opens here and closes on line {line_number}, but the "
            f"lines look like separate rows; {_QUOTING_ADVICE}. If they are one cell, save the file as JSON Lines",
        )
        if any(cell.strip() for cell in cells[len(header) :]):
            yield f"{path}:{line_number}", FadcoError(f"more cells than headers: is a {delimiter!r} unquoted?")
        elif any(cell.strip() for cell in cells) and [cell.removeprefix("\ufeff") for cell in cells] != header:
            yield f"{path}:{line_number}", build_row(zip(header, cells, strict=False))


def _read_records(
    path: Path, delimiter: str, *, skip_initial_space: bool = False
) -> Iterator[tuple[int, list[str], list[str]]]:
    """Yield each record's last line number, cells and physical lines."""
    lines: list[str] = []

    def record_lines() -> Iterator[str]:
        for line in read_lines(path, newline=""):
            lines.append(line)
            yield line

    # `strict` rejects an unterminated quote.
    reader = csv.reader(record_lines(), delimiter=delimiter, skipinitialspace=skip_initial_space, strict=True)
    try:
        for cells in reader:
            yield reader.line_num, cells, lines.copy()
            lines.clear()
    except csv.Error as error:
        raise FadcoError(f"{path}:{reader.line_num - len(lines) + 1}: {error}; {_QUOTING_ADVICE}") from error


def _has_merged_rows(lines: Sequence[str], delimiter: str, column_count: int) -> bool:
    """Return whether each physical line of one multi-line record has the fields of a complete row."""
    lines = [line for line in lines if line.strip()]
    if len(lines) < 2 or column_count < 2:
        return False
    # A delimiter at the end of a line is punctuation in wrapped prose, unless it is a tab.
    counts = (len(_FIELD_BOUNDARIES[delimiter].findall(line.rstrip("\r\n") + " ")) for line in lines)
    return all(count == column_count - 1 for count in counts)


def _find_header(path: Path, document_columns: Sequence[str]) -> tuple[str, int]:
    """Return the delimiter and the row index that give the widest header with one of `document_columns`."""
    samples = {delimiter: _read_sample(path, delimiter) for delimiter in _DELIMITERS}
    headers = []
    for delimiter, rows in samples.items():
        index = next((index for index, cells in enumerate(rows) if set(cells) & set(document_columns)), None)
        if index is not None:
            headers.append((delimiter, index))
    error = f"{path}: no header row with a column named {', '.join(document_columns)}"
    advice = "name the column with --columns.documents (in training, --data.columns.documents)"
    raise_unless(headers, f"{error}; {advice}")
    delimiter, index = max(headers, key=lambda header: len(samples[header[0]][header[1]]))
    preceding_rows = [cells for rows in samples.values() for cells in rows[:index]]
    raise_unless(
        not _is_data_row(samples[delimiter][index:], preceding_rows, document_columns),
        f"{error}: row {index + 1} has such a cell, but it looks like data; {advice}",
    )
    return delimiter, index


def _read_sample(path: Path, delimiter: str) -> list[list[str]]:
    reader = csv.reader(read_lines(path, newline=""), delimiter=delimiter)
    return [list(map(normalize_column_name, cells)) for cells in islice(reader, _HEADER_SEARCH_ROWS)]


def _is_data_row(rows: list[list[str]], preceding_rows: list[list[str]], document_columns: Collection[str]) -> bool:
    """Return whether `rows[0]` is data in which a value happens to equal one of `document_columns`."""
    candidate = rows[0]
    names = list(filter(None, candidate))
    known_names = {name for name in names if name in KNOWN_COLUMNS or name in document_columns}
    if len(known_names) > 1:
        return False
    index = next(index for index, name in enumerate(candidate) if name in document_columns)
    if any(cells != candidate and cells[index : index + 1] == [candidate[index]] for cells in rows[1:]):
        return True
    if any(name.endswith(".") and " " in name for name in names):
        return True
    preceding_names = (list(filter(None, cells)) for cells in preceding_rows)
    return any(
        len(cells) >= max(2, len(names)) and all(map(_COLUMN_NAME.fullmatch, cells)) for cells in preceding_names
    )
