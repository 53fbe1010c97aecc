"""Aggregating the per-summary scores of saved runs into `metrics.json`."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from importlib.metadata import version
from typing import Any

from decoding.metrics.catalog import METRICS, get_metric_info
from decoding.metrics.loading import MetricGroup
from decoding.reporting.comparisons import Comparisons, Intervals, SystemScores
from decoding.reporting.tables import Results, sort_metric_names
from decoding.results import Summary
from decoding.run.directory import RunDirectory, read_rows
from decoding.run.strata import STRATUM_NAMES
from fadco_core.errors import raise_unless
from fadco_core.statistics import SIGNIFICANCE_LEVEL, ConfidenceInterval, bootstrap_mean, estimate_grouped_mean
lazy from verifier.agreement import compute_agreement

FORMAT_VERSION = 1

EXPECTED_DIRECTIONS = (
    ("minicheck", "constrained-heal", "beam"),
    ("judge", "constrained-heal", "beam"),
    ("con_rate", "constrained-heal", "beam"),
    ("entail", "constrained-heal", "constrained"),
)
"""A metric, and two systems of which the first should be better (Pandey and Singh 2026, section 12.5)."""


def get_system_labels(runs: Sequence[RunDirectory]) -> list[dict[str, str]]:
    """Return each run's labels by system. With several runs, a label includes the run's directory."""
    return [
        {system: system if len(runs) == 1 else f"{run_label}/{system}" for system in run.record.systems}
        for run, run_label in zip(runs, _get_run_labels(runs), strict=True)
    ]


def read_labeled_summaries(
    runs: Sequence[RunDirectory], ids: Sequence[str] | None = None
) -> Iterator[tuple[str, Summary]]:
    """Yield the summaries of each run's done `ids`, by default all, each after its system's label."""
    for run, labels in zip(runs, get_system_labels(runs), strict=True):
        for summary in run.read_summaries(run.find_done_ids(ids)):
            yield labels[summary.system], summary


def read_scores(
    runs: Sequence[RunDirectory], groups: Sequence[MetricGroup], metrics: Collection[str]
) -> dict[str, SystemScores]:
    """Return, by system label, the stored values of `metrics` and every value of a plug-in in `groups`."""
    scores: dict[str, SystemScores] = {}
    group_names: dict[str, str] = {}
    for run, labels in zip(runs, get_system_labels(runs), strict=True):
        done_ids = run.find_done_ids()
        by_system: defaultdict[str, dict[str, dict[str, float]]] = defaultdict(dict)
        for group in groups:
            for row in run.get_score_journal(group.name, group.models).read_rows(done_ids):
                id, system = row.pop("id"), row.pop("system")
                for metric in (name for name in row if group.is_plugin or name in metrics):
                    owner = group_names.setdefault(metric, group.name)
                    raise_unless(owner == group.name, f"metrics: {owner} and {group.name} both return {metric!r}")
                    by_system[system].setdefault(metric, {})[id] = row[metric]
        batch_indices = {id: index for index, batch in enumerate(run.batches) for id in batch}
        for system, label in labels.items():
            values = {metric: by_system[system][metric] for metric in sort_metric_names([by_system[system]])}
            scores[label] = SystemScores(values, batch_indices)
    return scores


def aggregate_scores(
    runs: Sequence[RunDirectory],
    scores: dict[str, SystemScores],
    comparisons: Comparisons,
    baseline: str | None,
    models: dict[str, str],
) -> Results:
    """Return the content of `metrics.json`. `baseline` defaults to the first system."""
    baseline = baseline or next(iter(scores))
    usage = [row for run in runs for row in read_rows(run.usage_path) if all(map(_is_number, row.values()))]
    results: Results = {
        "systems": _compute_intervals(scores),
        "clusters": {label: max(map(len, system.by_metric.values()), default=0) for label, system in scores.items()},
        "skipped": sum(len(run.skipped_rows) for run in runs),
        "baseline": baseline,
        "differences": comparisons[baseline],
        "significance_level": SIGNIFICANCE_LEVEL,
        "directions": _test_directions(comparisons),
        "stage_seconds": _compute_stage_seconds(runs),
        "peak_memory_mb": {name: max(row.get(name, 0) for row in usage) for row in usage for name in row},
        "signature": {"fadco": version("fadco"), "rouge-score": version("rouge-score"), "stemmed": True, **models},
    }
    if unfinished := _count_unfinished(runs):
        results["unfinished"] = unfinished
    strata = runs[0].strata
    if any(strata.values()):
        scored_ids = {id for system in scores.values() for values in system.by_metric.values() for id in values}
        members = {name: {id for id in scored_ids if strata.get(id) == name} for name in STRATUM_NAMES}
        results["strata"] = {
            name: {"clusters": len(ids), "systems": _compute_intervals(scores, ids)} for name, ids in members.items()
        }
    if len(runs) == 1 and (agreement := _compute_label_agreement(runs[0])):
        results["labels"] = agreement
    return results


def _count_unfinished(runs: Sequence[RunDirectory]) -> dict[str, dict[str, int]]:
    return {
        label: {"done": len(run.find_done_ids()), "pending": len(pending_ids)}
        for run, label in zip(runs, _get_run_labels(runs), strict=True)
        if (pending_ids := run.find_pending_ids(run.summaries))
    }


def _get_run_labels(runs: Sequence[RunDirectory]) -> list[str]:
    """Return each run's directory name, or its path if the names are not unique."""
    labels = [run.path.resolve().name for run in runs]
    return labels if len(set(labels)) == len(labels) else [str(run.path) for run in runs]


