"""Verdicts of the default verifier and of the paper's rule."""

from dataclasses import replace

import numpy as np
import pytest

from fadco_core.errors import FadcoError
from fadco_core.softmax import softmax
from fadco_core.text.spans import Span
from tests.helpers import BUDGET_DOCUMENTS, SMALL_NLI, VERDICT_CASES, verify_sentences
from verifier.checker import Checker
from verifier.retrieval import EvidenceIndex
from verifier.scoring.nli import CONTRADICTION, ENTAILMENT
from verifier.settings import VerificationConfig


def get_cited_texts(documents, evidence):
    return [documents[span.document][span.start : span.end] for span in evidence]


@pytest.fixture(scope="module")
def paper_checker(fp32):
    return Checker(SMALL_NLI, VerificationConfig("paper", 0.45, 0.35), fp32)


@pytest.mark.parametrize("case", VERDICT_CASES, ids=[case["id"] for case in VERDICT_CASES])
def test_default_verifier_gives_expected_verdict(checker, case):
    [sentence] = verify_sentences(checker, case["documents"], case["claim"])
    assert sentence.verdict in case["expected"]


def test_fused_claim_cites_both_source_sentences(checker):
    [fused] = verify_sentences(
        checker, BUDGET_DOCUMENTS, "Marlow Bay's council approved a $42.7 million budget after a four-hour debate."
    )
    assert get_cited_texts(BUDGET_DOCUMENTS, fused.evidence) == [
        "Marlow Bay's council approved a $42.7 million budget on Tuesday.",
        "The Marlow Bay council passed its budget on Tuesday night after a four-hour debate.",
    ]


def test_disputed_sentence_cites_supporting_and_opposing_spans(checker):
    documents = VERDICT_CASES[-1]["documents"]
    [sentence] = verify_sentences(checker, documents, "The coast guard said that 12 people died in the accident.")
    assert get_cited_texts(documents, sentence.evidence) == [sentence.text]
    assert get_cited_texts(documents, sentence.against) == [sentence.text.replace("12", "20")]


def test_evidence_omitted_by_packing_is_flagged(checker):
    omitted = [Span(index, end, len(BUDGET_DOCUMENTS[index])) for index, end in enumerate((64, 83))]
    claim = "About a third of the money will go to roads."
    [whole] = verify_sentences(checker, EvidenceIndex(BUDGET_DOCUMENTS, omitted), claim)
    assert (whole.verdict, [span.packed for span in whole.evidence]) == ("supported", [False])
    assert "packing left out" in whole.reason
    assert (
        verify_sentences(checker, EvidenceIndex(BUDGET_DOCUMENTS, omitted, packed_only=True), claim)[0].verdict
        == "unsupported"
    )


def test_evidence_is_found_at_the_end_of_long_sources(checker):
    filler = " ".join(f"Ticket {number} was closed without comment." for number in range(5000))
    [sentence] = verify_sentences(
        checker, [filler, filler + " " + BUDGET_DOCUMENTS[0]], "Work is due to begin in March."
    )
    assert sentence.verdict == "supported"
    assert sentence.evidence[0].start > len(filler)


def test_ungrounded_figure_fails_unless_rounded(checker):
    exact, rounded = verify_sentences(
        checker,
        BUDGET_DOCUMENTS,
        *(f"The council approved a budget of {amount} million." for amount in ("$42.6", "more than $40")),
    )
    assert (exact.support <= 0.2, rounded.verdict) == (True, "supported")


def test_false_clause_fails_sentence(checker):
    [sentence] = verify_sentences(
        checker, BUDGET_DOCUMENTS, "The council approved the budget on Tuesday night, and it will build a new stadium."
    )
    assert sentence.verdict != "supported"


def test_pronoun_with_changed_antecedent_fails(checker):
    def get_verdict(opening):
        sentences = verify_sentences(
            checker, BUDGET_DOCUMENTS, opening, "He said that it neglects the town's libraries."
        )
        return checker.check_coreference(EvidenceIndex(BUDGET_DOCUMENTS), sentences)[1].verdict

    assert get_verdict("Councillor Tom Abara voted against the plan.") == "supported"
    assert get_verdict("Mayor Inés Dvořák said the plan will pay for repairs.") == "unsupported"


