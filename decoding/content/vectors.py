"""Static word vectors, which let the readability and redundancy models generalize to words without labels."""

from collections.abc import Iterable
from functools import cache

import numpy as np
from numpy.typing import NDArray

from decoding.content.storage import BUNDLED_DIRECTORY, read_tensors, write_tensors
from decoding.content.terms import Floats

_VECTORS_PATH = BUNDLED_DIRECTORY / "vectors.safetensors"
_CODE_COUNT, _CODES_PER_DEVIATION = 16, 3
"""Each component is quantized to 4 bits."""


def embed_stems(stems: Iterable[str]) -> Floats:
    """Return a unit vector for each of `stems`, or zeros if it is outside the vocabulary."""
    rows, packed = _load_vectors()
    indices = np.array([rows.get(stem, -1) for stem in stems], dtype=int)
    vectors = np.hstack(np.divmod(packed[indices], _CODE_COUNT)).astype(np.float32) - (_CODE_COUNT - 1) / 2
    return normalize_vectors(vectors) * (indices >= 0)[:, None]


def normalize_vectors(vectors: Floats) -> Floats:
    """Scale the last axis to unit length. Zeros stay zeros."""
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)


def save_vectors(stems: list[str], vectors: Floats) -> None:
    """Quantize `vectors`, which must be centered and have an even number of columns, and replace the bundled ones."""
    codes = np.floor(vectors / vectors.std() * _CODES_PER_DEVIATION + _CODE_COUNT / 2)
    high, low = np.hsplit(codes.clip(0, _CODE_COUNT - 1).astype(np.uint8), 2)
    write_tensors(_VECTORS_PATH, {"vectors": high * _CODE_COUNT + low}, stems)


@cache
def _load_vectors() -> tuple[dict[str, int], NDArray[np.uint8]]:
    tensors, stems = read_tensors(_VECTORS_PATH, ["vectors"])
    return {stem: row for row, stem in enumerate(stems)}, tensors["vectors"]
