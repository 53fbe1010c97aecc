"""Writing the results of saved runs: `metrics.json`, the tables and the page, and logging them to W&B."""

import hashlib
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

lazy import wandb

from decoding.markdown import escape_markdown
from decoding.metrics.loading import find_metric_groups
from decoding.reporting.aggregation import (
    FORMAT_VERSION,
    aggregate_scores,
    get_system_labels,
    read_labeled_summaries,
    read_scores,
)
from decoding.reporting.comparisons import SystemScores, compare_systems
from decoding.reporting.failures import Failure, iterate_failures
from decoding.reporting.page.rendering import render_page
from decoding.reporting.tables import (
    Results,
    build_tables,
    format_csv,
    format_latex,
    format_markdown,
    sort_metric_names,
)
from decoding.run.directory import REPORT_FILE_NAMES, RunDirectory
from decoding.run.settings import EvaluationSettings
from fadco_core.errors import FadcoError, raise_unless
from fadco_core.files import format_versioned_json, write_text
from fadco_core.run_config import read_record

_CHECKSUMS_FILE_NAME = ".report-checksums"
"""The SHA-256 of each report file that fadco wrote in the directory."""


def require_publishable(runs: Sequence[RunDirectory], output_directory: Path) -> None:
    """Raise `FadcoError` if publishing would overwrite another run's results, or a file that `report` did not write."""
    is_own_directory = _is_own_directory(runs, output_directory)
    raise_unless(not output_directory.is_file(), f"{output_directory} is a file; --out takes a directory")
    raise_unless(
        is_own_directory or not _contains_run(output_directory),
        f"{output_directory} contains a run of its own; choose another --out",
    )
    checksums_path = output_directory / _CHECKSUMS_FILE_NAME
    if checksums_path.exists():
        written_checksums = checksums_path.read_text(encoding="ascii", errors="replace").split()
        foreign_names = [
            name for name, checksum in _hash_files(output_directory).items() if checksum not in written_checksums
        ]
    else:
        foreign_names = _find_foreign_files(output_directory)
    if is_own_directory:  # Of a run's own reports, users edit only this one.
        foreign_names = [name for name in foreign_names if name == "summaries.md"]
    raise_unless(
        not foreign_names,
        f"{output_directory} has {', '.join(foreign_names)}, which `report` did not write or which changed since; "
        "move that away, or choose another --out",
    )


def publish_results(runs: Sequence[RunDirectory], settings: EvaluationSettings, output_directory: Path) -> Results:
    """Write the results of the done clusters into `output_directory`, and return the content of `metrics.json`."""
    groups = find_metric_groups(settings.metrics, settings.judge, settings.models)
    scores = read_scores(runs, groups, settings.metrics)
    settings.validate_baseline(scores)
    signature = {group.name: ", ".join(map(str, group.models)) for group in groups if group.models}
    comparisons = compare_systems(scores)
    results = aggregate_scores(runs, scores, comparisons, settings.baseline, signature)
    contents = {
        "metrics.json": format_versioned_json(FORMAT_VERSION, results),
        **_format_table_files(results),
        "report.html": render_page(runs, results, comparisons),
        "summaries.md": _format_summaries(runs),
    }
    require_publishable(runs, output_directory)
    # The previous checksums stay, so that an interruption between two files does not block the next report.
    checksums = dict.fromkeys([*map(_hash_text, contents.values()), *_hash_files(output_directory).values()])
    write_text(output_directory / _CHECKSUMS_FILE_NAME, "\n".join(checksums) + "\n")
    for name, text in contents.items():
        write_text(output_directory / name, text)
    if wandb_run := settings.wandb.start_run(output_directory, runs[0].record.command, runs[0].record.content):
        _log_to_wandb(wandb_run, runs, scores, results)
    return results


def _format_summaries(runs: Sequence[RunDirectory]) -> str:
    """Return every summary under a heading of its cluster's id and, if there are several systems, its system."""
    has_one_system = sum(map(len, get_system_labels(runs))) == 1
    return "\n".join(
        f"## {escape_markdown(summary.id if has_one_system else f'{summary.id}: {label}')}\n\n{summary.to_markdown()}"
        for label, summary in read_labeled_summaries(runs)
    )


def _format_table_files(results: Results) -> dict[str, str]:
    tables = build_tables(results)
    return {
        "tables.md": format_markdown(tables),
        "tables.tex": format_latex(tables),
        "metrics.csv": format_csv(results["systems"]),
    }


def _is_own_directory(runs: Sequence[RunDirectory], directory: Path) -> bool:
    return len(runs) == 1 and directory.exists() and directory.samefile(runs[0].path)


def _contains_run(directory: Path) -> bool:
    try:
        read_record(directory)
    except FadcoError:
        return RunDirectory(directory).has_summaries
    return True


def _find_foreign_files(directory: Path) -> list[str]:
    """Return the report files of `directory` that release 0.1.0, which stored no checksums, did not write.

    The tables of such a report can be rebuilt from its `metrics.json`.
    """
    checksums = _hash_files(directory)
    try:
        expected_contents = _format_table_files(json.loads((directory / "metrics.json").read_bytes()))
    except OSError, ValueError, LookupError, TypeError, AttributeError:
        return list(checksums)
    changed_names = [
        name for name, text in expected_contents.items() if checksums.get(name) not in (None, _hash_text(text))
    ]
    return changed_names + [name for name in checksums if name == "summaries.md"]  # That release did not write it.


def _hash_files(directory: Path) -> dict[str, str]:
    paths = (directory / name for name in REPORT_FILE_NAMES)
    return {
        path.name: _hash_text(path.read_text(encoding="utf-8", errors="replace")) for path in paths if path.exists()
    }


def _hash_text(text: str) -> str:
    """Return the SHA-256 of `text` without its line endings, which depend on the platform."""
    return hashlib.sha256(text.replace("\r", "").replace("\n", "").encode()).hexdigest()


def _log_to_wandb(
    wandb_run: Any, runs: Sequence[RunDirectory], scores: dict[str, SystemScores], results: Results
) -> None:
    metrics = sort_metric_names(system.by_metric for system in scores.values())
    examples, failures = [], []
    for label, summary in read_labeled_summaries(runs):
        values = (scores[label].by_metric.get(metric, {}).get(summary.id) for metric in metrics)
        examples.append([summary.id, label, summary.summary, *values])
        failures += [list(failure) for failure in iterate_failures(label, summary)]
    means = {
        f"{label}/{metric}": interval["mean"]
        for label, intervals in results["systems"].items()
        for metric, interval in intervals.items()
    }
    tables = {
        "examples": wandb.Table(columns=["id", "system", "summary", *metrics], data=examples),
        "failures": wandb.Table(columns=list(Failure._fields), data=failures),
    }
    wandb_run.log(means | tables)
    wandb_run.finish()
