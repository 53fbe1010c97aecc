"""`check --text`, `repair`, the gate and `--overwrite`."""

from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml

from fadco.cli import decode
from tests.helpers import read_files, read_rows, run_decode, write_rows

pytestmark = pytest.mark.offline

SOURCE = "The tram line opened in 2014."
ANSWER = b"Sure!\r\n\r\n- The tram line opened in **2016** [1].\r\n- The ferry terminal closed in 2019 [2].\r\n"


@pytest.fixture
def run_command(tmp_path, monkeypatch, fake_flags):
    """Return a function that runs `decode.py` in a directory with two sources and an answer, and returns its status."""
    monkeypatch.chdir(tmp_path)
    Path("notes").mkdir()
    Path("notes/1.txt").write_text(SOURCE)
    Path("notes/2.md").write_text("The ferry terminal closed in 2019.")
    Path("notes/0-answer.md").write_bytes(ANSWER)

    def get_exit_status(*arguments):
        try:
            run_decode(arguments[0], "--out", "run", *fake_flags, *arguments[1:])
        except SystemExit as error:
            return error.code
        return 0

    return get_exit_status


TEXT_FLAGS = ("--input", "notes", "--text", "notes/0-answer.md")


def test_the_gate_compares_the_rate_of_supported_claims(run_command):
    assert run_command("check", *TEXT_FLAGS) == 0
    assert [run_command("check", *TEXT_FLAGS, "--fail-under", rate) for rate in (0.5, 0.51, 90)] == [0, 1, 2]
    [failure] = ElementTree.parse("run/junit.xml").iterfind("testsuite/testcase[@name='0-answer.md']/failure")
    assert failure.get("message") == "1 of 2 claims failed"
    assert "The tram line opened in 2016." in failure.text
    assert not {"generator", "packing", "search", "seed"} & yaml.safe_load(Path("run/config.yaml").read_text()).keys()


@pytest.mark.parametrize(("row", "element"), [({"documents": [SOURCE], "claim": "Sure!"}, "failure"), ({}, "error")])
def test_a_skipped_or_claimless_row_fails_the_gate(run_command, row, element):
    first = {"id": "<a>\x01", "documents": [SOURCE], "query": "When did the tram line open?", "claim": "In 2014."}
    write_rows(Path("rows.jsonl"), [first, {"id": "b"} | row])
    assert run_command("check", "--input", "rows.jsonl", "--fail-under", 1) == 1
    cases = ElementTree.parse("run/junit.xml").findall("*/testcase")
    assert [[child.tag for child in case] for case in cases] == [[], [element]]
    assert read_rows("run/summaries.jsonl")[0]["sentences"][0]["claim"] == "The tram line did open in 2014."


def test_repair_writes_the_text_and_prints_the_diff(run_command, capsys):
    assert run_command("repair", *TEXT_FLAGS, "--fail-under=1") == 0
    assert Path("run/repaired.md").read_bytes() == ANSWER.replace(b"2016", b"2014")
    assert "+- The tram line opened in **2014** [1]." in capsys.readouterr().out
    Path("run/repaired.md").write_text("Edited by the user.")
    assert run_command("repair", *TEXT_FLAGS) == 2
    assert run_command("repair", "--input", "notes", "--text", "run/repaired.md", "--overwrite") == 2
    assert Path("run/repaired.md").read_text() == "Edited by the user."


def test_overwrite_replaces_only_the_files_of_an_earlier_run(run_command):
    assert run_command("repair", *TEXT_FLAGS) == 0
    Path("run/mine.txt").write_text("Keep.")
    files = read_files("run")
    assert run_command("check", *TEXT_FLAGS) == 2
    assert run_command("check", *TEXT_FLAGS, "--overwrite", "--verifier", "tests.fakes:missing") == 2
    assert read_files("run") == files
    assert run_command("check", "--overwrite", *TEXT_FLAGS) == 0
    assert [row["system"] for row in read_rows("run/summaries.jsonl")] == ["given"]
    assert (Path("run/mine.txt").read_text(), Path("run/repaired.md").exists()) == ("Keep.", False)


