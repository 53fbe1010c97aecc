"""Append-only JSON Lines files that several processes write, and that stay readable after a truncated write."""

import json
import logging
import os
from collections.abc import Collection, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from filelock import FileLock

from fadco_core.files import append_rows, write_atomically

type Row = dict[str, Any]
type RowKey = tuple[str, str]
"""A row's `id` and its `system`, which is empty in a file with one row per cluster."""

logger = logging.getLogger(__name__)


def append_rows_locked(path: Path, rows: Iterable[Row]) -> None:
    """Append `rows` to `path` under a file lock, terminating any truncated last line first."""
    with FileLock(path.with_name(f".{path.name}.lock")):
        with path.open("a+b") as stream:
            if stream.seek(0, os.SEEK_END):
                stream.seek(-1, os.SEEK_END)
                if stream.read(1) != b"\n":
                    stream.write(b"\n")
        append_rows(path, rows)


def parse_row(line: bytes) -> Row | None:
    """Return the JSON object in `line`, or `None` if it contains anything else."""
    try:
        row = json.loads(line.decode("utf-8-sig"))
    except ValueError:
        return None
    return row if isinstance(row, dict) else None


class Journal:
    """Rows keyed by `id` and `system`. Only their byte offsets are held in memory.

    A line that is not a JSON object with `id` and `required_fields` is corrupt, and does not affect the other lines.
    """

    def __init__(self, path: Path, required_fields: Collection[str] = ()) -> None:
        self.path, self._required_fields = path, set(required_fields)
        self.reset_index()

    def reset_index(self) -> None:
        """Discard the offsets. Call this after any process has rewritten the file."""
        self._offsets: dict[str, dict[str, int]] = {}
        self._corrupt_offsets: list[int] = []
        self._indexed_bytes = self._row_count = 0
        self._has_truncated_line = False

    def append_missing_rows(self, rows: Iterable[Row]) -> None:
        """Append, in one write, the `rows` whose key the file lacks."""
        self._update_index()
        missing_rows = [row for row in rows if row.get("system", "") not in self._offsets.get(row["id"], ())]
        if missing_rows:
            append_rows_locked(self.path, missing_rows)

    def get_keys(self) -> list[RowKey]:
        """Return the key of every row."""
        self._update_index()
        return [(id, system) for id, offsets in self._offsets.items() for system in offsets]

    def count_corrupt_lines(self) -> int:
        """Return the number of corrupt lines, including a truncated last line."""
        self._update_index()
        return len(self._corrupt_offsets) + self._has_truncated_line

    def find_incomplete_ids(self, ids: Iterable[str], systems: Collection[str]) -> list[str]:
        """Return the `ids` that lack a row for any of `systems`."""
        self._update_index()
        return [id for id in ids if not all(system in self._offsets.get(id, ()) for system in systems)]

    def read_rows(self, ids: Iterable[str]) -> Iterator[Row]:
        """Yield the rows of `ids`, in that order."""
        self._update_index()
        offsets = [offset for id in ids for offset in self._offsets.get(id, {}).values()]
        return map(json.loads, self._read_lines(offsets))

    def compact_rows(self, keys: Iterable[RowKey], corrupt_lines_path: Path | None = None) -> None:
        """Rewrite the file with only the rows of `keys`, in that order. No other process may be using it.

        Corrupt lines are appended to `corrupt_lines_path` if it is given, and discarded otherwise.
        """
        corrupt_count = self.count_corrupt_lines()
        offsets = [self._offsets[id][system] for id, system in keys if system in self._offsets.get(id, ())]
        if not corrupt_count and len(offsets) == self._row_count and offsets == sorted(offsets):
            return
        if corrupt_count and corrupt_lines_path:
            corrupt_offsets = self._corrupt_offsets + ([self._indexed_bytes] if self._has_truncated_line else [])
            with corrupt_lines_path.open("ab") as stream:
                stream.writelines(self._read_lines(corrupt_offsets))
            logger.warning("Moved %d corrupt lines from %s to %s", corrupt_count, self.path, corrupt_lines_path)
        with write_atomically(self.path) as temporary_path, temporary_path.open("wb") as output:
            output.writelines(self._read_lines(offsets))
        self.reset_index()

    def _read_lines(self, offsets: Sequence[int]) -> Iterator[bytes]:
        if offsets:
            with self.path.open("rb") as stream:
                for offset in offsets:
                    stream.seek(offset)
                    yield stream.readline().removeprefix(b"\xef\xbb\xbf").removesuffix(b"\n") + b"\n"

    def _update_index(self) -> None:
        """Index the lines that were written since the last call."""
        if not self.path.exists():
            return
        self._has_truncated_line = False
        with self.path.open("rb") as stream:
            stream.seek(self._indexed_bytes)
            for line in stream:
                if key := self._parse_key(line):
                    self._offsets.setdefault(key[0], {}).setdefault(key[1], self._indexed_bytes)
                    self._row_count += 1
                elif not line.endswith(b"\n"):  # Another process may still be writing it.
                    self._has_truncated_line = bool(line.strip())
                    return
                elif line.strip():
                    self._corrupt_offsets.append(self._indexed_bytes)
                self._indexed_bytes += len(line)

    def _parse_key(self, line: bytes) -> RowKey | None:
        row = parse_row(line)
        if row is None or not self._required_fields <= row.keys():
            return None
        id, system = row.get("id"), row.get("system", "")
        return (id, system) if isinstance(id, str) and isinstance(system, str) else None
