"""What each sentence of a given text claims. The cases are model-written."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fadco_core.text.citation_markers import find_citation_markers, format_citation_marker
from tests.helpers import ROOT, read_rows
from verifier.answers.statements import parse_statements
from verifier.retrieval import EvidenceIndex

pytestmark = pytest.mark.offline

INDEX = EvidenceIndex(["The Harlow clinic opened in 2011.", "The Brenton clinic opened in 2018, as in the plan [4]."])


def parse_claims(text, query=None, index=INDEX):
    return [claim for statement in parse_statements(text, index, query) for claim in statement.claims]


@pytest.mark.parametrize(
    "text",
    [
        "Sure! Great question.",
        "Based on the provided documents, here's a summary in 100 words:",
        "Here are 3 key points about the Harlow clinic.",
        "# Clinic report\n\n## Topics Discussed\n\n### 2. Proposed changes\n\n---\n\n#### What was decided",
        "I hope this helps! Let me know if you'd like more on the Harlow clinic. 😊",
        "When did the clinic open?",
        "The documents do not say how many patients came in 2031.",
        "Unfortunately, I couldn't find that information.",
        "The opening hours are not mentioned in the provided context.",
        "There is no information about the opening hours in the documents.",
        "The files do not contain any information about the budget. The passages do not include the price.",
        "The report does not give a date. That information is not available in the files.",
        "None of the sources cover how many patients came. The notes contain nothing about it.",
        "No details on the budget are given in the provided context.",
        "However, the documents do not say why. The text does not say who directs the clinic.",
        "[1] Harlow annual report\n\n[2] brenton.pdf",
        "## Sources\n\n- Council Opens Harlow Clinic\n- Board meeting minutes, 2020\n- Clinic press release",
        "Source: [1]",
        "## Sources\n\n[1] Harlow report\n\n[^2]: brenton.pdf, page 3",
        "```python\nprint(rows[1])\n```",
    ],
)
def test_a_text_that_asserts_nothing_has_no_claim(text):
    assert parse_statements(text, INDEX)
    assert parse_claims(text) == []


@pytest.mark.parametrize(
    ("text", "claim"),
    [
        ("## Director resigns amid fraud probe", "Director resigns amid fraud probe."),
        ("## Acme Fires CEO", "Acme Fires CEO."),
        ("## Launch delayed", "Launch delayed."),
        ("## The 2031 results", "The 2031 results."),
        ("Sure, the director was arrested!", "The director was arrested!"),
        ("Here is the bad news: the director was arrested.", "The director was arrested."),
        ("The documents do not say why, but the director was arrested.", "The director was arrested."),
        ("Let me know if you need more; the director was arrested.", "The director was arrested."),
        ("Did you know that the director was arrested?", "The director was arrested."),
        ("The director was arrested, right?", "The director was arrested."),
        ("Why did the director steal $900?", "Why did the director steal $900?"),
        ("```markdown\n- The director was arrested.\n```", "The director was arrested."),
        ("[^1]: The director was arrested.", "The director was arrested."),
        ("- [x] Director arrested", "Director arrested."),
        ("[1] The director was arrested", "The director was arrested"),
        ("The director was arrested?", "The director was arrested?"),
        ("The director was arrested ([News 24](https://a.org/7)) <https://a.org/8>.", "The director was arrested."),
        ("It was great.", "It was great."),
        ("No information was stolen from the files.", "No information was stolen from the files."),
        ("No data was leaked according to the report.", "No data was leaked according to the report."),
        (
            "No personal information was leaked according to the report.",
            "No personal information was leaked according to the report.",
        ),
        ("The report states no one was hurt.", "The report states no one was hurt."),
        ("The documents do not say why the CEO stole $9 million.", "The CEO stole $9 million."),
        ("The documents do not say who stole $9 million.", "Someone stole $9 million."),
        ("The documents do not say when the CEO resigned.", "The CEO resigned."),
        ("The documents do not say why, however the CEO resigned.", "The CEO resigned."),
        ("The documents do not say why, the CEO resigned.", "The CEO resigned."),
        ("- [1] Revenue of $900 million in 2020", "Revenue of $900 million in 2020."),
        ("- [1] 900 layoffs in 2020", "900 layoffs in 2020."),
        ("## Sources\n\n- The CEO stole $9 million", "The CEO stole $9 million."),
        ("## Sources\n\n- The CEO was arrested", "The CEO was arrested."),
    ],
)
def test_an_assertion_cannot_hide_in_a_heading_or_a_courtesy(text, claim):
    assert parse_claims(text) == [claim]


@pytest.mark.parametrize(
    "text",
    [
        "The files do not contain malware.",
        "The documents do not include personal information.",
        "None of the attached files contain a virus.",
        "The files contain nothing harmful.",
        "The material does not provide insulation.",
        "Malware was not found in the files.",
    ],
)
def test_a_negative_statement_about_a_file_is_no_refusal(text):
    assert parse_claims(text) == [text]


@pytest.mark.parametrize(
    ("text", "claims"),
    [
        ("## Key points\n- **Status:** The clinic is open.", ["The clinic is open."]),
        ("## Harlow\n- The clinic is open.", ["Harlow: The clinic is open."]),
        ("- **Brenton:** It is open. It is new.", ["Brenton: It is open.", "Brenton: It is new."]),
        ("### Removed\n- Sunday hours", ["Removed: Sunday hours."]),
        ("### Fixed\n- The lift fails on Sundays.", ["Fixed: The lift fails on Sundays."]),
        ("- Harlow\n  - 12 beds", ["Harlow: 12 beds."]),
        ("The clinic will:\n1. Hire a nurse\n2. close", ["The clinic will hire a nurse.", "The clinic will close."]),
        (
            "The board made two plans:\n- It will hire.",
            ["The board made two plans.", "The board made two plans: It will hire."],
        ),
        ("| Clinic | Opened | Beds |\n|-|-|-|\n| Harlow | 2011 | 12 |", ["Harlow, Opened: 2011.", "Harlow, Beds: 12."]),
        ("| Plan | Backups | Export |\n|-|-|-|\n| Pro | ✔️ | ❌ |", ["Pro, Backups: yes.", "Pro, Export: no."]),
        ("| Shipped | Product |\n|-|-|\n| ✗ | Export |", ["Export, Shipped: no."]),
        ("- Closed permanently. The clinic is old.", ["Closed permanently.", "The clinic is old."]),
        ("- Total fraud. The clinic is old.", ["Total fraud.", "The clinic is old."]),
        ("- **Staff turnover.** The clinic is old.", ["The clinic is old."]),
        ("True or false: the clinic has a lift? False.", ["It is not true that the clinic has a lift."]),
    ],
)
def test_a_claim_includes_the_context_that_changes_it(text, claims):
    assert parse_claims(text) == claims


@pytest.mark.parametrize(
    ("query", "answer", "claim"),
    [
        ("Does the Dunlin kiln burn coal?", "No.", "The Dunlin kiln does not burn coal."),
        ("Is the pool open on Sundays?", "Yes", "The pool is open on Sundays."),
        ("Who directs the clinic?", "**Amara Singh** [1]", "Amara Singh directs the clinic."),
        ("When did the Brenton clinic open?", "2018", "The Brenton clinic did open in 2018."),
        ("How many beds does the clinic have?", "35", "The clinic does have 35 beds."),
        ("What is the capital of France?", "Paris.", "The capital of France is Paris."),
        ("Who directs the clinic?", "Amara Singh directs it.", "Amara Singh directs it."),
    ],
)
def test_a_short_answer_is_restated_with_its_query(query, answer, claim):
    assert parse_claims(answer, query) == [claim]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It opened [1]. It closed [1, 3].", [(0,), (0, 2)]),
        ("It opened.[2][1] It closed. [^3]", [(1, 0), (2,)]),
        ("It opened (Source 2). It closed (Documents 1 and 3).", [(1,), (0, 2)]),
        ("**It opened [1-3]**.\n\n[2] It closed.", [(0, 1, 2), (1,)]),
        ("According to document 2, it opened. It closed [[1]](https://example.org/7).", [(1,), (0,)]),
        ("It uses `rows[1]` in [2019]. It opened in 2018, as in the plan [4].", [(), ()]),
    ],
)
def test_a_marker_belongs_to_its_sentence(text, expected):
    assert [statement.cited for statement in parse_statements(text, INDEX)] == expected


@pytest.mark.parametrize(
    "suffix", [" Source: [2]", " Source: [2].", "\nSources: [2]", "\n\n**Source:** [2]", "\n\n*Source: [2]*"]
)
def test_a_source_label_cites_for_the_preceding_statement(suffix):
    text = f"The Harlow clinic opened in 2011.{suffix}"
    first, second = parse_statements(f"{text}\n\n- 12 beds", INDEX)
    assert (first.claims, first.cited, first.end) == (("The Harlow clinic opened in 2011.",), (1,), len(text))
    assert (second.claims, second.cited) == (("12 beds.",), ())


@pytest.mark.parametrize(
    "template", ["[1]", "[^1]", "[1][4]", "(Source 1)", "[[1]](#a)", "<sup>1</sup>", "【1†a】", "[1, p. 7]"]
)
def test_a_formatted_marker_is_read_back(template):
    [marker] = find_citation_markers(f"It opened {format_citation_marker(template, [1, 2])}.")
    assert marker.documents == (1, 2)


def test_a_markdown_bullet_makes_the_claim_of_its_plain_sentence():
    rows = read_rows(ROOT / "tests/data/answers/workplace.jsonl")
    for row in rows:
        index = EvidenceIndex(row["documents"])
        [plain], [formatted] = (parse_claims(row[column], index=index) for column in ("claim", "markdown"))
        assert formatted.endswith(plain)


FRAGMENTS = st.sampled_from(
    "\n,\n\n,\r\n, ,- ,1. ,## ,> ,**,*,`,```,:,. ,?,(,),|,\\,<b>,---,[1],[^2]: ,(Source 2),Yes,No ,Sure!,Here is,who,"
    "The clinic,opened,2011,Sources,é".split(",")
)


@given(st.lists(FRAGMENTS, max_size=25).map("".join), st.sampled_from([None, "Who is?", "Did it open?", "?"]))
def test_statements_are_ordered_and_do_not_overlap(text, query):
    offsets = [offset for each in parse_statements(text, INDEX, query) for offset in (each.start, each.end)]
    assert offsets == sorted(offsets)
    assert all(0 <= offset <= len(text) for offset in offsets)


@pytest.mark.parametrize("marker", ["", "- "])
def test_claim_keeps_a_modal_heading(marker):
    assert parse_claims(f"## Allegations\n\n{marker}The clinic hid its debts.") == [
        "Allegations: The clinic hid its debts."
    ]
