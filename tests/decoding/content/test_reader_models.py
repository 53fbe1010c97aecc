"""The bundled readability, redundancy, polarity and genre classifiers, on sentences outside their training data."""

import numpy as np
import pytest

from decoding.content.extraction import extract_content
from decoding.content.readability import are_reviews, assess_readability
from decoding.content.redundancy import RedundancyModel
from decoding.content.sentences import read_sentences
from decoding.content.terms import TermIndex
from decoding.content.vectors import embed_stems

REVIEWS = [
    "I came here with my sister last Sunday. The pasta was fresh and delicious.",
    "The waiter was rude and the service was terribly slow. I will not be back.",
    "We ordered two pizzas and a salad. The staff are friendly and the prices are great.",
    "I love this place. The portions are generous and the patio is lovely.",
]
TICKETS = [
    "I cannot open my invoices since the upgrade on Monday. Thanks for your help.",
    "We traced the invoice errors to a full disk and will deploy a fix tonight. Let us know if you have questions.",
]


def compute_redundancy(*documents):
    """Return the probability that the last sentence of `documents` restates the first."""
    sentences = read_sentences(documents)
    index = TermIndex(sentences)
    terms = {each: index.filter_content(index.get_terms(each)) for each in range(len(sentences))}
    return RedundancyModel(sentences, index, terms).compute_redundancies(0)[-1]


def test_synonyms_have_similar_vectors_and_unknown_stems_have_none():
    car, truck, lawsuit, unknown = embed_stems(["car", "truck", "lawsuit", "zzqx"])
    assert car @ truck > car @ lawsuit + 0.2
    assert np.linalg.norm(car) == pytest.approx(1)
    assert not unknown.any()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("A landslide closed the coast road on Friday, the highways agency said.", "usable"),
        ("Our warehouse shipped 400 orders late because the scanner failed.", "usable"),
        ("Rescuers search a collapsed house in Talca, Chile, Monday, May 4, 2015.", "malformed"),
        ("Mayor Vows To Fight Stadium Ruling.", "malformed"),
        ("I hope you are all having a lovely week.", "aside"),
    ],
)
def test_assess_readability(text, expected):
    [sentence] = read_sentences([text])
    probabilities = assess_readability(sentence, is_review=False)._asdict()
    assert max(probabilities, key=probabilities.get) == expected


def test_a_paraphrase_is_more_redundant_than_a_new_fact():
    event = "Police arrested a man on Monday for the killing of a shopkeeper in Derby."
    assert compute_redundancy(event, "A man was detained in Derby on Monday over a shopkeeper's murder.") > 0.5
    assert compute_redundancy(event, "The shopkeeper had run a bakery in Derby for thirty years.") < 0.35


def test_parallel_figures_of_one_document_are_not_redundant():
    assert compute_redundancy("Quarterly revenue rose 12% in Europe. Quarterly revenue rose 8% in Asia.") == 0


def test_reviews_are_distinguished_from_tickets():
    assert are_reviews(read_sentences(REVIEWS))
    assert not are_reviews(read_sentences(TICKETS))
    assert not are_reviews(read_sentences(REVIEWS[:1]))


def test_a_review_digest_quotes_opinions_and_omits_anecdotes():
    extract = extract_content(REVIEWS, words=40)
    assert all(sentence.summary_text == f'"{sentence.text}"' for sentence in extract.sentences)
    assert "sister" not in extract.text
    complaint_index = next(index for index, sentence in enumerate(extract.sentences) if "rude" in sentence.text)
    assert complaint_index in (0, len(extract.sentences) - 1)


def test_tickets_keep_the_problem_and_the_fix_without_courtesies():
    assert [sentence.text for sentence in extract_content(TICKETS, words=25).sentences] == [
        ticket.split(". ")[0] + "." for ticket in TICKETS
    ]
