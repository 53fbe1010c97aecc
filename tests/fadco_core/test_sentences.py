"""Sentence splitting."""

import textwrap
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fadco_core.text.sentences import (
    MAX_SENTENCE_CHARACTERS,
    find_sentence_spans,
    is_complete_sentence,
    split_sentences,
)


@pytest.mark.parametrize(
    "sentences",
    [
        ["Dr. Raman met Mr. J. K. Abara of Acme Inc. on Jan. 5.", "They spoke for 2.5 hours."],
        ["The u.s. Economy grew, mr. Abara said.", "Prices fell."],
        ["the u.s. economy grew.", "dr. raman fell ill.", "why?", "nobody knows."],
        ["He moved to the U.S.", "The rest stayed."],
        ['"Why now?" she asked.', '"It is late."', "He left."],
        ["She said, “Stop.”", "“No,” he replied."],
        ['" we could lose.', 'It is close. "', "a witness agreed."],
        ["It sank at 7:40 a.m.", "Rescuers came at 9 a.m. Monday.", "It was No. 4 on the list."],
        ["See example.com/a.b for more!", "(It is free.)", "Really."],
    ],
)
def test_joined_sentences_are_split_at_the_joins(sentences):
    assert split_sentences(" ".join(sentences)) == sentences


@pytest.mark.parametrize(
    ("text", "sentences"),
    [
        ("A headline\n\nThe story begins.", ["A headline", "The story begins."]),
        ('He lied.But he said."I am sorry."', ["He lied.", "But he said.", '"I am sorry."']),
        ("1. First point\n2. Second point\n- third", ["1. First point", "2. Second point", "- third"]),
        (
            "The council approves its budget after a long night\nBridge repairs are to start in the spring",
            ["The council approves its budget after a long night", "Bridge repairs are to start in the spring"],
        ),
    ],
)
def test_line_breaks_and_missing_spaces_end_sentences(text, sentences):
    assert split_sentences(text) == sentences


@pytest.mark.parametrize("width", [40, 60, 72, 100])
def test_splitting_is_invariant_to_hard_wrapping(clusters, width):
    for document in clusters[0].documents:
        wrapped = textwrap.fill(document, width, break_on_hyphens=False).replace("\n", "\r\n")
        assert [" ".join(sentence.split()) for sentence in split_sentences(wrapped)] == split_sentences(document)


@given(st.text() | st.lists(st.sampled_from([*'.?!"”) \n\r', "Mr", "u.s", "The", "word", "3", "\x1c"])).map("".join))
def test_spans_cover_the_text_in_order(text):
    spans = find_sentence_spans(text)
    assert "".join("".join(text[start:end] for start, end in spans).split()) == "".join(text.split())
    assert all(start < end and text[start:end] == text[start:end].strip() for start, end in spans)
    assert all(first[1] <= second[0] for first, second in pairwise(spans))


@pytest.mark.parametrize("unit", ["word ", "!", "x"])
def test_long_text_without_terminators_is_split_at_the_length_limit(unit):
    text = unit * (1_200_000 // len(unit))
    spans = find_sentence_spans(text)
    assert max(end - start for start, end in spans) <= MAX_SENTENCE_CHARACTERS
    assert spans[-1][1] == len(text.rstrip())


def test_truncated_sentence_is_incomplete():
    assert [is_complete_sentence(text) for text in ('He said "no."', "He said that", "He met Mr.")] == [
        True,
        False,
        False,
    ]


@pytest.mark.parametrize("line_break", ["\n", "\r\n", " \n  "])
@pytest.mark.parametrize(
    "lines",
    [
        ["Police found no evidence that", "Smith took the money."],
        ["It is wrong to claim that", "The Times paid for the story"],
        ["There is no evidence", "Smith took the money."],
        ["The mayor has denied", "Smith was paid."],
        ["Nobody asked whether", "Dr.", "Reed had signed it."],
        [f"After {'a long and ' * 15}costly inquiry they found no sign that", "Smith took the money."],
    ],
)
def test_wrapped_lines_stay_one_sentence_before_a_capitalized_word(lines, line_break):
    text = line_break.join(lines)
    assert split_sentences(f"It is over. {text}") == ["It is over.", text]


@pytest.mark.parametrize(
    "lines",
    [
        ["What to look for", "Cracks appear first."],
        ["Two dead in crash, police say", "Officers closed the road."],
        ["New evidence", "Smith took the money."],
        ["## Results of the second trial of the drug", "Patients recovered."],
        ["The inquiry found that", "- Smith took the money", "- Reed knew"],
        ["| Drug name | Dose in mg | Frequency |", "| aspirin   | 5          | daily     |", "Both are safe."],
        ["Drug\tDose", "aspirin\t5 mg"],
        ["ALICE: I never once meant to say that", "Dr. Reed: You did, and in public too", "ALICE: No."],
    ],
)
def test_headings_list_items_table_rows_and_speaker_turns_are_separate_sentences(lines):
    assert split_sentences("\n".join(lines)) == lines
