"""Time the opening of a large run's page in Chromium: `python -m benchmarks.report --run RUN --out DIR`."""

import shutil
import sys
import time
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from urllib.parse import urlencode

from playwright.sync_api import Browser, sync_playwright

from decoding.reporting.saved_runs import report_runs
from decoding.run.directory import RunDirectory
from decoding.run.journal import Journal
from decoding.run.settings import ReportSettings
from fadco.cli.runner import run_command
from fadco.options import parse_settings
from fadco_core.files import append_rows
from fadco_core.run_config import write_record

_ROUND_COUNT = 3
_TIMEOUT_MILLISECONDS = 300_000


@dataclass
class PageSettings:
    """Repeat a run's clusters, report them, and time each view from navigation until it is rendered.

    Args:
        run: A finished run. It needs about 20 clusters, or compression would remove the repetition.
        out: A new directory for the enlarged run.
        clusters: The number of clusters in the enlarged run.
    """

    run: Path
    out: Path
    clusters: int = 5622


def enlarge_run(path: Path, output_directory: Path, cluster_count: int) -> None:
    """Write a run that repeats the clusters of the run at `path`, with the ids 1 to `cluster_count`."""
    run = RunDirectory(path)
    write_record(output_directory, run.record.content | {"cluster_count": cluster_count}, ())
    (output_directory / "scores").mkdir()
    ids = list(islice(cycle(run.find_done_ids()), cluster_count))
    for journal in (run.clusters, run.summaries, *map(Journal, path.glob("scores/*.jsonl"))):
        rows = (row | {"id": str(number)} for number, id in enumerate(ids, 1) for row in journal.read_rows([id]))
        append_rows(output_directory / journal.path.relative_to(path), rows)


def print_opening_times(settings: PageSettings) -> None:
    """Print the page's size, and the median times of the results, the failures and the last cluster."""
    enlarge_run(settings.run, settings.out, settings.clusters)
    started = time.process_time()
    report_runs([settings.out], ReportSettings(), settings.out, iter)
    path = (settings.out / "report.html").resolve()
    print(f"{path.stat().st_size / 1e6:.0f} MB, reported in {time.process_time() - started:.0f} CPU seconds")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for view in ("results", "failures", "summaries"):
            url = f"{path.as_uri()}#{urlencode({'view': view, 'cluster': settings.clusters})}"
            wall, cpu = map(median, zip(*(_time_opening(browser, url) for _ in range(_ROUND_COUNT)), strict=True))
            print(f"{view}: {wall:.2f} s, and {cpu:.2f} CPU seconds in the renderer process")


def _time_opening(browser: Browser, url: str) -> tuple[float, float]:
    """Return the wall-clock and CPU seconds to open `url` in a new renderer process."""
    with browser.new_context() as context:
        context.set_default_timeout(_TIMEOUT_MILLISECONDS)
        page, started = context.new_page(), time.perf_counter()
        page.goto(url)
        page.locator("body[data-rendered-hash]").wait_for()
        seconds, session = time.perf_counter() - started, context.new_cdp_session(page)
        session.send("Performance.enable")
        metrics = {metric["name"]: metric["value"] for metric in session.send("Performance.getMetrics")["metrics"]}
        return seconds, metrics["ProcessTime"]


if __name__ == "__main__":
    run_command(lambda: print_opening_times(parse_settings(PageSettings, sys.argv[1:], "python -m benchmarks.report")))
