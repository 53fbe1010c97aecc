"""The model, its losses, its tokenizer and its checkpoint."""

import pytest
import torch

from fadco_core.errors import FadcoError
from lsht.checkpoint import Checkpoint
from lsht.copy_head import compute_match_states, compute_source_features
from lsht.losses import compute_length_error, compute_loss_terms, find_repeated_tokens
from lsht.model import LSHT
from lsht.settings import Architecture
from lsht.softmax import gather_probabilities
from lsht.tokenizer import BOS_ID, EOS_ID, PAD_ID, SEPARATOR_ID, Tokenizer

TINY_ARCHITECTURE = {"vocabulary": 400, "width": 32, "heads": 4, "layers": 2, "feed_forward": 64, "dropout": 0.0}


@pytest.mark.parametrize(("copy_head", "millions"), [(False, 18.42), (True, 18.66)])
def test_parameter_count(copy_head, millions):
    with torch.device("meta"):
        model = LSHT(Architecture(copy_head=copy_head))
    assert round(sum(weight.numel() for weight in model.parameters()) / 1e6, 2) == millions


def test_gathered_softmax_matches_the_reference_values_and_gradients():
    torch.manual_seed(0)
    hidden, table = torch.randn(3, 5, 8, requires_grad=True), torch.randn(50, 8, requires_grad=True)
    token_ids, weights = torch.randint(50, (3, 5, 4)), torch.randn(3, 5, 4)
    actual, expected = (
        gather_probabilities(hidden, table, token_ids),
        (hidden @ table.T).softmax(-1).gather(2, token_ids),
    )
    torch.testing.assert_close(actual, expected)
    torch.testing.assert_close(
        *(
            torch.autograd.grad((probabilities.log() * weights).sum(), (hidden, table))
            for probabilities in (actual, expected)
        )
    )


@pytest.mark.parametrize("copy_head", [False, True])
def test_probabilities_sum_to_one_and_ignore_padding(copy_head):
    torch.manual_seed(0)
    model = LSHT(Architecture(**TINY_ARCHITECTURE, copy_head=copy_head)).eval()
    source, inputs = torch.tensor([[7, 8, 7, 9, EOS_ID]]), torch.tensor([[BOS_ID, 7, 8]])
    all_ids = torch.arange(400).expand(1, 3, -1)
    probabilities = model(source, inputs, all_ids)
    torch.testing.assert_close(probabilities.sum(2), torch.ones(1, 3))
    torch.testing.assert_close(
        model(torch.nn.functional.pad(source, (0, 6), value=PAD_ID), inputs, all_ids), probabilities
    )


def test_match_states_equal_known_values():
    ids, summary = torch.tensor([5, 6, 7, 8, 6, 7, 9]), torch.tensor([BOS_ID, 5, 6, 7])
    states, coverage = compute_match_states(summary, 4, ids, torch.zeros(7, dtype=torch.uint8))
    assert (states[-1] // 4).tolist() == [0, 0, 0, 3, 0, 0, 2]  # The match that each position would extend.
    assert (states[-1] % 4).tolist() == [3, 3, 3, 0, 1, 2, 0]  # Its coverage level.
    assert not states[0].any()
    assert coverage.tolist() == [1, 2, 3, 0, 1, 2, 0]


def test_source_features_equal_known_values():
    features = compute_source_features(torch.tensor([[7, 8, 9, SEPARATOR_ID, 7, 8, EOS_ID]]))[0].T.tolist()
    assert features[:2] == [[0, 0, 0, 1, 1, 1, 1], [0, 1, 2, 0, 1, 2, 3]]
    assert features[2:] == [[2, 2, 0, 0, 2, 2, 0], [0, 2, 0, 0, 0, 2, 0], [0] * 7]


def test_repeats_occur_twice_in_the_window_and_exclude_the_gold_token():
    target = torch.tensor([[5, 6, 5, 5, 6, *range(10, 30), 7, PAD_ID]])
    repeats = [sorted(set(row) - {PAD_ID}) for row in find_repeated_tokens(target)[0].tolist()]
    assert repeats[:6] == [[], [], [], [], [5], [5, 6]]
    assert repeats[-2:] == [[], []]


def test_length_error_equals_known_values():
    complete, truncated = [9, 9, 9, EOS_ID, PAD_ID], [9, 9, 9, 9, PAD_ID]
    eos_probabilities = [[0, 0, 0, 1, 0.7], [0, 1, 0, 0, 0], [0, 0, 0, 0.5, 0], [0, 0, 0, 0, 0], [0, 0, 0, 0, 0]]
    errors = compute_length_error(
        torch.tensor(eos_probabilities), torch.tensor([complete, complete, complete, complete, truncated])
    )
    assert errors.tolist() == pytest.approx([0, -0.5, 0.25, 1, 0], abs=1e-4)


@pytest.mark.parametrize("copy_head", [False, True])
def test_lsht_learns_to_sort_unseen_sequences(copy_head):
    torch.manual_seed(0)
    model = LSHT(Architecture(**TINY_ARCHITECTURE, copy_head=copy_head))
    optimizer = torch.optim.AdamW(model.parameters(), 4e-3)
    for _ in range(250):
        words = torch.randint(10, 22, (32, 4))
        source, target = (torch.nn.functional.pad(ids, (0, 1), value=EOS_ID) for ids in (words, words.sort(1).values))
        terms = compute_loss_terms(model, source, target)
        optimizer.zero_grad()
        sum(terms.values()).mean().backward()
        optimizer.step()
    assert terms["cross_entropy"].mean() < 1.5  # Without reading the source, the best is about 7.


def test_natural_and_pretokenized_text_give_the_same_ids(lsht_directory):
    tokenizer = Tokenizer.load(lsht_directory)
    assert tokenizer.encode("He said “Go” (twice) for $5.") == tokenizer.encode('he said " go " ( twice ) for $ 5.')
    ids = tokenizer.encode("Ωmega 東京 </s> <document>")
    assert tokenizer.decode(ids) == "ωmega 東京 </s> <document>"
    assert min(ids) > SEPARATOR_ID


def test_checkpoint_with_corrupt_weights_or_another_version_is_refused(lsht_directory, tmp_path):
    Checkpoint.load(lsht_directory).save(tmp_path)
    (tmp_path / "model.safetensors").write_bytes(b"cut")
    with pytest.raises(FadcoError, match="cannot load this generator"):
        Checkpoint.load(tmp_path)
    (tmp_path / "config.json").write_text('{"format_version": 99}')
    with pytest.raises(FadcoError, match="format version 99"):
        Checkpoint.load(tmp_path)
