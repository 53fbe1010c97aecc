"""Fixtures for training through the Python API."""

import pytest

from fadco_core.training.settings import TrainerSettings
from lsht.settings import Architecture, GeneratorData, GeneratorTraining
from tests.helpers import write_rows


@pytest.fixture
def build_settings(tmp_path):
    """Return a function that builds the settings of a two-step run named `name` on five small clusters."""
    rows = [
        {
            "documents": [f"The ferry sank near pier {index}. Divers found it.", "Rescuers said all were safe."],
            "summary": f"The ferry sank near pier {index}. A whale (aged {index}) was blamed. All were safe.",
        }
        for index in range(5)
    ]
    default_path = write_rows(tmp_path / "train.jsonl", rows)

    def build_config(name, train=default_path, targets="all", **overrides):
        defaults = {
            "model": Architecture(vocabulary=800, width=16, heads=2, layers=1, feed_forward=16),
            "trainer": TrainerSettings(2, accelerator="cpu", precision="32-true", enable_progress_bar=False),
        }
        return GeneratorTraining(tmp_path / name, data=GeneratorData(train, targets=targets), **defaults | overrides)

    return build_config