STRIKE_DOCUMENTS = [
    "Mayor Ana Ruiz said the buses will stop on Friday. Tom Abara, who leads the union, said that talks had failed. "
    '"We have waited long enough," he said. The depot was quiet. "Nobody wants this strike," the union leader said.'
]


@pytest.mark.parametrize(
    ("before", "text", "verdict"),
    [
        ("Tom Abara said that talks had failed.", '"We have waited long enough," he said.', "supported"),
        ("Tom Abara said that talks had failed.", '"Nobody wants this strike," he said.', "supported"),
        ("Tom Abara said that talks had failed.", '"We have waited long enough," she said.', "unsupported"),
        ("Ana Ruiz said the buses will stop on Friday.", '"We have waited long enough," he said.', "unsupported"),
        ("Ana Ruiz said the buses will stop on Friday.", 'She added, "Nobody wants this strike."', "unsupported"),
        ("Ana Ruiz said the buses will stop on Friday.", '"We have waited long enough," Abara said.', "supported"),
    ],
)
def test_pronoun_cannot_reattribute_quotation(checker, before, text, verdict):
    sentences = [
        replace(sentence, verdict="supported") for sentence in verify_sentences(checker, STRIKE_DOCUMENTS, before, text)
    ]
    assert checker.check_coreference(EvidenceIndex(STRIKE_DOCUMENTS), sentences)[1].verdict == verdict


@pytest.mark.parametrize(
    "between", ["Police said he was drunk.", '"I told them no. I went home."', "The arresting officer said nothing."]
)
def test_unnamed_speaker_does_not_become_antecedent(checker, between):
    texts = "Tom Abara was arrested.", '"When I asked, she said no," he said.'
    documents = [f" {between} ".join(texts)]
    assert (
        checker.check_coreference(EvidenceIndex(documents), verify_sentences(checker, documents, *texts))[1].verdict
        == "supported"
    )


def test_antonymous_prepositions_cause_dispute(checker):
    documents = ["Tom Abara voted for the plan.", "Tom Abara voted against the plan."]
    assert verify_sentences(checker, documents, documents[0])[0].verdict == "disputed"


@pytest.mark.parametrize("text", ["Ursula von der Leyen resigned on Monday.", "Oscar de la Renta died at 82."])
def test_sentence_with_foreign_name_is_verified(checker, text):
    assert verify_sentences(checker, [text], text)[0].verdict == "supported"


def test_substring_of_source_sentence_is_not_verbatim(checker):
    [sentence] = verify_sentences(
        checker, ["It is not true that the mayor took the money."], "The mayor took the money."
    )
    assert sentence.verdict == "contradicted"


@pytest.mark.parametrize(
    "text", ["Der Rat hat den Haushalt nicht am Dienstag beschlossen.", "市议会周二批准了预算。", "***"]
)
def test_unverifiable_text_is_unsupported(checker, text):
    [sentence] = verify_sentences(checker, [text], text)
    assert sentence.verdict == "unsupported"
    assert sentence.reason


def test_mutually_contradictory_sentences_are_marked_inconsistent(checker):
    texts = [
        "The bridge will reopen to trucks in March.",
        "Taxes will stay flat.",
        "The bridge will not reopen to trucks in March.",
    ]
    [marked] = checker.mark_inconsistencies([verify_sentences(checker, BUDGET_DOCUMENTS, *texts)])
    assert [sentence.inconsistent for sentence in marked] == [True, False, True]


def test_paper_rule_takes_maximum_over_seven_retrieved_sentences(paper_checker):
    sources, claim = EvidenceIndex(BUDGET_DOCUMENTS), "The council approved the budget on Tuesday."
    before = paper_checker.nli.scored_pair_count
    sentence, duplicate = verify_sentences(paper_checker, sources, claim, claim)
    assert paper_checker.nli.scored_pair_count - before == 7
    retrieved = np.argsort(-sources.compute_jaccard(claim), kind="stable")[:7]
    scores = softmax(paper_checker.nli.compute_logits([(sources.texts[index], claim) for index in retrieved])).max(0)
    assert (sentence.support, sentence.contradiction) == pytest.approx(
        (scores[ENTAILMENT], scores[CONTRADICTION]), abs=1e-5
    )
    assert duplicate == sentence


