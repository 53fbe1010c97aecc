"""Plug-ins, from the command line and from Python, including those in `examples/`."""

import sys
from pathlib import Path

import pytest

import fadco
from decoding.run.record import RunRecord
from examples import candidate_generator, repairer, selector
from tests.fakes import FixedPool, OverlapScorer
from tests.helpers import FERRY_DOCUMENTS, FORMAT_V1, ROOT, read_metrics, read_rows, run_decode

pytestmark = pytest.mark.offline

COMPRESSION = "examples.metric:compute_compression"
PLUGIN_SOURCE = """
class Length:
    def score_summaries(self, pairs):
        return [{"=a|b": len(summary.summary) / 8} for _, summary in pairs]

length = Length()
same_name = lambda cluster, summary: {"=a|b": 1}
built_in_name = lambda cluster, summary: {"words": 1}
number = lambda cluster, summary: 1
text = lambda cluster, summary: {"length": "long"}
"""


@pytest.fixture(autouse=True)
def _plugin_module(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    Path("my_plugins.py").write_text(PLUGIN_SOURCE)
    yield
    sys.modules.pop("my_plugins", None)


@pytest.fixture
def summarize_ferry(entity_recognizer):
    def summarize_with_system(system):
        settings = {"verifier": OverlapScorer(), "verification": {"entities": entity_recognizer}}
        return fadco.Summarizer("./not-loaded", system=system, **settings).summarize(FERRY_DOCUMENTS)

    return summarize_with_system


@pytest.mark.parametrize("name", ["selector", "metric", "candidate_generator", "repairer"])
def test_an_example_has_fewer_than_30_lines(name):
    assert len((ROOT / f"examples/{name}.py").read_text(encoding="utf-8").splitlines()) < 30


def test_the_example_selector_prefers_the_best_weakest_sentence(summarize_ferry):
    pool = FixedPool("The ferry sank. Divers rescued passengers. A whale sang.", "The ferry sank.")
    summary = summarize_ferry(fadco.System(pool=pool, selector=selector.system.selector))
    assert (summary.system, summary.summary) == ("custom", "The ferry sank.")


def test_the_example_generator_proposes_an_opening_of_each_document(summarize_ferry):
    summary = summarize_ferry(candidate_generator.system)
    assert [record.origin for record in summary.candidates] == ["opening", "opening"]
    assert len(summary.sentences) == 2
    assert FERRY_DOCUMENTS[0].startswith(summary.summary)


def test_the_example_repairer_deletes_ungrounded_entities(summarize_ferry):
    pool = FixedPool("The ferry sank. Bob Keane saved 90 passengers. A whale sang.")
    summary = summarize_ferry(fadco.System(pool=pool, repairer=repairer.system.repairer))
    assert summary.summary == "The ferry sank. A whale sang."
    assert summary.repairs == (fadco.Repair("delete", 1, "Bob Keane saved 90 passengers.", None, "ungrounded entity"),)


def test_a_claim_scorer_instance_is_used_and_named(entity_recognizer):
    verifier = fadco.Verifier(OverlapScorer(), verification={"entities": entity_recognizer})
    summary = verifier.check(FERRY_DOCUMENTS, "The ferry sank. A whale sang.")
    assert [sentence.support for sentence in summary.sentences] == [0.95, 0.05]
    assert verifier.settings.verifier == "tests.fakes:OverlapScorer"


def test_a_run_records_and_reports_its_plugins(fake_flags, clusters):
    systems = ["beam", *(f"examples.{name}:system" for name in ("selector", "candidate_generator", "repairer"))]
    flags = ["--generator", FORMAT_V1 / "lsht", "--search.max_tokens", 12, "--limit", 1, "--out", "run"]
    run_decode(*fake_flags, *flags, "--systems", ",".join(systems), "--metrics", f"words,{COMPRESSION}")
    record, summaries = RunRecord.read(Path("run")), read_rows("run/summaries.jsonl")
    assert (record.systems, record.metrics, record.verifier) == (systems, ["words", COMPRESSION], "tests.fakes:scorer")
    assert [row["system"] for row in summaries] == systems
    expected = len(" ".join(clusters[0].documents).split()) / len(summaries[2]["summary"].split())
    assert read_metrics("run")["systems"][systems[2]]["compression"]["mean"] == pytest.approx(expected)
    assert all(f"{expected:.3f}" in Path("run", name).read_text("utf-8") for name in ("tables.md", "report.html"))


def test_report_adds_a_batched_metric_and_imports_only_the_plugins_on_its_command_line(fake_flags, run_failing_command):
    run_decode(*fake_flags, "--systems", "lead", "--out", "run")
    run_decode("report", "run", "--metrics", "my_plugins:length")
    assert r"=a\|b" in Path("run/tables.md").read_text("utf-8")
    assert "lead,'=a|b," in Path("run/metrics.csv").read_text("utf-8")

    del sys.modules["my_plugins"]
    run_decode("report", "run")
    assert "=a|b" in read_metrics("run")["systems"]["lead"]
    Path("run/scores/my_plugins-length.jsonl").unlink()
    run_decode("report", "run")
    assert "my_plugins" not in sys.modules

    flags = "--metrics", "my_plugins:length,my_plugins:same_name"
    assert "both return '=a|b'" in run_failing_command(run_decode, "report", "run", *flags)
    run_decode("report", "run")


@pytest.mark.parametrize(
    ("flag", "value", "message"),
    [
        ("--systems", "missing_module:system", "cannot import the module of 'missing_module:system'"),
        ("--systems", "my_plugins:missing", "has no attribute 'missing'"),
        ("--systems", "my_plugins:number", "my_plugins:number must be a fadco.System"),
        ("--metrics", "my_plugins:Length", "my_plugins:Length must be a function of (cluster, summary) or an object"),
        ("--metrics", "my_plugins:number", "my_plugins:number must return a dict of numbers by name, got 1"),
        ("--metrics", "my_plugins:text", "must return a finite number for length, got 'long'"),
        ("--metrics", "my_plugins:built_in_name", "and the built-in metrics, got 'words'"),
    ],
)
def test_an_invalid_plugin_is_reported_in_one_line(flag, value, message, fake_flags, run_failing_command):
    assert message in run_failing_command(run_decode, *fake_flags, "--systems", "lead", flag, value, "--out", "run")
