"""Input files as users save them give the clean file's result, or an error that names the cause."""

import csv
import gzip
import hashlib
import io
import json
import logging
import tracemalloc

import pyarrow
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pyarrow import parquet
lazy import datasets

from fadco_core.corpus.cluster import Cluster, SkippedRow
from fadco_core.corpus.columns import Columns
from fadco_core.corpus.encoding import read_lines
from fadco_core.corpus.readers import hash_input, read_clusters, read_first_cluster
from fadco_core.errors import FadcoError

TEXT = "The council approved a budget on Tuesday night."


@pytest.fixture
def read_file(tmp_path):
    def read_content(name, content, *arguments):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return list(read_clusters(tmp_path / name, *arguments))

    return read_content


def format_csv(*rows):
    stream = io.StringIO()
    csv.writer(stream).writerows(rows)
    return stream.getvalue()


def create_files(directory, names):
    for name in names.split():
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        (directory / name).write_text(TEXT)


def list_document_names(rows):
    return {row.id: [document.name for document in row.documents] for row in rows if isinstance(row, Cluster)}


def test_every_file_in_a_directory_is_read_or_listed(tmp_path):
    create_files(tmp_path, "a/1.txt a/2.md a/sub/3.txt a/4.png b/1.pdf c/sub/1.txt README.md a/.DS_Store a/Thumbs.db")
    (tmp_path / "a/link.txt").symlink_to("missing.txt")
    rows = list(read_clusters(tmp_path))
    assert list_document_names(rows) == {"a": ["1.txt", "2.md", "sub/3.txt"], "c": ["sub/1.txt"]}
    skipped = {row.location: row.reason for row in rows if not isinstance(row, Cluster)}
    expected = {"README.md": "outside", "a/4.png": "unsupported", "a/link.txt": "cannot be read", "b/1.pdf": "corrupt"}
    assert skipped.keys() == {str(tmp_path / name) for name in expected}
    assert all(cause in skipped[str(tmp_path / name)] for name, cause in expected.items())


def test_hash_of_a_text_directory_is_that_of_format_v1(tmp_path):
    create_files(tmp_path, "a/1.txt a/2.png")
    assert hash_input(tmp_path) == hashlib.sha256(b"a/1.txt" + hashlib.sha256(TEXT.encode()).digest()).hexdigest()


def test_listed_files_and_directories_are_one_cluster(tmp_path):
    create_files(tmp_path, "b.md summary.txt notes/10.txt notes/2.txt notes/old/1.md rows.jsonl")
    paths = [tmp_path / name for name in ("b.md", "summary.txt", "notes")]
    expected_names = ["b.md", "summary.txt", "2.txt", "10.txt", "old/1.md"]
    assert list_document_names(read_clusters(paths)) == {"b.md": expected_names}
    assert list_document_names(read_clusters(paths[0])) == {"b.md": ["b.md"]}
    with pytest.raises(FadcoError, match="must be the only input"):
        list(read_clusters([tmp_path / "notes", tmp_path / "rows.jsonl"]))
    assert next(read_clusters([tmp_path / "rows.jsonl", *paths])).reason.startswith("unsupported suffix")


def test_documents_on_two_levels_are_refused(tmp_path):
    create_files(tmp_path, "a.md 2024/b.txt")
    with pytest.raises(FadcoError, match="one cluster or many"):
        list(read_clusters(tmp_path))


def test_run_directory_is_no_source(tmp_path):
    create_files(tmp_path, "package.json.md brief/summaries.md")
    (tmp_path / "brief/config.yaml").write_text("format_version: 1")
    for paths in (tmp_path, sorted(tmp_path.iterdir()), tmp_path / "package.json.md"):
        assert list(list_document_names(read_clusters(paths)).values()) == [["package.json.md"]]


def test_edited_file_is_read_again(tmp_path):
    for text in ("First version.", "Second version."):
        (tmp_path / "a.txt").write_text(text)
        assert next(read_clusters(tmp_path)).documents == (text,)


