"""The Lightning data module that both trainers use."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Protocol

import numpy as np
from lightning import LightningDataModule
from torch import Tensor

from fadco_core.runtime.batching import Indices, group_by_length
from fadco_core.training.batching import BatchShard, build_epoch_batches, iterate_batches, shard_batch


class TokenizedDataset(Protocol):
    """A tokenized split."""

    lengths: Indices
    """(examples, fields): the tokens in each padded field."""
    loss_counts: Indices
    """(examples,): the number of terms that the loss is averaged over, such as target tokens."""

    def collate(self, indices: Indices) -> dict[str, Tensor]:
        """Return the examples at `indices` as padded tensors."""


@dataclass
class Batch:
    """The input of a training or validation step: one shard of a global batch."""

    tensors: dict[str, Tensor]
    weight: float
    """1, or 0 for a dummy shard."""
    loss_count: int
    """The sum of `loss_counts` over this shard."""
    global_loss_count: int
    global_token_count: int


class _RestartableLoader:
    """A restartable iterable with an empty state.

    The trainer's step determines the position, but Lightning warns on resuming if a loader has no `state_dict`.
    """

    def __init__(self, create_iterator: Callable[[], Iterator[Batch]]) -> None:
        self._create_iterator = create_iterator

    def __iter__(self) -> Iterator[Batch]:
        return self._create_iterator()

    def state_dict(self) -> dict[str, int]:
        return {}

    def load_state_dict(self, state: dict[str, int]) -> None:
        pass


class TokenBatchDataModule(LightningDataModule):
    """Load each rank's shards of every global batch."""

    def __init__(self, train: TokenizedDataset, val: TokenizedDataset | None, batch_tokens: int, seed: int) -> None:
        super().__init__()
        self.train, self.val, self.batch_tokens, self.seed = train, val, batch_tokens, seed

    def count_steps(self, epoch_count: int) -> int:
        """Return the number of updates in `epoch_count` epochs."""
        return sum(
            len(build_epoch_batches(self.train.lengths, self.batch_tokens, self.seed, epoch))
            for epoch in range(epoch_count)
        )

    def train_dataloader(self) -> Iterable[Batch]:
        def iterate_from_current_step() -> Iterator[Batch]:
            assert self.trainer
            batches = iterate_batches(self.train.lengths, self.batch_tokens, self.seed)
            return self._load_shards(self.train, islice(batches, self.trainer.global_step, None))

        return _RestartableLoader(iterate_from_current_step)

    def val_dataloader(self) -> Iterable[Batch]:
        val = self.val
        if val is None:
            return []
        batches = group_by_length(val.lengths, np.arange(len(val.lengths)), self.batch_tokens)
        order = np.random.default_rng(0).permutation(len(batches))  # So that any prefix is a random sample.
        return _RestartableLoader(lambda: self._load_shards(val, (batches[index] for index in order)))

    def _load_shards(self, dataset: TokenizedDataset, batches: Iterable[Indices]) -> Iterator[Batch]:
        assert self.trainer
        topology = self.trainer.global_rank, self.trainer.world_size, self.trainer.accumulate_grad_batches
        return (_collate_shard(dataset, shard) for batch in batches for shard in shard_batch(batch, *topology))


def _collate_shard(dataset: TokenizedDataset, shard: BatchShard) -> Batch:
    return Batch(
        dataset.collate(shard.indices),
        shard.weight,
        int(dataset.loss_counts[shard.indices].sum()),
        int(dataset.loss_counts[shard.global_indices].sum()),
        int(dataset.lengths[shard.global_indices].sum()),
    )
