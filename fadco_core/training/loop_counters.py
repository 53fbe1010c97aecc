"""The only code that depends on the layout of Lightning's private loop state in a checkpoint."""

from typing import Any


def align_loop_counters(checkpoint: dict[str, Any], accumulate_grad_batches: int) -> None:
    """Recompute the loop counters in `checkpoint` from its `global_step`, before Lightning restores them."""
    fit_loop, global_step = checkpoint["loops"]["fit_loop"], checkpoint["global_step"]
    # Lightning detects update boundaries by counting batches, and `accumulate_grad_batches` may have changed.
    progress = fit_loop["epoch_loop.batch_progress"]
    for counts in (progress["total"], progress["current"]):
        offset = global_step * accumulate_grad_batches - counts["ready"]
        counts.update({name: count + offset for name, count in counts.items()})
    # The loggers' step is incremented after the hooks that save, so it would lag by one more at each resume.
    fit_loop["epoch_loop.state_dict"]["_batches_that_stepped"] = global_step
