"""Generator training through the command, in real subprocesses where the test depends on them."""

import json
import signal
import subprocess
import sys
import time

import numpy as np
import pytest
from safetensors.torch import load_file

from lsht.checkpoint import Checkpoint
from lsht.data import TokenArrays
from lsht.tokenizer import EOS_ID
from tests.helpers import (
    ROOT,
    assert_same_weights,
    load_checkpoint,
    read_last_logged_value,
    read_rows,
    read_wandb_metrics,
    run_script,
    run_train,
    write_rows,
)
from tests.processes import start_command


@pytest.fixture(scope="module")
def flags(tmp_path_factory, clusters):
    """A tiny model in fp32, on eleven rows of uneven length, validated on three."""
    directory = tmp_path_factory.mktemp("data")
    documents = [text for cluster in clusters for text in cluster.documents]
    items = [
        {"documents": [documents[index % 7][: 90 + 35 * index]], "summary": documents[index % 7][: 20 + 9 * index]}
        for index in range(11)
    ]
    return [
        *("generator", "--config", "smoke", "--data.batch_tokens", 400, "--data.target_tokens", 12),
        *(
            "--data.train",
            write_rows(directory / "train.jsonl", items),
            "--data.val",
            write_rows(directory / "val.jsonl", items[::5]),
        ),
        *("--model.width", 16, "--model.layers", 1, "--model.feed_forward", 16),
        *("--trainer.precision", "32-true", "--trainer.accelerator", "cpu", "--trainer.enable_progress_bar", "false"),
    ]


def load_weights(directory):
    return load_file(directory / "model.safetensors")


def test_smoke_run_writes_a_model_logs_and_an_offline_wandb_run(lsht_directory):
    assert Checkpoint.load(lsht_directory).model.copy_head is not None
    assert read_last_logged_value(lsht_directory, "val/rouge1") > 0.7
    assert read_rows(lsht_directory / "samples.jsonl")[0]["summary"].startswith("marlow bay")
    logged = read_wandb_metrics(lsht_directory)
    for name in ("cross_entropy", "repetition", "length", "learning_rate", "tokens_per_second"):
        assert f"train/{name}" in logged
    assert {"val/rouge1", "val/samples"} <= logged.keys()


@pytest.mark.slow
def test_update_is_independent_of_world_size_and_accumulation(flags, tmp_path):
    # Muon works in bf16, which would magnify the gradients' rounding beyond any useful tolerance.
    arguments = [*flags, "--trainer.max_steps", 5, "--model.dropout", 0, "--optimizer.muon", "false"]
    run_train(*arguments, "--out", tmp_path / "one")
    assert (
        run_script(
            "train.py",
            *arguments,
            "--out",
            tmp_path / "two",
            "--trainer.devices",
            2,
            "--trainer.accumulate_grad_batches",
            2,
        ).returncode
        == 0
    )
    assert_same_weights(tmp_path / "two", tmp_path / "one", tolerance=2e-4)
    assert read_last_logged_value(tmp_path / "two", "val/loss") == pytest.approx(
        read_last_logged_value(tmp_path / "one", "val/loss"), abs=1e-4
    )


def test_killed_run_resumes_to_the_weights_of_an_uninterrupted_run(flags, tmp_path):
    arguments = [
        *flags,
        "--trainer.max_steps",
        30,
        "--trainer.checkpoint_every_n_steps",
        7,
        "--trainer.accumulate_grad_batches",
        2,
    ]
    run_train(*arguments, "--out", tmp_path / "uninterrupted")
    with start_command(ROOT / "train.py", *arguments, "--out", tmp_path / "killed") as process:
        while not (tmp_path / "killed/last.ckpt").exists() and process.is_alive():
            time.sleep(0.01)
        process.kill()
    assert process.exitcode == -signal.SIGKILL
    assert load_checkpoint(tmp_path / "killed")["global_step"] < 30
    run_train(*arguments, "--out", tmp_path / "killed")
    assert_same_weights(tmp_path / "killed", tmp_path / "uninterrupted")


def test_run_paused_by_max_time_resumes_to_the_same_weights(flags, tmp_path):
    arguments = [*flags, "--trainer.max_steps", 4, "--trainer.val_check_interval", 1]
    run_train(*arguments, "--out", tmp_path / "uninterrupted")
    run_train(*arguments, "--out", tmp_path / "paused", "--trainer.max_time", "00:00:00:00")
    assert load_checkpoint(tmp_path / "paused")["global_step"] < 4
    for _ in range(2):  # Once finished, the command changes nothing.
        run_train(*arguments, "--out", tmp_path / "paused")
        assert_same_weights(tmp_path / "paused", tmp_path / "uninterrupted")


