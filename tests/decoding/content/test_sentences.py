"""Cleaning, eligibility and antecedents of source sentences."""

import pytest

from decoding.content.anaphora import has_anaphor
from decoding.content.cleaning import clean_prose, clean_speech
from decoding.content.sentences import Eligibility, read_sentences


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("SAN MARTIN (AP) -- The dam held.", "The dam held."),
        ("DUBAI The dam held.", "The dam held."),
        ("FLORENCE, Italy, Feb. 25 (UPI) -- The dam held.", "The dam held."),
        ("FALSE The dam held.", "FALSE The dam held."),
        ("However, the dam held.", "The dam held."),
        ("But iPhone sales fell.", "iPhone sales fell."),
        ("``It held,'' the mayor said.", '"It held," the mayor said.'),
        ("But for the dam, the town would have flooded.", "But for the dam, the town would have flooded."),
        ("FALSE — The dam held.", "FALSE — The dam held."),
        ("Still water collects behind the dam.", "Still water collects behind the dam."),
    ],
)
def test_clean_prose_preserves_the_statement(text, expected):
    assert clean_prose(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("So , um , the the L_C_D_ is {vocalsound} too dear .", "The LCD is too dear."),
        ("Okay , I 'd th think we do n't need it .", "I'd think we don't need it."),
        ("No, I am away next week.", "No, I am away next week."),
        ("So far the ER has 20 20 mm valves.", "So far the ER has 20 20 mm valves."),
        ("Right turns are banned.", "Right turns are banned."),
    ],
)
def test_clean_speech_removes_only_disfluencies(text, expected):
    assert clean_speech(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("He voted against the plan.", True),
        ("On Tuesday she resigned.", True),
        ("They were taken to hospital.", True),
        ("That led to a strike.", True),
        ("According to these reports, the base was a test site.", True),
        ("Instead, the town will use its reserves.", True),
        ("Tom Abara said he voted against the plan.", False),
        ("The driver lost control of her truck.", False),
        ("Residents said they heard a blast.", False),
        ("IT will move the servers.", False),
        ("It is unclear who paid.", False),
    ],
)
def test_has_anaphor(text, expected):
    assert has_anaphor(text) is expected


def test_a_pronoun_requires_the_preceding_sentences():
    text = "Tom Abara voted against the plan. He said it was unfair. He then left the hall. He has not returned since."
    sentences = read_sentences([text])
    assert [sentence.antecedent_count for sentence in sentences[:3]] == [0, 1, 2]
    assert sentences[3].eligibility == Eligibility.FRAGMENT


def test_an_antecedent_is_never_in_another_document():
    sentences = read_sentences(["Tom Abara voted against the plan.", "He was arrested on Monday."])
    assert (sentences[1].eligibility, sentences[1].antecedent_count) == (Eligibility.FRAGMENT, 0)


def test_a_sentence_inside_a_quotation_stays_quoted():
    sentences = read_sentences(
        ['Ana Ruiz said: "We were shocked. The mayor stole the money. Nobody stopped the theft."']
    )
    assert sentences[1].text == '"The mayor stole the money."'
    assert sentences[1].antecedent_count == 1


def test_a_list_item_keeps_its_lead_in():
    sentences = read_sentences(["The board rejected these proposals:\n\n- Close the Leeds office\n- Cut bonuses"])
    assert sentences[1].text == "The board rejected these proposals: Close the Leeds office."


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("CLOSE The dam held on Monday.", Eligibility.EXCLUDED),
        ("JUST WATCHED Dam holds in the storm.", Eligibility.EXCLUDED),
        ("NASA Administrator Ana Ruiz resigned.", Eligibility.STANDALONE),
    ],
)
def test_a_sentence_after_a_player_control_is_excluded(text, expected):
    assert read_sentences([text])[0].eligibility == expected


def test_an_allegation_keeps_its_heading():
    assert read_sentences(["## Allegations\n\nThe mayor took the money."])[1].text == (
        "Allegations: The mayor took the money."
    )
