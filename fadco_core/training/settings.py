"""Settings that both trainers accept. Importing this module loads no model library."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from fadco_core.errors import raise_unless
from fadco_core.tracking import WandbSettings


@dataclass
class OptimizerSettings:
    """AdamW with a linear warmup, a constant phase, and a linear decay to zero at the last step.

    Args:
        learning_rate: Peak learning rate.
        weight_decay: Weight decay of the matrices.
        warmup: Fraction of the steps in the warmup.
        decay: Fraction of the steps in the decay.
    """

    learning_rate: float = 2e-3
    weight_decay: float = 0.05
    warmup: float = 0.05
    decay: float = 0.4

    def __post_init__(self) -> None:
        raise_unless(
            self.learning_rate > 0, f"optimizer.learning_rate must be greater than 0, got {self.learning_rate}"
        )


@dataclass
class TrainerSettings:
    """Lightning's `Trainer` flags. They may change when a run resumes.

    Args:
        max_steps: Number of updates. Overrides `max_epochs`.
        max_epochs: Passes over the training data.
        max_time: Pause after this duration, as DD:HH:MM:SS. The same command resumes.
        accelerator: auto, cpu, cuda or mps.
        devices: Devices on each node, or auto for all of them.
        num_nodes: Number of nodes.
        precision: auto is bf16-mixed where the hardware has native bf16, and 32-true elsewhere.
        accumulate_grad_batches: Accumulation steps in each update. More use less memory; the update is the same.
        gradient_clip_val: Maximum norm of an update's gradient.
        val_check_interval: Updates between validations.
        limit_val_batches: Validate on at most this many batches.
        checkpoint_every_n_steps: Updates between checkpoints.
        log_every_n_steps: Updates between rows of the training log.
        enable_progress_bar: Show progress in the terminal.
    """

    max_steps: int | None = None
    max_epochs: int = 3
    max_time: str | None = None
    accelerator: str = "auto"
    devices: int | Literal["auto"] = "auto"
    num_nodes: int = 1
    precision: Literal["auto", "32-true", "bf16-mixed"] = "auto"
    accumulate_grad_batches: int = 1
    gradient_clip_val: float = 1.0
    val_check_interval: int = 1000
    limit_val_batches: int | None = None
    checkpoint_every_n_steps: int = 200
    log_every_n_steps: int = 10
    enable_progress_bar: bool = True

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            raise_unless(type(value) is not int or value > 0, f"trainer.{name} must be greater than 0, got {value}")
        raise_unless(
            re.fullmatch(r"(\d+:){3}\d+", self.max_time or "0:0:0:0"),
            f"trainer.max_time must be DD:HH:MM:SS, got {self.max_time!r}",
        )


@dataclass
class TrainingSettings:
    """Settings of every training run.

    Args:
        out: The output directory.
        seed: Seed of the initial weights, the data order and dropout.
    """

    out: Path = Path("runs/model")
    seed: int = 0
    optimizer: OptimizerSettings = field(default_factory=OptimizerSettings)
    trainer: TrainerSettings = field(default_factory=TrainerSettings)
    wandb: WandbSettings = field(default_factory=WandbSettings)

    def __post_init__(self) -> None:
        raise_unless(self.seed >= 0, f"seed must be at least 0, got {self.seed}")
