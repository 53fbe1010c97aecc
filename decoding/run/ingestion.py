"""Copying a run's input into its directory, so that the run never reads the input again."""

import logging
from collections.abc import Iterator
from itertools import islice

from decoding.run.directory import ProgressIterator, RunDirectory, split_batches
from decoding.run.isolation import process_batch
from decoding.run.job import Job
from decoding.run.settings import DecodeSettings
from decoding.run.strata import get_stratum, sample_strata
from fadco_core.corpus.cluster import Cluster, SkippedRow
from fadco_core.corpus.readers import read_clusters
from fadco_core.files import append_rows
from verifier.checker import Checker

logger = logging.getLogger(__name__)


def ingest_clusters(run: RunDirectory, job: Job, checker: Checker, progress: ProgressIterator) -> None:
    """Write the usable clusters of `job.input_path` to `clusters.jsonl`, and list the other rows in `skipped.jsonl`."""

    def read_usable_clusters() -> Iterator[Cluster]:
        for row in read_clusters(job.input_path, job.required_fields, job.columns):
            if isinstance(row, SkippedRow):
                append_rows(run.skipped_path, [row.to_row()])
            else:
                yield job.prepare_cluster(row)

    run.skipped_path.write_bytes(b"")
    run.write_clusters((cluster, {}) for cluster in islice(read_usable_clusters(), job.settings.limit))
    if isinstance(job.settings, DecodeSettings) and job.settings.strata.enabled:
        _stratify_clusters(run, job.settings, str(job.input_path), checker, progress)


def _stratify_clusters(
    run: RunDirectory, settings: DecodeSettings, source: str, checker: Checker, progress: ProgressIterator
) -> None:
    """Add each cluster's disagreement and stratum to `clusters.jsonl`, keeping only the `strata.sample` sampled."""

    def measure_disagreements(ids: list[str]) -> list[tuple[str, float]]:
        indexes = [checker.build_index(cluster.documents) for cluster in run.read_clusters(ids)]
        return list(zip(ids, checker.compute_disagreements(indexes), strict=True))

    logger.info("Measuring how far each cluster's documents disagree")
    disagreements: dict[str, float] = {}
    for batch in progress(split_batches(run.strata, settings.batch_size)):
        results, reasons = process_batch(measure_disagreements, batch, lambda: list(run.strata))
        disagreements.update(results)
        run.skip_clusters(reasons, "strata", source)
    strata = {id: get_stratum(value, settings.strata) for id, value in disagreements.items()}
    sampled_ids = sample_strata(strata, settings.strata.sample or len(strata), settings.seed)
    run.write_clusters(
        (cluster, {"disagreement": disagreements[cluster.id], "stratum": strata[cluster.id]})
        for cluster in run.read_clusters(id for id in strata if id in sampled_ids)
    )
