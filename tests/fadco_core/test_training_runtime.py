"""Both trainers under locks, signals, launchers and corrupt or old output directories."""

import csv
import os
import shutil
import signal
import stat

import pytest
import torch
from safetensors.torch import load_file
from torch.profiler import profile
from transformers import AutoConfig, AutoModelForSequenceClassification, BertTokenizer

from fadco_core.errors import FadcoError
from fadco_core.tracking import WandbSettings
from fadco_core.training import optimizers
from fadco_core.training.directory import lock_training_run
from fadco_core.training.launch import resolve_topology
from fadco_core.training.module import TrainingModule
from fadco_core.training.settings import OptimizerSettings, TrainerSettings
from tests.helpers import FORMAT_V1, ROOT, SMALL_NLI, assert_same_weights, load_checkpoint, read_wandb_log, run_train
from tests.processes import run_torchrun_nodes

CPU_FLAGS = "--trainer.accelerator cpu --trainer.precision 32-true --trainer.enable_progress_bar false".split()
GENERATOR_FLAGS = (
    "generator --model.vocabulary 500 --model.heads 2 --model.layers 1 --model.width 8 --model.feed_forward 16".split()
)
VERIFIER_FLAGS = "verifier --rank 1 --top_layers 1 --data.batch_tokens 512 --optimizer.learning_rate 0.003".split()
PAUSE_FLAGS = ["--trainer.max_time", "00:00:00:00"]
TORCHRUN_VARIABLES = {
    "TORCHELASTIC_RUN_ID": "none",
    "MASTER_PORT": "29500",
    "RANK": "0",
    "WORLD_SIZE": "2",
    "GROUP_WORLD_SIZE": "2",
}
SLURM_VARIABLES = {"SLURM_NTASKS": "1", "SLURM_PROCID": "0", "SLURM_LOCALID": "0", "SLURM_NODEID": "0"}

both_trainers = pytest.mark.parametrize("command", ["generator", "verifier"], indirect=True)


@pytest.fixture(scope="module")
def tiny_nli(tmp_path_factory):
    directory = tmp_path_factory.mktemp("nli")
    sizes = {"hidden_size": 8, "pooler_hidden_size": 8, "intermediate_size": 16, "num_attention_heads": 2}
    tokens = ["[PAD]", "[CLS]", "[SEP]", "[UNK]", "[MASK]", *"the a of in on was to and said . ,".split()]
    config = AutoConfig.from_pretrained(
        SMALL_NLI, vocab_size=len(tokens), num_hidden_layers=1, initializer_range=0.3, **sizes
    )
    torch.manual_seed(0)
    AutoModelForSequenceClassification.from_config(config).save_pretrained(directory)
    BertTokenizer({token: index for index, token in enumerate(tokens)}).save_pretrained(directory)
    return directory


@pytest.fixture
def command(request, tmp_path):
    """Arguments for four updates of a tiny model, on a copy of the data that release 0.1.0 prepared."""
    model = getattr(request, "param", "generator")
    data_directory = shutil.copytree(FORMAT_V1 / f"{model}-paused/data", tmp_path / "prepared")
    if model == "generator":
        flags = [*GENERATOR_FLAGS, "--model.dropout", 0, "--optimizer.muon", "false"]
        (data_directory / "val.ids").unlink()  # Decoding the validation samples would take most of the time.
    else:
        flags = [*VERIFIER_FLAGS, "--base", request.getfixturevalue("tiny_nli")]
    return [*flags, *CPU_FLAGS, "--data.train", data_directory, "--trainer.max_steps", 4]


def set_variables(monkeypatch, variables):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)


def read_files(directory):
    return {path: path.read_bytes() for path in directory.rglob("[!.]*") if path.is_file()}


@both_trainers
def test_second_training_on_a_locked_directory_is_refused(command, tmp_path, run_failing_command):
    with lock_training_run(tmp_path / "run"):
        assert "in use by another training" in run_failing_command(run_train, *command, "--out", tmp_path / "run")
    assert not read_files(tmp_path / "run")


def test_lock_admits_only_the_ranks_of_its_own_job(tmp_path, monkeypatch):
    set_variables(monkeypatch, TORCHRUN_VARIABLES)
    with lock_training_run(tmp_path):
        monkeypatch.setenv("RANK", "1")
        with lock_training_run(tmp_path):
            monkeypatch.setenv("MASTER_PORT", "29501")
        with pytest.raises(FadcoError, match="in use"), lock_training_run(tmp_path):
            pass


