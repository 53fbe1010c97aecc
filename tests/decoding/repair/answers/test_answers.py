"""Checking and repairing given texts through the Python API, on a scorer that compares terms."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import fadco
from tests.fakes import OverlapScorer
from tests.verifier.answers.test_statements import FRAGMENTS

pytestmark = pytest.mark.offline

DOCUMENTS = [
    "The tram line opened in 2014. The tram line carries 9,000 riders a day. Nadia Orr manages the depot.",
    "The ferry terminal closed in 2019. The council voted 7 to 2 for a new pier.",
]


@pytest.fixture(scope="module")
def verifier(entity_recognizer):
    return fadco.Verifier(OverlapScorer(), device="cpu", verification={"entities": entity_recognizer})


def test_a_sentence_has_its_plain_text_and_its_offsets(verifier):
    text = "Sure!\n\n## Facts\n\n1. The **tram line** opened in 2014 [1].\n"
    result = verifier.check(DOCUMENTS, text)
    assert [sentence.verdict for sentence in result.sentences] == ["no-claim", "no-claim", "supported"]
    [claim] = result.claims
    assert (claim.text, text[claim.start : claim.end]) == ("The tram line opened in 2014.", text[20:-1])
    assert result.supported
    assert fadco.Summary.from_row(result.to_row()) == result


def test_a_text_with_no_claim_is_not_supported(verifier):
    result = verifier.check(DOCUMENTS, "Sure! The documents do not say.")
    assert (result.supported, result.describe_failures()) == (False, "the text makes no claim")


@pytest.mark.parametrize(
    ("marker", "miscited", "reason"),
    [
        ("[1]", (), None),
        ("[1, 2]", (1,), None),
        ("[2]", (1,), "it cites Document 2, which does not support it; it is supported by Document 1"),
        ("[7]", (6,), "it cites Document 7, which does not exist; it is supported by Document 1"),
    ],
)
def test_a_citation_is_verified_against_its_document(verifier, marker, miscited, reason):
    result = verifier.check(DOCUMENTS, f"The tram line opened in 2014 {marker}.")
    [sentence] = result.sentences
    assert (sentence.verdict, sentence.reason) == ("unsupported" if reason else "supported", reason)
    assert sentence.miscited == miscited
    assert result.citation_precision == 1 - len(miscited) / len(sentence.cited)


def test_a_number_above_one_is_ignored_with_one_document(verifier):
    result = verifier.check(DOCUMENTS[:1], "The tram line opened in 2014 (Source 2).")
    assert (result.supported, result.citation_precision) == (True, None)


@pytest.mark.parametrize(
    ("text", "expected", "actions"),
    [
        ("- The *tram* line opened in **2016** [1].", "- The *tram* line opened in **2014** [1].", ["swap"]),
        (
            "**Ben Hale** manages the [depot](http://a.org).",
            "**Nadia Orr** manages the [depot](http://a.org).",
            ["swap"],
        ),
        ("The ferry terminal closed in 2019 (Source 1).", "The ferry terminal closed in 2019 (Source 2).", ["cite"]),
        ("The ferry terminal closed in 2017.[^1]", "The ferry terminal closed in 2019.[^2]", ["swap", "cite"]),
        ("The tram line opened in 2014, **amid loud protests** [1].", "The tram line opened in 2014 [1].", ["cut"]),
        ("The tram line, a royal gift, opened in 2014.", "The tram line opened in 2014.", ["cut"]),
        ("> Crowds of riders pack the tram line.", "> The tram line carries 9,000 riders a day.", ["quote"]),
        ("## Tram line opened in 2016\n", "## Tram line opened in 2014\n", ["swap"]),
        ("| Line | Opened |\n|-|-|\n| Tram | 2016 |\n", "| Line | Opened |\n|-|-|\n| Tram | 2014 |\n", ["swap"]),
        ("Hi!\r\n\r\n- Cats fly.\r\n- The ferry closed.\r\n", "Hi!\r\n\r\n- The ferry closed.\r\n", ["delete"]),
        ("The ferry closed.\n\nCats fly. Dogs sing.\n\nBye?\n", "The ferry closed.\n\nBye?\n", ["delete", "delete"]),
        ("- **Note:** Cats fly. The ferry closed.", "- **Note:** The ferry closed.", ["delete"]),
        ("**The ferry closed. Cats fly.**", "**The ferry closed.**", ["delete"]),
        ("**The ferry closed. Cats fly.** Bye?", "**The ferry closed.** Bye?", ["delete"]),
        ("Hi. Cats fly.", "Hi.", ["delete"]),
        ("[Cats fly. The ferry closed.](http://a.org)", "[The ferry closed.](http://a.org)", ["delete"]),
        ("[The ferry closed. Cats fly.](http://a.org)", "[The ferry closed.](http://a.org)", ["delete"]),
        ("Hi! [Cats fly. Dogs sing.](http://a.org)", "Hi!", ["delete", "delete"]),
        ("The ferry closed in 2017. Source: [1]", "The ferry closed in 2019. Source: [2]", ["swap", "cite"]),
        ("The ferry closed.\n\nCats fly.\n**Source:** [1]\n", "The ferry closed.\n", ["delete"]),
        ("Le terminal des ferries a fermé ses portes hier.", "Le terminal des ferries a fermé ses portes hier.", []),
    ],
)
def test_a_failing_sentence_gets_the_smallest_edit(verifier, text, expected, actions):
    result = verifier.repair(DOCUMENTS, text)
    assert (result.summary, [repair.action for repair in result.repairs]) == (expected, actions)
    assert all(repair.reason for repair in result.repairs)


def test_check_marks_are_read_as_yes_and_no(verifier):
    table = "| Plan | Backups |\n|-|-|\n| Pro | {} |"
    assert verifier.check([table.format("✅")], table.format("✓")).supported
    [claim] = verifier.check([table.format("✅")], table.format("❌")).claims
    assert claim.claim == "Pro, Backups: no."


def test_inserted_source_text_is_not_markup(verifier):
    result = verifier.repair(["The form shows a <script> tag to each visitor."], "The form cruelly hides that tag.")
    assert result.summary == r"The form shows a \<script\> tag to each visitor."


def test_a_rewrite_comes_before_a_quotation(entity_recognizer):
    prompts = []

    def generate_text(prompt):
        prompts.append(prompt)
        return "The tram line carries riders."

    options = {"device": "cpu", "verification": {"entities": entity_recognizer}}
    verifier = fadco.Verifier(OverlapScorer(), generator=generate_text, **options)
    result = verifier.repair(DOCUMENTS, "The ferry closed.\n\n- Crowds of riders pack the tram line [1].")
    assert result.summary == "The ferry closed.\n\n- The tram line carries riders [1]."
    assert "+- The tram line carries riders [1].\n" in result.to_diff()
    assert all("Crowds of riders pack the tram line." in prompt for prompt in prompts)


SENTENCES = st.sampled_from(
    ["The tram line opened in 2014. ", "The **ferry** closed in 2016 [1]. ", "Cats fly. ", "The tram, a gift, opened."]
)


@settings(max_examples=30, suppress_health_check=[HealthCheck.too_slow])
@given(st.lists(SENTENCES | FRAGMENTS, max_size=10).map("".join))
def test_repair_leaves_no_failure_and_is_idempotent(verifier, text):
    result = verifier.repair(DOCUMENTS, text)
    assert all(sentence.verdict == "supported" or not sentence.evidence for sentence in result.claims)
    assert verifier.repair(DOCUMENTS, result.summary).summary == result.summary
    assert bool(result.repairs) == (result.summary != text)
