"""Loading and naming `module:name` plug-ins."""

import json
import sys
from functools import partial

import pytest

from fadco_core.errors import FadcoError
from fadco_core.plugins import describe_plugin, is_plugin_spec, load_plugin


@pytest.fixture(autouse=True)
def _working_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [entry for entry in sys.path if entry])  # As under an installed command.
    (tmp_path / "user_plugin.py").write_text("class Settings:\n    value = 7\n")
    (tmp_path / "broken_plugin.py").write_text("1 / 0\n")
    yield
    sys.modules.pop("user_plugin", None)


def test_module_in_working_directory_is_found():
    assert load_plugin("user_plugin:Settings.value", "verifier") == 7


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("user_plugin", "must have the form module:name.*got 'user_plugin'"),
        ("plugins/user_plugin.py:Settings", "must have the form module:name"),
        ("absent_plugin:scorer", "No module named 'absent_plugin'"),
        ("broken_plugin:scorer", "ZeroDivisionError"),
        ("user_plugin:scorer", "module 'user_plugin' has no attribute 'scorer'"),
    ],
)
def test_invalid_spec_error_names_parameter(spec, message):
    with pytest.raises(FadcoError, match=f"^verifier.*{message}"):
        load_plugin(spec, "verifier")


def test_existing_path_is_not_a_spec(tmp_path):
    (tmp_path / "run:1").mkdir()
    assert [is_plugin_spec(value) for value in ("a.b:c", "run:1", "org/model", "fast")] == [True, False, False, False]


@pytest.mark.parametrize(
    ("plugin", "expected"),
    [
        (json.dumps, "json:dumps"),
        (partial(json.dumps, indent=2), "json:dumps"),
        (json.JSONDecoder(), "json.decoder:JSONDecoder"),
        ("my_module:scorer", "my_module:scorer"),
    ],
)
def test_description_names_module_and_definition(plugin, expected):
    assert describe_plugin(plugin) == expected
