"""The inference cache."""

import time

import pytest

from fadco_core.errors import FadcoError
from fadco_core.runtime.hardware import Hardware
from fadco_core.runtime.inference import InferenceCache, run_inference
from fadco_core.runtime.profiling import read_clock
from tests.helpers import SMALL_NLI
from verifier.scoring.nli import LABELS, NLIModel

PAIRS = [("A ferry sank on Sunday.", "A ship sank."), ("The vote was 7 to 2.", "Nobody voted against it.")]


def test_cache_hits_return_the_same_outputs_and_advance_the_clock(tmp_path, fp32):
    first, second = InferenceCache(tmp_path), InferenceCache(tmp_path)
    expected = NLIModel(SMALL_NLI, fp32, inference_cache=first).compute_logits(PAIRS)
    assert first.saved_seconds == 0
    assert (NLIModel(SMALL_NLI, fp32, inference_cache=second).compute_logits(PAIRS[::-1]) == expected[::-1]).all()
    assert second.saved_seconds > 0
    assert read_clock(fp32, second) - time.perf_counter() == pytest.approx(second.saved_seconds, abs=0.5)
    assert b"ferry" not in b"".join(path.read_bytes() for path in tmp_path.iterdir())

    relabelled = NLIModel(SMALL_NLI, fp32, labels=LABELS, inference_cache=first).compute_logits(PAIRS)
    assert first.saved_seconds == 0
    assert (relabelled != expected).any()


def test_only_cache_misses_are_computed_and_keys_include_the_dtype(tmp_path, fp32):
    computed = []

    def sum_tokens(batch):
        computed.extend(batch)
        return [sum(sequence) for sequence in batch]

    run_inference("sum", [[1, 2]], sum_tokens, fp32, InferenceCache(tmp_path))
    assert run_inference("sum", [[5], [1, 2], [5]], sum_tokens, fp32, InferenceCache(tmp_path)) == [5, 3, 5]
    run_inference("sum", [[5]], sum_tokens, Hardware.resolve("cpu", "bf16"), InferenceCache(tmp_path))
    assert computed == [[1, 2], [5], [5]]


def test_corrupt_cache_error_names_the_file(tmp_path):
    InferenceCache(tmp_path)
    [path] = tmp_path.iterdir()
    path.write_text("not a database, and long enough to have been one")
    with pytest.raises(FadcoError, match=path.name):
        InferenceCache(tmp_path)
