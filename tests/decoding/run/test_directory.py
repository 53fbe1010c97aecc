"""A run directory loses no result, and publishes no wrong one, when files are damaged or rows raise."""

import json
import shutil
import sqlite3
from pathlib import Path

import pytest
import torch

from decoding.metrics import basic
from decoding.pipeline import Pipeline
from decoding.run.journal import Journal
from decoding.run.process_group import ProcessGroup
from fadco_core.errors import FadcoError
from fadco_core.files import write_atomically
from tests.helpers import read_files, read_metrics, read_rows, run_decode, write_rows
from verifier.checker import Checker

IDS = list("abcde")
RUN = Path("run")
SUMMARIES = RUN / "summaries.jsonl"


def write_input(verb="rained"):
    text = f"It {verb}."
    return write_rows(Path("input.jsonl"), [{"id": id, "documents": [text], "prediction": text} for id in IDS])


def decode_input(*flags):
    run_decode(
        "--input",
        "input.jsonl",
        "--systems",
        "given,lead",
        "--batch_size",
        3,
        "--out",
        RUN,
        "--config",
        "fakes.yaml",
        *flags,
    )


def delete_line(path, index):
    lines = path.read_bytes().splitlines(keepends=True)
    del lines[index]
    path.write_bytes(b"".join(lines))


def truncate_file(path):
    path.write_bytes(path.read_bytes()[:-7])


def get_ids(path):
    return list(dict.fromkeys(row["id"] for row in read_rows(path)))


def inject_error(monkeypatch, error, failing_ids):
    """Make the pipeline raise `error` for every batch with one of `failing_ids`."""
    original_call = Pipeline.summarize_batch

    def call_pipeline(pipeline, clusters):
        if any(cluster.id in failing_ids for cluster in clusters):
            raise error
        return original_call(pipeline, clusters)

    monkeypatch.setattr(Pipeline, "summarize_batch", call_pipeline)


@pytest.fixture(autouse=True)
def _working_directory(tmp_path, monkeypatch, entity_recognizer):
    monkeypatch.chdir(tmp_path)
    config = {"verifier": "tests.fakes:scorer", "verification": {"entities": entity_recognizer}, "device": "cpu"}
    Path("fakes.yaml").write_text(json.dumps(config))
    write_input()


@pytest.fixture
def finished_run(tmp_path_factory):
    template = tmp_path_factory.getbasetemp() / "finished-run"
    if template.exists():
        shutil.copytree(template, RUN)
    else:
        decode_input()
        shutil.copytree(RUN, template)


@pytest.mark.usefixtures("finished_run")
class TestDamagedFiles:
    def test_report_writes_no_record_and_says_that_the_run_is_unfinished(self, capsys):
        delete_line(SUMMARIES, 2)
        records = read_files(RUN, "**/*.jsonl") | read_files(RUN, "*.yaml")
        run_decode("report", RUN)
        assert records.items() <= read_files(RUN).items()
        assert read_metrics(RUN)["clusters"] == {"given": 4, "lead": 4}
        notice = "run is unfinished: 4 of 5 clusters"
        assert notice in capsys.readouterr().err
        assert all(notice in (RUN / name).read_text("utf-8") for name in ("tables.md", "tables.tex", "report.html"))

    @pytest.mark.parametrize("corrupt_line", [b"", b'{"id": "b", "sys\n', b"[1]\n", b'{"id": "b"}\n', b"\xff\0\n"])
    def test_resuming_decodes_a_lost_row_again_and_keeps_the_others(self, corrupt_line):
        lines = SUMMARIES.read_bytes().splitlines(keepends=True)
        SUMMARIES.write_bytes(b"".join([*lines[:2], corrupt_line, *lines[3:]]))
        decode_input()
        new_lines = SUMMARIES.read_bytes().splitlines(keepends=True)
        assert new_lines[:2] + new_lines[3:] == lines[:2] + lines[3:]
        assert (read_rows(SUMMARIES)[2]["id"], read_rows(SUMMARIES)[2]["system"]) == ("b", "given")
        assert read_files(RUN).get("summaries.corrupt", b"") == corrupt_line
        assert "unfinished" not in read_metrics(RUN)

    def test_a_file_that_an_editor_saved_is_complete(self):
        SUMMARIES.write_bytes(b"\xef\xbb\xbf" + b"\r\n".join(SUMMARIES.read_bytes().splitlines()))
        run_decode("report", RUN)
        assert read_metrics(RUN)["clusters"] == {"given": 5, "lead": 5}

    def test_other_input_is_refused_after_the_summaries_are_deleted(self, run_failing_command):
        SUMMARIES.unlink()
        write_input("snowed")
        assert "input_sha256" in run_failing_command(decode_input)

    @pytest.mark.parametrize("delete", [Path.unlink, lambda path: delete_line(path, 0)], ids=["file", "line"])
    def test_a_new_summary_gets_new_scores(self, delete):
        path, unused_path = RUN / "scores/text.jsonl", RUN / "scores/judge-00000000.jsonl"
        stale_rows = [row | {"words": 999} for row in read_rows(path)]
        write_rows(path, stale_rows)
        write_rows(unused_path, stale_rows[:1])
        delete(SUMMARIES)
        decode_input()
        assert read_rows(path)[0]["words"] == 2
        assert not unused_path.exists() or not read_rows(unused_path)

    @pytest.mark.parametrize("command", [lambda: run_decode("report", RUN), decode_input], ids=["report", "rerun"])
    def test_truncated_secondary_files_are_recovered(self, command, capsys):
        expected = read_metrics(RUN)
        write_rows(RUN / "skipped.jsonl", [{"id": id, "place": "input.jsonl:9", "reason": "empty"} for id in "ax"])
        for name in ("usage.jsonl", "skipped.jsonl", "scores/text.jsonl", "metrics.json", "report.html"):
            truncate_file(RUN / name)
        command()
        metrics = read_metrics(RUN)
        assert (metrics["systems"], metrics["skipped"]) == (expected["systems"], 1)
        assert metrics["peak_memory_mb"].keys() == expected["peak_memory_mb"].keys()
        assert f"Ignoring line 2 of {RUN / 'usage.jsonl'}" in capsys.readouterr().err

    @pytest.mark.parametrize(
        ("name", "damage"),
        [
            ("clusters.jsonl", truncate_file),
            ("clusters.jsonl", Path.unlink),
            ("clusters.jsonl", lambda path: delete_line(path, -1)),
            ("config.yaml", lambda path: delete_line(path, slice(40, None))),
            ("config.yaml", lambda path: delete_line(path, slice(-4, None))),
            ("config.yaml", lambda path: path.write_bytes(b"\0\0")),
            ("summaries.jsonl", lambda path: write_rows(path, [row | {"system": "beam"} for row in read_rows(path)])),
            ("summaries.jsonl", lambda path: write_rows(path, [row | {"sentences": [1]} for row in read_rows(path)])),
        ],
    )
    def test_an_unrecoverable_file_is_named_and_no_record_changes(self, name, damage, run_failing_command):
        damage(RUN / name)
        records = read_files(RUN, "**/*.jsonl")
        assert name in run_failing_command(run_decode, "report", RUN)
        assert name in run_failing_command(decode_input)
        assert read_files(RUN, "**/*.jsonl") == records


