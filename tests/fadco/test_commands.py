"""`decode.py`, as users run it."""

import gzip
import shutil
import signal
import subprocess
import sys
import time

import pytest
import yaml

from benchmarks import claims
from decoding.results import Summary
from decoding.run.directory import RunDirectory
from decoding.run.settings import DecodeSettings
from decoding.settings import DecodingConfig
from decoding.systems import SystemCatalog
from fadco.options import EXAMPLE_PATH, parse_settings
from tests.helpers import (
    ROOT,
    SMALL_NLI,
    SMALL_T5,
    VERDICT_CASES,
    read_metrics,
    read_rows,
    read_wandb_metrics,
    run_decode,
    run_script,
    write_rows,
)


def read_summaries(directory):
    return [Summary.from_row(row) for row in read_rows(directory / "summaries.jsonl")]


@pytest.fixture(scope="module")
def all_systems_flags(smoke_flags, entity_recognizer):
    return [*smoke_flags, "--systems", "all", "--verification.entities", entity_recognizer, "--search.max_tokens", 40]


@pytest.fixture(scope="module")
def all_systems_run(tmp_path_factory, all_systems_flags):
    directory = tmp_path_factory.mktemp("all") / "run"
    flags = "--baseline", "beam", "--wandb.mode", "offline", "--strata.enabled", "true"
    run_decode(*all_systems_flags, *flags, "--out", directory)
    return directory


def test_every_system_writes_cited_summaries(all_systems_run, clusters):
    systems = [name for name in SystemCatalog(DecodingConfig()).systems if name != "given"]
    stored_rows = read_rows(all_systems_run / "summaries.jsonl")
    assert [(row["id"], row["system"]) for row in stored_rows] == [
        (cluster.id, name) for cluster in clusters for name in systems
    ]
    documents = {cluster.id: cluster.documents for cluster in clusters}
    for row in stored_rows:
        assert " ".join(sentence["text"] for sentence in row["sentences"]) == row["summary"]
        for sentence in row["sentences"]:
            assert {"text", "verdict", "support", "contradiction", "entities", "evidence"} <= sentence.keys()
            cited = [
                documents[row["id"]][span["document"]][span["start"] : span["end"]] for span in sentence["evidence"]
            ]
            assert all(text[0].isupper() and text.endswith(".") for text in cited)
            assert row["system"] != "lead" or cited == [sentence["text"]]


def test_each_system_selects_by_its_criterion(all_systems_run):
    for summary in read_summaries(all_systems_run):
        chosen = next((item for item in summary.candidates if item.chosen), None)
        if summary.system in ("best-proba", "entailment", "nehr"):
            assert len(summary.candidates) == 77
        if summary.system in ("beam", "best-proba"):
            assert chosen.likelihood == max(item.likelihood for item in summary.candidates)
        if summary.system == "entailment":
            assert chosen.support == max(item.support for item in summary.candidates)
        if summary.system in ("nehr", "grounded") and summary.candidates:
            assert chosen.risk == min(item.risk for item in summary.candidates)
        if summary.system == "delete-only":
            assert all(sentence.verdict == "supported" for sentence in summary.sentences)
        assert summary.rejected == (summary.system == "posthoc" and not summary.feasible)


def test_metrics_tables_and_record(all_systems_run):
    results, record = read_metrics(all_systems_run), yaml.safe_load((all_systems_run / "config.yaml").read_text())
    for name in ("rouge1", "rougeLsum", "dup4", "nehr", "hall_sum", "entail", "con_rate", "copy_rate"):
        assert all(
            0 <= item[name]["low"] <= item[name]["mean"] + 1e-9 <= item[name]["high"] + 2e-9 <= 1.001
            for item in results["systems"].values()
        )
    assert results["differences"]["posthoc"]["rouge1"].items() >= {"mean": 0, "low": 0, "high": 0, "p": 1}.items()
    assert [check["metric"] for check in results["directions"]] == ["con_rate", "entail"]
    assert results["strata"]["high"]["clusters"] == 1
    assert results["peak_memory_mb"]["host"] > 100
    assert (record["format_version"], len(record["input_sha256"]), len(record["revisions"]["verifier"])) == (1, 64, 40)
    assert all(
        "grounded" in (all_systems_run / name).read_text() for name in ("tables.md", "tables.tex", "metrics.csv")
    )
    assert {"grounded/rouge1", "examples"} <= read_wandb_metrics(all_systems_run).keys()


def test_shared_work_is_timed_for_every_system_that_uses_it(all_systems_run):
    seconds = read_metrics(all_systems_run)["stage_seconds"]
    assert seconds["posthoc"]["search"] == seconds["beam"]["search"] > 0
    assert seconds["beam-block"]["encode"] == seconds["greedy"]["encode"] > 0
    assert "encode" not in seconds["lead"]


