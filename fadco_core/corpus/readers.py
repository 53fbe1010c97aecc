"""The entry point through which every command reads its input: a path in, a stream of clusters out."""

import logging
import os
from collections.abc import Iterator
from pathlib import Path

from fadco_core.corpus import arrow, directories, json_files, multinews, tables
from fadco_core.corpus.cluster import Cluster, SkippedRow
from fadco_core.corpus.columns import (
    DOCUMENT_COLUMNS,
    AmbiguousInputError,
    Columns,
    ColumnSelection,
    RequiredFields,
    build_cluster,
    get_row_id,
    select_columns,
)
from fadco_core.corpus.documents.reading import is_document_file
from fadco_core.corpus.grouping import ParsedRow, group_rows
from fadco_core.corpus.rows import LocatedRows
from fadco_core.errors import FadcoError, raise_unless
from fadco_core.files import hash_files

type InputPaths = Path | list[Path]
"""A file of rows or a data set; or document files and directories of them."""

_DEFAULT_COLUMNS = Columns()
_FORMATS = (".jsonl", ".ndjson", ".json", ".parquet", ".src", ".csv", ".tsv")

logger = logging.getLogger(__name__)


def read_clusters(
    path: InputPaths, required_fields: RequiredFields = "documents", columns: Columns = _DEFAULT_COLUMNS
) -> Iterator[Cluster | SkippedRow]:
    """Stream the clusters at `path`. An invalid row is yielded as `SkippedRow`; an invalid file raises `FadcoError`."""
    for row in group_rows(_parse_rows(_resolve_input(path), required_fields, columns.get_overrides())):
        yield row if isinstance(row, SkippedRow) else row.cluster


def read_first_cluster(
    path: InputPaths, required_fields: RequiredFields = "documents", columns: Columns = _DEFAULT_COLUMNS
) -> Cluster:
    """Return the first cluster at `path` and log its columns. If there is none, raise the first row's error.

    Every command calls this once for each input, before it loads a model.
    """
    resolved_path, first_error = _resolve_input(path), None
    for row in group_rows(_parse_rows(resolved_path, required_fields, columns.get_overrides())):
        if isinstance(row, ParsedRow):
            if isinstance(resolved_path, Path):
                _log_columns(resolved_path, row.selection)
            return row.cluster
        first_error = first_error or f"{row.location}: {row.reason}"
    raise FadcoError(f"no row can be used. {first_error}" if first_error else f"{path}: has no rows")


def hash_input(path: InputPaths) -> str:
    """Return the SHA-256 of the input files at `path`. Saved runs store it, so its definition must not change."""
    path = _resolve_input(path)
    if isinstance(path, list):
        return directories.hash_document_files(path)
    if arrow.is_dataset(path):  # Slices share their split's files.
        return hash_files(arrow.list_dataset_files(path), path.name.partition("[")[2])
    files = [path, multinews.find_target_file(path)] if ".src" in _get_format_suffixes(path) else [path]
    return hash_files(filter(Path.exists, files))


def _parse_rows(
    path: InputPaths, required_fields: RequiredFields, overrides: ColumnSelection
) -> Iterator[ParsedRow | SkippedRow]:
    _require_columns(path, overrides)
    for row_number, (location, row) in enumerate(_read_rows(path, overrides), start=1):
        if isinstance(row, SkippedRow):
            yield row
            continue
        row_id = None
        try:
            if isinstance(row, FadcoError):
                raise row
            row_id = get_row_id(row, overrides)
            selection = select_columns(row, required_fields, overrides)
            cluster = build_cluster(row, row_id or str(row_number), selection, required_fields)
        except AmbiguousInputError as error:
            raise FadcoError(f"{location}: {error}") from error
        except FadcoError as error:
            yield SkippedRow(row_id or str(row_number), location, str(error))
        else:
            has_one_document = len(cluster.documents) == 1 and isinstance(row.get(selection["documents"][0]), str)
            yield ParsedRow(cluster, location, selection, is_mergeable=row_id is not None and has_one_document)


def _read_rows(path: InputPaths, overrides: ColumnSelection) -> LocatedRows:
    if isinstance(path, list):
        return directories.read_document_rows(path)
    [label_column] = overrides.get("label", ["label"])
    if arrow.is_dataset(path):
        return arrow.read_dataset(path, label_column)
    match _get_format_suffixes(path)[-1]:
        case ".csv" | ".tsv":
            return tables.read_table(path, overrides.get("documents", DOCUMENT_COLUMNS))
        case ".parquet":
            return arrow.read_parquet(path, label_column)
        case ".src":
            return multinews.read_source_file(path)
        case ".json":
            return json_files.read_json(path)
        case _:
            return json_files.read_json_lines(path)


def _resolve_input(paths: InputPaths) -> InputPaths:
    """Return a `Path` for a file of rows or a data set, and a list for documents."""
    paths = [paths] if isinstance(paths, Path) else paths
    raise_unless(paths, "input must name at least one file or directory")
    for path in paths:
        path = arrow.download_multi_news(path) if arrow.is_multi_news(path) else path
        raise_unless(path.exists() or arrow.is_dataset(path), f"{path}: no such file or directory")
        if arrow.is_dataset(path) or _is_row_file(path):
            if len(paths) == 1:
                return path
            # Beside a document, as after a shell glob, it is listed as skipped.
            has_document = any(is_document_file(other) and not _is_row_file(other) for other in paths)
            raise_unless(has_document, f"{path} holds rows, so it must be the only input; got {len(paths)} paths")
    raise_unless(
        len(paths) > 1 or paths[0].is_dir() or is_document_file(paths[0]),
        f"{paths[0]}: unknown format; expected {', '.join(_FORMATS)}, a document such as .txt or .pdf, or a directory",
    )
    return paths


def _is_row_file(path: Path) -> bool:
    """Return whether `path` holds rows, as `rows.csv.txt` from Notepad does and `package.json.md` does not."""
    is_document = is_document_file(path) and ".txt" not in map(str.lower, path.suffixes)
    return bool(_get_format_suffixes(path)) and not (is_document or path.is_dir())


def _get_format_suffixes(path: Path) -> list[str]:
    return [suffix.lower() for suffix in path.suffixes if suffix.lower() in _FORMATS]


def _require_columns(path: InputPaths, overrides: ColumnSelection) -> None:
    """Refuse a name in `overrides` that no row has. Fields are optional, so a typo would otherwise go unnoticed."""
    expected_names = {name for names in overrides.values() for name in names}
    if not expected_names:
        return
    seen_names: dict[str, None] = {}
    for _, row in _read_rows(path, overrides):
        seen_names |= dict.fromkeys(row if isinstance(row, dict) else ())
        if expected_names <= seen_names.keys():
            return
    missing_names = sorted(expected_names - seen_names.keys())
    raise FadcoError(f"{path}: has no column {', '.join(missing_names)}; it has {', '.join(seen_names)}")


def _log_columns(path: Path, selection: ColumnSelection) -> None:
    """Log the column of each field, in the process of rank 0 only."""
    rank = next((os.environ[name] for name in ("RANK", "LOCAL_RANK", "SLURM_PROCID") if name in os.environ), "0")
    if rank == "0":
        fields = (f"{field} from {' and '.join(map(repr, names))}" for field, names in selection.items())
        logger.info("Columns of %r: %s", str(path), ", ".join(fields))