@pytest.mark.usefixtures("finished_run")
class TestReportDirectory:
    @pytest.mark.parametrize("name", ["tables.tex", "tables.md", "metrics.json", "metrics.csv", "report.html"])
    def test_a_file_of_the_user_is_not_overwritten(self, name, run_failing_command):
        Path("paper").mkdir()
        Path("paper", name).write_text("{}")
        assert name in run_failing_command(run_decode, "report", RUN, "--out", "paper")
        assert read_files("paper") == {name: b"{}"}

    def test_a_report_replaces_an_earlier_one_until_it_is_edited(self, run_failing_command):
        Path("paper").mkdir()
        Path("paper/main.tex").write_text("My paper")
        shutil.copytree(RUN, "other")
        run_decode("report", RUN, "--out", "paper")
        run_decode("report", RUN, "other", "--out", "paper")
        assert "other/lead" in read_metrics("paper")["systems"]
        Path("paper/tables.tex").write_text("My table")
        assert "has tables.tex, which" in run_failing_command(run_decode, "report", RUN, "--out", "paper")

    def test_another_run_is_not_overwritten(self, run_failing_command):
        shutil.copytree(RUN, "other")
        for arguments in ([RUN, "--out", "other"], [RUN, "other", "--out", RUN]):
            assert "a run of its own" in run_failing_command(run_decode, "report", *arguments)
        assert read_files("other") == read_files(RUN)
        assert "is a file" in run_failing_command(run_decode, "report", RUN, "--out", "input.jsonl")
        run_decode("report", RUN, "--out", RUN.resolve())


