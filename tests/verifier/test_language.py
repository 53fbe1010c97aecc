"""Detection of text that the verifier cannot read."""

import pytest

from verifier.checks.language import find_unverifiable_reason, is_english


@pytest.mark.parametrize(
    "text",
    [
        "Der Rat hat den Haushalt nicht am Dienstag beschlossen.",
        "Le conseil a approuvé le budget mardi.",
        "El consejo aprobó el presupuesto el martes.",
        "Het is een goed plan in de stad.",
        "Neuvosto hyväksyi talousarvion tiistaina.",
        "Совет утвердил бюджет.",
    ],
)
def test_other_languages_are_detected(text):
    assert not is_english(text)


@pytest.mark.parametrize(
    "text",
    [
        "Marine Le Pen visited Los Angeles.",
        "Vincent van der Berg won.",
        "Noodles (ramen, udon, soba, chow mein, egg noodles)",
        "Let boil for 2 minutes.",
        "PRICES ROSE SHARPLY",
        "7-2",
    ],
)
def test_english_with_few_stop_words_is_accepted(text):
    assert is_english(text)


def test_claim_over_length_limit_is_unverifiable():
    assert find_unverifiable_reason("It rained.", lambda claim: True) is None
    assert "too long" in find_unverifiable_reason("It rained.", lambda claim: False)
