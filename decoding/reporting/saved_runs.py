"""The `report` command: add the scores that saved runs lack, and publish their done clusters.

It never writes a run's clusters, summaries, skipped rows or memory usage, and it only appends to the scores.
"""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import asdict, replace
from pathlib import Path

from decoding.metrics.catalog import METRICS, MetricModels
from decoding.reporting.publishing import publish_results, require_publishable
from decoding.reporting.tables import Results
from decoding.run.directory import ProgressIterator, RunDirectory
from decoding.run.scoring import load_metrics, score_batch
from decoding.run.settings import MUTABLE_SETTINGS, ReportSettings
from fadco_core import run_config
from fadco_core.errors import raise_unless
from fadco_core.plugins import is_plugin_spec
from fadco_core.runtime.hardware import Hardware
from fadco_core.runtime.inference import InferenceCache


def report_runs(
    paths: Sequence[Path], settings: ReportSettings, output_directory: Path, progress: ProgressIterator
) -> Results:
    """Publish the runs at `paths` into `output_directory`, and return the content of `metrics.json`."""
    raise_unless(len({path.resolve() for path in paths}) == len(paths), "the same run directory is given twice")
    runs = [RunDirectory(path) for path in paths]
    requested_settings, settings = settings, _merge_settings(runs, settings)
    loadable_metrics = _find_loadable_metrics(settings, requested_settings)
    require_publishable(runs, output_directory)
    with ExitStack() as locks:
        for run in runs:
            run.require_idle()
            locks.enter_context(run.acquire_lock(0))
            raise_unless(run.has_summaries, f"{run.path} has no summaries yet")
            run.require_consistent()
            raise_unless(run.find_done_ids(), f"{run.path} has no cluster with the summaries of all its systems")
            settings.validate_judge(run.record.generator)
        for run in runs[1:]:
            _require_same_clusters(runs[0], run)
        for run in runs:
            _add_missing_scores(run, replace(settings, metrics=loadable_metrics), progress)
        results = publish_results(runs, settings, output_directory)
        recorded = set(runs[0].record.metrics).union(*results["systems"].values())  # Some metrics do not apply.
        metrics = [name for name in settings.metrics if name in recorded or name not in METRICS]
        record = runs[0].record.content | {
            "metrics": metrics,
            "judge": settings.judge,
            "models": asdict(settings.models),
        }
        if len(runs) == 1 and record != runs[0].record.content:
            run_config.write_record(paths[0], record, MUTABLE_SETTINGS)
        return results


def _merge_settings(runs: Sequence[RunDirectory], settings: ReportSettings) -> ReportSettings:
    """Add the metrics of `runs` to `settings`, and take what it leaves unset from the first run."""
    first_record = runs[0].record
    return replace(
        settings,
        metrics=[*(metric for run in runs for metric in run.record.metrics), *settings.metrics],
        judge=settings.judge or first_record.judge,
        models=first_record.metric_models if settings.models == MetricModels() else settings.models,
        baseline=settings.baseline or (first_record.baseline if len(runs) == 1 else None),
    )


def _find_loadable_metrics(settings: ReportSettings, requested: ReportSettings) -> list[str]:
    """Return the metrics that import no plug-in but those in `requested`. A run directory may come from anyone."""
    names = [name for name in settings.metrics if name in METRICS or name in requested.metrics]
    verifier = settings.models.recall
    if not is_plugin_spec(verifier) or verifier == requested.models.recall:
        return names
    raise_unless(
        "recall" not in requested.metrics,
        f"the run's models.recall is the plug-in {verifier}; to import it, pass --models.recall {verifier}",
    )
    return [name for name in names if name != "recall"]


def _add_missing_scores(run: RunDirectory, settings: ReportSettings, progress: ProgressIterator) -> None:
    """Score the done clusters. One on which a metric group raises is logged and omitted from that group."""
    hardware = Hardware.resolve(settings.device, run.record.precision)
    inference_cache = InferenceCache(settings.cache) if settings.cache else None
    if metrics := load_metrics(run, settings, hardware, inference_cache, run.find_done_ids()):
        for batch in progress([done_ids for batch in run.batches if (done_ids := run.find_done_ids(batch))]):
            score_batch(run, batch, metrics, run.read_summaries, run.find_done_ids)


def _require_same_clusters(first_run: RunDirectory, other_run: RunDirectory) -> None:
    """Raise `FadcoError` if an id has different documents in the two runs. In many files it is only a row number."""
    shared_ids = [id for id in first_run.strata if id in other_run.strata]
    for first, other in zip(first_run.read_clusters(shared_ids), other_run.read_clusters(shared_ids), strict=True):
        raise_unless(
            first.documents == other.documents,
            f"the id {first.id!r} is a different cluster in {first_run.path} and {other_run.path}",
        )
