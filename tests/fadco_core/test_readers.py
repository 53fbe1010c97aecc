"""Reading clusters from each input format."""

import csv
import gzip
import io
import json
import lzma
from pathlib import Path

import pyarrow
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pyarrow import parquet
lazy import datasets

from fadco_core.corpus.cluster import MAX_CHARACTERS, Cluster, SkippedRow
from fadco_core.corpus.columns import Columns
from fadco_core.corpus.readers import hash_input, read_clusters, read_first_cluster
from fadco_core.errors import FadcoError
from tests.helpers import write_rows

ROWS = [
    {"id": "007", "documents": ["Inés spoke; it rained, hard.", 'He said "no".'], "summary": "Rain fell."},
    {"id": "1.10", "documents": ["One\u2028line."], "summary": "Short."},
]
EXPECTED_CLUSTERS = [Cluster(row["id"], tuple(row["documents"]), row["summary"]) for row in ROWS]
LINES = "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in ROWS)


def format_table(delimiter=",", header=("id", "documents", "summary"), format_cell=json.dumps, preamble=""):
    text = io.StringIO()
    writer = csv.writer(text, delimiter=delimiter)
    writer.writerow(header)
    for row in ROWS:
        writer.writerows([[row["id"], format_cell(row["documents"]), row["summary"]], ["", "", ""], []])
    return (preamble + text.getvalue()).encode()


def format_parquet(rows):
    sink = io.BytesIO()
    parquet.write_table(pyarrow.Table.from_pylist(rows), sink)
    return sink.getvalue()


FILE_CONTENTS = {
    "a.parquet": format_parquet(ROWS),
    "a.jsonl": LINES.encode(),
    "windows.JSONL": ("\ufeff" + LINES.replace("\n", "\r\n\r\n")).encode(),
    "a.jsonl.gz": gzip.compress(LINES.encode()),
    "a.jsonl.xz": lzma.compress(LINES.encode()),
    "number-id.jsonl": LINES.replace('"1.10"', "1.10").encode(),
    "names.jsonl": LINES.replace('"documents"', '"Article"').replace('"summary"', '"HIGHLIGHTS"').encode(),
    "array.json": json.dumps(ROWS, indent=2).encode(),
    "lines.json": LINES.encode(),
    "a.csv": format_table(),
    "a.tsv": format_table("\t"),
    "excel.csv": format_table(";", (" ID", "Documents ", "SUMMARY"), preamble="\ufeffExport of Monday\r\n\r\n"),
    "pandas.csv": format_table(format_cell=repr),
    "numpy.csv": format_table(format_cell=lambda documents: "[" + "\n ".join(map(repr, documents)) + "]"),
    "bars.csv": format_table(format_cell=lambda documents: " ||||| ".join(documents) + " |||||"),
}


@pytest.mark.parametrize("name", FILE_CONTENTS)
def test_every_format_gives_the_same_clusters(tmp_path, name):
    (tmp_path / name).write_bytes(FILE_CONTENTS[name])
    assert list(read_clusters(tmp_path / name)) == EXPECTED_CLUSTERS


@given(st.lists(st.text(st.characters(codec="utf-8"), min_size=1).filter(str.strip), min_size=1, max_size=4))
def test_documents_round_trip_through_json_lines(tmp_path_factory, documents):
    path = write_rows(tmp_path_factory.getbasetemp() / "any.jsonl", [{"documents": documents}])
    assert list(read_clusters(path)) == [Cluster("1", tuple(documents))]


@given(
    st.lists(st.text(st.characters(codec="utf-8", exclude_characters="\0"), min_size=1).filter(str.strip), min_size=1),
    st.sampled_from(",;\t"),
)
def test_documents_round_trip_through_csv(tmp_path_factory, documents, delimiter):
    path = tmp_path_factory.getbasetemp() / "any.csv"
    with path.open("w", encoding="utf-8", newline="") as stream:
        csv.writer(stream, delimiter=delimiter).writerows([["id", "text"], ["01", json.dumps(documents)]])
    assert list(read_clusters(path)) == [Cluster("01", tuple(documents))]


