"""The input of `check --text` and `repair --text`: one text, and the documents that it is about."""

import logging
from itertools import islice
from pathlib import Path

from fadco_core.corpus.cluster import MAX_SUMMARY_CHARACTERS, Cluster
from fadco_core.corpus.columns import Columns
from fadco_core.corpus.documents.plain_text import read_plain_text
from fadco_core.corpus.documents.reading import is_document_file, list_files, read_document
from fadco_core.corpus.readers import InputPaths, read_clusters
from fadco_core.errors import raise_unless

logger = logging.getLogger(__name__)


def read_given_text(path: Path) -> str:
    """Read `path` in the document format of its suffix, or as plain text if it has another suffix or none."""
    raise_unless(path.is_file(), f"text must name a file, got {str(path)[:80]!r}")
    text = str(read_document(path) if is_document_file(path) else read_plain_text(path))
    raise_unless(text.strip(), f"{path}: the file contains no text")
    raise_unless(
        len(text) <= MAX_SUMMARY_CHARACTERS,
        f"{path}: {len(text):,} characters is over the limit of {MAX_SUMMARY_CHARACTERS:,}",
    )
    return text


def exclude_text_file(input_path: InputPaths, text_path: Path) -> InputPaths:
    """Return `input_path` without `text_path`, which as a source would support everything that it says."""
    files = [file.path for file in list_files(input_path)]
    sources = [file for file in files if not (file.exists() and file.samefile(text_path))]
    if len(sources) == len(files):
        return input_path
    raise_unless(sources, f"input must have a document other than the text itself, got only {text_path}")
    logger.info("%s is the text, so it is not read as a source", text_path)
    return sources


def require_one_cluster(input_path: InputPaths, columns: Columns, limit: int | None) -> None:
    """Raise `FadcoError` if the first `limit` clusters at `input_path` are more than one."""
    clusters = (row for row in read_clusters(input_path, "documents", columns) if isinstance(row, Cluster))
    raise_unless(
        limit == 1 or len(list(islice(clusters, 2))) == 1,
        "text is verified against one cluster, but input has several; name that cluster's documents, or put each "
        "text in its row as `claim`",
    )
