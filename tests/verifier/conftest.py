"""Tiny models that load in milliseconds."""

import pytest
import spacy
import torch
from transformers import BertConfig, BertForSequenceClassification, BertTokenizer

from verifier.settings import VerificationConfig


@pytest.fixture(scope="session")
def save_tiny_classifier(tmp_path_factory):
    """Return a function that saves a random BERT classifier. With `logits`, it gives those for every input."""

    def save_checkpoint(labels, *, seed=0, logits=None):
        tokens = "[PAD] [CLS] [SEP] [UNK] [MASK] the a of in on was to and said . ,".split()
        sizes = {"hidden_size": 8, "intermediate_size": 16, "num_attention_heads": 2, "num_hidden_layers": 1}
        config = BertConfig(vocab_size=len(tokens), id2label=dict(enumerate(labels)), initializer_range=0.5, **sizes)
        torch.manual_seed(seed)
        model = BertForSequenceClassification(config)
        if logits:
            model.classifier.load_state_dict({"weight": torch.zeros(len(labels), 8), "bias": torch.tensor(logits)})
        directory = tmp_path_factory.mktemp("classifier")
        model.save_pretrained(directory)
        BertTokenizer({token: index for index, token in enumerate(tokens)}).save_pretrained(directory)
        return str(directory)

    return save_checkpoint


@pytest.fixture(scope="session")
def offline_settings(tmp_path_factory):
    """Verification settings with a rule-based entity recognizer."""
    pipeline, directory = spacy.blank("en"), tmp_path_factory.mktemp("recognizer")
    pipeline.add_pipe("entity_ruler").add_patterns([{"label": "GPE", "pattern": "Oman"}])
    pipeline.to_disk(directory)
    return VerificationConfig(entities=str(directory))
