"""The generator's objective (Pandey and Singh 2026, eq. 41-43)."""

import torch
from torch import Tensor
from torch.nn import functional

from lsht.model import LSHT, MIN_PROBABILITY
from lsht.tokenizer import BOS_ID, EOS_ID, PAD_ID

REPEAT_WINDOW = 20
"""A token that occurs at least twice among this many preceding tokens is a repeat (eq. 42)."""
_MAX_PROBABILITY = 1 - 1e-5


def compute_loss_terms(model: LSHT, source: Tensor, target: Tensor) -> dict[str, Tensor]:
    """Return each term of eq. 41 for each example of padded `(batch, length)` ids, scaled as a sum over tokens."""
    decoder_inputs = functional.pad(target[:, :-1], (1, 0), value=BOS_ID)
    repeat_ids = find_repeated_tokens(target)
    token_ids = torch.cat([target[..., None], torch.full_like(target, EOS_ID)[..., None], repeat_ids], 2)
    gold_probabilities, eos_probabilities, repeat_probabilities = model(source, decoder_inputs, token_ids).split(
        [1, 1, repeat_ids.shape[2]], 2
    )
    target_mask = target != PAD_ID
    return {
        "cross_entropy": -(gold_probabilities[..., 0].clamp_min(MIN_PROBABILITY).log() * target_mask).sum(1),
        "repetition": -((-repeat_probabilities.clamp_max(_MAX_PROBABILITY)).log1p() * (repeat_ids != PAD_ID)).sum(
            (1, 2)
        ),
        "length": compute_length_error(eos_probabilities[..., 0], target).square() * target_mask.sum(1),
    }


def find_repeated_tokens(target: Tensor) -> Tensor:
    """Return each step's distinct repeats other than the gold token, padded: `(batch, steps, REPEAT_WINDOW / 2)`."""
    window = functional.pad(target[:, :-1], (REPEAT_WINDOW, 0), value=PAD_ID).unfold(1, REPEAT_WINDOW, 1)
    is_second_occurrence = (window[..., None] == window[..., None, :]).tril(-1).sum(3) == 1
    is_penalized = is_second_occurrence & (window != target[..., None]) & (target != PAD_ID)[..., None]
    return window.where(is_penalized, PAD_ID).topk(REPEAT_WINDOW // 2, 2).values


def compute_length_error(eos_probabilities: Tensor, target: Tensor) -> Tensor:
    """Return the relative error of the expected length (eq. 43), from `(batch, steps)` end-token probabilities.

    Beyond a complete reference, the last probability is extrapolated for at most the reference's length again. A
    truncated reference has no end token, so only early stopping is penalized.
    """
    target_mask = target != PAD_ID
    length = target_mask.sum(1)
    survival = ((-eos_probabilities.clamp_max(_MAX_PROBABILITY)).log1p() * target_mask).cumsum(1).exp()
    expected_length = (functional.pad(survival[:, :-1], (1, 0), value=1.0) * target_mask).sum(1)
    last_index = (length - 1)[:, None]
    overshoot = survival[:, -1] / torch.maximum(eos_probabilities.gather(1, last_index)[:, 0], 1 / length)
    return (expected_length + overshoot * (target.gather(1, last_index)[:, 0] == EOS_ID) - length) / length
