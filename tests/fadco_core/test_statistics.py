"""Intervals and paired tests, against theory, SciPy and simulation."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from fadco_core.statistics import (
    MIN_DIFFERING_UNITS,
    SIGNIFICANCE_LEVEL,
    bootstrap_mean,
    estimate_grouped_mean,
    run_paired_tests,
)

pytestmark = pytest.mark.offline


def run_one_test(differences, groups=None):
    [test] = run_paired_tests(np.reshape(differences, (-1, 1)), groups)
    return test


def test_large_samples_agree_with_the_normal_distribution():
    values = np.random.default_rng(0).normal(size=400)
    margin = 1.96 * values.std() / 20
    for interval in (bootstrap_mean(values), run_one_test(values)):
        assert (interval["high"] - interval["low"]) / 2 == pytest.approx(margin, rel=0.08)
    assert run_one_test(values - values.mean() + margin)["p"] == pytest.approx(0.05, abs=0.015)


def test_a_small_sample_has_the_exact_p_value():
    differences = np.random.default_rng(1).normal(0.5, size=9)
    expected = stats.permutation_test((differences,), np.mean, permutation_type="samples").pvalue
    assert run_one_test(differences)["p"] == pytest.approx(expected)
    smallest_p_values = [run_one_test([1] * count)["p"] for count in (MIN_DIFFERING_UNITS - 1, MIN_DIFFERING_UNITS)]
    assert smallest_p_values == [2 / 32, 2 / 64]


@given(st.lists(st.integers(-3, 6).map(lambda value: value / 10), min_size=MIN_DIFFERING_UNITS, max_size=30))
def test_the_interval_excludes_zero_exactly_if_the_test_is_significant(differences):
    test = run_one_test(differences)
    assert (test["low"] > 0 or test["high"] < 0) == (test["p"] <= SIGNIFICANCE_LEVEL)
    assert test["low"] - 1e-9 <= test["mean"] <= test["high"] + 1e-9
    assert test["differing"] == np.count_nonzero(differences)


def test_repeating_a_batch_time_for_its_clusters_adds_no_evidence():
    times = np.random.default_rng(2).normal(0.4, size=8)
    repeated, groups = np.repeat(times, 16), np.repeat(range(8), 16)
    assert run_one_test(repeated, groups) == pytest.approx(run_one_test(times))
    interval = estimate_grouped_mean(repeated, groups)
    assert (interval["low"], interval["high"]) == pytest.approx(stats.ttest_1samp(times, 0).confidence_interval())


def test_a_grouped_interval_covers_the_true_mean():
    random, groups = np.random.default_rng(3), np.arange(36) // 8
    intervals = [estimate_grouped_mean(random.normal(size=5)[groups], groups) for _ in range(500)]
    assert np.mean([interval["low"] <= 0 <= interval["high"] for interval in intervals]) == pytest.approx(
        0.95, abs=0.025
    )
