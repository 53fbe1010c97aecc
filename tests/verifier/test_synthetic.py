"""Template-generated pairs, and pairs of source sentences."""

import re
from random import Random

import pytest

from verifier.retrieval import EvidenceIndex
from verifier.scoring.nli import ENTAILMENT
from verifier.training.sentence_pairs import sample_sentence_pairs
from verifier.training.synthetic import GENERATORS, sample_synthetic_pairs
from verifier.training.synthetic.pair import CONTRADICTED, ENTAILED, NOT_CONTRADICTED

SENTENCES = [
    "The council approved the budget after a long debate.",
    "Work on the bridge is due to start in spring.",
    "Tom Abara said that the plan neglects the libraries.",
    "A ferry service will link the harbor to the island.",
    "Residents packed the hall for the final session.",
]


def generate_pairs(kind, seed_count=200):
    generator, _ = GENERATORS[kind]
    return [pair for seed in range(seed_count) for pair in generator(SENTENCES, Random(seed))]


def parse_numbers(text):
    return [float(number) for number in re.findall(r"\d+(?:\.\d+)?", text)]


@pytest.mark.parametrize("kind", GENERATORS)
def test_generator_yields_both_labels_for_every_seed(kind):
    generator, _ = GENERATORS[kind]
    for seed in range(100):
        pairs = list(generator(SENTENCES, Random(seed)))
        labels = {(pair.document, pair.claim): pair.allowed for pair in pairs}
        assert all(labels[pair.document, pair.claim] == pair.allowed for pair in pairs)
        assert not any(re.search(r"[{}]|None", pair.claim) for pair in pairs)
        is_entailed = {ENTAILMENT in pair.allowed for pair in pairs}
        assert is_entailed == {True, False} or (kind == "record" and "null" in pairs[0].document)
    assert {pair.allowed == ENTAILED for pair in generate_pairs(kind, 20)} == {True, False}


def test_sampling_depends_only_on_seed_and_needs_four_sentences():
    first, repeated, other = (list(sample_synthetic_pairs(SENTENCES, 20, Random(seed))) for seed in (0, 0, 1))
    assert first == repeated != other
    assert not list(sample_synthetic_pairs(SENTENCES[:3], 20, Random(0)))


def test_total_claim_is_entailed_only_if_its_figure_is_correct():
    for document, claim, allowed in generate_pairs("total"):
        larger, smaller = parse_numbers(document)
        expected = larger + smaller if "in total" in claim else larger - smaller
        if "%" in claim:
            expected = round(100 * smaller / larger)
        assert (parse_numbers(claim) == [expected]) == (allowed == ENTAILED), (document, claim)


def test_change_claim_is_entailed_only_if_direction_and_size_are_correct():
    checked_count = 0
    for document, claim, allowed in generate_pairs("change", 600):
        if match := re.search(r"moved from \D?(\d+)\D* to \D?(\d+)", document):
            before, after = map(int, match.groups())
            is_correct = bool(re.search(r"\b(?:rose|grew|up|increased) (?:in|by|to)\b", claim)) == (after > before)
            if size := re.search(r" (by|to) \D?(\d+)(%?)", claim):
                change = round(abs(after / before - 1) * 100) if size[3] else abs(after - before)
                is_correct &= int(size[2]) == (after if size[1] == "to" else change)
            assert is_correct == (allowed == ENTAILED), (document, claim)
            checked_count += 1
    assert checked_count > 100


def test_range_claim_is_entailed_only_if_it_contains_the_values():
    for document, claim, allowed in generate_pairs("range"):
        low, high = parse_numbers(claim)
        assert all(low <= value <= high for value in parse_numbers(document)) == (allowed == ENTAILED)


@pytest.mark.parametrize("seed", range(5))
def test_sentence_pairs_have_one_label_for_each_kind(seed):
    documents = [
        "The ferry carried 120 passengers from Port Selkie. The ferry had left Port Selkie in heavy fog.",
        "Officials said that 120 passengers were on the ferry.",
    ]
    index = EvidenceIndex(documents)
    pairs = list(sample_sentence_pairs(index, Random(seed)))
    labels = {"verbatim": ENTAILED, "conflict": CONTRADICTED}
    assert sorted(kind for kind, _ in pairs) == "agreement conflict related same-document verbatim verbatim".split()
    for kind, (premise, claim, allowed) in pairs:
        assert allowed == labels.get(kind, NOT_CONTRADICTED)
        assert (claim in premise) == (kind == "verbatim")
        if kind == "conflict":
            assert parse_numbers(premise) == [120] != parse_numbers(claim)
        else:
            is_same_document = any(premise in document and claim in document for document in documents)
            assert is_same_document == (kind in ("verbatim", "same-document"))
