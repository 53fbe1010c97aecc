"""A decoding run's directory, which has everything needed to resume the run, add a metric or build its report."""

import hashlib
import logging
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from itertools import batched
from pathlib import Path
from typing import Any, Literal

from filelock import FileLock, Timeout

from decoding.results import Summary
from decoding.run.journal import Journal, Row, append_rows_locked, parse_row
from decoding.run.record import RunRecord
from fadco_core.corpus.cluster import Cluster
from fadco_core.corpus.documents.reading import is_document_file, list_files
from fadco_core.errors import FadcoError, raise_unless
from fadco_core.files import append_rows, write_atomically
from fadco_core.run_config import RUN_CONFIG_FILE, read_record, validate_record

type ProgressIterator = Callable[[Sequence[list[str]]], Iterator[list[str]]]
"""Yields the batches that it receives, while displaying progress."""

REPORT_FILE_NAMES = ("metrics.json", "tables.md", "tables.tex", "metrics.csv", "report.html", "summaries.md")
JUNIT_FILE_NAME, REPAIRED_FILE_NAME, WEIGHTS_FILE_NAME = "junit.xml", "repaired.md", "weights.yaml"
TUNE_MARKER_FILE_NAME = ".tuned"
"""Shows that `tune` wrote `weights.yaml`. Its `config.yaml` does not, since decoding must be able to resume the run."""

_CLUSTER_FIELDS = ("documents", "summary", "candidates", "label")
_SUMMARY_FIELDS = ("system", "summary", "sentences", "feasible", "candidates", "repairs", "omitted", "seconds")

logger = logging.getLogger(__name__)


