"""Read clusters from document files, and from directories of them."""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from fadco_core.corpus.cluster import MAX_CHARACTERS, MAX_DOCUMENTS, SkippedRow
from fadco_core.corpus.documents.reading import (
    DocumentFile,
    is_document_file,
    list_entries,
    list_files,
    read_files,
)
from fadco_core.corpus.rows import LocatedRows, Row
from fadco_core.errors import FadcoError, raise_unless
from fadco_core.files import hash_files

_REFERENCE_NAMES = {f"summary.txt{compression}" for compression in ("", ".gz", ".bz2", ".xz")}


class ClusterFiles(NamedTuple):
    """The files of one cluster."""

    id: str
    directory: Path | None
    """`None` for paths that the user listed."""
    files: tuple[DocumentFile, ...]


def read_document_rows(paths: Sequence[Path]) -> LocatedRows:
    """Yield a row for each cluster at `paths`, after a `SkippedRow` for each of its files that was not read."""
    clusters, stray_files = _find_clusters(paths)
    for file in stray_files:
        yield str(file), SkippedRow(file.name, str(file), "outside every cluster; move it into a subdirectory")
    for cluster in clusters:
        stats = (file.path.stat() for file in cluster.files if file.path.exists())
        versions = tuple((stat.st_mtime_ns, stat.st_size) for stat in stats)
        yield from _read_cluster(cluster, versions)


def hash_document_files(paths: Sequence[Path]) -> str:
    """Return the SHA-256 of the names and contents of the document files at `paths`."""
    files = {
        file.path: file.path.relative_to(paths[0]).as_posix() if cluster.directory else file.name
        for cluster in _find_clusters(paths)[0]
        for file in cluster.files
        if is_document_file(file.path) and file.path.is_file()
    }
    return hash_files(files, "/".join(files.values()))


@lru_cache(maxsize=1)  # A command reads its first cluster to validate the input, and then again to use it.
def _read_cluster(cluster: ClusterFiles, versions: Hashable) -> list[tuple[str, Row | FadcoError | SkippedRow]]:
    """Read `cluster`. `versions` holds its files' modification times and sizes, and is only part of the cache key."""
    location = str(cluster.directory or cluster.files[0].path)
    if (count := sum(is_document_file(file.path) for file in cluster.files)) > MAX_DOCUMENTS + 1:
        return [(location, FadcoError(f"{count:,} documents is over the limit of {MAX_DOCUMENTS:,}"))]
    documents, references, character_count = [], [], 0
    rows: list[tuple[str, Row | FadcoError | SkippedRow]] = []
    for result in read_files(cluster.files):
        if isinstance(result, SkippedRow):
            rows.append((result.location, result))
        elif cluster.directory and result.name.lower() in _REFERENCE_NAMES:
            references.append(str(result))
        elif (character_count := character_count + len(result)) > MAX_CHARACTERS:
            return [(location, FadcoError(f"the documents are over the limit of {MAX_CHARACTERS:,} characters"))]
        else:
            documents.append(result)
    if documents or references:
        rows.append((location, {"id": cluster.id, "documents": documents, "summary": references or None}))
    return rows


def _find_clusters(paths: Sequence[Path]) -> tuple[list[ClusterFiles], list[Path]]:
    """Return the clusters at `paths` and the files in none. Only a single directory of directories holds several."""
    if len(paths) > 1 or not paths[0].is_dir():
        files = tuple(list_files(paths))
        raise_unless(files, f"no files in {', '.join(map(str, paths))}")
        return [ClusterFiles(paths[0].resolve().name, None, files)], []
    [root] = paths
    entries = list_entries(root)
    clusters = [_list_directory(entry) for entry in entries if entry.is_dir()]
    top_files = [entry for entry in entries if not entry.is_dir()]
    has_inner_documents = any(is_document_file(file.path) for cluster in clusters for file in cluster.files)
    has_top_documents = any(
        is_document_file(file) and not (has_inner_documents and file.stem.lower() == "readme") for file in top_files
    )
    advice = f"for a directory of data files, pass hf:{root}:SPLIT, where SPLIT is train if there are no splits"
    raise_unless(
        has_top_documents or has_inner_documents, f"{root}: no document files in this directory or below it; {advice}"
    )
    raise_unless(
        not (has_top_documents and has_inner_documents),
        f"{root}: contains both documents and directories of them; is it one cluster or many? "
        f"For one cluster, pass {root}/*",
    )
    return (clusters, top_files) if has_inner_documents else ([_list_directory(root)], [])


def _list_directory(directory: Path) -> ClusterFiles:
    return ClusterFiles(directory.resolve().name, directory, tuple(list_files(directory)))
