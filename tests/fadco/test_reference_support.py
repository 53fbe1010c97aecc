"""Repair of training references."""

import pytest

from fadco.reference_support import SubstitutionRepairer

DOCUMENTS = [
    "The ferry capsized near the harbor of Lorn on Monday night. Divers recovered the cargo two days later.",
    "The operator has suspended all crossings until the inquiry ends. Sign up for our newsletter. It was cut",
]


@pytest.mark.parametrize("verifier", [None, "fast"])
def test_supported_sentences_stay_and_others_are_substituted_or_dropped(verifier):
    reference = (
        "The ferry capsized near the harbor of Lorn. "
        "Mayor Quill says that crossings are suspended until June, reports the Herald. "
        "Click for more about whales."
    )
    assert SubstitutionRepairer(verifier, "cpu").repair_references([(DOCUMENTS, reference)]) == [
        "The ferry capsized near the harbor of Lorn. The operator has suspended all crossings until the inquiry ends."
    ]


def test_source_sentence_is_substituted_once():
    reference = "Smith says divers got the cargo later. Jones says divers found the cargo days later too."
    assert SubstitutionRepairer(None, "cpu").repair_references([(DOCUMENTS, reference), (DOCUMENTS, "")]) == [
        "Divers recovered the cargo two days later.",
        "",
    ]


def test_truncated_last_sentence_is_dropped():
    reference = "Divers recovered the cargo two days later. The operator has suspended all"
    assert SubstitutionRepairer(None, "cpu").repair_references([(DOCUMENTS, reference)]) == [
        "Divers recovered the cargo two days later."
    ]
