"""Dual ascent on the penalty weights over verified pools (Pandey and Singh 2026, eq. 16 and section 15.5)."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from decoding.results import CandidateRecord

_STEP_COUNT = 2000
_MARGIN = 0.02
"""Selection is discrete, so the ascent aims this fraction inside each constraint to avoid oscillating outside it."""


class AscentResult(NamedTuple):
    """Each array has a value for support, contradiction and repetition. Shortfalls are means over the clusters."""

    weights: NDArray[np.float64]
    initial_shortfall: NDArray[np.float64]
    """With all weights at 0."""
    target_shortfall: NDArray[np.float64]
    final_shortfall: NDArray[np.float64]


def fit_penalty_weights(pools: Sequence[Sequence[CandidateRecord]], fraction: float) -> AscentResult:
    """Find the weights with which eq. 14 removes `fraction` of each removable shortfall at the least likelihood cost.

    If no weights satisfy all three targets, return those with the smallest total excess.
    """
    # As in eq. 33, only the feasible candidates compete, if there are any.
    pools = [[record for record in pool if not any((record.shortfall or {}).values())] or pool for pool in pools]
    pool_size = max(map(len, pools))
    padded_pools = [[*pool, *[pool[0]] * (pool_size - len(pool))] for pool in pools]
    likelihoods = np.array([[record.likelihood for record in pool] for pool in padded_pools])
    shortfalls = np.array([[list((record.shortfall or {}).values()) for record in pool] for pool in padded_pools])

    def evaluate_weights(weights: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        selected = np.arange(len(pools)), (likelihoods - shortfalls @ weights).argmax(1)
        return likelihoods[selected].mean(), shortfalls[selected].mean(0)

    weights = np.zeros(shortfalls.shape[2])
    initial = evaluate_weights(weights)[1]
    # A shortfall that selection cannot reduce is scaled by its range instead.
    removable, mean_range = initial - shortfalls.min(1).mean(0), np.ptp(shortfalls, axis=1).mean(0) + 1e-12
    target, scale = initial - fraction * removable, np.where(removable > 0, removable, mean_range)
    step_size = (np.ptp(likelihoods, axis=1).mean() + 1e-6) / mean_range  # Gives a penalty the likelihood's range.
    history = []
    for step in range(1, _STEP_COUNT + 1):
        likelihood, shortfall = evaluate_weights(weights)
        excess = (shortfall - target) / scale
        sort_key = round(excess.clip(0).sum(), 9), -likelihood
        history.append((sort_key, AscentResult(weights, initial, target, shortfall)))
        weights = (weights + step_size * (excess + _MARGIN * (removable > 0)).clip(-1, 1) / step**0.5).clip(0)
    return min(history, key=lambda entry: entry[0])[1]
