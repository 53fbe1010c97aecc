"""The processes that share a run's clusters, launched by Lightning Fabric, torchrun or srun."""

import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any

lazy import torch
lazy from lightning.fabric import Fabric
lazy from lightning.fabric.plugins.environments import LightningEnvironment
lazy from lightning.fabric.strategies import DDPStrategy
lazy from lightning.fabric.utilities.exceptions import MisconfigurationException

from fadco_core.errors import FadcoError, raise_unless
from fadco_core.runtime.hardware import Hardware
lazy from fadco_core.training.launch import Launch, detect_launch

RENDEZVOUS_TIMEOUT = timedelta(minutes=30)
BARRIER_TIMEOUT = timedelta(days=7)
"""Processes synchronize only at the start and the end, and one may finish long before another."""

logger = logging.getLogger(__name__)


class ProcessGroup:
    """This process's device and rank. With a `world_size` over 1, the constructor launches or joins the others."""

    def __init__(self, device: str, devices: int, num_nodes: int) -> None:
        devices, num_nodes = resolve_topology(devices, num_nodes)
        self.device, self.rank, self.world_size = device, 0, devices * num_nodes
        self._barrier_group: Any = None
        if self.world_size > 1:
            self._launch_processes(devices, num_nodes)

    @contextmanager
    def synchronize_block(self) -> Iterator[bool]:
        """Put a barrier before and after the block, and yield whether this process has rank 0."""
        self._wait_at_barrier()
        yield self.rank == 0
        self._wait_at_barrier()

    def _launch_processes(self, devices: int, num_nodes: int) -> None:
        accelerator = Hardware.resolve(self.device).device.type
        # In a SLURM job, Fabric would assume that srun started every process, and start none itself.
        is_only_slurm_task = "SLURM_NTASKS" in os.environ and _detect_launch() is None
        logger.info("Waiting for %d processes: %d on each of %d nodes", self.world_size, devices, num_nodes)
        try:
            fabric = Fabric(
                accelerator=accelerator,
                devices=devices,
                num_nodes=num_nodes,
                strategy=DDPStrategy(process_group_backend="gloo", timeout=RENDEZVOUS_TIMEOUT),
                plugins=[LightningEnvironment()] if is_only_slurm_task else None,
            )
            fabric.launch()
            self._barrier_group = torch.distributed.new_group(backend="gloo", timeout=BARRIER_TIMEOUT)
        except (MisconfigurationException, ValueError, RuntimeError) as error:
            raise FadcoError(f"cannot start devices={devices} on num_nodes={num_nodes}: {error}") from error
        raise_unless(
            fabric.world_size == self.world_size,
            f"devices * num_nodes is {self.world_size}, but the launcher started {fabric.world_size} processes",
        )
        self.device, self.rank = str(fabric.device), fabric.global_rank

    def _wait_at_barrier(self) -> None:
        if self._barrier_group is not None:
            try:
                torch.distributed.barrier(self._barrier_group)
            except RuntimeError as error:
                raise FadcoError(
                    f"another process of this run stopped, and the same command resumes it. Rank {self.rank}: {error}"
                ) from error


def resolve_topology(devices: int, num_nodes: int) -> tuple[int, int]:
    """Return the processes per node and the node count, or raise `FadcoError` if the launcher disagrees with them.

    Values left at their default of 1 are taken from torchrun or srun.
    """
    launch = _detect_launch()
    if launch is None:
        raise_unless(
            num_nodes == 1 or "SLURM_NTASKS" not in os.environ or "NODE_RANK" in os.environ,
            f"num_nodes={num_nodes} needs a process on each node, but this SLURM job started one; "
            "launch with srun --ntasks-per-node",
        )
        return devices, num_nodes
    num_nodes = launch.node_count if num_nodes == 1 else num_nodes
    devices = launch.world_size // launch.node_count if devices == 1 else devices
    raise_unless(
        devices * num_nodes == launch.world_size,
        f"devices={devices} on num_nodes={num_nodes} is {devices * num_nodes} processes, but {launch.launcher} started "
        f"{launch.world_size}; start one process for each device, with the same number on every node",
    )
    return devices, num_nodes


def _detect_launch() -> Launch | None:
    """Return the external launch, if any. Without a launcher's variables, this does not import Lightning."""
    return detect_launch() if os.environ.keys() & {"SLURM_NTASKS", "TORCHELASTIC_RUN_ID"} else None