def test_columns_can_be_named(tmp_path):
    path = tmp_path / "a.csv"
    path.write_text("Title\nKey;First;Second;source;Gist;summary\n007;One.;Two.;Wire;Both.;No.\n8;One.;;Wire;;No.\n")
    columns = Columns(documents="first, SECOND", summary="gist", id="key")
    assert list(read_clusters(path, columns=columns)) == [
        Cluster("007", ("One.", "Two."), "Both."),
        Cluster("8", ("One.", ""), ""),
    ]
    with pytest.raises(FadcoError, match="has no column gits; it has key, first"):
        read_first_cluster(path, columns=Columns(documents="first", summary="gits"))


def test_datasets_load_by_address_and_from_disk(tmp_path, monkeypatch):
    monkeypatch.setattr("datasets.config.HF_DATASETS_CACHE", tmp_path / "cache")
    monkeypatch.setattr("datasets.config.HF_HUB_OFFLINE", True)
    (tmp_path / "repository").mkdir()
    (tmp_path / "repository/test.parquet").write_bytes(format_parquet(ROWS))
    full_split, sliced_split = (Path(f"hf:{tmp_path}/repository:{split}") for split in ("test", "default:test[:1]"))
    assert list(read_clusters(full_split)) == EXPECTED_CLUSTERS
    assert list(read_clusters(sliced_split)) == EXPECTED_CLUSTERS[:1]
    assert hash_input(full_split) != hash_input(sliced_split)

    datasets.DatasetDict(test=datasets.Dataset.from_list(ROWS)).save_to_disk(tmp_path / "saved")
    assert list(read_clusters(tmp_path / "saved/test")) == EXPECTED_CLUSTERS
    for path, message in (
        (tmp_path / "saved", "contains the splits test"),
        (Path("hf:owner/name"), "is named hf:OWNER/NAME:SPLIT"),
        (Path(f"hf:{tmp_path}/repository:dev"), "cannot load this data set.*dev"),
    ):
        with pytest.raises(FadcoError, match=message):
            read_first_cluster(path)


def test_multi_news_source_and_target_files_are_paired(tmp_path):
    source = "A one. NEWLINE_CHAR A\u2028two.\r ||||| B. |||||\nc newline_char d story_separator_special_tag e\n"
    (tmp_path / "val.src.cleaned").write_bytes(source.encode())
    (tmp_path / "val.tgt").write_bytes("– First.\n– Second.\n\n".encode())
    assert list(read_clusters(tmp_path / "val.src.cleaned")) == [
        Cluster("1", ("A one. \n A\u2028two.", "B."), "First."),
        Cluster("2", ("c \n d", "e"), "Second."),
    ]
    original_hash = hash_input(tmp_path / "val.src.cleaned")
    (tmp_path / "val.tgt").write_text("Only one.\n")
    assert hash_input(tmp_path / "val.src.cleaned") != original_hash
    with pytest.raises(FadcoError, match=r"has 2 lines but .* has 1"):
        read_first_cluster(tmp_path / "val.src.cleaned")


def test_offsets_into_a_list_of_documents_are_preserved(tmp_path):
    documents = ["", "One. NEWLINE_CHAR Two."]
    cluster = read_first_cluster(write_rows(tmp_path / "a.jsonl", [{"documents": documents}]))
    assert cluster.documents[1].index("Two") == documents[1].index("Two")
    assert "NEWLINE" not in cluster.documents[1]


