"""Shared fixtures: small real models, loaded once for each session."""

import gc
import logging
import os
import shutil

import pytest
from filelock import FileLock
from hypothesis import settings

from fadco.options import EXAMPLE_PATH
from tests.helpers import FORMAT_V1, run_train
from verifier.settings import VerificationConfig
lazy from fadco_core.corpus.readers import read_clusters
lazy from fadco_core.runtime.hardware import Hardware
lazy from tests.fakes import OverlapScorer, save_entity_recognizer
lazy from tests.model_cache import install_model_cache
lazy from verifier.checker import Checker

if "HF_HUB_ETAG_TIMEOUT" in os.environ:  # Tests also call the hub client directly, and a huge value overflows it.
    os.environ["HF_HUB_ETAG_TIMEOUT"] = str(min(int(os.environ["HF_HUB_ETAG_TIMEOUT"]), 86_400))
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
gc.set_threshold(100_000)  # As the commands do. Importing the libraries otherwise triggers repeated full collections.


def pytest_collection_finish():
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def _cache_published_models():
    with pytest.MonkeyPatch.context() as monkeypatch:
        install_model_cache(monkeypatch)
        yield


@pytest.fixture
def run_failing_command(capsys):
    """Return a function that runs a command, asserts that it fails cleanly, and returns its error line."""

    def assert_command_fails(command, *arguments):
        capsys.readouterr()
        with pytest.raises(SystemExit) as exit_info:
            command(*arguments)
        stderr = capsys.readouterr().err
        assert exit_info.value.code == 2
        assert "Traceback" not in stderr
        assert stderr.splitlines()[-1].startswith("error: ")
        return stderr.splitlines()[-1]

    return assert_command_fails


@pytest.fixture(autouse=True)
def _clear_log_handlers():
    yield
    for package in ("fadco", "decoding", "verifier", "lsht", "fadco_core"):
        logging.getLogger(package).handlers.clear()


@pytest.fixture(scope="session")
def fp32():
    return Hardware.resolve("cpu", "fp32")


@pytest.fixture(scope="session")
def clusters():
    return list(read_clusters(EXAMPLE_PATH))


@pytest.fixture(scope="session")
def checker():
    """The default verifier."""
    return Checker("accurate", VerificationConfig(), Hardware.resolve("cpu"))


@pytest.fixture(scope="session")
def lsht_directory(tmp_path_factory):
    """The output directory of the smoke run: an LSHT that has memorized the example's references."""
    base_directory = tmp_path_factory.getbasetemp()
    output_directory = (base_directory.parent if "PYTEST_XDIST_WORKER" in os.environ else base_directory) / "smoke"
    flags = "--config", "smoke", "--trainer.accelerator", "cpu", "--wandb.mode", "offline"
    with FileLock(output_directory.with_suffix(".lock")):  # The first xdist worker trains it for all.
        if not output_directory.exists():
            run_train("generator", *flags, "--out", output_directory)
    return output_directory


@pytest.fixture(scope="session")
def smoke_flags(lsht_directory):
    """Flags for a quick decoding run."""
    return ["--generator", lsht_directory, "--verifier", "fast", "--device", "cpu", "--search.max_tokens", 90]


@pytest.fixture(scope="session")
def entity_recognizer(tmp_path_factory):
    """The directory of a rule-based entity recognizer."""
    directory = tmp_path_factory.mktemp("entities")
    save_entity_recognizer(directory)
    return str(directory)


@pytest.fixture(scope="session")
def fake_flags(entity_recognizer):
    """Flags that replace the verifier's models with fakes."""
    return ["--verifier", "tests.fakes:scorer", "--verification.entities", entity_recognizer, "--device", "cpu"]


@pytest.fixture
def fake_scorer():
    return OverlapScorer()


@pytest.fixture
def fake_checker(fake_scorer, entity_recognizer, fp32):
    return Checker(fake_scorer, VerificationConfig(entities=entity_recognizer), fp32)


@pytest.fixture
def format_v1_copy(tmp_path, monkeypatch):
    """Change the working directory to a copy of the fixtures, whose settings have relative paths."""
    shutil.copytree(FORMAT_V1, tmp_path, dirs_exist_ok=True, ignore=shutil.ignore_patterns("*-paused"))
    monkeypatch.chdir(tmp_path)
