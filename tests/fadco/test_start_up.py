"""What the commands import, and the data that spares them an import."""

import subprocess
import sys

from spacy.lang.en import English

import fadco
from fadco_core.text.english import load_word_list
from tests.helpers import ROOT, read_rows

_PROGRAM = """import sys
from fadco.cli.decode import main
main(sys.argv[1:])
print(sorted({"torch", "transformers", "spacy", "nltk", "sklearn", "scipy"} & sys.modules.keys()))"""
TEXT = (
    "The council approved the new library on Tuesday after a long debate. "
    "Construction of the building will start in the spring. The project will cost 4 million dollars."
)


def test_extract_of_plain_prose_imports_no_model_library(tmp_path):
    expected = fadco.Verifier("fast").check([TEXT], TEXT)  # This also downloads the models.
    (input_path := tmp_path / "news.txt").write_text(TEXT)
    flags = ["--systems", "extract", "--verifier", "fast", "--input", input_path, "--out", tmp_path / "run"]
    output = subprocess.check_output([sys.executable, "-c", _PROGRAM, *flags], cwd=ROOT, text=True)
    assert output.splitlines()[-1] == "[]"
    [row] = read_rows(tmp_path / "run/summaries.jsonl")
    assert {each["verdict"] for each in row["sentences"]} == {each.verdict for each in expected.sentences}


def test_extract_loads_the_verifier_for_a_conflict():
    documents = [f"The new library will cost ${amount} million to build." for amount in (4, 9)]
    summary = fadco.Summarizer(system="extract", verifier="fast").summarize(documents)
    assert {sentence.verdict for sentence in summary.sentences} == {"disputed"}


def test_stored_word_lists_are_those_of_spacy():
    assert load_word_list("stop_words") == English.Defaults.stop_words
    assert load_word_list("abbreviations") == {
        key for key in English.Defaults.tokenizer_exceptions if key.endswith(".")
    }
