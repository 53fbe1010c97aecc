"""Entity recognition and grounding."""

import pytest
import spacy
from hypothesis import example, given
from hypothesis import strategies as st

from fadco_core.corpus.documents.document import Document
from fadco_core.errors import FadcoError
from fadco_core.text.normalization import extract_words
from tests.helpers import SMALL_NLI, verify_sentences
from verifier.checks.recognition import Mention, find_quantities, load_recognizer
from verifier.retrieval import EvidenceIndex
from verifier.verdicts import Entity, compute_entity_risk

MENTIONS = EvidenceIndex(
    [
        "Mayor Inés M. Dvořák told the World Health Organization that the U.S. gave Syria $42.7m on Sept. 3.",
        "Twenty-one of the 1,200 staff, or 2%, met Tom Abara's aunt in Romania on Tuesday.",
    ]
).mentions


@pytest.mark.parametrize(
    "name", ["Dvorak", "Inés Dvořák", "US", "the United States", "American", "Syrian", "WHO", "tom abara", "Mr Abara"]
)
def test_name_variants_are_grounded(name):
    assert MENTIONS.has_name(name)


@pytest.mark.parametrize("name", ["Oman", "Tom Dvořák", "Bob Abara", "UK", "World Bank", "Bara"])
def test_other_names_are_ungrounded(name):
    assert not MENTIONS.has_name(name)


@pytest.mark.parametrize(
    ("name", "parts"),
    [
        ("Will Abara", [("Will", False), ("Abara", True)]),
        ("George", [("George", False)]),
        ("Conor McGregor", [("Conor McGregor", True)]),
        ("Tom Dvořák", [("Tom Dvořák", False)]),
    ],
)
@pytest.mark.parametrize("case", [str, str.lower])
def test_person_names_are_grounded_by_word(name, parts, case):
    text = "Inés Dvořák will go to Georgia with the aunt of Tom Abara. They rang Conor again. Mr McGregor was out."
    entities = EvidenceIndex([case(text)]).mentions.ground_entity(name, 0, len(name), "PER")
    assert [(entity.text, entity.grounded) for entity in entities] == parts


def test_pronoun_us_does_not_ground_country():
    assert not EvidenceIndex(["They told us nothing."]).mentions.has_name("U.S.")


@pytest.mark.parametrize(
    ("text", "grounded"),
    [
        *[
            (text, True)
            for text in ("$42.7 million", "42,700,000", "21", "1200", "two percent", "September 3rd", "tuesday")
        ],
        *[(text, False) for text in ("$42.7 billion", "42", "200", "12", "Friday", "October 3")],
    ],
)
def test_quantities_match_by_value(text, grounded):
    assert MENTIONS.has_quantity(text) is grounded


@given(st.integers(0, 10**12), st.integers(0, 10**12))
def test_number_is_grounded_only_by_equal_value(stated, claimed):
    mentions = EvidenceIndex([f"They counted {stated:,} birds."]).mentions
    assert mentions.has_quantity(str(stated))
    assert mentions.has_quantity(str(claimed)) == (claimed == stated)


@given(st.text())
@example("Society of all of the Friends, 3 to as many as 9.")
def test_any_text_grounds_itself(text):
    sources = EvidenceIndex([text])
    assert all(
        sources.mentions.has_name(sentence) and sources.mentions.has_quantity(sentence) for sentence in sources.texts
    )
    assert all(word and not word.isspace() for word in extract_words(text))


def test_quantity_rules_skip_homographs():
    text = "No one may march first: twenty-one paid $4.5 million, or 3%, on May 3 and Friday in 2014."
    assert [text[start:end] for start, end, _ in find_quantities(text)] == [
        "twenty-one",
        "$4.5 million",
        "3%",
        "May 3",
        "Friday",
        "2014",
    ]


@pytest.mark.parametrize("case", [str, str.lower, str.upper])
def test_ungrounded_name_is_found_in_any_letter_case(checker, case):
    sources = EvidenceIndex(["Angela Merkel spoke in Berlin on Monday."])
    [entities] = checker.find_entities([(sources, case("Angela Merkel met Emmanuel Macron in Berlin on Friday."))])
    results = [(entity.text.lower(), entity.grounded) for entity in entities]
    assert results == [("angela merkel", True), ("emmanuel macron", False), ("berlin", True), ("friday", False)]
    assert compute_entity_risk(entities) == 0.5


def test_names_beyond_max_input_length_are_found(checker):
    [entities] = checker.find_entities(
        [(EvidenceIndex(["Nothing."]), "it rained and " * 250 + "then Angela Merkel spoke.")]
    )
    assert [entity.text for entity in entities] == ["Angela Merkel"]


def test_entity_risk_is_zero_without_entities():
    assert compute_entity_risk([]) == 0
    assert compute_entity_risk([Entity("Oman", False, "LOC", 0)]) == 1


def test_spacy_pipeline_loads_as_recognizer(tmp_path, fp32):
    pipeline = spacy.blank("en")
    pipeline.add_pipe("entity_ruler").add_patterns(
        [{"label": "GPE", "pattern": "Oman"}, {"label": "CARDINAL", "pattern": "six"}]
    )
    pipeline.to_disk(tmp_path)
    assert load_recognizer(str(tmp_path), fp32)(["Oman has six."]) == [[Mention(0, 4, "GPE"), Mention(9, 12, "NUMBER")]]


@pytest.mark.parametrize(
    ("name", "message"), [("xx_core_news_sm", "is not installed"), (SMALL_NLI, "not an entity recognizer")]
)
def test_invalid_recognizer_is_rejected(name, message, fp32):
    with pytest.raises(FadcoError, match=message):
        load_recognizer(name, fp32)


@pytest.mark.parametrize(
    ("name", "parts"),
    [("Leigh Centurions", [("Leigh", True), ("Centurions", False)]), ("World Bank", [("World Bank", False)])],
)
def test_name_is_split_only_after_a_whole_source_name(name, parts):
    mentions = EvidenceIndex(["He signed for Leigh, the World Health Organization said."]).mentions
    assert [(entity.text, entity.grounded) for entity in mentions.ground_entity(name, 0, len(name), "ORG")] == parts


def test_document_name_in_an_attribution_is_no_part_of_the_claim(fake_checker):
    documents = [Document("The vote was close.", "Minutes.pdf")]
    [sentence] = verify_sentences(fake_checker, documents, "According to Minutes.pdf, the vote was close.")
    assert (sentence.verdict, sentence.entities) == ("supported", ())
