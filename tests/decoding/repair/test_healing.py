"""Healing's equations, and its repairs with real models."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from decoding.candidates import Candidate
from decoding.repair.deletion import DeletionRepairer
from decoding.repair.protocol import RepairResult
from decoding.repair.rewriting import RepairTarget, SentenceRewriter
from decoding.search.requests import SamplingSettings
from decoding.selection.constraints import Constraints
from decoding.settings import DecodingConfig, HealingSettings
from decoding.systems import SystemCatalog
from tests.helpers import PAPER_CONFIG, build_candidate
from verifier.verdicts import Sentence

TEXTS = [
    "The vote was 7 to 2.  The plan sets aside $90 million to repair the Golden Gate Bridge.\n"
    "Property taxes will not rise this year.",
    "A passenger ferry capsized near Port Selkie on Sunday. Rescuers pulled 300 survivors from the water. "
    "A whale sank it. The king resigned. Snow fell in Paris.",
    "The strips attracted twice as many wild bees.",
]
SUMMARIES = [Candidate.from_text(text, "greedy") for text in TEXTS]
DEFAULT_HEALER, PAPER_HEALER = (SystemCatalog(config).repairers["heal"] for config in (DecodingConfig(), PAPER_CONFIG))


@pytest.fixture(scope="module")
def batch(build_batch, clusters):
    return build_batch(clusters)


@pytest.mark.parametrize("retries", [0, 1, 3])
def test_healing_is_bounded_and_never_lowers_confidence(batch, retries):
    healer = SystemCatalog(replace(DecodingConfig(), healing=HealingSettings(retries=retries))).repairers["heal"]
    results = healer.repair_summaries(SUMMARIES, batch)
    for result, original in zip(results, batch.verification.verify_summaries(SUMMARIES), strict=True):
        assert sum(repair.action in ("rewrite", "rejected") for repair in result.repairs) <= retries
        assert Constraints().compute_confidence(result.summary) >= Constraints().compute_confidence(original)
        assert result.summary.sentences == [sentence.text for sentence in result.summary.verdicts] != []
    assert len(results[1].repairs) >= retries
    assert not results[2].repairs


def test_a_rewrite_leaves_the_other_sentences_byte_identical(batch):
    result, *_ = DEFAULT_HEALER.repair_summaries(SUMMARIES, batch)
    repair = result.repairs[-1]
    assert (repair.action, repair.sentence) == ("rewrite", 1)
    assert result.summary.text == TEXTS[0].replace(repair.before, repair.after)
    assert "$11 million" in repair.after
    assert not DEFAULT_HEALER.needs_healing(result.summary)


def test_proposals_are_deterministic_and_differ_between_attempts(batch):
    summary = batch.verification.verify_summaries(SUMMARIES)[1]
    rewriter = SentenceRewriter(HealingSettings(), SamplingSettings(0.85, 0, 0.92))
    first, repeated, second = (rewriter.propose_rewrites([RepairTarget(1, summary, 2, n)], batch) for n in (0, 0, 1))
    assert first == repeated != second


def test_deletion_removes_only_the_failed_sentences(batch):
    results = DeletionRepairer().repair_summaries(SUMMARIES, batch)
    assert results[0].summary.text == "The vote was 7 to 2.  Property taxes will not rise this year."
    assert results[1].summary.text == "A passenger ferry capsized near Port Selkie on Sunday."


def test_a_rewrite_is_verified_in_the_context_of_the_preceding_sentence(batch, monkeypatch):
    text, verification = "He said that it neglects the town's libraries.", batch.verification
    draft = Candidate.from_text(f"Mayor Inés Dvořák said the plan will pay for repairs. {text}", "greedy")
    [verified] = verification.verify_summaries([draft])
    assert verification.verify_sentences([(0, text)])[0].verdict == "supported" != verified.verdicts[1].verdict
    monkeypatch.setattr(SentenceRewriter, "propose_rewrites", lambda _, targets, __: [[text] for _ in targets])
    [result] = DEFAULT_HEALER.repair_summaries([draft], batch)
    assert "rewrite" not in [repair.action for repair in result.repairs]


@pytest.mark.offline
class TestEquations:
    @given(st.integers(1, 5), st.data(), st.none() | st.text(min_size=1))
    def test_an_edit_changes_one_sentence(self, count, data, text):
        summary, index = build_candidate(*[(1, 0)] * count), data.draw(st.integers(0, count - 1))
        edited = summary.replace_sentence(index, text and Sentence(text, "supported", 1, 0, (), ()))
        expected = [*summary.sentences[:index], *([text] if text else []), *summary.sentences[index + 1 :]]
        assert edited.sentences == [sentence.text for sentence in edited.verdicts] == expected
        assert edited.text == " ".join(expected)

    def test_violation_scores(self):
        summary = build_candidate((0.9, 0.1), (0.15, 0.75))
        assert PAPER_HEALER.compute_violations(summary) == pytest.approx([0, 0.3 + 0.8 * 0.4])

    def test_one_unsupported_sentence_in_five_triggers_only_the_default(self):
        summary = build_candidate(*[(0.9, 0)] * 4, (0.0, 0))
        assert DEFAULT_HEALER.needs_healing(summary)
        assert not PAPER_HEALER.needs_healing(summary)
        assert PAPER_HEALER.needs_healing(build_candidate((0.39, 0)))

    @pytest.mark.parametrize(("support", "expected"), [(0.6, False), (0.9, True)])
    def test_the_default_requires_min_rewrite_support(self, support, expected):
        rewrite = Sentence("A new one.", "supported", support, 0.0, (), ())
        assert DEFAULT_HEALER.accepts_rewrite(build_candidate((0.2, 0.0)), 0, rewrite) is expected

    @pytest.mark.parametrize(
        ("text", "scores", "expected"),
        [
            ("A new one.", (0.6, 0.1), True),
            ("A new one.", (0.22, 0.1), False),
            ("A new one.", (0.9, 0.2), False),
            ("The bridge is shut to all trucks.", (1.0, 0.0), False),
        ],
    )
    def test_acceptance(self, text, scores, expected):
        summary = build_candidate((0.2, 0.1), (1, 0), texts=["An old one.", "The bridge is shut to all trucks."])
        assert PAPER_HEALER.accepts_rewrite(summary, 0, Sentence(text, "supported", *scores, (), ())) is expected

    @pytest.mark.parametrize(
        ("summary", "expected"),
        [
            (build_candidate((0.9, 0), (0.0, 0.9), (0.9, 0)), [("delete", 1)]),
            (build_candidate((0.1, 0), (0.1, 0), (0.1, 0)), []),
            (build_candidate((0.0, 0.9)), []),
            (build_candidate((1, 0), (1, 0), texts=["The bridge is shut to all trucks."] * 2), [("trim", 1)]),
        ],
    )
    def test_fallbacks(self, summary, expected):
        result = RepairResult(summary)
        PAPER_HEALER.apply_fallbacks(result)
        assert [(repair.action, repair.sentence) for repair in result.repairs] == expected
