"""Beam search, plain or in diverse groups (Vijayakumar et al. 2016)."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor

from decoding.backbones.protocol import Backbone
from decoding.search.masking import SYNC_INTERVAL_STEPS, mask_logits
from decoding.search.requests import BeamSettings, Hypothesis, SearchRequest
from fadco_core.runtime.batching import pad_sequences
from fadco_core.runtime.kernels import find_top_indices
from fadco_core.runtime.kv_cache import EncoderState, KVCache


class _BeamStep(NamedTuple):
    """Each tensor is `(sources, width)`: the continuing beams, and the top continuations, which may have ended."""

    parents: Tensor
    tokens: Tensor
    scores: Tensor
    top_parents: Tensor
    top_tokens: Tensor
    top_scores: Tensor


@torch.inference_mode()
def search_beams(
    backbone: Backbone, encoder_state: EncoderState, settings: BeamSettings, requests: Sequence[SearchRequest]
) -> list[list[Hypothesis]]:
    """Return up to `settings.width` hypotheses per request, the best first. A group stops when all its beams end."""
    if not requests:
        return []
    device, group_size = backbone.hardware.device, settings.width // settings.group_count
    cache = KVCache(encoder_state, [request.source_index for request in requests], 1, backbone.hardware.dtype)
    prefixes = [[*backbone.start_ids, *request.prefix] for request in requests]
    prefix_ids = pad_sequences(prefixes, -1, left=True)[0].to(device)[:, None]
    if prefix_ids.shape[2] > 1:  # One row processes the prefix, and the beams share its cache.
        backbone.decode_step(prefix_ids[..., :-1], cache)
    cache.expand_rows(settings.width)
    tokens = prefix_ids[..., -1:].expand(-1, settings.width, -1)
    scores = torch.full((len(requests), settings.width), -torch.inf, device=device)
    scores[:, ::group_size] = 0  # Each group starts from one beam.
    min_lengths = torch.tensor([request.min_tokens for request in requests], device=device)[:, None]

    active, step_count = list(range(len(requests))), max(request.max_tokens for request in requests)
    completed: list[list[list[Hypothesis]]] = [[[] for _ in range(settings.group_count)] for _ in active]
    pending_steps: list[tuple[_BeamStep, Tensor]] = []
    for length in range(step_count):
        log_probabilities = backbone.decode_step(tokens, cache)
        mask_logits(log_probabilities, cache.history, backbone, length < min_lengths, settings.blocked_ngram_size)
        step = _extend_beams(log_probabilities.add_(scores[..., None]), settings, backbone.end_id)
        pending_steps.append((step, cache.history[..., prefix_ids.shape[2] :]))
        cache.reorder_rows(step.parents)
        tokens, scores = step.tokens[..., None], step.scores
        if len(pending_steps) < SYNC_INTERVAL_STEPS and length + 1 < step_count:
            continue
        for step, history in pending_steps:
            remaining_tokens = [requests[index].max_tokens - history.shape[2] - 1 for index in active]
            _collect_hypotheses(
                [completed[index] for index in active], step, history, group_size, backbone.end_id, remaining_tokens
            )
        pending_steps.clear()
        continuing = [
            position
            for position, index in enumerate(active)
            if remaining_tokens[position] > 0 and any(len(group) < group_size for group in completed[index])
        ]
        if not continuing:
            break
        if len(continuing) < len(active):
            active = [active[position] for position in continuing]
            tokens, scores, min_lengths = tokens[continuing], scores[continuing], min_lengths[continuing]
            cache.select_groups(continuing)

    def sort_by_likelihood(hypotheses: list[Hypothesis]) -> list[Hypothesis]:
        return sorted(hypotheses, key=lambda hypothesis: -hypothesis.compute_likelihood(settings.length_exponent))

    return [
        sort_by_likelihood([hypothesis for group in groups for hypothesis in sort_by_likelihood(group)[:group_size]])
        for groups in completed
    ]


def _extend_beams(totals: Tensor, settings: BeamSettings, end_id: int) -> _BeamStep:
    """Extend each group in turn, from `(sources, width, vocabulary)` total log-probabilities."""
    group_size, vocabulary_size = settings.width // settings.group_count, totals.shape[2]
    steps: list[_BeamStep] = []
    for group, group_scores in enumerate(totals.split(group_size, 1)):
        penalized_scores = group_scores
        if steps:
            used_tokens = torch.cat([step.tokens for step in steps], 1)[:, None].expand(-1, group_size, -1)
            penalized_scores = group_scores.scatter_add(
                2, used_tokens, group_scores.new_full(used_tokens.shape, -settings.diversity_penalty)
            )
        flat_indices = find_top_indices(penalized_scores.flatten(1), 2 * group_size)  # At most half are end tokens.
        continuations = (
            flat_indices // vocabulary_size + group * group_size,
            flat_indices % vocabulary_size,
            group_scores.flatten(1).gather(1, flat_indices),
        )
        continuing = (continuations[1] == end_id).to(torch.uint8).argsort(dim=1, stable=True)[:, :group_size]
        steps.append(
            _BeamStep(
                *(tensor.gather(1, continuing) for tensor in continuations),
                *(tensor[:, :group_size] for tensor in continuations),
            )
        )
    return _BeamStep(*(torch.cat(tensors, 1) for tensors in zip(*steps, strict=True)))


def _collect_hypotheses(
    completed: list[list[list[Hypothesis]]],
    step: _BeamStep,
    history: Tensor,
    group_size: int,
    end_id: int,
    remaining_tokens: list[int],
) -> None:
    """Add the top continuations that ended or have no `remaining_tokens` to the groups that are not full."""
    remaining = torch.tensor(remaining_tokens, device=history.device)[:, None]
    is_complete = ((step.top_tokens == end_id) | (remaining == 0)) & (remaining >= 0) & step.top_scores.isfinite()
    new_beams = [
        (source, beam)
        for source, beam in is_complete.nonzero().tolist()
        if len(completed[source][beam // group_size]) < group_size
    ]
    for source, beam in new_beams:
        ids = [*history[source, step.top_parents[source, beam]].tolist(), int(step.top_tokens[source, beam])]
        finished = ids[-1] == end_id
        hypothesis = Hypothesis(tuple(ids[: len(ids) - finished]), float(step.top_scores[source, beam]), finished)
        completed[source][beam // group_size].append(hypothesis)
