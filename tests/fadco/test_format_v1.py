"""Decoding runs and models that release 0.1.0 wrote open, report and resume."""

import shutil
from pathlib import Path

import pytest
import yaml

from decoding.backbones.loading import load_backbone
from decoding.run.directory import RunDirectory
from decoding.run.job import Job
from decoding.run.resuming import CURRENT_OUTPUT_REVISION, OUTPUT_REVISIONS, find_output_changes
from decoding.run.settings import DecodeSettings, get_default_directory
from fadco.options import parse_settings
from fadco_core.run_config import SETTINGS_ADDED_SINCE_V1, read_record
from tests.helpers import read_files, read_metrics, read_rows, run_decode, write_rows

pytestmark = pytest.mark.usefixtures("format_v1_copy")

MODELS = "--verifier verifier --device cpu --precision fp32"
DECODE = f"--input clusters.jsonl --generator lsht --search.max_tokens 60 --batch_size 1 {MODELS}"
COMMANDS = {
    "decode-finished": f"{DECODE} --systems beam-block,constrained-heal,grounded",
    "decode-interrupted": f"{DECODE} --systems beam-block,grounded",
    "paper-interrupted": f"--config paper {DECODE} --systems beam",
    "check-finished": f"check --input claims.jsonl {MODELS}",
}
SALIENCE_REASON, ASSEMBLED_RULE_REASON, LINE_BREAK_REASON = (revision.reason for revision in OUTPUT_REVISIONS[:3])


def rerun_command(name, *flags):
    run_decode(*COMMANDS[name].split(), "--out", name, *flags)


def edit_record(name, **changes):
    path = Path(name, "config.yaml")
    path.write_text(yaml.safe_dump(yaml.safe_load(path.read_text()) | changes, sort_keys=False))


def get_means(metrics):
    return {
        (system, metric): interval["mean"]
        for system, intervals in metrics["systems"].items()
        for metric, interval in intervals.items()
    }


@pytest.mark.parametrize("name", ["decode-finished", "check-finished"])
@pytest.mark.parametrize("open_run", [lambda name: run_decode("report", name), rerun_command], ids=["report", "rerun"])
def test_a_finished_run_gives_its_saved_metrics(name, open_run):
    saved_metrics, saved_records = read_metrics(name), read_files(name, "**/*.jsonl")
    Path(name, "metrics.json").unlink()
    open_run(name)
    metrics = read_metrics(name)
    assert get_means(metrics) == pytest.approx(get_means(saved_metrics))
    assert metrics["clusters"] == saved_metrics["clusters"]
    assert metrics.get("labels", {}).keys() == saved_metrics.get("labels", {}).keys()
    assert "unfinished" not in metrics
    assert read_files(name, "**/*.jsonl") == saved_records
    assert read_record(Path(name))["output_revision"] == 1


@pytest.mark.parametrize("name", ["decode-interrupted", "paper-interrupted"])
def test_an_interrupted_run_reports_its_done_clusters(name, capsys):
    saved_files = read_files(name)
    run_decode("report", name)
    assert read_metrics(name)["unfinished"] == {name: {"done": 1, "pending": 2}}
    assert f"{name} is unfinished: 1 of 3 clusters" in capsys.readouterr().err
    assert saved_files.items() <= read_files(name).items()


def test_an_affected_run_is_refused_with_the_reasons(run_failing_command):
    saved_files = read_files("decode-interrupted")
    message = run_failing_command(rerun_command, "decode-interrupted")
    assert SALIENCE_REASON in message
    assert ASSEMBLED_RULE_REASON in message
    assert LINE_BREAK_REASON not in message
    assert read_files("decode-interrupted") == saved_files


def test_an_unaffected_run_resumes_as_an_uninterrupted_one():
    [saved_line] = Path("paper-interrupted/summaries.jsonl").read_bytes().splitlines()
    rerun_command("paper-interrupted")
    rerun_command("paper-interrupted", "--out", "uninterrupted")
    assert Path("paper-interrupted/summaries.jsonl").read_bytes().splitlines()[0] == saved_line
    resumed, expected = (read_rows(f"{name}/summaries.jsonl") for name in ("paper-interrupted", "uninterrupted"))
    assert [(row["id"], row["summary"]) for row in resumed] == [(row["id"], row["summary"]) for row in expected]
    assert read_metrics("paper-interrupted")["clusters"] == {"beam": 3}
    assert read_record(Path("uninterrupted"))["output_revision"] == CURRENT_OUTPUT_REVISION

    # The first row is from release 0.1.0, so this compares the LSHT and the adapter with their saved results.
    for field in ("support", "contradiction"):
        saved_scores, scores = ([sentence[field] for sentence in run[0]["sentences"]] for run in (resumed, expected))
        assert saved_scores
        assert scores == pytest.approx(saved_scores, abs=1e-4)
    saved_pool, pool = ({row["text"]: row["likelihood"] for row in run[0]["candidates"]} for run in (resumed, expected))
    assert pool == pytest.approx(saved_pool, abs=1e-4)


