"""The NLI classifier against Transformers."""

import numpy as np
import pytest
import torch
from transformers import AutoConfig, AutoModelForSequenceClassification, AutoTokenizer, BertConfig

from fadco_core.errors import FadcoError
from tests.helpers import BUDGET_DOCUMENTS, SMALL_NLI
from verifier.scoring.nli import NLIModel, PairTokenizer
from verifier.settings import VerificationConfig


@pytest.mark.parametrize("name", [SMALL_NLI, "cross-encoder/nli-MiniLM2-L6-H768", "bert"])
def test_logits_match_transformers(name, fp32, tmp_path):
    labels = None
    if name == "bert":  # It has token types, and labels that must be named.
        name, labels = str(tmp_path), ["contradiction", "entailment", "neutral"]
        config = BertConfig(
            hidden_size=32, num_hidden_layers=1, num_attention_heads=2, num_labels=3, initializer_range=0.5
        )
        AutoModelForSequenceClassification.from_config(config).save_pretrained(name)
        AutoTokenizer.from_pretrained(VerificationConfig.entities).save_pretrained(name)
        with pytest.raises(FadcoError, match="label_0"):
            NLIModel(name, fp32)
    pairs = [
        (" ".join(BUDGET_DOCUMENTS * 9), "The vote was close."),
        ("A dog runs.", "An animal moves."),
        (BUDGET_DOCUMENTS[1], "Tom voted no."),
    ]
    inputs = AutoTokenizer.from_pretrained(name)(
        *map(list, zip(*pairs, strict=True)), truncation="only_first", max_length=512, padding=True, return_tensors="pt"
    )
    with torch.no_grad():
        expected = AutoModelForSequenceClassification.from_pretrained(name)(**inputs).logits[:, [1, 2, 0]]
    np.testing.assert_allclose(NLIModel(name, fp32, labels).compute_logits(pairs), expected, atol=2e-3)


def test_literal_separator_is_not_a_special_token():
    pair_tokenizer = PairTokenizer(SMALL_NLI, AutoConfig.from_pretrained(SMALL_NLI))
    [ids] = pair_tokenizer.encode_pairs([("One [SEP] two.", "Three [CLS].")])
    tokenizer = pair_tokenizer.backend
    assert (ids.count(tokenizer.sep_token_id), ids.count(tokenizer.cls_token_id)) == (2, 1)