def test_document_names_survive_a_run_directory(read_file):
    documents = [{"text": TEXT, "url": "https://example.org/a"}, TEXT, {"Title": "B", "name": "b.md", "text": TEXT}]
    [cluster] = read_file("a.jsonl", json.dumps({"documents": documents}))
    restored = Cluster.from_row(json.loads(json.dumps(cluster.to_row())))
    assert [getattr(text, "name", None) for text in restored.documents] == ["https://example.org/a", None, "B"]


@pytest.mark.parametrize("column", ["generated_summary", "Model Output", "response", "bart"])
def test_check_refuses_to_choose_between_a_summary_and_a_system_output(read_file, column):
    content = format_csv(["text", "summary", column], [TEXT, "It passed.", "The vote was 9 to 0."])
    with pytest.raises(FadcoError, match=rf"'summary' or in '{column.lower()}'.*--columns\.claim"):
        read_file("a.csv", content, "claim")
    assert read_file("a.csv", content, "claim", Columns(claim=column)) == [
        Cluster("1", (TEXT,), "It passed.", ("The vote was 9 to 0.",))
    ]
    assert read_file("a.csv", content) == [Cluster("1", (TEXT,), "It passed.")]


def test_check_ignores_metadata_columns(read_file):
    content = format_csv(
        ["text", "summary", "model", "summary_length", "question"],
        [TEXT, "It passed.", "gpt 4", "", "Did it pass or not?"],
    )
    assert read_file("a.csv", content, "claim") == [Cluster("1", (TEXT,), None, ("It passed.",))]


@pytest.mark.parametrize(("rank", "message_count"), [("0", 1), ("1", 0)])
def test_the_selected_columns_are_logged_once(tmp_path, monkeypatch, caplog, rank, message_count):
    logger = logging.getLogger("fadco_core.corpus.readers")
    monkeypatch.setattr(logger, "handlers", [caplog.handler])
    monkeypatch.setattr(logger, "propagate", False)
    monkeypatch.setenv("RANK", rank)
    path = tmp_path / "a.csv"
    path.write_text(format_csv(["Article", "summary", "output"], [TEXT, "A.", "B."]))
    with caplog.at_level(logging.INFO, logger.name):
        read_first_cluster(path, "claim", Columns(claim="output"))
        list(read_clusters(path, "claim", Columns(claim="output")))
    expected = f"Columns of {str(path)!r}: documents from 'article', claim from 'output', references from 'summary'"
    assert caplog.messages == [expected] * message_count


@pytest.mark.parametrize(
    "value",
    ["report_2024.pdf", r"C:\My Files\Annual report.docx", "https://example.com/a?b=1", "Budget passes", "17", ""],
)
def test_a_name_in_a_document_column_is_not_read_as_the_text(read_file, value):
    assert read_file("a.csv", format_csv(["document", "text"], [value, TEXT])) == [Cluster("1", (TEXT,))]


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        ({"document": "report.pdf"}, "file name or URL"),
        ({"documents": ["https://example.com/a", "b.txt"]}, "file name or URL"),
        ({"document": "D-17", "text": ""}, "no document with any text"),
        ({"article": "Budget passes", "content": TEXT}, "in 'article' or in 'content'"),
        ({"documents": "[['A.','B.'],['C.']]"}, "nested list"),
        ({"documents": '["cut short", "by Excel'}, "truncated"),
        ({"documents": '["cut sho'}, "truncated"),
        ({"documents": '[{"text": "A."}, {"te'}, "truncated"),
        ({"documents": '[{"title": "A."}]'}, "got title"),
        ({"text": TEXT, "summary": "['A.', 'B"}, "truncated"),
    ],
)
def test_a_row_without_readable_text_is_skipped(read_file, row, reason):
    [skipped] = read_file("a.jsonl", json.dumps(row))
    assert reason in skipped.reason


@pytest.mark.parametrize(
    "value",
    [
        '[{"title": "T", "text": "A."}, {"title": "U", "Text": "Caf\\u00e9."}]',
        "[{'content': 'A.', 'rank': None}, {'content': 'Café.'}]",
        "('A.', 'Café.')",
        [{"page_content": "A."}, "Café."],
    ],
)
def test_containers_in_a_cell_are_parsed(read_file, value):
    assert read_file("a.jsonl", json.dumps({"documents": value})) == [Cluster("1", ("A.", "Café."))]


