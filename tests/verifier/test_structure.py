import pytest

from tests.helpers import ROOT, read_rows, verify_sentences
from verifier.premises import assemble_premise
from verifier.retrieval import EvidenceIndex

MEETING = read_rows(ROOT / "tests/data/attribution.jsonl")[0]["documents"]  # Model-written.
FILLER = " ".join(f"Ticket {number} was closed without comment." for number in range(100))


@pytest.mark.parametrize(
    ("document", "claim", "expected_premise", "expected_citation"),
    [
        (
            MEETING[0],
            "Someone will book the venue.",
            "Tom: I will book the venue",
            "I will book the venue for the launch.",
        ),
        (
            f"{FILLER}\n\nMyths, all false:\n- Cats bark.\n- Pigs fly.",
            "Pigs fly.",
            "Myths, all false: Pigs",
            "Pigs fly.",
        ),
        (
            f"# Planned\n\n{FILLER} The **tram** opens.",
            "The tram opens.",
            "Planned: The tram opens.",
            "The **tram** opens.",
        ),
        (
            "| City | Staff |\n|---|---|\n| Oslo | 4 |\n| Seoul | 31 |",
            "Seoul has 31 staff.",
            "City: Seoul; Staff: 31.",
            "| Seoul | 31 |",
        ),
        (
            "It cost $42.7 mil-\nlion in all.",
            "It cost $42.7 million.",
            "It cost $42.7 million",
            "It cost $42.7 mil-\nlion in all.",
        ),
    ],
    ids=["speaker", "lead-in", "heading", "table", "hyphenation"],
)
def test_premise_has_the_context_and_citation_has_the_exact_text(document, claim, expected_premise, expected_citation):
    index = EvidenceIndex([document])
    premise = assemble_premise(index, claim, word_budget=0)
    _, start, end = index.spans[premise.cited[0]]
    assert premise.text.startswith(expected_premise)
    assert document[start:end] == expected_citation


def test_plain_index_has_no_context():
    index = EvidenceIndex(MEETING, plain=True)
    assert index.join_sentences([2]) == "I will book the venue for the launch."
    assert not index.speakers


@pytest.mark.parametrize("document", ["{}", "[]", "---", "#", "- ", "|", "<!-- a -->", "[a]: b", "```"])
def test_document_of_markup_alone_can_be_cited(fake_checker, document):
    [sentence] = verify_sentences(fake_checker, [document], "The tram opens.")
    assert sentence.verdict == "unsupported"


@pytest.mark.parametrize(
    ("texts", "expected_reason"),
    [
        (["Tom: I will book the venue for the launch."], None),
        (["Priya: Fine.", "I will tell Marta today."], None),
        (["I will book the venue for the launch."], "Tom said it, but it names no speaker"),
        (["Priya: Fine.", "I will book the venue for the launch."], "Tom said it, but it reads as Priya's"),
        (["Priya: I will book the venue for the launch."], "Tom said it, but it reads as Priya's"),
    ],
)
def test_statement_must_keep_its_speaker(fake_checker, texts, expected_reason):
    index = EvidenceIndex(MEETING)
    *_, last = fake_checker.check_coreference(index, verify_sentences(fake_checker, index, *texts))
    assert (last.verdict == "supported", last.reason) == (expected_reason is None, expected_reason)


def test_given_name_credits_a_speaker(fake_checker):
    index = EvidenceIndex(["Ana Ruiz: We can use the library.\nTom Lee: Yes, I agree.\nAna Ruiz: Good."])
    sentences = verify_sentences(fake_checker, index, "Ana said we can use the library.")
    assert fake_checker.check_coreference(index, sentences)[0].verdict == "supported"


@pytest.mark.parametrize("text", ["12. The **tram** opens in [May](https://example.org).", "| Seoul | 31 |"])
def test_copy_with_markup_is_supported(checker, text):
    document = "12. The **tram** opens in [May](https://example.org).\n\n| City | Staff |\n|---|---|\n| Seoul | 31 |"
    assert verify_sentences(checker, [document], text)[0].verdict == "supported"
