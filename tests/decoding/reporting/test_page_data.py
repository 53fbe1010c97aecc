"""The data that the page displays."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from decoding.reporting.page.diffs import diff_words
from decoding.reporting.page.glossary import SYSTEM_DESCRIPTIONS
from decoding.settings import DecodingConfig
from decoding.systems import SystemCatalog

pytestmark = pytest.mark.offline
_TEXTS = st.lists(st.sampled_from(["one", "two", "six", "ten."]), max_size=20).map(" ".join)


def test_every_built_in_system_is_explained():
    assert SystemCatalog(DecodingConfig()).systems.keys() <= SYSTEM_DESCRIPTIONS.keys()


@given(_TEXTS, _TEXTS)
def test_a_diff_has_every_word_of_both_texts(before, after):
    diff = diff_words(before, after)
    for text, excluded_kind in ((before, "insert"), (after, "delete")):
        assert [word for kind, run in diff if kind != excluded_kind for word in run.split()] == text.split()


def test_a_coincidental_match_does_not_split_a_change():
    assert diff_words("Then dogs and cats ran home.", "Then mice and rats ran home.") == [
        ("equal", "Then "),
        ("delete", "dogs and cats "),
        ("insert", "mice and rats "),
        ("equal", "ran home."),
    ]


def test_an_inserted_sentence_is_marked_whole():
    diff = diff_words(
        "So 12 people died. Divers found the wreck.", "So 12 people died. Or 20 people died. Divers found the wreck."
    )
    assert [run for run in diff if run[0] != "equal"] == [("insert", "Or 20 people died. ")]
