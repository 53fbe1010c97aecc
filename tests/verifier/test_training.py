"""Fine-tuning through `train.py verifier`."""

import json
import shutil

import numpy as np
import pytest
import torch
from safetensors.torch import load_file
from transformers import AutoConfig, AutoModelForSequenceClassification, AutoTokenizer

from fadco.options import EXAMPLE_PATH
from fadco_core.softmax import softmax
from tests.helpers import (
    FORMAT_V1,
    SMALL_NLI,
    VERDICT_CASES,
    read_last_logged_value,
    read_rows,
    run_script,
    run_train,
    verify_sentences,
    write_rows,
)
from verifier.checker import Checker
from verifier.scoring.nli import NLIModel, PairTokenizer
from verifier.settings import VerifierTrainingConfig
from verifier.training.corruptions import CORRUPTIONS
from verifier.training.data import PairDataset
from verifier.training.module import VerifierModule

FLAGS = [
    *("verifier", "--base", SMALL_NLI, "--data.train", EXAMPLE_PATH, "--top_layers", 2),
    *("--data.batch_tokens", 1024, "--trainer.accelerator", "cpu"),
]
NLI_LABELS = ["contradiction", "entailment", "neutral"]
PREPARED_PAIRS = FORMAT_V1 / "verifier-paused/data"


@pytest.fixture(scope="module")
def pairs_directory(tmp_path_factory, save_tiny_classifier):
    """Pairs built from the example by a model that entails every reference sentence."""
    directory, base = tmp_path_factory.mktemp("pairs") / "run", save_tiny_classifier(NLI_LABELS, logits=[0.0, 5.0, 0.0])
    flags = "--data.val", EXAMPLE_PATH, "--data.premise_words", 20, "--trainer.max_steps", 1
    run_train(*FLAGS, *flags, "--base", base, "--out", directory)
    return directory / "data"


@pytest.fixture(scope="module")
def run_directory(tmp_path_factory, pairs_directory):
    """A run that validates on its own training pairs: the true claims and their corruptions."""
    directory = tmp_path_factory.mktemp("tuned")
    data_directory = shutil.copytree(pairs_directory, directory / "pairs")
    rows = [
        row for row in read_rows(data_directory / "train.jsonl") if row["kind"] in {*CORRUPTIONS, "source", "reference"}
    ]
    for split in ("train", "val"):
        write_rows(data_directory / f"{split}.jsonl", rows)
    flags = "--trainer.max_steps", 12, "--optimizer.learning_rate", 3e-3
    run_train(*FLAGS, *flags, "--data.train", data_directory, "--out", directory / "run")
    return directory / "run"


def test_pairs_from_clusters_include_each_corruption(pairs_directory):
    kinds = {row["kind"] for row in read_rows(pairs_directory / "train.jsonl")}
    assert set(CORRUPTIONS) | {"reference", "unrelated"} <= kinds


def test_fine_tuning_learns_and_logs_each_corruption(run_directory):
    assert json.loads((run_directory / "verifier.json").read_text())["step"] == 12
    assert all(0.5 <= read_last_logged_value(run_directory, f"val/accuracy_{kind}") <= 1 for kind in CORRUPTIONS)


def test_run_directory_loads_as_verifier_plain_model_and_adapter(run_directory, offline_settings, fp32):
    pair = "The vote was 7 to 2.", "The vote was 8 to 2."
    with torch.no_grad():
        plain = AutoModelForSequenceClassification.from_pretrained(run_directory)(
            **AutoTokenizer.from_pretrained(run_directory)(*pair, return_tensors="pt")
        )
    checker = Checker(str(run_directory), offline_settings, fp32)
    logits = checker.nli.compute_logits([pair])
    np.testing.assert_allclose(logits, plain.logits[:, [1, 2, 0]], atol=1e-3)
    np.testing.assert_allclose(
        logits,
        NLIModel(SMALL_NLI, fp32, adapter=run_directory / "adapter.safetensors").compute_logits([pair]),
        atol=1e-3,
    )
    assert np.abs(logits - NLIModel(SMALL_NLI, fp32).compute_logits([pair])).max() > 0.05
    assert verify_sentences(checker, [pair[0]], pair[1])[0].verdict != "supported"


