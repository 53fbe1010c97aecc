"""Case files as training data."""

import pytest

from fadco_core.errors import FadcoError
from tests.helpers import ROOT, read_rows, run_train
from verifier.training.cases import find_case_files, read_cases
from verifier.training.synthetic.pair import CONTRADICTED, ENTAILED, NOT_ENTAILED, UNRELATED

CASE = """\
- documents:
    - |
      Ana: I will send the report on Monday.
      Ben: I approved the budget.
  claims: |
    S Ben approved the budget.
    C Ana approved the budget.

    n Ben approved the budget reluctantly.
    U Ana sent the report.
"""


def test_training_on_cases_alone_keeps_their_labels_and_speakers(tmp_path, save_tiny_classifier, offline_settings):
    (tmp_path / "cases").mkdir()
    (tmp_path / "cases/chat.YML").write_text(CASE, encoding="utf-8-sig", newline="\r\n")
    base = save_tiny_classifier(["contradiction", "entailment", "neutral"])
    run_train(
        *("verifier", "--base", base, "--entities", offline_settings.entities, "--data.cases", tmp_path / "cases"),
        *("--trainer.accelerator", "cpu", "--trainer.max_steps", 1, "--out", tmp_path / "run"),
    )
    rows = read_rows(tmp_path / "run/data/train.jsonl")
    assert list({row["claim"]: tuple(row["allowed"]) for row in rows}.values()) == [
        ENTAILED,
        CONTRADICTED,
        UNRELATED,
        NOT_ENTAILED,
    ]
    assert all("Ben: I approved the budget." in row["premise"] for row in rows)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("documents: [a", "is not valid YAML"),
        ("documents: [a]", "must hold a list of cases, got dict"),
        ("- {documents: a, claims: S b}", "case 1: needs `documents`"),
        (CASE.replace("U Ana", "Ana"), "case 1: a claim must follow one of S, C, N, U, got 'Ana'"),
    ],
)
def test_malformed_case_file_is_refused(text, message, tmp_path):
    (tmp_path / "cases.yaml").write_text(text)
    with pytest.raises(FadcoError, match=message):
        list(read_cases(tmp_path / "cases.yaml"))


def test_bundled_cases_have_every_label():
    paths = find_case_files(ROOT / "verifier/training/written_cases")
    assert all({claim.allowed for claim in read_cases(path)} == {ENTAILED, CONTRADICTED, UNRELATED} for path in paths)
