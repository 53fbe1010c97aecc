"""Paired tests between every two systems, and the conclusion that each test allows."""

from collections import defaultdict
from collections.abc import Sequence
from enum import StrEnum
from itertools import combinations
from typing import NamedTuple

import numpy as np
lazy from scipy.cluster.hierarchy import DisjointSet

from decoding.metrics.catalog import get_metric_info
from fadco_core.statistics import MIN_DIFFERING_UNITS, SIGNIFICANCE_LEVEL, ConfidenceInterval, run_paired_tests

type Intervals = dict[str, ConfidenceInterval]
"""By metric."""
type Comparisons = dict[str, dict[str, Intervals]]
"""By baseline and then by system, the tests of that system minus that baseline."""


class SystemScores(NamedTuple):
    """The per-summary scores of one system."""

    by_metric: dict[str, dict[str, float]]
    """The values by metric, and then by cluster id."""
    batch_indices: dict[str, int]
    """By cluster id, the batch that it was decoded in."""


class Significance(StrEnum):
    """What a paired test shows."""

    SIGNIFICANT = "significant"
    NOT_SIGNIFICANT = "not significant"
    TOO_FEW = "too few to tell"
    IDENTICAL = "identical"


def classify_test(test: ConfidenceInterval) -> Significance:
    """Return the conclusion of a result of `run_paired_tests`."""
    if not test["differing"]:
        return Significance.IDENTICAL
    if test["differing"] < MIN_DIFFERING_UNITS:
        return Significance.TOO_FEW
    return Significance.SIGNIFICANT if test["p"] <= SIGNIFICANCE_LEVEL else Significance.NOT_SIGNIFICANT


def compare_systems(scores: dict[str, SystemScores]) -> Comparisons:
    """Test every system against every other, on each metric and the clusters for which both have it."""
    comparisons: Comparisons = {baseline: {label: {} for label in scores if label != baseline} for baseline in scores}
    for metric in dict.fromkeys(metric for system in scores.values() for metric in system.by_metric):
        scored = {label: system for label, system in scores.items() if metric in system.by_metric}
        for (baseline, label), test in _test_metric(metric, scored).items():
            comparisons[baseline][label][metric] = test
            comparisons[label][baseline][metric] = _negate_test(test)
    return comparisons


def _test_metric(metric: str, scores: dict[str, SystemScores]) -> dict[tuple[str, str], ConfidenceInterval]:
    """Return the test of the second system minus the first, for each pair. Pairs with equal units share their flips."""
    ids = np.array(
        list(dict.fromkeys(id for system in scores.values() for id in system.by_metric[metric])), dtype=object
    )
    columns = {
        label: np.array([system.by_metric[metric].get(id, np.nan) for id in ids]) for label, system in scores.items()
    }
    is_per_batch = get_metric_info(metric).is_per_batch
    pairs_by_units: defaultdict[tuple[bytes, tuple[int, ...] | None], list[tuple[str, str]]] = defaultdict(list)
    for first, second in combinations(scores, 2):
        if (is_shared := ~np.isnan(columns[second] - columns[first])).any():
            groups = _merge_batches(ids[is_shared].tolist(), scores[first], scores[second]) if is_per_batch else None
            pairs_by_units[is_shared.tobytes(), groups].append((first, second))
    tests: dict[tuple[str, str], ConfidenceInterval] = {}
    for (mask, groups), pairs in pairs_by_units.items():
        differences = np.column_stack([columns[second] - columns[first] for first, second in pairs])
        tests.update(zip(pairs, run_paired_tests(differences[np.frombuffer(mask, bool)], groups), strict=True))
    return tests


def _merge_batches(ids: Sequence[str], first: SystemScores, second: SystemScores) -> tuple[int, ...]:
    """Return a group for each of `ids`, such that two clusters that share a batch in either system share a group."""
    groups = DisjointSet(first.batch_indices[id] for id in ids)
    representatives: dict[int, int] = {}
    for first_batch, second_batch in dict.fromkeys((first.batch_indices[id], second.batch_indices[id]) for id in ids):
        groups.merge(representatives.setdefault(second_batch, first_batch), first_batch)
    return tuple(groups[first.batch_indices[id]] for id in ids)


def _negate_test(test: ConfidenceInterval) -> ConfidenceInterval:
    return test | {
        "mean": 0 - test["mean"],
        "low": 0 - test["high"],
        "high": 0 - test["low"],
    }  # Unary minus gives -0.0.
