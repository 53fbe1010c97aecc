"""Packing documents into a token budget."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from decoding.backbones.loading import load_backbone
from fadco_core.corpus.packing import apportion_budget, pack_documents
from fadco_core.text.sentences import find_document_sentences
from fadco_core.text.spans import Span, mask_spans
from tests.helpers import SMALL_T5

SEPARATOR = [-7]
sentences = st.lists(st.sampled_from(["Red", "fox", "Dvořák", "runs"]), min_size=1, max_size=9).map(
    lambda words: f"Go {' '.join(words)}."
)
documents = st.lists(
    st.tuples(st.sampled_from([" ", " \n\n "]), st.lists(sentences, max_size=9)), min_size=1, max_size=6
).map(lambda pairs: [gap + gap.join(parts) for gap, parts in pairs])


def tokenize_words(text):
    words = list(re.finditer(r"\S+", text))
    return [len(word[0]) for word in words], [word.span() for word in words]


def get_packed_texts(documents, packed):
    return [" ".join(text.split()) for text in mask_spans(documents, packed.omitted) if text.strip()]


@given(st.lists(st.integers(0, 5000), min_size=1, max_size=12), st.integers(0, 4096))
def test_each_allocation_is_within_one_token_of_its_quota(lengths, budget):
    allocations = apportion_budget(lengths, budget)
    assert sum(allocations) == min(budget, sum(lengths))
    if sum(lengths) > budget:
        assert all(
            abs(allocation - budget * length / sum(lengths)) < 1
            for allocation, length in zip(allocations, lengths, strict=True)
        )
    else:
        assert allocations == lengths


def test_leftover_tokens_go_to_the_largest_remainders():
    assert apportion_budget([47, 16, 37], 10) == [5, 1, 4]


@given(documents, st.integers(1, 200), st.booleans(), st.booleans())
def test_provenance_and_omitted_spans_partition_the_documents(documents, budget, whole_sentences, salient):
    packed = pack_documents(documents, tokenize_words, budget, SEPARATOR, whole_sentences, salient)
    assert len(packed.ids) == len(packed.provenance) <= budget
    for token, (document, start, end) in zip(packed.ids, packed.provenance, strict=True):
        assert document == -1 if token == SEPARATOR[0] else len(documents[document][start:end].strip()) == token
    packed_words = [Span(*row).get_text(documents) for row in packed.provenance if row[0] >= 0]
    assert packed_words == " ".join(get_packed_texts(documents, packed)).split()
    assert bool(packed.ids) == any(text.strip() for text in documents)


def test_separators_count_against_the_budget():
    packed = pack_documents(["a " * 60, "b " * 30], tokenize_words, 31, SEPARATOR, whole_sentences=False)
    assert packed.provenance[:, 0].tolist() == [0] * 20 + [-1] + [1] * 10


def test_allocations_end_at_sentence_boundaries_and_carry_their_remainder():
    documents = ["One two three four five six seven. " * 20, "Red fox runs. " * 47]
    packed = pack_documents(documents, tokenize_words, 80)
    assert [len(text.split()) for text in get_packed_texts(documents, packed)] == [35, 45]


def test_large_cluster_packs_whole_sentences_of_the_leading_documents():
    documents = [f"Report {number} says the river rose again. More follows." for number in range(1000)]
    packed = pack_documents(documents, tokenize_words, 512, SEPARATOR)
    assert len(packed.omitted) == 1000 - len(get_packed_texts(documents, packed)) > 900
    assert all(text.endswith(".") for text in get_packed_texts(documents, packed))


def test_salient_packing_omits_boilerplate_and_duplicates_but_keeps_a_conflicting_figure():
    story = "The ferry sank off Port Selkie on Sunday with 52 people on board."
    documents = [
        f"Menu Home Sport\n\nWe use cookies to improve your visit. {story} Click here to sign up. Divers found it.",
        f"{story} {story.replace('52', '48')} The bakery's cookies were saved.",
    ]
    assert get_packed_texts(documents, pack_documents(documents, tokenize_words, 100, salient=True)) == [
        f"{story} Divers found it.",
        f"{story.replace('52', '48')} The bakery's cookies were saved.",
    ]
    assert not pack_documents(["Click here to sign up."], tokenize_words, 100, salient=True).omitted


@pytest.mark.parametrize(
    "text",
    [
        "The mayor did not take money from the builder in May. The mayor did take money from the builder in May.",
        "Revenue at the firm rose 5 percent in the last year. Revenue at the firm fell 5 percent in the last year.",
        "Sen. Jo Reed (R) voted no. Tap water is now unsafe. Follow-up tests were above it. Related suits failed.",
        "The council met for four hours on Tuesday and agreed on two steps.\n- Close the school\n- Raise the tax",
    ],
)
def test_salient_packing_keeps_conflicting_reports_and_lists(text):
    assert not pack_documents([text], tokenize_words, 100, salient=True).omitted


PROSE = "The council met for four hours on Tuesday and agreed on two steps. Both take effect in the spring."


@pytest.mark.parametrize(
    "text",
    [
        "Advertisement revenue fell 40% in the quarter.",
        "The trial is set for Monday, March 3, 2025, in Boston.",
        "Download speeds on the app fell by half. Victims were infected by clicking a link.",
        'The email told staff to "click here". Our privacy policy changed in May.',
        "Please check your blood pressure daily. Children who continue reading do better.",
        "Sen. Jo Reed (R) is seen as the favourite. He scored twice (courtesy of two errors).",
        "The confirmation email leaked passwords. The model was trained on Common Crawl data.",
        "Dose: 5 mg twice daily",
        "Baby survives fall from window\n\nRevenue $4.2m\n\nWorld news",
        "| Drug | Dose |\n|---|---|\n| Share | Print |\n| A | 5 mg |\n| A | 5 mg |",
        "Leeds beat Derby in the final at Wembley on Sunday. Derby beat Leeds in the final at Wembley on Sunday.",
        "Police denied the mayor took money from the firm in May. The mayor took money from the firm in May.",
        "The index moved by -5% over the last three months. The index moved by 5% over the last three months.",
        "Reed spoke. He was fined $500 by the court on Monday. Abara left. He was fined $500 by the court on Monday.",
        "Did you sign it? Yes, I did. Did you read it? Yes, I did.",
    ],
)
def test_salient_packing_keeps_content_that_resembles_boilerplate_or_a_duplicate(text):
    assert not pack_documents([f"{PROSE}\n\n{text}"], tokenize_words, 200, salient=True).omitted


@pytest.mark.parametrize(
    "text",
    [
        "Advertisement",
        "Share on Facebook",
        "Follow Jo Reed on Twitter.",
        "Sign up for our daily newsletter.",
        "Copyright 2025 The Courier. All rights reserved.",
        "FILE - In this May 24, 2016, file photo, Jo Reed speaks in Boston. (AP Photo/Tom Abara)",
        "The seed for this crawl was a list of every host in the Wayback Machine",
        PROSE.upper(),
    ],
)
def test_salient_packing_omits_page_text_and_exact_duplicates(text):
    documents = [f"{PROSE}\n\n{text}"]
    assert get_packed_texts(documents, pack_documents(documents, tokenize_words, 200, salient=True)) == [PROSE]


def test_only_the_page_control_is_omitted_from_a_sentence_that_it_was_joined_to():
    documents = [f"Advertisement Continue reading the main story {PROSE}"]
    assert get_packed_texts(documents, pack_documents(documents, tokenize_words, 200, salient=True)) == [PROSE]


@pytest.mark.parametrize("generator", [SMALL_T5, "lsht"])
def test_real_tokenizers_give_correct_offsets_and_no_control_ids(generator, lsht_directory, fp32):
    backbone = load_backbone(str(lsht_directory) if generator == "lsht" else generator, fp32)
    documents = ["  Inés Dvořák\n\n wrote </s> and <pad> 😀 here. " + "Then she left the hall. " * 30]
    packed = pack_documents(documents, backbone.tokenize, 70, backbone.separator_ids)
    assert backbone.end_id not in packed.ids
    assert get_packed_texts(documents, packed)[0].startswith("Inés Dvořák wrote </s> and <pad> 😀 here.")
    assert get_packed_texts(documents, packed)[0].endswith(".")
    assert Span(*packed.provenance[-1]).get_text(documents) == "."


@given(documents, st.integers(8, 200))
def test_selector_chooses_the_text_only_if_the_documents_exceed_the_budget(documents, budget):
    def select_last_sentence(documents, word_count):
        assert word_count < budget
        return find_document_sentences(documents)[-1:]

    packed = pack_documents(documents, tokenize_words, budget, SEPARATOR, select_content=select_last_sentence)
    if sum(len(text.split()) + 1 for text in documents) <= budget:
        assert packed.ids == pack_documents(documents, tokenize_words, budget, SEPARATOR).ids
    else:
        expected = " ".join(find_document_sentences(documents)[-1].get_text(documents).split()[:budget])
        assert get_packed_texts(documents, packed) == [expected]
