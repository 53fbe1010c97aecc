"""`scripts/setup`, copied to a temporary project and run with fake interpreters that install nothing."""

import os
import shutil
import subprocess

import pytest

from tests.helpers import ROOT

REQUIRED_VERSION = (ROOT / ".python-version").read_text().strip()
INTERPRETER = """#!/bin/sh
case "$1 $2" in
  -c*) echo {version} ;;
  "-m venv") echo venv >> calls; [ "$3" = --clear ] && rm -rf .venv; mkdir -p .venv/bin; cp "$0" .venv/bin/python ;;
  "-m pip") echo pip >> calls ;;
esac
"""


@pytest.fixture
def project(tmp_path):
    (tmp_path / "scripts").mkdir()
    for name in ("scripts/setup", ".python-version", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path / name)
    return tmp_path


def run_setup(project, version, has_uv=False, **variables):
    """Run the script with an interpreter that reports `version`, or with a missing one for `None`."""
    (project / "uv").write_text('#!/bin/sh\necho "$@" >> uv_calls' if has_uv else "#!/bin/sh\nexit 127")
    (project / "uv").chmod(0o755)
    interpreter = project / f"python{version}"
    if version:
        interpreter.write_text(INTERPRETER.format(version=version))
        interpreter.chmod(0o755)
    environment = os.environ | {"PYTHON": str(interpreter), "PATH": f"{project}:{os.environ['PATH']}"} | variables
    return subprocess.run([project / "scripts/setup"], env=environment, capture_output=True, text=True, check=False)


@pytest.mark.parametrize("version", ["3.9", "3.13", None])
def test_old_or_missing_interpreter_gives_one_line(project, version):
    result = run_setup(project, version)
    [line] = result.stderr.splitlines()
    assert result.returncode == 2
    assert f"requires Python {REQUIRED_VERSION}" in line
    assert (version or "not installed") in line
    assert not (project / ".venv").exists()


def test_environment_is_reused_until_another_python_version_runs_setup(project):
    assert "Installing" in run_setup(project, "3.99").stderr
    assert run_setup(project, "3.99").stderr == ""
    (project / ".venv/stale").touch()
    assert run_setup(project, REQUIRED_VERSION).returncode == 0
    assert (project / "calls").read_text().split() == ["venv", "pip", "venv", "pip"]
    assert not (project / ".venv/stale").exists()


@pytest.mark.parametrize("disables_bytecode", ["", "1"])
def test_uv_installs_and_compiles_only_if_imports_would_not(project, disables_bytecode):
    assert run_setup(project, REQUIRED_VERSION, True, PYTHONDONTWRITEBYTECODE=disables_bytecode).returncode == 0
    assert (project / "calls").read_text().split() == ["venv"]
    install_command = (project / "uv_calls").read_text().splitlines()[-1]
    assert install_command.startswith("pip install")
    assert ("--compile-bytecode" in install_command) == bool(disables_bytecode)
