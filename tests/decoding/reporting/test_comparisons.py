"""Paired tests between systems, and their wording."""

import pytest

from decoding.reporting.comparisons import SystemScores, compare_systems
from decoding.reporting.page.layout import get_outcome
from decoding.reporting.tables import format_cell

pytestmark = pytest.mark.offline


def build_scores(metric, values, batch_size=1):
    ids = [str(index) for index in range(len(values))]
    return SystemScores({metric: dict(zip(ids, values, strict=True))}, {id: int(id) // batch_size for id in ids})


@pytest.mark.parametrize(
    ("values", "expected_text", "expected_outcome"),
    [
        ([0.5] * 5, "+50.0 (too few to tell)", "too few to tell"),
        ([0.5] * 5 + [0] * 45, "+5.0 (too few to tell)", "too few to tell"),
        ([0.5] * 6, "+50.0 [+50.0, +50.0] p=0.031 (significant)", "worse"),
        ([0.5, -0.5] * 3, "+0.0 [-50.0, +50.0] p=1.000 (not significant)", "not significant"),
        ([0] * 8, "+0.0 (identical)", "identical"),
    ],
)
def test_a_comparison_states_its_conclusion(values, expected_text, expected_outcome):
    scores = {"old": build_scores("nehr", [0] * len(values)), "new": build_scores("nehr", values)}
    test = compare_systems(scores)["old"]["new"]["nehr"]
    assert (str(format_cell(test, sign="+")), get_outcome("nehr", test)) == (expected_text, expected_outcome)


def test_each_pair_is_tested_on_its_shared_clusters_in_both_directions():
    lengths = {"short": [1, 2], "long": [2, 4, 6], "longer": [3, 6, 9]}
    comparisons = compare_systems({label: build_scores("words", values) for label, values in lengths.items()})
    means = {
        baseline: {label: tests["words"]["mean"] for label, tests in row.items()}
        for baseline, row in comparisons.items()
    }
    assert means == {
        "short": {"long": 1.5, "longer": 3},
        "long": {"short": -1.5, "longer": 2},
        "longer": {"short": -3, "long": -2},
    }


@pytest.mark.parametrize(("batch_size", "expected_units"), [(4, 6), (8, 3), (3, 2)])
def test_clusters_that_share_a_batch_in_either_run_are_one_unit_of_time(batch_size, expected_units):
    scores = {"old": build_scores("seconds", [1] * 24, 4), "new": build_scores("seconds", [2] * 24, batch_size)}
    assert compare_systems(scores)["old"]["new"]["seconds"]["differing"] == expected_units
