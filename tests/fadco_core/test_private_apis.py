"""Private library APIs: each test fails when a release breaks one.

`test_training_runtime.py` covers Muon's cast and Lightning's loop counters, and `test_verifier.py` compares the
DeBERTa forward pass with that of Transformers.
"""

import pytest
import torch
from rouge_score.rouge_scorer import RougeScorer
from torch import nn

from decoding.metrics.basic import get_rouge_scorer
from fadco_core.runtime import hardware, linear
from fadco_core.runtime.linear import Int8Linear, PrepackedLinear

requires_onednn = pytest.mark.skipif(
    not (torch.backends.mkldnn.is_available() and torch.cpu.get_capabilities().get("avx2")), reason="needs oneDNN"
)


@requires_onednn
def test_onednn_operators_replace_linear_layers_and_give_the_same_output(fp32):
    model, inputs = nn.Sequential(nn.Linear(16, 8), nn.Linear(8, 4, bias=False)), torch.randn(2, 3, 16)
    expected = model(inputs)
    assert all(isinstance(layer, PrepackedLinear) for layer in fp32.prepare_model(model))
    torch.testing.assert_close(model(inputs), expected)


@pytest.mark.parametrize("operator", [None, lambda weight, _: weight * 2], ids=["missing", "changed"])
def test_linear_layers_stay_when_the_onednn_operators_break(operator, fp32, monkeypatch):
    monkeypatch.setattr(hardware, "can_prepack", linear.can_prepack.__wrapped__)
    monkeypatch.setattr(torch.ops.mkldnn, "_reorder_linear_weight", operator, raising=False)
    assert type(fp32.prepare_model(nn.Sequential(nn.Linear(16, 8)))[0]) is nn.Linear


@requires_onednn
@pytest.mark.parametrize("has_bias", [False, True])
def test_int8_layer_is_close_to_fp32_and_independent_of_the_batch(has_bias):
    torch.manual_seed(0)
    layer, inputs = nn.Linear(256, 96, has_bias), torch.randn(2, 5, 256) * torch.logspace(-3, 3, 5)[:, None]
    inputs[0, 0] = 0
    expected, quantized = layer(inputs).detach(), Int8Linear(layer)
    actual = quantized(inputs)
    assert ((actual - expected).norm(dim=2) <= 0.02 * expected.norm(dim=2)).all()
    torch.testing.assert_close(quantized(inputs[1, 2:3]), actual[1, 2:3])


@requires_onednn
@pytest.mark.parametrize(
    ("precision", "allows_int8", "quantize", "expected"),
    [
        ("auto", True, True, Int8Linear),
        ("auto", True, False, None),
        ("auto", False, True, None),
        ("fp32", True, True, None),
    ],
)
def test_only_large_layers_of_generators_at_auto_precision_are_int8(
    precision, allows_int8, quantize, expected, monkeypatch
):
    monkeypatch.setattr(hardware, "has_fast_bfloat16", lambda device: False)
    model = nn.Sequential(nn.Linear(512, 512), nn.Linear(512, 8))
    hardware.Hardware("cpu", precision, allows_int8).prepare_model(model, quantize=quantize)
    assert list(map(type, model)) == [expected or PrepackedLinear, PrepackedLinear]


def test_int8_is_unavailable_when_its_operators_break(monkeypatch):
    monkeypatch.setattr(torch.ops.onednn, "qlinear_prepack", None, raising=False)
    assert linear.find_int8_weight_limit.__wrapped__() is None


def test_rouge_with_the_cached_stemmer_equals_the_library_default():
    pair = "The runners were running generously.", "A runner runs and is generous."
    expected = RougeScorer(["rouge1"], use_stemmer=True).score(*pair)
    assert get_rouge_scorer(("rouge1",)).score(*pair) == expected != RougeScorer(["rouge1"]).score(*pair)
