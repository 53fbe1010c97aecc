"""A faster forward pass over the weights of a Hugging Face DeBERTa-v3 classifier.

It caches the relative position projections, reads their scores through strides rather than gathers, runs the dense
layers on concatenated sequences with almost no padding, and computes the last layer for the first token only.
"""

from itertools import groupby
from typing import Any

import torch
from torch import Tensor, nn
lazy from transformers.models.deberta_v2.modeling_deberta_v2 import make_log_bucket_position

from fadco_core.runtime.kernels import build_attention_bias

_LengthGroup = tuple[slice, int, Tensor]
"""Sequences of one padded length: their token slice, that length, and their `(sequences, 1, length)` padding bias."""


class FastDeberta(nn.Module):
    """Computes the logits of the wrapped model. It supports training, without dropout."""

    def __init__(self, model: Any) -> None:
        super().__init__()
        self.model, config = model, model.config
        self._head_count, self._max_length = config.num_attention_heads, config.max_position_embeddings
        self._scale = (3 * config.hidden_size // self._head_count) ** -0.5
        distances = torch.arange(1 - self._max_length, self._max_length)
        buckets = make_log_bucket_position(distances, config.position_buckets, self._max_length).long()
        self._distance_buckets = (buckets + config.position_buckets).clamp(0, 2 * config.position_buckets - 1)
        self._position_cache: list[tuple[Tensor, Tensor]] | None = None

    @staticmethod
    def supports_config(config: Any) -> bool:
        """Return whether `config` describes the DeBERTa variant that this class implements."""
        return (
            config.model_type == "deberta-v2"
            and config.relative_attention
            and getattr(config, "share_att_key", False)
            and getattr(config, "position_buckets", 0) > 0
            and config.max_relative_positions < 1
            and set(config.pos_att_type) == {"c2p", "p2c"}
            and not (config.position_biased_input or config.type_vocab_size or getattr(config, "conv_kernel_size", 0))
            and getattr(config, "embedding_size", config.hidden_size) == config.hidden_size
        )

    def freeze_positions(self) -> None:
        """Cache the relative position projections. The weights must not change afterwards."""
        self._position_cache = self._project_positions()

    def forward(self, sequences: list[list[int]]) -> Tensor:
        """Return `(sequences, labels)` logits. Sequences of similar length should be adjacent."""
        embeddings = self.model.deberta.embeddings
        device = embeddings.word_embeddings.weight.device
        multiple = 8 if device.type == "cpu" else 64
        ids: list[int] = []
        starts, groups = [], []
        for length, group_sequences in groupby(
            sequences, key=lambda sequence: -(-len(sequence) // multiple) * multiple
        ):
            first, lengths = len(ids), []
            for sequence in group_sequences:
                starts.append(len(ids))
                lengths.append(len(sequence))
                ids += sequence + [0] * (length - len(sequence))
            attention_mask = torch.arange(length) < torch.tensor(lengths)[:, None, None]
            groups.append(
                (slice(first, len(ids)), length, build_attention_bias(attention_mask, torch.bfloat16).to(device))
            )
        hidden = embeddings.LayerNorm(embeddings.word_embeddings(torch.tensor(ids, device=device)))  # (tokens, width)

        layers = self.model.deberta.encoder.layer
        for layer, tables in zip(layers, self._position_cache or self._project_positions(), strict=True):
            attention, attention_output, layer_output = layer.attention.self, layer.attention.output, layer.output
            query, key, value = attention.query_proj(hidden), attention.key_proj(hidden), attention.value_proj(hidden)
            context = torch.cat([self._compute_attention(query, key, value, tables, group) for group in groups])
            if layer is layers[-1]:
                context, hidden = context[starts], hidden[starts]
            hidden = attention_output.LayerNorm(attention_output.dense(context) + hidden)
            hidden = layer_output.LayerNorm(layer_output.dense(layer.intermediate(hidden)) + hidden)
        return self.model.classifier(self.model.pooler(hidden[:, None]))

    def _project_positions(self) -> list[tuple[Tensor, Tensor]]:
        """Return each layer's position keys by descending distance, and position queries by ascending distance.

        Both are `(heads, distances, size)`, with distance 0 in the middle.
        """
        encoder = self.model.deberta.encoder
        positions, rows = encoder.get_rel_embedding(), self._distance_buckets.to(encoder.rel_embeddings.weight.device)
        return [
            (
                self._split_heads(layer.attention.self.key_proj(positions)[rows.flip(0)]).contiguous(),
                self._split_heads(layer.attention.self.query_proj(positions)[rows] * self._scale).contiguous(),
            )
            for layer in encoder.layer
        ]

    def _split_heads(self, rows: Tensor) -> Tensor:
        return rows.unflatten(1, (self._head_count, -1)).transpose(0, 1)

    def _compute_attention(
        self, query: Tensor, key: Tensor, value: Tensor, tables: tuple[Tensor, Tensor], group: _LengthGroup
    ) -> Tensor:
        tokens, length, bias = group
        query, key, value = (self._split_heads(part[tokens]).contiguous() for part in (query, key, value))
        query = query * self._scale  # (heads, sequences * length, size)
        position_keys, position_queries = (table[:, self._max_length - length :][:, : 2 * length] for table in tables)
        scores = query.unflatten(1, (-1, length)) @ key.unflatten(1, (-1, length)).mT
        scores += _view_diagonals(query @ position_keys.mT, length)
        scores += _view_diagonals(key @ position_queries.mT, length).mT.contiguous()
        scores += bias
        context = scores.softmax(-1) @ value.unflatten(1, (-1, length))  # (heads, sequences, length, size)
        return context.permute(1, 2, 0, 3).flatten(2).flatten(0, 1)


def _view_diagonals(by_distance: Tensor, length: int) -> Tensor:
    """View `(heads, sequences * length, distances)` as `(heads, sequences, length, length)`.

    Element `[i, j]` is row `i`, column `length - 1 - i + j`.
    """
    heads, rows, columns = by_distance.shape
    shape, strides = (heads, rows // length, length, length), (rows * columns, length * columns, columns - 1, 1)
    return by_distance.contiguous().as_strided(shape, strides, length - 1)
