"""Confidence intervals and paired tests. All are seeded, so reports are reproducible."""

import warnings
from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import product
from math import ceil, log2

import numpy as np
from numpy.typing import ArrayLike, NDArray
lazy from scipy import stats

RESAMPLE_COUNT = 2000
SIGNIFICANCE_LEVEL = 0.05
MIN_DIFFERING_UNITS = ceil(log2(2 / SIGNIFICANCE_LEVEL))
"""With fewer nonzero differences, no outcome of a two-sided sign-flip test is significant."""
_BATCH_SIZE = 100
_ROUNDING_TOLERANCE = 1e-11

type ConfidenceInterval = dict[str, float]
"""The estimate as `mean`, and the `low` and `high` bounds of its 95% interval."""
type _FloatArray = NDArray[np.float64]


def bootstrap_mean(values: Sequence[float]) -> ConfidenceInterval:
    """Return the mean of independent `values` with its percentile interval."""
    return _bootstrap_sample(np.asarray(values, dtype=float), np.mean)


def bootstrap_statistic(statistic: Callable[[_FloatArray], float], groups: Sequence[Hashable]) -> ConfidenceInterval:
    """Return `statistic`, a function of row weights, with its interval. Rows of one group are resampled together.

    Resamples whose statistic is NaN, such as those that lack a class, are excluded.
    """
    row_groups = _index_groups(groups)
    group_count = row_groups.max() + 1

    def evaluate_resample(indices: NDArray[np.int64]) -> float:
        return statistic(np.bincount(indices.astype(int), minlength=group_count)[row_groups].astype(float))

    return _bootstrap_sample(np.arange(group_count, dtype=float), evaluate_resample)


def estimate_grouped_mean(values: Sequence[float], groups: Sequence[Hashable]) -> ConfidenceInterval:
    """Return the mean of `values` with a t interval in which each group is one observation.

    Groups are usually few, and a bootstrap of few observations is too narrow. One group gives an interval of no width.
    """
    row_groups, mean = _index_groups(groups), float(np.mean(values))
    sizes, margin = np.bincount(row_groups), 0.0
    if len(sizes) > 1:
        # The jackknife stays conservative when the groups differ in size.
        partial_means = (np.sum(values) - np.bincount(row_groups, values)) / (len(values) - sizes)
        standard_error = np.sqrt((len(sizes) - 1) * np.mean((partial_means - mean) ** 2))
        margin = float(stats.t.ppf(1 - SIGNIFICANCE_LEVEL / 2, len(sizes) - 1) * standard_error)
    return {"mean": mean, "low": mean - margin, "high": mean + margin}


def run_paired_tests(differences: ArrayLike, groups: Sequence[Hashable] | None = None) -> list[ConfidenceInterval]:
    """Run a two-sided sign-flip test on each column of `(rows, tests)` paired `differences`.

    A unit is a row or, with `groups`, the rows of one group. Each result has the `mean`, `p`, the number of `differing`
    units, and the interval of the shifts that the test does not reject. That interval therefore excludes 0 exactly if
    `p` is at most `SIGNIFICANCE_LEVEL`. With fewer than `MIN_DIFFERING_UNITS` units it is unbounded, and is cut to the
    range of the units' means.
    """
    rows = np.asarray(differences, dtype=float)
    row_units = np.arange(len(rows)) if groups is None else _index_groups(groups)
    sizes = np.bincount(row_units).astype(float)[:, None]  # (units, 1)
    totals = np.zeros((len(sizes), rows.shape[1]))  # (units, tests)
    np.add.at(totals, row_units, rows)

    # A flip is at least as extreme as the data, at some shift, if that shift lies between the mean of the flipped
    # units and the mean of the others.
    flipped = np.vstack([flips @ np.hstack([sizes, totals]) for flips in _iterate_sign_flips(len(sizes))])
    flipped_sizes, flipped_totals = flipped[:, :1], flipped[:, 1:]
    is_split = (flipped_sizes > 0) & (flipped_sizes < len(rows))
    with np.errstate(divide="ignore", invalid="ignore"):
        means = np.stack(
            [flipped_totals / flipped_sizes, (totals.sum(0) - flipped_totals) / (len(rows) - flipped_sizes)]
        )
    means[np.abs(means) <= _ROUNDING_TOLERANCE * np.abs(rows).max(0)] = 0.0
    lows, highs = np.where(is_split, means.min(0), -np.inf), np.where(is_split, means.max(0), np.inf)

    rank, unit_means = int(SIGNIFICANCE_LEVEL * len(flipped)), totals / sizes
    columns = {
        "mean": rows.mean(0),
        "low": np.maximum(np.sort(lows, 0)[rank], unit_means.min(0)),
        "high": np.minimum(np.sort(highs, 0)[-1 - rank], unit_means.max(0)),
        "p": ((lows <= 0) & (highs >= 0)).mean(0),
        "differing": np.count_nonzero(totals, axis=0),
    }
    return [{name: column[index].item() for name, column in columns.items()} for index in range(rows.shape[1])]


def _iterate_sign_flips(unit_count: int) -> Iterator[_FloatArray]:
    """Yield `(flips, units)` masks: every flip if there are few, and otherwise the identity and a random sample."""
    if unit_count <= ceil(log2(RESAMPLE_COUNT)):
        yield np.array(list(product((0.0, 1.0), repeat=unit_count)))
        return
    yield np.zeros((1, unit_count))
    random = np.random.default_rng(0)
    for _ in range(RESAMPLE_COUNT // _BATCH_SIZE):
        yield random.integers(2, size=(_BATCH_SIZE, unit_count), dtype=bool).astype(float)


def _index_groups(groups: Sequence[Hashable]) -> NDArray[np.int64]:
    """Number the distinct `groups` from 0, in order of appearance."""
    indices = {group: index for index, group in enumerate(dict.fromkeys(groups))}
    return np.array([indices[group] for group in groups])


def _bootstrap_sample(sample: _FloatArray, statistic: Callable[..., float]) -> ConfidenceInterval:
    estimate = low = high = float(statistic(sample))
    if len(sample) > 1:  # SciPy rejects a single observation.
        with warnings.catch_warnings(action="ignore", category=stats.DegenerateDataWarning):
            result = stats.bootstrap(
                (sample,), statistic, n_resamples=RESAMPLE_COUNT, batch=_BATCH_SIZE, method="percentile", rng=0
            )
        low, high = np.nanpercentile(result.bootstrap_distribution, [2.5, 97.5]).tolist()
    return {"mean": estimate, "low": low, "high": high}
