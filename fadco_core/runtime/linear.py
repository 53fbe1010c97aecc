"""Linear layers for inference on x86 CPUs. They call private oneDNN operators, which are tested before use."""

from contextlib import suppress
from functools import cache

import torch
from torch import Tensor, nn

_ZERO_POINT = 128


class PrepackedLinear(nn.Module):
    """A linear layer that stores its weight in oneDNN's layout, to which `nn.Linear` reorders on every call."""

    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        self.weight = torch.ops.mkldnn._reorder_linear_weight(linear.weight.detach().contiguous(), 64)
        self.bias = None if linear.bias is None else linear.bias.detach()
        self._linear_operator = torch.ops.mkldnn._linear_pointwise.default

    def forward(self, inputs: Tensor) -> Tensor:
        return self._linear_operator(inputs, self.weight, self.bias, "none", [], "")


@cache
def can_prepack(dtype: torch.dtype) -> bool:
    """Return whether the private oneDNN operators of `PrepackedLinear` exist and compute what `nn.Linear` does."""
    values = (torch.arange(32) % 5).to(dtype).reshape(4, 8)  # Small integers, so that both results are exact.
    linear = nn.Linear(8, 4, device="meta")
    linear.weight, linear.bias = nn.Parameter(values, False), nn.Parameter(values[:, 0].clone(), False)
    with suppress(AttributeError, RuntimeError, TypeError):
        return torch.equal(PrepackedLinear(linear)(values), linear(values))
    return False


class Int8Linear(nn.Module):
    """A linear layer with int8 weights, scaled per output, and 8-bit inputs, scaled per row.

    A row's result therefore does not depend on the rest of its batch.
    """

    def __init__(self, linear: nn.Linear, weight_limit: int | None = None) -> None:
        super().__init__()
        weight, weight_limit = linear.weight.detach(), weight_limit or find_int8_weight_limit()
        assert weight_limit
        self._scales = _compute_row_maxima(weight)[:, 0] / weight_limit
        self.weight = torch.ops.onednn.qlinear_prepack((weight / self._scales[:, None]).round_().to(torch.int8), None)
        self._zero_points = torch.zeros(len(weight), dtype=torch.long)
        self._bias = None if linear.bias is None else linear.bias.detach()
        self._linear_operator = torch.ops.onednn.qlinear_pointwise.default

    def forward(self, inputs: Tensor) -> Tensor:
        maxima = _compute_row_maxima(inputs)
        # The cast truncates, so adding one half rounds.
        quantized = (inputs * (127 / maxima)).add_(_ZERO_POINT + 0.5).to(torch.uint8)
        weights = self.weight, self._scales, self._zero_points
        outputs = self._linear_operator(
            quantized, 1 / 127, _ZERO_POINT, *weights, None, 1.0, 0, torch.float32, "none", [], ""
        )
        return outputs.mul_(maxima) if self._bias is None else torch.addcmul(self._bias, outputs, maxima, out=outputs)


def _compute_row_maxima(rows: Tensor) -> Tensor:
    return torch.maximum(rows.amax(-1, keepdim=True), rows.amin(-1, keepdim=True).neg_()).clamp_min_(1e-20)


@cache
def find_int8_weight_limit() -> int | None:
    """Return the largest weight magnitude at which `Int8Linear` is correct, or `None` if it does not work.

    A CPU without VNNI adds pairs of products in 16 bits, which weights over 63 overflow.
    """
    linear, inputs = nn.Linear(64, 64, False, device="meta"), torch.ones(4, 64)
    linear.weight = nn.Parameter(torch.ones(64, 64), False)
    for weight_limit in (127, 63):
        with suppress(AttributeError, RuntimeError, TypeError):
            if torch.allclose(Int8Linear(linear, weight_limit)(inputs), linear(inputs), rtol=1e-3):
                return weight_limit
    return None


def fuse_linear_layers(*linears: nn.Linear) -> nn.Linear:
    """Return one layer whose output is the concatenated outputs of `linears`."""
    fused = nn.Linear(linears[0].in_features, sum(linear.out_features for linear in linears), False, device="meta")
    fused.weight = nn.Parameter(torch.cat([linear.weight for linear in linears]))
    if linears[0].bias is not None:
        fused.bias = nn.Parameter(torch.cat([linear.bias for linear in linears]))
    return fused