def test_samples_depend_only_on_the_cluster_and_the_seed(fake_flags, smoke_flags, tmp_path):
    def decode_samples(name, items, seed=0):
        flags = (
            "--systems",
            "constrained",
            "--precision",
            "fp32",
            "--pool.temperature",
            3,
            "--search.max_tokens",
            20,
            "--seed",
            seed,
        )
        run_decode(
            *smoke_flags,
            *fake_flags,
            *flags,
            "--input",
            write_rows(tmp_path / f"{name}.jsonl", items),
            "--out",
            tmp_path / name,
        )
        return [item.text for item in read_summaries(tmp_path / name)[-1].candidates]

    example = read_rows(EXAMPLE_PATH)
    assert (
        decode_samples("three", example)
        == decode_samples("one", example[-1:])
        != decode_samples("other", example[-1:], seed=1)
    )


def test_invalid_rows_are_listed_and_the_limit_counts_valid_ones(tmp_path, capsys):
    source = write_rows(
        tmp_path / "in.jsonl", [{"id": "bad"}, *({"documents": row["documents"]} for row in read_rows(EXAMPLE_PATH))]
    )
    run_decode("--input", source, "--systems", "lead", "--verifier", "fast", "--limit", 2, "--out", tmp_path / "run")
    assert [(row["id"], row["place"]) for row in read_rows(tmp_path / "run/skipped.jsonl")] == [("bad", f"{source}:1")]
    assert [summary.id for summary in read_summaries(tmp_path / "run")] == ["2", "3"]
    assert "rouge1" not in read_metrics(tmp_path / "run")["systems"]["lead"]
    output = capsys.readouterr()
    assert "[disputed] The coast guard" in output.out
    assert "Skipped 1 rows or files" in output.err


@pytest.mark.slow
def test_a_killed_run_resumed_on_two_processes_matches_an_uninterrupted_one(
    fake_flags, smoke_flags, tmp_path, monkeypatch
):
    items = [{"documents": row["documents"][first:]} for first in range(2) for row in read_rows(EXAMPLE_PATH)]
    flags = [
        *smoke_flags,
        *fake_flags,
        "--input",
        write_rows(tmp_path / "in.jsonl", items),
        "--batch_size",
        1,
        "--precision",
        "fp32",
        "--search.max_tokens",
        30,
    ]
    run_decode(*flags, "--out", tmp_path / "whole")
    summaries_path = tmp_path / "killed/summaries.jsonl"
    with subprocess.Popen(
        [sys.executable, ROOT / "decode.py", *map(str, flags), "--out", summaries_path.parent]
    ) as process:
        while not (summaries_path.exists() and summaries_path.stat().st_size) and process.poll() is None:
            time.sleep(0.01)
        process.kill()
    assert process.returncode == -signal.SIGKILL
    first_line = summaries_path.read_bytes().splitlines()[0]
    with summaries_path.open("ab") as stream:
        stream.write(b'{"id": "6", "sys')
    for name, value in {"NTASKS": 1, "NNODES": 1, "PROCID": 0, "LOCALID": 0, "NODEID": 0}.items():
        monkeypatch.setenv(f"SLURM_{name}", str(value))  # With one SLURM task, `--devices 2` must start the second.
    assert run_script("decode.py", *flags, "--out", summaries_path.parent, "--devices", 2).returncode == 0
    assert summaries_path.read_bytes().startswith(first_line)
    resumed, whole = (
        [(item.id, item.summary, item.repairs) for item in read_summaries(directory)]
        for directory in (summaries_path.parent, tmp_path / "whole")
    )
    assert resumed == whole


def test_a_metric_is_added_to_a_saved_run_without_decoding(fake_flags, tmp_path):
    run_decode(*fake_flags, "--systems", "lead", "--words", 30, "--out", tmp_path / "first")
    shutil.copytree(tmp_path / "first", tmp_path / "second")
    saved_summaries = (tmp_path / "first/summaries.jsonl").read_bytes()
    run_decode(
        "report",
        tmp_path / "first",
        "--metrics",
        "bertscore",
        "--models.bertscore",
        "distilbert/distilbert-base-uncased",
        "--models.bertscore_layer",
        2,
    )
    assert {"bertscore", "rouge1"} <= read_metrics(tmp_path / "first")["systems"]["lead"].keys()
    assert (tmp_path / "first/summaries.jsonl").read_bytes() == saved_summaries
    run_decode(
        "report", tmp_path / "first", tmp_path / "second", "--baseline", "first/lead", "--out", tmp_path / "both"
    )
    assert read_metrics(tmp_path / "both")["differences"]["second/lead"]["bertscore"]["mean"] == pytest.approx(
        0, abs=1e-3
    )


