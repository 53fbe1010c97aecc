"""The reasons of failed verdicts."""

import pytest

from tests.helpers import verify_sentences
from verifier.claims import Claim, ClaimScore
from verifier.reasons import describe_failure
from verifier.retrieval import EvidenceIndex

DOCUMENT = "The council approved the budget on Tuesday.\nTom plans to repair the bridge.\nAna opened a library."


@pytest.mark.parametrize(
    ("text", "is_contradicted", "expected"),
    [
        (
            "The council rejected the budget on Tuesday.",
            True,
            'it says "rejected", but Document 1, line 1 says "approved"',
        ),
        ("The council did not approve the budget.", True, 'Document 1, line 1 says instead: "The council approved the'),
        ("The council approved the budget after angry protests.", False, 'the sources do not say "angry protests"'),
        ("Penguins swim.", False, "the sources have nothing on this subject"),
        (
            "Ana plans to repair the bridge.",
            False,
            'the closest passage, Document 1, line 2, does not link this to "Ana"',
        ),
        ("Tom repaired the bridge.", False, 'line 2 has its words but does not state it: "Tom plans to repair'),
    ],
)
def test_reason_names_what_differs(text, is_contradicted, expected):
    claim = Claim(EvidenceIndex([DOCUMENT]), text)
    score = ClaimScore(0.1, evidence=claim.premise.cited, against=claim.premise.cited[:1])
    assert expected in describe_failure(claim, score, is_contradicted)


def test_scorer_without_reasons_still_gets_one(fake_checker):
    [sentence] = verify_sentences(fake_checker, [DOCUMENT], "The council approved the budget reluctantly.")
    assert (sentence.verdict, sentence.reason) == ("unsupported", 'the sources do not say "reluctantly"')
