"""Beam search at a requested length, and an LSHT that reads selected content."""

import pytest

import fadco
from decoding.candidates import Candidate
from tests.helpers import ROOT


@pytest.mark.parametrize(
    ("lengths", "words", "expected"),
    [
        ([10, 10, 10, 10], 20, [0, 1]),
        ([10, 30, 9, 10], 20, [0, 2]),
        ([10, 5, 10], 20, [0, 2]),
        ([30, 5], 20, [0]),
        ([5, 5], 20, [0, 1]),
        ([], 20, []),
    ],
)
def test_fit_length_keeps_the_earliest_sentences_that_come_close(lengths, words, expected):
    sentences = [" ".join([f"S{index}"] * length) + "." for index, length in enumerate(lengths)]
    fitted = Candidate.from_sentences(sentences, "beam").fit_length(words, 0.1)
    assert fitted.sentences == [sentences[index] for index in expected]


def test_trained_lsht_selects_from_the_whole_cluster_at_the_requested_length(clusters):
    filler = " ".join(f"Item {index} of the archive was filed on shelf {index}." for index in range(150))
    documents = [f"{filler} {text}" for text in clusters[0].documents]
    summarizer = fadco.Summarizer(ROOT / "models/lsht-multinews", system="beam-block", verifier="fast")
    summary = summarizer.summarize(documents, words=40)
    assert 36 <= len(summary.summary.split()) <= 44
    assert any(span.end < len(documents[span.document]) and span.start < len(filler) for span in summary.omitted)
