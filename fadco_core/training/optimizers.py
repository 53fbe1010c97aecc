"""The optimizer of both trainers: AdamW, with Muon for selected matrices."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import nullcontext
from typing import Any

import torch
from torch import Tensor
from torch.optim import Optimizer
from torch.overrides import TorchFunctionMode

from fadco_core.runtime.hardware import has_fast_bfloat16
from fadco_core.training.settings import OptimizerSettings


def build_optimizer(
    parameters: Iterable[Tensor], muon_parameters: Sequence[Tensor], settings: OptimizerSettings
) -> Optimizer:
    """Build Muon for `muon_parameters` and AdamW for the rest. Muon is scaled to share AdamW's learning rate."""
    adam_parameters = [
        parameter
        for parameter in parameters
        if parameter.requires_grad and all(parameter is not other for other in muon_parameters)
    ]
    groups: list[dict[str, Any]] = [
        {"params": [parameter for parameter in adam_parameters if parameter.ndim > 1]},
        {"params": [parameter for parameter in adam_parameters if parameter.ndim <= 1], "weight_decay": 0.0},
    ]
    learning_rate, weight_decay = settings.learning_rate, settings.weight_decay
    adam = torch.optim.AdamW(groups, learning_rate, (0.9, 0.98), weight_decay=weight_decay, fused=True)
    if not muon_parameters:
        return adam
    return _CombinedOptimizer(
        adam,
        torch.optim.Muon(muon_parameters, learning_rate, weight_decay, momentum=0.9, adjust_lr_fn="match_rms_adamw"),
    )


class _Float32Mode(TorchFunctionMode):
    """Keep Muon's matrix products in fp32. It has no such option, and emulated bf16 dominates the step time."""

    def __torch_function__(self, func: Any, types: Any, args: tuple = (), kwargs: dict | None = None) -> Any:
        kwargs = kwargs or {}
        has_bfloat16_argument = any(value is torch.bfloat16 for value in (*args, *kwargs.values()))
        if func is Tensor.bfloat16 or (func is Tensor.to and has_bfloat16_argument):
            return args[0].clone()  # Muon normalizes the result in place, so it must be a copy.
        return func(*args, **kwargs)


class _CombinedOptimizer(Optimizer):
    """Combine optimizers into the single one that Lightning's automatic optimization accepts. It owns their state."""

    def __init__(self, *optimizers: Optimizer) -> None:
        super().__init__([group for optimizer in optimizers for group in optimizer.param_groups], {})
        self._optimizers = optimizers

    def step(self, closure: Callable[[], Any] | None = None) -> Any:
        loss = closure() if closure else None
        groups = iter(self.param_groups)
        for optimizer in self._optimizers:  # Loading a checkpoint replaces the groups and the state.
            optimizer.param_groups, optimizer.state = [next(groups) for _ in optimizer.param_groups], self.state
            with nullcontext() if has_fast_bfloat16(optimizer.param_groups[0]["params"][0].device) else _Float32Mode():
                optimizer.step()
        return loss
