"""Run the speed benchmarks: `python -m benchmarks --input CLUSTERS --lsht DIR [--only nli,...]`."""

import sys

from benchmarks.harness import BenchmarkSettings
from decoding.run.settings import parse_names
from fadco.cli.runner import run_command
from fadco.options import parse_settings


def main() -> None:
    """Run the selected benchmarks. In-process baselines share FADCO's allocator settings."""
    settings = parse_settings(BenchmarkSettings, sys.argv[1:], "python -m benchmarks")
    import torch

    from benchmarks import commands, defaults, features, metrics, nli, pools, training

    benchmarks = {
        "nli": nli.benchmark_nli,
        "bart-pool": pools.benchmark_bart_pool,
        "lsht-pool": pools.benchmark_lsht_pool,
        "many": pools.benchmark_large_batches,
        "training": training.benchmark_training,
        "greedy": pools.benchmark_greedy_search,
        "features": features.benchmark_features,
        "pdf": features.benchmark_pdf,
        "start-up": features.benchmark_start_up,
        "entities": metrics.benchmark_entities,
        "rouge": metrics.benchmark_rouge,
        "bertscore": metrics.benchmark_bertscore,
        "judge": metrics.benchmark_judge,
    }
    if settings.device == "cpu":  # The peers of these benchmarks run only there.
        benchmarks |= {
            "default": defaults.benchmark_default_summary,
            "check": defaults.benchmark_default_check,
            "paper": commands.benchmark_paper_method,
        }
    settings.cache.mkdir(parents=True, exist_ok=True)
    hardware = (
        torch.cuda.get_device_name() if settings.device == "cuda" else torch.cpu.get_capabilities().get("cpu_name")
    )
    print(f"{hardware}, {torch.get_num_threads()} threads, torch {torch.__version__}")
    for name in benchmarks if settings.only is None else parse_names(settings.only, benchmarks, "benchmark"):
        benchmarks[name](settings)


run_command(main)
