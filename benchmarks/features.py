"""Time each feature through the command line and the Python API, on one cluster and on several."""

from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from pypdfium2 import PdfDocument

import fadco
from benchmarks.harness import FADCO_LABEL, BenchmarkSettings, print_timings, time_implementations
from benchmarks.processes import ROOT, time_program
from fadco_core.files import append_rows

_API_PROGRAM = """import json, sys, time, fadco
rows = [json.loads(line) for line in open(sys.argv[1], encoding="utf-8")]
clusters, pairs = [row["documents"] for row in rows], [(row["documents"], row["summary"]) for row in rows]
model = fadco.{}
for batch in (slice(1), slice(1), slice(None)):
    started = time.perf_counter()
    {}
    print(time.perf_counter() - started)"""
_FEATURES = {
    "extract": (["--systems", "extract"], "Summarizer(system='extract')", "model.summarize_many(clusters[batch])"),
    "grounded": ([], "Summarizer()", "model.summarize_many(clusters[batch])"),
    "check": (["check"], "Verifier()", "model.check_many(pairs[batch])"),
    "repair": (["repair"], "Verifier()", "model.repair_many(pairs[batch])"),
    "disagreements": (
        ["disagreements"],
        "Verifier()",
        "[model.find_disagreements(documents) for documents in clusters[batch]]",
    ),
}
"""Each feature's flags, constructor and call. `check` and `repair` read the reference summaries."""
_SHORT_FILE_WORDS = 500


def benchmark_features(settings: BenchmarkSettings) -> None:
    """Print the seconds of whole commands, and of API calls after a warm-up call."""
    clusters = settings.read_first_clusters(settings.clusters)
    print(f"\n| Seconds | Command, 1 cluster | Command, {len(clusters)} | API, 1 cluster | API, {len(clusters)} |")
    print("|---|---:|---:|---:|---:|")
    with TemporaryDirectory() as directory:
        append_rows(input_path := Path(directory, "clusters.jsonl"), map(asdict, clusters))
        for name, (flags, constructor, call) in _FEATURES.items():
            arguments = [ROOT / "decode.py", *flags, "--input", input_path]
            seconds = [
                time_program(*arguments, "--limit", count, "--out", Path(directory, f"{name}-{count}")).seconds
                for count in (1, len(clusters))
            ]
            seconds += map(
                float, time_program("-c", _API_PROGRAM.format(constructor, call), input_path).output.split()[1:]
            )
            print(f"| `{name}` | {' | '.join(f'{value:.3g}' for value in seconds)} |", flush=True)
        seconds = [
            time_program(ROOT / "decode.py", "report", Path(directory, f"grounded-{count}")).seconds
            for count in (1, len(clusters))
        ]
        print(f"| `report` | {seconds[0]:.3g} | {seconds[1]:.3g} | | |", flush=True)


def benchmark_start_up(settings: BenchmarkSettings) -> None:
    """Print the seconds of `--help`, and of `extract` on the opening of each cluster's first document."""
    print(f"\n`--help`: {median(time_program(ROOT / 'decode.py', '--help').seconds for _ in range(5)):.2f} s")
    seconds = []
    with TemporaryDirectory() as directory:
        for index, cluster in enumerate(settings.read_first_clusters(settings.clusters)):
            path = Path(directory, f"{index}.txt")
            path.write_text(" ".join(cluster.documents[0].split(" ")[:_SHORT_FILE_WORDS]), encoding="utf-8")
            flags = ["--systems", "extract", "--input", path, "--out", path.with_suffix("")]
            seconds.append(time_program(ROOT / "decode.py", *flags).seconds)
    print(f"`extract` on {len(seconds)} short files: {', '.join(f'{value:.2f}' for value in sorted(seconds))} s")


def benchmark_pdf(settings: BenchmarkSettings) -> None:
    """Time reading `settings.pdf`, against PDFium's plain text, which has no paragraphs, tables or reading order."""
    if (path := settings.pdf) is None:
        print("\nNo PDF is timed without --pdf")
        return
    implementations: dict[str, Callable[[], object]] = {
        "pypdfium2": lambda: [page.get_textpage().get_text_bounded() for page in PdfDocument(path)],
        FADCO_LABEL: lambda: fadco.read_documents([path]),
    }
    times = time_implementations(implementations, settings.rounds)[0]
    print_timings(f"Reading a PDF of {len(PdfDocument(path))} pages", times)
