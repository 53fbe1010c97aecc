"""Claim splitting and premise assembly."""

import pytest

from verifier.claims import Claim, split_claims
from verifier.premises import assemble_premise
from verifier.retrieval import EvidenceIndex


@pytest.mark.parametrize(
    ("sentence", "claims"),
    [
        (
            "The ferry sank near the port; nine people went to hospital.",
            ["The ferry sank near the port.", "Nine people went to hospital."],
        ),
        (
            "The council passed the plan today, but the two libraries will close.",
            ["The council passed the plan today.", "The two libraries will close."],
        ),
        ("The mayor backed the new plan, but he said that it neglects libraries.", None),
        ("Police said the man ran away, and he had a knife with him.", None),
        ("They planted clover, knapweed and yarrow, and the tall grasses nearby.", None),
    ],
)
def test_split_claims_splits_only_independent_clauses(sentence, claims):
    assert split_claims(sentence) == (claims or [sentence])


def test_verbatim_premise_has_neighbors_from_its_own_document():
    index = EvidenceIndex(["It rained.", "The dam burst. That is false. The river is low."])
    assert Claim(index, "the dam burst").premise == ("The dam burst. That is false.", [1], 1.0)


def test_premise_includes_list_introduction_and_pronoun_antecedent():
    index = EvidenceIndex(
        ["Myths, all false:\n- Bats are blind.\n- Bulls hate red.", "Ana Ruiz spoke. She likes trams."]
    )
    assert assemble_premise(index, "Bulls hate red.", 0).text == "Myths, all false: Bulls hate red."
    assert assemble_premise(index, "Somebody likes trams.", 0).text == "Ana Ruiz spoke. She likes trams."
