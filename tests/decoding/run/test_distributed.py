"""Decoding under torchrun on the loopback interface, and the topology under imitated launcher variables."""

import pytest

from decoding.run.process_group import resolve_topology
from fadco_core.errors import FadcoError
from tests.helpers import ROOT, read_metrics, read_rows, run_decode, write_rows
from tests.processes import run_torchrun_nodes

TORCHRUN = {"TORCHELASTIC_RUN_ID": "none", "MASTER_PORT": "1", "RANK": "0", "WORLD_SIZE": "4", "GROUP_WORLD_SIZE": "2"}
SBATCH = {"SLURM_NTASKS": "4", "SLURM_NNODES": "2", "ENVIRONMENT": "BATCH"}
SRUN = SBATCH | {"SLURM_STEP_ID": "0"}


def test_two_torchrun_nodes_decode_each_cluster_once(tmp_path, fake_flags):
    source = write_rows(tmp_path / "input.jsonl", [{"id": id, "documents": [f"Plan {id} failed."]} for id in "abc"])
    arguments = ["--input", source, "--systems", "lead", "--batch_size", 1, "--out", tmp_path / "run"]
    outputs = run_torchrun_nodes(ROOT / "decode.py", *arguments, *fake_flags)
    assert ["Results are in" in output for output in outputs] == [True, False]
    assert [row["summary"] for row in read_rows(tmp_path / "run/summaries.jsonl")] == [
        f"Plan {id} failed." for id in "abc"
    ]
    assert len(read_rows(tmp_path / "run/usage.jsonl")) == read_metrics(tmp_path / "run")["clusters"]["lead"] == 3


@pytest.mark.parametrize(
    ("variables", "topology", "expected"),
    [
        ({}, (2, 3), (2, 3)),
        (TORCHRUN, (1, 1), (2, 2)),
        (TORCHRUN | {"SLURM_NTASKS": "2"}, (2, 2), (2, 2)),
        (TORCHRUN, (2, 1), (2, 2)),
        (TORCHRUN, (4, 1), "torchrun started 4"),
        (SRUN, (1, 1), (2, 2)),
        (SRUN, (2, 2), (2, 2)),
        (SRUN, (4, 2), "srun started 4"),
        (SBATCH, (1, 1), (1, 1)),
        (SBATCH, (4, 1), (4, 1)),
        (SBATCH, (2, 2), "launch with srun"),
        ({"SLURM_NTASKS": "1"}, (2, 1), (2, 1)),
        ({"SLURM_NTASKS": "1"}, (1, 2), "started one"),
    ],
)
def test_the_topology_agrees_with_the_launcher(variables, topology, expected, monkeypatch):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    if isinstance(expected, str):
        with pytest.raises(FadcoError, match=expected):
            resolve_topology(*topology)
    else:
        assert resolve_topology(*topology) == expected


def test_slurm_variables_that_lightning_rejects_are_refused_in_one_line(tmp_path, monkeypatch, run_failing_command):
    monkeypatch.setenv("SLURM_NTASKS", "2")
    assert "--ntasks-per-node" in run_failing_command(
        run_decode, "--devices", 2, "--device", "cpu", "--out", tmp_path / "run"
    )
    assert not (tmp_path / "run").exists()
