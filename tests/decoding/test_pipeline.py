"""The stages of a system, on fakes."""

from types import SimpleNamespace

import numpy as np
import pytest

from decoding.results import Summary
from decoding.settings import DecodingConfig
from decoding.systems import AUDIT_SYSTEM_NAME, System, SystemCatalog
from fadco_core.errors import FadcoError
from tests.fakes import FixedPool, ScriptedBackbone

pytestmark = pytest.mark.offline

SUPPORTED, UNSUPPORTED, UNGROUNDED = "The ferry sank on Sunday.", "A whale ate the boat.", "Bob Keane saved the crew."


@pytest.fixture
def backbone():
    return ScriptedBackbone({UNGROUNDED: 4, UNSUPPORTED: 2, SUPPORTED: 1})


@pytest.mark.parametrize(
    ("system", "expected"),
    [
        ("greedy", UNGROUNDED),
        ("beam", UNGROUNDED),
        ("rerank-verifier", SUPPORTED),
        ("entailment", SUPPORTED),
        ("nehr", UNSUPPORTED),
        ("delete-only", ""),
    ],
)
def test_a_system_selects_by_its_criterion(system, expected, run_systems, backbone):
    assert run_systems(system, backbone=backbone)[0].summary == expected


@pytest.mark.parametrize("can_end_mid_sentence", [False, True])
def test_incomplete_ending_is_dropped_only_if_the_backbone_makes_that_error(can_end_mid_sentence, run_systems):
    text = f"{SUPPORTED} The crew of the"
    backbone = ScriptedBackbone({text: 1})
    backbone.can_end_mid_sentence = can_end_mid_sentence
    assert run_systems("greedy", backbone=backbone)[0].summary == (SUPPORTED if can_end_mid_sentence else text)


def test_systems_give_the_same_results_together_as_alone(run_systems, backbone):
    names = [name for name in SystemCatalog(DecodingConfig()).systems if name != AUDIT_SYSTEM_NAME]
    names = [name for name in names if name not in ("best-proba", "entailment")]
    for name, together in zip(names, run_systems(*names, backbone=backbone), strict=True):
        [alone] = run_systems(name, backbone=backbone)
        assert Summary.from_row(alone.to_row() | {"system": together.system}) == together
        assert list(alone.seconds) == list(together.seconds)


def test_systems_share_the_encoder_pass_candidates_and_verdicts(run_systems, backbone, fake_scorer):
    pool = FixedPool(UNSUPPORTED, SUPPORTED)
    summaries = run_systems("greedy", "beam", System(pool=pool), System(pool=pool), backbone=backbone)
    assert (backbone.encoded_batch_count, pool.call_count, fake_scorer.scored_texts.count(UNSUPPORTED)) == (1, 1, 1)
    assert ["encode" in summary.seconds for summary in summaries] == [True, True, False, False]


def test_only_the_lowest_risk_candidates_are_verified_and_scored(run_systems, fake_scorer):
    pool = FixedPool(UNGROUNDED, "", UNSUPPORTED, SUPPORTED)
    [summary] = run_systems(System(pool=pool, filters_risk=True, rejects_infeasible=True))
    assert [(record.risk, record.score) for record in summary.candidates] == [(1, None), (0, -2), (0, -3)]
    assert (summary.summary, summary.rejected, summary.support_spread) == (UNSUPPORTED, True, None)
    assert UNGROUNDED not in fake_scorer.scored_texts


@pytest.mark.parametrize(("scores", "expected"), [([1, 1], 0), ([None, -5], 1), (np.array([0, 1], "float32"), 1)])
def test_the_first_highest_score_wins(scores, expected, run_systems):
    [summary] = run_systems(System(pool=FixedPool(UNSUPPORTED, SUPPORTED), selector=lambda _: scores))
    assert [record.chosen for record in summary.candidates].index(True) == expected
    assert type(summary.candidates[expected].score) is float


@pytest.mark.parametrize(
    ("components", "message"),
    [
        ({"pool": "beams"}, r"System.pool must be one of greedy, .* got 'beams'"),
        ({"pool": FixedPool}, "System.pool must be a name or an object with generate_candidates"),
        ({"pool": FixedPool()}, "FixedPool.generate_candidates must return a non-empty list"),
        ({"pool": SimpleNamespace(generate_candidates=lambda _: [["Text."]])}, "list of Candidate"),
        ({"pool": SimpleNamespace(generate_candidates=lambda batch: batch.generation)}, "uses_backbone = True"),
        ({"selector": "borda"}, "System.selector must be a function"),
        ({"selector": lambda pool: pool[0]}, "must return a number or None for each of 2 candidates"),
        ({"selector": lambda _: [1]}, r"each of 2 candidates.* got \[1\]"),
        ({"selector": lambda _: [None, None]}, "at least one number"),
        ({"selector": lambda _: [0, float("nan")]}, r"got \[0, nan\]"),
        ({"repairer": "fix"}, "System.repairer must be one of heal, mend, delete, edit, got 'fix'"),
        ({"repairer": print}, "an object with repair_summaries"),
        ({"repairer": SimpleNamespace(repair_summaries=lambda summaries, _: summaries)}, "must return a RepairResult"),
    ],
)
def test_an_invalid_component_is_named(components, message, run_systems):
    with pytest.raises(FadcoError, match=message):
        run_systems(System(**{"pool": FixedPool(UNSUPPORTED, SUPPORTED)} | components))