class RunDirectory:
    """The files of one run. A cluster is *done* if it has every system's summary and is not skipped."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.clusters = Journal(path / "clusters.jsonl", _CLUSTER_FIELDS)
        self.summaries = Journal(path / "summaries.jsonl", _SUMMARY_FIELDS)
        self.skipped_path, self.usage_path = path / "skipped.jsonl", path / "usage.jsonl"
        self._score_journals: dict[Path, Journal] = {}

    @cached_property
    def record(self) -> RunRecord:
        """The content of `config.yaml`."""
        return RunRecord.read(self.path)

    @cached_property
    def strata(self) -> dict[str, str | None]:
        """Each cluster's stratum, or `None` if it was not measured, by id in input order."""
        ids = [id for id, _ in self.clusters.get_keys()]
        return {row["id"]: row.get("stratum") for row in self.clusters.read_rows(ids)}

    @cached_property
    def batches(self) -> list[list[str]]:
        """The ids of each batch. In bf16 a result can depend on its batch, so a resumed run uses the same batches."""
        return split_batches(self.strata, self.record.batch_size)

    @cached_property
    def skipped_rows(self) -> list[Row]:
        """The rows of `skipped.jsonl`."""
        return list(read_rows(self.skipped_path))

    @cached_property
    def failed_ids(self) -> set[str]:
        """The ids that were skipped because they raised. An unreadable input row may share a valid cluster's id."""
        return {row["id"] for row in self.skipped_rows if "stage" in row and isinstance(row.get("id"), str)}

    @property
    def is_unstarted(self) -> bool:
        """Whether a decoding run created this directory and wrote no result, so that any run may replace it."""
        is_claimed = (self.path / RUN_CONFIG_FILE).exists() and "systems" in read_record(self.path)
        result_paths = [self.summaries.path, *self._find_derived_files()]
        return is_claimed and not any(path.exists() for path in result_paths)

    @property
    def has_summaries(self) -> bool:
        """Whether `summaries.jsonl` has any valid row."""
        return bool(self.summaries.get_keys())

    def reset_index(self) -> None:
        """Discard everything that was read. Call this after any process has rewritten a file."""
        for name in ("record", "strata", "batches", "skipped_rows", "failed_ids"):
            vars(self).pop(name, None)
        for journal in (self.clusters, self.summaries, *self._score_journals.values()):
            journal.reset_index()

    def require_consistent(self) -> None:
        """Raise `FadcoError` if `clusters.jsonl` is incomplete, or `summaries.jsonl` has rows of another run."""
        expected_count, path = self.record.cluster_count, self.clusters.path
        advice = "restore it from a backup, or decode again with another --out"
        raise_unless(path.exists(), f"{path} is missing; {advice}")
        raise_unless(not self.clusters.count_corrupt_lines(), f"{path} has a corrupt line; {advice}")
        raise_unless(
            expected_count in (None, len(self.strata)),
            f"{path} has {len(self.strata)} clusters, expected {expected_count}; {advice}",
        )
        for id, system in self.summaries.get_keys():
            raise_unless(id in self.strata, f"{path} lacks the id {id!r}, which summaries.jsonl has; {advice}")
            raise_unless(
                system in self.record.systems,
                f"{self.summaries.path} has a row of the system {system!r}, which {RUN_CONFIG_FILE} does not list",
            )

    def require_idle(self) -> None:
        """Raise `FadcoError` if any process holds a lock on this directory."""
        for lock_path in self.path.glob(".rank-*.lock"):
            with self._acquire_lock_file(lock_path):
                pass

    @contextmanager
    def acquire_lock(self, rank: int) -> Iterator[None]:
        """Hold the lock of `rank`. The operating system releases it if this process dies."""
        with self._acquire_lock_file(self.path / f".rank-{rank}.lock"):
            yield

    def find_pending_ids(self, journal: Journal, ids: Iterable[str] | None = None) -> list[str]:
        """Return the `ids`, by default all, that are not skipped and lack some system's row in `journal`."""
        incomplete_ids = journal.find_incomplete_ids(self.strata if ids is None else ids, self.record.systems)
        return [id for id in incomplete_ids if id not in self.failed_ids]

    def find_done_ids(self, ids: Sequence[str] | None = None) -> list[str]:
        """Return the `ids`, by default all, that are done."""
        pending_ids = set(self.find_pending_ids(self.summaries, ids))
        return [id for id in (self.strata if ids is None else ids) if not (id in pending_ids or id in self.failed_ids)]

    def get_score_journal(self, group_name: str, models: Sequence[str | int]) -> Journal:
        """Return the per-summary scores of the metric group `group_name` with `models`."""
        suffix = f"-{hashlib.sha256(repr(list(models)).encode()).hexdigest()[:8]}" if models else ""
        return self._open_score_journal(self.path / "scores" / f"{group_name.replace(':', '-')}{suffix}.jsonl")

    def compact_rows(self) -> None:
        """Sort the summaries and scores, and remove corrupt lines and every score whose summary is missing."""
        self.reset_index()
        keys = [(id, system) for id in self.strata for system in self.record.systems]
        self.summaries.compact_rows(keys, self.path / "summaries.corrupt")
        summary_keys = set(self.summaries.get_keys())
        for path in self.path.glob("scores/*.jsonl"):
            self._open_score_journal(path).compact_rows(key for key in keys if key in summary_keys)

    def delete_derived_files(self) -> None:
        """Delete the scores, reports and memory usage, which describe summaries that no longer exist."""
        for path in (*self._find_derived_files(), self.usage_path):
            path.unlink(missing_ok=True)

    def require_replaceable(self, inputs: Iterable[Path]) -> None:
        """Raise `FadcoError` if `delete_results` would delete anything but a decoding run, or one of `inputs`."""
        if not (self.path / RUN_CONFIG_FILE).exists():
            validate_record(self.path, {}, ())
            return
        raise_unless("systems" in read_record(self.path), f"{self.path} holds a training run; choose another --out")
        rewritten_paths = (self.clusters.path, self.skipped_path, self.usage_path, self.path / RUN_CONFIG_FILE)
        if path := find_overwritten_input(inputs, (*self._find_result_files(), *rewritten_paths)):
            raise FadcoError(f"--overwrite would delete the input {path}; copy it first")

    def require_own_outputs(self, record: Mapping[str, Any], is_tuning: bool) -> None:
        """Raise `FadcoError` if the run of `record` would replace a file that the stored run did not write."""
        own_paths = self._find_derived_files()
        for path in (self.path / name for name in _list_command_outputs(record, is_tuning)):
            raise_unless(
                path in own_paths or not path.exists(),
                f"{path} is not an output of the run in {self.path}; move it away, or choose another --out",
            )

    def delete_results(self) -> None:
        """Delete the summaries and all that derives from them, so that any run may start here. Other files stay."""
        for path in self._find_result_files():
            path.unlink(missing_ok=True)
        self.reset_index()

    def skip_clusters(
        self, reasons: Mapping[str, str], stage: Literal["strata", "decode", "score"], source: str
    ) -> None:
        """List each id of `reasons` in `skipped.jsonl`, as a cluster from `source` that raised in `stage`."""
        rows = [{"id": id, "place": source, "reason": reason, "stage": stage} for id, reason in reasons.items()]
        if rows:
            self.failed_ids.update(reasons)
            append_rows_locked(self.skipped_path, rows)
            self.skipped_rows.extend(rows)

    def write_clusters(self, clusters: Iterable[tuple[Cluster, Row]]) -> None:
        """Replace `clusters.jsonl` with `clusters`, each paired with its additional fields."""
        with write_atomically(self.clusters.path) as temporary_path:
            temporary_path.write_bytes(b"")
            for cluster, extra_fields in clusters:
                append_rows(temporary_path, [cluster.to_row() | extra_fields])
        self.reset_index()

    def read_clusters(self, ids: Iterable[str]) -> Iterator[Cluster]:
        """Yield the clusters of `ids`."""
        return _deserialize_rows(self.clusters, ids, Cluster.from_row)

    def read_summaries(self, ids: Iterable[str]) -> Iterator[Summary]:
        """Yield every system's summary of each of `ids`."""
        return _deserialize_rows(self.summaries, ids, Summary.from_row)

    def _open_score_journal(self, path: Path) -> Journal:
        return self._score_journals.setdefault(path, Journal(path, ["system"]))

    def _find_result_files(self) -> list[Path]:
        """The summaries come last, so that an interrupted deletion leaves a run that can be resumed."""
        return [*self._find_derived_files(), self.path / "summaries.corrupt", self.summaries.path]

    def _find_derived_files(self) -> list[Path]:
        record = read_record(self.path) if (self.path / RUN_CONFIG_FILE).exists() else {}
        names = (*REPORT_FILE_NAMES, *_list_command_outputs(record, (self.path / TUNE_MARKER_FILE_NAME).exists()))
        return [*self.path.glob("scores/*.jsonl"), *(self.path / name for name in names)]

    @contextmanager
    def _acquire_lock_file(self, lock_path: Path) -> Iterator[None]:
        lock = FileLock(lock_path, blocking=False)
        try:
            lock.acquire()
        except Timeout as error:
            raise FadcoError(f"another process is using {self.path}; wait for it, or stop it") from error
        try:
            yield
        finally:
            lock.release()


