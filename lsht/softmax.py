"""A memory-efficient vocabulary softmax for training, which never materializes fp32 logits."""

from typing import Any

import torch
from torch import Tensor

_CPU_LOGITS_PER_BLOCK = 1 << 23
_ACCELERATOR_LOGITS_PER_BLOCK = 1 << 28


def gather_probabilities(hidden: Tensor, embeddings: Tensor, token_ids: Tensor) -> Tensor:
    """Compute `softmax(hidden @ embeddings.T).gather(-1, token_ids)` in fp32, multiplying in `hidden.dtype`."""
    with torch.autocast(hidden.device.type, enabled=False):
        log_probabilities = _GatherLogSoftmax.apply(hidden.flatten(0, -2), embeddings, token_ids.flatten(0, -2))
    return log_probabilities.exp().view(token_ids.shape)


class _GatherLogSoftmax(torch.autograd.Function):
    """Gathered log-softmax, whose backward pass makes no elementwise pass over the logits.

    The gradient of a log-probability is that of its logit minus that of the normalizer, and the latter is two matrix
    products with the exponentials saved by the forward pass.
    """

    @staticmethod
    def forward(context: Any, hidden: Tensor, embeddings: Tensor, token_ids: Tensor) -> Tensor:
        table = embeddings.to(hidden.dtype)
        block_rows = max(1, (_CPU_LOGITS_PER_BLOCK if hidden.is_cpu else _ACCELERATOR_LOGITS_PER_BLOCK) // len(table))
        exponentials = hidden.new_empty(len(hidden), len(table))
        gathered_logits, block_sums = [], []
        for states, ids, block in zip(
            hidden.split(block_rows), token_ids.split(block_rows), exponentials.split(block_rows), strict=True
        ):
            torch.mm(states, table.T, out=block)
            block -= block.amax(1, keepdim=True)
            gathered_logits.append(block.gather(1, ids).float())
            block_sums.append(block.exp_().sum(1, keepdim=True).float())
        normalizer = torch.cat(block_sums)
        context.save_for_backward(hidden, table, token_ids, exponentials, normalizer)
        context.table_dtype = embeddings.dtype
        return torch.cat(gathered_logits) - normalizer.log()

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, Tensor, None]:
        hidden, table, token_ids, exponentials, normalizer = context.saved_tensors
        scale = -gradient.sum(1, keepdim=True) / normalizer  # (rows, 1)
        logit_gradient = (gradient[:, None].to(table.dtype) @ table[token_ids])[:, 0]
        hidden_gradient = torch.addcmul(logit_gradient.float(), scale, exponentials @ table)
        table_gradient = (exponentials.T @ (scale * hidden).to(table.dtype)).to(context.table_dtype)
        for ids, weights in zip(token_ids.T, gradient.T, strict=True):
            table_gradient.index_add_(0, ids, (weights[:, None] * hidden).to(table_gradient.dtype))
        return hidden_gradient.to(hidden.dtype), table_gradient, None
