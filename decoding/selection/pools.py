"""The candidate generators that use the backbone."""

from dataclasses import dataclass
from itertools import product

from rapidfuzz.distance import Indel

from decoding.candidates import Candidate, Pools
from decoding.context.batch import BatchContext, CandidateGenerator
from decoding.search.requests import GREEDY, BeamSettings, SamplingSettings
from decoding.settings import LENGTH_TOLERANCE

POSTER_GRID = [
    SamplingSettings(*values)
    for values in product((0.5, 0.6, 0.7, 0.8, 0.9), (40, 50, 60), (0.75, 0.8, 0.85, 0.9, 0.95))
]
"""The 75 combinations of temperature, top-k and top-p of Akani et al. (2023)."""


class GreedyPool:
    """The most probable token at each step."""

    uses_writer = packs_sources = True

    def generate_candidates(self, batch: BatchContext) -> Pools:
        return batch.packed.sample_pools([[GREEDY]] * len(batch.clusters), blocked_ngram_size=0)


@dataclass(frozen=True)
class BeamPool:
    """The hypotheses of a beam search."""

    settings: BeamSettings
    uses_backbone = uses_words = True

    def generate_candidates(self, batch: BatchContext) -> Pools:
        generation = batch.generation
        requests = [generation.build_request(index, cluster.words) for index, cluster in enumerate(batch.clusters)]
        return [
            [candidate.fit_length(cluster.words, LENGTH_TOLERANCE) for candidate in pool] if cluster.words else pool
            for cluster, pool in zip(batch.clusters, generation.search_beams(self.settings, requests), strict=True)
        ]


@dataclass(frozen=True)
class PosterPool:
    """The 77 candidates of Akani et al. (2023): the best beam, the greedy candidate and 75 samples."""

    beam_pool: BeamPool
    uses_backbone = True

    def generate_candidates(self, batch: BatchContext) -> Pools:
        settings = [[GREEDY, *POSTER_GRID]] * len(batch.clusters)
        sampled_pools = batch.packed.sample_pools(settings, self.beam_pool.settings.blocked_ngram_size)
        beam_pools = batch.generate_pools(self.beam_pool)
        return [beams[:1] + samples for beams, samples in zip(beam_pools, sampled_pools, strict=True)]


@dataclass(frozen=True)
class MixedPool:
    """The greedy candidate and distinct nucleus samples (Pandey and Singh 2026, Algorithm 1)."""

    size: int
    sampling: SamplingSettings
    blocked_ngram_size: int
    uses_writer = packs_sources = True

    def generate_candidates(self, batch: BatchContext) -> Pools:
        sample_count = self.size - 1
        settings = [[GREEDY, *[self.sampling] * sample_count]] * len(batch.clusters)
        pools = batch.packed.sample_pools(settings, self.blocked_ngram_size)
        # Each slot gets 4 * sample_count draws. Retries take two rounds, since a batch costs little more than one row.
        for attempt, draw_count in enumerate((sample_count, 3 * sample_count - 1), start=1):
            missing_counts = [max(0, self.size - len(_deduplicate_pool(pool))) for pool in pools]
            settings = [[self.sampling] * (count * draw_count) for count in missing_counts]
            retries = batch.packed.sample_pools(settings, self.blocked_ngram_size, attempt)
            pools = [pool + retried for pool, retried in zip(pools, retries, strict=True)]
        return [_pad_pool(_deduplicate_pool(pool)[: self.size], self.size) for pool in pools]


class InputCandidatePool:
    """Each input row's `candidates`, with their likelihood under the backbone."""

    uses_backbone = uses_input_candidates = True

    def generate_candidates(self, batch: BatchContext) -> Pools:
        generation = batch.generation
        texts = [(index, text) for index, cluster in enumerate(batch.clusters) for text in cluster.candidates]
        sequences = [[*generation.encode_text(text), generation.end_id][: generation.target_limit] for _, text in texts]
        likelihoods = iter(generation.compute_likelihoods([index for index, _ in texts], sequences))
        return [
            [Candidate.from_text(text, "given", next(likelihoods)) for text in cluster.candidates]
            for cluster in batch.clusters
        ]


@dataclass(frozen=True)
class OnDemandPool:
    """The candidates of `base_pool` by descending likelihood, up to the first with an NEHR of 0."""

    base_pool: CandidateGenerator
    uses_backbone = True

    @property
    def uses_input_candidates(self) -> bool:
        return getattr(self.base_pool, "uses_input_candidates", False)

    def generate_candidates(self, batch: BatchContext) -> Pools:
        base_pools = remove_empty_candidates(batch.generate_pools(self.base_pool))
        ranked_pools = [sorted(pool, key=lambda candidate: -candidate.likelihood) for pool in base_pools]
        pools: Pools = [[] for _ in ranked_pools]
        for rank in range(max(map(len, ranked_pools))):
            additions = [
                ranked[rank : rank + 1] if all(candidate.risk for candidate in pool) else []
                for pool, ranked in zip(pools, ranked_pools, strict=True)
            ]
            pools = [
                pool + added for pool, added in zip(pools, batch.verification.compute_risks(additions), strict=True)
            ]
        return pools


def remove_empty_candidates(pools: Pools) -> Pools:
    """Remove the candidates without sentences, except from a pool that has no others."""
    return [[candidate for candidate in pool if candidate.spans] or pool for pool in pools]


def _deduplicate_pool(pool: list[Candidate]) -> list[Candidate]:
    texts = [candidate.text for candidate in pool]
    return [candidate for index, candidate in enumerate(pool) if candidate.text not in texts[:index]]


def _pad_pool(pool: list[Candidate], size: int) -> list[Candidate]:
    """Extend `pool` to `size` by repeating the candidate with the lowest total ROUGE-L against the pool."""
    while len(pool) < size:
        tokens = [candidate.text.split() for candidate in pool]
        similarities = [sum(Indel.normalized_similarity(first, second) for second in tokens) for first in tokens]
        pool.append(pool[similarities.index(min(similarities))])
    return pool
