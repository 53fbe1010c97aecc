"""A setting that a stored `config.yaml` lacks takes the value that reproduces that run's behavior."""

from dataclasses import asdict

import pytest
import yaml

from decoding.run.settings import DecodeSettings
from fadco_core import run_config
from fadco_core.errors import FadcoError
from fadco_core.run_config import SETTINGS_ADDED_SINCE_V1, flatten_record
from lsht.settings import GeneratorTraining
from tests.helpers import ROOT
from verifier.settings import VerifierTrainingConfig

FORMAT_V1 = ROOT / "tests/data/format_v1"


@pytest.mark.parametrize(
    ("settings_type", "fixture_name"),
    [
        (DecodeSettings, "decode-finished"),
        (GeneratorTraining, "generator-paused"),
        (VerifierTrainingConfig, "verifier-paused"),
    ],
)
def test_every_setting_is_in_the_fixture_or_in_the_table(settings_type, fixture_name):
    stored = yaml.safe_load((FORMAT_V1 / fixture_name / "config.yaml").read_text(encoding="utf-8"))
    stored_keys, added_keys = dict(flatten_record(stored)).keys(), SETTINGS_ADDED_SINCE_V1[stored["command"]].keys()
    missing_keys = dict(flatten_record(asdict(settings_type()))).keys() - stored_keys - added_keys
    missing_keys -= {"overwrite"}  # It applies to one command, and is not stored.
    assert not missing_keys, f"add {sorted(missing_keys)} to SETTINGS_ADDED_SINCE_V1[{stored['command']!r}]"
    assert not stored_keys & added_keys


@pytest.mark.parametrize("command", ["decode", "check"])
def test_a_missing_setting_takes_its_version_1_value(command, tmp_path, monkeypatch):
    monkeypatch.setitem(SETTINGS_ADDED_SINCE_V1, "decode", {"search.penalty": 0.0, "query.enabled": False})
    monkeypatch.setitem(SETTINGS_ADDED_SINCE_V1, "train generator", {"unrelated": 1})
    old_record = {"command": command, "search": {"beams": 4}}
    same_behavior = {"command": command, "search": {"beams": 4, "penalty": 0.0}, "query": {"enabled": False}}
    other_behavior = same_behavior | {"query": {"enabled": True}}
    run_config.write_record(tmp_path, old_record, ())

    assert run_config.read_record(tmp_path) == {"format_version": 1, **same_behavior}
    with pytest.raises(FadcoError, match=r"query\.enabled was False and is now True"):
        run_config.validate_record(tmp_path, other_behavior, ())
    run_config.write_record(tmp_path, same_behavior, ())
    assert run_config.remove_added_settings(same_behavior) == old_record
    assert run_config.remove_added_settings(other_behavior) == old_record | {"query": {"enabled": True}}


def test_a_stored_value_overrides_the_table(tmp_path, monkeypatch):
    monkeypatch.setitem(SETTINGS_ADDED_SINCE_V1, "decode", {"search.penalty": 0.0})
    run_config.write_record(tmp_path, {"command": "decode", "search": {"penalty": 0.5}}, ())
    assert run_config.read_record(tmp_path)["search"] == {"penalty": 0.5}
