import json
import random
import re
import time
from itertools import pairwise

import pytest

from fadco_core.text.sentences import find_sentence_spans
from fadco_core.text.structure import parse_sentences, render_premise

TABLE = "| Name | Revenue | Staff |\n|---|--:|--:|\n| Seoul | 11.3 | 31 |\n| Lima | **8.9** | |\n"


def list_texts(text):
    return [sentence.text for sentence in parse_sentences(text)]


def list_turns(text):
    return [(s.speaker, s.text) for s in parse_sentences(text) if s.kind != "message header"]


def render_last(text):
    return render_premise(parse_sentences(text)[-1:])


@pytest.mark.parametrize(
    "text",
    [
        "The dam held. Nobody was hurt.\n\n    Indented prose is not code. It has two sentences.",
        "He bought 2*3*4 crates and a * for luck. The #1 seed won | twice.",
        "<b>Bold claims were made.</b> Few held.\n\n<div>\nThis is still text.",
        "``We won,'' she said. ``They lost,'' he said.",
        ">50% agreed. The rest left.",
        "2019. That was the year.\r\n\r\nIt rained.\u2028It stopped.",
        "It ended.\n\n~~~~~~\n\nIt began again. It ended again.",
        "[1]: The first footnote\n\nThey [sic](twice) agreed.",
        "```\nThis fence never closes. It is prose.",
        "Note: the road is shut.\nUpdate: we reopened it.\nDose: 5 mg",
        "Colour: red\nWeight: 5 kg\nColour: blue\nWeight: 7 kg",
        "From: London\nTo: Paris\n\nThe train leaves at noon.",
        "The senator wrote:\n\nTaxes must fall.",
    ],
)
def test_plain_text_keeps_its_spans_and_characters(text):
    sentences = parse_sentences(text)
    assert [(sentence.start, sentence.end) for sentence in sentences] == find_sentence_spans(text)
    assert "".join("".join(list_texts(text)).split()) == "".join(text.split())
    assert not any(sentence.speaker for sentence in sentences)


def test_spans_exclude_block_markers_and_text_excludes_inline_markup():
    text = "## Plan ##\r\n\r\n1. **Ship it.** See [the `v2` notes](https://a.example/x) &amp; more.\r\n• Rest\\*"
    assert [(text[s.start : s.end], s.text, s.kind) for s in parse_sentences(text)[:3]] == [
        ("Plan", "Plan", "heading"),
        ("**Ship it.**", "Ship it.", "list item"),
        ("See [the `v2` notes](https://a.example/x) &amp; more.", "See the v2 notes & more.", "list item"),
    ]
    assert list_texts(text)[3] == "Rest*"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It cost four mil-\nlion euros.", "It cost four million euros."),
        ("it cost four mil-\nlion", "it cost four million"),
        ("A well-\nknown firm left.", "A well-known firm left."),
        ("The 20-\nyear bond fell.", "The 20-year bond fell."),
        ("Both pre-\nand post-war homes.", "Both pre- and post-war homes."),
        ("They re-\nsign today, and we re-sign too.", "They re-sign today, and we re-sign too."),
        ("Four mil\xadlion came.", "Four million came."),
    ],
)
def test_hyphenation(text, expected):
    assert list_texts(text) == [expected]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("# App\n## Added\n- Sync\n## Removed\n- Python 3.8 support", "App, Removed: Python 3.8 support."),
        ("Removed\n-------\n\nThe old API.", "Removed: The old API."),
        ("Known Issues\n\nLogin may fail.", "Known Issues: Login may fail."),
        ("1. Scope\n\nIt is small.\n\n2. Risks\n\nIt may fail.", "Risks: It may fail."),
        ("Ana: I will go.\nTom: I will stay.\n\nThe call ended.", "The call ended."),
        ("Ana: The build failed.\nTom: The fix is ready. It is small.", "Tom: It is small."),
        ("**Removed**\n- Sync", "Removed: Sync."),
        ("Myths, all false:\n\n- Cats bark\n- Pigs fly", "Myths, all false: Pigs fly."),
        ("Myths, all false:\n• Cats bark\n• Pigs fly", "Myths, all false: Pigs fly."),
        ("Planned for next quarter:\nDark mode\nOffline sync", "Planned for next quarter: Offline sync."),
        ("Planned:\n- Desktop\n  - Sync\n- Mobile\n  - Themes", "Planned: Mobile: Themes."),
        ("Myths:\n- Pigs fly\nFacts:\n- Cats purr", "Facts: Cats purr."),
        ("Myths:\n- Pigs fly.\nThe farm opens in May.", "The farm opens in May."),
        ("Myths:\n- Pigs fly\n\nThe farm opens in May.", "The farm opens in May."),
        (f"Offices (in $ millions)\n\n{TABLE}", "Offices (in $ millions) Name: Lima; Revenue: 8.9."),
        (f"All figures in $ millions.\n\n{TABLE}\n{TABLE}", "(in $ millions) Name: Lima; Revenue: 8.9."),
        (f"{TABLE}| Oslo | 1 | 2 | closed |", "Name: Oslo; Revenue: 1; Staff: 2; closed."),
        (f"{TABLE}Both offices grew.", "Both offices grew."),
        ('{"attributes": {"ValetParking": false}}', "attributes, ValetParking: false."),
        ('{"name": "Lima", "price": 1.50}\n{"name": "Oslo", "price": 2.50}', "name: Oslo; price: 2.50."),
        ('[{"name": "Oslo", "hours": {"Monday": null}}]', "Oslo item 1, hours, Monday: null."),
        ('Result\n```json\n{"tags": ["a", "b"]}\n```', "tags: a, b."),
        ("```python\nx = a * b * c\n```", "x = a * b * c"),
    ],
)
def test_sentence_is_rendered_with_its_context(text, expected):
    assert render_last(text) == expected