def _is_number(value: object) -> bool:
    return isinstance(value, int | float)


def _compute_intervals(scores: dict[str, SystemScores], ids: Collection[str] | None = None) -> dict[str, Intervals]:
    return {
        label: {
            metric: _compute_interval(system, metric, selected_ids)
            for metric, values in system.by_metric.items()
            if (selected_ids := [id for id in values if ids is None or id in ids])
        }
        for label, system in scores.items()
    }


def _compute_interval(system: SystemScores, metric: str, ids: Sequence[str]) -> ConfidenceInterval:
    """Return the mean of `metric` with its interval, and the number of independent `observations` behind it."""
    values = [system.by_metric[metric][id] for id in ids]
    if not get_metric_info(metric).is_per_batch:
        return bootstrap_mean(values) | {"observations": len(values)}
    batch_indices = [system.batch_indices[id] for id in ids]
    interval = estimate_grouped_mean(values, batch_indices)
    return interval | {"low": max(0.0, interval["low"]), "observations": len(set(batch_indices))}


def _test_directions(comparisons: Comparisons) -> list[dict[str, Any]]:
    checks = []
    for metric, system, baseline in EXPECTED_DIRECTIONS:
        if test := comparisons.get(baseline, {}).get(system, {}).get(metric):
            gain = -test["mean"] if METRICS[metric].better == "lower" else test["mean"]
            checks.append({"metric": metric, "system": system, "against": baseline, "holds": gain > 0, **test})
    return checks


def _compute_stage_seconds(runs: Sequence[RunDirectory]) -> dict[str, dict[str, float]]:
    totals: defaultdict[str, Counter[str]] = defaultdict(Counter)
    counts: Counter[str] = Counter()
    for run, labels in zip(runs, get_system_labels(runs), strict=True):
        for row in run.summaries.read_rows(run.find_done_ids()):
            totals[labels[row["system"]]].update(row["seconds"])
            counts[labels[row["system"]]] += 1
    return {label: {stage: total / counts[label] for stage, total in totals[label].items()} for label in totals}


def _compute_label_agreement(run: RunDirectory) -> dict[str, Any]:
    """Compare a `check` run's verdicts with the input's labels. A row's score is its lowest sentence support."""
    rows = [
        (
            cluster.label,
            min((sentence.support for sentence in summary.claims), default=0.0),
            summary.supported,
            hash(cluster.documents),
        )
        for cluster in run.read_clusters(run.find_done_ids() if run.record.command == "check" else ())
        if cluster.label is not None
        for summary in run.read_summaries([cluster.id])
    ]
    return {"rows": len(rows), **compute_agreement(*zip(*rows, strict=True))} if rows else {}
