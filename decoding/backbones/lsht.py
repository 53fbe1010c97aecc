"""LSHT as a backbone."""

from collections.abc import Callable, Sequence

from torch import Tensor

from fadco_core.runtime.batching import pad_sequences
from fadco_core.runtime.hardware import Hardware
from fadco_core.runtime.kv_cache import EncoderState, KVCache
from fadco_core.text.detokenization import QuoteIndex, Truecaser, detokenize_text
from lsht.checkpoint import Checkpoint
from lsht.settings import MAX_SOURCE_TOKENS
from lsht.tokenizer import BOS_ID, EOS_ID, PAD_ID, SEPARATOR_ID, UNK_ID

_CASING_CHARACTERS = 30_000
"""The characters of each document that truecasing uses, which exceeds what packing keeps."""


class LSHTBackbone:
    """A checkpoint that `train.py generator` wrote."""

    can_rewind, can_end_mid_sentence = False, True

    def __init__(self, checkpoint: Checkpoint, hardware: Hardware, revision: str | None = None) -> None:
        self.hardware, self.revision = hardware, revision
        self.source_budget, self.source_limit = checkpoint.lengths.max_source_tokens - 1, MAX_SOURCE_TOKENS - 1
        self.target_limit, self.min_tokens = MAX_SOURCE_TOKENS, checkpoint.lengths.median_target_tokens
        self.max_tokens = checkpoint.lengths.max_target_tokens
        self.selects_content = checkpoint.model.architecture.selects_content
        self.separator_ids, self.start_ids, self.end_id = [SEPARATOR_ID], [BOS_ID], EOS_ID
        self.banned_ids = [PAD_ID, BOS_ID, UNK_ID, SEPARATOR_ID]
        self._model, self._tokenizer = hardware.prepare_model(checkpoint.model), checkpoint.tokenizer

    def tokenize(self, text: str) -> tuple[list[int], list[tuple[int, int]]]:
        return self._tokenizer.encode_with_offsets(text)

    def build_detokenizer(self, documents: Sequence[str]) -> Callable[[Sequence[int]], str]:
        prefixes = [text[:_CASING_CHARACTERS] for text in documents]
        quotes, restore_case = (
            QuoteIndex(prefixes),
            Truecaser(prefixes).restore_case if self._model.architecture.fold_case else str,
        )
        return lambda ids: restore_case(detokenize_text(self._tokenizer.decode(ids), quotes))

    def encode_sources(self, sources: Sequence[list[int]]) -> EncoderState:
        ids, attention_mask = pad_sequences([[*source, EOS_ID] for source in sources], PAD_ID, multiple=16)
        return self._model.encode(ids.to(self.hardware.device), attention_mask.to(self.hardware.device))

    def decode_step(self, tokens: Tensor, cache: KVCache, output_steps: int = 1) -> Tensor:
        return self._model.decode_step(tokens, cache, output_steps)
