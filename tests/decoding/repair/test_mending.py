"""The default repairer with real models, on drafts with known errors."""

import pytest

import fadco
from decoding.candidates import Candidate
from decoding.content.extractor import Extractor
from decoding.repair.mending.validation import REPEAT_REASON, SentenceProposal, SentenceValidator
from decoding.settings import DecodingConfig, MendingSettings
from decoding.systems import SystemCatalog
from fadco_core.corpus.cluster import Cluster
from fadco_core.corpus.documents.document import Document
from verifier.verdicts import Sentence


@pytest.fixture
def mend_text(build_batch):
    def run_mending(cluster, text, **settings):
        repairer = SystemCatalog(DecodingConfig(mending=MendingSettings(**{"searches": 0} | settings))).repairers[
            "mend"
        ]
        batch = build_batch([cluster])
        [result] = repairer.repair_summaries([Candidate.from_text(text, "beam")], batch)
        assert result.summary.sentences == [sentence.text for sentence in result.summary.verdicts] != []
        [verified] = batch.verification.verify_summaries([result.summary])
        assert all(sentence.verdict in ("supported", "disputed") for sentence in verified.verdicts)
        return result.summary.text, [repair.action for repair in result.repairs]

    return run_mending


def test_a_passing_summary_is_unchanged(mend_text, clusters):
    text = "The council approved a $42.7 million budget on Tuesday. Property taxes will not rise this year."
    assert mend_text(clusters[0], text, searches=2) == (text, [])


def test_a_wrong_number_is_swapped(mend_text):
    documents = (
        "The city council approved its budget on Tuesday. The plan allocates $42.7 million for infrastructure, "
        "including resurfacing roads and maintaining bridges.",
        "Council members backed the budget plan after 3 hours of debate.",
    )
    text = "The council approved the budget on Tuesday. The plan allocates over $50 million for roads and bridges."
    assert mend_text(Cluster("1", documents), text) == (text.replace("over $50", "$42.7"), ["swap"])


def test_a_wrong_name_is_swapped(mend_text, clusters):
    assert mend_text(clusters[0], "Councillor Bob Keane voted against the plan.") == (
        "Councillor Tom Abara voted against the plan.",
        ["swap"],
    )


def test_a_failing_clause_is_cut(mend_text, clusters):
    text = "The transport ministry has opened an inquiry, which will be led by a retired admiral."
    assert mend_text(clusters[1], text) == ("The transport ministry has opened an inquiry.", ["cut"])


@pytest.mark.parametrize(
    ("names", "first", "second"), [(None, "one report", "another report"), (("ap.txt", "bbc.txt"), "ap.txt", "bbc.txt")]
)
def test_both_versions_of_a_disputed_fact_are_attributed(names, first, second, mend_text, clusters):
    documents = tuple(map(Document, clusters[1].documents, names, strict=True)) if names else clusters[1].documents
    opening, toll = documents[0].partition(" The coast")[0], "the coast guard said that {} people died in the accident."
    inquiry = "The transport ministry has opened an inquiry and suspended all sailings to Gannet Island."
    text, actions = mend_text(Cluster("1", documents), f"{opening} {toll.format(12).capitalize()} {inquiry}")
    expected = f"According to {first}, {toll.format(12)} According to {second}, {toll.format(20)}"
    assert (text, actions) == (f"{opening} {expected} {inquiry}", ["attribute", "quote"])


@pytest.mark.parametrize(("relative", "expected"), [("", "Tom Abara"), (" His wife, Nina Abara, agreed.", "Abara")])
def test_an_unambiguous_surname_is_introduced(relative, expected, mend_text):
    statement = "Abara said that the plan neglects the libraries."
    cluster = Cluster("1", (f"Councillor Tom Abara voted against the budget.{relative} {statement}",))
    assert mend_text(cluster, statement)[0] == statement.replace("Abara", expected)


def test_list_items_with_a_long_lead_in_are_not_repeats(build_batch):
    lead_in = "At the end of the meeting on Monday the board of the company approved these proposals:"
    texts = [f"{lead_in} Close the Leeds office.", f"{lead_in} Cut bonuses."]
    batch = build_batch([Cluster("1", (f"{lead_in}\n\n- Close the Leeds office\n- Cut bonuses",))])
    validator = SentenceValidator(batch.verification, [batch.get_content(Extractor(), 0)], 0.8)
    preceding = [Sentence(texts[0], "supported", 1, 0, (), ())]
    errors = [validator.find_wording_error(SentenceProposal(0, preceding, text)) for text in texts]
    assert errors == [REPEAT_REASON, None]


def test_a_source_sentence_is_quoted_if_no_smaller_edit_passes(mend_text, clusters):
    text, actions = mend_text(clusters[2], "Wild bees avoided the strips entirely.", repairs=["swap", "cut", "quote"])
    assert (text, actions) == ("The strips attracted twice as many wild bees.", ["quote"])


def test_an_anaphor_is_deleted_with_its_antecedent(mend_text, clusters):
    text = "The vote was 7 to 2. A whale ate the moon. He said that it neglects the town's two libraries."
    assert mend_text(clusters[0], text, repairs=[]) == ("The vote was 7 to 2.", ["delete", "delete"])


def test_an_ungrounded_entity_skips_the_nli_model(mend_text, checker, clusters):
    scored_count = checker.nli.scored_pair_count
    cluster = Cluster("1", clusters[0].documents[:1])
    text = mend_text(cluster, "The vote was 7 to 2. Bob Keane voted for it.", repairs=[])[0]
    assert (text, checker.nli.scored_pair_count) == ("The vote was 7 to 2.", scored_count)


def test_extract_introduces_a_surname():
    document = "Councillor Tom Abara voted against the budget. Abara said that the plan neglects the libraries."
    summarizer = fadco.Summarizer(system="extract", verifier="fast")
    assert summarizer.summarize([document], words=9, query="libraries").summary.startswith("Tom Abara said")


def test_extract_keeps_the_case_of_an_attributed_name():
    documents = [f"Maria Lopez paid ${amount} million for the new library." for amount in (4, 9)]
    summary = fadco.Summarizer(system="extract", verifier="fast").summarize(documents).summary
    assert "According to one report, Maria Lopez paid" in summary
