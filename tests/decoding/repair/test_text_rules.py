"""The text heuristics of the default repairer."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from decoding.repair.mending import edits, style
from verifier.verdicts import Entity, Evidence, Sentence

pytestmark = pytest.mark.offline
ALREADY_CLEAN = [
    "FALSE — The senator was arrested in Ohio.",
    "-40 degrees was the low.",
    "Only patients with acute pancreatitis (AP) were given the drug.",
    "So far, 12 people have died.",
    'The storm dropped 12" of snow.',
    "mRNA levels rose.",
    f"MEETING NOTES {'-' * 200} 4 March",
]


def cite_whole_source(text, source):
    return Sentence(text, "supported", 1, 0, (), (Evidence(0, 0, len(source), True),))


def build_entities(text, **kinds):
    return [Entity(name, True, kind, text.index(name)) for kind, names in kinds.items() for name in names.split("; ")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The council approved the budget on Tuesday.", None),
        ('"I will fight it, I will," she said.', None),
        ("The Girl Scouts sold cookies to subscribers of the newsletter.", None),
        ("We use cookies to improve your visit.", "boilerplate"),
        ("The council approved the budget and the.", "not a whole sentence"),
        ("The council approved the", "not a whole sentence"),
        ('She said that "the plan is dead.', "an open quote or bracket"),
        ('It is for the best, "Abara said in the chamber.', "an open quote or bracket"),
        ("By Ann Lee, staff writer posted: Nov 14, 2012 01:30 pm The council met.", "boilerplate"),
        ("The council of the council of Marlow Bay met.", "garbled"),
        ("Of the 40 patients in the Phase I trial, 12 recovered (p < 0.05).", None),
        ('The storm dropped 12" of snow on the town.', None),
    ],
)
def test_style_errors(text, expected):
    assert style.find_style_error(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('Abara called it "a poor plan".', False),
        ('Abara called it "a plan for the poor".', True),
        ('"Abara attacked the new budget."', True),
        ("Abara scorns budgets.", False),
    ],
)
def test_quotation_errors(text, expected):
    source = 'Abara attacked the new budget, which passed on Tuesday. "It is a poor plan. We deserve better than that."'
    assert style.has_quotation_error(cite_whole_source(text, source), [source]) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("PORT SELKIE (AP) — A ferry sank.", "A ferry sank."),
        ("Port selkie ( reuters ) - a ferry sank for $ 5.", "A ferry sank for $5."),
        ('"" The vote was 7 to 2.', "The vote was 7 to 2."),
        ("But the vote was 7 to 2.", "The vote was 7 to 2."),
        ('We mean it," she said.', '"We mean it," she said.'),
        ("She said: “We mean it.", "She said: “We mean it.”"),
        *((text, text) for text in ALREADY_CLEAN),
        ("The agency (NASA) said no.", "The agency (NASA) said no."),
        ("NATO - the alliance - met.", "NATO - the alliance - met."),
    ],
)
def test_cleaning(text, expected):
    assert edits.clean_sentence(text) == expected


def test_a_swap_uses_a_number_of_the_same_kind_and_drops_the_rounding():
    text, evidence = (
        "The plan spends more than $50 million on roads.",
        "In 18 months the plan spends $42.7 million on roads.",
    )
    options = edits.swap_entities(
        text,
        build_entities(text, NUMBER="$50 million"),
        evidence,
        build_entities(evidence, NUMBER="18 months; $42.7 million"),
    )
    assert options == ["The plan spends $42.7 million on roads."]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "The ferry capsized near the port on Sunday, killing a whale.",
            ["The ferry capsized near the port on Sunday."],
        ),
        ("The ferry capsized near the port, the Herald reports.", ["The ferry capsized near the port."]),
        ("The ferry that capsized near the port, which sank a whale, was old.", []),
        ("After the ferry capsized near the port, a whale died.", []),
        ("The ferry capsized near the port, after a storm.", []),
        ("When the ferry, an old ship, capsized near the port, the Herald reports.", []),
    ],
)
def test_a_cut_leaves_a_whole_clause_and_removes_something_unsupported(text, expected):
    assert edits.truncate_clauses(text, "The ferry capsized near the port on Sunday after a storm.") == expected


@pytest.mark.parametrize(
    ("text", "evidence"),
    [
        ("The mayor stole money from the fund, according to police.", "The mayor stole money, according to a rival."),
        ("The company did not fire the engineer after she complained.", "The company did not fire the engineer."),
        ("Officials said on Monday that the suspect, who is 34, fled.", "Officials said that the suspect fled."),
    ],
)
def test_a_cut_never_strengthens_a_claim_or_leaves_half_a_clause(text, evidence):
    assert edits.truncate_clauses(text, evidence) == []


def test_a_swap_keeps_a_bound_that_the_evidence_has():
    text, evidence = "More than 12 people were killed.", "More than 15 people were killed."
    assert edits.swap_entities(
        text, build_entities(text, NUMBER="12"), evidence, build_entities(evidence, NUMBER="15")
    ) == [evidence]


def test_a_swap_does_not_replace_a_credited_outlet():
    text, evidence = "The book sold a million copies, the AP reports.", "The book sold a million copies, Knopf said."
    assert (
        edits.swap_entities(text, build_entities(text, ORG="AP"), evidence, build_entities(evidence, ORG="Knopf")) == []
    )


@pytest.mark.parametrize(
    "text",
    [
        "When Obama arrived in Paris, he met the French president.",
        "Another earthquake struck Nepal on Tuesday.",
        "So-called smart meters overcharged thousands of homes.",
        "These results support routine use of the drug.",
        "After the crash, the driver, 45, was arrested.",
        "Reuters/Ipsos polling shows a lead of five points.",
        'Lee said, "She told me "no way.""',
    ],
)
def test_an_ordinary_sentence_has_no_style_error(text):
    assert style.find_style_error(text) is None


def test_a_quotation_is_not_given_to_the_next_person_in_the_source():
    quote = '"We will appeal," said defence lawyer Ann Lee.'
    source = f"{quote} Prosecutor Tom Reed declined to comment."
    assert style.has_quotation_error(cite_whole_source('"We will appeal," said prosecutor Tom Reed.', quote), [source])


def test_a_quotation_keeps_its_speaker():
    documents = ['"We all enjoy it," said a neighbour, Ann Lee.', "The police chief said that two teens were caught."]
    evidence = tuple(Evidence(index, 0, len(text), True) for index, text in enumerate(documents))
    for speaker, expected in [("Ann Lee", False), ("the police chief", True)]:
        sentence = Sentence(f'"We all enjoy it," says {speaker}.', "supported", 1, 0, (), evidence)
        assert style.has_quotation_error(sentence, documents) == expected


def test_attribution_keeps_a_capitalized_name():
    text = "But Smith was killed."
    assert (
        edits.add_attribution(text, build_entities(text, PER="Smith")) == "According to one report, Smith was killed."
    )


def test_redundancy_ignores_word_order():
    assert style.is_redundant("On Sunday, a ferry capsized.", ["A passenger ferry capsized near the port on Sunday."])
    assert style.is_redundant(
        "The group welcomed the attack on Friday, without taking any blame.",
        ["The group welcomed the attack on Friday."],
    )
    veto = "The mayor vetoed the budget on Friday, four days after the council approved it on Monday, citing a deficit."
    assert not style.is_redundant(veto, ["The council approved the budget on Monday."])
    assert not style.is_redundant("Bob will review the budget by Friday.", ["Alice will review the budget by Friday."])
    assert not style.is_redundant("The ferry passed an inspection.", ["A passenger ferry capsized on Sunday."])


@given(st.text(st.sampled_from("ab .\"“”(),;—'$5I\n"), max_size=60), st.text(max_size=20))
def test_the_rules_accept_any_text_and_truncation_only_shortens(text, evidence):
    style.find_style_error(text), style.has_quotation_error(cite_whole_source(text, evidence), [evidence])
    assert len(edits.clean_sentence(text).split()) <= 2 * len(text) + 1
    assert all(len(option) <= len(text) for option in edits.truncate_clauses(text, evidence))
