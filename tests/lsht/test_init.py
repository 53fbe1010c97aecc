"""Starting a training run from a trained model with `init`."""

from dataclasses import replace

import pytest
import torch

from fadco_core.errors import FadcoError
from lsht.checkpoint import Checkpoint
from lsht.settings import Architecture, GeneratorOptimizer
from lsht.tokenizer import TOKENIZER_FILE
from lsht.train import train_generator
from tests.helpers import FORMAT_V1, run_train

INITIAL_DIRECTORY = FORMAT_V1 / "lsht"


def test_weights_tokenizer_and_architecture_carry_over(build_settings):
    settings = build_settings(
        "run", init=INITIAL_DIRECTORY, model=Architecture(dropout=0.3), optimizer=GeneratorOptimizer(1e-6)
    )
    train_generator(settings)
    initial, trained = Checkpoint.load(INITIAL_DIRECTORY).model, Checkpoint.load(settings.out).model
    assert (settings.out / TOKENIZER_FILE).read_bytes() == (INITIAL_DIRECTORY / TOKENIZER_FILE).read_bytes()
    assert trained.architecture == replace(initial.architecture, dropout=0.3)
    torch.testing.assert_close(trained.state_dict(), initial.state_dict(), atol=1e-4, rtol=0)
    assert not torch.equal(trained.embedding.weight, initial.embedding.weight)


def test_prepared_arrays_are_accepted_only_with_the_same_tokenizer(build_settings):
    first = build_settings("first")
    train_generator(first)
    assert len(Checkpoint.load(first.out).tokenizer) < first.model.vocabulary
    assert train_generator(build_settings("second", first.out / "data", init=first.out))["step"] == 2

    foreign = build_settings("foreign", first.out / "data", init=INITIAL_DIRECTORY)
    with pytest.raises(FadcoError, match="tokenized with another tokenizer"):
        train_generator(foreign)
    assert not (foreign.out / "config.yaml").exists()


def test_directory_without_a_model_is_refused(tmp_path, run_failing_command):
    arguments = ("generator", "--config", "smoke", "--init", tmp_path / "missing", "--out", tmp_path / "run")
    assert "missing/config.json" in run_failing_command(run_train, *arguments)
    assert not (tmp_path / "run").exists()
