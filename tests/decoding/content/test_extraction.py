"""Content selection with the bundled scorer."""

import json
import subprocess
import sys
from random import Random

import pytest

from decoding.content.extraction import compute_default_budget, extract_content
from decoding.content.storage import BUNDLED_DIRECTORY
from fadco_core.errors import FadcoError
from tests.helpers import ROOT

EXAMPLES = {
    row["id"]: row["documents"]
    for row in map(json.loads, (ROOT / "fadco/data/example.jsonl").read_text(encoding="utf-8").splitlines())
}
DEATH_REPORT = (
    "Three workers died on Friday when a crane collapsed at the Eastgate building site, the fire service said. "
    "Two more workers are in hospital with serious injuries. Inspectors have closed the site while they investigate "
    "the cause of the collapse."
)


def build_report(word_count, seed=0):
    """Return a document of distinct sentences about a council."""
    random = Random(seed)
    subjects = "council committee mayor treasurer auditor planner clerk board agency contractor".split()
    verbs = "approved reviewed delayed funded rejected expanded audited proposed revised cancelled".split()
    nouns = (
        "library bridge budget park school museum harbor market clinic tunnel stadium depot theater garden road "
        "sewer airport station hostel gallery archive pool nursery reservoir plaza tramway pier chapel farm college"
    ).split()
    sentences = []
    while 14 * len(sentences) < word_count:
        first, second, third = random.sample(nouns, 3)
        sentences.append(
            f"The {random.choice(subjects)} {random.choice(verbs)} {random.randrange(2, 900)} repairs to the {first} "
            f"near the {second} and the {third}."
        )
    return " ".join(sentences)


def test_the_ferry_summary_opens_with_the_event_and_reports_deaths():
    extract = extract_content(EXAMPLES["ferry"])
    assert "capsized" in extract.sentences[0].text
    assert "people died" in extract.text


@pytest.mark.parametrize("report_index", [0, 1])
def test_a_short_document_beside_a_long_one_is_cited(report_index):
    documents = [build_report(3500)]
    documents.insert(report_index, DEATH_REPORT)
    assert "Three workers died" in extract_content(documents).text


@pytest.mark.parametrize("words", [30, 50, 100, 220, 600])
def test_the_length_is_within_a_tenth_of_words(words):
    extract = extract_content([build_report(1500), *EXAMPLES["harbour-budget"]], words=words)
    assert abs(len(extract.text.split()) - words) <= 0.1 * words


def test_the_default_budget_follows_the_input():
    assert [compute_default_budget(count) for count in (10, 500, 2000, 100_000)] == [70, 100, 200, 200]


def test_a_repeated_document_adds_no_sentence():
    texts = [sentence.text for sentence in extract_content(EXAMPLES["ferry"] * 3, words=300).sentences]
    assert len(texts) == len(set(texts)) > 5


@pytest.mark.parametrize("words", range(40, 180, 20))
def test_a_pronoun_directly_follows_its_antecedent(words):
    extract = extract_content(EXAMPLES["harbour-budget"], words=words, query="Who neglects the libraries?")
    assert "libraries" in extract.text
    assert extract.text.count("He said") == extract.text.count("Tom Abara voted against the plan. He said")


def test_captions_and_bylines_are_omitted():
    page = "By Ana Ruiz\n\nThe ferry lies on its side near Port Selkie on Sunday. (AP Photo/Li Wei)\n\n"
    text = extract_content([page + EXAMPLES["ferry"][0], EXAMPLES["ferry"][1]], words=300).text
    assert "capsized" in text
    assert not any(fragment in text for fragment in ("Ruiz", "AP Photo", "lies on its side"))


def test_an_event_is_stated_once():
    assert "overturned" not in extract_content(EXAMPLES["ferry"], words=100).text


def test_an_optional_length_is_not_filled_with_sentences_that_lack_their_context():
    aside = "We think that you will hear more about the ferry and the coast guard from our reporters in Port Selkie."
    documents = [EXAMPLES["ferry"][0], f"{EXAMPLES['ferry'][1]} {aside}"]
    assert aside not in extract_content(documents).text
    assert aside in extract_content(documents, words=300).text


def test_each_reviewer_is_quoted_in_the_first_person():
    reviews = ["I broke the kettle's lid within a week. The handle gets hot.", "I love how quickly my water boils."]
    text = extract_content(reviews, words=40).text
    assert '"I love how quickly my water boils."' in text
    assert '"' not in extract_content(reviews[:1], words=40).text


def test_a_transcript_keeps_its_speakers_and_its_order():
    transcript = (
        "Omar: I broke the build last night with a bad merge.\nJill: Right. I fixed it this morning and redeployed "
        "the site.\nOmar: Thanks for that. I will write the incident report.\nJill: Okay. I will call the customer."
    )
    assert [sentence.text for sentence in extract_content([transcript]).sentences] == [
        "Omar: I broke the build last night with a bad merge.",
        "Jill: I fixed it this morning and redeployed the site.",
        "Omar: I will write the incident report.",
        "Jill: I will call the customer.",
    ]


@pytest.mark.parametrize(("query", "expected"), [("Will taxes rise?", "Property taxes"), ("petition", "2,400")])
def test_a_query_changes_the_selection(query, expected):
    focused = extract_content(EXAMPLES["harbour-budget"], words=30, query=query)
    assert focused.content.focus.is_addressed
    assert expected in focused.text
    assert expected not in extract_content(EXAMPLES["harbour-budget"], words=30).text


def test_an_unaddressed_query_is_reported_with_the_general_summary():
    extract = extract_content(EXAMPLES["ferry"], query="What was said about vaccine prices?")
    assert (extract.content.focus.is_addressed, extract.content.focus.missing_words) == (False, ("vaccine", "prices"))
    assert extract.sentences == extract_content(EXAMPLES["ferry"]).sentences


def test_a_query_without_a_subject_is_addressed():
    assert extract_content(EXAMPLES["ferry"], query="Summarize the main points.").content.focus.is_addressed


@pytest.mark.parametrize("document", ["Hello", "# A title", "?!", "渡轮倾覆。十二人死亡。", "word " * 500, "He left."])
def test_any_text_has_an_extract(document):
    assert extract_content(["", document], words=10, query="title").text


def test_words_must_be_positive():
    with pytest.raises(FadcoError, match="words must be greater than 0, got 0"):
        extract_content(EXAMPLES["ferry"], words=0)


def test_the_last_of_a_thousand_documents_is_reachable():
    documents = [build_report(28, seed) for seed in range(999)] + [DEATH_REPORT]
    extract = extract_content(documents, query="crane collapse")
    assert {sentence.span.document for sentence in extract.sentences} == {999}


def test_the_bundled_scorer_is_small_and_loads_no_training_library():
    assert sum(path.stat().st_size for path in BUNDLED_DIRECTORY.iterdir()) < 2_000_000
    program = (
        "import sys; from decoding.content.scorer import load_scorer; load_scorer(); "
        "sys.exit(bool({'torch', 'sklearn'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", program], cwd=ROOT, check=False).returncode == 0
