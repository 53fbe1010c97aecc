"""Read rows from Arrow's formats: Parquet files, data sets on the Hugging Face hub, and `save_to_disk` directories."""

import json
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

lazy import datasets
lazy from huggingface_hub import hf_hub_download
lazy from pyarrow import ArrowException, parquet

from fadco_core.corpus.rows import LocatedRows, build_row, normalize_column_name
from fadco_core.errors import FadcoError, raise_unless

MULTI_NEWS = "alexfabbri/multi_news"
_ADDRESS = re.compile(r"hf:([^:]+)(?::([^:\[]+))?:([^:\[]+(?:\[.*\])?)")
_BATCH_SIZE = 16
_MULTI_NEWS_SPLITS = {"train": "train", "validation": "val", "val": "val", "test": "test"}


def read_parquet(path: Path, label_column: str) -> LocatedRows:
    """Stream the rows of a Parquet file, with `ClassLabel` indices in `label_column` replaced by their names."""
    try:
        with parquet.ParquetFile(path) as file:
            metadata = json.loads((file.schema_arrow.metadata or {}).get(b"huggingface", "{}"))
            class_names = _get_class_names(metadata.get("info", {}).get("features", {}), label_column)
            yield from _convert_batches(file.iter_batches(_BATCH_SIZE), path, class_names)
    except (ArrowException, OSError, ValueError, OverflowError) as error:
        raise FadcoError(f"{path}: cannot be read: {error}") from error


def read_dataset(path: Path, label_column: str) -> LocatedRows:
    """Stream the rows of a data set, with `ClassLabel` indices in `label_column` replaced by their names."""
    dataset = _open_dataset(path)
    class_names = _get_class_names(dataset.features.to_dict(), label_column)
    try:
        yield from _convert_batches(dataset.iter(_BATCH_SIZE), path, class_names)
    except (ArrowException, OSError, ValueError, OverflowError) as error:
        raise FadcoError(f"{path}: cannot be read: {error}") from error


def is_dataset(path: Path) -> bool:
    """Return whether `path` is an address on the hub, or a directory from `save_to_disk`."""
    return _is_address(path) or any((path / name).exists() for name in ("state.json", "dataset_dict.json"))


def list_dataset_files(path: Path) -> list[Path]:
    """List the Arrow files of a data set."""
    return [Path(file["filename"]) for file in _open_dataset(path).cache_files]


def is_multi_news(path: Path) -> bool:
    """Return whether `path` is the address of Multi-News, whose loading script `datasets` no longer runs."""
    return _is_address(path) and _parse_address(path)[0] == MULTI_NEWS


def download_multi_news(address: Path) -> Path:
    """Download the `.src` and `.tgt` files of the split in `address`, and return the path of the first."""
    split = _MULTI_NEWS_SPLITS.get(_parse_address(address)[2])
    raise_unless(split, f"{address}: the splits of Multi-News are train, validation and test")
    try:
        source, _ = (
            hf_hub_download(MULTI_NEWS, f"data/{split}.{suffix}", repo_type="dataset")
            for suffix in ("src.cleaned", "tgt")
        )
    except Exception as error:  # The errors of the hub client and of its HTTP library share no base class.
        raise FadcoError(
            f"cannot get Multi-News from the hub ({type(error).__name__}). Pass a file of clusters instead: "
            "--data.train FILE and --data.val FILE to train, or --input FILE to decode"
        ) from error
    return Path(source)


def _get_class_names(features: dict[str, Any], label_column: str) -> dict[str, dict[int, str | None]]:
    """Map the indices of `label_column` to names if it is a `ClassLabel`. The index -1 means unlabelled."""
    return {
        column: {-1: None, **dict(enumerate(feature["names"]))}
        for column, feature in features.items()
        if normalize_column_name(column) == label_column and isinstance(feature, dict) and "names" in feature
    }


def _convert_batches(batches: Iterable[Any], path: Path, class_names: dict[str, dict[int, str | None]]) -> LocatedRows:
    row_number = 0
    for batch in batches:
        names = batch.schema.names
        # By position, since `to_pylist` on the batch keeps only one of several columns with the same name.
        for values in zip(*(column.to_pylist() for column in batch.columns), strict=True):
            row_number += 1
            cells = (
                (name, class_names[name].get(value, value) if name in class_names else value)
                for name, value in zip(names, values, strict=True)
            )
            yield f"{path}, row {row_number}", build_row(cells)


def _is_address(path: Path) -> bool:
    return path.as_posix().startswith("hf:")


def _parse_address(path: Path) -> tuple[str, str | None, str]:
    address = _ADDRESS.fullmatch(path.as_posix())
    if not address:
        raise FadcoError(f"{path}: a data set on the hub is named hf:OWNER/NAME:SPLIT, or hf:OWNER/NAME:CONFIG:SPLIT")
    return address[1], address[2], address[3]


@cache
def _load_hub_dataset(name: str, config: str | None, split: str) -> Any:
    return datasets.load_dataset(name, config, split=split)


def _open_dataset(path: Path) -> Any:
    address = _parse_address(path) if _is_address(path) else None
    try:
        dataset = _load_hub_dataset(*address) if address else datasets.load_from_disk(str(path), keep_in_memory=False)
    except Exception as error:  # The errors of `datasets`, the hub client and Arrow share no base class.
        raise FadcoError(f"{path}: cannot load this data set: {error}") from error
    if isinstance(dataset, dict):
        raise FadcoError(f"{path}: contains the splits {', '.join(dataset)}; pass the directory of one of them")
    return dataset.with_format("arrow")  # Other formats would decode image and audio columns.