@pytest.mark.parametrize(
    "text",
    [
        "[Reuters] It rained.",
        '["Hello"] is a song.',
        '("Hello") is a song.',
        "{braces} are rare.",
        "Sales:\n\n| a | b | c | d | e | f |\n|---|---|---|---|---|---|\n| 1 ||||| 6 |\n|||||\n\nEnd.",
        "a | b\r\n--- | ---\r\n1 ||||| 6\r\n",
        "| Total ||||| 6 |",
        "Set NEWLINE_CHAR first.\nThen run it.",
        "Call get_newline_char() first.",
    ],
)
def test_prose_that_resembles_markup_is_unchanged(read_file, text):
    assert read_file("news.src.jsonl", json.dumps({"text": text})) == [Cluster("1", (text,))]


def test_multi_news_markup_is_read_in_other_formats(read_file):
    row = {"document": "A | CNN NEWLINE_CHAR B. ||||| C | BBC |||||", "summary": ["– One.", "– Two.\n– Three."]}
    [cluster] = read_file("a.jsonl", json.dumps(row))
    assert cluster.documents == ("A | CNN \n B.", "C | BBC")
    assert cluster.references == ("One.", "– Two.\n– Three.")


def test_duplicate_columns_are_all_read(read_file):
    sink = io.BytesIO()
    parquet.write_table(pyarrow.table([["A."], ["B."]], names=["text", "Text"]), sink)
    for name, content in (
        ("a.csv", "document,Document,note,note\nA.,B.,1,2\n"),
        ("pandas.csv", "document,document.1\nA.,B.\n"),
        ("a.jsonl", '{"text": "A.", "text": "B."}'),
        ("a.parquet", sink.getvalue()),
    ):
        assert read_file(name, content) == [Cluster("1", ("A.", "B."))]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "text,claim,claim\nA.,B.,C.\n", "2 columns are named 'claim'"),
        ("a.csv", "id,id,text,claim\n1,2,A.,B.\n", "2 columns are named 'id'"),
        ("a.tsv", 'id\ttext\n1\t"We will win, she said.\n2\tMore.\n3\tIt is 12"\n4\tLast.\n', r":2: a quote .* line 4"),
        ("a.csv", 'id,text\n1,"We will win\n2,It is 12"\n', r":2: a quote .* line 3"),
        ("a.csv", "type,body\narticle,It rained.\nblog,It snowed.\n", "row 2 .* looks like data"),
        ("a.csv", "type,body\n\nblog,snow\narticle,rain\n", "row 4 .* looks like data"),
        ("a.csv", "article,rain\narticle,snow\n", "row 1 .* looks like data"),
        ("a.csv", 'id,body\n1,"First line\ntext\nlast line"\n', "looks like data"),
        ("a.csv", "id,text,claim\nx,A.,C.\ny,B.,C.\nx,D.,C.\n", "sort the rows by id"),
        ("a.csv", "text,claim\nПривет мир.,A.\n".encode("cp1251"), ":2: the encoding is not"),
        ("a.src", "A. ||||| B.\rC. ||||| D.\r", "lines end with CR"),
        ("a.csv", "text,claim\nCafé.,A.\n".encode("cp1252") + "Inés.,B.\n".encode(), ":3: this line is UTF-8"),
    ],
)
def test_an_ambiguous_file_is_refused(read_file, name, content, message):
    with pytest.raises(FadcoError, match=message):
        read_file(name, content, "claim")


@pytest.mark.parametrize("text", ["Hello,\nworld, again.", "Total:\n5,000 people.", "One.\n\nTwo,\nthree."])
def test_multi_line_cells_titles_and_repeated_headers_are_read(read_file, text):
    content = format_csv(["Report", "March"], ["id", "text"], ["1", text], ["id", "text"], ["2", TEXT])
    assert read_file("a.csv", content) == [Cluster("1", (text,)), Cluster("2", (TEXT,))]


