"""Edits that make a true claim false."""

from random import Random

import pytest

from fadco_core.text.normalization import extract_words
from verifier.retrieval import EvidenceIndex
from verifier.training.corruptions import CORRUPTIONS, CorruptionInput, splice_sentences


def sample_corruptions(checker, kind, claim, others="Priya Raman flew to Oslo."):
    entities, names = checker.find_entities([(EvidenceIndex([claim]), text) for text in (claim, others)])
    return {CORRUPTIONS[kind](CorruptionInput(claim, entities, claim, names), Random(seed)) for seed in range(60)} - {
        None
    }


@pytest.mark.parametrize(
    ("kind", "claim", "expected"),
    [
        ("entity", "Tom Abara spoke in Berlin.", {"Priya Raman spoke in Berlin.", "Tom Abara spoke in Oslo."}),
        ("negation", "The bridge will reopen.", {"The bridge will not reopen."}),
        ("negation", "The council approved the plan.", {"The council did not approve the plan."}),
        ("negation", "The bridge isn't safe.", {"The bridge is safe."}),
        ("negation", "Some bridges are safe.", set()),
        ("number", "At least 20 people died.", set()),
        ("number", "Ships carried two cars.", {"Ships carried three cars."}),
        ("time", "It ends by Friday.", set()),
        (
            "time",
            "It sank on Monday.",
            {f"It sank on {day}day." for day in ("Tues", "Wednes", "Thurs", "Fri", "Satur", "Sun")},
        ),
    ],
)
def test_corruption_is_grammatical_and_false_or_skipped(checker, kind, claim, expected):
    assert sample_corruptions(checker, kind, claim) == expected


def test_number_shifts_by_5_to_50_percent_and_keeps_format(checker):
    shifted = sample_corruptions(checker, "number", "It cost $42.7 million.")
    assert len(shifted) > 20
    for claim in shifted:
        assert 0.05 <= abs(float(extract_words(claim)[-1]) / 42.7e6 - 1) <= 0.5
        assert claim[:9] + claim[-11] + claim[-9:] == "It cost $. million."


def test_splice_requires_different_subjects():
    first = "The mayor was praised for the budget."
    assert (
        splice_sentences(first, "A truck driver was arrested near the harbour.", Random(0))
        == "The mayor was arrested near the harbour."
    )
    assert splice_sentences(first, "She was arrested near the harbour.", Random(0)) is None
