"""Which verbatim copies need the NLI model."""

import pytest

from verifier.checks.denial import may_be_qualified
from verifier.retrieval import EvidenceIndex

CLAIM = "The mayor took the money."


@pytest.mark.parametrize(
    ("template", "expected"),
    [
        ("{} No, he did not.", True),
        ("{} An inquiry found no evidence of this.", True),
        ("{} Or so the rumour went.", True),
        ("Here is a common myth. {}", True),
        ("We found no evidence that:\n\n- {}", True),
        ("The fee is forfeited if:\n\n- {}", True),
        ("Witnesses denied that:\n\n- {}", True),
        ("## Rumours\n\n{}", True),
        ("## Rejected theories\n\n- {}", True),
        ("## Findings\n\n- {}", False),
        ("The audit found that:\n\n- {}", False),
        ("{} The council has not yet set a date for the election of his successor.", False),
    ],
)
def test_only_doubtful_context_needs_the_model(template, expected):
    index = EvidenceIndex([template.format(CLAIM)])
    assert may_be_qualified(index, index.find_verbatim(CLAIM)) == expected


@pytest.mark.parametrize(
    ("document", "expected"),
    [("But water leaks.", 0), ("However, water leaks. Water leaks.", 1), ("Still water leaks.", None)],
)
def test_copy_may_lack_a_leading_connective(document, expected):
    assert EvidenceIndex([document]).find_verbatim("Water leaks.") == expected
