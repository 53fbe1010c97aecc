"""Teacher forcing: the log-probability of a given text."""

from collections.abc import Sequence

import torch

from decoding.backbones.protocol import Backbone
from fadco_core.runtime.batching import batch_by_length, pad_sequences
from fadco_core.runtime.kv_cache import EncoderState, KVCache


@torch.inference_mode()
def score_sequences(
    backbone: Backbone, encoder_state: EncoderState, source_indices: Sequence[int], sequences: list[list[int]]
) -> list[float]:
    """Return the log-probability of each of `sequences` as a prefix of a summary of its source."""
    device, totals = backbone.hardware.device, [0.0] * len(sequences)
    for batch in batch_by_length(sequences, device):
        targets, attention_mask = (
            tensor.to(device) for tensor in pad_sequences([sequences[index] for index in batch], 0, left=True)
        )
        inputs, _ = pad_sequences([[*backbone.start_ids, *sequences[index][:-1]] for index in batch], -1, left=True)
        cache = KVCache(encoder_state, [source_indices[index] for index in batch], 1, backbone.hardware.dtype)
        log_probabilities = backbone.decode_step(inputs[:, None].to(device), cache, targets.shape[1])
        token_scores = log_probabilities.gather(2, targets[..., None])[..., 0].where(attention_mask, 0)
        for index, total in zip(batch, token_scores.sum(1).tolist(), strict=True):
            totals[index] = total
    return totals
