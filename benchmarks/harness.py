"""Time implementations in round-robin order and print comparison tables."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice
from math import inf
from pathlib import Path
from statistics import median
from typing import Any, Literal

lazy import torch

from fadco_core.corpus.cluster import Cluster
from fadco_core.corpus.readers import read_clusters
from fadco_core.errors import raise_unless
from fadco_core.runtime.hardware import has_fast_bfloat16
from fadco_core.text.words import count_words

FADCO_LABEL = "fadco"


@dataclass
class BenchmarkSettings:
    """Time FADCO against baseline implementations.

    Args:
        input: Clusters with references, such as Multi-News.
        lsht: The directory of an LSHT checkpoint.
        only: The benchmarks to run, separated by commas. By default, all.
        device: cpu or cuda. CTranslate2 and ONNX Runtime are baselines on the CPU only.
        rounds: Timed calls per implementation, after one warm-up call. The median is reported.
        clusters: The number of clusters in the end-to-end command benchmarks.
        claims: The number of claims for `check`, from the labelled sets in the directory of `input`.
        pdf: A PDF file to read.
        cache: The directory for the baselines' converted models.
    """

    input: Path
    lsht: Path
    only: str | None = None
    device: Literal["cpu", "cuda"] = "cpu"
    rounds: int = 2
    clusters: int = 8
    claims: int = 500
    pdf: Path | None = None
    cache: Path = Path("runs/peers")

    def get_peer_dtypes(self) -> dict[str, torch.dtype]:
        """Return the dtypes to time Transformers in. Emulated bf16 is slower than fp32."""
        is_native = has_fast_bfloat16(torch.device(self.device))
        return {"fp32": torch.float32} | ({"bf16": torch.bfloat16} if is_native else {})

    def read_first_clusters(self, count: int, min_word_count: int = 0) -> list[Cluster]:
        """Return the first `count` clusters of `input` that have at least `min_word_count` words."""
        rows = (row for row in read_clusters(self.input, "reference") if isinstance(row, Cluster))
        clusters = list(islice((row for row in rows if sum(map(count_words, row.documents)) >= min_word_count), count))
        raise_unless(clusters, f"input {self.input} has no cluster with a reference and {min_word_count} or more words")
        return clusters


def measure_seconds(function: Callable[[], object]) -> float:
    """Return the duration of one call to `function`."""
    return _time_call(function)[0]


def _time_call(function: Callable[[], Any]) -> tuple[float, Any]:
    """Return the duration of `function`, including the CUDA kernels that it queued, and its result."""
    started = time.perf_counter()
    result = function()
    if torch.cuda.is_initialized():
        torch.cuda.synchronize()
    return time.perf_counter() - started, result


def time_implementations(
    implementations: dict[str, Callable[[], Any]], rounds: int
) -> tuple[dict[str, float], dict[str, Any]]:
    """Return each implementation's median duration over `rounds` calls, and the output of its warm-up call.

    On a CPU, an implementation whose warm-up takes at least twice the fastest baseline's is not repeated, and its
    warm-up duration is returned.
    """
    warmup_seconds, outputs = {}, {}
    for name, function in implementations.items():
        warmup_seconds[name], outputs[name] = _time_call(function)
    cutoff = inf if torch.cuda.is_initialized() else 2 * _get_best_baseline_seconds(warmup_seconds)
    durations: dict[str, list[float]] = {name: [] for name in implementations if warmup_seconds[name] < cutoff}
    for _ in range(rounds):
        for name, times in durations.items():
            times.append(measure_seconds(implementations[name]))
    return warmup_seconds | {name: median(times) for name, times in durations.items()}, outputs


def _get_best_baseline_seconds(times: dict[str, float]) -> float:
    return min(value for name, value in times.items() if not name.startswith(FADCO_LABEL))


def print_timings(title: str, times: dict[str, float], notes: dict[str, str] | None = None) -> None:
    """Print a Markdown table of `times`, with each speedup over the fastest baseline."""
    baseline_seconds = _get_best_baseline_seconds(times)
    print(f"\n{title}\n\n| | Seconds | Against the fastest peer | |\n|---|---:|---:|---|")
    for name, value in times.items():
        print(f"| {name} | {value:.4g} | {baseline_seconds / value:.2f}x | {(notes or {}).get(name, '')} |", flush=True)
