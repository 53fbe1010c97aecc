"""Decoder state between steps. The caller owns it, and models are stateless.

Rows are arranged as `(groups, width)`. The rows of a group, such as the beams of one search, share one
cache, and each has a mask of the entries in its own history. Reordering beams therefore copies masks, not keys. All
groups that decode one source share one copy of its cross-attention keys and values.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

import torch
from torch import Tensor
from torch.nn import functional

from fadco_core.runtime.kernels import build_attention_bias

_MIN_FREE_STEPS, _ALIGNMENT = 16, 32
"""A reallocation leaves room for this many steps, and rounds the capacity up, so that kernels see few shapes."""


@dataclass
class EncoderState:
    """A batch of encoded sources, in the form that cross-attention uses."""

    ids: Tensor
    """(sources, length)"""
    bias: Tensor
    """(sources, 1, 1, length): the additive padding mask."""
    layers: list[tuple[Tensor, Tensor]]
    """Each layer's keys and values, (sources, heads, length, size)."""
    pointer_keys: Tensor | None = None
    """(sources, length, width), for a copy head."""

    def select_sources(self, indices: list[int]) -> EncoderState:
        """Return the state of the sources at `indices`."""
        if indices == list(range(len(self.ids))):
            return self
        select_rows = _build_row_selector(indices, self.ids.device)
        pointer_keys = None if self.pointer_keys is None else select_rows(self.pointer_keys)
        layers = [(select_rows(keys), select_rows(values)) for keys, values in self.layers]
        return EncoderState(select_rows(self.ids), select_rows(self.bias), layers, pointer_keys)


