"""Running a job: ingest the input once, and then decode and score the pending batches."""

import logging
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from decoding.loading import describe_models
from decoding.pipeline import Pipeline
from decoding.results import Summary
from decoding.run.directory import ProgressIterator, RunDirectory
from decoding.run.ingestion import ingest_clusters
from decoding.run.isolation import process_batch
from decoding.run.job import Job
from decoding.run.journal import append_rows_locked
from decoding.run.process_group import ProcessGroup
from decoding.run.resuming import CURRENT_OUTPUT_REVISION, find_output_changes, require_compatible
from decoding.run.scoring import MetricsByJournal, load_metrics, score_batch
from decoding.run.settings import MUTABLE_SETTINGS
from fadco_core import run_config
from fadco_core.errors import FadcoError, raise_unless
from fadco_core.runtime.allocator import release_free_memory
from fadco_core.runtime.hardware import Hardware
from fadco_core.runtime.inference import InferenceCache
from fadco_core.runtime.profiling import get_peak_memory

logger = logging.getLogger(__name__)


def run_job[Result](job: Job, progress: ProgressIterator, publish: Callable[[RunDirectory], Result]) -> Result | None:
    """Complete the run. On rank 0, return the result of `publish`, called while the directory is locked."""
    settings, run = job.settings, RunDirectory(job.output_directory)
    group = ProcessGroup(settings.device, settings.devices, settings.num_nodes)
    hardware = Hardware.resolve(group.device, settings.precision)
    is_resumed = not settings.overwrite and run.has_summaries
    if is_resumed:
        hardware = replace(hardware, allows_int8=run.record.content["resolved"]["int8"])
    inference_cache = InferenceCache(settings.cache) if settings.cache else None
    # Every model is loaded before the directory is created, so that a mistyped name leaves no files.
    if is_resumed and not run.find_pending_ids(run.summaries):
        pipeline, record = None, job.record | {name: run.record.content[name] for name in ("revisions", "resolved")}
        metrics = load_metrics(run, settings, hardware, inference_cache, run.find_done_ids())
        if group.rank == 0 and (changes := find_output_changes(run, run.find_done_ids())):
            logger.warning("%s was decoded by an earlier release. Since then: %s", run.path, "; ".join(changes))
    else:
        metrics = load_metrics(run, settings, hardware, inference_cache, None)
        pipeline = job.load_pipeline(hardware, inference_cache)
        record = job.record | describe_models(pipeline)

    with group.synchronize_block() as is_rank_zero:
        if is_rank_zero:
            run.require_idle()
    with run.acquire_lock(group.rank):
        with group.synchronize_block() as is_rank_zero:
            if is_rank_zero:
                _prepare_directory(run, job, record, pipeline, progress)
        run.reset_index()
        raise_unless(
            run.clusters.path.exists(), f"rank {group.rank} cannot see {run.path}, which every node must share"
        )
        run_config.validate_record(run.path, record, MUTABLE_SETTINGS)  # Each node has its own command line.

        shard = run.batches[group.rank :: group.world_size]
        for batch in progress(shard) if group.rank == 0 else shard:
            if pipeline and run.find_pending_ids(run.summaries, batch):
                release_free_memory()
                _decode_batch(run, batch, pipeline, str(job.input_path))
                append_rows_locked(run.usage_path, [get_peak_memory(hardware)])
            _score_batch(run, batch, metrics, pipeline, str(job.input_path))

        with group.synchronize_block() as is_rank_zero:
            if is_rank_zero:
                run.compact_rows()
                _require_finished(run, metrics)
        return publish(run) if group.rank == 0 else None


def _prepare_directory(
    run: RunDirectory, job: Job, record: dict[str, Any], pipeline: Pipeline | None, progress: ProgressIterator
) -> None:
    """Write `config.yaml`, ingest the input unless the run has summaries, and compact the journals."""

    def write_record(output_revision: int, cluster_count: int | None) -> None:
        # These come first, so that a truncated file cannot pass for one that an earlier release wrote.
        header = {"command": record["command"], "output_revision": output_revision, "cluster_count": cluster_count}
        run_config.write_record(run.path, header | record, (*header, *record))

    run.reset_index()
    if job.settings.overwrite:
        run.require_replaceable(job.input_files)
        run.delete_results()
    require_compatible(run, record)
    if run.has_summaries:
        write_record(run.record.output_revision, len(run.strata))
    else:
        assert pipeline
        run.delete_derived_files()
        write_record(CURRENT_OUTPUT_REVISION, None)
        ingest_clusters(run, job, pipeline.checker, progress)
        write_record(CURRENT_OUTPUT_REVISION, len(run.strata))
    run.compact_rows()


def _decode_batch(run: RunDirectory, batch: list[str], pipeline: Pipeline, source: str) -> None:
    """Decode the whole batch, since bf16 rounding depends on it, and append the summaries that the run lacks."""
    summaries, reasons = process_batch(
        lambda ids: pipeline.summarize_batch(list(run.read_clusters(ids))),
        [id for id in batch if id not in run.failed_ids],
        lambda: _find_control_ids(run),
    )
    run.summaries.append_missing_rows(summary.to_row() for summary in summaries)
    pending_ids = run.find_pending_ids(run.summaries, reasons)
    run.skip_clusters({id: reasons[id] for id in pending_ids}, "decode", source)


def _score_batch(
    run: RunDirectory, batch: list[str], metrics: MetricsByJournal, pipeline: Pipeline | None, source: str
) -> None:
    def get_summaries(ids: list[str]) -> Iterable[Summary]:
        if pipeline and run.find_pending_ids(run.summaries, ids):  # A control row that is not decoded yet.
            return pipeline.summarize_batch(list(run.read_clusters(ids)))
        return run.read_summaries(ids)

    reasons = score_batch(run, batch, metrics, get_summaries, lambda: _find_control_ids(run))
    run.skip_clusters(reasons, "score", source)


def _find_control_ids(run: RunDirectory) -> list[str]:
    return [id for id in run.strata if id not in run.failed_ids]


def _require_finished(run: RunDirectory, metrics: MetricsByJournal) -> None:
    """Raise `FadcoError` unless every cluster is skipped, or has all its summaries and scores."""
    for journal in (run.summaries, *metrics):
        if pending_ids := run.find_pending_ids(journal):
            raise FadcoError(
                f"{journal.path} lacks {len(pending_ids)} of {len(run.strata)} clusters, such as {pending_ids[0]!r}, "
                "so no results are published; the same command resumes the run"
            )
    raise_unless(run.find_done_ids(), f"every cluster was skipped: see {run.skipped_path}")
