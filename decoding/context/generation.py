"""A backbone with its settings, and its state for one batch of clusters."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

lazy import torch

from decoding.candidates import Candidate, Pools
from decoding.content.packing import SourcePacker
from decoding.context.timing import StageTimer, memoize_value
from decoding.search.requests import (
    GREEDY,
    BeamSettings,
    Hypothesis,
    SamplingRequest,
    SamplingSettings,
    SearchRequest,
    normalize_by_length,
)
from decoding.settings import PackingSettings, SearchSettings
from fadco_core.corpus.cluster import Cluster
from fadco_core.errors import raise_unless
from fadco_core.text.sentences import is_complete_sentence
from fadco_core.text.spans import Span
from fadco_core.text.words import count_words
lazy from decoding.backbones.protocol import Backbone
lazy from decoding.search.beam import search_beams
lazy from decoding.search.forcing import score_sequences
lazy from decoding.search.sampling import sample_sequences
lazy from fadco_core.runtime.kv_cache import EncoderState

_SPARE_WORDS = 40
"""Generated beyond a requested length, since the last sentence may be cut off or not fit."""


class TextGenerator:
    """A backbone, and the settings that apply to everything it generates."""

    def __init__(self, backbone: Backbone, packing: PackingSettings, search: SearchSettings, seed: int = 0) -> None:
        self.backbone, self.search, self.seed = backbone, search, seed
        self.max_tokens = search.max_tokens or max(backbone.max_tokens, search.min_tokens or 0)
        raise_unless(
            self.max_tokens <= backbone.target_limit,
            f"search.max_tokens must be at most {backbone.target_limit} for this generator, got {self.max_tokens}",
        )
        self.packing, self.packer = packing, SourcePacker(backbone, packing)
        self.budget = self.packer.budget

    def encode_sources(self, sources: Sequence[list[int]]) -> EncoderState:
        """Run the encoder on the token ids of each source."""
        with torch.inference_mode():
            return self.backbone.encode_sources(sources)


class _PackedCluster(NamedTuple):
    ids: list[int]
    omitted_spans: list[Span]
    detokenize: Callable[[Sequence[int]], str]


class GenerationContext:
    """Generates and scores text for a batch. Each cluster is packed and encoded once, on first use.

    A request's `source_index` is a cluster's index in the batch.
    """

    def __init__(self, generator: TextGenerator, clusters: Sequence[Cluster], timer: StageTimer) -> None:
        self._generator, self._backbone = generator, generator.backbone
        self.search_settings, self.max_tokens = generator.search, generator.max_tokens
        self.end_id, self.target_limit = self._backbone.end_id, self._backbone.target_limit
        self._get_packed = memoize_value("pack", lambda: list(map(self._pack_cluster, clusters)), timer)
        self._get_encoder_state = memoize_value(
            "encode", lambda: generator.encode_sources([packed.ids for packed in self._get_packed()]), timer
        )

    def get_omitted_spans(self, cluster_index: int) -> list[Span]:
        """Return the spans of a cluster that packing omitted."""
        return self._get_packed()[cluster_index].omitted_spans

    def compute_seed(self, cluster_index: int) -> tuple[int, int]:
        """Compute a seed from a cluster's packed text, so that its samples do not depend on its id or index."""
        ids = self._get_packed()[cluster_index].ids
        return self._generator.seed, int.from_bytes(hashlib.sha256(repr(ids).encode()).digest()[:8])

    def compute_min_tokens(self, cluster_index: int) -> int:
        """Compute a cluster's minimum summary length. A model forced beyond a short source hallucinates."""
        if self.search_settings.min_tokens is not None:
            return max(1, self.search_settings.min_tokens)
        return max(1, min(self._backbone.min_tokens, len(self._get_packed()[cluster_index].ids) // 2, self.max_tokens))

    def build_request(self, cluster_index: int, words: int | None) -> SearchRequest:
        """Return a request of the default length, or one for enough whole sentences to choose `words` words from."""
        if words is None:
            return SearchRequest(cluster_index, self.compute_min_tokens(cluster_index), self.max_tokens)
        ids = self._get_packed()[cluster_index].ids
        tokens_per_word = len(ids) / max(1, count_words(self.decode_ids(cluster_index, ids)))
        limit = self.search_settings.max_tokens or self.target_limit
        max_tokens = min(limit, round(tokens_per_word * (words + _SPARE_WORDS)))
        return SearchRequest(
            cluster_index, max(1, min(round(tokens_per_word * words), len(ids), max_tokens)), max_tokens
        )

    def encode_text(self, text: str) -> list[int]:
        """Return the token ids of `text`."""
        return self._backbone.tokenize(text)[0] if text.strip() else []

    def decode_ids(self, cluster_index: int, ids: Sequence[int]) -> str:
        """Return the text of `ids`, with whitespace collapsed."""
        return " ".join(self._get_packed()[cluster_index].detokenize(ids).split())

    def search_beams(self, settings: BeamSettings, requests: Sequence[SearchRequest]) -> list[list[Candidate]]:
        """Return the beams of each request, the most likely first."""
        results = search_beams(self._backbone, self._get_encoder_state(), settings, requests)
        return [
            [self._build_candidate(request.source_index, hypothesis, "beam") for hypothesis in hypotheses]
            for request, hypotheses in zip(requests, results, strict=True)
        ]

    def sample_pools(
        self, settings: Sequence[Sequence[SamplingSettings]], blocked_ngram_size: int, attempt: int = 0
    ) -> Pools:
        """Sample one candidate for each item of each cluster's `settings`, in one batch."""
        requests = []
        for index, cluster_settings in enumerate(settings):
            min_tokens, seed = self.compute_min_tokens(index), self.compute_seed(index)
            requests += [
                SamplingRequest(index, min_tokens, self.max_tokens, sampling, (*seed, attempt, slot))
                for slot, sampling in enumerate(cluster_settings)
            ]
        hypotheses = sample_sequences(self._backbone, self._get_encoder_state(), requests, blocked_ngram_size)
        pools: Pools = [[] for _ in settings]
        for request, hypothesis in zip(requests, hypotheses, strict=True):
            origin = "greedy" if request.sampling == GREEDY else "sample"
            pools[request.source_index].append(self._build_candidate(request.source_index, hypothesis, origin))
        return pools

    def sample_from_passages(self, passages: Sequence[str], requests: Sequence[SamplingRequest]) -> list[Hypothesis]:
        """Return one hypothesis per request, whose `source_index` refers to `passages` instead of the clusters."""
        sources = [self._generator.packer.pack_documents([passage]).ids for passage in passages]
        return sample_sequences(self._backbone, self._generator.encode_sources(sources), requests)

    def compute_likelihoods(self, cluster_indices: Sequence[int], sequences: list[list[int]]) -> list[float]:
        """Compute the length-normalized log-probability of each sequence, given its cluster."""
        totals = score_sequences(self._backbone, self._get_encoder_state(), cluster_indices, sequences)
        exponent = self.search_settings.length_exponent
        return [normalize_by_length(total, len(ids), exponent) for total, ids in zip(totals, sequences, strict=True)]

    def _pack_cluster(self, cluster: Cluster) -> _PackedCluster:
        packed = self._generator.packer.pack_documents(cluster.documents)
        return _PackedCluster(packed.ids, packed.omitted, self._backbone.build_detokenizer(cluster.documents))

    def _build_candidate(self, cluster_index: int, hypothesis: Hypothesis, origin: str) -> Candidate:
        likelihood = hypothesis.compute_likelihood(self.search_settings.length_exponent)
        candidate = Candidate.from_text(self.decode_ids(cluster_index, hypothesis.ids), origin, likelihood)
        is_truncated = (
            (not hypothesis.finished or self._backbone.can_end_mid_sentence)
            and len(candidate.spans) > 1
            and not is_complete_sentence(candidate.sentences[-1])
        )
        if self.search_settings.trim and is_truncated:
            return replace(candidate, text=candidate.text[: candidate.spans[-2][1]], spans=candidate.spans[:-1])
        return candidate
