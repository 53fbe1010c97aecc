"""Word and number normalization, and the lexicon's patterns."""

import pytest

from fadco_core.text.lexicon import compile_word_pattern
from fadco_core.text.normalization import extract_words


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("one thousand two hundred", ["1200"]),
        ("two million three hundred thousand votes", ["2300000", "votes"]),
        ("twelve hundred", ["1200"]),
        ("twenty-one", ["21"]),
        ("twenty-first", ["21"]),
        ("a hundred", ["a", "100"]),
        ("two dozen", ["24"]),
        ("twenty-five trillion", ["25000000000000"]),
        ("$42.7m", ["42700000"]),
        ("1,200", ["1200"]),
        ("one, two, three", ["1", "2", "3"]),
        ("one thousand, two hundred", ["1000", "200"]),
        ("one million-two million", ["1000000", "2000000"]),
        ("one hundred and five hundred", ["100", "and", "500"]),
        ("one million first-time voters", ["1000000", "1", "time", "voters"]),
        ("$5 million three years ago", ["5000000", "3", "years", "ago"]),
    ],
)
def test_numbers_are_normalized_to_their_values(text, expected):
    assert extract_words(text) == expected


def test_case_accents_and_periods_are_removed():
    assert (
        extract_words("The U.S. didn't see Dvořák's Sept. show") == "the us did not see dvorak september show".split()
    )


def test_word_pattern_matches_whole_literal_words():
    assert compile_word_pattern({"he", "her"}, ["e.g"]).findall("Her herb, he said, e.g. egg") == ["Her", "he", "e.g"]
