"""Hugging Face decoders, rebuilt from their own weights on `fadco_core.runtime.layers` to share its cache."""

from typing import Any

from torch import Tensor, nn

from fadco_core.runtime.kv_cache import KVCache
from fadco_core.runtime.layers import CrossAttention, SelfAttention, TransformerLayer
from fadco_core.runtime.linear import fuse_linear_layers


class DecoderStack(nn.Module):
    """A stack of layers between an embedding and a vocabulary."""

    layers: nn.ModuleList
    output: nn.Module

    def embed_inputs(self, ids: Tensor, positions: Tensor, bias: Tensor, cache: KVCache) -> tuple[Tensor, Tensor]:
        """Return the input hidden states, and the self-attention bias with any position terms added."""
        raise NotImplementedError

    def forward(self, tokens: Tensor, cache: KVCache, output_steps: int) -> Tensor:
        """Append `tokens` to `cache`, and return the logits of the last `output_steps` steps."""
        ids, positions, bias = cache.append_tokens(tokens)
        hidden, bias = self.embed_inputs(ids, positions, bias, cache)
        for index, layer in enumerate(self.layers):
            hidden = layer(hidden, bias, None, cache.encoder_state, cache, index)
        return self.output(hidden[:, -output_steps * cache.width :])


class BartDecoderStack(DecoderStack):
    """The decoders of BART, LED and PEGASUS, which differ in norm placement and position offset."""

    def __init__(self, model: Any) -> None:
        super().__init__()
        decoder, norm_first = model.get_decoder(), model.config.model_type == "pegasus"
        self.tokens, self.positions = decoder.embed_tokens, decoder.embed_positions
        self._scale, self._offset = getattr(decoder, "embed_scale", 1.0), getattr(self.positions, "offset", 0)
        self.norm = nn.Identity() if norm_first else decoder.layernorm_embedding
        self.layers = nn.ModuleList(self._convert_layer(layer, norm_first) for layer in decoder.layers)
        if model.final_logits_bias.any():
            model.lm_head.bias = nn.Parameter(model.final_logits_bias[0])
        self.output = nn.Sequential(decoder.layer_norm if norm_first else nn.Identity(), model.lm_head)

    def embed_inputs(self, ids: Tensor, positions: Tensor, bias: Tensor, cache: KVCache) -> tuple[Tensor, Tensor]:
        table = self.positions.weight[self._offset :]
        return self.norm(self.tokens(ids) * self._scale + table[positions.clamp_max(len(table) - 1)]), bias

    @staticmethod
    def _convert_layer(layer: Any, norm_first: bool) -> TransformerLayer:
        self_attention, cross_attention = layer.self_attn, layer.encoder_attn
        return TransformerLayer(
            SelfAttention(
                fuse_linear_layers(self_attention.q_proj, self_attention.k_proj, self_attention.v_proj),
                self_attention.out_proj,
                self_attention.num_heads,
                self_attention.scaling,
            ),
            CrossAttention(
                cross_attention.q_proj,
                fuse_linear_layers(cross_attention.k_proj, cross_attention.v_proj),
                cross_attention.out_proj,
                cross_attention.num_heads,
                cross_attention.scaling,
            ),
            nn.Sequential(layer.fc1, layer.activation_fn, layer.fc2),
            [layer.self_attn_layer_norm, layer.encoder_attn_layer_norm, layer.final_layer_norm],
            norm_first,
        )


class T5DecoderStack(DecoderStack):
    """The decoders of T5 and Flan-T5."""

    def __init__(self, model: Any) -> None:
        super().__init__()
        decoder, config = model.get_decoder(), model.config
        first_attention = decoder.block[0].layer[0].SelfAttention
        length = config.relative_attention_max_distance + 1
        last_query_bias = first_attention.compute_bias(length, length)[
            0, :, -1
        ]  # (heads, keys), the farthest key first
        self.tokens = decoder.embed_tokens
        self.distance_bias = nn.Embedding.from_pretrained(last_query_bias.flip(1).T.contiguous())
        self.layers = nn.ModuleList(self._convert_layer(*block.layer) for block in decoder.block)
        if config.scale_decoder_outputs:
            decoder.final_layer_norm.weight = nn.Parameter(decoder.final_layer_norm.weight * config.d_model**-0.5)
        self.output = nn.Sequential(decoder.final_layer_norm, model.lm_head)

    def embed_inputs(self, ids: Tensor, positions: Tensor, bias: Tensor, cache: KVCache) -> tuple[Tensor, Tensor]:
        entry_positions = (bias[:, 0] == 0).cumsum(2) - 1  # (groups, queries, entries), as each query sees them
        distances = (positions[..., None] - entry_positions).clamp(0, self.distance_bias.num_embeddings - 1)
        return self.tokens(ids), bias + self.distance_bias(distances).permute(0, 3, 1, 2)

    @staticmethod
    def _convert_layer(self_block: Any, cross_block: Any, feed_forward_block: Any) -> TransformerLayer:
        self_attention, cross_attention = self_block.SelfAttention, cross_block.EncDecAttention
        return TransformerLayer(
            SelfAttention(
                fuse_linear_layers(self_attention.q, self_attention.k, self_attention.v),
                self_attention.o,
                self_attention.n_heads,
                1.0,
            ),
            CrossAttention(
                cross_attention.q,
                fuse_linear_layers(cross_attention.k, cross_attention.v),
                cross_attention.o,
                cross_attention.n_heads,
                1.0,
            ),
            feed_forward_block.DenseReluDense,
            [self_block.layer_norm, cross_block.layer_norm, feed_forward_block.layer_norm],
        )


DECODER_STACKS: dict[str, type[BartDecoderStack | T5DecoderStack]] = {
    "bart": BartDecoderStack,
    "led": BartDecoderStack,
    "pegasus": BartDecoderStack,
    "t5": T5DecoderStack,
}
"""By the `model_type` of a Hugging Face config."""
