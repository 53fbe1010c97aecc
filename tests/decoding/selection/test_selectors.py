"""The paper's equations, against precomputed values."""

import pytest

from decoding.ngrams import compute_overlap, compute_repetition
from decoding.selection import selectors
from decoding.selection.constraints import Constraints
from decoding.settings import SelectionSettings
from tests.helpers import PAPER_CONFIG, build_candidate

pytestmark = pytest.mark.offline
PAPER = Constraints(PAPER_CONFIG.verification, PAPER_CONFIG.selection)


def test_dup4_counts_each_repeat_over_all_four_grams():
    assert compute_repetition("a b c d A, b c d a b c d") == pytest.approx(5 / 9)
    assert compute_repetition("too short") == 0


def test_overlap_does_not_span_documents():
    assert compute_overlap("a b c d e f", ["A b c d", "e f"]) == pytest.approx(1 / 3)


def test_penalty_and_confidence():
    summary = build_candidate((0.9, 0.1), (0.15, 0.75))
    assert PAPER.compute_penalty(summary) == pytest.approx(0.8 * 0.3 / 2 + 1.2 * 0.4 / 2)
    assert PAPER.compute_confidence(summary) == pytest.approx(1 - 0.15 / 0.45 - 0.2 / 0.65)
    assert PAPER.compute_confidence(build_candidate((0.0, 0.0))) == 0


def test_feasibility_is_every_hard_constraint():
    assert PAPER.is_feasible(build_candidate((0.45, 0.35)))
    assert not PAPER.is_feasible(build_candidate((0.9, 0), (0.44, 0)))
    assert not PAPER.is_feasible(build_candidate((0.9, 0.36)))
    assert not PAPER.is_feasible(build_candidate((1, 0), (1, 0), texts=["The bridge is shut to all trucks."] * 2))
    assert not PAPER.is_feasible(build_candidate())
    assert Constraints(selection=SelectionSettings(enforce=["contradiction"])).is_feasible(build_candidate((0.1, 0)))


def test_borda_with_ties_sharing_a_rank():
    pool = [
        build_candidate((0.5, 0.1), likelihood=-1),
        build_candidate((0.9, 0.1), likelihood=-30),
        build_candidate((0.7, 0.3), likelihood=-2),
    ]
    assert selectors.score_by_borda(PAPER_CONFIG.selection, pool) == [
        0 + 2.25 + 2 + 0.5,
        4 + 2.25 + 0 + 0.5,
        2 + 0 + 1 + 0.5,
    ]


def test_a_feasible_candidate_beats_any_other():
    pool = [build_candidate((1, 0), (1, 0), (0.4, 0), likelihood=-1), build_candidate((0.5, 0.3), likelihood=-9)]
    assert [score is None for score in selectors.score_with_constraints(PAPER, pool)] == [True, False]


def test_without_a_feasible_candidate_likelihood_dominates_only_eq_14():
    pool = [build_candidate((0.1, 0), likelihood=-1), build_candidate((0.4, 0), likelihood=-2)]
    paper, default = (selectors.score_with_constraints(constraints, pool) for constraints in (PAPER, Constraints()))
    assert paper[0] > paper[1]
    assert default[0] < default[1]


def test_rerankers():
    pool = [build_candidate((0.5, 0.25), likelihood=-1, texts=["a b c d a b c d"])]
    assert selectors.score_by_repetition(PAPER_CONFIG.selection.penalty, pool) == [pytest.approx(-1 - 0.6 / 5)]
    assert selectors.score_by_verifier(PAPER_CONFIG.selection.penalty, pool) == [pytest.approx(-1 + 0.4 - 0.3)]


def test_the_risk_filter_keeps_ties():
    assert selectors.find_lowest_risk_indices([build_candidate(risk=risk) for risk in (0.5, 0.25, 1.0, 0.25)]) == [1, 3]


def test_collapse_is_a_small_spread_of_support():
    assert selectors.compute_support_spread([build_candidate((0.5, 0))] * 4) == 0
    assert selectors.compute_support_spread([build_candidate((0.4, 0)), build_candidate((0.6, 0))]) == pytest.approx(
        0.1
    )
