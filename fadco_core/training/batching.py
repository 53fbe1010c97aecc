"""Token-budget batches that depend only on the seed and the step.

Each update has one global batch, which is sharded across ranks and accumulation steps. All ranks therefore run the same
number of steps, the update is independent of the world size, and the step determines where to resume.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

import numpy as np

from fadco_core.runtime.batching import Indices, group_by_length

_SORT_WINDOW = 2048
"""The number of examples sorted by length together. More would save little padding and reduce randomness."""


@dataclass(frozen=True)
class BatchShard:
    """The part of a global batch for one rank and accumulation step."""

    indices: Indices
    weight: float
    """1, or 0 for a dummy shard that keeps the ranks synchronized when the batch has too few examples."""
    global_indices: Indices
    """The example indices of the global batch."""


def build_epoch_batches(lengths: Indices, max_tokens: int, seed: int, epoch: int) -> list[Indices]:
    """Return the shuffled batches of one epoch."""
    rng = np.random.default_rng([seed, epoch])
    windows = np.split(rng.permutation(len(lengths)), range(_SORT_WINDOW, len(lengths), _SORT_WINDOW))
    batches = [batch for window in windows for batch in group_by_length(lengths, window, max_tokens)]
    return [batches[index] for index in rng.permutation(len(batches))]


def iterate_batches(lengths: Indices, max_tokens: int, seed: int) -> Iterator[Indices]:
    """Yield the global batch of every update, over unlimited epochs."""
    for epoch in count():
        yield from build_epoch_batches(lengths, max_tokens, seed, epoch)


def shard_batch(batch: Indices, rank: int, world_size: int, accumulation_steps: int) -> Iterator[BatchShard]:
    """Yield the `accumulation_steps` shards of `batch` for `rank`."""
    for step in range(accumulation_steps):
        indices = batch[step * world_size + rank :: world_size * accumulation_steps]
        yield BatchShard(indices, 1.0, batch) if len(indices) else BatchShard(batch[:1], 0.0, batch)
