"""Derive the process topology from the environment variables that torchrun or SLURM's srun sets."""

import os
from dataclasses import dataclass
from typing import Any, Literal

import torch
from lightning.pytorch.plugins.environments import LightningEnvironment, SLURMEnvironment, TorchElasticEnvironment

from fadco_core.errors import raise_unless
from fadco_core.training.settings import TrainerSettings


@dataclass(frozen=True)
class Launch:
    """This process's position in a job whose processes an external launcher started."""

    launcher: Literal["torchrun", "srun"]
    rank: int
    world_size: int
    node_count: int
    job_id: str
    """Equal on all ranks of one job, and different between concurrent jobs."""


def detect_launch() -> Launch | None:
    """Return the external launch, or `None` if this process must start any other ranks itself."""
    variables = os.environ
    if TorchElasticEnvironment.detect():  # Checked first, because torchrun can run inside a SLURM job.
        job_id = f"{variables['TORCHELASTIC_RUN_ID']}:{variables['MASTER_PORT']}"
        rank, world_size = int(variables["RANK"]), int(variables["WORLD_SIZE"])
        return Launch("torchrun", rank, world_size, int(variables["GROUP_WORLD_SIZE"]), job_id)
    # sbatch sets SLURM_NTASKS too, but runs the script once.
    is_batch_script = variables.get("ENVIRONMENT") == "BATCH" and "SLURM_STEP_ID" not in variables
    if int(variables.get("SLURM_NTASKS", 1)) > 1 and not is_batch_script and SLURMEnvironment.detect():
        job_id = f"{variables.get('SLURM_JOB_ID')}.{variables.get('SLURM_STEP_ID')}"
        rank, world_size = int(variables.get("SLURM_PROCID", 0)), int(variables["SLURM_NTASKS"])
        return Launch("srun", rank, world_size, int(variables.get("SLURM_NNODES", 1)), job_id)
    return None


def is_rank_zero() -> bool:
    """Return whether this process has global rank 0. Valid before the process group is initialized."""
    if launch := detect_launch():
        return launch.rank == 0
    return not any(int(os.environ.get(name, 0)) for name in ("NODE_RANK", "GROUP_RANK", "LOCAL_RANK"))


def resolve_topology(settings: TrainerSettings) -> dict[str, Any]:
    """Return the `Trainer` arguments that assign one device to each process of the job.

    Lightning chooses its strategy from `devices` and `num_nodes` alone. If they describe one device, every
    externally launched process trains as rank 0.
    """
    launch = detect_launch()
    if launch is None:
        topology: dict[str, Any] = {"devices": settings.devices, "num_nodes": settings.num_nodes}
        gpu_count = 0 if settings.accelerator == "cpu" else torch.cuda.device_count()
        device_count = gpu_count if settings.devices == "auto" else settings.devices
        if SLURMEnvironment.detect() and (device_count > 1 or int(os.environ["SLURM_NTASKS"]) > 1):
            topology["plugins"] = [LightningEnvironment()]  # SLURMEnvironment would start no other rank.
        return topology
    device_count, remainder = divmod(launch.world_size, launch.node_count)
    description = f"{launch.launcher} started {launch.world_size} process(es) on {launch.node_count} node(s)"
    raise_unless(not remainder, f"{description}; every node must run the same number")
    raise_unless(
        settings.devices in ("auto", device_count) and settings.num_nodes in (1, launch.node_count),
        f"{description}, but trainer.devices is {settings.devices} and trainer.num_nodes is {settings.num_nodes}; "
        "omit both flags",
    )
    raise_unless(
        launch.launcher != "srun" or "SLURM_NTASKS_PER_NODE" in os.environ,
        f"{description} without --ntasks-per-node, which Lightning requires; pass --ntasks-per-node={device_count}",
    )
    return {"devices": device_count, "num_nodes": launch.node_count}