def test_context_is_rendered_once_for_each_run():
    text = f"Offices (in $ millions)\n\n{TABLE}\nMyths:\n- Cats bark\n- Pigs fly"
    assert render_premise(parse_sentences(text)) == (
        "Offices (in $ millions) Name: Seoul; Revenue: 11.3; Staff: 31. Name: Lima; Revenue: 8.9. "
        "Myths: Cats bark. Pigs fly."
    )
    chat = "Ana: Good. I will go.\nTom: I will stay."
    assert render_premise(parse_sentences(chat)) == chat.replace("\n", " ")


def test_json_string_is_split_at_exact_offsets():
    text = json.dumps({"review": 'The café was "fine".\nWe left.'})
    sentences = parse_sentences(text)
    assert [text[s.start : s.end] for s in sentences] == ['The caf\\u00e9 was \\"fine\\".', "We left."]
    assert render_premise(sentences) == 'review: The café was "fine". We left.'


@pytest.mark.parametrize(
    "template",
    [
        "{name}: {text}",
        "**{name}:** {text}\n",
        "- **{name}**: {text}",
        "[10:02] {name}: {text}",
        "3/4/26, 10:02 - {name}: {text}",
        "{name} (00:10:02): {text}",
        "{name}  10:02 AM\n{text}\n",
        "{name}:\n{text}\n",
    ],
)
def test_speaker_labels(template):
    turns = [("Ana Ruiz", "I will book it."), ("Tom", "Can you pay?"), ("Marta", "Done.")]
    assert list_turns("\n".join(template.format(name=name, text=text) for name, text in turns)) == turns


def test_turn_continues_until_a_label_or_heading():
    text = "Ana: I agree.\n\nIt is late.\n\nTom: So do I.\nNote: Tom left.\nAna: Bye.\n\n# Actions\n\nBook it."
    assert [speaker for speaker, _ in list_turns(text)] == ["Ana", "Ana", "Tom", None, "Ana", None, None]


