"""LSHT's SentencePiece BPE vocabulary."""

import io
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Self

from sentencepiece import SentencePieceNormalizer, SentencePieceProcessor, SentencePieceTrainer, set_min_log_level

PAD_ID, BOS_ID, EOS_ID, UNK_ID, SEPARATOR_ID = range(5)
TOKENIZER_FILE = "tokenizer.model"

_PUNCTUATION_REPLACEMENTS = {"“": '"', "”": '"', "‘": "'", "’": "'", "``": '"', "''": '"', "--": "—"}
_PADDED_SYMBOLS = '"()[]—$'


class Tokenizer:
    """Convert between text and ids. No text encodes to a control id, and unknown characters fall back to bytes."""

    def __init__(self, model: bytes) -> None:
        self._model = model
        self._processor = SentencePieceProcessor(model_proto=model)

    @classmethod
    def train(cls, texts: Iterable[str], vocabulary_size: int, fold_case: bool) -> Self:
        """Train a vocabulary of `vocabulary_size` pieces, or fewer if `texts` has too few."""
        model = io.BytesIO()
        set_min_log_level(2)
        SentencePieceTrainer.train(
            sentence_iterator=iter(texts),
            model_writer=model,
            normalizer=_build_normalizer(fold_case),
            model_type="bpe",
            vocab_size=vocabulary_size,
            hard_vocab_limit=False,
            byte_fallback=True,
            max_sentence_length=1 << 20,
            pad_id=PAD_ID,
            bos_id=BOS_ID,
            eos_id=EOS_ID,
            unk_id=UNK_ID,
            control_symbols=["<document>"],
        )
        return cls(model.getvalue())

    @classmethod
    def load(cls, directory: Path) -> Self:
        """Load the model that `save` wrote to `directory`."""
        return cls((directory / TOKENIZER_FILE).read_bytes())

    def save(self, directory: Path) -> None:
        """Write the SentencePiece model to `directory`."""
        (directory / TOKENIZER_FILE).write_bytes(self._model)

    def __len__(self) -> int:
        return self._processor.vocab_size()

    def encode(self, text: str) -> list[int]:
        """Return the ids of `text`."""
        return self._processor.encode(text)

    def encode_with_offsets(self, text: str) -> tuple[list[int], list[tuple[int, int]]]:
        """Return the ids of `text` and their `(start, end)` character offsets."""
        encoded = self._processor.encode(text, return_type="offset_mapping")
        return encoded["ids"], encoded["offsets"]

    def decode(self, ids: Sequence[int]) -> str:
        """Return the normalized text of `ids`. `fadco_core.text.detokenization` restores spacing and case."""
        return self._processor.decode(list(ids))


def _build_normalizer(fold_case: bool) -> SentencePieceNormalizer:
    """Build NFKC rules that also pad quotes and brackets, so pre-tokenized and natural text give the same ids."""
    rules = dict(SentencePieceNormalizer(rule_name="nmt_nfkc_cf" if fold_case else "nmt_nfkc").decompile())
    for symbol, replacement in (_PUNCTUATION_REPLACEMENTS | {symbol: symbol for symbol in _PADDED_SYMBOLS}).items():
        rules[symbol] = f" {replacement} " if replacement in _PADDED_SYMBOLS else replacement
    return SentencePieceNormalizer(
        norm_map=list(rules.items()), add_dummy_prefix=True, escape_whitespaces=True, remove_extra_whitespaces=True
    )
