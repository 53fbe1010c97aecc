"""The format-independent row that every file reader yields."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from fadco_core.corpus.cluster import SkippedRow
from fadco_core.errors import FadcoError

type Row = dict[str, Any]
"""Values by normalized column name."""

type LocatedRows = Iterator[tuple[str, Row | FadcoError | SkippedRow]]
"""Each row's location in the input, with the row, the error that prevented parsing it, or an unread file."""

_PANDAS_DUPLICATE = re.compile(r"(.+)\.\d+")


class RepeatedColumn(tuple[Any, ...]):
    """The values of several columns that have the same name."""


def normalize_column_name(header: str) -> str:
    """Return `header` in lower case, without surrounding whitespace."""
    return header.strip().lower()


def build_row(cells: Iterable[tuple[str, Any]]) -> Row:
    """Build a row from `(header, value)` pairs. Duplicate headers, or pandas's `name.1`, give a `RepeatedColumn`."""
    row: Row = {}
    for header, value in cells:
        name = normalize_column_name(header)
        if (duplicate := _PANDAS_DUPLICATE.fullmatch(name)) and duplicate[1] in row:
            row[name], name = value, duplicate[1]
        row[name] = RepeatedColumn((*get_values(row, name), value)) if name in row else value
    return row


def get_values(row: Row, name: str) -> tuple[Any, ...]:
    """Return the value of each column called `name`, or `(None,)` if there is none."""
    value = row.get(name)
    return value if isinstance(value, RepeatedColumn) else (value,)
