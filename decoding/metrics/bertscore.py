"""BERTScore F1 (Zhang et al. 2020), with no idf weights and no rescaling."""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn import functional
from transformers import AutoModel

from decoding.metrics.protocol import Scores
from decoding.results import Summary
from fadco_core.corpus.cluster import Cluster
from fadco_core.errors import raise_unless
from fadco_core.runtime import hub
from fadco_core.runtime.batching import batch_by_length, pad_sequences
from fadco_core.runtime.hardware import Hardware


class BertScoreMetric:
    """Matches each token with the most similar one of the other text, at one layer of a BERT-like encoder."""

    def __init__(self, name: str, layer: int, hardware: Hardware) -> None:
        config = hub.load_config(name)
        raise_unless(
            "bert" in config.model_type,
            f"models.bertscore must be a BERT-like encoder, got the {config.model_type} model {name}",
        )
        layer_count = config.num_hidden_layers
        raise_unless(
            0 < layer <= layer_count, f"models.bertscore_layer must be from 1 to {layer_count} for {name}, got {layer}"
        )
        self._model = hardware.prepare_model(
            hub.load_model(AutoModel, name, hardware, optional_weights="pooler", num_hidden_layers=layer)
        )
        self._tokenizer, self._device = hub.load_tokenizer(name), hardware.device
        self._max_length = hub.get_max_input_length(config, self._tokenizer)

    def score_summaries(self, pairs: Sequence[tuple[Cluster, Summary]]) -> list[Scores]:
        """Score each summary against each reference separately, and keep the highest F1."""
        texts = [
            text for cluster, summary in pairs if cluster.references for text in (summary.summary, *cluster.references)
        ]
        states = self._embed_texts(list(dict.fromkeys(texts)))
        return [
            {"bertscore": max(_compute_f1(states[summary.summary], states[text]) for text in cluster.references)}
            if cluster.references
            else {}
            for cluster, summary in pairs
        ]

    @torch.inference_mode()
    def _embed_texts(self, texts: list[str]) -> dict[str, Tensor]:
        # The published scores tokenize RoBERTa's input with a prefix space.
        prefixed_texts = [f" {hub.escape_special_tokens(text.strip(), self._tokenizer)}".rstrip() for text in texts]
        sequences = (
            self._tokenizer(prefixed_texts, truncation=True, max_length=self._max_length)["input_ids"] if texts else []
        )
        states = {}
        for batch in batch_by_length(sequences, self._device):
            ids, attention_mask = pad_sequences(
                [sequences[index] for index in batch], self._tokenizer.pad_token_id, multiple=8
            )
            hidden = self._model(
                input_ids=ids.to(self._device), attention_mask=attention_mask.to(self._device)
            ).last_hidden_state
            for index, row in zip(batch, functional.normalize(hidden.float(), dim=2), strict=True):
                states[texts[index]] = row[: len(sequences[index])]
        return states


def _compute_f1(prediction: Tensor, reference: Tensor) -> float:
    """Compute F1. The start and end tokens can be matched but are not scored. An empty text scores 0."""
    if min(len(prediction), len(reference)) <= 2:
        return 0.0
    similarity = prediction @ reference.T
    precision, recall = similarity[1:-1].amax(1).mean(), similarity[:, 1:-1].amax(0).mean()
    return float(2 * precision * recall / (precision + recall))
