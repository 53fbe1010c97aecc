"""The text-level interface to every kind of generator, and its implementation for summarization models."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Protocol

from decoding.context.generation import TextGenerator
from decoding.context.timing import StageTimer, memoize_value
from decoding.search.requests import SamplingRequest
from fadco_core.corpus.cluster import Cluster
from fadco_core.text.sentences import is_complete_sentence, split_sentences
lazy from decoding.search.sampling import sample_sequences

MAX_TOKENS_PER_WORD = 2
_FORCED_WORD_COUNT = 3
"""Without its subject as a prefix, a model that was trained on news highlights writes a headline."""
_EXTRA_TOKENS = 8


@dataclass(frozen=True)
class WritingRequest:
    """A text of about `words` words to write from `passages` alone: a summary, or else one sentence."""

    cluster_index: int
    passages: tuple[str, ...]
    words: int
    draft: str | None = None
    """A sentence to correct."""
    subject: str | None = None
    """A sentence of `passages` to condense."""
    query: str | None = None
    """The focus of a summary."""
    count: int = 1
    """The maximum number of alternatives."""


class Writer(Protocol):
    """Writes text from passages, for the clusters of one batch."""

    follows_instructions: bool
    """If false, every result is one sentence: a condensed `subject`, which defaults to the start of `passages`."""

    def write_texts(self, requests: Sequence[WritingRequest]) -> list[list[str]]:
        """Return distinct, unverified plain texts of complete sentences for each request. A list can be empty."""


@dataclass(frozen=True)
class CondensingWriter:
    """Decodes greedily from the first words of a sentence until it ends. Equal `passages` are encoded once."""

    generator: TextGenerator
    clusters: Sequence[Cluster]
    timer: StageTimer
    follows_instructions = False

    def write_texts(self, requests: Sequence[WritingRequest]) -> list[list[str]]:
        return memoize_value("search", lambda: self._condense_sentences(requests), self.timer)() if requests else []

    def _condense_sentences(self, requests: Sequence[WritingRequest]) -> list[list[str]]:
        backbone = self.generator.backbone
        parts = list(dict.fromkeys((request.cluster_index, request.passages) for request in requests))
        get_detokenizer = cache(lambda index: backbone.build_detokenizer(self.clusters[index].documents))
        searches = []
        for request in requests:
            words = (request.subject or request.passages[0]).split()
            prefix = tuple(backbone.tokenize(" ".join(words[:_FORCED_WORD_COUNT]))[0])
            max_tokens = min(MAX_TOKENS_PER_WORD * request.words + _EXTRA_TOKENS, backbone.target_limit - len(prefix))
            part_index = parts.index((request.cluster_index, request.passages))
            searches.append(SamplingRequest(part_index, 1, max(1, max_tokens), prefix=prefix))

        def decode_sentences(search: SamplingRequest, ids: Sequence[int]) -> list[str]:
            text = get_detokenizer(parts[search.source_index][0])([*search.prefix, *ids])
            return split_sentences(" ".join(text.split()))

        sources = [self.generator.packer.pack_documents(passages).ids for _, passages in parts]
        encoder_state = memoize_value("encode", lambda: self.generator.encode_sources(sources), self.timer)()
        hypotheses = sample_sequences(
            backbone, encoder_state, searches, should_stop=lambda search, ids: len(decode_sentences(search, ids)) > 1
        )
        return [
            list(filter(is_complete_sentence, decode_sentences(search, hypothesis.ids)[:1]))
            for search, hypothesis in zip(searches, hypotheses, strict=True)
        ]
