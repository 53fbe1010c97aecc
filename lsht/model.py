"""LSHT: a small pre-norm encoder-decoder with RoPE, SiLU, tied embeddings and an optional copy head."""

from functools import partial

import torch
from torch import Tensor, nn

from fadco_core.runtime.kernels import build_attention_bias
from fadco_core.runtime.kv_cache import EncoderState, KVCache
from fadco_core.runtime.layers import (
    CrossAttention,
    SelfAttention,
    TransformerLayer,
    apply_dropout,
    compute_cross_attention_kv,
    compute_rope,
)
from lsht.copy_head import CopyHead, compute_match_states, gather_copy_probabilities
from lsht.settings import Architecture
from lsht.softmax import gather_probabilities
from lsht.tokenizer import PAD_ID

MIN_PROBABILITY = 1e-30
"""Probabilities are clamped to this before their logarithm is taken."""


class LSHT(nn.Module):
    """The generator of Pandey and Singh 2026, section 10.1. Submodule names are checkpoint keys."""

    def __init__(self, architecture: Architecture) -> None:
        super().__init__()
        self.architecture, width = architecture, architecture.width
        self.embedding = nn.Embedding(architecture.vocabulary, width)
        self.encoder = nn.ModuleList(_build_layer(architecture, is_decoder=False) for _ in range(architecture.layers))
        self.decoder = nn.ModuleList(_build_layer(architecture, is_decoder=True) for _ in range(architecture.layers))
        self.encoder_norm, self.decoder_norm = nn.LayerNorm(width), nn.LayerNorm(width)
        self.copy_head = CopyHead(width) if architecture.copy_head else None
        self.output = nn.Linear(width, architecture.vocabulary, bias=False, device="meta")
        self.output.weight = self.embedding.weight
        for name, parameter in self.named_parameters():
            if parameter.ndim == 2:
                nn.init.normal_(parameter, std=0.02)
            elif name.endswith("bias"):
                nn.init.zeros_(parameter)

    def encode(self, ids: Tensor, attention_mask: Tensor) -> EncoderState:
        """Encode `(sources, length)` ids. `attention_mask` is false at padding."""
        bias = build_attention_bias(attention_mask[:, None, None], self._get_compute_dtype(ids))
        positions = torch.arange(ids.shape[1], device=ids.device)[None]
        features = self.copy_head.embed_source_features(ids) if self.copy_head else 0
        hidden = self.encoder_norm(self._run_layers(self.encoder, self._embed_tokens(ids, features), positions, bias))
        layers = compute_cross_attention_kv(self.decoder, hidden)
        return EncoderState(ids, bias, layers, self.copy_head.key(hidden) if self.copy_head else None)

    def decode_step(self, tokens: Tensor, cache: KVCache, output_steps: int = 1) -> Tensor:
        """Append `(groups, width, steps)` tokens to `cache`.

        Returns the next-token log-probabilities after each of the last `output_steps` steps, with the shape
        `(groups, output_steps * width, vocabulary)`.
        """
        ids, positions, bias = cache.append_tokens(tokens)
        encoder_state, output_slice = cache.encoder_state, slice(-output_steps * cache.width, None)
        features: Tensor | int = 0
        if self.copy_head:
            source_ids = encoder_state.ids[cache.source_index, None]
            states, cache.coverage = compute_match_states(cache.history, tokens.shape[2], source_ids, cache.coverage)
            states = states.transpose(1, 2).flatten(1, 2)  # (groups, steps * width, length)
            match_embeddings = self.copy_head.embed_match_states(cache.to_source_layout(states), encoder_state)
            features = cache.to_group_layout(match_embeddings)
        hidden = self._run_layers(
            self.decoder, self._embed_tokens(ids, features), positions, bias, encoder_state, cache
        )
        hidden = self.decoder_norm(hidden[:, output_slice])
        logits = self.output(hidden)
        if not self.copy_head:
            return logits.log_softmax(-1, dtype=torch.float32)
        hidden, states = cache.to_source_layout(hidden), cache.to_source_layout(states[:, output_slice])
        gate, copy_probabilities = map(cache.to_group_layout, self.copy_head(hidden, states, encoder_state))
        probabilities = logits.softmax(-1, dtype=torch.float32).mul_(gate)
        probabilities.scatter_add_(2, source_ids.expand_as(copy_probabilities), copy_probabilities)
        return probabilities.clamp_min_(MIN_PROBABILITY).log_()

    def forward(self, source: Tensor, input_ids: Tensor, token_ids: Tensor) -> Tensor:
        """Return the teacher-forced probabilities of `token_ids`, `(batch, steps, choices)`, after `input_ids`."""
        encoder_state, dtype = self.encode(source, source != PAD_ID), self._get_compute_dtype(input_ids)
        positions = torch.arange(input_ids.shape[1], device=input_ids.device)
        causal_bias = build_attention_bias((positions[:, None] >= positions)[None, None], dtype)
        features: Tensor | int = 0
        if self.copy_head:
            coverage = torch.zeros_like(source, dtype=torch.uint8)
            states, _ = compute_match_states(input_ids, input_ids.shape[1], source, coverage)
            features = self.copy_head.embed_match_states(states, encoder_state)
        hidden = self._embed_tokens(input_ids, features)
        hidden = self.decoder_norm(self._run_layers(self.decoder, hidden, positions[None], causal_bias, encoder_state))
        probabilities = gather_probabilities(hidden.to(dtype), self.embedding.weight, token_ids)
        if not self.copy_head:
            return probabilities
        gate, copy_probabilities = self.copy_head(hidden, states, encoder_state)
        vocabulary_size = self.architecture.vocabulary
        return gate * probabilities + gather_copy_probabilities(copy_probabilities, source, token_ids, vocabulary_size)

    def _embed_tokens(self, ids: Tensor, features: Tensor | int) -> Tensor:
        dropout_rate = self.architecture.dropout if self.training else 0.0
        return apply_dropout(self.embedding(ids) * self.architecture.width**0.5 + features, dropout_rate)

    def _run_layers(
        self,
        layers: nn.ModuleList,
        hidden: Tensor,
        positions: Tensor,
        bias: Tensor,
        encoder_state: EncoderState | None = None,
        cache: KVCache | None = None,
    ) -> Tensor:
        rope = compute_rope(positions, self.architecture.width // self.architecture.heads, bias.dtype)
        for index, layer in enumerate(layers):
            hidden = layer(hidden, bias, rope, encoder_state, cache, index)
        return hidden

    def _get_compute_dtype(self, ids: Tensor) -> torch.dtype:
        device = ids.device.type
        return torch.get_autocast_dtype(device) if torch.is_autocast_enabled(device) else self.embedding.weight.dtype


def _build_layer(architecture: Architecture, is_decoder: bool) -> TransformerLayer:
    width, heads, inner_width = architecture.width, architecture.heads, architecture.feed_forward
    linear = partial(nn.Linear, bias=False)
    scale = (width // heads) ** -0.5
    attention = SelfAttention(linear(width, 3 * width), linear(width, width), heads, scale)
    cross_attention = None
    if is_decoder:
        projections = linear(width, width), linear(width, 2 * width), linear(width, width)
        cross_attention = CrossAttention(*projections, heads, scale)
    feed_forward = nn.Sequential(linear(width, inner_width), nn.SiLU(), linear(inner_width, width))
    norms: list[nn.Module] = [nn.LayerNorm(width) for _ in range(3 if is_decoder else 2)]
    return TransformerLayer(attention, cross_attention, feed_forward, norms, dropout_rate=architecture.dropout)
