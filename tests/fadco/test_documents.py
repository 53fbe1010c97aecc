import shutil

import fadco
from tests.fakes import FixedPool
from tests.helpers import ROOT, read_rows, run_decode

DOCUMENTS = ROOT / "tests/data/documents"


def test_loose_files_give_a_cited_brief(tmp_path, fake_flags, capsys):
    (tmp_path / "notes").mkdir()
    (tmp_path / "notes/<b>call.txt").write_text("\nThe depot opens on Monday.")
    shutil.copy(DOCUMENTS / "encrypted.pdf", tmp_path / "notes")
    output_directory = tmp_path / "run"
    paths = DOCUMENTS / "chromium.pdf", tmp_path / "notes"
    run_decode("--input", *paths, "--systems", "lead", *fake_flags, "--out", output_directory)
    output = capsys.readouterr()
    assert "source: <b>call.txt, line 2: The depot opens on Monday." in output.out
    assert "Skipped 1 rows or files" in output.err
    [skipped] = read_rows(output_directory / "skipped.jsonl")
    assert (skipped["id"], "password" in skipped["reason"]) == ("encrypted.pdf", True)
    brief = (output_directory / "summaries.md").read_text(encoding="utf-8")
    assert "1. chromium.pdf, page 1\n" in brief
    assert "\\<b\\>call.txt, line 2\n" in brief
    assert "<b>call.txt" not in (output_directory / "report.html").read_text(encoding="utf-8")
    (output_directory / "summaries.md").unlink()
    run_decode("report", output_directory)
    assert (output_directory / "summaries.md").read_text(encoding="utf-8") == brief


def test_python_api_cites_documents_by_name(tmp_path, fake_scorer, entity_recognizer):
    (tmp_path / "call.md").write_text("# Depot\n\nThe depot opens on Monday.")
    system = fadco.System(pool=FixedPool("The depot opens on Monday. The mill is closed."))
    summarizer = fadco.Summarizer(system=system, verifier=fake_scorer, verification={"entities": entity_recognizer})
    summary = summarizer.summarize([*fadco.read_documents(tmp_path), "The mill is closed."])
    assert summary._repr_markdown_() == summary.to_markdown()
    assert summary.to_markdown() == (
        "The depot opens on Monday. [1] The mill is closed. [2]\n\nSources:\n\n"
        "1. call.md, line 3\n2. Document 2, line 1\n"
    )


def test_repeated_input_flag_adds_paths_and_an_edited_brief_is_kept(tmp_path, fake_flags, run_failing_command):
    for name in "abc":
        (tmp_path / f"{name}.txt").write_text(f"Depot {name} opens on Monday.")
    inputs = "--input", tmp_path / "a.txt", tmp_path / "b.txt", "--systems", "lead", "--input", tmp_path / "c.txt"
    run_decode(*inputs, *fake_flags, "--out", tmp_path / "run")
    brief_path = tmp_path / "run/summaries.md"
    assert brief_path.read_text().endswith("1. a.txt, line 1\n2. b.txt, line 1\n3. c.txt, line 1\n")
    brief_path.write_text("Edited.")
    assert "summaries.md" in run_failing_command(run_decode, "report", tmp_path / "run")
    assert brief_path.read_text() == "Edited."
