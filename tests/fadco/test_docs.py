"""The manual's Python runs, its commands parse, and its links resolve."""

import re
import shlex

import pytest

import fadco
from decoding.content.training_settings import ExtractorTrainingConfig
from decoding.run.settings import CheckSettings, DecodeSettings, RepairSettings, ReportSettings, TuneSettings
from fadco.options import parse_settings
from lsht.settings import GeneratorTraining
from tests.helpers import ROOT
from verifier.settings import VerifierTrainingConfig

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), *ROOT.glob("models/*/README.md")]
TEXT = "\n".join(page.read_text(encoding="utf-8") for page in PAGES)
SETTINGS_TYPES = {
    "generator": GeneratorTraining,
    "verifier": VerifierTrainingConfig,
    "extractor": ExtractorTrainingConfig,
    "check": CheckSettings,
    "repair": RepairSettings,
    "tune": TuneSettings,
    "report": ReportSettings,
}


@pytest.mark.parametrize("code", re.findall(r"```python\n(.*?)```", TEXT, re.DOTALL), ids=lambda code: str(len(code)))
def test_python_examples_run(code, capsys):
    exec(code, {})
    assert "assert" in code or "supported" in capsys.readouterr().out


@pytest.mark.parametrize("command", re.findall(r"^python (?:train|decode)\.py (.*)", TEXT, re.MULTILINE))
def test_commands_parse(command, monkeypatch):
    monkeypatch.chdir(ROOT)
    words = shlex.split(re.sub(r"--config runs/\S+", "--config paper", command), comments=True)
    settings_type, first_flag = (
        SETTINGS_TYPES.get(words[0], DecodeSettings),
        next(index for index, word in enumerate(words) if word.startswith("--")),
    )
    assert isinstance(parse_settings(settings_type, words[first_flag:]), settings_type)


def test_every_exported_name_is_documented():
    assert [name for name in fadco.__all__ if not re.search(rf"`(fadco\.)?{name}\b", TEXT)] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
