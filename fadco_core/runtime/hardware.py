"""Select the device and dtype for inference. PyTorch is imported only when one of them is first needed."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, Self

lazy import torch
lazy from torch import nn

from fadco_core.errors import FadcoError, raise_unless
lazy from fadco_core.runtime.linear import Int8Linear, PrepackedLinear, can_prepack, find_int8_weight_limit

_MIN_INT8_WEIGHTS = 1 << 18
"""A smaller layer loses more time on quantizing its input than it gains."""


def has_fast_bfloat16(device: torch.device) -> bool:
    """Return whether `device` has native bf16 matrix multiplication. Emulated bf16 is slower than fp32."""
    if device.type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    has_instructions = device.type == "cpu" and bool(torch.cpu.get_capabilities().get("avx512_bf16"))
    return has_instructions and torch.ops.mkldnn._is_mkldnn_bf16_supported()  # ONEDNN_MAX_CPU_ISA can disable them.


@dataclass(frozen=True)
class Hardware:
    """The device and dtype of inference."""

    device_name: str = "auto"
    precision: Literal["auto", "fp32", "bf16"] = "auto"
    allows_int8: bool = True

    @classmethod
    def resolve(cls, device: str = "auto", precision: Literal["auto", "fp32", "bf16"] = "auto") -> Self:
        """Return the hardware for `device`, or raise `FadcoError` if this machine lacks it."""
        hardware = cls(device, precision)
        if device not in ("auto", "cpu") and hardware.device.type != "cpu":
            raise_unless(_is_available(hardware.device), f"this machine has no {device} device")
        return hardware

    @cached_property
    def device(self) -> torch.device:
        """The device. `auto` is CUDA if it is available."""
        if self.device_name == "auto":
            return torch.device("cuda" if torch.cuda.is_available() else "cpu")
        try:
            return torch.device(self.device_name)
        except RuntimeError as error:
            raise FadcoError(f"device must be auto, cpu, cuda or cuda:INDEX, got {self.device_name!r}") from error

    @cached_property
    def dtype(self) -> torch.dtype:
        """The dtype of activations. `auto` is bf16 if it is native."""
        use_bfloat16 = self.precision == "bf16" or (self.precision == "auto" and has_fast_bfloat16(self.device))
        return torch.bfloat16 if use_bfloat16 else torch.float32

    @property
    def accelerator(self) -> torch.device | None:
        """The device, if it is no CPU and has been used. Reading this does not import PyTorch."""
        return self.device if "device" in vars(self) and self.device.type != "cpu" else None

    @property
    def uses_int8(self) -> bool:
        """Whether a generator gets int8 weights: at `auto` precision, on an x86 CPU without bf16."""
        is_eligible = self.allows_int8 and self.precision == "auto" and self.dtype == torch.float32
        return is_eligible and self._supports_prepacking and find_int8_weight_limit() is not None

    def prepare_model[Model: nn.Module](self, model: Model, *, quantize: bool = False) -> Model:
        """Move `model` to the device and dtype and freeze it, in place. It can no longer be trained or saved.

        With `quantize`, its large linear layers get int8 weights if `uses_int8`.
        """
        model.to(self.device, self.dtype).eval().requires_grad_(False)
        if self._supports_prepacking:
            quantize = quantize and self.uses_int8
            for parent in list(model.modules()):
                for name, child in parent.named_children():
                    if type(child) is nn.Linear:
                        is_quantized = quantize and child.weight.numel() >= _MIN_INT8_WEIGHTS
                        setattr(parent, name, (Int8Linear if is_quantized else PrepackedLinear)(child))
        return model

    @property
    def _supports_prepacking(self) -> bool:
        """Whether oneDNN has linear kernels for this device and dtype."""
        if self.device.type != "cpu" or not torch.backends.mkldnn.is_available():
            return False
        is_bfloat16 = self.dtype == torch.bfloat16
        has_kernels = has_fast_bfloat16(self.device) if is_bfloat16 else torch.cpu.get_capabilities().get("avx2")
        return bool(has_kernels) and can_prepack(self.dtype)


def _is_available(device: torch.device) -> bool:
    accelerator = torch.accelerator.current_accelerator(check_available=True)
    device_count = torch.accelerator.device_count() if accelerator and accelerator.type == device.type else 0
    return (device.index or 0) < device_count
