"""Lightning callbacks of both trainers: checkpointing, the time limit and the progress bar."""

import signal
import threading
from pathlib import Path
from typing import Any

from lightning import Callback, LightningModule, Trainer
from lightning.pytorch.callbacks import Timer, TQDMProgressBar
from lightning.pytorch.utilities.exceptions import SIGTERMException

from fadco_core.files import write_atomically
from fadco_core.training.directory import CHECKPOINT_FILE
from fadco_core.training.module import TrainingModule


class Terminated(SIGTERMException):
    """Training stopped on SIGTERM. The exit status is 143, as for a process that the signal killed."""

    def __init__(self) -> None:
        super().__init__(128 + signal.SIGTERM)


class CheckpointSaver(Callback):
    """Save the training state and export the model between updates: periodically, at the end, and on SIGTERM."""

    def __init__(self, output_directory: Path, interval_steps: int) -> None:
        self.output_directory, self.interval_steps = output_directory, interval_steps
        self._received_sigterm = False

    def on_train_start(self, trainer: Trainer, module: LightningModule) -> None:
        self._install_sigterm_handler()

    def on_validation_start(self, trainer: Trainer, module: LightningModule) -> None:
        self._install_sigterm_handler()

    def on_train_batch_end(
        self, trainer: Trainer, module: LightningModule, outputs: Any, batch: Any, batch_index: int
    ) -> None:
        if (batch_index + 1) % trainer.accumulate_grad_batches:
            return
        if trainer.enable_validation and trainer.val_check_batch and (batch_index + 1) % trainer.val_check_batch == 0:
            return  # Saved after the validation, which a run resumed from here would skip.
        is_due = trainer.global_step % self.interval_steps == 0 or trainer.global_step == trainer.max_steps
        self._save_or_terminate(trainer, module, is_due=is_due)

    def on_validation_end(self, trainer: Trainer, module: LightningModule) -> None:
        if trainer.state.fn == "fit":  # Validation may have found a new best state.
            self._save_or_terminate(trainer, module, is_due=True)

    def on_train_end(self, trainer: Trainer, module: LightningModule) -> None:
        if trainer.global_step < trainer.max_steps:
            self._save_checkpoint(trainer, module)

    def _install_sigterm_handler(self) -> None:
        """Replace Lightning's handler, which exits with status 0 mid-update and runs an unmatched collective.

        Lightning restores the process's original handler when its loop ends.
        """

        def record_sigterm(*_: Any) -> None:
            self._received_sigterm = True

        if threading.current_thread() is threading.main_thread():
            signal.signal(signal.SIGTERM, record_sigterm)

    def _save_or_terminate(self, trainer: Trainer, module: LightningModule, *, is_due: bool) -> None:
        """Save if `is_due`. If any rank has received SIGTERM, save and raise `Terminated` on every rank."""
        should_terminate = trainer.strategy.reduce_boolean_decision(self._received_sigterm, all=False)
        if is_due or should_terminate:
            self._save_checkpoint(trainer, module)
        if should_terminate:
            trainer.strategy.barrier()  # Launchers kill rank 0, which is exporting, once another rank exits.
            raise Terminated

    def _save_checkpoint(self, trainer: Trainer, module: LightningModule) -> None:
        assert isinstance(module, TrainingModule)
        path = self.output_directory / CHECKPOINT_FILE
        if not trainer.is_global_zero:
            trainer.save_checkpoint(path, weights_only=False)  # Writes nothing, and waits for rank 0.
            return
        with write_atomically(path) as temporary_path:
            trainer.save_checkpoint(temporary_path, weights_only=False)
        module.export_model(self.output_directory)  # Last, because a model without a checkpoint cannot be resumed.


class UpdateTimer(Timer):
    """Stop at the first update boundary past the time limit. A resumed run gets the full duration again."""

    def on_train_batch_end(
        self, trainer: Trainer, module: LightningModule, outputs: Any, batch: Any, batch_index: int
    ) -> None:
        if (batch_index + 1) % trainer.accumulate_grad_batches == 0:
            super().on_train_batch_end(trainer)

    def on_fit_start(self, trainer: Trainer, *arguments: Any, **options: Any) -> None:
        """Skip the initial check, so that every run makes at least one update."""

    def state_dict(self) -> dict[str, Any]:
        return {}


class StepProgressBar(TQDMProgressBar):
    """Count towards `max_steps`, since the data loader has no length."""

    @property
    def total_train_batches(self) -> int:
        return self.trainer.max_steps * self.trainer.accumulate_grad_batches

    def on_train_epoch_start(self, trainer: Trainer, *_: Any) -> None:
        super().on_train_epoch_start(trainer)
        self.train_progress_bar.set_description("Training")