@dataclass
class KVCache:
    """The self-attention cache and token history of `len(source_indices)` groups of `width` rows."""

    encoder_state: EncoderState
    source_indices: list[int]
    """The index in `encoder_state` of each group's source."""
    width: int
    dtype: torch.dtype
    layers: dict[int, tuple[Tensor, Tensor]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        shape, source_ids = (len(self.source_indices), self.width), self.encoder_state.ids
        self.history = source_ids.new_zeros(*shape, 0, dtype=torch.long)
        """(groups, width, steps): each row's tokens so far, with -1 for padding."""
        self.attention_mask = source_ids.new_zeros(*shape, 0, dtype=torch.bool)
        """(groups, width, capacity): the cache entries that each row attends to."""
        self.coverage = source_ids.new_zeros(*shape, source_ids.shape[1], dtype=torch.uint8)
        """(groups, width, source length): the longest match that ended at each source token, for a copy head."""
        self._write_end = self._write_start = 0
        self._assign_slots()

    def append_tokens(self, tokens: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Allocate entries for `(groups, width, steps)` new tokens, where -1 is left padding.

        Returns their ids and positions, `(groups, steps * width)`, and their self-attention bias,
        `(groups, 1, steps * width, capacity)`. Entries and hidden states are ordered by step, then by row.
        """
        _, width, steps = tokens.shape
        self.history = torch.cat([self.history, tokens], 2)
        if self._write_end + steps * width > self.attention_mask.shape[2]:
            self._reallocate_entries(steps * width)
        self._write_start, self._write_end = self._write_end, self._write_end + steps * width
        is_same_row = torch.eye(width, dtype=torch.bool, device=tokens.device)[:, None]  # (row, 1, row of the entry)
        new_entries = (tokens >= 0)[..., None] & is_same_row
        self.attention_mask[:, :, self._write_start : self._write_end] = new_entries.flatten(2)
        attention_mask = self.attention_mask[:, None]  # (groups, steps, width, capacity)
        if steps > 1:
            ends = torch.arange(self._write_start + width, self._write_end + 1, width, device=tokens.device)
            causal_mask = torch.arange(attention_mask.shape[3], device=tokens.device) < ends[:, None, None]
            attention_mask = attention_mask & causal_mask
        attention_mask = attention_mask.flatten(1, 2)
        return (
            tokens.mT.flatten(1).clamp_min(0),
            (attention_mask.sum(2) - 1).clamp_min(0),
            build_attention_bias(attention_mask[:, None], self.dtype),
        )

    def update_layer(self, layer_index: int, keys: Tensor, values: Tensor) -> tuple[Tensor, Tensor]:
        """Write the keys and values of the last appended tokens, and return all entries of `layer_index`."""
        if layer_index not in self.layers:
            shape = (*keys.shape[:2], self.attention_mask.shape[2], keys.shape[3])
            self.layers[layer_index] = keys.new_zeros(shape), values.new_zeros(shape)
        all_keys, all_values = self.layers[layer_index]
        all_keys[:, :, self._write_start : self._write_end] = keys
        all_values[:, :, self._write_start : self._write_end] = values
        return all_keys, all_values

    def rewind_steps(self, step_count: int) -> None:
        """Forget the last `step_count` steps of the latest `append_tokens`. This does not restore `coverage`."""
        self.history = self.history[..., : self.history.shape[2] - step_count]
        self._write_end -= step_count * self.width
        self.attention_mask[..., self._write_end :] = False

    def reorder_rows(self, parents: Tensor) -> None:
        """Replace each row with the row of its group that `parents`, `(groups, width)`, indexes."""
        self.attention_mask = self.attention_mask.take_along_dim(parents[..., None], 1)
        self.history = self.history.take_along_dim(parents[..., None], 1)
        self.coverage = self.coverage.take_along_dim(parents[..., None], 1)

    def expand_rows(self, width: int) -> None:
        """Expand each group's single row to `width` rows that share its cache entries."""
        assert self.width == 1
        self.width = width
        self.attention_mask, self.history, self.coverage = (
            rows.repeat(1, width, 1) for rows in (self.attention_mask, self.history, self.coverage)
        )

    def select_groups(self, indices: list[int]) -> None:
        """Keep only the groups at `indices`, and the sources that they decode."""
        self.source_indices = [self.source_indices[group] for group in indices]
        select_rows = _build_row_selector(indices, self.attention_mask.device)
        self.attention_mask, self.history, self.coverage = map(
            select_rows, (self.attention_mask, self.history, self.coverage)
        )
        self.layers = {index: (select_rows(keys), select_rows(values)) for index, (keys, values) in self.layers.items()}
        self._assign_slots()

    def to_source_layout(self, rows: Tensor) -> Tensor:
        """Rearrange `(groups, length, ...)` to `(sources, max groups per source * length, ...)`."""
        if self._slots is not None:
            rows = rows.new_zeros(self._slot_count, *rows.shape[1:]).index_copy_(0, self._slots, rows)
        return rows.reshape(len(self.encoder_state.ids), -1, *rows.shape[2:])

    def to_group_layout(self, rows: Tensor) -> Tensor:
        """Invert `to_source_layout`."""
        rows = rows.reshape(self._slot_count, -1, *rows.shape[2:])
        return rows if self._slots is None else rows[self._slots]

    def _reallocate_entries(self, new_entry_count: int) -> None:
        """Make room for `new_entry_count` entries, and drop those of discarded beams. The rest keep their order."""
        is_used = self.attention_mask.any(1)  # (groups, capacity)
        used_count = int(is_used.sum(1).max())
        capacity = -(-(used_count + max(new_entry_count, _MIN_FREE_STEPS * self.width)) // _ALIGNMENT) * _ALIGNMENT
        kept = (~is_used).to(torch.uint8).argsort(dim=1, stable=True)[:, :used_count]
        self.attention_mask = functional.pad(
            self.attention_mask.take_along_dim(kept[:, None], 2), (0, capacity - used_count)
        )
        groups = torch.arange(len(kept), device=kept.device)[:, None]

        def copy_entries(entries: Tensor) -> Tensor:
            resized = entries.new_zeros(*entries.shape[:2], capacity, entries.shape[3])
            resized[:, :, :used_count] = entries[groups, :, kept].transpose(1, 2)
            return resized

        self.layers = {
            index: (copy_entries(keys), copy_entries(values)) for index, (keys, values) in self.layers.items()
        }
        self._write_end = used_count

    def _assign_slots(self) -> None:
        """Drop unused sources, and assign each group a slot in a `(sources, max groups per source)` grid."""
        active_sources = sorted(set(self.source_indices))
        self.encoder_state = self.encoder_state.select_sources(active_sources)
        self.source_indices = [active_sources.index(source) for source in self.source_indices]
        self.source_index = torch.tensor(self.source_indices, device=self.attention_mask.device)
        max_group_count = max(Counter(self.source_indices).values())
        group_counts: Counter[int] = Counter()
        slots = []
        for source in self.source_indices:
            slots.append(source * max_group_count + group_counts[source])
            group_counts[source] += 1
        self._slot_count = max_group_count * len(active_sources)
        is_identity = slots == list(range(self._slot_count))
        self._slots = None if is_identity else torch.tensor(slots, device=self.attention_mask.device)


def _build_row_selector(indices: list[int], device: torch.device) -> Callable[[Tensor], Tensor]:
    """Return a function that selects `indices` along dimension 0. `index_select` is faster than indexing."""
    index = torch.tensor(indices, device=device)
    return lambda tensor: tensor.index_select(0, index)