def test_accumulation_can_change_on_resuming(flags, tmp_path):
    arguments = [*flags, "--trainer.max_steps", 4, "--model.dropout", 0]
    run_train(*arguments, "--out", tmp_path / "uninterrupted")
    run_train(*arguments, "--out", tmp_path / "changed", "--trainer.max_time", "00:00:00:00")
    run_train(*arguments, "--out", tmp_path / "changed", "--trainer.accumulate_grad_batches", 3)
    assert read_last_logged_value(tmp_path / "changed", "val/loss") == pytest.approx(
        read_last_logged_value(tmp_path / "uninterrupted", "val/loss"), abs=1e-4
    )


def test_a_diverging_run_stops_and_keeps_a_finite_checkpoint(flags, tmp_path, run_failing_command):
    message = run_failing_command(
        run_train, *flags, "--out", tmp_path, "--optimizer.learning_rate", 1e9, "--trainer.checkpoint_every_n_steps", 1
    )
    assert "not finite at step" in message
    assert all(weight.isfinite().all() for weight in load_weights(tmp_path).values())


def test_directory_of_another_run_is_refused_and_unchanged(lsht_directory, tmp_path, run_failing_command):
    original_weights = (lsht_directory / "model.safetensors").read_bytes()
    assert "model.width was 64" in run_failing_command(
        run_train, "generator", "--config", "smoke", "--out", lsht_directory, "--model.width", 32
    )
    assert (lsht_directory / "model.safetensors").read_bytes() == original_weights
    (tmp_path / "thesis.txt").write_text("Mine.")
    assert "not empty" in run_failing_command(run_train, "generator", "--config", "smoke", "--out", tmp_path)


def test_prepared_arrays_train_without_the_text_libraries(flags, tmp_path):
    run_train(*flags, "--out", tmp_path / "first", "--trainer.max_steps", 1)
    arrays = TokenArrays(tmp_path / "first/data", "train")
    targets = arrays.collate(np.arange(11))["target"]
    assert [EOS_ID in row for row in targets.tolist()] == [
        *[True] * int((targets == EOS_ID).sum()),
        *[False] * int(11 - (targets == EOS_ID).sum()),
    ]
    assert 0 < (targets == EOS_ID).sum() < 11  # A truncated reference has no end token.
    program = f"""
import sys
sys.modules.update(dict.fromkeys(["spacy", "wandb", "jsonargparse", "rouge_score", "xopen"]))
from pathlib import Path
from lsht.settings import Architecture, GeneratorData, GeneratorTraining
from lsht.train import train_generator
data = GeneratorData(train=Path({str(tmp_path / "first/data")!r}), target_tokens=12)
model = Architecture(800, width=16, feed_forward=16)
settings = GeneratorTraining(out=Path({str(tmp_path / "second")!r}), data=data, model=model)
assert train_generator(settings)["step"] == 3
"""
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0


def test_paper_config_has_no_copy_head(flags, tmp_path):
    run_train(*flags, "--config", ROOT / "configs/paper-generator.yaml", "--out", tmp_path, "--trainer.max_steps", 1)
    assert json.loads((tmp_path / "config.json").read_text())["architecture"]["copy_head"] is False
    assert not any("copy" in name for name in load_weights(tmp_path))


def test_default_data_is_multi_news_and_a_failed_download_names_the_flags(
    tmp_path, monkeypatch, run_failing_command, clusters
):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path))
    arguments = (
        "generator",
        "--out",
        tmp_path / "run",
        "--model.vocabulary",
        500,
        "--model.width",
        16,
        "--trainer.max_steps",
        1,
    )
    assert "--data.train FILE" in run_failing_command(run_train, *arguments)

    repository = tmp_path / "datasets--alexfabbri--multi_news"
    files = {"refs/main": "0" * 40}
    for split in ("train", "val"):
        files[f"snapshots/{'0' * 40}/data/{split}.src.cleaned"] = " ||||| ".join(clusters[0].documents)
        files[f"snapshots/{'0' * 40}/data/{split}.tgt"] = f"– {clusters[0].summary}"
    for name, text in files.items():
        (repository / name).parent.mkdir(parents=True, exist_ok=True)
        (repository / name).write_text(text, encoding="utf-8")
    run_train(*arguments)
    assert read_rows(tmp_path / "run/samples.jsonl")[0]["reference"] == clusters[0].summary.lower()
