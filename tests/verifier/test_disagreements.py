"""Conflicts between documents: counterparts, the detector, disputes and the command."""

from random import Random

import pytest

import fadco
from fadco_core.errors import FadcoError
from tests.helpers import read_rows, run_decode, verify_sentences, write_rows
from verifier.checker import Checker
from verifier.claims import ClaimScore
from verifier.differences import find_value_differences
from verifier.disagreements.counterparts import CounterpartIndex
from verifier.retrieval import EvidenceIndex
from verifier.settings import VerificationConfig

FIRE_DOCUMENTS = ["It rained all day. The fire caused $4 million in damage.", "The fire caused $9 million in damage."]


class ContradictingScorer:
    """Finds every claim both supported and contradicted, so that only the detector's own rules select pairs."""

    def __init__(self):
        self.claim_count = 0

    def score_claims(self, claims):
        self.claim_count += len(claims)
        return [ClaimScore(0.9, 0.9 * (claim.text != claim.index.texts[0])) for claim in claims]


scorer = ContradictingScorer()


@pytest.fixture
def contradicting_checker(entity_recognizer, fp32):
    return Checker(ContradictingScorer(), VerificationConfig(entities=entity_recognizer), fp32)


def find_disagreements(checker, *documents):
    return checker.find_disagreements([checker.build_index(documents)])[0]


@pytest.mark.parametrize(
    ("first", "second", "reason"),
    [
        (*FIRE_DOCUMENTS, '"$4 million" against "$9 million"'),
        ("The bridge opened in 1931.", "The bridge opened in 1936.", '"1931" against "1936"'),
        ("The mill will reopen in June.", "The mill will not reopen.", "one statement denies what the other says"),
        ("The report was written by Ana Ruiz.", "The report was written by Tom Lee.", '"Ana Ruiz" against "Tom Lee"'),
        ("Reuters said the flood killed 12 people.", "The BBC said the flood killed 20 people.", '"12" against "20"'),
        ("Police said the driver was drunk.", "A witness said the driver was sober.", '"drunk" against "sober"'),
        ("Tom Lee won the election.", "Ana Ruiz won the election.", '"Tom Lee" against "Ana Ruiz"'),
    ],
)
def test_conflict_is_found_and_explained(checker, first, second, reason):
    assert [disagreement.reason for disagreement in find_disagreements(checker, first, second)] == [reason]


@pytest.mark.parametrize(
    "documents",
    [
        ("Revenue was $4 million in 2023.", "Revenue was $9 million in 2024."),
        ("# Results 2023\n\nRevenue was $4 million.", "# Results 2024\n\nRevenue was $9 million."),
        ("A fire in Leeds killed 12 people.", "A fire in York killed 20 people."),
        ("John Smith was arrested on Monday.", "Mary Jones was arrested on Monday."),
        ("The deal cost about $40 million.", "The deal cost $42.7 million."),
        ("The parcel weighed 6.4 kg.", "The parcel weighed 14 pounds."),
    ],
    ids=["year", "heading", "location", "subject", "rounding", "unit"],
)
def test_different_subjects_and_equal_values_do_not_conflict(checker, documents):
    assert find_disagreements(checker, *documents) == []


def test_verbatim_sentence_is_disputed(checker):
    [sentence] = verify_sentences(checker, FIRE_DOCUMENTS, FIRE_DOCUMENTS[1])
    assert (sentence.verdict, sentence.against[0].document) == ("disputed", 0)
    assert sentence.reason == 'it says "$9 million", but Document 1, line 1 says "$4 million"'


@pytest.mark.parametrize(
    "documents",
    [
        (" ".join(FIRE_DOCUMENTS), ""),
        (" ".join(FIRE_DOCUMENTS), FIRE_DOCUMENTS[1]),
        ("The fire caused damage.", "The big fire caused damage to the mill."),
        ("Did the fire kill 12 people?", "Did the fire kill 20 people?"),
        ("From: Ana\nSubject: Launch plan 1\n\nHello.", "From: Tom\nSubject: Launch plan 2\n\nThanks."),
        ("The fire killed 12 people.", "Taxes will rise by 20 percent."),
    ],
    ids=["one-document", "both-stated", "repetition", "question", "header", "unrelated"],
)
def test_only_counterparts_are_compared(contradicting_checker, documents):
    assert find_disagreements(contradicting_checker, *documents) == []


def test_minority_is_found_once_among_many_copies(contradicting_checker):
    documents = ["The fire killed 12 people."] * 300 + ["The fire killed 20 people."]
    [disagreement] = find_disagreements(contradicting_checker, *documents)
    assert (disagreement.first.document, disagreement.second.document) == (0, 300)
    assert verify_sentences(contradicting_checker, documents, documents[0])[0].verdict == "disputed"


