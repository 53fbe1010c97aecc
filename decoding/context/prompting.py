"""Generating through prompts: on a server, with a Python function, or with a local chat model."""

import re
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from decoding.backbones.text_model import DEFAULT_INSTRUCTION, Completion, CompletionRequest, TextModel
from decoding.candidates import Candidate, Pools
from decoding.context import prompts
from decoding.context.timing import BatchMemoizer, StageTimer, memoize_value
from decoding.context.writing import MAX_TOKENS_PER_WORD, WritingRequest
from decoding.search.requests import GREEDY, SamplingRequest, SamplingSettings, normalize_by_length
from decoding.settings import DEFAULT_MAX_TOKENS, PackingSettings, SearchSettings
from fadco_core.corpus.cluster import Cluster
from fadco_core.text.spans import Span, mask_spans
lazy from decoding.backbones.protocol import ChatBackbone
lazy from decoding.search.sampling import sample_sequences
lazy from fadco_core.corpus.packing import pack_documents

DEFAULT_PROMPT_BUDGET = 3000
"""Source tokens for a model whose context is unknown. With a prompt and a reply, they fit in 4,096."""
_ESTIMATED_TOKEN = re.compile(r"[A-Za-z]{1,7}|\d{1,2}|\S")
_ALTERNATIVE_TEMPERATURE = 0.7
_EXTRA_TOKENS = 32


@dataclass(frozen=True)
class PromptGenerator:
    """A text-level model, and the settings that apply to everything it generates."""

    model: TextModel
    packing: PackingSettings
    search: SearchSettings
    seed: int = 0

    @property
    def budget(self) -> int:
        """The maximum number of source tokens in a prompt."""
        return self.packing.budget or DEFAULT_PROMPT_BUDGET

    @property
    def max_tokens(self) -> int:
        """The length limit of a summary of packed documents."""
        return self.search.max_tokens or DEFAULT_MAX_TOKENS

    def compute_seed(self, prompt: str, attempt: int = 0) -> int:
        """Compute a 30-bit seed from `prompt`, so that its samples do not depend on a cluster's id or index."""
        return zlib.crc32(repr((self.seed, attempt, prompt)).encode()) >> 2


class LocalChatModel:
    """A decoder-only backbone as a `TextModel`."""

    def __init__(self, backbone: ChatBackbone) -> None:
        self.backbone = backbone

    def complete_prompts(self, requests: Sequence[CompletionRequest]) -> list[list[Completion]]:
        searches = [
            SamplingRequest(
                index,
                1,
                min(request.max_tokens, self.backbone.target_limit),
                SamplingSettings(request.temperature, top_p=request.top_p) if request.temperature else GREEDY,
                (request.seed, slot),
            )
            for index, request in enumerate(requests)
            for slot in range(request.count)
        ]
        encoder_state = self.backbone.encode_prompts([request.prompt for request in requests])
        detokenize = self.backbone.build_detokenizer(())
        completions = (
            Completion(detokenize(hypothesis.ids), hypothesis.finished)
            for hypothesis in sample_sequences(self.backbone, encoder_state, searches)
        )
        return [[next(completions) for _ in range(request.count)] for request in requests]


class PromptContext:
    """A `Writer` and a `PackedGeneration` for a batch. Packing uses estimated token counts."""

    follows_instructions = True

    def __init__(self, generator: PromptGenerator, clusters: Sequence[Cluster], timer: StageTimer) -> None:
        self._generator, self._clusters, self._timer = generator, clusters, timer
        self._omitted_spans = BatchMemoizer[int, list[Span]](
            "pack", lambda indices: [self._find_omitted_spans(clusters[index].documents) for index in indices], timer
        )

    def write_texts(self, requests: Sequence[WritingRequest]) -> list[list[str]]:
        completion_lists = self._complete_prompts(list(map(self._build_completion_request, requests)))
        results = []
        for request, completions in zip(requests, completion_lists, strict=True):
            texts = (" ".join(prompts.parse_reply(each)[: 1 if request.draft else None]) for each in completions)
            results.append(list(dict.fromkeys(filter(None, texts))))
        return results

    def get_omitted_spans(self, cluster_index: int) -> list[Span]:
        return self._omitted_spans([cluster_index])[0]

    def sample_pools(
        self, settings: Sequence[Sequence[SamplingSettings]], blocked_ngram_size: int, attempt: int = 0
    ) -> Pools:
        """Equal settings share a request. `blocked_ngram_size` has no effect, since it requires token-level access."""
        generator, requests = self._generator, {}
        for index, cluster_settings in enumerate(settings):
            passages = _collapse_passages(self._clusters[index].documents, self.get_omitted_spans(index))
            prompt = prompts.build_prompt(passages, generator.search.prompt or DEFAULT_INSTRUCTION)
            build_request = partial(CompletionRequest, prompt, seed=generator.compute_seed(prompt, attempt))
            for sampling in cluster_settings:
                temperature = 0.0 if sampling == GREEDY else sampling.temperature
                count = cluster_settings.count(sampling)
                requests[index, sampling] = build_request(generator.max_tokens, count, temperature, sampling.top_p)
        completions = dict(zip(requests, map(iter, self._complete_prompts(list(requests.values()))), strict=True))
        return [
            [self._build_candidate(next(completions[index, sampling]), sampling) for sampling in cluster_settings]
            for index, cluster_settings in enumerate(settings)
        ]

    def _complete_prompts(self, requests: Sequence[CompletionRequest]) -> list[list[Completion]]:
        complete = partial(self._generator.model.complete_prompts, requests)
        return memoize_value("search", complete, self._timer)() if requests else []

    def _build_completion_request(self, request: WritingRequest) -> CompletionRequest:
        passages = _collapse_passages(request.passages, self._find_omitted_spans(request.passages))
        if request.draft:
            prompt = prompts.build_correction_prompt(passages, request.draft)
        else:
            prompt = prompts.build_summary_prompt(passages, request.words, request.query, self._generator.search.prompt)
        max_tokens = MAX_TOKENS_PER_WORD * request.words + _EXTRA_TOKENS
        temperature = _ALTERNATIVE_TEMPERATURE if request.count > 1 else 0.0
        return CompletionRequest(
            prompt, max_tokens, request.count, temperature, seed=self._generator.compute_seed(prompt)
        )

    def _find_omitted_spans(self, documents: Sequence[str]) -> list[Span]:
        packing, budget = self._generator.packing, self._generator.budget
        return pack_documents(documents, _estimate_tokens, budget, (), packing.whole_sentences, packing.salient).omitted

    def _build_candidate(self, completion: Completion, sampling: SamplingSettings) -> Candidate:
        exponent = self._generator.search.length_exponent
        likelihood = normalize_by_length(completion.log_probability, completion.token_count, exponent)
        origin = "greedy" if sampling == GREEDY else "sample"
        return Candidate.from_text(" ".join(prompts.parse_reply(completion)), origin, likelihood)


def _estimate_tokens(text: str) -> tuple[list[int], list[tuple[int, int]]]:
    offsets = [token.span() for token in _ESTIMATED_TOKEN.finditer(text)]
    return [0] * len(offsets), offsets


def _collapse_passages(documents: Sequence[str], omitted_spans: Sequence[Span]) -> list[str]:
    """Return the non-empty `documents` without `omitted_spans`."""
    passages = (re.sub(r"\n\s*\n", "\n\n", text).strip() for text in mask_spans(documents, omitted_spans))
    return list(filter(None, passages))
