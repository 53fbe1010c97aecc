"""Atomic writes, content hashes and versioned JSON files."""

import hashlib
import json
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from fadco_core.errors import FadcoError, raise_unless


@contextmanager
def write_atomically(path: Path) -> Iterator[Path]:
    """Yield a temporary path, which atomically replaces `path` if the block does not raise."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary_path = path.with_name(f".{path.name}.partial")
    try:
        yield temporary_path
        if temporary_path.is_file():  # Otherwise a power failure can persist the rename without the content.
            with temporary_path.open("r+b") as stream:
                os.fsync(stream.fileno())
        temporary_path.replace(path)
    finally:
        if temporary_path.is_file():
            temporary_path.unlink()


def write_text(path: Path, text: str) -> None:
    """Atomically replace `path` with `text`."""
    with write_atomically(path) as temporary_path:
        temporary_path.write_text(text, encoding="utf-8")


def append_rows(path: Path, rows: Iterable[dict[str, Any]]) -> None:
    """Append `rows` to a JSON Lines file in one write."""
    lines = "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)
    # Readers that split on every Unicode line break must still find one row a line.
    lines = lines.translate({code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)})
    with path.open("a", encoding="utf-8", errors="backslashreplace", newline="\n") as stream:
        stream.write(lines)


def hash_files(files: Iterable[Path], prefix: str = "") -> str:
    """Return the hexadecimal SHA-256 of `prefix` and the contents of `files`."""
    hasher = hashlib.sha256(os.fsencode(prefix))
    for file in files:
        with file.open("rb") as stream:
            hasher.update(hashlib.file_digest(stream, "sha256").digest())
    return hasher.hexdigest()


def write_versioned_json(path: Path, version: int, content: dict[str, Any]) -> None:
    """Write a JSON object with its format version."""
    write_text(path, format_versioned_json(version, content))


def format_versioned_json(version: int, content: dict[str, Any]) -> str:
    """Serialize `content` as a JSON object with its format version."""
    return json.dumps({"format_version": version, **content}, indent=2, ensure_ascii=False) + "\n"


def read_versioned_json(path: Path, version: int) -> dict[str, Any]:
    """Read a file from `write_versioned_json`. Raise `FadcoError` unless its format version is `version`."""
    try:
        content = json.loads(path.read_text(encoding="utf-8"))
        stored_version = content.pop("format_version")
    except (OSError, ValueError, KeyError, TypeError, AttributeError) as error:
        raise FadcoError(f"{path}: missing, corrupt or not written by fadco ({error})") from error
    raise_unless(
        stored_version == version,
        f"{path}: has format version {stored_version}, and this release of fadco reads {version}",
    )
    return content