@pytest.mark.slow
def test_validation_keeps_untuned_model_when_training_degrades_it(tmp_path, offline_settings):
    """Train on two processes with inverted labels."""
    labeled = [{**case, "label": int(case["expected"] == ["supported"])} for case in VERDICT_CASES[:12]]
    wrong = write_rows(tmp_path / "wrong.jsonl", [row | {"label": 1 - row["label"]} for row in labeled])
    right = write_rows(tmp_path / "right.jsonl", labeled)
    process = run_script(
        *("train.py", *FLAGS, "--data.train", wrong, "--data.val", right, "--out", tmp_path / "run"),
        *("--entities", offline_settings.entities, "--data.premise_words", 30),
        *("--trainer.max_steps", 6, "--optimizer.learning_rate", 2e-2, "--trainer.devices", 2),
    )
    assert process.returncode == 0
    assert "val/best_step: 0" in process.stdout
    assert json.loads((tmp_path / "run/verifier.json").read_text())["step"] == 0


def test_missing_base_writes_no_run_record(tmp_path, run_failing_command):
    assert "./nowhere: no such model" in run_failing_command(
        run_train, *FLAGS, "--base", "./nowhere", "--out", tmp_path
    )
    assert not (tmp_path / "config.yaml").exists()


def test_teacher_loss_is_mean_of_hard_and_soft_cross_entropy(save_tiny_classifier, fp32):
    base, teacher = save_tiny_classifier(NLI_LABELS), NLIModel(save_tiny_classifier(NLI_LABELS, seed=1), fp32)
    path, tokenizer = PREPARED_PAIRS / "train.jsonl", PairTokenizer(base, AutoConfig.from_pretrained(base))
    rows = read_rows(path)[:4]
    pairs = [(row["premise"], row["claim"]) for row in rows]
    student_probabilities = softmax(NLIModel(base, fp32).compute_logits(pairs))
    hard_loss = -sum(
        np.log(values[row["allowed"]].sum()) for values, row in zip(student_probabilities, rows, strict=True)
    )
    soft_loss = -(softmax(teacher.compute_logits(pairs)) * np.log(student_probabilities)).sum()
    module = VerifierModule(VerifierTrainingConfig(base=base), tokenizer, None).eval()
    for dataset_teacher, expected in ((None, hard_loss), (teacher, (hard_loss + soft_loss) / 2)):
        batch = PairDataset(path, tokenizer, dataset_teacher).collate(np.arange(4))
        assert module.compute_losses(batch)["loss"].item() == pytest.approx(expected, rel=1e-3)


def test_teacher_flag_changes_trained_adapter(save_tiny_classifier, tmp_path):
    data_directory = shutil.copytree(PREPARED_PAIRS, tmp_path / "pairs", ignore=shutil.ignore_patterns("val.jsonl"))
    flags = [
        *FLAGS,
        "--base",
        save_tiny_classifier(NLI_LABELS),
        "--data.train",
        data_directory,
        "--trainer.max_steps",
        2,
    ]
    run_train(*flags, "--out", tmp_path / "plain")
    run_train(*flags, "--out", tmp_path / "distilled", "--teacher", save_tiny_classifier(NLI_LABELS, seed=1))
    plain, distilled = (load_file(tmp_path / name / "adapter.safetensors") for name in ("plain", "distilled"))
    assert not all(torch.equal(plain[name], distilled[name]) for name in plain)


@pytest.mark.parametrize("parameter", ["base", "teacher"])
def test_two_label_model_is_rejected_for_training(parameter, save_tiny_classifier, run_failing_command, tmp_path):
    model = save_tiny_classifier(["unsupported", "supported"])
    message = run_failing_command(run_train, *FLAGS, f"--{parameter}", model, "--out", tmp_path)
    assert f"{parameter} must have 3 labels, got {model} with 2" in message
    assert not (tmp_path / "config.yaml").exists()
