"""Which metrics share a table, and how a comparison is worded."""

from collections import defaultdict
from itertools import batched
from math import ceil

from decoding.metrics.catalog import get_metric_info
from decoding.reporting.comparisons import Intervals, Significance, classify_test
from decoding.reporting.tables import sort_metric_names
from fadco_core.statistics import ConfidenceInterval

_MAIN_METRICS = "supported judge nehr citation_precision recall rouge1 rouge2 copy_rate words seconds".split()
"""A table of this many columns fits 1280 pixels."""
_CONCLUSIONS = {
    "better": "Significantly better",
    "worse": "Significantly worse",
    "higher": "Significantly higher",
    "lower": "Significantly lower",
    Significance.NOT_SIGNIFICANT: "No significant difference",
    Significance.TOO_FEW: "Too few clusters differ to tell",
    Significance.IDENTICAL: "Identical on every cluster",
}


def split_metrics(systems: dict[str, Intervals]) -> list[list[str]]:
    """Return the metrics of each table, starting with the main one."""
    names = sort_metric_names(systems.values())
    other_names = [name for name in names if name not in _MAIN_METRICS]
    table_count = ceil(len(other_names) / len(_MAIN_METRICS))
    other_tables = batched(other_names, ceil(len(other_names) / table_count), strict=False) if other_names else ()
    return list(filter(None, [[name for name in _MAIN_METRICS if name in names], *map(list, other_tables)]))


def get_outcome(metric: str, test: ConfidenceInterval) -> str:
    """Return `better`, `worse`, `higher` or `lower` for a significant `test`, and otherwise its `Significance`."""
    if (significance := classify_test(test)) != Significance.SIGNIFICANT:
        return significance
    direction, better = "higher" if test["mean"] > 0 else "lower", get_metric_info(metric).better
    return direction if better is None else "better" if direction == better else "worse"


def group_conclusions(tests: Intervals, metrics: list[str]) -> dict[str, list[str]]:
    """Return, under each conclusion in words, those of `metrics` whose test has it."""
    by_outcome = defaultdict(list)
    for metric in metrics:
        if metric in tests:
            by_outcome[get_outcome(metric, tests[metric])].append(metric)
    return {words: by_outcome[outcome] for outcome, words in _CONCLUSIONS.items() if outcome in by_outcome}
