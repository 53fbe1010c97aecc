"""Decoder-only Hugging Face models as backbones.

The Transformers model runs with a custom attention function. The prompt is encoded once into an `EncoderState`, which
all candidates of a cluster share.
"""

from collections.abc import Callable, Sequence
from copy import deepcopy
from datetime import datetime
from typing import Any

import torch
from torch import Tensor, nn
from transformers import AttentionInterface, AutoModelForCausalLM

from decoding.backbones.end_tokens import collect_end_ids, merge_end_probabilities
from decoding.backbones.text_model import DEFAULT_INSTRUCTION, THINK_END, THINK_START
from decoding.settings import DEFAULT_MAX_TOKENS
from fadco_core.runtime import hub
from fadco_core.runtime.batching import pad_sequences
from fadco_core.runtime.hardware import Hardware
from fadco_core.runtime.kernels import build_attention_bias, compute_attention
from fadco_core.runtime.kv_cache import EncoderState, KVCache
from lsht.settings import MAX_SOURCE_TOKENS

DECODER_ONLY_TYPES = ("llama", "mistral", "qwen2", "qwen3")
"""The `model_type` values that use plain softmax attention and forward keyword arguments to it."""
_PLACEHOLDER = "\0documents\0"
_MAX_TARGET_TOKENS = 1024
_TEMPLATE_DATE = datetime(2024, 7, 26)
"""Replaces the current date in chat templates, so that a prompt is the same every day. It is Llama 3's default."""


