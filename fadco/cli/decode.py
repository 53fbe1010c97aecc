"""`decode.py`: summarize, check, repair, list disagreements, tune or report."""

import logging
import sys
from collections.abc import Sequence
from functools import partial
from itertools import pairwise, takewhile
from pathlib import Path

from decoding.run.settings import CheckSettings, DecodeSettings, RepairSettings, ReportSettings, TuneSettings
from fadco.cli.disagreements import DisagreementSettings, list_disagreements
from fadco.cli.runner import run_command, sanitize_text
from fadco.options import EXAMPLE_PATH, parse_settings
from fadco_core.errors import raise_unless
lazy from decoding.reporting.junit import count_claims, write_junit
lazy from decoding.reporting.publishing import publish_results
lazy from decoding.reporting.saved_runs import report_runs
lazy from decoding.reporting.tables import Results, describe_unfinished
lazy from decoding.run.directory import REPAIRED_FILE_NAME, RunDirectory
lazy from decoding.run.execution import run_job
lazy from decoding.run.job import Job
lazy from decoding.run.repairing import write_repaired_text
lazy from decoding.run.resuming import require_compatible
lazy from decoding.run.tuning import write_weights
lazy from fadco.cli.display import print_gate, print_repairs, print_results, print_summaries, track_progress

_EPILOG = (
    "Subcommands, each with its own --help: `check` verifies existing texts; `repair` corrects them; "
    "`disagreements` lists the source sentences that conflict; "
    "`tune` fits the penalty weights; `report` reads saved runs."
)

logger = logging.getLogger(__name__)


def main(arguments: Sequence[str] | None = None) -> None:
    """Run the command line `arguments`, by default `sys.argv`."""
    run_command(lambda: _dispatch_command(list(sys.argv[1:] if arguments is None else arguments)))


def _dispatch_command(arguments: list[str]) -> None:
    program = Path(sys.argv[0]).name
    config_paths = _find_config_paths(arguments)
    match arguments:
        case ["check", *flags]:
            _check_input(
                parse_settings(CheckSettings, flags, f"{program} check", ignored_type=DecodeSettings), config_paths
            )
        case ["repair", *flags]:
            _check_input(
                parse_settings(RepairSettings, flags, f"{program} repair", ignored_type=DecodeSettings), config_paths
            )
        case ["disagreements", *flags]:
            list_disagreements(
                parse_settings(DisagreementSettings, flags, f"{program} disagreements", ignored_type=DecodeSettings)
            )
        case ["tune", *flags]:
            _tune_weights(parse_settings(TuneSettings, flags, f"{program} tune"), config_paths)
        case ["report", *words]:
            paths = [Path(word) for word in takewhile(lambda word: not word.startswith("-"), words)]
            settings = parse_settings(ReportSettings, words[len(paths) :], f"{program} report DIR [DIR ...]")
            raise_unless(paths, f"usage: {program} report DIR [DIR ...] [flags]")
            _write_report(paths, settings)
        case _:
            _decode_input(parse_settings(DecodeSettings, arguments, program, _EPILOG), config_paths)


def _find_config_paths(arguments: list[str]) -> list[Path]:
    words = [
        word for argument in arguments for word in (argument.split("=", 1) if argument.startswith("--") else [argument])
    ]
    return [Path(word) for flag, word in pairwise(words) if flag == "--config"]


def _decode_input(settings: DecodeSettings | CheckSettings, config_paths: list[Path]) -> RunDirectory | None:
    """Run or resume a job. Return its directory on rank 0, and `None` on the other ranks."""
    settings.wandb.log_in()
    job = Job.from_settings(settings, settings.input or EXAMPLE_PATH)
    stored_run = RunDirectory(job.output_directory)
    if settings.overwrite:
        stored_run.require_replaceable([*job.input_files, *config_paths])
    else:
        require_compatible(stored_run, job.record)
    if settings.overwrite or stored_run.is_unstarted:
        stored_run.require_own_outputs(job.record, is_tuning=isinstance(settings, TuneSettings))
    results = run_job(job, track_progress, partial(_publish_run, settings))
    if results is None:
        return None
    run = RunDirectory(job.output_directory)
    for cluster in run.read_clusters(run.find_done_ids()[: settings.show]):
        if isinstance(settings, RepairSettings):
            print_repairs(*run.read_summaries([cluster.id]))
        else:
            print_summaries(cluster, run.read_summaries([cluster.id]))
    print_results(results)
    if count := results["skipped"]:
        logger.warning(sanitize_text(f"Skipped {count} rows or files that could not be used: see {run.skipped_path}"))
    _print_location(run.path)
    return run


def _publish_run(settings: DecodeSettings | CheckSettings, run: RunDirectory) -> Results:
    if isinstance(settings, RepairSettings) and settings.text:
        write_repaired_text(run)
    if isinstance(settings, CheckSettings):
        write_junit(run)
    return publish_results([run], settings, run.path)


def _check_input(settings: CheckSettings, config_paths: list[Path]) -> None:
    """Run `check` or `repair`, and exit with status 1 if the result does not meet `settings.fail_under`."""
    if not (run := _decode_input(settings, config_paths)):
        return
    if isinstance(settings, RepairSettings) and settings.text:
        print(sanitize_text(f"The repaired text is {run.path / REPAIRED_FILE_NAME}"))
    if settings.fail_under is None:
        return
    counts = count_claims(run)
    has_passed = counts.pass_rate >= settings.fail_under and not counts.skipped_rows
    print_gate(counts, settings.fail_under, has_passed)
    if not has_passed:
        sys.exit(1)


def _tune_weights(settings: TuneSettings, config_paths: list[Path]) -> None:
    if run := _decode_input(settings, config_paths):
        path, lines = write_weights(run, settings.share)
        print(*lines, sanitize_text(f"Use them with: --config {path} --systems constrained-heal"), sep="\n")


def _write_report(paths: list[Path], settings: ReportSettings) -> None:
    settings.wandb.log_in()
    output_directory = settings.out or (paths[0] if len(paths) == 1 else paths[0] / "comparison")
    results = report_runs(paths, settings, output_directory, track_progress)
    print_results(results)
    for line in describe_unfinished(results):
        logger.warning(sanitize_text(line))
    _print_location(output_directory)


def _print_location(output_directory: Path) -> None:
    print(
        sanitize_text(
            f"Results are in {output_directory}; read summaries.md there, or open {output_directory / 'report.html'}"
        )
    )
