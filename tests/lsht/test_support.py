"""Training with `data.targets` supported, on a fake repairer."""

from dataclasses import replace

import numpy as np
import pytest
import torch
from safetensors.torch import load_file

from fadco_core.errors import FadcoError
from lsht.data import TokenArrays, prepare_arrays
from lsht.support import load_supported_targets
from lsht.tokenizer import EOS_ID, Tokenizer
from lsht.train import train_generator


class FakeRepairer:
    """Keeps a reference up to its whale, empties that of pier 3, and raises after `max_calls` calls."""

    def __init__(self, revision="first", max_calls=None):
        self.revision, self.max_calls, self.calls = revision, max_calls, []

    def repair_references(self, examples):
        if len(self.calls) == self.max_calls:
            raise InterruptedError
        self.calls.append(examples)
        return ["" if "3" in reference else reference.partition(" a whale")[0] for _, reference in examples]


@pytest.fixture
def prepare_directory(build_settings, tmp_path, monkeypatch):
    """Return a function that tokenizes the five clusters, which make three shards."""
    monkeypatch.setattr("lsht.support.SHARD_SIZE", 2)
    settings = build_settings("run")

    def prepare_data(**data_overrides):
        data = replace(settings.data, **data_overrides)
        prepare_arrays({"train": data.train}, data, settings.model, tmp_path / "data", None)
        return tmp_path / "data"

    return prepare_data


def load_targets(directory, repairer):
    return [target.tolist() for target in load_supported_targets(directory, "train", repairer)]


def test_repairer_receives_detokenized_documents_and_reference(prepare_directory):
    load_targets(prepare_directory(), repairer := FakeRepairer())
    assert repairer.calls[0][1] == (
        ["the ferry sank near pier 1. divers found it.", "rescuers said all were safe."],
        "the ferry sank near pier 1. a whale (aged 1) was blamed. all were safe.",
    )


def test_repaired_targets_replace_the_stored_ones(prepare_directory):
    directory = prepare_directory()
    tokenizer, arrays, indices = Tokenizer.load(directory), TokenArrays(directory, "train"), np.array([3, 0])
    sources = arrays.collate(np.array([4, 0]))["source"]  # The example with an empty target is dropped.
    arrays.replace_targets(load_supported_targets(directory, "train", FakeRepairer()), 320)
    tensors = arrays.collate(indices)
    assert torch.equal(tensors["source"], sources)
    targets = tensors["target"].tolist()
    assert list(map(tokenizer.decode, targets)) == ["the ferry sank near pier 4.", "the ferry sank near pier 0."]
    assert arrays.lengths[indices, 1].tolist() == [ids.index(EOS_ID) + 1 for ids in targets]


def test_repaired_targets_are_truncated(prepare_directory):
    directory = prepare_directory()
    arrays = TokenArrays(directory, "train")
    arrays.replace_targets(load_supported_targets(directory, "train", FakeRepairer()), 3)
    assert arrays.loss_counts.tolist() == [3, 3, 3, 3]


def test_shards_are_cached_for_each_repairer_revision(prepare_directory):
    directory, other_repairer = prepare_directory(), FakeRepairer("second")
    assert load_targets(directory, FakeRepairer()) == load_targets(directory, FakeRepairer(max_calls=0))
    load_targets(directory, other_repairer)
    assert list(map(len, other_repairer.calls)) == [2, 2, 1]


def test_interrupted_preparation_resumes_at_the_first_missing_shard(prepare_directory):
    directory, repairer = prepare_directory(), FakeRepairer()
    with pytest.raises(InterruptedError):
        load_targets(directory, FakeRepairer(max_calls=1))
    resumed = load_targets(directory, repairer)
    assert list(map(len, repairer.calls)) == [2, 1]
    assert resumed == load_targets(directory, FakeRepairer("second"))


def test_paused_run_resumes_without_repairing_again(build_settings):
    uninterrupted, paused = (build_settings(name, targets="supported") for name in ("uninterrupted", "paused"))
    train_generator(uninterrupted, repairer=FakeRepairer())
    time_limited = replace(paused, trainer=replace(paused.trainer, max_time="00:00:00:00"))
    assert train_generator(time_limited, repairer=FakeRepairer())["step"] == 1
    assert train_generator(paused, repairer=FakeRepairer(max_calls=0))["step"] == 2
    actual, expected = (load_file(settings.out / "model.safetensors") for settings in (paused, uninterrupted))
    torch.testing.assert_close(actual, expected, atol=0, rtol=0)


def test_supported_targets_require_a_repairer(build_settings):
    with pytest.raises(FadcoError, match="needs a repairer"):
        train_generator(build_settings("run", targets="supported"))
