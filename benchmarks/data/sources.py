"""Find and parse the publishers' files."""

import csv
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from fadco_core.corpus.encoding import read_lines
from fadco_core.errors import FadcoError


class MissingSourceError(FadcoError):
    """A publisher's file has not been downloaded."""


def find_files(source_directory: Path, pattern: str) -> list[Path]:
    """Return the sorted files that match `pattern`, or raise `MissingSourceError` if there are none."""
    if paths := sorted(source_directory.glob(pattern)):
        return paths
    raise MissingSourceError(f"no file matches {source_directory / pattern}")


def find_file(source_directory: Path, pattern: str) -> Path:
    """Return the first file that matches `pattern`."""
    return find_files(source_directory, pattern)[0]


def read_json(path: Path) -> Any:
    """Parse a JSON file."""
    return json.loads(path.read_bytes())


def read_json_lines(path: Path) -> Iterator[Any]:
    """Parse each line of a JSON Lines file that is not blank."""
    return (json.loads(line) for line in read_lines(path, "\n") if line.strip())


def read_table(path: Path, **format_parameters: Any) -> Iterator[dict[str, str]]:
    """Parse a delimited file that has a header. `format_parameters` are those of `csv.reader`."""
    return csv.DictReader(read_lines(path, ""), **format_parameters)
