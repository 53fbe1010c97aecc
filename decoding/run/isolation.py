"""Isolating the rows of a batch that raise, so that the other rows are still processed."""

import logging
import re
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from itertools import chain

lazy import torch

from fadco_core.errors import FadcoError

MAX_CONTROL_ROWS = 8
_SYSTEM_ERROR_MESSAGE = re.compile(r"out of memory|can't allocate memory|bad_alloc|\b(?:CUDA|cuDNN|CUBLAS|MPS|HIP)")

logger = logging.getLogger(__name__)


def process_batch[Result](
    process: Callable[[list[str]], Sequence[Result]], ids: list[str], find_control_ids: Callable[[], Sequence[str]]
) -> tuple[list[Result], dict[str, str]]:
    """Return the results of `process` for the `ids` that succeed, and the exception message of each id that raises.

    If the batch raises, its rows are retried one at a time. A row is at fault only if `process` then still succeeds on
    a control row: one from this batch that succeeded, or one of `find_control_ids()`. Otherwise the model is at fault,
    and `FadcoError` is raised. Memory, I/O and accelerator errors always propagate.
    """
    results, batch_error = _call_and_catch(process, ids)
    if batch_error is None:
        return results, {}
    reasons: dict[str, str] = {}
    for id in ids:
        row_results, error = _call_and_catch(process, [id]) if len(ids) > 1 else ([], batch_error)
        results += row_results
        if error is not None:
            reasons[id] = error
    if not reasons:
        logger.warning("A batch raised %r, but each of its %d rows succeeded alone", batch_error, len(ids))
        return results, {}

    other_ids = [id for id in find_control_ids() if id not in ids]
    spaced_ids = other_ids[:: max(1, len(other_ids) // MAX_CONTROL_ROWS)][:MAX_CONTROL_ROWS]
    control_ids = chain([id for id in ids if id not in reasons][:1], spaced_ids)
    if not any(_call_and_catch(process, [id])[1] is None for id in control_ids):
        id, reason = next(iter(reasons.items()))
        raise FadcoError(f"every row that was tried failed, so the run stopped. The id {id!r} raised {reason}")
    for id, reason in reasons.items():
        logger.warning("Skipping the id %r, which raised %r", id, reason)
    return results, reasons


def _call_and_catch[Result](
    process: Callable[[list[str]], Sequence[Result]], ids: list[str]
) -> tuple[list[Result], str | None]:
    """Return the results or the exception's message. Keeping the exception would keep its frames' tensors alive."""
    try:
        return list(process(ids)), None
    except Exception as error:
        if any(map(_is_system_error, _iterate_causes(error))):
            raise
        return [], f"{type(error).__name__}: {error}"


def _iterate_causes(error: BaseException | None) -> Iterator[BaseException]:
    while error is not None:
        yield error
        error = error.__cause__


def _is_system_error(error: BaseException) -> bool:
    if isinstance(
        error, MemoryError | OSError | ImportError | sqlite3.Error | torch.OutOfMemoryError | torch.AcceleratorError
    ):
        return True
    return isinstance(error, RuntimeError) and bool(_SYSTEM_ERROR_MESSAGE.search(str(error)))
