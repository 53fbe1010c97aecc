"""Pad token sequences, and batch them by length."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
lazy import torch
lazy from torch import Tensor

Indices = NDArray[np.int64]
_BUCKET_WIDTH = 32
"""Examples are bucketed by their other fields at this width in tokens, then sorted by their first field."""


def group_by_length(lengths: Indices, indices: Indices, max_tokens: int) -> list[Indices]:
    """Group the examples at `indices` into batches of similar length.

    `lengths` is `(examples, fields)`, and each field is padded separately. A batch has at most `max_tokens` padded
    tokens, or a single example.
    """
    indices = indices[np.lexsort([lengths[indices, 0], *(-(-lengths[indices, 1:].T // _BUCKET_WIDTH))])]
    starts, max_lengths = [0], np.zeros(lengths.shape[1], dtype=np.int64)
    for position, example in enumerate(indices):
        max_lengths = np.maximum(max_lengths, lengths[example])
        if position > starts[-1] and max_lengths.sum() * (position - starts[-1] + 1) > max_tokens:
            starts.append(position)
            max_lengths = lengths[example]
    return np.split(indices, starts[1:])


def pad_sequences(
    sequences: Sequence[list[int]], pad_id: int, *, multiple: int = 1, left: bool = False
) -> tuple[Tensor, Tensor]:
    """Return `(batch, length)` ids padded with `pad_id`, and their attention mask.

    `length` is rounded up to a multiple of `multiple`, because CPU kernels are compiled for each shape.
    """
    length = -(-max(1, *map(len, sequences)) // multiple) * multiple
    paddings = [[pad_id] * (length - len(sequence)) for sequence in sequences]
    rows = [padding + ids if left else ids + padding for ids, padding in zip(sequences, paddings, strict=True)]
    attention_mask = torch.arange(length) < torch.tensor([len(sequence) for sequence in sequences])[:, None]
    return torch.tensor(rows), attention_mask.flip(1) if left else attention_mask


def batch_by_length(sequences: list[list[int]], device: torch.device) -> list[list[int]]:
    """Return the indices of `sequences` in batches of similar length, sized for `device`."""
    lengths = np.array([len(sequence) for sequence in sequences], dtype=np.int64).reshape(-1, 1)
    max_tokens = 1024 if device.type == "cpu" else 32_768
    return [batch.tolist() for batch in group_by_length(lengths, np.arange(len(lengths)), max_tokens) if len(batch)]