def test_input_candidates_and_summaries(smoke_flags, tmp_path):
    wrong, right = "The mayor of Paris resigned on Friday.", "The vote was 7 to 2."
    source = write_rows(tmp_path / "in.jsonl", [read_rows(EXAMPLE_PATH)[0] | {"candidates": [wrong, "", right]}])
    run_decode(
        *smoke_flags,
        "--input",
        source,
        "--systems",
        "given,grounded",
        "--pool.kind",
        "given",
        "--out",
        tmp_path / "run",
    )
    assert [summary.summary for summary in read_summaries(tmp_path / "run")] == [wrong, right]


def test_check_audits_and_measures_agreement_with_labels(tmp_path, capsys):
    items = [{**case, "label": int(case["expected"] == ["supported"])} for case in VERDICT_CASES[:12]]
    items += [
        {"id": "empty", "documents": ["A."], "summary": ""},
        {"id": "escape", "documents": ["A."], "summary": "[red]\x1b[2J Hi."},
    ]
    run_decode("check", "--input", write_rows(tmp_path / "in.jsonl", items), "--out", tmp_path / "run", "--show", 14)
    for case, summary in zip(VERDICT_CASES[:12], read_summaries(tmp_path / "run"), strict=False):
        assert summary.sentences[0].verdict in case["expected"]
    labels = read_metrics(tmp_path / "run")["labels"]
    assert (labels["rows"], labels["balanced_accuracy"]["mean"], labels["auc"]["mean"]) == (
        12,
        pytest.approx(1),
        pytest.approx(1),
    )
    output = capsys.readouterr().out
    assert "[red]" in output
    assert "\x1b[2J" not in output


def test_the_paper_config_verifies_against_the_packed_text_only(smoke_flags, entity_recognizer, tmp_path):
    flags = [*smoke_flags, "--verifier", SMALL_NLI, "--verification.entities", entity_recognizer]
    flags += ["--packing.budget", 100, "--search.max_tokens", 24, "--limit", 1]
    run_decode("--config", ROOT / "configs/paper.yaml", *flags, "--systems", "constrained-heal", "--out", tmp_path)
    [summary] = read_summaries(tmp_path)
    assert len(summary.omitted) == 3
    assert all(span.end <= summary.omitted[span.document].start for item in summary.sentences for span in item.evidence)
    assert summary.collapsed == (summary.support_spread < 0.005)


@pytest.mark.parametrize("config", sorted(ROOT.glob("configs/*/*.yaml")), ids=lambda path: path.stem)
def test_every_shipped_variant_changes_only_what_it_names_and_runs(fake_flags, config, smoke_flags, tmp_path):
    paper, variant = (
        parse_settings(DecodeSettings, ["--config", "paper", *extra_flags])
        for extra_flags in ([], ["--config", str(config)])
    )
    assert {name for name in vars(paper) if getattr(paper, name) != getattr(variant, name)} <= yaml.safe_load(
        config.read_text()
    ).keys()
    run_decode(
        "--config",
        "paper",
        "--config",
        config,
        *smoke_flags,
        *fake_flags,
        "--search.max_tokens",
        12,
        "--limit",
        1,
        "--out",
        tmp_path,
    )
    [summary] = read_summaries(tmp_path)
    assert (summary.system, len(summary.candidates)) == (variant.systems[0], 4)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--systems", "greedy,bem"], "unknown system 'bem'"),
        (["--metrics", "bleu"], "unknown metric 'bleu'"),
        (["--limt", "3"], "--limt"),
        (["--limit", "0"], "limit must be at least 1, got 0"),
        (["--input", "nowhere.jsonl"], "no such file"),
        (["--generator", "./nowhere"], "no such model"),
        (["--metrics", "judge", "--judge", "./nowhere"], "no such model"),
        (["--metrics", "judge", "--judge", SMALL_T5, "--generator", SMALL_T5], "cannot judge its own"),
        (["--systems", "lead", "--verifier", "distilbert/distilbert-base-uncased"], "an NLI model needs"),
        (["--systems", "given"], "no candidates"),
        (["check"], "pass --input"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_usage_error_is_one_line_and_creates_no_directory(arguments, message, tmp_path, run_failing_command):
    assert message in run_failing_command(run_decode, *arguments, "--out", tmp_path / "run")
    assert not (tmp_path / "run").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="It needs a limit on file sizes.")
