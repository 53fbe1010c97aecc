"""Training, saving and loading the content scorer."""

from random import Random

import pytest

from decoding.content.extraction import extract_content
from decoding.content.scorer import MODEL_FILENAME, load_scorer
from fadco_core.errors import FadcoError
from tests.helpers import read_rows, run_decode, run_train, write_rows

NOUNS = "pump valve boiler turbine cable sensor filter gasket bearing piston nozzle relay switch fuse motor".split()


def build_row(seed):
    """Return a report whose reference is its one recommendation, which is never its opening."""
    random = Random(seed)
    nouns = random.sample(NOUNS, 12)
    sentences = [
        f"The crew inspected the {noun} and the {other}." for noun, other in zip(nouns[:5], nouns[5:10], strict=True)
    ]
    summary = f"Engineers recommend replacing the {nouns[10]} and the {nouns[11]}."
    sentences.insert(random.randint(1, 3), summary)
    return {"id": str(seed), "documents": [" ".join(sentences)], "summary": summary}


def test_a_trained_scorer_follows_its_references(tmp_path, fake_flags):
    write_rows(tmp_path / "train.jsonl", [*map(build_row, range(40)), {"documents": ["?!"], "summary": "No words."}])
    run_train("extractor", "--data.train", tmp_path / "train.jsonl", "--out", tmp_path / "model", "--epochs", 1)
    row = build_row(100)
    assert extract_content(row["documents"], words=8).text != row["summary"]

    write_rows(tmp_path / "test.jsonl", [row])
    flags = "--systems", "extract", "--extractor", tmp_path / "model", "--words", 8, *fake_flags
    run_decode("--input", tmp_path / "test.jsonl", *flags, "--out", tmp_path / "run")
    assert read_rows(tmp_path / "run/summaries.jsonl")[0]["summary"] == row["summary"]
    assert load_scorer(tmp_path / "model").compute_revision() in (tmp_path / "run/config.yaml").read_text()


def test_training_requires_data_and_an_unused_directory(tmp_path, run_failing_command):
    assert "--data.train" in run_failing_command(run_train, "extractor")
    write_rows(tmp_path / "train.jsonl", [build_row(0)])
    flags = "--data.train", tmp_path / "train.jsonl", "--out", tmp_path
    assert "new or empty directory" in run_failing_command(run_train, "extractor", *flags)


def test_a_missing_or_corrupt_scorer_is_refused(tmp_path):
    with pytest.raises(FadcoError, match="does not exist"):
        load_scorer(tmp_path)
    (tmp_path / MODEL_FILENAME).write_bytes(b"not a model")
    with pytest.raises(FadcoError, match="is not a valid extractor"):
        load_scorer(tmp_path)
