"""The Lightning module that both trainers extend."""

import time
from abc import ABC, abstractmethod
from collections import defaultdict
from pathlib import Path
from typing import Any

import numpy as np
import torch
from lightning import LightningModule
from torch import Tensor

from fadco_core.errors import raise_unless
from fadco_core.training.data import Batch
from fadco_core.training.loop_counters import align_loop_counters
from fadco_core.training.optimizers import build_optimizer
from fadco_core.training.settings import OptimizerSettings


class TrainingModule(LightningModule, ABC):
    """Normalize summed losses over the global batch, so that the update is independent of its sharding."""

    def __init__(self, optimizer: OptimizerSettings, seed: int) -> None:
        super().__init__()
        self.optimizer_settings, self.seed = optimizer, seed
        self._validation_sums: defaultdict[str, Tensor | float] = defaultdict(float)
        self._last_update_time = time.perf_counter()
        self.validated_step: int | None = None

    @abstractmethod
    def compute_losses(self, tensors: dict[str, Tensor]) -> dict[str, Tensor]:
        """Return `loss` and any other terms to log, each summed over the batch."""

    @abstractmethod
    def export_model(self, directory: Path) -> None:
        """Write the model to `directory` in the format that decoding loads."""

    def get_muon_parameters(self) -> list[Tensor]:
        """Return the matrices that Muon updates instead of AdamW."""
        return []

    def on_load_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        align_loop_counters(checkpoint, self.trainer.accumulate_grad_batches)

    def on_train_batch_start(self, batch: Batch, batch_index: int) -> None:
        # Dropout is seeded by the step and rank, so a resumed run needs no saved random state.
        entropy = [self.seed, self.global_step, batch_index % self.trainer.accumulate_grad_batches, self.global_rank]
        torch.manual_seed(int(np.random.SeedSequence(entropy).generate_state(1)[0]))

    def training_step(self, batch: Batch, batch_index: int) -> Tensor:
        losses = self.compute_losses(batch.tensors)
        accumulation_steps = self.trainer.accumulate_grad_batches
        for name, value in losses.items():
            self.log(f"train/{name}", value.detach() / batch.loss_count, prog_bar=name == "loss", batch_size=1)
        if (batch_index + 1) % accumulation_steps == 0:
            start_time, self._last_update_time = self._last_update_time, time.perf_counter()
            self.log(
                "train/tokens_per_second",
                batch.global_token_count / (self._last_update_time - start_time),
                batch_size=1,
            )
            self.log("train/learning_rate", self.trainer.optimizers[0].param_groups[0]["lr"], batch_size=1)
        # Lightning and DDP average over accumulation steps and ranks, which this undoes.
        return losses["loss"] * (batch.weight * accumulation_steps * self.trainer.world_size / batch.global_loss_count)

    def configure_gradient_clipping(
        self, optimizer: Any, gradient_clip_val: float | None = None, gradient_clip_algorithm: str | None = None
    ) -> None:
        """Clip the gradients, and raise if they are not finite. They are equal on all ranks, so all raise."""
        gradients = [parameter.grad for parameter in self.parameters() if parameter.grad is not None]
        norm = torch.nn.utils.get_total_norm(gradients)
        raise_unless(
            norm.isfinite(),
            f"the loss or its gradient is not finite at step {self.global_step + 1}. The last checkpoint is kept; "
            "try a lower --optimizer.learning_rate, with a new --out",
        )
        if gradient_clip_val:
            torch.nn.utils.clip_grads_with_norm_(self.parameters(), gradient_clip_val, norm)

    def validation_step(self, batch: Batch, batch_index: int) -> None:
        for name, value in self.compute_losses(batch.tensors).items():
            self._validation_sums[name] += value * batch.weight
        self._validation_sums["loss_count"] += batch.loss_count * batch.weight

    def on_validation_epoch_end(self) -> None:
        totals = {
            name: self.trainer.strategy.reduce(torch.as_tensor(value, device=self.device), reduce_op="sum")
            for name, value in self._validation_sums.items()
        }
        self._validation_sums.clear()
        self.validated_step = self.global_step
        loss_count = totals.pop("loss_count")
        for name, total in totals.items():
            self.log(f"val/{name}", total / loss_count, prog_bar=name == "loss")

    def configure_optimizers(self) -> torch.optim.Optimizer:
        return build_optimizer(self.parameters(), self.get_muon_parameters(), self.optimizer_settings)

    def on_before_optimizer_step(self, optimizer: torch.optim.Optimizer) -> None:
        settings, max_steps, step = self.optimizer_settings, self.trainer.max_steps, self.global_step
        warmup_factor, decay_factor = (
            (step + 1) / max(1, settings.warmup * max_steps),
            (max_steps - step) / max(1, settings.decay * max_steps),
        )
        for group in optimizer.param_groups:
            group["lr"] = settings.learning_rate * min(1, warmup_factor, decay_factor)
