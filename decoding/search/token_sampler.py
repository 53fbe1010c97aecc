"""Drawing a token under temperature, top-k and top-p, each row with its own settings."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor

from decoding.search.requests import SamplingSettings


class TokenSampler:
    """Samples the next token of every row."""

    def __init__(self, rows: Sequence[SamplingSettings], device: torch.device) -> None:
        def to_column(values: list[float]) -> Tensor:
            return torch.tensor(values, device=device)[:, None]

        self._max_top_k = max(row.top_k for row in rows) if all(row.top_k for row in rows) else 0
        self._top_k = to_column([row.top_k or 2**31 for row in rows]) if any(row.top_k for row in rows) else None
        self._is_greedy = to_column([row.top_k == 1 for row in rows])
        self._top_p = to_column([row.top_p for row in rows])
        self._inverse_temperature = to_column([1 / row.temperature for row in rows])
        self._nucleus_inverse_temperature = to_column([1.0 if row.cut_first else 1 / row.temperature for row in rows])

    def sample_tokens(self, log_probabilities: Tensor, uniform_draws: Tensor) -> Tensor:
        """Return `(rows, 1)` tokens, given `(rows, vocabulary)` scores and `(rows, 1)` draws from [0, 1)."""
        max_scores, argmax_ids = log_probabilities.max(1, keepdim=True)
        if self._max_top_k == 1:
            return argmax_ids
        scores = log_probabilities - max_scores
        weights = (scores * self._inverse_temperature).exp_() * (scores >= self._compute_min_scores(scores))
        cumulative_weights = weights.cumsum_(1)
        sampled_ids = torch.searchsorted(cumulative_weights, (1 - uniform_draws) * cumulative_weights[:, -1:])
        return argmax_ids.where(self._is_greedy, sampled_ids)

    def _compute_min_scores(self, scores: Tensor) -> Tensor:
        """Return the lowest score in each row's nucleus, the smallest set that reaches `top_p`, with any ties."""
        sorted_scores = (
            scores.topk(min(self._max_top_k, scores.shape[1])).values if self._max_top_k else _sort_descending(scores)
        )
        mass = (sorted_scores * self._nucleus_inverse_temperature).exp_().cumsum_(1)
        last_index = torch.full_like(self._top_p, sorted_scores.shape[1] - 1, dtype=torch.long)
        if self._top_k is not None:
            last_index = last_index.minimum(self._top_k - 1)
        return sorted_scores.gather(
            1, torch.searchsorted(mass, self._top_p * mass.gather(1, last_index)).minimum(last_index)
        )


def _sort_descending(scores: Tensor) -> Tensor:
    """Sort each row. On a CPU, NumPy sorts values about twenty times faster than PyTorch."""
    if scores.is_cpu:
        return torch.from_numpy(np.sort(scores.neg().numpy())).neg_()
    return scores.sort(descending=True).values
