"""What `report` writes beside the page: intervals, `recall` and the W&B tables."""

import json
import shutil

import pytest

from tests.decoding.reporting.cases import QUOTING
from tests.helpers import read_metrics, run_decode

pytestmark = pytest.mark.offline


@pytest.fixture
def news_copy(runs, tmp_path):
    return shutil.copytree(runs / "news", tmp_path / "news")


def test_seconds_have_one_observation_for_each_batch(runs):
    news, audit = (read_metrics(runs / name)["systems"]["given"] for name in ("news", "audit"))
    assert [news["words"]["observations"], news["seconds"]["observations"], audit["seconds"]["observations"]] == [
        10,
        4,
        1,
    ]
    assert f" {audit['seconds']['mean']:.2f} |" in (runs / "audit/tables.md").read_text("utf-8")


def test_recall_reaches_the_tables_and_imports_only_a_named_plugin(news_copy, run_failing_command):
    run_decode("report", news_copy, "--metrics", "recall", "--models.recall", "tests.fakes:scorer", "--device", "cpu")
    assert 0 < read_metrics(news_copy)["systems"]["given"]["recall"]["mean"] < 1
    assert "| recall |" in (news_copy / "tables.md").read_text("utf-8")

    [scores_path] = news_copy.glob("scores/recall-*.jsonl")
    scores_path.unlink()
    run_decode("report", news_copy)
    assert not scores_path.exists()
    message = run_failing_command(run_decode, "report", news_copy, "--metrics", "recall")
    assert "pass --models.recall tests.fakes:scorer" in message


def test_wandb_gets_the_failures_as_a_table(news_copy):
    run_decode("report", news_copy, "--wandb.mode", "offline")
    [path] = news_copy.glob("wandb/offline-run-*/files/media/table/failures*.json")
    table = json.loads(path.read_text("utf-8"))
    assert table["columns"] == ["id", "system", "sentence", "verdict", "text", "reason"]
    assert ["invented", QUOTING, None, "empty", "", "the summary is empty"] in table["data"]
    assert {row[3] for row in table["data"]} == {"unsupported", "contradicted", "disputed", "empty"}
    assert all(row[5] for row in table["data"])