def test_a_full_disk_ends_in_one_line_and_the_run_resumes(fake_flags, tmp_path, run_failing_command):
    """Past the limit a write is cut short and fails, as on a full disk."""
    import resource

    flags = "--systems", "lead", *fake_flags, "--batch_size", 1, "--out", tmp_path
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (10_000, limits[1]))
    try:
        assert "too large" in run_failing_command(run_decode, *flags)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    first = (tmp_path / "summaries.jsonl").read_bytes().splitlines()[0]
    run_decode(*flags)
    assert (tmp_path / "summaries.jsonl").read_bytes().splitlines()[0] == first
    assert len(read_summaries(tmp_path)) == 3


def test_ctrl_c_ends_in_one_line(fake_flags, tmp_path, monkeypatch, capsys):
    signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job inherits SIGINT as ignored.
    monkeypatch.setattr("decoding.run.execution._score_batch", lambda *_: signal.raise_signal(signal.SIGINT))
    with pytest.raises(SystemExit, match="130"):
        run_decode("--systems", "lead", *fake_flags, "--batch_size", 1, "--out", tmp_path)
    assert capsys.readouterr().err.splitlines()[-1].startswith("Interrupted. Finished work is kept")
    assert len(read_summaries(tmp_path)) == 1


def test_with_no_network_a_model_that_is_not_cached_is_named(tmp_path, monkeypatch, run_failing_command):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    assert "'nobody/nothing'; check its name and the network" in run_failing_command(
        run_decode, "--generator", "nobody/nothing", "--out", tmp_path
    )


def test_a_locked_directory_is_refused(all_systems_run, run_failing_command):
    with RunDirectory(all_systems_run).acquire_lock(1):
        assert "another process" in run_failing_command(run_decode, "report", all_systems_run)


def test_an_unstarted_directory_is_reusable_and_different_inputs_are_not_paired(
    fake_flags, tmp_path, run_failing_command
):
    def decode_lead(name, content):
        (tmp_path / "in.jsonl.gz").write_bytes(content)
        run_decode("--input", tmp_path / "in.jsonl.gz", "--systems", "lead", *fake_flags, "--out", tmp_path / name)

    whole = gzip.compress(b'{"text": "It rained."}\n' + b"\n" * 500_000)
    assert "cannot be read" in run_failing_command(decode_lead, "first", whole[:-20])
    decode_lead("first", whole)
    decode_lead("second", gzip.compress(b'{"text": "It snowed."}'))
    assert "a different cluster" in run_failing_command(run_decode, "report", tmp_path / "first", tmp_path / "second")


def test_other_settings_on_the_same_directory_are_refused(all_systems_run, all_systems_flags, run_failing_command):
    assert "seed was 0 and is now 1" in run_failing_command(
        run_decode, *all_systems_flags, "--seed", 1, "--out", all_systems_run
    )


@pytest.mark.parametrize(
    "arguments",
    [["decode", "--help"], ["decode", "--bad"], ["decode", "check", "--help"], ["train", "verifier", "--help"]],
)
def test_help_and_bad_flags_load_no_model_library(arguments):
    program = f"""
import sys
from fadco.cli.{arguments[0]} import main
try:
    main({arguments[1:]})
except SystemExit:
    print(sorted({{"torch", "transformers", "spacy", "lightning"}} & sys.modules.keys()))
"""
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.endswith(
        "[]\n"
    )


def test_the_claims_benchmark_reads_stored_pools(fake_flags, smoke_flags, tmp_path, capsys, monkeypatch):
    systems = ["--systems", "greedy,rerank-verifier,constrained"]
    run_decode(
        "--config",
        "paper",
        *smoke_flags,
        *fake_flags,
        *systems,
        "--search.max_tokens",
        12,
        "--limit",
        2,
        "--out",
        tmp_path,
    )
    capsys.readouterr()
    monkeypatch.setattr("sys.argv", ["claims", str(tmp_path)])
    claims.main()
    output = dict(line.rsplit(": ", 1) for line in capsys.readouterr().out.splitlines())
    assert output["all beams are the same"] == "0.0 [0.0, 0.0] of 2"
    pools = [item.candidates for item in read_summaries(tmp_path) if item.system == "constrained"]
    feasible = [any(not any(item.shortfall.values()) for item in pool) for pool in pools]
    assert output["some candidate is feasible"].startswith(f"{50 * sum(feasible):.1f} ")


def test_the_report_of_an_interrupted_run_counts_only_finished_clusters(fake_flags, tmp_path):
    flags = "--systems", "lead", *fake_flags, "--strata.enabled", "true", "--batch_size", 1
    run_decode(*flags, "--out", tmp_path)
    for journal in (tmp_path / "summaries.jsonl", *(tmp_path / "scores").iterdir()):
        write_rows(journal, read_rows(journal)[:2])
    run_decode("report", tmp_path)
    assert sum(stratum["clusters"] for stratum in read_metrics(tmp_path)["strata"].values()) == 2
    assert ": 2 clusters." in (tmp_path / "report.html").read_text(encoding="utf-8")
