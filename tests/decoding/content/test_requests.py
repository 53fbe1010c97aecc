"""`words` and `query`: from flags, rows and Python, each system honors them or refuses."""

import pytest

import fadco
from decoding.results import Summary
from fadco_core.corpus.cluster import Cluster
from fadco_core.corpus.columns import Columns
from fadco_core.corpus.readers import read_clusters
from fadco_core.errors import FadcoError
from tests.fakes import FixedPool
from tests.helpers import read_rows, run_decode, write_rows


@pytest.fixture
def build_summarizer(fake_scorer, entity_recognizer):
    def build(system):
        verification = {"entities": entity_recognizer}
        return fadco.Summarizer(system=system, verifier=fake_scorer, verification=verification, device="cpu")

    return build


def test_a_row_overrides_the_flags(tmp_path, clusters, fake_flags, capsys):
    documents = clusters[0].documents
    rows = [{"documents": documents}, {"documents": documents, "words": 90, "query": "vaccine prices"}]
    write_rows(tmp_path / "input.jsonl", rows)
    flags = "--systems", "extract", "--words", 30, "--query", "petition", *fake_flags
    run_decode("--input", tmp_path / "input.jsonl", *flags, "--out", tmp_path / "run")
    first, second = read_rows(tmp_path / "run/summaries.jsonl")
    assert 27 <= len(first["summary"].split()) <= 33
    assert "petition" in first["summary"]
    assert "warning" not in first
    assert 81 <= len(second["summary"].split()) <= 99
    assert "'vaccine', 'prices'" in Summary.from_row(second).warning
    assert "do not address the query" in capsys.readouterr().out
    assert (tmp_path / "run/summaries.md").read_text().count("do not address the query") == 1


@pytest.mark.parametrize(
    ("flags", "fields", "expected"),
    [
        (["--systems", "extract,beam,nehr", "--words", 50], {}, "words is not supported by nehr, got 50"),
        (["--systems", "lead,extract"], {"query": "storm"}, "query is not supported by lead, got 'storm'"),
        (["--systems", "lead", "--words", 0], {}, "words must be from 1 to 5000, got 0"),
        (["--systems", "lead"], {"words": "few"}, "words must be an integer, got 'few'"),
    ],
)
def test_an_unsupported_request_is_refused_before_a_run_starts(flags, fields, expected, tmp_path, run_failing_command):
    write_rows(tmp_path / "input.jsonl", [{"documents": ["A storm sank the ferry."], **fields}])
    paths = "--input", tmp_path / "input.jsonl", "--out", tmp_path / "run"
    assert expected in run_failing_command(run_decode, *paths, *flags)
    assert not (tmp_path / "run").exists()


def test_a_query_column_that_no_system_uses_gets_a_warning(tmp_path, fake_flags, capsys):
    write_rows(tmp_path / "input.jsonl", [{"documents": ["A storm sank the ferry."], "query": "storm"}])
    run_decode("--input", tmp_path / "input.jsonl", "--systems", "lead", *fake_flags, "--out", tmp_path / "run")
    assert "The query column is not used by lead" in capsys.readouterr().err
    assert read_rows(tmp_path / "run/summaries.jsonl")[0]["summary"] == "A storm sank the ferry."


def test_summarize_honors_or_refuses_a_request(build_summarizer, clusters):
    documents = clusters[0].documents
    summary = build_summarizer("extract").summarize(documents, words=30, query="petition")
    assert ("petition" in summary.summary, summary.supported, summary.warning) == (True, True, None)
    assert 30 <= len(build_summarizer("lead").summarize(documents, words=40).summary.split()) <= 50
    with pytest.raises(FadcoError, match="words is not supported by custom"):
        build_summarizer(fadco.System(pool=FixedPool("The vote was 7 to 2."))).summarize(documents, words=30)
    with pytest.raises(FadcoError, match=r"words must be an integer from 1 to 5000, got 2\.5"):
        build_summarizer("extract").summarize(documents, words=2.5)


def test_request_columns_are_merged_renamed_and_ignored(tmp_path):
    path = tmp_path / "input.csv"
    path.write_text("id,text,words,query,topic\na,The ferry sank.,,,divers\na,Divers searched it.,40,ferry,\n")
    [cluster] = read_clusters(path)
    assert (len(cluster.documents), cluster.words, cluster.query) == (2, 40, "ferry")
    assert Cluster.from_row(cluster.to_row()) == cluster
    [renamed] = read_clusters(path, columns=Columns(words="", query="topic"))
    assert (renamed.words, renamed.query) == (None, "divers")