def test_directories_are_read_as_clusters(tmp_path):
    for name, text in {
        "b/10.txt": "Ten.",
        "b/2.TXT": "Two.",
        "b/summary.txt": "Both.",
        "a/x.txt": "X.",
        "b/.h.txt": "?",
    }.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    assert list(read_clusters(tmp_path)) == [Cluster("a", ("X.",)), Cluster("b", ("Two.", "Ten."), "Both.")]
    assert list(read_clusters(tmp_path / "a")) == [Cluster("a", ("X.",))]
    (tmp_path / "stray.txt").write_text("?")
    with pytest.raises(FadcoError, match="one cluster or many"):
        read_first_cluster(tmp_path)


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        (b"{not json", "invalid JSON"),
        (b"[1]", "must be an object"),
        (b'{"id": "007", "documents": ["Again."]}', "was used before"),
        (b'{"documents": ["", " "]}', "no document with any text"),
        (b'{"documents": [3]}', "list of strings"),
        (b'{"source": "Wire", "body": "It rained hard."}', "in 'source' or in 'body'"),
        (b'{"source": "Wire", "text": null}', "no documents"),
        (b"""{"text": "['A.' ... 'Z.']"}""", "truncated"),
        (b'{"body": "Text."}', "expected a field named documents"),
        (b'{"documents": ["caf\xe9"]}', "not valid UTF-8"),
        (b'{"documents": ["' + b"a" * (MAX_CHARACTERS + 1) + b'"]}', "over the limit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_invalid_row_is_skipped_with_its_location(tmp_path, line, reason):
    first, second = LINES.encode().splitlines()
    (tmp_path / "a.jsonl").write_bytes(b"\n".join([first, line, second]))
    first_cluster, skipped, second_cluster = read_clusters(tmp_path / "a.jsonl")
    assert [first_cluster, second_cluster] == EXPECTED_CLUSTERS
    assert isinstance(skipped, SkippedRow)
    assert skipped.location.endswith("a.jsonl:2")
    assert reason in skipped.reason


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.jsonl", b"", "has no rows"),
        ("a.parquet", b"id,text", "cannot be read"),
        ("a.json", b'{"text": {"0": "A."}}', "orient"),
        ("a.jsonl.gz", gzip.compress(LINES.encode())[:12] + b"x" * 99, "cannot be read"),
        ("a.jsonl", json.dumps(ROWS).encode(), "name it .json"),
        ("a.odt", b"x", "unknown format"),
        ("a.csv", b"id,body\n1,Text.", "no header row"),
        ("a.jsonl.gz", gzip.compress(LINES.encode())[:40], "cannot be read"),
        ("a.jsonl", json.dumps(ROWS[0]).encode("utf-16-le"), "NUL bytes"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_invalid_file_is_refused_with_its_name_and_the_cause(tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(FadcoError, match=f"{name}.*{message}"):
        read_first_cluster(tmp_path / name)


def test_unterminated_quote_is_refused(tmp_path):
    (tmp_path / "a.tsv").write_text('id\ttext\n1\t"We won, he said\n2\tMore.\n')
    with pytest.raises(FadcoError, match="must be quoted whole"):
        read_first_cluster(tmp_path / "a.tsv")


def test_required_fields_select_the_columns(tmp_path):
    path = write_rows(
        tmp_path / "a.jsonl", [{"text": "D.", "claim": "C.", "label": True, "reference": "R."}, {"text": "D."}]
    )
    cluster, skipped = read_clusters(path, "claim")
    assert cluster == Cluster("1", ("D.",), "R.", ("C.",), 1)
    assert "nothing to check" in skipped.reason
    assert "no reference" in list(read_clusters(path, "reference"))[1].reason


def test_a_missing_prediction_is_never_replaced_by_the_reference(tmp_path):
    path = write_rows(
        tmp_path / "a.jsonl", [{"text": "D.", "highlights": "R.", "output": output} for output in ("C.", None)]
    )
    cluster, skipped = read_clusters(path, "claim", Columns(claim="output"))
    assert cluster == Cluster("1", ("D.",), "R.", ("C.",))
    assert "nothing to check" in skipped.reason


def test_pandas_nan_is_read_as_missing(tmp_path):
    nan = float("nan")
    path = write_rows(
        tmp_path / "a.jsonl", [{"id": nan, "text": text, "summary": nan} for text in (" A.", "['A.', nan]")]
    )
    assert list(read_clusters(path)) == [Cluster("1", (" A.",)), Cluster("2", ("A.", ""))]


def test_text_files_in_a_directory_may_be_compressed(tmp_path):
    (tmp_path / "1.txt").write_text("One.")
    (tmp_path / "2.txt.gz").write_bytes(gzip.compress(b"Two."))
    (tmp_path / "summary.txt.gz").write_bytes(gzip.compress(b"Both."))
    [cluster] = read_clusters(tmp_path)
    assert (cluster.documents, cluster.summary) == (("One.", "Two."), "Both.")
