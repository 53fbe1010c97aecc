"""Statements that a source later corrects."""

import pytest

from tests.helpers import verify_sentences
from verifier.checks.corrections import find_later_corrections
from verifier.claims import Claim
from verifier.retrieval import EvidenceIndex

CLAIM, CORRECTED = "The release is on Monday.", "The release is on Thursday."


@pytest.mark.parametrize(
    ("templates", "is_found"),
    [
        (["{0} Tests pass.\n\nCorrection: {1}"], True),
        (["{0}\n\nCORRECTION (May 3) — {1}"], True),
        (["{0}\n\n## Errata\n\n- {1}"], True),
        (["Ana: {0}\nBen: Great.\nAna: Sorry, scratch that. {1}"], True),
        (["{0} {1}"], False),
        (["{0}\n\n## Corrected\n\n- {1}"], False),
        (["{0}\n\nCorrection: This article said that the release is on Thursday."], False),
        (["Correction: {1}\n\n{0}"], False),
        (["{0}", "Correction: {1}"], False),
        (["{0}\n\nCorrection: The venue is the old town library."], False),
        (["{0}\n\nCorrection: An earlier version of this page said that the release is on Thursday."], False),
    ],
)
def test_only_a_later_correction_on_the_subject_is_tested(templates, is_found):
    index = EvidenceIndex([template.format(CLAIM, CORRECTED) for template in templates])
    corrections = find_later_corrections(Claim(index, CLAIM), index.find_verbatim(CLAIM))
    assert [correction.text for correction in corrections] == [CORRECTED] * is_found


@pytest.mark.parametrize("correction", ["Thursday.", "The release is on Thursday, not Monday as originally reported."])
def test_correction_may_be_elliptical_or_name_the_error(correction):
    index = EvidenceIndex([f"{CLAIM}\n\nCorrection: {correction}"])
    assert [found.text for found in find_later_corrections(Claim(index, CLAIM), 0)] == [correction]


def test_corrected_statement_is_contradicted_and_others_stay_supported(checker):
    document = f"{CLAIM} The release has two fixes.\n\nCorrection: {CORRECTED}"
    corrected, other = verify_sentences(checker, [document], CLAIM, "The release has two fixes.")
    assert (corrected.verdict, other.verdict) == ("contradicted", "supported")
    assert document[corrected.against[0].start : corrected.against[0].end].endswith(CORRECTED)
