"""The copy head, and the exact n-gram match features that guide it.

A small model would spend most of a short training run learning to align the summary with the source. Token equality
gives that alignment directly, so it is an input, and the model learns only when to copy.
"""

import torch
from torch import Tensor, nn
from torch.nn import functional

from fadco_core.runtime.kv_cache import EncoderState
from lsht.tokenizer import SEPARATOR_ID

MAX_MATCH_TOKENS = 6
"""Match lengths between the summary and the source are capped at this many tokens."""
_FULL_COVERAGE = 3
"""A source token is fully covered once it lies in a match of this many tokens."""
_STATE_COUNT = (MAX_MATCH_TOKENS + 1) * (_FULL_COVERAGE + 1)
_BUCKET_COUNT = 16


def compute_match_states(history: Tensor, steps: int, source_ids: Tensor, coverage: Tensor) -> tuple[Tensor, Tensor]:
    """Compute the match state of each source position after each of the last `steps` tokens of `history`.

    A state encodes the length of the match that the position would extend, and the position's coverage level.

    Args:
        history: `(..., tokens)` summary ids.
        steps: The number of new tokens at the end of `history`.
        source_ids: `(..., length)` source ids.
        coverage: `(..., length)`, the longest match that ended at each position before those steps.

    Returns:
        The `(..., steps, length)` states, and `coverage` after the last step.
    """
    lookback, length = MAX_MATCH_TOKENS - 1, source_ids.shape[-1]
    recent_ids = functional.pad(history, (lookback, 0), value=-1)[..., -steps - lookback :]
    is_equal = (recent_ids[..., None] == functional.pad(source_ids, (lookback, 0), value=-2)[..., None, :]).view(
        torch.uint8
    )
    is_matching = match_lengths = is_equal[..., lookback:, lookback:]
    for offset in reversed(range(lookback)):
        is_matching = is_matching & is_equal[..., offset : offset + steps, offset : offset + length]
        match_lengths = match_lengths + is_matching
    coverage = (match_lengths.cummax(-2).values if steps > 1 else match_lengths).maximum(coverage[..., None, :])
    ends_full_match = functional.pad(coverage >= _FULL_COVERAGE, (0, _FULL_COVERAGE - 1))
    coverage_levels = coverage.clamp_max(_FULL_COVERAGE)
    for offset in range(1, _FULL_COVERAGE):
        coverage_levels.masked_fill_(ends_full_match[..., offset : offset + length], _FULL_COVERAGE)
    return functional.pad(match_lengths[..., :-1], (1, 0)) * (_FULL_COVERAGE + 1) + coverage_levels, coverage[
        ..., -1, :
    ]


def compute_source_features(source_ids: Tensor) -> Tensor:
    """Return `(sources, length, 5)` buckets of each token's document, its offset there, and its 1- to 3-gram counts."""
    positions = torch.arange(source_ids.shape[1], device=source_ids.device)
    is_separator = source_ids == SEPARATOR_ID
    document_offsets = positions - (positions * is_separator).cummax(1).values
    features = [is_separator.cumsum(1).clamp_max(3), (document_offsets + 1).log2().mul(1.5).long()]
    ngram_keys = torch.zeros_like(source_ids)
    for offset in range(3):
        ngram_keys = ngram_keys << 20 | source_ids.roll(offset, 1).masked_fill(positions < offset, 0)
        sorted_keys = ngram_keys.sort(1).values
        counts = torch.searchsorted(sorted_keys, ngram_keys, right=True) - torch.searchsorted(sorted_keys, ngram_keys)
        features.append(counts.log2().mul(2).long())
    return torch.stack(features, 2).clamp_max(_BUCKET_COUNT - 1)


def gather_copy_probabilities(probabilities: Tensor, source: Tensor, token_ids: Tensor, vocabulary_size: int) -> Tensor:
    """Sum `(batch, steps, length)` `probabilities` over the occurrences in `source` of each of `token_ids`."""
    # Each distinct source id gets one slot. Slot 0 stays empty, for the ids that the source lacks.
    positions = torch.arange(1, source.shape[1] + 1, device=source.device).expand_as(source)
    slots = source.new_zeros(len(source), vocabulary_size).scatter_reduce_(1, source, positions, "amax")
    sums = probabilities.new_zeros(*probabilities.shape[:2], source.shape[1] + 1)
    sums = sums.scatter_add(2, slots.gather(1, source)[:, None].expand_as(probabilities), probabilities)
    return sums.gather(2, slots.gather(1, token_ids.flatten(1)).view_as(token_ids))


class CopyHead(nn.Module):
    """A pointer into the source with coverage (See et al. 2017) and a selective read (Gu et al. 2016).

    Submodule names are checkpoint keys.
    """

    def __init__(self, width: int) -> None:
        super().__init__()
        self.query, self.key, self.read = (nn.Linear(width, width) for _ in range(3))
        self.controls = nn.Linear(width, 1 + _STATE_COUNT)  # The gate, and a bias for each state.
        self.features, self.states = nn.Embedding(5 * _BUCKET_COUNT, width), nn.Embedding(_STATE_COUNT, width)

    def embed_source_features(self, source_ids: Tensor) -> Tensor:
        """Return the feature embeddings to add to the encoder's input for `(sources, length)` ids."""
        return self.features(
            compute_source_features(source_ids) + _BUCKET_COUNT * torch.arange(5, device=source_ids.device)
        ).sum(2)

    def embed_match_states(self, states: Tensor, encoder_state: EncoderState) -> Tensor:
        """Embed each step's longest match and its continuation in the source, to add to the decoder's input."""
        assert encoder_state.pointer_keys is not None
        best_states = states.amax(2, keepdim=True)
        is_longest = states >= (best_states - best_states % (_FULL_COVERAGE + 1)).clamp_min(_FULL_COVERAGE + 1)
        continuation = (is_longest.to(encoder_state.pointer_keys.dtype) @ encoder_state.pointer_keys) / is_longest.sum(
            2, True
        ).clamp_min(1)
        return self.read(continuation) + self.states(best_states[..., 0].long())

    def forward(self, hidden: Tensor, states: Tensor, encoder_state: EncoderState) -> tuple[Tensor, Tensor]:
        """Return the generation gate, `(sources, steps, 1)`, and the copy probabilities, `(sources, steps, length)`."""
        assert encoder_state.pointer_keys is not None
        scores = ((self.query(hidden) * hidden.shape[-1] ** -0.5) @ encoder_state.pointer_keys.mT).float()
        gate, state_biases = self.controls(hidden).float().split([1, _STATE_COUNT], -1)
        prior = 2 * (torch.arange(_STATE_COUNT, device=hidden.device) // (_FULL_COVERAGE + 1)).clamp_max(3)
        scores = scores + (state_biases + prior).gather(2, states.long()) + encoder_state.bias[:, 0]
        return gate.sigmoid(), (-gate).sigmoid() * scores.softmax(-1)