def test_spaces_after_delimiters_do_not_break_quoting(read_file):
    assert read_file("a.csv", 'id, text, summary\n1, "Rain, then snow."\n') == [Cluster("1", ("Rain, then snow.",))]


def test_consecutive_rows_with_one_id_form_a_cluster(read_file):
    content = "id,text,summary\nferry,A.,\nferry,,\nferry,B.,R.\nferry,B.,R.\nferry,C.,Other.\nbus,D.,S.\nbus,E.,S.\n"
    rows = read_file("a.csv", content)
    assert [row for row in rows if isinstance(row, Cluster)] == [
        Cluster("ferry", ("A.", "B."), "R."),
        Cluster("bus", ("D.", "E."), "S."),
    ]
    assert [row.location[-2:] for row in rows if isinstance(row, SkippedRow)] == [":3", ":5", ":6"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("text", ["The mayor’s budget.", "Café.", "£5.", "“Größe” – €5…", "À ½ ° ± § ©®™"])
def test_each_encoding_gives_the_same_text(read_file, encoding, text):
    mark = "\ufeff" if encoding == "utf-16-be" else ""
    content = f"{mark}id,text\r\n1,Plain.\r\n2,{text}\r\n".encode(encoding)
    expected = [Cluster("1", ("Plain.",)), Cluster("2", (text,))]
    assert read_file("a.csv", content) == read_file("a.csv.gz", gzip.compress(content)) == expected


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\ufeff")))
def test_valid_utf8_is_never_misread(tmp_path_factory, text):
    path = tmp_path_factory.getbasetemp() / "utf8.txt"
    path.write_bytes(f"a{text}".encode())
    assert "".join(read_lines(path, newline="")) == f"a{text}"


def test_a_large_compressed_file_streams_and_a_late_cp1252_line_is_decoded(tmp_path):
    path = tmp_path / "a.txt.gz"
    path.write_bytes(gzip.compress((b"a" * 999 + b"\n") * 20_000 + "Café".encode("cp1252"), 1))
    tracemalloc.start()
    try:
        assert [line for line in read_lines(path) if not line.startswith("a")] == ["Café"]
        assert tracemalloc.get_traced_memory()[1] < 5_000_000
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"summary": ["A.", "B."]}, ("A.", "B.")),
        ({"summary": "['A.', 'B.']"}, ("A.", "B.")),
        ({"references": ["A.", "", "B."]}, ("A.", "B.")),
        ({"summary": "B.", "references": ["A.", "B."]}, ("B.", "A.")),
        ({"highlights": ["A.", "B."]}, ("A.\n\nB.",)),
    ],
)
def test_several_references_stay_separate(read_file, fields, expected):
    [cluster] = read_file("a.jsonl", json.dumps({"text": TEXT, **fields}), "reference")
    assert (cluster.summary, cluster.references) == (expected[0], expected)
    assert Cluster.from_row(json.loads(json.dumps(cluster.to_row()))) == cluster


def test_a_saved_row_without_references_is_read():
    row = {"id": "1", "documents": [TEXT], "summary": "A.", "candidates": [], "label": None}
    assert Cluster.from_row(row).references == ("A.",)


def test_class_labels_are_read_by_name(tmp_path):
    dataset = datasets.Dataset.from_dict({"text": [TEXT] * 3, "claim": ["A."] * 3, "label": [0, 1, -1]})
    named = dataset.cast_column("label", datasets.ClassLabel(names=["supported", "unsupported"]))
    named.save_to_disk(tmp_path / "saved")
    named.to_parquet(tmp_path / "a.parquet")
    for name in ("saved", "a.parquet"):
        assert [cluster.label for cluster in read_clusters(tmp_path / name, "claim")] == [1, 0, None]
    dataset.cast_column("label", datasets.ClassLabel(names=["LABEL_0", "LABEL_1"])).to_parquet(tmp_path / "b.parquet")
    assert "got 'LABEL_0'" in next(read_clusters(tmp_path / "b.parquet", "claim")).reason