def test_overwrite_refuses_to_delete_an_input(run_command, capsys):
    assert run_command("repair", *TEXT_FLAGS) == 0
    Path("run/tables.md").write_text("limit: 1")
    files = read_files("run")
    for flags in (
        ("--input", "run", "--text", "notes/0-answer.md"),
        (*TEXT_FLAGS, "--config", "run/tables.md"),
        (*TEXT_FLAGS, "--config=run/tables.md"),
    ):
        assert run_command("check", *flags, "--overwrite") == 2
        assert "would delete the input run/" in capsys.readouterr().err
    assert read_files("run") == files
    assert run_command("check", "--input", ".", "--text", "notes/0-answer.md", "--limit", 1, "--overwrite") == 0


def test_overwrite_keeps_the_files_that_the_stored_command_does_not_write(run_command, capsys):
    write_rows(Path("rows.jsonl"), [{"documents": [SOURCE], "claim": SOURCE}])
    decode_flags = ("--systems=lead", "--input", "rows.jsonl", "--overwrite")
    assert run_command("repair", "--input", "rows.jsonl") == 0
    user_paths = [Path("run/repaired.md"), Path("run/weights.yaml")]
    for path in user_paths:
        path.write_text("Keep.")
    assert run_command("repair", *TEXT_FLAGS, "--overwrite") == 2
    assert run_command(*decode_flags) == 0
    user_paths.append(Path("run/junit.xml"))
    user_paths[-1].write_text("Keep.")
    assert run_command("check", *TEXT_FLAGS, "--overwrite") == 2
    assert run_command("tune", "--input", "rows.jsonl", "--overwrite") == 2
    assert capsys.readouterr().err.count("is not an output of the run") == 3
    assert run_command(*decode_flags) == 0
    assert [path.read_text() for path in user_paths] == ["Keep."] * 3


def test_disagreements_refuses_to_replace_its_input(run_command, capsys):
    write_rows(Path("disagreements.jsonl"), [{"documents": [SOURCE, SOURCE]}])
    assert run_command("disagreements", "--input", "disagreements.jsonl", "--out", ".") == 2
    assert "would replace the input" in capsys.readouterr().err
    assert read_rows("disagreements.jsonl") == [{"documents": [SOURCE, SOURCE]}]


def test_a_crash_does_not_exit_like_a_failed_gate(run_command, monkeypatch, capsys):
    monkeypatch.setattr(decode, "_check_input", lambda *_: 1 / 0)
    assert run_command("check", *TEXT_FLAGS, "--fail-under", 1) == 2
    assert "Traceback" in capsys.readouterr().err


@pytest.mark.parametrize("config", [None, "name: mine", "format_version: 1\ncommand: train generator"])
def test_overwrite_refuses_any_other_directory(run_command, config):
    Path("run").mkdir()
    Path("run/summaries.jsonl").write_text("Keep.")
    if config:
        Path("run/config.yaml").write_text(config)
    files = read_files("run")
    assert run_command("check", *TEXT_FLAGS, "--overwrite") == 2
    assert read_files("run") == files


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (("--input", "notes", "--text", "missing.md"), "text must name a file, got 'missing.md'"),
        (("--input", "notes/1.txt", "--text", "notes/1.txt"), "other than the text itself"),
        (("--input", "rows.jsonl", "--text", "notes/0-answer.md"), "input has several"),
    ],
)
def test_an_unusable_text_is_refused(run_command, capsys, flags, message):
    write_rows(Path("rows.jsonl"), [{"documents": [SOURCE]}] * 2)
    assert run_command("check", *flags) == 2
    assert message in capsys.readouterr().err
    assert not Path("run").exists()
