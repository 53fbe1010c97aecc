"""Statements that a source lists as alleged or planned."""

import pytest

from tests.helpers import verify_sentences
from verifier.checks.modality import find_omitted_modality
from verifier.retrieval import EvidenceIndex

CLAIM = "The manager controls the fund."


@pytest.mark.parametrize(
    ("template", "expected"),
    [
        ("## Allegations\n\n- {}", "Allegations"),
        ("## ALLEGATIONS AGAINST THE BOARD\n\n{}", "ALLEGATIONS AGAINST THE BOARD"),
        ("Unconfirmed reports:\n- {}", "Unconfirmed reports"),
        ("## Allegations\n\n- The board allegedly met.\n- {}", "Allegations"),
        ("## Planned\n\n- {}", "Planned"),
        ("## Planned changes\n\n### Q3\n\n- {}", "Planned changes"),
        ("# Product\n\n## Roadmap\n\n{}", "Roadmap"),
        ("## Allegations\n\n- The board never met.\n\n## Findings\n\n- {}", None),
        ("## Allegations\n\n- {0}\n\n## Findings\n\n- {0}", None),
        ("## Substantiated allegations\n\n- {}", None),
        ("## Allegations\n\n{} A clerk accused him of theft.", None),
        ("## Allegations\n\nA clerk wrote on Monday. {} An inquiry began.", None),
        ("## Roadmap\n\n- [x] {}", None),
        ("# Roadmap\n\n## Available\n\n- {}", None),
        ("## Planned\n\n- {} since he joined in May.", None),
        ("## Planned maintenance\n\n- {}", None),
    ],
)
def test_label_applies_only_where_nothing_asserts_the_statement(template, expected):
    index = EvidenceIndex([template.format(CLAIM).replace(". since", " since")])
    label = find_omitted_modality(index, index.find_closest(CLAIM, 1)[0], CLAIM)
    assert (label and label.text) == expected


@pytest.mark.parametrize(
    ("heading", "claim", "expected_verdict"),
    [
        ("Allegations", CLAIM, "unsupported"),
        ("Allegations", "The manager allegedly controls the fund.", "supported"),
        ("Allegations", "Someone says that the manager controls the fund.", "supported"),
        ("Planned", CLAIM, "unsupported"),
        ("Planned", "The manager will control the fund.", "supported"),
    ],
)
def test_claim_must_keep_the_modality(checker, heading, claim, expected_verdict):
    [sentence] = verify_sentences(checker, [f"## {heading}\n\n- {CLAIM}"], claim)
    assert sentence.verdict == expected_verdict
    assert sentence.reason == (f'the source lists it under "{heading}"' if claim == CLAIM else None)