class TestRowsThatRaise:
    @pytest.mark.parametrize(("failing_ids", "batch_size"), [("b", 3), ("abc", 3), ("ae", 1)])
    def test_they_are_skipped_and_listed(self, failing_ids, batch_size, monkeypatch):
        inject_error(monkeypatch, IndexError("index 7 is out of range"), failing_ids)
        decode_input("--batch_size", batch_size)
        assert read_rows(RUN / "skipped.jsonl") == [
            {"id": id, "place": "input.jsonl", "reason": "IndexError: index 7 is out of range", "stage": "decode"}
            for id in failing_ids
        ]
        expected_ids = [id for id in IDS if id not in failing_ids]
        assert get_ids(SUMMARIES) == expected_ids

        delete_line(SUMMARIES, 0)
        decode_input("--batch_size", batch_size)
        run_decode("report", RUN)
        metrics = read_metrics(RUN)
        assert (metrics["clusters"]["given"], metrics["skipped"]) == (len(expected_ids), len(failing_ids))
        assert "unfinished" not in metrics

    def test_deleting_the_skipped_line_retries_the_row(self, monkeypatch):
        failing_ids = {"b"}
        inject_error(monkeypatch, ValueError("transient"), failing_ids)
        decode_input()
        failing_ids.clear()
        delete_line(RUN / "skipped.jsonl", 0)
        decode_input()
        assert get_ids(SUMMARIES) == get_ids(RUN / "scores/text.jsonl") == IDS

    @pytest.mark.parametrize(
        ("error", "failing_ids", "message"),
        [
            (MemoryError(), "d", "out of memory"),
            (torch.OutOfMemoryError("CUDA out of memory"), "d", "out of memory"),
            (RuntimeError("DefaultCPUAllocator: can't allocate memory"), "d", "out of memory"),
            (OSError("Input/output error"), "d", "Input/output error"),
            (ValueError("bad weights"), IDS, "every row that was tried failed"),
        ],
    )
    def test_a_system_or_model_error_stops_the_run(self, error, failing_ids, message, monkeypatch, run_failing_command):
        inject_error(monkeypatch, error, failing_ids)
        assert message in run_failing_command(decode_input)
        assert not read_rows(RUN / "skipped.jsonl")
        assert not (RUN / "metrics.json").exists()

    def test_a_cache_error_stops_the_run(self, monkeypatch, run_failing_command):
        error = FadcoError("cannot use the cache")
        error.__cause__ = sqlite3.OperationalError("disk I/O error")
        inject_error(monkeypatch, error, "b")
        assert "cannot use the cache" in run_failing_command(decode_input)

    def test_a_model_that_breaks_during_the_run_skips_nothing(self, monkeypatch, run_failing_command):
        failing_ids = set()
        inject_error(monkeypatch, ValueError("bad state"), failing_ids)
        with monkeypatch.context() as patch:
            patch.setattr("decoding.run.execution._score_batch", lambda *_: failing_ids.update(IDS))
            assert "bad state" in run_failing_command(decode_input)
        failing_ids.clear()
        decode_input()
        assert (get_ids(SUMMARIES), read_metrics(RUN)["skipped"]) == (IDS, 0)

    def test_a_row_that_raises_in_a_metric_is_skipped(self, monkeypatch):
        score_text = basic.compute_text_scores
        monkeypatch.setattr(
            basic, "compute_text_scores", lambda cluster, summary: score_text(cluster, cluster.id != "a" and summary)
        )
        decode_input("--batch_size", 1)
        assert [(row["id"], row["stage"]) for row in read_rows(RUN / "skipped.jsonl")] == [("a", "score")]
        assert read_metrics(RUN)["clusters"] == {"given": 4, "lead": 4}

    def test_a_row_that_raises_in_stratification_is_skipped(self, monkeypatch):
        write_rows(
            Path("input.jsonl"), [{"id": "bad", "documents": ["..."], "prediction": "A."}, *read_rows("input.jsonl")]
        )
        monkeypatch.setattr(
            Checker,
            "compute_disagreements",
            lambda _, batch: [0 / ("rained" in sources.documents[0]) for sources in batch],
        )
        decode_input("--strata.enabled", "true")
        assert [(row["id"], row["stage"]) for row in read_rows(RUN / "skipped.jsonl")] == [("bad", "strata")]
        assert get_ids(SUMMARIES) == IDS


def test_a_run_with_a_missing_shard_publishes_nothing(monkeypatch, run_failing_command):
    group = ProcessGroup("cpu", 1, 1)
    group.world_size = 2
    monkeypatch.setattr("decoding.run.execution.ProcessGroup", lambda *_: group)
    assert "lacks 2 of 5 clusters" in run_failing_command(decode_input)
    assert not (RUN / "metrics.json").exists()


@pytest.mark.parametrize("command", [[], ["check"], ["tune"], ["report", "missing"]], ids=str)
def test_a_bad_wandb_project_is_refused_before_any_input_is_read(command, run_failing_command):
    flags = ["--wandb.mode", "offline", "--wandb.project", "team/project"]
    flags += [] if "report" in command else ["--input", "missing.jsonl"]
    assert "wandb.project" in run_failing_command(run_decode, *command, *flags, "--out", RUN)
    assert not RUN.exists()


def test_a_row_appended_after_a_truncated_line_is_readable():
    path = Path("journal.jsonl")
    path.write_bytes(b'{"id": "b"}\n{"id": "a", "te')
    journal = Journal(path)
    journal.append_missing_rows([{"id": "a"}, {"id": "b", "text": "duplicate"}])
    assert list(journal.read_rows("ab")) == [{"id": "a"}, {"id": "b"}]
    journal.compact_rows([("a", ""), ("b", "")])
    assert read_rows(path) == [{"id": "a"}, {"id": "b"}]


def test_a_failed_write_keeps_the_previous_file_and_no_temporary_one():
    expected_files = read_files(".")
    with pytest.raises(OSError, match="disk full"), write_atomically(Path("input.jsonl")) as temporary_path:
        temporary_path.write_text("partial")
        raise OSError("disk full")
    assert read_files(".") == expected_files
