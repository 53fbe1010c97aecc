"""Penalty weights from a finished run's pools, saved as a config."""

from pathlib import Path

import yaml

from decoding.run.directory import TUNE_MARKER_FILE_NAME, WEIGHTS_FILE_NAME, RunDirectory
from decoding.selection.constraints import Shortfall
from decoding.selection.dual_ascent import fit_penalty_weights
from fadco_core.errors import raise_unless
from fadco_core.files import write_text


def write_weights(run: RunDirectory, fraction: float) -> tuple[Path, list[str]]:
    """Write `weights.yaml`. Return its path, and a line per weight with its effect on the mean shortfall."""
    pools = [
        [candidate for candidate in summary.candidates if candidate.shortfall]
        for summary in run.read_summaries(run.find_done_ids())
    ]
    pools = [pool for pool in pools if len(pool) > 1]
    raise_unless(pools, "cannot fit the weights: no cluster has two candidates")
    ascent = fit_penalty_weights(pools, fraction)
    penalty = dict(zip(Shortfall._fields, ascent.weights.tolist(), strict=True))
    settings = {"selection": {"penalty": penalty, "feasible_by": "objective", "infeasible_by": "objective"}}
    path, marker_path = run.path / WEIGHTS_FILE_NAME, run.path / TUNE_MARKER_FILE_NAME
    text = yaml.safe_dump(settings, sort_keys=False)
    raise_unless(
        marker_path.exists() or not path.exists() or path.read_bytes() == text.encode(),
        f"{path} was not written by tune; move it away, and the same command fits the weights from the saved run",
    )
    write_text(path, text)
    marker_path.touch()
    return path, [
        f"{name}: weight {weight:.3g} takes the mean shortfall from {before:.4f} to {after:.4f} (target {target:.4f})"
        for name, weight, before, target, after in zip(Shortfall._fields, *ascent, strict=True)
    ]