def test_email_thread_attributes_quotations_and_replies():
    text = (
        'From: "Ana Ruiz" <ana@a.example>\nSubject: Launch\n\nWe ship on Friday.\n\n'
        "On Mon, 4 May 2026 at 10:00, Tom Berg <tom@a.example>\nwrote:\n"
        "> Marta wrote:\n>> It is late.\n> When do we ship?\nSoon.\n\n"
        "From: Lee\nSent: Monday\n\nI object."
    )
    assert list_turns(text) == [
        ("Ana Ruiz", "We ship on Friday."),
        ("Marta", "It is late."),
        ("Tom Berg", "When do we ship?"),
        ("Ana Ruiz", "Soon."),
        ("Lee", "I object."),
    ]


FRAGMENTS = (
    *["\n"] * 6,
    *["\n\n", "\r\n", "\r", "\u2028", "\t", "    ", "\xa0", "\0", "\x0c", "\ufeff", ". ", "? ", ": ", ", ", "\\"],
    *["# ", "- ", "1. ", "> ", "• ", "*", "**", "_", "`", "\n```\n", "|", " | ", "\n|---|---|\n", "\n---\n", "\n===\n"],
    *["<b>", "&amp;", "[", "]", "![", "](/)", '{"', '"}', '": "', "\nAna: I ", "\nTom: you ", "\nFrom: ", " wrote:\n"],
    *["[10:02] ", "> " * 25, "- " * 15],
    *[None] * 25,
)


def generate_text(seed):
    generator = random.Random(seed)
    fragments = generator.choices(FRAGMENTS, k=generator.randrange(60))
    return "".join(fragment or f"{generator.choice('Ww')}{index}x " for index, fragment in enumerate(fragments))


def assert_invariants(text):
    sentences = parse_sentences(text)
    assert all(0 <= s.start < s.end <= len(text) and len(s.text.splitlines()) == 1 for s in sentences), repr(text)
    assert all(first.end <= second.start for first, second in pairwise(sentences)), repr(text)
    words = set(re.findall(r"[Ww]\d+x", text))
    cited = " ".join(f"{text[s.start : s.end]} {s.speaker} {s.columns}" for s in sentences)
    assert words <= set(re.findall(r"[Ww]\d+x", cited)), repr(text)
    assert words <= set(re.findall(r"[Ww]\d+x", render_premise(sentences))), repr(text)


def test_no_word_is_lost_and_spans_are_ordered():
    for seed in range(500):
        assert_invariants(generate_text(seed))


def generate_json(generator, depth):
    word = f"w{generator.randrange(10**6)}x"
    if depth == 0:
        return generator.choice([word, f'{word} "é".\n{word.title()} 😀', "", 1.5, None, [], {}])
    values = [generate_json(generator, generator.randrange(depth)) for _ in range(generator.randrange(1, 4))]
    return generator.choice([values, {f"w{index}x {word}": value for index, value in enumerate(values)}])


def test_no_word_of_json_is_lost():
    for seed in range(200):
        assert_invariants(json.dumps(generate_json(random.Random(seed), 4), indent=seed % 2 or None))


@pytest.mark.parametrize("unit", ["[a](", "*a ", "> ", "- a\n", "Ana: I do.\n", "a-", " ", '{"a":'])
def test_time_is_linear(unit):
    def measure_seconds(count):
        start = time.process_time()
        parse_sentences(f"A\n{unit * count}b")
        return time.process_time() - start

    assert measure_seconds(2_400) < 24 * measure_seconds(300) + 0.05


def test_a_dialogue_on_one_line_has_the_turns_of_separate_lines():
    turns = ["Ana: I will book the venue. It is free.", "Ben Ito: Can I pay?", "Ana: Yes!"]
    assert list_turns(" ".join(turns)) == list_turns("\n".join(turns))
    assert [speaker for speaker, _ in list_turns(" ".join(turns))] == ["Ana", "Ana", "Ben Ito", "Ana"]


def test_the_sections_of_an_abstract_are_not_turns():
    text = "Background: We study cats. Methods: We counted them. Results: We found 3."
    assert [speaker for speaker, _ in list_turns(text)] == [None] * 3
