"""Protect a training's output directory from a concurrent job and from a restart that would lose its model."""

import pickle
import zipfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import torch
from filelock import FileLock, Timeout

from fadco_core import run_config
from fadco_core.errors import FadcoError, raise_unless
from fadco_core.training.launch import detect_launch, is_rank_zero

CHECKPOINT_FILE = "last.ckpt"


@contextmanager
def lock_training_run(output_directory: Path) -> Iterator[None]:
    """Reserve `output_directory` for this job until the block ends. Every rank calls this before it writes there.

    Raises:
        FadcoError: Another job is training there, or the run there cannot be resumed.
    """
    raise_unless(not output_directory.is_file(), f"{output_directory} is a file; --out takes a directory")
    with ExitStack() as stack:
        _acquire_job_lock(output_directory, stack)
        _validate_checkpoint(output_directory)
        yield


def lock_preparation(output_directory: Path) -> FileLock:
    """Return the lock that serializes data preparation among ranks, which torchrun and SLURM start together."""
    return FileLock(output_directory / ".lock")


def _acquire_job_lock(output_directory: Path, stack: ExitStack) -> None:
    """Hold the job lock in `stack` on rank 0. On other ranks, check that no other job holds it."""
    launch = detect_launch()
    job_id = launch.job_id if launch else ""
    job_lock, job_id_path = FileLock(output_directory / ".job.lock", blocking=False), output_directory / ".job-id"
    with FileLock(output_directory / ".job-id.lock"):  # Otherwise another rank's probe could make rank 0 fail.
        try:
            job_lock.acquire()
        except Timeout:
            raise_unless(
                not is_rank_zero() and job_id_path.read_text(encoding="utf-8") == job_id,
                f"{output_directory} is in use by another training; wait for it to finish, or choose another --out",
            )
            return
        if is_rank_zero():
            stack.callback(job_lock.release)
            job_id_path.write_text(job_id, encoding="utf-8")
        else:
            job_lock.release()


def _validate_checkpoint(output_directory: Path) -> None:
    """Refuse a run whose checkpoint is corrupt, or is missing although a model was exported."""
    if not (output_directory / run_config.RUN_CONFIG_FILE).exists():
        return
    path = output_directory / CHECKPOINT_FILE
    if not path.exists():
        raise_unless(
            not any(output_directory.glob("*.safetensors")),
            f"{output_directory} holds a trained model but no {CHECKPOINT_FILE} to resume from, and training from "
            f"step 0 would overwrite the model; restore {CHECKPOINT_FILE}, or choose another --out",
        )
        return
    message = f"{path} is truncated or corrupt, so the training cannot resume; restore it, or choose another --out"
    try:
        with zipfile.ZipFile(path) as archive:
            raise_unless(archive.testzip() is None, message)  # torch.load does not verify the CRCs.
        checkpoint = torch.load(path, map_location="cpu", weights_only=True, mmap=True)
    except (zipfile.BadZipFile, pickle.UnpicklingError, EOFError, RuntimeError, ValueError) as error:
        raise FadcoError(message) from error
    raise_unless(
        isinstance(checkpoint, dict) and {"state_dict", "optimizer_states", "loops"} <= checkpoint.keys(), message
    )
