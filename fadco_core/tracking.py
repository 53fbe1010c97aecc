"""Mirror a run's local files to Weights & Biases. Nothing is uploaded unless the mode is online."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

lazy import wandb

from fadco_core.errors import FadcoError, raise_unless
from fadco_core.files import write_text

_MODES = ("disabled", "offline", "online")


@dataclass
class WandbSettings:
    """Weights & Biases.

    Args:
        mode: offline writes a W&B run into the output directory, and online also uploads it. The default is the
            WANDB_MODE variable, or else disabled.
        project: The W&B project.
        entity: The W&B user or team.
    """

    mode: Literal["disabled", "offline", "online"] | None = None
    project: str = "fadco"
    entity: str | None = None

    @property
    def resolved_mode(self) -> str:
        """`mode` if it is set, else the WANDB_MODE variable, else disabled."""
        mode = self.mode or os.environ.get("WANDB_MODE", "disabled")
        raise_unless(mode in _MODES, f"WANDB_MODE must be one of {', '.join(_MODES)}, got {mode!r}")
        return mode

    def log_in(self) -> None:
        """Raise `FadcoError` before any work if W&B rejects `project`, or is online and cannot log in."""
        os.environ.setdefault("WANDB_ERROR_REPORTING", "false")  # Its crash reports ignore the mode.
        if self.resolved_mode == "disabled":
            return
        try:
            wandb.Settings(project=self.project)
        except (wandb.Error, ValueError) as error:
            raise FadcoError(f"wandb.project: {error}. A team name goes in --wandb.entity") from error
        if self.resolved_mode == "online":
            try:
                raise_unless(wandb.login(timeout=60), "W&B is online but has no key; run `wandb login`")
            except wandb.Error as error:
                raise FadcoError(f"W&B is online but cannot log in: {error}") from error

    def start_run(self, output_directory: Path, job_type: str, config: dict[str, Any]) -> Any:
        """Start or resume the W&B run of `output_directory`. Return `None` if W&B is disabled."""
        if self.resolved_mode == "disabled":
            return None
        self.log_in()
        id_path = output_directory / ".wandb-id"
        if not id_path.exists():
            write_text(id_path, os.urandom(6).hex())
        is_online = self.resolved_mode == "online"
        return wandb.init(
            mode="online" if is_online else "offline",
            dir=output_directory,
            project=self.project,
            entity=self.entity,
            name=output_directory.resolve().name,
            id=id_path.read_text(),
            resume="allow",
            job_type=job_type,
            config=config,
            settings=wandb.Settings(silent=not is_online, console="off"),
        )