def find_overwritten_input(inputs: Iterable[Path], outputs: Iterable[Path]) -> Path | None:
    """Return a file that is one of `outputs` and is also in `inputs`, or is a document in a directory of `inputs`."""
    existing_outputs = [path for path in outputs if path.exists()]
    files = (file for root in inputs for file in list_files(root))
    for path, _, is_explicit in files if existing_outputs else ():
        if (is_explicit or is_document_file(path)) and path.exists() and any(map(path.samefile, existing_outputs)):
            return path
    return None


def split_batches(ids: Iterable[str], batch_size: int) -> list[list[str]]:
    """Split `ids` into consecutive batches of at most `batch_size`."""
    return [list(batch) for batch in batched(ids, batch_size, strict=False)]


def read_rows(path: Path) -> Iterator[Row]:
    """Yield the rows of the JSON Lines file `path`, if it exists. Corrupt lines are logged and ignored."""
    if path.exists():
        with path.open("rb") as lines:
            for line_number, line in enumerate(lines, start=1):
                if (row := parse_row(line)) is not None:
                    yield row
                elif line.strip():
                    logger.warning("Ignoring line %d of %s, which is corrupt", line_number, path)


def _list_command_outputs(record: Mapping[str, Any], is_tuning: bool) -> tuple[str, ...]:
    """Return the names of the files that the command of `record` writes in addition to those of every run."""
    match record.get("command"):
        case "repair" if record.get("text"):
            return JUNIT_FILE_NAME, REPAIRED_FILE_NAME
        case "check" | "repair":
            return (JUNIT_FILE_NAME,)
        case _:
            return (WEIGHTS_FILE_NAME, TUNE_MARKER_FILE_NAME) if is_tuning else ()


def _deserialize_rows[Item](journal: Journal, ids: Iterable[str], from_row: Callable[[Row], Item]) -> Iterator[Item]:
    for row in journal.read_rows(ids):
        try:
            item = from_row(row)
        except (KeyError, TypeError, ValueError, FadcoError) as error:
            raise FadcoError(f"{journal.path}: the row of id {row['id']!r} is corrupt ({error!r})") from error
        yield item
