"""The repair loops, on fakes."""

import pytest

from decoding.settings import HealingSettings, MendingSettings
from decoding.systems import System
from tests.fakes import FixedPool
from tests.helpers import FERRY_DOCUMENTS

pytestmark = pytest.mark.offline

SANK, RESCUED = "The ferry sank near the harbor on Sunday.", "Divers rescued 52 passengers from the cold water."
WRONG_COUNT, UNRELATED = RESCUED.replace("52", "90"), "A whale ate the moon."


@pytest.fixture
def repair_text(run_systems):
    def run_repairer(repairer, text, **settings):
        [summary] = run_systems(System(pool=FixedPool(text), repairer=repairer), **settings)
        assert " ".join(sentence.text for sentence in summary.sentences) == summary.summary
        return summary.summary, [entry.action for entry in summary.repairs]

    return run_repairer


@pytest.mark.parametrize("repairer", ["heal", "mend", "delete"])
def test_a_supported_summary_is_unchanged(repairer, repair_text):
    assert repair_text(repairer, f"{SANK} {RESCUED}") == (f"{SANK} {RESCUED}", [])


@pytest.mark.parametrize("repairer", ["heal", "mend", "delete"])
def test_every_repairer_logs_a_deletion_alike(repairer, run_systems):
    settings = {"healing": HealingSettings(retries=0), "mending": MendingSettings(repairs=[], searches=0)}
    [summary] = run_systems(System(pool=FixedPool(f"{SANK} {UNRELATED} {RESCUED}"), repairer=repairer), **settings)
    assert (summary.summary, summary.supported) == (f"{SANK} {RESCUED}", True)
    assert [(entry.action, entry.sentence, entry.before, entry.after) for entry in summary.repairs] == [
        ("delete", 1, UNRELATED, None)
    ]


def test_healing_rewrites_from_evidence(repair_text):
    assert repair_text("heal", f"{SANK} {WRONG_COUNT}") == (f"{SANK} {RESCUED}", ["rewrite"])


@pytest.mark.parametrize("retries", [1, 3])
def test_healing_stops_after_its_retries(retries, repair_text):
    settings = HealingSettings(retries=retries, min_rewrite_support=1)
    assert repair_text("heal", WRONG_COUNT, healing=settings) == (WRONG_COUNT, ["rejected"] * retries)


@pytest.mark.parametrize("action", ["swap", "quote"])
def test_mending_applies_the_first_strategy_that_passes(action, repair_text):
    settings = MendingSettings(repairs=["clean", "cut", "rewrite", action, "quote"], searches=0)
    assert repair_text("mend", f"{SANK} {WRONG_COUNT}", mending=settings) == (f"{SANK} {RESCUED}", [action])


def test_mending_deletes_a_repeat_without_a_replacement(repair_text):
    settings = MendingSettings(searches=0)
    assert repair_text("mend", f"{SANK} {RESCUED} {SANK}", mending=settings) == (f"{SANK} {RESCUED}", ["delete"])


def test_mending_restores_the_length_from_the_sources(repair_text):
    assert repair_text("mend", f"{SANK} {UNRELATED} It was very big.") == (
        f"{SANK} {RESCUED}",
        ["delete", "delete", "quote"],
    )


def test_mending_never_returns_an_empty_summary(repair_text):
    repaired = repair_text("mend", UNRELATED, mending=MendingSettings(repairs=[]))
    assert repaired == (" ".join(FERRY_DOCUMENTS), ["delete", *["quote"] * 4])
