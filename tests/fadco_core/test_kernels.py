"""Layers, kernels and device selection."""

import pytest
import torch

from fadco_core.errors import FadcoError
from fadco_core.runtime.hardware import Hardware, has_fast_bfloat16
from fadco_core.runtime.kernels import build_attention_bias, compute_attention, find_top_indices
from fadco_core.runtime.layers import apply_dropout, apply_rope, compute_rope


def test_rope_scores_depend_only_on_relative_position():
    torch.manual_seed(0)
    query, key = torch.randn(2, 1, 1, 1, 16)

    def compute_score(first, second):
        ropes = [compute_rope(torch.tensor([[position]]), 16, torch.float32) for position in (first, second)]
        return float((apply_rope(query, *ropes[0]) * apply_rope(key, *ropes[1])).sum())

    assert compute_score(3, 10) == pytest.approx(compute_score(4003, 4010), abs=2e-3)
    assert compute_score(3, 10) != pytest.approx(compute_score(3, 11), abs=2e-3)


def test_dropout_preserves_the_mean():
    torch.manual_seed(0)
    dropped = apply_dropout(torch.ones(999, 101), 0.1)
    assert float((dropped == 0).float().mean()) == pytest.approx(0.1, abs=0.005)
    assert float(dropped.mean()) == pytest.approx(1, abs=0.005)


@pytest.mark.parametrize(("batch", "length"), [(2, 5), (9, 400), (1, 1500)])
def test_blocked_bf16_attention_matches_fp32(batch, length):
    torch.manual_seed(0)
    query, key, value = torch.randn(3, batch, 4, length, 16)
    attention_mask = torch.rand(batch, 1, length, length) > 0.3
    expected = compute_attention(query, key, value, build_attention_bias(attention_mask, torch.float32), 0.25)
    actual = compute_attention(
        query.bfloat16(), key.bfloat16(), value.bfloat16(), build_attention_bias(attention_mask, torch.bfloat16), 0.25
    )
    torch.testing.assert_close(actual.float(), expected, atol=0.05, rtol=0.05)


def test_auto_precision_depends_on_native_bf16():
    assert (Hardware.resolve("cpu").dtype == torch.bfloat16) == has_fast_bfloat16(torch.device("cpu"))
    with pytest.raises(FadcoError, match="no cuda:99 device"):
        Hardware.resolve("cuda:99")


@pytest.mark.parametrize("length", [100, 8192, 4 * 50_264])
def test_top_indices_match_topk(length):
    scores = torch.randn(5, length, generator=torch.Generator().manual_seed(length))
    scores[0, -3:] += 10  # In the last, partial block.
    scores[1, 20:28] += 10  # In one block.
    scores[2, : length // 2] = -torch.inf
    assert torch.equal(find_top_indices(scores, 8), scores.topk(8).indices)
