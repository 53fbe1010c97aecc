"""Transformer layers for LSHT and for rebuilt Hugging Face decoders. Submodule names are checkpoint keys."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from fadco_core.runtime.kernels import compute_attention
from fadco_core.runtime.kv_cache import EncoderState, KVCache

RopeTables = tuple[Tensor, Tensor]


def compute_rope(positions: Tensor, head_size: int, dtype: torch.dtype) -> RopeTables:
    """Return RoPE's cosines and signed sines for `(batch, length)` positions, each `(batch, 1, length, head_size)`."""
    frequencies = 10_000 ** -(torch.arange(0, head_size, 2, device=positions.device) / head_size)
    angles = positions[:, None, :, None] * frequencies
    cosine, sine = angles.cos(), angles.sin()
    return torch.cat([cosine, cosine], -1).to(dtype), torch.cat([-sine, sine], -1).to(dtype)


def apply_rope(features: Tensor, cosine: Tensor, sine: Tensor) -> Tensor:
    """Rotate each pair of features, half a head apart, by its position's angle."""
    return torch.addcmul(features * cosine, features.roll(features.shape[-1] // 2, -1), sine)


def split_heads(hidden: Tensor, head_count: int) -> Tensor:
    """Reshape `(batch, length, width)` to `(batch, heads, length, head_size)`."""
    return hidden.unflatten(2, (head_count, -1)).transpose(1, 2)


def join_heads(hidden: Tensor) -> Tensor:
    """Invert `split_heads`."""
    return hidden.transpose(1, 2).flatten(2)


def apply_dropout(hidden: Tensor, rate: float) -> Tensor:
    """Apply dropout. Random generation is slow on a CPU, so there each 64-bit value masks four elements."""
    if rate == 0 or not hidden.is_cpu:
        return functional.dropout(hidden, rate)
    random_bits = torch.empty(-(-hidden.numel() // 4), dtype=torch.int64).random_(-(2**63), None)
    keep_mask = random_bits.view(torch.int16)[: hidden.numel()].view(hidden.shape) >= round(rate * 2**16) - 2**15
    return hidden * keep_mask.to(hidden.dtype).div_(1 - rate)


class SelfAttention(nn.Module):
    """Self-attention with a fused projection for queries, keys and values."""

    def __init__(self, project: nn.Linear, output: nn.Linear, heads: int, scale: float) -> None:
        super().__init__()
        self.project, self.output, self.heads, self.scale = project, output, heads, scale

    def forward(
        self, hidden: Tensor, bias: Tensor | None, rope: RopeTables | None, cache: KVCache | None, layer_index: int
    ) -> Tensor:
        query_key, value = split_heads(self.project(hidden), 3 * self.heads).split([2 * self.heads, self.heads], 1)
        query, key = (apply_rope(query_key, *rope) if rope else query_key).chunk(2, 1)
        if cache:
            key, value = cache.update_layer(layer_index, key, value)
        return self.output(join_heads(compute_attention(query, key, value, bias, self.scale)))


class CrossAttention(nn.Module):
    """Attention from the decoder to the encoder's output."""

    def __init__(self, query: nn.Linear, key_value: nn.Linear, output: nn.Linear, heads: int, scale: float) -> None:
        super().__init__()
        self.query, self.key_value, self.output, self.heads, self.scale = query, key_value, output, heads, scale

    def compute_kv(self, encoder_output: Tensor) -> tuple[Tensor, Tensor]:
        """Project the encoder's output to keys and values, which all candidates and steps share."""
        keys, values = split_heads(self.key_value(encoder_output), 2 * self.heads).chunk(2, 1)
        return keys.contiguous(), values.contiguous()

    def forward(self, hidden: Tensor, encoder_state: EncoderState, cache: KVCache | None, layer_index: int) -> Tensor:
        query = self.query(hidden)
        query = split_heads(cache.to_source_layout(query) if cache else query, self.heads)
        attended = join_heads(
            compute_attention(query, *encoder_state.layers[layer_index], encoder_state.bias, self.scale)
        )
        return self.output(cache.to_group_layout(attended) if cache else attended)


class TransformerLayer(nn.Module):
    """Self-attention, optional cross-attention and a feed-forward block, each with a norm and a residual."""

    def __init__(
        self,
        attention: SelfAttention,
        cross_attention: CrossAttention | None,
        feed_forward: nn.Module,
        norms: list[nn.Module],
        norm_first: bool = True,
        dropout_rate: float = 0.0,
    ) -> None:
        super().__init__()
        self.attention, self.cross_attention, self.feed_forward = attention, cross_attention, feed_forward
        self.norms, self.norm_first, self.dropout_rate = nn.ModuleList(norms), norm_first, dropout_rate

    def forward(
        self,
        hidden: Tensor,
        bias: Tensor | None,
        rope: RopeTables | None = None,
        encoder_state: EncoderState | None = None,
        cache: KVCache | None = None,
        layer_index: int = 0,
    ) -> Tensor:
        sublayers: list[tuple[nn.Module, tuple]] = [(self.attention, (bias, rope, cache, layer_index))]
        if self.cross_attention:
            sublayers.append((self.cross_attention, (encoder_state, cache, layer_index)))
        sublayers.append((self.feed_forward, ()))
        for norm, (sublayer, arguments) in zip(self.norms, sublayers, strict=True):
            update = sublayer(norm(hidden) if self.norm_first else hidden, *arguments)
            hidden = hidden + (apply_dropout(update, self.dropout_rate) if self.training else update)
            hidden = hidden if self.norm_first else norm(hidden)
        return hidden


def compute_cross_attention_kv(decoder: nn.Module, encoder_output: Tensor) -> list[tuple[Tensor, Tensor]]:
    """Return the keys and values of `encoder_output` for each cross-attention module of `decoder`."""
    return [module.compute_kv(encoder_output) for module in decoder.modules() if isinstance(module, CrossAttention)]