@both_trainers
def test_missing_or_corrupt_checkpoint_is_refused_and_nothing_changes(command, tmp_path, run_failing_command):
    output_directory = tmp_path / "run"
    run_train(*command, "--out", output_directory)
    path = output_directory / "last.ckpt"
    content = path.read_bytes()
    tensor_bytes = next(iter(load_checkpoint(output_directory)["state_dict"].values())).numpy().tobytes()
    for corrupt_content in (b"", content[: len(content) // 2], content.replace(tensor_bytes, tensor_bytes[::-1]), None):
        path.unlink() if corrupt_content is None else path.write_bytes(corrupt_content)
        expected = read_files(output_directory)
        message = run_failing_command(run_train, *command, "--out", output_directory, "--trainer.max_steps", 1)
        assert ("no last.ckpt" if corrupt_content is None else "truncated or corrupt") in message
        assert read_files(output_directory) == expected


@both_trainers
def test_every_exported_file_follows_the_umask(command, tmp_path):
    original_umask = os.umask(0o027)
    try:
        run_train(*command, "--out", tmp_path / "run")
    finally:
        os.umask(original_umask)
    modes = {path.name: stat.S_IMODE(path.stat().st_mode) for path in read_files(tmp_path / "run")}
    assert modes.pop("last.ckpt") & stat.S_IRGRP  # fsspec reads the umask only once per process.
    assert "model.safetensors" in modes
    assert modes == dict.fromkeys(modes, 0o640)


def signal_at_batch(monkeypatch, signal_number, signaled_index):
    training_step = TrainingModule.training_step

    def step_with_signal(module, batch, batch_index):
        if batch_index == signaled_index:
            assert callable(signal.getsignal(signal_number))
            signal.raise_signal(signal_number)
        return training_step(module, batch, batch_index)

    monkeypatch.setattr(TrainingModule, "training_step", step_with_signal)


@both_trainers
def test_sigterm_saves_after_the_update_and_exits_with_143(command, tmp_path, monkeypatch, capsys):
    command = [*command, "--trainer.accumulate_grad_batches", 2, "--trainer.val_check_interval", 2]
    run_train(*command, "--out", tmp_path / "expected")
    original_handler = signal.getsignal(signal.SIGTERM)
    with monkeypatch.context() as patch, pytest.raises(SystemExit, check=lambda error: error.code == 143):
        signal_at_batch(patch, signal.SIGTERM, 2)
        run_train(*command, "--out", tmp_path / "run")
    assert "Terminated by SIGTERM" in capsys.readouterr().err
    assert signal.getsignal(signal.SIGTERM) == original_handler
    assert load_checkpoint(tmp_path / "run")["global_step"] == 2
    run_train(*command, "--out", tmp_path / "run")
    assert_same_weights(tmp_path / "run", tmp_path / "expected")


def test_keyboard_interrupt_prints_a_message_and_exits_with_130(command, tmp_path, monkeypatch, capsys):
    def raise_interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(TrainingModule, "training_step", raise_interrupt)
    with pytest.raises(SystemExit, check=lambda error: error.code == 130):
        run_train(*command, "--out", tmp_path / "run")
    assert "Interrupted" in capsys.readouterr().err


@both_trainers
def test_slurm_requeue_checkpoints_are_never_loaded(command, tmp_path, monkeypatch):
    run_train(*command, "--out", tmp_path / "expected")
    (tmp_path / "hpc_ckpt_1.ckpt").write_text("Loading this file raises an error.")
    monkeypatch.chdir(tmp_path)
    set_variables(monkeypatch, SLURM_VARIABLES)
    run_train(*command, "--out", tmp_path / "run")
    assert_same_weights(tmp_path / "run", tmp_path / "expected")


@both_trainers
def test_torchrun_on_two_nodes_makes_the_updates_of_one_process(command, tmp_path):
    outputs = run_torchrun_nodes(ROOT / "train.py", *command, "--out", tmp_path / "run")
    assert ["step: 4" in output for output in outputs] == [True, False]
    run_train(*command, "--out", tmp_path / "expected")
    assert_same_weights(tmp_path / "run", tmp_path / "expected", tolerance=2e-4)


def test_topology_follows_the_launcher_or_is_refused(monkeypatch):
    set_variables(monkeypatch, SLURM_VARIABLES)
    [plugin] = resolve_topology(TrainerSettings(devices=2))["plugins"]
    assert not plugin.creates_processes_externally

    set_variables(monkeypatch, {"SLURM_NTASKS": "8", "SLURM_NNODES": "2"})
    with pytest.raises(FadcoError, match="--ntasks-per-node=4"):
        resolve_topology(TrainerSettings())
    monkeypatch.setenv("SLURM_NTASKS_PER_NODE", "4")
    assert resolve_topology(TrainerSettings()) == {"devices": 4, "num_nodes": 2}

    set_variables(monkeypatch, TORCHRUN_VARIABLES | {"GROUP_WORLD_SIZE": "1"})
    assert resolve_topology(TrainerSettings()) == {"devices": 2, "num_nodes": 1}
    with pytest.raises(FadcoError, match=r"torchrun started 2 .* trainer.devices is 1"):
        resolve_topology(TrainerSettings(devices=1))


@pytest.mark.parametrize(
    ("name", "flags", "last_step"),
    [
        ("generator-paused", [*GENERATOR_FLAGS, "--data.val", "clusters.jsonl"], 6),
        ("verifier-paused", [*VERIFIER_FLAGS, "--base", SMALL_NLI, "--data.val", "claims.jsonl"], 4),
    ],
)
def test_paused_training_of_format_v1_resumes_to_its_last_step(name, flags, last_step, tmp_path, monkeypatch):
    output_directory = shutil.copytree(FORMAT_V1, tmp_path / "copy") / name
    monkeypatch.chdir(output_directory.parent)
    paused = load_checkpoint(output_directory)
    assert paused["global_step"] == 1
    step_flags = ["--trainer.max_steps", last_step, "--trainer.log_every_n_steps", 1]
    run_train(*flags, *CPU_FLAGS, *step_flags, "--data.train", "clusters.jsonl", "--out", name)
    assert load_checkpoint(output_directory)["global_step"] == last_step
    log_rows = csv.DictReader((output_directory / "logs/version_1/metrics.csv").read_text().splitlines())
    assert [int(row["step"]) for row in log_rows if row["train/loss"]] == list(range(1, last_step))
    assert all(weight.isfinite().all() for weight in load_file(output_directory / "model.safetensors").values())


def test_resumed_offline_wandb_run_continues_on_the_training_step_axis(command, tmp_path):
    command = [*command, "--out", tmp_path / "run", "--wandb.mode", "offline", "--trainer.log_every_n_steps", 1]
    run_train(*command, *PAUSE_FLAGS)
    run_train(*command)
    logs = [read_wandb_log(path) for path in sorted(tmp_path.glob("run/wandb/offline-run-*/*.wandb"))]
    first_run, resumed_run = (next(record.run for record in log if record.HasField("run")) for log in logs)
    assert first_run.run_id == resumed_run.run_id
    assert resumed_run.resume
    assert all(any(record.metric.step_metric == "trainer/global_step" for record in log) for log in logs)
    items = [item for log in logs for record in log for item in record.history.item]
    steps = [int(item.value_json) for item in items if "trainer/global_step" in (item.key, *item.nested_key)]
    assert steps == [0, 1, 2, 3]


@pytest.mark.parametrize("mode", ["offline", "online"])
@pytest.mark.parametrize("project", ["team/project", "x" * 129])
def test_invalid_wandb_project_is_refused_before_logging_in(mode, project, monkeypatch):
    monkeypatch.setattr("wandb.login", lambda **_: pytest.fail("wandb.login was called"))
    WandbSettings("disabled", project).log_in()
    with pytest.raises(FadcoError, match="Invalid project name"):
        WandbSettings(mode, project).log_in()


def test_gradient_clipping_works_on_a_device_without_foreach_kernels(command, tmp_path, monkeypatch):
    """MPS is such a device."""
    for name in ("_has_foreach_support", "_device_has_foreach_support"):
        monkeypatch.setattr(torch.nn.utils.clip_grad, name, lambda *_: False)
    run_train(*command, "--out", tmp_path / "run")
    assert load_checkpoint(tmp_path / "run")["global_step"] == 4


def test_muon_multiplies_in_fp32_where_bf16_is_emulated(monkeypatch):
    def run_step(has_fast_bfloat16):
        monkeypatch.setattr(optimizers, "has_fast_bfloat16", lambda _: has_fast_bfloat16)
        weight = torch.nn.Parameter(torch.zeros(8, 16))
        weight.grad = torch.randn(8, 16, generator=torch.Generator().manual_seed(0))
        optimizer = optimizers.build_optimizer([torch.nn.Parameter(torch.zeros(2, 2))], [weight], OptimizerSettings())
        with profile(record_shapes=True) as profiler:
            optimizer.step()
        products = [event for event in profiler.events() if event.name.endswith("mm")]
        return {event.input_dtypes[0] for event in products}, weight, optimizer.state[weight]

    (native_dtypes, expected_weight, expected_state), (dtypes, weight, state) = run_step(True), run_step(False)
    assert (native_dtypes, dtypes) == ({"c10::BFloat16"}, {"float"})
    torch.testing.assert_close(state, expected_state)
    torch.testing.assert_close(weight, expected_weight, atol=1e-4, rtol=0)
