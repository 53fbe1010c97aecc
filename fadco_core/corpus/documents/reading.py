"""Find document files and dispatch each to the reader of its format."""

import logging
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from fadco_core.corpus.cluster import MAX_CHARACTERS, SkippedRow
from fadco_core.corpus.documents.document import Document
from fadco_core.corpus.documents.email_message import read_email
from fadco_core.corpus.documents.html_page import read_html
from fadco_core.corpus.documents.limits import MAX_FILE_BYTES, check_size
from fadco_core.corpus.documents.pdf import read_pdf
from fadco_core.corpus.documents.plain_text import read_plain_text
from fadco_core.corpus.documents.subtitles import read_subrip, read_webvtt
from fadco_core.corpus.documents.word import read_word
from fadco_core.errors import FadcoError, raise_unless
from fadco_core.run_config import RUN_CONFIG_FILE

type FilePath = str | PathLike[str]

_READERS: dict[str, Callable[[Path], Document]] = {
    ".txt": read_plain_text,
    ".md": read_plain_text,
    ".markdown": read_plain_text,
    ".html": read_html,
    ".htm": read_html,
    ".pdf": read_pdf,
    ".docx": read_word,
    ".eml": read_email,
    ".vtt": read_webvtt,
    ".srt": read_subrip,
}
_COMPRESSED_SUFFIX = re.compile(r"(?<!\.pdf)(?<!\.docx)\.(?:gz|bz2|xz)$")

_SYSTEM_FILES = ("__macosx", "thumbs.db", "desktop.ini")

logger = logging.getLogger(__name__)


class DocumentFile(NamedTuple):
    """A file to read."""

    path: Path
    name: str
    is_explicit: bool
    """Whether the user named it, rather than its directory."""


def list_entries(directory: Path) -> list[Path]:
    """List the entries in natural order (2 before 10), without hidden files, system files and run directories."""
    entries = (
        entry
        for entry in directory.iterdir()
        if not entry.name.startswith((".", "~$")) and entry.name.lower() not in _SYSTEM_FILES  # ~$ is Word's lock.
    )
    entries = (entry for entry in entries if not _is_run_directory(entry))
    return sorted(entries, key=lambda entry: re.sub(r"\d+", lambda digits: digits[0].zfill(20), entry.name))


def is_document_file(path: FilePath) -> bool:
    """Whether the suffix of `path` is that of a supported format."""
    return _get_suffix(Path(path)) in _READERS


def read_document(path: FilePath) -> Document:
    """Read one file. Raise `FadcoError`, naming the file and the cause, if it is unreadable."""
    file = Path(path)
    document = _read_file(file, file.name)
    if isinstance(document, SkippedRow):
        raise FadcoError(f"{file}: {document.reason}")
    for omission in document.omissions:
        logger.warning("%s: %s", file, omission)
    return document


def read_documents(paths: FilePath | Iterable[FilePath]) -> list[Document]:
    """Read files and directories, recursively and in natural order.

    Raise `FadcoError` for an unreadable document or if there is none. Log a warning for a file of another format
    inside a directory, and for each omission.
    """
    documents = []
    for file, name, is_explicit in list_files(paths):
        if is_explicit or is_document_file(file) or file.is_dir():
            documents.append(read_document(file))
            documents[-1].name = name
        else:
            logger.warning("%s: skipped, because its suffix is not that of a document", file)
    raise_unless(documents, f"paths contains no documents; the supported suffixes are {', '.join(_READERS)}")
    return documents


def read_files(files: Iterable[DocumentFile]) -> Iterator[Document | SkippedRow]:
    """Yield each document, and a `SkippedRow` for each unreadable file and for each omission."""
    for file, name, _ in files:
        document = _read_file(file, name)
        yield document
        if isinstance(document, Document):
            yield from (SkippedRow(name, str(file), omission) for omission in document.omissions)


def _is_run_directory(path: Path) -> bool:
    """Return whether fadco wrote `path`. Its summaries and reports must not become sources."""
    config_path = path / RUN_CONFIG_FILE
    return config_path.is_file() and config_path.read_bytes().startswith(b"format_version:")


def _get_suffix(path: Path) -> str:
    return Path(_COMPRESSED_SUFFIX.sub("", path.name.lower())).suffix


def list_files(paths: FilePath | Iterable[FilePath]) -> list[DocumentFile]:
    """List each file at `paths` once. Files that share a name use their paths."""
    roots = [Path(paths)] if isinstance(paths, str | PathLike) else [Path(path) for path in paths]
    files: dict[Path, DocumentFile] = {}
    visited: set[Path] = set()
    for root in roots:
        for file in () if len(roots) > 1 and _is_run_directory(root) else _walk_files(root, visited):
            name = file.name if file == root else file.relative_to(root).as_posix()
            files.setdefault(file.resolve(), DocumentFile(file, name, file == root))
    name_counts = Counter(name for _, name, _ in files.values())
    return [
        file if name_counts[file.name] == 1 else file._replace(name=file.path.as_posix()) for file in files.values()
    ]


def _walk_files(path: Path, visited: set[Path]) -> Iterator[Path]:
    if not path.is_dir():
        yield path
    elif path.resolve() not in visited:  # A link can form a cycle.
        visited.add(path.resolve())
        try:
            entries = list_entries(path)
        except OSError:
            yield path  # Reading it reports the cause.
            return
        for entry in entries:
            yield from _walk_files(entry, visited)


def _read_file(path: Path, name: str) -> Document | SkippedRow:
    try:
        size = path.stat().st_size
        raise_unless(path.is_file(), "not a regular file, or a directory that cannot be listed")
        suffix = _get_suffix(path)
        raise_unless(suffix in _READERS, f"unsupported suffix {suffix!r}; the supported ones are {', '.join(_READERS)}")
        raise_unless(size > 0, "the file is empty")
        check_size(size, MAX_FILE_BYTES, "the file size")
        document = _READERS[suffix](path)
        raise_unless(document.strip(), "the file contains no text")
        raise_unless(
            len(document) <= MAX_CHARACTERS, f"{len(document):,} characters is over the limit of {MAX_CHARACTERS:,}"
        )
    except FadcoError as error:
        reason = re.sub(
            rf"^{re.escape(str(path))}:(\d+:)? ", lambda match: f"line {match[1]} " * bool(match[1]), str(error)
        )
    except OSError as error:
        reason = f"cannot be read: {error.strerror or error}"
    except ImportError:
        raise
    except Exception as error:  # The parsers' errors share no base class.
        reason = f"corrupt: {type(error).__name__}: {error}"
    else:
        document.name = name
        return document
    return SkippedRow(name, str(path), reason)
