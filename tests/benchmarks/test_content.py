"""The content selection benchmark, on a made-up file in the official Multi-News format."""

import pytest

from benchmarks.content import print_rouge
from fadco_core.errors import FadcoError

pytestmark = pytest.mark.offline


def test_rouge_reads_an_official_file_and_refuses_a_directory_without_sets(tmp_path, capsys):
    text = "The ferry sank near the harbor on Sunday."
    (tmp_path / "test.src.cleaned").write_text(f"{text} ||||| {text} |||||\n")
    (tmp_path / "test.tgt").write_text(f"– {text}\n")
    print_rouge(tmp_path / "test.src.cleaned")
    assert "| test.src.cleaned | 1 | `extract` | 100.0 | 100.0 | 8 |" in capsys.readouterr().out
    with pytest.raises(FadcoError, match="has none of the sets"):
        print_rouge(tmp_path)
