"""Hugging Face encoder-decoders as backbones."""

import re
from collections.abc import Callable, Sequence
from typing import Any

import torch
from torch import Tensor
from transformers import AutoModelForSeq2SeqLM

from decoding.backbones.decoder_stacks import DECODER_STACKS
from decoding.backbones.end_tokens import collect_end_ids, merge_end_probabilities
from decoding.backbones.unknown_tokens import UnknownTokenResolver
from decoding.settings import DEFAULT_MAX_TOKENS
from fadco_core.errors import raise_unless
from fadco_core.runtime import hub
from fadco_core.runtime.batching import batch_by_length, pad_sequences
from fadco_core.runtime.hardware import Hardware
from fadco_core.runtime.kernels import build_attention_bias
from fadco_core.runtime.kv_cache import EncoderState, KVCache
from fadco_core.runtime.layers import compute_cross_attention_kv
from fadco_core.text.lexicon import SENTENCE_STARTERS
from lsht.settings import MAX_SOURCE_TOKENS

_SPACED_PERIOD = re.compile(r" \.(?=\s|$)")
_MISSING_PERIOD = re.compile(rf"""(?<=\w)(?=["”] (?:{"|".join(sorted(SENTENCE_STARTERS - {"A", "I"}))}) [a-z])""")


class EncoderDecoderBackbone:
    """BART, LED, PEGASUS or T5. Its generation config supplies only the start ids, end ids and minimum length."""

    can_rewind, can_end_mid_sentence, selects_content = True, False, False

    def __init__(self, name: str, config: Any, hardware: Hardware, prompt: str | None = None) -> None:
        model = hub.load_model(AutoModelForSeq2SeqLM, name, hardware)
        self.hardware, self.revision = hardware, hub.get_revision(name)
        self._tokenizer = hub.load_tokenizer(name)
        generation = model.generation_config
        start_id = generation.decoder_start_token_id
        start_id = generation.bos_token_id if start_id is None else start_id
        raise_unless(start_id is not None, f"{name} declares neither decoder_start_token_id nor bos_token_id")
        self.start_ids = [id for id in (start_id, generation.forced_bos_token_id) if id is not None]
        declared_end = config.eos_token_id if generation.eos_token_id is None else generation.eos_token_id
        self._end_ids = collect_end_ids(name, declared_end)
        self.end_id, *self.banned_ids = self._end_ids
        self._bos_id: int | None = self._tokenizer.bos_token_id
        # `min_length` counts every start token, and `min_new_tokens`, which takes precedence, all but the first.
        min_length = generation.min_length if generation.min_new_tokens is None else generation.min_new_tokens + 1
        self.min_tokens = max(0, (min_length or 0) - len(self.start_ids))
        added_tokens = self._tokenizer.added_tokens_decoder.items()
        self._control_ids = {id for id, token in added_tokens if token.special} - {self._tokenizer.unk_token_id}

        # PRIMERA was trained with a separator. For other models, the documents are concatenated.
        separator_id = self._tokenizer.get_added_vocab().get("<doc-sep>")
        self.separator_ids: list[int] = [] if separator_id is None else [separator_id]
        if prompt is None:
            prompt = (getattr(config, "task_specific_params", None) or {}).get("summarization", {}).get("prefix")
        *self._prefix_ids, self._suffix_id = self._tokenizer.encode((prompt or "").strip())
        self._has_local_attention = config.model_type == "led"
        self.source_limit = hub.get_max_input_length(config, self._tokenizer) - len(self._prefix_ids) - 1
        self.source_budget = min(self.source_limit, MAX_SOURCE_TOKENS - len(self._prefix_ids) - 1)
        max_positions = getattr(
            config, "max_decoder_position_embeddings", getattr(config, "max_position_embeddings", None)
        )
        self.target_limit = (max_positions or MAX_SOURCE_TOKENS) - len(self.start_ids)
        self.max_tokens = min(DEFAULT_MAX_TOKENS, self.target_limit)

        self._decoder = hardware.prepare_model(DECODER_STACKS[config.model_type](model), quantize=True)
        self._encoder = hardware.prepare_model(model.get_encoder(), quantize=True)

    def tokenize(self, text: str) -> tuple[list[int], list[tuple[int, int]]]:
        return hub.tokenize_with_offsets(text, self._tokenizer)

    def build_detokenizer(self, documents: Sequence[str]) -> Callable[[Sequence[int]], str]:
        tokenizer, resolver = self._tokenizer, UnknownTokenResolver(documents, self._tokenizer)

        def detokenize(ids: Sequence[int]) -> str:
            ids = [id for id in ids if id not in self._control_ids]
            text = tokenizer.decode(ids, clean_up_tokenization_spaces=False)
            if tokenizer.unk_token_id in ids:
                indices = (index for index, id in enumerate(ids) if id == tokenizer.unk_token_id)
                resolved = (resolver.resolve_token(ids, index) for index in indices)
                text = re.sub(re.escape(tokenizer.unk_token), lambda match: next(resolved, match[0]), text)
            # Normalize three artifacts of training on CNN/DailyMail.
            return _MISSING_PERIOD.sub(".", _SPACED_PERIOD.sub(".", text.replace("<n>", " ")))

        return detokenize

    def encode_sources(self, sources: Sequence[list[int]]) -> EncoderState:
        device, pad_id = self.hardware.device, self._tokenizer.pad_token_id
        sequences = [[*self._prefix_ids, *source, self._suffix_id] for source in sources]
        ids, attention_mask = (tensor.to(device) for tensor in pad_sequences(sequences, pad_id, multiple=8))
        encoded = torch.zeros(*ids.shape, self._encoder.config.d_model, dtype=self.hardware.dtype, device=device)
        for batch in batch_by_length(sequences, device):
            length = max(len(sequences[index]) for index in batch)
            inputs = {"input_ids": ids[batch, :length], "attention_mask": attention_mask[batch, :length].long()}
            if self._has_local_attention:  # The first token and the separators get global attention.
                is_global = torch.isin(inputs["input_ids"], ids.new_tensor(self._prefix_ids[:1] + self.separator_ids))
                inputs["global_attention_mask"] = is_global.long()
            encoded[batch, :length] = self._encoder(**inputs).last_hidden_state[:, :length]
        return EncoderState(
            ids,
            build_attention_bias(attention_mask[:, None, None], encoded.dtype),
            compute_cross_attention_kv(self._decoder.layers, encoded),
        )

    def decode_step(self, tokens: Tensor, cache: KVCache, output_steps: int = 1) -> Tensor:
        log_probabilities = self._decoder(tokens, cache, output_steps).log_softmax(-1, dtype=torch.float32)
        if (
            output_steps == 1 and self._bos_id is not None
        ):  # BART can repeat <s> indefinitely, which yields an empty text.
            is_looping = (cache.history[..., -3:] == self._bos_id).sum(-1) == 3
            log_probabilities[..., self._bos_id].masked_fill_(is_looping, -torch.inf)
        return merge_end_probabilities(log_probabilities, self._end_ids)
