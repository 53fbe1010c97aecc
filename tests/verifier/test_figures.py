"""Restated, mismatched and derived figures."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from verifier.checks.figures import (
    describe_derivations,
    find_figure_error,
    ground_restatements,
    has_ungrounded_figure,
    restate_figures,
)
from verifier.retrieval import EvidenceIndex
from verifier.verdicts import NUMBER, Entity


@pytest.mark.parametrize(
    ("claim", "evidence", "expected"),
    [
        ("Nearly 17,000 came.", "In all, 16,840 came.", "16,840 came."),
        ("It cost about $40m.", "It cost $42.7 million.", "It cost $42.7 million."),
        ("It cost $42.7 million.", "It cost $42,713,000.", "It cost $42,713,000."),
        ("About a third of them left.", "Of them, 34% left.", "34% of them left."),
        ("It weighs between 6 and 7 kilograms.", "It weighs 6.4 kg.", "It weighs 6.4 kg."),
        ("It weighs 14 pounds.", "It weighs 6.4 kg.", "It weighs 6.4 kg."),
        ("They cost $20–30.", "They cost $22, $25 and $28.", "They cost $22, $25 and $28."),
        ("It took two hours.", "It took 120 minutes.", "It took 120 minutes."),
        ("Heat it to 74°C.", "Heat it to 165 °F.", "Heat it to 165 °F."),
        ("She won the 100m.", "She won the 100 metres.", "She won the 100 metres."),
        ("She won the 100 metres.", "She won the 100m.", "She won the 100m."),
        ("It opened on 2019-03-14.", "It opened on March 14, 2019.", "It opened on March 14, 2019."),
        ("It opened on 14 March.", "It opened on 14/3/2019.", "It opened on 14/3/2019."),
        ("It shuts at 10 pm", "It shuts at 22:00.", "It shuts at 22:00"),
        ("More than 17,000 came.", "In all, 16,840 came.", None),
        ("It cost less than $40 million.", "It cost $42.7 million.", None),
        ("It cost about €40 million.", "It cost $42.7 million.", None),
        ("It cost $2 billion.", "It cost $1.6 billion.", None),
        ("It weighs between 7 and 8 kilograms.", "It weighs 6.4 kg.", None),
        ("It weighs 6.4 pounds.", "It weighs 6.4 kg.", None),
        ("They cost between $20 and $30.", "They cost $22, $25 and $48.", None),
        ("It rose from 6 to 7 kg.", "It weighs 6.4 kg.", None),
        ("It opened around 2010.", "It opened in 2019.", None),
        ("It opened on 2019-03-15.", "It opened on March 14, 2019.", None),
        ("It shuts at 10 am.", "It shuts at 22:00.", None),
    ],
)
def test_only_valid_restatements_are_replaced(claim, evidence, expected):
    assert restate_figures(claim, evidence) == (expected or claim)


TABLE = "All figures in $ millions.\n\n| Segment | Revenue | Change |\n|---|---|---|\n| Hardware | 45.0 | -10% |"


@pytest.mark.parametrize(
    ("claim", "document", "expected"),
    [
        ("It cost $9 million.", "It cost $4 million.", ("$9 million", "$4 million")),
        ("It cost €4 million.", "It cost $4 million.", ("€4 million", "$4 million")),
        ("The limit is 2 MB.", "The limit is 2 GB.", ("2 MB", "2 GB")),
        ("He got 6 years.", "He got six months.", ("6 years", "six months")),
        ("It was 5°C.", "It was -5°C.", ("5°C", "-5°C")),
        ("Hardware rose 10%.", TABLE, ("10%", "-10%")),
        ("Hardware fell 10% to $45 million.", TABLE, None),
        ("Revenue will be $155–160 million.", "Revenue will be $155 million to $160 million.", None),
        ("Revenue will be at least $155 million.", "Revenue will be $155-160 million.", None),
        ("It cost 5 pounds.", "It cost £5.", None),
        ("A 20-minute walk.", "The walk takes 20 minutes.", None),
        ("It is from the 1930s.", "It is from the 1930s.", None),
    ],
)
def test_figure_error_names_both_figures(claim, document, expected):
    index = EvidenceIndex([document])
    last = len(index.spans) - 1
    reason = expected and f'it says "{expected[0]}", but {index.describe_source(last)} says "{expected[1]}"'
    assert find_figure_error(claim, index, [last]) == reason


def test_table_scale_must_match():
    assert "$45 billion" in find_figure_error("Hardware made $45 billion.", EvidenceIndex([TABLE]), [2])


@given(
    st.lists(
        st.sampled_from([*"0 1 12 2019 1,500 .5 - – $ % m kg million to and between one about / : pm May".split(), " "])
    )
)
def test_text_has_no_figure_error_against_itself(tokens):
    index = EvidenceIndex.from_sentences(["It is " + "".join(tokens)])
    [text] = index.texts
    assert restate_figures(text, text) == text
    assert find_figure_error(text, index, [0], describe_derivations(text, text)) is None


def test_restated_quantity_is_a_grounded_entity():
    index, claim = EvidenceIndex(["The parcel weighed 6.4 kilograms."]), "The parcel weighed 14 pounds, 3 said."
    entities = [Entity(text, False, NUMBER, claim.index(text)) for text in ("14", "3")]
    assert [entity.grounded for entity in ground_restatements(index, claim, entities)] == [True, False]


@pytest.mark.parametrize(
    ("claim", "evidence", "expected"),
    [
        ("They won 42 seats.", "One won 30 seats and one 12.", {42: "The sum of 30 and 12 is 42."}),
        ("It won 18 more.", "One won 30 seats and one 12.", {18: "The difference between 30 and 12 is 18."}),
        ("Sales rose 25%.", "Sales went from 80 to 100.", {25: "From 80 to 100 is a rise of 25%."}),
        ("Sales fell 33 percent.", "Sales went from 90 to 60.", {33: "From 90 to 60 is a fall of 33 percent."}),
        ("In all, 15% are new.", "Of 200 staff, 30 are new.", {15: "30 is 15% of 200."}),
        (
            "It grew by 3 million.",
            "It went from 2 million to 5 million.",
            {3e6: "The difference between 5 million and 2 million is 3 million."},
        ),
        ("Sales fell 33.5%.", "Sales went from 90 to 60.", {}),
        ("They won 43 seats.", "One won 30 seats and one 12.", {}),
        ("It won 30 seats.", "They won 30, 18 and 12 seats.", {}),
        ("It took 4 years.", "It ran from 2020 to 2024.", {4: "The difference between 2024 and 2020 is 4."}),
        ("It has 4 floors.", "It was built from 2020 to 2024.", {}),
        (
            "It is up 4 percentage points.",
            "It went from 58% to 62%.",
            {4: "The difference between 62% and 58% is 4 percentage points."},
        ),
        ("Eleven are minor.", "Of 14 bugs, three are major.", {11: "The difference between 14 and three is Eleven."}),
        ("It is 12 km.", "It takes 7 hours and costs $5.", {}),
        ("It opened in 2000.", "It has 1,500 seats and 500 beds.", {}),
        ("They scored 23.", "They scored 11, 12, 30, 40, 50, 60, 70, 80 and 90.", {}),
        ("It rose 50%.", "It went from 0 to 7.", {}),
    ],
)
def test_derivations_describe_only_implied_figures(claim, evidence, expected):
    assert describe_derivations(claim, evidence) == expected


def test_derived_figure_counts_as_grounded():
    claim, evidence = "They won 42 seats.", "One won 30 seats and one 12."
    mentions = EvidenceIndex([evidence]).mentions
    assert has_ungrounded_figure(claim, mentions)
    assert not has_ungrounded_figure(claim, mentions, describe_derivations(claim, evidence))
