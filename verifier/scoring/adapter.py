"""Low-rank adapters (LoRA; Hu et al. 2022), which are merged into the base model before inference."""

import re
from collections.abc import Mapping

import torch
from torch import Tensor, nn
from torch.nn import functional

from fadco_core.errors import raise_unless


class LoRALinear(nn.Module):
    """A frozen linear layer plus a trained low-rank update."""

    def __init__(self, base: nn.Linear, rank: int) -> None:
        super().__init__()
        self.base = base
        self.down = nn.Parameter(torch.randn(rank, base.in_features) * base.in_features**-0.5)
        self.up = nn.Parameter(torch.zeros(base.out_features, rank))

    def forward(self, inputs: Tensor) -> Tensor:
        return self.base(inputs) + functional.linear(functional.linear(inputs, self.down), self.up)


def attach_adapter(model: nn.Module, rank: int, top_layers: int | None) -> None:
    """Freeze `model`, and adapt the linear layers of its head and of its `top_layers` last layers."""
    model.requires_grad_(False)
    linears = {name: module for name, module in model.named_modules() if type(module) is nn.Linear}
    depths = {name: int(match[1]) for name in linears if (match := re.search(r"\.(\d+)\.", name))}
    first_depth = max(depths.values(), default=0) + 1 - top_layers if top_layers else 0
    for name, linear in linears.items():
        if depths.get(name, first_depth) >= first_depth:
            model.set_submodule(name, LoRALinear(linear, rank))


def get_adapter_weights(model: nn.Module) -> dict[str, Tensor]:
    """Return a copy of the adapter's weights in bf16, the stored dtype."""
    return {
        name: weight.detach().to("cpu", torch.bfloat16)
        for name, weight in model.named_parameters()
        if weight.requires_grad
    }


@torch.no_grad()
def merge_adapter(model: nn.Module, weights: Mapping[str, Tensor]) -> None:
    """Add an adapter's updates in place to the fp32 `model` that it was trained on."""
    layers = dict(model.named_modules())
    for name in (key.removesuffix(".up") for key in weights if key.endswith(".up")):
        delta, layer = weights[f"{name}.up"].float() @ weights[f"{name}.down"].float(), layers.get(name)
        raise_unless(
            isinstance(layer, nn.Linear) and layer.weight.shape == delta.shape,
            f"the adapter does not fit its base model: {name} must be a linear layer of shape {tuple(delta.shape)}",
        )
        model.get_parameter(f"{name}.weight").add_(delta)
