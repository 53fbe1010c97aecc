import gzip
import pickle
import zipfile
import zlib
from email.message import EmailMessage
from pathlib import Path

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from fadco_core.corpus.cluster import SkippedRow
from fadco_core.corpus.documents.document import Document
from fadco_core.corpus.documents.reading import list_files, read_document, read_documents, read_files
from fadco_core.errors import FadcoError
from fadco_core.text.structure import parse_sentences

DATA = Path(__file__).parents[2] / "data" / "documents"
IMAGE = b"q 600 0 0 800 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q"


def describe_sentences(text):
    return [sentence._replace(start=0, end=0) for sentence in parse_sentences(text)]


def write_file(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def draw_text(x, y, text, size=10):
    return f"BT /F {size} Tf {x} {y} Td ({text}) Tj ET\n".encode()


def write_pdf(path, *pages):
    kids = " ".join(f"{3 + 2 * index} 0 R" for index in range(len(pages)))
    objects = [b"<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]>>".encode()]
    for content in map(zlib.compress, pages):
        objects += [
            b"<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents %d 0 R" % (len(objects) + 2)
            + b"/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>>",
            b"<</Filter/FlateDecode/Length %d>>\nstream\n%s\nendstream" % (len(content), content),
        ]
    body = b"".join(b"%d 0 obj\n%s\nendobj\n" % entry for entry in enumerate(objects, start=1))
    return write_file(path, b"%PDF-1.4\n" + body + b"trailer\n<</Root 1 0 R>>\n%%EOF")


@pytest.mark.parametrize(
    ("name", "location"),
    [
        ("report.md", "line 26"),
        ("report.html", 'paragraph 4 under "Offices"'),
        ("libreoffice.docx", 'paragraph 4 under "Offices"'),
        ("libreoffice.pdf", "page 1"),
        ("chromium.pdf", "page 4"),
        ("two_columns.pdf", "page 3"),
    ],
)
def test_formats_give_the_sentences_and_structure_of_their_source(name, location):
    document = read_document(DATA / name)
    assert describe_sentences(document) == describe_sentences((DATA / "report.md").read_text(encoding="utf-8"))
    assert (document.name, document.locate(document.index("residents")), document.omissions) == (name, location, ())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_text_is_unchanged(tmp_path, encoding, line_end):
    source = (DATA / "report.md").read_text(encoding="utf-8")
    text = source.replace("\n", line_end)
    document = read_document(write_file(tmp_path / "a.txt", text.encode(encoding)))
    assert document == text
    assert document.locate(text.index("Repairs")) == "line 5"
    assert describe_sentences(document) == describe_sentences(source)


def test_document_pickles_and_locates_offsets():
    document = pickle.loads(pickle.dumps(Document("abcd", "a.pdf", page_starts=[0, 2, 2])))
    assert (document, document.name, document.locate(1), document.locate(2)) == ("abcd", "a.pdf", "page 1", "page 3")
    with pytest.raises(ValueError, match="between 0 and 4, got 5"):
        document.locate(5)


def test_directories_are_read_recursively_in_natural_order(tmp_path, caplog):
    for name in ("10.txt", "2.md", "sub/1.txt", ".hidden.txt", "~$lock.docx", "z.png"):
        write_file(tmp_path / name, "Text.")
    (tmp_path / "sub" / "cycle").symlink_to(tmp_path)
    assert [document.name for document in read_documents([tmp_path, tmp_path / "2.md"])] == [
        "2.md",
        "10.txt",
        "sub/1.txt",
    ]
    assert "z.png: skipped" in caplog.text
    assert [item.id for item in read_files(list_files(tmp_path)) if isinstance(item, SkippedRow)] == ["z.png"]


def test_files_that_share_a_name_are_named_by_path(tmp_path):
    paths = [write_file(tmp_path / directory / "notes.txt", "Text.") for directory in "ab"]
    assert [document.name for document in read_documents(paths)] == [path.as_posix() for path in paths]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.pdf", b"%PDF-1.4 truncated", "corrupt"),
        ("a.pdf", (DATA / "encrypted.pdf").read_bytes(), "encrypted"),
        ("a.docx", b"not an archive", "corrupt"),
        ("a.docx", b"\xd0\xcf\x11\xe0 compound file", "encrypted"),
        ("a.eml", b"no headers", "corrupt"),
        ("a.vtt", b"no signature", "corrupt"),
        ("a.html", b"<script>run()</script>", "no text"),
        ("a.txt", b"", "empty"),
        ("a.txt", b"\xc3\xa9\n\xff", "UTF-8"),
        ("a.xlsx", b"data", "unsupported suffix"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_unreadable_file_has_a_cause(tmp_path, name, content, cause):
    path = write_file(tmp_path / name, content)
    [skipped] = read_files(list_files(path))
    assert skipped.id == name
    assert cause in skipped.reason
    with pytest.raises(FadcoError, match=f"{name}: .*{cause}"):
        read_documents(path)


def test_decompressed_size_is_limited(tmp_path):
    data = bytes(50_000_001)
    write_pdf(tmp_path / "a.pdf", data)
    write_file(tmp_path / "a.txt.gz", gzip.compress(data, 1))
    with zipfile.ZipFile(tmp_path / "a.docx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("word/document.xml", data)
    assert [item.reason.endswith("over the limit of 50 MB") for item in read_files(list_files(tmp_path))] == [True] * 3


def test_scanned_pages_are_reported(tmp_path):
    with pytest.raises(FadcoError, match="scanned: it has no text layer"):
        read_document(write_pdf(tmp_path / "a.pdf", IMAGE))
    document, skipped = read_files(list_files(write_pdf(tmp_path / "b.pdf", IMAGE, draw_text(50, 500, "Typed."))))
    assert (document, document.locate(0)) == ("Typed.", "page 2")
    assert skipped.reason.startswith("page 1: an image with no text layer")


def test_pdf_columns_that_are_drawn_row_by_row(tmp_path):
    left = ["The council met on Monday and", "voted to close the old bridge", "before the first winter storms."]
    right = ["Traders said that they would", "appeal against the decision in", "the regional court next month."]
    rows = enumerate(zip(left, right, strict=True))
    content = b"".join(draw_text(50, 600 - 12 * i, a) + draw_text(300, 600 - 12 * i, b) for i, (a, b) in rows)
    sentences = parse_sentences(read_document(write_pdf(tmp_path / "a.pdf", content)))
    assert [sentence.text for sentence in sentences] == [" ".join(left), " ".join(right)]


def test_pdf_superscript_does_not_extend_a_figure(tmp_path):
    content = b"BT /F 10 Tf 50 500 Td (It holds 10) Tj /F 6 Tf 4 Ts (6) Tj /F 10 Tf 0 Ts ( litres.) Tj ET"
    assert read_document(write_pdf(tmp_path / "a.pdf", content)) == "It holds 10^6 litres."


def test_pdf_margin_keeps_numbers_that_are_not_page_numbers(tmp_path):
    pages = (
        draw_text(50, 770, f"Invoice {1000 + n}") + draw_text(50, 500, "Paid in full.") + draw_text(300, 30, n)
        for n in (1, 2, 3)
    )
    expected = "\n\n".join(f"Invoice {1000 + n}\n\nPaid in full." for n in (1, 2, 3))
    assert read_document(write_pdf(tmp_path / "a.pdf", *pages)) == expected


def test_html_loses_menus_but_no_content(tmp_path):
    markup = (
        '<meta charset="windows-1252"><header><h1>Café</h1></header><div class="top-menu"><a href="/">Sport</a></div>'
        '<div class="social-care">Costs\nrose.</div><div>By 10<sup>6</sup>.</div><p hidden>Draft</p>'
        "<table><caption>Sales</caption><tr><th rowspan=2>City<th colspan=2>Year<tr><th>2025<th>2026"
        "<tr><td rowspan=2>Oslo<td>1<td>2<tr><td>3<td>4</table>" + "<div>" * 270 + "Deep."
    )
    document = read_document(write_file(tmp_path / "a.html", markup.encode("cp1252")))
    assert [sentence.text for sentence in parse_sentences(document)] == [
        *["Café", "Costs rose.", "By 10^6.", "Sales", "City; Year 2025; Year 2026"],
        *["City: Oslo; Year 2025: 1; Year 2026: 2.", "City: Oslo; Year 2025: 3; Year 2026: 4.", "Deep."],
    ]


def test_word_accepts_tracked_changes_and_repeats_merged_cells(tmp_path):
    source = docx.Document()
    paragraph = source.add_paragraph("We owe ", style="List Bullet")._p
    paragraph.append(parse_xml(f"<w:del {nsdecls('w')}><w:r><w:delText>five</w:delText></w:r></w:del>"))
    paragraph.append(parse_xml(f"<w:ins {nsdecls('w')}><w:r><w:t>six</w:t></w:r></w:ins>"))
    table = source.add_table(3, 2)
    table.cell(1, 0).merge(table.cell(2, 0))
    for row, column, text in ((0, 0, "City"), (0, 1, "Staff"), (1, 0, "Oslo"), (1, 1, "1"), (2, 1, "2|3")):
        table.cell(row, column).text = text
    source.save(tmp_path / "a.docx")
    expected = "- We owe six\n\n| City | Staff |\n|---|---|\n| Oslo | 1 |\n| Oslo | 2\\|3 |"
    assert read_document(tmp_path / "a.docx") == expected


@pytest.mark.parametrize(
    ("body", "options"),
    [
        ("We ship on Friday.", {}),
        ("We ship \non Friday.", {"params": {"format": "flowed"}}),
        ("<div>We ship on <a href='/'>Friday</a>.</div>", {"subtype": "html"}),
    ],
)
def test_email_has_a_sender_and_lists_attachments(tmp_path, body, options):
    message = EmailMessage()
    message["From"], message["Subject"] = "Zoë Ruiz <zoe@a.example>", "Launch"
    message.set_content(body, **options)
    message.add_attachment(b"data", "application", "pdf", filename="plan.pdf")
    document, skipped = read_files(list_files(write_file(tmp_path / "a.eml", bytes(message))))
    sentence = parse_sentences(document)[-1]
    assert document == "From: Zoë Ruiz <zoe@a.example>\nSubject: Launch\n\nWe ship on Friday."
    assert (sentence.speaker, document.locate(sentence.start)) == ("Zoë Ruiz", "paragraph 1")
    assert "plan.pdf" in skipped.reason


@pytest.mark.parametrize(
    ("name", "content"),
    [
        (
            "a.vtt",
            "WEBVTT\n\n00:01.000 --> 00:02.000\n<v Ana>I will book</v>\n\n"
            "01:05.000 --> 01:06.000\n<v Ana>the venue.</v> <v Tom>Thank <i>you</i>.</v>\n",
        ),
        (
            "a.srt",
            "1\r\n00:00:01,000 --> 00:00:02,000\r\nAna: I will\r\nbook\r\n\r\n"
            "2\r\n00:01:05,000 --> 00:01:06,000\r\nthe venue.\r\nTom: Thank <i>you</i>.\r\n",
        ),
    ],
    ids=["vtt", "srt"],
)
def test_subtitles_become_turns_located_by_time(tmp_path, name, content):
    document = read_document(write_file(tmp_path / name, content))
    assert document == "Ana: I will book the venue.\nTom: Thank you."
    assert [document.locate(document.index(word)) for word in ("book", "venue")] == ["00:00:01", "00:01:05"]


def test_subtitle_speakers_may_have_accents_particles_and_affiliations(tmp_path):
    turns = ["Élodie Martin: I agree.", "Jan van Dijk: I will resign.", "Ruiz, Ben (Finance): The answer is: no."]
    cues = (f"{number}\n00:00:0{number},000 --> 00:00:0{number},900\n{turn}\n" for number, turn in enumerate(turns, 1))
    (tmp_path / "a.srt").write_text("\n".join(cues), encoding="utf-8")
    assert read_document(tmp_path / "a.srt").splitlines() == turns


def test_email_labeled_latin_1_is_read_as_windows_1252(tmp_path):
    (tmp_path / "a.eml").write_bytes(b"From: Ana\nContent-Type: text/plain; charset=iso-8859-1\n\nIt\x92s \x805.")
    assert read_document(tmp_path / "a.eml").endswith("It’s €5.")
