"""Attention and top-k kernels, with CPU fast paths."""

import torch
from torch import Tensor
from torch.nn import functional

_SCORES_PER_BLOCK = 1 << 22
"""The maximum number of attention scores computed at once on a CPU, chosen to fit its cache."""
_TOP_K_BLOCK_SIZE = 256


def find_top_indices(scores: Tensor, count: int) -> Tensor:
    """Return the indices of the `count` highest values in each row of `scores`, in descending order.

    They lie in the `count` blocks with the highest maxima, and a maximum is vectorized where `topk` is not.
    """
    block_count, remainder = divmod(scores.shape[1], _TOP_K_BLOCK_SIZE)
    if not scores.is_cpu or block_count < 4 * count:
        return scores.topk(count).indices
    blocks = scores.unfold(1, _TOP_K_BLOCK_SIZE, _TOP_K_BLOCK_SIZE).amax(2).topk(count).indices
    block_indices = (blocks[..., None] * _TOP_K_BLOCK_SIZE + torch.arange(_TOP_K_BLOCK_SIZE)).flatten(1)
    remainder_indices = torch.arange(scores.shape[1] - remainder, scores.shape[1]).expand(len(scores), -1)
    indices = torch.cat([block_indices, remainder_indices], 1)
    return indices.gather(1, scores.gather(1, indices).topk(count).indices)


def compute_attention(query: Tensor, key: Tensor, value: Tensor, bias: Tensor | None, scale: float) -> Tensor:
    """Compute attention over `(batch, heads, length, head_size)` tensors, with a 4-dimensional additive `bias`.

    PyTorch's fused CPU kernel does not use bf16 instructions on every CPU that has them, so bf16 on a CPU uses explicit
    matrix products over cache-sized blocks.
    """
    if not (query.is_cpu and query.dtype == torch.bfloat16):
        return functional.scaled_dot_product_attention(query, key, value, bias, scale=scale)
    batch_size, head_count, length, _ = query.shape
    if batch_size * head_count * length * key.shape[2] > _SCORES_PER_BLOCK and batch_size * length > 1:
        axis = 0 if batch_size > 1 else 2
        block_size = max(1, _SCORES_PER_BLOCK // (head_count * key.shape[2] * (length if axis == 0 else 1)))
        queries = query.split(block_size, axis)
        keys, values = (
            tensor.split(block_size) if axis == 0 else [tensor.contiguous()] * len(queries) for tensor in (key, value)
        )
        biases = bias.split(block_size, axis) if bias is not None and bias.shape[axis] > 1 else [bias] * len(queries)
        blocks = zip(queries, keys, values, biases, strict=True)
        return torch.cat([compute_attention(*block, scale) for block in blocks], axis)
    scores = (query * scale) @ key.mT
    if bias is not None:
        scores += bias
    return scores.softmax(-1) @ value


def build_attention_bias(attention_mask: Tensor, dtype: torch.dtype) -> Tensor:
    """Convert a boolean mask to an additive bias. The bias is finite, so a fully masked row yields no NaN."""
    return torch.zeros_like(attention_mask, dtype=dtype).masked_fill_(~attention_mask, torch.finfo(dtype).min / 2)
