"""Greedy and sampled decoding. Requests with any source, settings and prefix share a batch until they finish."""

from collections.abc import Callable, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np
import torch
from rapidfuzz.distance import Prefix
from torch import Tensor
from torch.nn import functional

from decoding.backbones.protocol import Backbone
from decoding.search.drafting import find_draft
from decoding.search.masking import SYNC_INTERVAL_STEPS, mask_logits
from decoding.search.requests import Hypothesis, SamplingRequest
from decoding.search.token_sampler import TokenSampler
from fadco_core.runtime.batching import pad_sequences
from fadco_core.runtime.kv_cache import EncoderState, KVCache

type StopCondition = Callable[[SamplingRequest, Sequence[int]], bool]


@torch.inference_mode()
def sample_sequences(
    backbone: Backbone,
    encoder_state: EncoderState,
    requests: Sequence[SamplingRequest],
    blocked_ngram_size: int = 0,
    *,
    should_stop: StopCondition | None = None,
) -> list[Hypothesis]:
    """Return one hypothesis per request. A `blocked_ngram_size` of 0 allows any repetition.

    `should_stop` receives a request and its generated ids every `SYNC_INTERVAL_STEPS` steps.
    """
    max_batch_size = 96 if backbone.hardware.device.type == "cpu" else 320  # Limits the KV cache.
    batch_size = -(-len(requests) // -(-len(requests) // max_batch_size)) if requests else 1
    batches = (requests[offset : offset + batch_size] for offset in range(0, len(requests), batch_size))
    return [
        hypothesis
        for batch in batches
        for hypothesis in _sample_batch(backbone, encoder_state, batch, blocked_ngram_size, should_stop)
    ]


def _sample_batch(
    backbone: Backbone,
    encoder_state: EncoderState,
    requests: Sequence[SamplingRequest],
    blocked_ngram_size: int,
    should_stop: StopCondition | None,
) -> list[Hypothesis]:
    device, step_count = backbone.hardware.device, max(request.max_tokens for request in requests)
    cache = KVCache(encoder_state, [request.source_index for request in requests], 1, backbone.hardware.dtype)
    tokens = pad_sequences([[*backbone.start_ids, *request.prefix] for request in requests], -1, left=True)[0].to(
        device
    )
    draws = np.stack([np.random.default_rng(request.seed).random(step_count, dtype=np.float32) for request in requests])
    uniform_draws = torch.from_numpy(draws).to(device)
    min_lengths = torch.tensor([request.min_tokens for request in requests], device=device)
    sampler = TokenSampler([request.sampling for request in requests], device)

    active = list(range(len(requests)))
    generated: list[list[tuple[int, float]]] = [[] for _ in requests]
    pending_steps: list[tuple[Tensor, Tensor]] = []
    for step in range(step_count):
        log_probabilities = backbone.decode_step(tokens[:, None], cache)[:, 0]
        mask_logits(log_probabilities, cache.history[:, 0], backbone, step < min_lengths, blocked_ngram_size)
        tokens = sampler.sample_tokens(log_probabilities, uniform_draws[:, step, None])
        pending_steps.append((tokens, log_probabilities.gather(1, tokens)))
        if len(pending_steps) < SYNC_INTERVAL_STEPS and step + 1 < step_count:
            continue
        ids, scores = (torch.cat(columns, 1).tolist() for columns in zip(*pending_steps, strict=True))
        pending_steps.clear()
        for index, row_ids, row_scores in zip(active, ids, scores, strict=True):
            generated[index] += zip(row_ids, row_scores, strict=True)
        continuing = [
            position
            for position, index in enumerate(active)
            if backbone.end_id not in ids[position]
            and step + 1 < requests[index].max_tokens
            and not (should_stop and should_stop(requests[index], [id for id, _ in generated[index]]))
        ]
        if not continuing:
            break
        if len(continuing) < len(active):
            active = [active[position] for position in continuing]
            tokens, uniform_draws, min_lengths = tokens[continuing], uniform_draws[continuing], min_lengths[continuing]
            cache.select_groups(continuing)
            sampler = TokenSampler([requests[index].sampling for index in active], device)
        if len(active) == 1 and backbone.can_rewind:
            row = _Row(requests[active[0]], generated[active[0]], uniform_draws[0])
            _finish_with_drafts(backbone, cache, row, blocked_ngram_size, should_stop)
            break
    return [
        _build_hypothesis(pairs[: request.max_tokens], backbone.end_id)
        for pairs, request in zip(generated, requests, strict=True)
    ]


class _Row(NamedTuple):
    request: SamplingRequest
    generated: list[tuple[int, float]]
    uniform_draws: Tensor


def _finish_with_drafts(
    backbone: Backbone, cache: KVCache, row: _Row, blocked_ngram_size: int, should_stop: StopCondition | None
) -> None:
    """Extend `row.generated` to its end, with the tokens that single steps would sample.

    A step on one row is bound by reading the weights, so it verifies several drafted tokens at little extra cost.
    """
    request, generated, uniform_draws = row
    source, ids, device = cache.encoder_state.ids[0].tolist(), [id for id, _ in generated], uniform_draws.device
    while len(ids) < request.max_tokens and backbone.end_id not in ids:
        draft = find_draft(source, ids)[: request.max_tokens - len(ids) - 1]
        steps = torch.arange(len(ids), len(ids) + len(draft) + 1, device=device)
        inputs = torch.tensor([[[ids[-1], *draft]]], device=device)
        [log_probabilities] = backbone.decode_step(inputs, cache, len(steps))
        history = cache.history[0, 0]
        histories = functional.pad(history, (len(draft), 0), value=-1).unfold(0, len(history), 1)  # One for each step.
        mask_logits(log_probabilities, histories, backbone, steps < request.min_tokens, blocked_ngram_size)
        sampler = TokenSampler([request.sampling] * len(steps), device)
        tokens = sampler.sample_tokens(log_probabilities, uniform_draws[steps, None])
        sampled_ids, scores = tokens[:, 0].tolist(), log_probabilities.gather(1, tokens)[:, 0].tolist()
        accepted_count = Prefix.similarity(draft, sampled_ids)
        cache.rewind_steps(len(draft) - accepted_count)
        for id, score in islice(zip(sampled_ids, scores, strict=True), accepted_count + 1):
            ids.append(id)
            generated.append((id, score))
            if should_stop and len(ids) % SYNC_INTERVAL_STEPS == 0 and should_stop(request, ids):
                return


def _build_hypothesis(generated: list[tuple[int, float]], end_id: int) -> Hypothesis:
    ids = [token for token, _ in generated]
    length = ids.index(end_id) if end_id in ids else len(ids)
    return Hypothesis(tuple(ids[:length]), sum(score for _, score in generated[: length + 1]), length < len(ids))
