import numpy as np
import pytest
import yaml

from decoding.results import CandidateRecord
from decoding.run.directory import TUNE_MARKER_FILE_NAME, RunDirectory
from decoding.run.settings import DecodeSettings
from decoding.run.tuning import write_weights
from decoding.selection.dual_ascent import fit_penalty_weights
from fadco.options import EXAMPLE_PATH, parse_settings
from fadco_core.errors import FadcoError
from tests.helpers import FORMAT_V1, run_decode

pytestmark = pytest.mark.offline


def build_record(likelihood, support, contradiction=0.0):
    shortfall = {"support": support, "contradiction": contradiction, "repetition": 0.0}
    return CandidateRecord("", "sample", likelihood, 0.0, None, None, None, shortfall, None, False)


def test_the_weight_is_the_smallest_that_reaches_the_target():
    """Cluster n loses n in likelihood to remove a shortfall of 1, so half is removed at a weight between 5 and 6."""
    result = fit_penalty_weights([[build_record(0, 2), build_record(-cost, 1)] for cost in range(1, 11)], 0.5)
    assert 5 < result.weights[0] <= 6
    assert result.weights[1:].tolist() == [0, 0]
    assert (result.initial_shortfall[0], result.final_shortfall[0]) == (2, 1.5)
    assert not fit_penalty_weights(
        [[build_record(0, 1), build_record(-5, 0)]], 0.5
    ).weights.any()  # A feasible one wins at any weight.


@pytest.mark.parametrize("seed", range(3))
def test_two_constraints_are_met_together(seed):
    random = np.random.default_rng(seed)
    result = fit_penalty_weights(
        [[build_record(*random.random(3) * [-9, 1, 0.1]) for _ in range(8)] for _ in range(60)], 0.5
    )
    assert (result.final_shortfall <= result.target_shortfall).all()
    assert result.weights[1] > result.weights[0] > 0


def test_tune_writes_a_valid_decoding_config(fake_flags, tmp_path, capsys):
    run_decode(
        "tune",
        *fake_flags,
        "--generator",
        FORMAT_V1 / "lsht",
        "--input",
        EXAMPLE_PATH,
        "--pool.temperature",
        2,
        "--search.max_tokens",
        24,
        "--out",
        tmp_path,
    )
    fitted = yaml.safe_load((tmp_path / "weights.yaml").read_text())["selection"]["penalty"]
    selection = parse_settings(DecodeSettings, ["--config", str(tmp_path / "weights.yaml")]).selection
    assert (vars(selection.penalty), selection.infeasible_by) == (fitted, "objective")
    assert "support: weight" in capsys.readouterr().out

    (tmp_path / TUNE_MARKER_FILE_NAME).unlink()  # As in a run of decode.py, to which the user added this file.
    (tmp_path / "weights.yaml").write_text("seed: 1")
    with pytest.raises(FadcoError, match="was not written by tune"):
        write_weights(RunDirectory(tmp_path), 0.5)
    assert (tmp_path / "weights.yaml").read_text() == "seed: 1"
