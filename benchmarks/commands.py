"""Time the paper's method against a plain script, from process start to exit."""

from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.harness import FADCO_LABEL, BenchmarkSettings, print_timings
from benchmarks.processes import ROOT, time_program
from fadco_core.files import append_rows


def benchmark_paper_method(settings: BenchmarkSettings) -> None:
    """Time the paper's complete method. The baseline keeps BART's default minimum length."""
    with TemporaryDirectory() as directory:
        input_path = Path(directory, "clusters.jsonl")
        append_rows(input_path, map(asdict, settings.read_first_clusters(settings.clusters)))
        flags = ["--config", "paper", "--search.min_tokens", "null", "--device", "cpu", "--out", Path(directory, "run")]
        results = {
            "A plain fp32 `transformers` script": time_program(ROOT / "benchmarks/baseline_script.py", input_path),
            FADCO_LABEL: time_program(ROOT / "decode.py", *flags, "--input", input_path),
        }
    times = {name: result.seconds for name, result in results.items()}
    print_timings(f"The paper's method with BART, {settings.clusters} clusters", times)
