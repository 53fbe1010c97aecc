"""The file format of the content models: tensors and a vocabulary, in safetensors."""

import json
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from fadco_core.errors import FadcoError, raise_unless
from fadco_core.files import write_atomically

BUNDLED_DIRECTORY = Path(__file__).parent / "data"
_FORMAT_VERSION = "1"


def write_tensors(path: Path, tensors: Mapping[str, NDArray], vocabulary: Sequence[str]) -> None:
    """Write `tensors`, which must be contiguous, and `vocabulary` to `path`."""
    metadata = {"format": _FORMAT_VERSION, "vocabulary": json.dumps(vocabulary, separators=(",", ":"))}
    path.parent.mkdir(parents=True, exist_ok=True)
    with write_atomically(path) as temporary_path:
        temporary_path.write_bytes(save(dict(tensors), metadata))


def read_tensors(path: Path, names: Iterable[str]) -> tuple[dict[str, NDArray], list[str]]:
    """Return the tensors `names` and the vocabulary of the file at `path`."""
    try:
        with safe_open(path, "numpy") as file:
            metadata = file.metadata() or {}
            version = metadata.get("format")
            raise_unless(version == _FORMAT_VERSION, f"{path} must have format {_FORMAT_VERSION}, got {version}")
            return {name: file.get_tensor(name) for name in names}, json.loads(metadata["vocabulary"])
    except SafetensorError as error:
        raise FadcoError(f"{path} is not a valid extractor: {error}") from error
