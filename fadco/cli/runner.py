"""Process setup and one-line error reporting for both commands."""

import gc
import io
import logging
import os
import re
import signal
import sys
import traceback
from collections.abc import Callable

from fadco.cli.imports import defer_unused_imports
from fadco_core.errors import FadcoError
from fadco_core.runtime.allocator import configure_allocator

_CONTROL_CHARACTER = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def sanitize_text(text: str) -> str:
    """Collapse the whitespace of `text`, and replace its terminal control characters."""
    return _CONTROL_CHARACTER.sub("\ufffd", " ".join(text.split()))


def run_command(command: Callable[[], None]) -> None:
    """Configure the process and call `command`. Any error exits with status 2, since 1 is a failed gate's."""
    configure_allocator()
    gc.set_threshold(100_000)  # Importing the model libraries otherwise triggers repeated full collections.

    os.environ.setdefault("TRANSFORMERS_VERBOSITY", "error")
    os.environ.setdefault("THP_MEM_ALLOC_ENABLE", "1")  # Huge pages for large tensors: models load a third faster.
    for name in ("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "LRU_CACHE_CAPACITY"):
        os.environ.setdefault(name, "128")  # oneDNN keeps a kernel of 0.6 MB for each shape, by default 1,024 of them.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # The terminal's encoding may lack some characters.
    if not sys.stderr.isatty():
        os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")
    handler = logging.StreamHandler()
    for package in ("fadco", "decoding", "verifier", "lsht", "fadco_core"):
        logger = logging.getLogger(package)
        logger.handlers, logger.propagate = [handler], False
        logger.setLevel(logging.INFO)
    try:
        with defer_unused_imports():
            command()
    except (FadcoError, OSError) as error:
        print(f"error: {sanitize_text(str(error))}", file=sys.stderr)
        sys.exit(2)
    except Exception as error:
        if _is_out_of_memory(error):
            advice = "try a lower --batch_size with a new --out or, in training, more --trainer.accumulate_grad_batches"
            print(f"error: out of memory; {advice}", file=sys.stderr)
        else:
            traceback.print_exc()
        sys.exit(2)
    except KeyboardInterrupt:
        print("Interrupted. Finished work is kept, and the same command resumes it.", file=sys.stderr)
        sys.exit(130)
    except SystemExit as error:
        if error.code == 128 + signal.SIGTERM:
            print("Terminated by SIGTERM. The same command resumes from the last checkpoint.", file=sys.stderr)
        raise


def _is_out_of_memory(error: Exception) -> bool:
    has_message = re.search("out of memory|can't allocate memory", str(error)) is not None
    return isinstance(error, MemoryError) or (isinstance(error, RuntimeError) and has_message)
