"""The token constraints that sampling and beam search share."""

from functools import cache

import torch
from torch import Tensor

from decoding.backbones.protocol import Backbone

SYNC_INTERVAL_STEPS = 4
"""Search checks for finished rows at this interval, since each check synchronizes the host and the device."""


def mask_logits(
    log_probabilities: Tensor, history: Tensor, backbone: Backbone, is_too_short: Tensor, blocked_ngram_size: int
) -> None:
    """Mask, in place, the banned ids, a premature end, and any token that would repeat an n-gram.

    `log_probabilities` is `(..., vocabulary)`, `history` is `(..., steps)`, and `is_too_short` has one value per row.
    """
    log_probabilities.index_fill_(-1, _get_id_tensor(tuple(backbone.banned_ids), history.device), -torch.inf)
    log_probabilities[..., backbone.end_id].masked_fill_(is_too_short, -torch.inf)
    if blocked_ngram_size and history.shape[-1] >= blocked_ngram_size:
        ngrams = history.unfold(-1, blocked_ngram_size, 1)
        suffix = history[..., None, history.shape[-1] - blocked_ngram_size + 1 :]
        is_repeat = (ngrams[..., :-1] == suffix).all(-1) & (ngrams[..., -1] >= 0) & (ngrams[..., -1] != backbone.end_id)
        log_probabilities.scatter_add_(-1, ngrams[..., -1].clamp_min(0), torch.where(is_repeat, -torch.inf, 0.0))


@cache
def _get_id_tensor(ids: tuple[int, ...], device: torch.device) -> Tensor:
    return torch.tensor(ids, dtype=torch.long, device=device)
