"""Read rows from JSON and JSON Lines files."""

import json
import re
from pathlib import Path
from typing import Any

from fadco_core.corpus.encoding import read_lines
from fadco_core.corpus.rows import LocatedRows, Row, build_row
from fadco_core.errors import FadcoError, raise_unless


def read_json_lines(path: Path) -> LocatedRows:
    """Yield the row on each non-blank line."""
    for line_number, line in enumerate(read_lines(path), start=1):
        is_array = line_number == 1 and re.match(r"\s*\[\s*(?:{|$)", line)
        raise_unless(not is_array, f"{path}: contains a JSON array rather than a row on each line; name it .json")
        if text := line.removeprefix("\ufeff").strip():  # Concatenated files keep their byte-order marks.
            yield f"{path}:{line_number}", _validate_row(_parse_json(text))


def read_json(path: Path) -> LocatedRows:
    """Yield an array's rows, a single row, or JSON Lines, which pandas and `datasets` save under this suffix."""
    first_row = _parse_json(next((line for line in read_lines(path) if line.strip()), ""))
    if isinstance(first_row, dict):
        is_columnar = first_row and all(isinstance(value, dict) for value in first_row.values())
        raise_unless(
            not is_columnar, f"{path}: contains columns rather than rows; in pandas, save it with orient='records'"
        )
        yield from read_json_lines(path)
        return
    content = _parse_json("".join(read_lines(path)))
    raise_unless(not isinstance(content, FadcoError), f"{path}: {content}")
    for row_number, row in enumerate(content if isinstance(content, list) else [content], start=1):
        yield f"{path}, row {row_number}", _validate_row(row)


def _parse_json(text: str) -> Any:
    try:
        return json.loads(
            text, strict=False, object_pairs_hook=build_row, parse_float=str, parse_constant=lambda _: None
        )
    except (ValueError, RecursionError) as error:
        return FadcoError(f"invalid JSON: {error}")


def _validate_row(value: Any) -> Row | FadcoError:
    return value if isinstance(value, dict | FadcoError) else FadcoError("a row must be an object with named fields")
