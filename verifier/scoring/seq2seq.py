"""Sequence-to-sequence fact checkers, which read whole documents in chunks and answer with one token."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

import torch
lazy from transformers import AutoModelForSeq2SeqLM

from fadco_core.runtime import hub
from fadco_core.runtime.batching import pad_sequences
from fadco_core.runtime.hardware import Hardware
from fadco_core.runtime.inference import InferenceCache, run_inference
from fadco_core.runtime.maxima import compute_group_maxima
from fadco_core.text.sentences import find_sentence_spans
from verifier.claims import Claim, ClaimScore
from verifier.scoring.base import BaseScorer
from verifier.scoring.nli import MIN_PREMISE_TOKENS, TextPair

_MAX_PROMPT_TOKENS = 2048


def chunk_documents(documents: Sequence[str], max_words: int) -> list[str]:
    """Pack each document's sentences in order into chunks of at most `max_words` words, keeping line breaks."""
    chunks = []
    for text in documents:
        chunk_start = chunk_end = word_count = 0
        for start, end in find_sentence_spans(text):
            sentence_words = len(text[start:end].split())
            if word_count and word_count + sentence_words > max_words:
                chunks.append(text[chunk_start:chunk_end])
                word_count = 0
            chunk_start, chunk_end, word_count = chunk_start if word_count else start, end, word_count + sentence_words
        chunks += [text[chunk_start:chunk_end]] if word_count else []
    return chunks


class YesNoModel(ABC):
    """An encoder-decoder whose first output token says whether a chunk supports a claim."""

    chunk_words: int
    answer_ids: Sequence[int]
    """The token ids for no and for yes."""

    def __init__(self, name: str, hardware: Hardware, inference_cache: InferenceCache | None = None) -> None:
        self.tokenizer, self._hardware, self._inference_cache = hub.load_tokenizer(name), hardware, inference_cache
        self._model = hardware.prepare_model(hub.load_model(AutoModelForSeq2SeqLM, name, hardware))
        self.revision = hub.get_revision(name)

    @abstractmethod
    def build_prompt(self, chunk: str, claim: str) -> tuple[list[int], list[int]]:
        """Return the ids up to the end of `chunk`, which may be truncated, and the remaining ids, which may not."""

    def encode_text(self, text: str) -> list[int]:
        """Return the ids of `text`, with no special token."""
        return self.tokenizer.encode(
            hub.escape_special_tokens(text, self.tokenizer), add_special_tokens=False, verbose=False
        )

    def compute_support(self, claims: Sequence[tuple[Sequence[str], str]], stop_threshold: float = 1.0) -> list[float]:
        """Return the maximum probability over chunks for each `(documents, claim)`.

        Chunks are read in order of word overlap, until one exceeds `stop_threshold`.
        """
        keys = [(tuple(documents), claim) for documents, claim in claims]
        chunks = {documents: chunk_documents(documents, self.chunk_words) for documents in {key[0] for key in keys}}
        groups = {}
        for documents, claim in keys:
            claim_words = set(claim.lower().split())
            ranked = sorted(chunks[documents], key=lambda chunk: -len(claim_words.intersection(chunk.lower().split())))
            groups[documents, claim] = [(chunk, claim) for chunk in ranked]
        maxima = dict(
            zip(groups, compute_group_maxima(list(groups.values()), self._score_pairs, stop_threshold), strict=True)
        )
        return [maxima[key] for key in keys]

    def _score_pairs(self, pairs: list[TextPair]) -> list[float]:
        prompts = [self.build_prompt(*pair) for pair in pairs]
        sequences = [prefix[: max(0, _MAX_PROMPT_TOKENS - len(suffix))] + suffix for prefix, suffix in prompts]
        cache_key = "judge", self.revision, list(self.answer_ids)
        return run_inference(cache_key, sequences, self._score_batch, self._hardware, self._inference_cache)

    @torch.inference_mode()
    def _score_batch(self, sequences: list[list[int]]) -> list[float]:
        padded = pad_sequences(sequences, self.tokenizer.pad_token_id, multiple=8)
        ids, attention_mask = (tensor.to(self._hardware.device) for tensor in padded)
        start_ids = ids.new_full((len(ids), 1), self._model.config.decoder_start_token_id)
        output = self._model(input_ids=ids, attention_mask=attention_mask, decoder_input_ids=start_ids, use_cache=False)
        return output.logits[:, 0, list(self.answer_ids)].float().softmax(1)[:, 1].tolist()


class MiniCheckModel(YesNoModel):
    """The published protocol of MiniCheck-Flan-T5 (Tang et al. 2024)."""

    chunk_words = 500
    answer_ids = (3, 209)

    def build_prompt(self, chunk: str, claim: str) -> tuple[list[int], list[int]]:
        end_id = self.tokenizer.eos_token_id
        return self.encode_text(f"predict: {chunk}"), [end_id, *self.encode_text(claim), end_id]


class MiniCheckScorer(BaseScorer):
    """Takes support from `model`, and citations from retrieval."""

    def __init__(self, model: MiniCheckModel) -> None:
        self._model, self.revision = model, model.revision

    def score_claims(self, claims: Sequence[Claim]) -> list[ClaimScore]:
        supports = self._model.compute_support([(claim.index.documents, claim.text) for claim in claims])
        return [
            ClaimScore(support, evidence=claim.premise.cited) for claim, support in zip(claims, supports, strict=True)
        ]

    def fits_claim(self, claim: str) -> bool:
        return len(self._model.encode_text(claim)) <= _MAX_PROMPT_TOKENS - MIN_PREMISE_TOKENS