def test_plain_conflict_is_found_in_long_documents(checker):
    padding = " ".join(f"Room {number} was inspected." for number in range(200))
    [disagreement] = find_disagreements(checker, *(f"{padding} {text}" for text in FIRE_DOCUMENTS))
    assert disagreement.reason == '"$4 million" against "$9 million"'


def test_row_is_not_compared_with_the_counterpart_of_another_row(contradicting_checker):
    table = "| Region | Staff |\n|-|-|\n| North | 140 |\n"
    assert find_disagreements(contradicting_checker, f"{table}| South | 95 |", table) == []


def test_claim_is_not_compared_with_a_loose_paraphrase(entity_recognizer, fp32):
    documents = [
        "A large fire destroyed the old paper mill beside the river, forcing nearby families to evacuate.",
        "Crews fought the fire at the paper mill for hours as thick smoke drifted over the town centre.",
    ]
    counting_scorer = ContradictingScorer()
    checker = Checker(counting_scorer, VerificationConfig(entities=entity_recognizer), fp32)
    verify_sentences(checker, documents, documents[0])
    assert counting_scorer.claim_count == 1
    assert find_disagreements(checker, *documents)


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ("He died in 1972.", "He died on 15 January 1971.", [("1972", "1971")]),
        ("It was built about 1835.", "It was built about 1935.", [("1835", "1935")]),
        ("It ships on Tuesday.", "It ships on Friday.", [("Tuesday", "Friday")]),
        ("He was the 14th president.", "He was the 30th president.", [("14th", "30th")]),
        ("It starts at 10 am.", "It starts at 2 pm.", [("10 am", "2 pm")]),
        ("It starts at 3 pm.", "It starts at 15:00.", []),
        ("It ships in May.", "It may ship on Friday.", []),
    ],
)
def test_calendar_values_and_ordinals_are_compared(first, second, expected):
    assert find_value_differences(first, second) == expected


def test_cost_for_each_sentence_is_bounded(entity_recognizer, fp32, monkeypatch):
    random, counting_scorer, calls = Random(0), ContradictingScorer(), []
    documents = [f"The pump failed {random.randrange(10**6)} times." for _ in range(60)]
    compute_similarity = CounterpartIndex._compute_similarity
    monkeypatch.setattr(
        CounterpartIndex, "_compute_similarity", lambda *arguments: calls.append(1) or compute_similarity(*arguments)
    )
    checker = Checker(counting_scorer, VerificationConfig(entities=entity_recognizer), fp32)
    assert find_disagreements(checker, *documents)
    assert counting_scorer.claim_count <= 4 * len(documents)
    assert len(calls) <= 55 * len(documents)


@pytest.mark.parametrize("documents", [["", "."], ["12", "20"], ["# a", "{}"], ["It is.", "It is not."]])
def test_documents_without_terms_have_no_counterparts(documents):
    index = EvidenceIndex(documents)
    assert not any(map(index.counterparts.find_counterparts, range(len(index.spans))))


def test_command_writes_and_prints_each_pair(tmp_path, entity_recognizer, capsys):
    rows = [{"id": "fire", "documents": FIRE_DOCUMENTS}, {"id": "calm", "documents": FIRE_DOCUMENTS[:1]}, {"id": "bad"}]
    write_rows(tmp_path / "rows.jsonl", rows)
    flags = [
        "--verifier",
        f"{__name__}:scorer",
        "--verification.entities",
        entity_recognizer,
        "--out",
        tmp_path / "out",
    ]
    for _ in range(2):  # A second run replaces the file.
        run_decode("disagreements", "--input", tmp_path / "rows.jsonl", *flags)
    [row] = read_rows(tmp_path / "out/disagreements.jsonl")
    assert row["id"] == "fire"
    assert 0.5 < row["score"] < 1
    for span in (row["first"], row["second"]):
        assert FIRE_DOCUMENTS[span["document"]][span["start"] : span["end"]] == span["text"]
    output = capsys.readouterr()
    assert '"$4 million" against "$9 million"' in output.out
    assert "Skipped" in output.err


def test_scorer_without_contradiction_is_refused(save_tiny_classifier, offline_settings):
    model = save_tiny_classifier(["unsupported", "supported"])
    verifier = fadco.Verifier(model, verification={"entities": offline_settings.entities})
    with pytest.raises(FadcoError, match="three-label NLI model"):
        verifier.find_disagreements(FIRE_DOCUMENTS)
