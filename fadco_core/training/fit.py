"""Run a `TrainingModule` through Lightning, with checkpoints that the same command resumes from."""

import logging
import sys
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from tempfile import TemporaryDirectory
from typing import Any

import torch
from lightning import Callback, Trainer
from lightning.fabric.utilities.exceptions import MisconfigurationException
from lightning.fabric.utilities.warnings import PossibleUserWarning
from lightning.pytorch.loggers import CSVLogger, Logger, WandbLogger
from lightning.pytorch.utilities.exceptions import SIGTERMException

from fadco_core.errors import FadcoError
from fadco_core.run_config import read_record
from fadco_core.runtime.hardware import has_fast_bfloat16
from fadco_core.training.callbacks import CheckpointSaver, StepProgressBar, Terminated, UpdateTimer
from fadco_core.training.data import TokenBatchDataModule
from fadco_core.training.directory import CHECKPOINT_FILE
from fadco_core.training.launch import detect_launch, is_rank_zero, resolve_topology
from fadco_core.training.module import TrainingModule
from fadco_core.training.settings import TrainerSettings, TrainingSettings

MUTABLE_SETTINGS = ("out", "trainer", "wandb", "data.train", "data.val")
"""Settings that may change when a run resumes. The data is compared by its hash instead of its path."""


def fit_module(
    module: TrainingModule,
    data: TokenBatchDataModule,
    training: TrainingSettings,
    callbacks: Sequence[Callback] = (),
    validate_first: bool = False,
) -> dict[str, float]:
    """Train `module`, from its checkpoint if it has one. Return the last metrics on rank 0, and none elsewhere."""
    logging.getLogger("lightning.pytorch").setLevel(logging.WARNING)
    checkpoint = training.out / CHECKPOINT_FILE
    is_resuming = checkpoint.exists()
    # Under SLURM, Lightning loads any hpc_ckpt_*.ckpt in its root directory, so it gets an empty one.
    with TemporaryDirectory() as root_directory, _open_loggers(training) as loggers, warnings.catch_warnings():
        warnings.simplefilter("ignore", PossibleUserWarning)
        warnings.filterwarnings("ignore", ".*(LeafSpec|sync_dist|wandb run already).*")
        trainer = _build_trainer(training, data, callbacks, loggers, root_directory)
        try:
            if validate_first and data.val is not None and not is_resuming:
                trainer.validate(module, datamodule=data, verbose=False)
            checkpoint_path = checkpoint if is_resuming else None
            trainer.fit(module.train(), datamodule=data, ckpt_path=checkpoint_path, weights_only=True)
            metrics = dict(trainer.callback_metrics)
            if data.val is not None and module.validated_step != trainer.global_step:
                trainer.validate(module, datamodule=data, verbose=False)
        except SIGTERMException:
            if trainer.local_rank > 0 and detect_launch() is None:
                return {}  # Lightning kills the parent process if a child exits with a nonzero status.
            raise Terminated from None
        except SystemExit as error:
            if isinstance(error.__context__, KeyboardInterrupt):  # Lightning turns it into a silent status 1.
                raise KeyboardInterrupt from None
            raise
        if not trainer.is_global_zero:
            return {}
        module.export_model(training.out)
    metrics |= trainer.callback_metrics
    return {"step": trainer.global_step} | {name: float(value) for name, value in metrics.items()}


@contextmanager
def _open_loggers(training: TrainingSettings) -> Iterator[list[Logger]]:
    """Yield the CSV logger and, on rank 0, any W&B logger, whose run is finished however the block ends."""
    csv_logger = CSVLogger(training.out, name="logs", flush_logs_every_n_steps=training.trainer.log_every_n_steps)
    wandb_run = training.wandb.start_run(training.out, "train", read_record(training.out)) if is_rank_zero() else None
    if wandb_run is None:
        yield [csv_logger]
        return
    try:
        # WandbLogger sets the x-axis only on a run that it creates itself.
        wandb_run.define_metric("*", step_metric="trainer/global_step")
        yield [csv_logger, WandbLogger(experiment=wandb_run, save_dir=training.out)]
    finally:
        wandb_run.finish(exit_code=int(sys.exception() is not None))


def _build_trainer(
    training: TrainingSettings,
    data: TokenBatchDataModule,
    callbacks: Sequence[Callback],
    loggers: list[Logger],
    root_directory: str,
) -> Trainer:
    settings, accumulation_steps = training.trainer, training.trainer.accumulate_grad_batches
    val_batch_limit = settings.limit_val_batches and settings.limit_val_batches * accumulation_steps
    callbacks = [*callbacks, CheckpointSaver(training.out, settings.checkpoint_every_n_steps)]
    if settings.enable_progress_bar:
        callbacks.append(StepProgressBar())
    if settings.max_time:
        callbacks.append(UpdateTimer(settings.max_time, verbose=False))
    try:
        return Trainer(
            max_steps=settings.max_steps or data.count_steps(settings.max_epochs),
            accelerator=settings.accelerator,
            **resolve_topology(settings),
            default_root_dir=root_directory,
            precision=_resolve_precision(settings),
            accumulate_grad_batches=accumulation_steps,
            gradient_clip_val=settings.gradient_clip_val,
            val_check_interval=settings.val_check_interval * accumulation_steps,
            check_val_every_n_epoch=None,
            limit_val_batches=0 if data.val is None else val_batch_limit,
            num_sanity_val_steps=0,
            inference_mode=False,  # Validating first would otherwise leave tensors that cannot be trained.
            use_distributed_sampler=False,
            log_every_n_steps=settings.log_every_n_steps,
            logger=loggers,
            callbacks=callbacks,
            enable_checkpointing=False,
            enable_model_summary=False,
            enable_progress_bar=settings.enable_progress_bar,
        )
    except (MisconfigurationException, ValueError) as error:
        raise FadcoError(f"trainer: {error}") from error


def _resolve_precision(settings: TrainerSettings) -> Any:
    if settings.precision != "auto":
        return settings.precision
    on_cuda = settings.accelerator in ("auto", "gpu", "cuda") and torch.cuda.is_available()
    return "bf16-mixed" if has_fast_bfloat16(torch.device("cuda" if on_cuda else "cpu")) else "32-true"
