"""Statements that a source labels as myths."""

import pytest

from verifier.checks.myths import find_myth_label
from verifier.retrieval import EvidenceIndex

CLAIM = "Bats are blind."
ARTICLE = " ".join(f"Survey {number} counted them." for number in range(20))


@pytest.mark.parametrize(
    ("document", "expected"),
    [
        ("## Myths\n\nBats are blind.", "Myths"),
        ("Myths\n\nBulls hate red. Bats are blind.", "Myths"),
        ("# Bats\n\n## Common misconceptions about bats\n\nBats are blind.", "Common misconceptions about bats"),
        ("## Myths\n\nBulls hate red. In fact, they cannot see it.\n\nBats are blind.", "Myths"),
        ("## Myths\n\n### Bats are blind.\n\nThey see well.", "Myths"),
        ("## Myths\n\n- Bats are blind.", "Myths"),
        ("Myth #2: Bats are blind.\nFact: They see well.", "Myth #2"),
        ("## Myths\n\nBats can see. In fact, bats are blind.", None),
        ("## Myths\n\nBats can see. This is false. Bats are blind.", None),
        ("## Myths\n\nBulls hate red.\n\n## Facts\n\nBats are blind.", None),
        ("## Myths\n\n### Bats can see\n\nBats are blind.", None),
        ("## Myth 1: Bats can see\n\nBats are blind.", None),
        ("## Myths and facts\n\nBats are blind.", None),
        ("## Greek myths\n\nBats are blind.", None),
        (f"# Five myths about bats\n\nBats are blind. {ARTICLE}", None),
    ],
)
def test_only_the_myth_gets_a_label(document, expected):
    index = EvidenceIndex([document])
    assert find_myth_label(index, index.find_closest(CLAIM, 1)[0], CLAIM) == expected


@pytest.mark.parametrize("claim", ["It is a myth that bats are blind.", "Many believe that bats are blind."])
def test_claim_may_report_a_myth(claim):
    assert find_myth_label(EvidenceIndex(["## Myths\n\nBats are blind."]), 1, claim) is None
