"""Computing the per-summary scores that a run directory lacks."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial

from decoding.metrics.loading import find_metric_groups
from decoding.metrics.protocol import BatchMetric
from decoding.results import Summary
from decoding.run.directory import RunDirectory
from decoding.run.isolation import process_batch
from decoding.run.journal import Journal, Row
from decoding.run.settings import EvaluationSettings
from fadco_core.runtime.hardware import Hardware
from fadco_core.runtime.inference import InferenceCache
from fadco_core.text.spans import mask_spans

type MetricsByJournal = dict[Journal, BatchMetric]
"""Each loaded metric group, by the journal that stores its scores."""


def load_metrics(
    run: RunDirectory,
    settings: EvaluationSettings,
    hardware: Hardware,
    inference_cache: InferenceCache | None,
    ids: Sequence[str] | None,
) -> MetricsByJournal:
    """Load the groups of `settings.metrics` that lack a score for any of `ids`, or all of them if `ids` is `None`."""
    groups = find_metric_groups(settings.metrics, settings.judge, settings.models)
    journals = {run.get_score_journal(group.name, group.models): group for group in groups}
    return {
        journal: group.load(hardware, inference_cache)
        for journal, group in journals.items()
        if ids is None or run.find_pending_ids(journal, ids)
    }


def score_batch(
    run: RunDirectory,
    batch: list[str],
    metrics: MetricsByJournal,
    get_summaries: Callable[[list[str]], Iterable[Summary]],
    find_control_ids: Callable[[], Sequence[str]],
) -> dict[str, str]:
    """Append the scores that the done clusters of `batch` lack, and return the exception message of each that raised.

    `get_summaries` must accept the ids of `batch` and those of `find_control_ids()`; see `process_batch`.
    """

    def compute_rows(metric: BatchMetric, ids: list[str]) -> list[Row]:
        clusters = {cluster.id: cluster for cluster in run.read_clusters(ids)}
        pairs = [(clusters[summary.id], summary) for summary in get_summaries(ids)]
        if run.record.verifies_packed_only:
            pairs = [
                (replace(cluster, documents=mask_spans(cluster.documents, summary.omitted)), summary)
                for cluster, summary in pairs
            ]
        return [
            {"id": summary.id, "system": summary.system, **scores}
            for (_, summary), scores in zip(pairs, metric.score_summaries(pairs), strict=True)
        ]

    done_ids = run.find_done_ids(batch)
    reasons: dict[str, str] = {}
    for journal, metric in metrics.items():
        if run.find_pending_ids(journal, done_ids):
            rows, errors = process_batch(partial(compute_rows, metric), done_ids, find_control_ids)
            journal.append_missing_rows(rows)
            reasons |= errors
    return reasons
