"""Measure time and peak memory."""

import sys
import time
lazy import resource

lazy import torch

from fadco_core.runtime.hardware import Hardware
from fadco_core.runtime.inference import InferenceCache


def read_clock(hardware: Hardware, cache: InferenceCache | None = None) -> float:
    """Synchronize any accelerator, and return a monotonic time in seconds plus the time that `cache` has saved."""
    if device := hardware.accelerator:
        torch.accelerator.synchronize(device)
    return time.perf_counter() + (cache.saved_seconds if cache else 0.0)


def get_peak_memory(hardware: Hardware) -> dict[str, int]:
    """Return this process's peak `host` and `cuda` memory in MB, where the platform reports them."""
    device = hardware.accelerator
    peaks = {"cuda": torch.cuda.max_memory_allocated(device)} if device and device.type == "cuda" else {}
    if sys.platform != "win32":
        unit = 1 if sys.platform == "darwin" else 1024
        peaks["host"] = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit
    return {name: round(size / 1e6) for name, size in peaks.items()}
