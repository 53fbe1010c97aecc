"""Time Python programs from process start to exit."""

import os
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parent.parent


class ProcessResult(NamedTuple):
    """A program's duration and standard output."""

    seconds: float
    output: str


def time_program(*arguments: object, source_directory: Path = ROOT) -> ProcessResult:
    """Run Python with `arguments` and the packages in `source_directory`. It configures its own allocator."""
    environment = {name: value for name, value in os.environ.items() if name != "THP_MEM_ALLOC_ENABLE"}
    environment["PYTHONPATH"] = str(source_directory.resolve())
    command, started = [sys.executable, "-P", *map(str, arguments)], time.perf_counter()
    output = subprocess.check_output(command, env=environment, encoding="utf-8")
    return ProcessResult(time.perf_counter() - started, output)