def test_the_lsht_directory_has_its_saved_revision(fp32):
    assert load_backbone("lsht", fp32).revision == read_record(Path("decode-finished"))["revisions"]["generator"]


@pytest.mark.parametrize("field", ["documents", "candidates"])
@pytest.mark.parametrize(("cluster_index", "expected_reasons"), [(0, []), (2, [LINE_BREAK_REASON])])
def test_a_line_break_matters_only_in_a_pending_cluster(field, cluster_index, expected_reasons):
    path = Path("paper-interrupted/clusters.jsonl")
    clusters = read_rows(path)
    clusters[cluster_index][field].append("There is no evidence that\nthe bridge failed.")
    write_rows(path, clusters)
    run = RunDirectory(path.parent)
    assert find_output_changes(run, run.find_pending_ids(run.summaries)) == expected_reasons


@pytest.mark.parametrize(
    ("generator", "is_affected"), [("lsht", False), ("facebook/bart-large-cnn", False), ("google-t5/t5-small", True)]
)
def test_the_generator_revision_affects_only_other_models(generator, is_affected):
    edit_record("paper-interrupted", generator=generator)
    reasons = find_output_changes(RunDirectory(Path("paper-interrupted")), [])
    assert reasons == ([OUTPUT_REVISIONS[3].reason] if is_affected else [])


def test_trimming_affects_only_an_lsht_run_that_trims():
    path = Path("paper-interrupted")
    edit_record(path, search=read_record(path)["search"] | {"trim": True})
    assert find_output_changes(RunDirectory(path), []) == [OUTPUT_REVISIONS[9].reason]
    edit_record(path, generator="facebook/bart-large-cnn")
    assert find_output_changes(RunDirectory(path), []) == []


def test_only_later_revisions_count_and_a_newer_run_is_refused(run_failing_command):
    edit_record("decode-interrupted", output_revision=2)
    message = run_failing_command(rerun_command, "decode-interrupted")
    assert ASSEMBLED_RULE_REASON in message
    assert SALIENCE_REASON not in message
    edit_record("decode-interrupted", output_revision=CURRENT_OUTPUT_REVISION + 1)
    assert "upgrade fadco" in run_failing_command(rerun_command, "decode-interrupted")
    assert [revision.number for revision in OUTPUT_REVISIONS] == list(range(2, CURRENT_OUTPUT_REVISION + 1))


@pytest.mark.parametrize(
    ("proposals", "systems", "is_affected"), [(4, "grounded", False), (2, "grounded", True), (2, "beam", False)]
)
def test_changed_healing_settings_affect_only_an_earlier_grounded_run(proposals, systems, is_affected):
    path = Path("decode-interrupted")
    healing = read_record(path)["healing"] | {"proposals": proposals}
    edit_record(path, output_revision=5, healing=healing, systems=[systems])
    assert (OUTPUT_REVISIONS[4].reason in find_output_changes(RunDirectory(path), [])) == is_affected


def test_a_decoding_command_keeps_its_default_directory():
    settings = parse_settings(DecodeSettings, COMMANDS["decode-finished"].split())
    stored = yaml.safe_load(Path("decode-finished/config.yaml").read_text())
    record = {key: value for key, value in stored.items() if key not in ("format_version", "revisions", "resolved")}
    assert Job.from_settings(settings, settings.input).output_directory == get_default_directory(record)


def test_an_added_setting_keeps_the_default_directory(monkeypatch):
    stored = yaml.safe_load(Path("decode-finished/config.yaml").read_text())
    record = {key: value for key, value in stored.items() if key not in ("format_version", "revisions", "resolved")}
    monkeypatch.setitem(SETTINGS_ADDED_SINCE_V1["decode"], "query", None)
    assert get_default_directory(record | {"query": None}) == Path("runs/decode-9c8d114e")  # As release 0.1.0 named it.
    assert get_default_directory(record | {"query": "why"}) != get_default_directory(record)


def test_a_saved_report_directory_is_overwritten_unless_it_was_edited(run_failing_command):
    for name in ("unchanged", "edited"):
        shutil.copytree("check-finished", name, ignore=shutil.ignore_patterns("*.jsonl", "*.yaml", "scores"))
    Path("edited/tables.tex").write_text("My table")
    run_decode("report", "decode-finished", "--out", "unchanged")
    assert "grounded" in read_metrics("unchanged")["systems"]
    assert "has tables.tex, which" in run_failing_command(run_decode, "report", "decode-finished", "--out", "edited")