def test_disagreement_is_high_only_where_documents_disagree(checker, paper_checker):
    agreeing, conflicting = EvidenceIndex(BUDGET_DOCUMENTS), EvidenceIndex(VERDICT_CASES[-1]["documents"])
    low, high, single = checker.compute_disagreements([agreeing, conflicting, EvidenceIndex(BUDGET_DOCUMENTS[:1])])
    assert single == 0 <= low < 0.2 < 0.9 < high
    assert paper_checker.compute_disagreements([agreeing])[0] > 0.35


def test_paper_rule_early_stopping_finds_all_inconsistencies(paper_checker):
    texts = EvidenceIndex(BUDGET_DOCUMENTS).texts[:6]
    summary, pairs = (
        verify_sentences(paper_checker, BUDGET_DOCUMENTS, *texts),
        paper_checker.rule.find_summary_pairs(texts),
    )
    before = paper_checker.nli.scored_pair_count
    [marked] = paper_checker.mark_inconsistencies([summary])
    assert paper_checker.nli.scored_pair_count - before < len(pairs)
    values = softmax(paper_checker.nli.compute_logits(pairs))[:, CONTRADICTION]
    expected = {claim for (_, claim), value in zip(pairs, values, strict=True) if value > 0.35}
    assert {sentence.text for sentence in marked if sentence.inconsistent} == expected


@pytest.mark.parametrize(
    ("document", "claim"),
    [
        ("The mayor took the money. That claim is false, an inquiry found.", "The mayor took the money."),
        ("Myths, all false:\n- Bats are blind.\n- Vaccines cause autism.\n- Bulls hate red.", "Vaccines cause autism."),
        ("The bridge is unsafe. That is false. It passed its inspection.", "The bridge is not safe."),
        ("The mayor took the money. False. An inquiry cleared him.", "The mayor took the money."),
        ("Myths, all false:\n- Einstein said that he failed.\n- Bats are blind.", "Einstein said that he failed."),
        ("## Myths\n\n- Bats are blind.\n- Bulls hate red.", "Bats are blind."),
        ("## Myths\n\nBats are blind. Bulls hate red.", "Bats are blind."),
        ("Common misconceptions:\n1. Bats are blind.\n2. Bulls hate red.", "Bulls hate red."),
        ("Police found no evidence that\nDaniel Okafor took the money.", "Daniel Okafor took the money."),
        ("Police found no evidence that\nthe mayor took the money.", "The mayor took the money."),
        ("The missing boy is nowhere.", "The missing boy is now here."),
    ],
    ids=[
        "later-denial",
        "list-of-myths",
        "paraphrase",
        "one-word",
        "speech",
        "heading",
        "paragraph",
        "misconceptions",
        "name",
        "line-break",
        "word-boundary",
    ],
)
def test_copied_text_that_its_context_negates_fails(checker, document, claim):
    [sentence] = verify_sentences(checker, [document], claim)
    assert sentence.verdict in ("unsupported", "contradicted")


@pytest.mark.parametrize(
    ("document", "claim"),
    [
        ("Ruiz said that the mayor took the money. That is false.", "Ruiz said that the mayor took the money."),
        ('The mayor took the money. "That is false," his lawyer said.', "The mayor took the money."),
        ("The mayor took the money. He then gave a false name.", "The mayor took the money."),
        ("The mayor took the money. That had never happened before.", "The mayor took the money."),
        ("Earth is round. The claim that it is flat is false.", "Earth is round."),
        ("Revenue rose in May. The report of a decline was false.", "Revenue rose in May."),
        ("Facts that debunk the myth:\n- Bats can see well.\n- Bulls are colorblind.", "Bats can see well."),
        ("I got no help. It is also incorrect that I was paid.", "I got no help."),
        ("Reasons why the test went wrong:\n- The pump failed.\n- The valve stuck.", "The pump failed."),
    ],
)
def test_nearby_word_for_falsity_is_no_denial(checker, document, claim):
    assert verify_sentences(checker, [document], claim)[0].verdict == "supported"


@pytest.mark.parametrize(("parameter", "value"), [("min_support", 0), ("max_contradiction", 1.5), ("retrieved", -1)])
def test_range_error_names_parameter_and_value(parameter, value):
    with pytest.raises(FadcoError, match=f"verification.{parameter} must be .*, got {value}"):
        VerificationConfig(**{parameter: value})