class DecoderOnlyBackbone:
    """An instruction model, prompted through its chat template or, if it has none, with "Summary:"."""

    can_rewind, can_end_mid_sentence, selects_content = True, False, False

    def __init__(self, name: str, config: Any, hardware: Hardware, prompt: str | None = None) -> None:
        model = hub.load_model(AutoModelForCausalLM, name, hardware)
        AttentionInterface.register("fadco", _attend_with_cache)
        model.set_attn_implementation("fadco")
        self.hardware, self.revision = hardware, hub.get_revision(name)
        self._tokenizer = tokenizer = hub.load_tokenizer(name, needs_chat_template=True)
        instruction = DEFAULT_INSTRUCTION if prompt is None else prompt
        self._prefix_ids, (*self._suffix_ids, last_id) = _encode_template(tokenizer, f"\n\n{instruction}")
        self._bare_suffix_ids = _encode_template(tokenizer, "")[1][:-1]
        self.start_ids, self.separator_ids = [last_id], tokenizer.encode("\n\n", add_special_tokens=False)
        self.min_tokens = 0

        self._end_ids = collect_end_ids(name, tokenizer.eos_token_id, model.generation_config.eos_token_id)
        self.end_id: int = self._end_ids[0]
        added_tokens = tokenizer.added_tokens_decoder.items()
        control_ids = {id for id, token in added_tokens if token.special or token.content in (THINK_START, THINK_END)}
        self.banned_ids = sorted({*control_ids, *self._end_ids} - {self.end_id})

        # Within a sliding window, attention is plain.
        positions = min(config.max_position_embeddings, getattr(config, "sliding_window", None) or 2**31)
        capacity = positions - len(self._prefix_ids) - len(self._suffix_ids) - 1
        self.target_limit = min(_MAX_TARGET_TOKENS, capacity // 2)
        self.max_tokens = min(DEFAULT_MAX_TOKENS, self.target_limit)
        self.source_limit = capacity - self.target_limit
        self.source_budget = min(self.source_limit, MAX_SOURCE_TOKENS)
        rotary = deepcopy(model.base_model.rotary_emb)  # bf16 frequencies are too imprecise for distant positions.
        hardware.prepare_model(model).base_model.rotary_emb = rotary.to(hardware.device)
        self._body, self._output = model.base_model, model.get_output_embeddings()

    def tokenize(self, text: str) -> tuple[list[int], list[tuple[int, int]]]:
        return hub.tokenize_with_offsets(text, self._tokenizer)

    def build_detokenizer(self, documents: Sequence[str]) -> Callable[[Sequence[int]], str]:
        return lambda ids: self._tokenizer.decode(list(ids), clean_up_tokenization_spaces=False)

    def encode_sources(self, sources: Sequence[list[int]]) -> EncoderState:
        return self._encode_ids([[*self._prefix_ids, *source, *self._suffix_ids] for source in sources])

    @torch.inference_mode()
    def encode_prompts(self, prompts: Sequence[str]) -> EncoderState:
        return self._encode_ids(
            [[*self._prefix_ids, *self.tokenize(prompt)[0], *self._bare_suffix_ids] for prompt in prompts]
        )

    def _encode_ids(self, prompts: Sequence[list[int]]) -> EncoderState:
        device, dtype = self.hardware.device, self.hardware.dtype
        ids, attention_mask = (tensor.to(device) for tensor in pad_sequences(prompts, 0, multiple=8))
        layers: list[tuple[Tensor, Tensor]] = []
        for index, prompt in enumerate(prompts):  # One prompt saturates the device, so batching would only add padding.
            prompt_kv: list[tuple[Tensor, Tensor]] = []
            self._body(ids[index, None, : len(prompt)], use_cache=False, prompt_kv=prompt_kv)
            if not layers:
                shape = (len(prompts), prompt_kv[0][0].shape[1], ids.shape[1], prompt_kv[0][0].shape[3])
                layers = [(keys.new_zeros(shape), values.new_zeros(shape)) for keys, values in prompt_kv]
            for buffers, tensors in zip(layers, prompt_kv, strict=True):
                for buffer, tensor in zip(buffers, tensors, strict=True):
                    buffer[index, :, : len(prompt)] = tensor[0]
        return EncoderState(ids, build_attention_bias(attention_mask[:, None, None], dtype), layers)

    def decode_step(self, tokens: Tensor, cache: KVCache, output_steps: int = 1) -> Tensor:
        ids, positions, bias = cache.append_tokens(tokens)
        positions = positions + (cache.encoder_state.bias[:, 0] == 0).sum(2)[cache.source_index]
        hidden = self._body(ids, attention_mask=bias, position_ids=positions, use_cache=False, kv_cache=cache)[0]
        log_probabilities = self._output(hidden[:, -output_steps * cache.width :]).log_softmax(-1, dtype=torch.float32)
        return merge_end_probabilities(log_probabilities, self._end_ids)


def _encode_template(tokenizer: Any, instruction: str) -> tuple[list[int], list[int]]:
    """Return the prompt's ids before the documents, and its ids after them, which start with `instruction`."""
    request, is_chat = _PLACEHOLDER + instruction, bool(tokenizer.chat_template)
    text = f"{request}\n\nSummary:"
    if is_chat:
        messages = [{"role": "user", "content": request}]
        template = _pin_template_date(tokenizer.get_chat_template())
        text = tokenizer.apply_chat_template(
            messages, chat_template=template, tokenize=False, add_generation_prompt=True, enable_thinking=False
        )
        text += _build_reasoning_prefill(text, template)
    prefix, suffix = text.split(_PLACEHOLDER)
    prefix_ids = tokenizer.encode(prefix, add_special_tokens=False, split_special_tokens=False)
    if not is_chat and tokenizer.bos_token_id is not None:
        prefix_ids = [tokenizer.bos_token_id]
    return prefix_ids, tokenizer.encode(suffix, add_special_tokens=False, split_special_tokens=False)


def _pin_template_date(chat_template: str) -> str:
    """Shadow the `strftime_now` global with a macro for `_TEMPLATE_DATE`. Template arguments cannot be callables."""
    if "strftime_now" not in chat_template:
        return chat_template
    calls = "".join(f".replace('%{code}', '{_TEMPLATE_DATE.strftime(f'%{code}')}')" for code in "aAbBdHImMpSyY")
    return "{% macro strftime_now(format) %}{{ format" + calls + " }}{% endmacro %}" + chat_template


def _build_reasoning_prefill(prompt: str, chat_template: str) -> str:
    """Return the text that completes an empty reasoning block, for a template that ignores `enable_thinking`."""
    if prompt.rstrip().endswith(THINK_START):
        return f"\n{THINK_END}\n\n"
    if THINK_END in chat_template and not prompt.rstrip().endswith(THINK_END):  # The model opens the block itself.
        return f"{THINK_START}\n\n{THINK_END}\n\n"
    return ""


def _attend_with_cache(
    module: nn.Module,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    bias: Tensor,
    *,
    scaling: float,
    prompt_kv: list[tuple[Tensor, Tensor]] | None = None,
    kv_cache: KVCache | None = None,
    **_: Any,
) -> tuple[Tensor, None]:
    """Encode a prompt and append its keys and values to `prompt_kv`, or attend to the contents of `kv_cache`."""
    if prompt_kv is not None:
        prompt_kv.append((key, value))
        return _attend_causally(query, key, value, scaling).transpose(1, 2), None
    assert kv_cache
    layer: Any = module.layer_idx
    shape, repeats = query.shape, query.shape[1] // key.shape[1]
    query = (query * scaling).reshape(shape[0], key.shape[1], -1, shape[3])  # Heads that share keys become rows.
    target_attention = _attend_partially(
        query, *kv_cache.update_layer(layer, key, value), bias.repeat(1, 1, repeats, 1)
    )
    by_source = kv_cache.to_source_layout(query.transpose(1, 2)).transpose(1, 2)
    keys, values = kv_cache.encoder_state.layers[layer]
    prompt = _attend_partially(by_source, keys, values, kv_cache.encoder_state.bias)
    prompt = kv_cache.to_group_layout(prompt.transpose(1, 2)).transpose(1, 2)
    output = target_attention[..., :-1].lerp(
        prompt[..., :-1], (prompt[..., -1:] - target_attention[..., -1:]).sigmoid()
    )
    return output.to(query.dtype).reshape(shape).transpose(1, 2), None


def _attend_partially(query: Tensor, key: Tensor, value: Tensor, bias: Tensor) -> Tensor:
    """Attend to a subset of the keys, and append the log of the softmax normalizer as a last feature."""
    scores = (query @ key.mT).add_(bias)
    max_score = scores.amax(-1, keepdim=True)
    weights = scores.sub_(max_score).exp_()
    total = weights.sum(-1, keepdim=True, dtype=torch.float32)
    return torch.cat([(weights @ value) / total, max_score + total.log()], -1)


def _attend_causally(query: Tensor, key: Tensor, value: Tensor, scale: float) -> Tensor:
    """Compute causal attention in blocks of queries, skipping the keys after each block."""
    key, value = (tensor.repeat_interleave(query.shape[1] // key.shape[1], 1) for tensor in (key, value))
    positions, block_size = torch.arange(query.shape[2], device=query.device), 256 if query.is_cpu else 2048
    blocks = []
    for start in range(0, len(positions), block_size):
        end = start + block_size
        bias = build_attention_bias(positions[start:end, None] >= positions[:end], query.dtype)[None, None]
        blocks.append(compute_attention(query[:, :, start:end], key[:, :, :end], value[:, :, :end], bias, scale))
    return torch.cat(blocks, 2)
