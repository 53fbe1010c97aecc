"""The stages of every system: candidates, NEHR filter, selection, repair and verification."""

import reprlib
from collections.abc import Iterable, Mapping, Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import cache
from math import isnan
from numbers import Real
from typing import NamedTuple

from decoding.candidates import Candidate
from decoding.context.batch import BatchContext, Generator
from decoding.repair.protocol import RepairResult
from decoding.results import CandidateRecord, Summary
from decoding.selection.constraints import Constraints
from decoding.selection.pools import remove_empty_candidates
from decoding.selection.selectors import compute_support_spread, find_lowest_risk_indices
from decoding.settings import PoolSettings
from decoding.systems import System, require_request_support
from fadco_core.corpus.cluster import Cluster
from fadco_core.errors import FadcoError, raise_unless
lazy from verifier.checker import Checker


class _ScoredPool(NamedTuple):
    candidates: list[Candidate]
    scores: dict[int, float]
    """By candidate index, omitting the excluded candidates."""

    @property
    def best_index(self) -> int:
        return max(self.scores, key=self.scores.__getitem__)


class Pipeline:
    """Runs resolved `systems` on batches of clusters. `generator` is required only if a system uses it."""

    def __init__(
        self,
        systems: Mapping[str, System],
        checker: Checker,
        generator: Generator | None = None,
        constraints: Constraints | None = None,
        collapse_spread: float = PoolSettings.collapse_spread,
        *,
        words: int | None = None,
        query: str | None = None,
    ) -> None:
        self.systems, self.checker, self.generator = systems, checker, generator
        self.constraints, self.collapse_spread = constraints or Constraints(), collapse_spread
        self.words, self.query = words, query  # For clusters that have none of their own.

    def summarize_batch(self, clusters: Sequence[Cluster]) -> list[Summary]:
        """Return every system's summary of the first cluster, then of the second, and so on."""
        clusters = [replace(each, words=each.words or self.words, query=each.query or self.query) for each in clusters]
        for cluster in clusters:
            require_request_support(self.systems, cluster.words, cluster.query)
        with ExitStack() as stack:

            @cache
            def get_batch(packs_sources: bool, copies_sentences: bool) -> BatchContext:
                flags = {"packs_sources": packs_sources, "copies_sentences": copies_sentences}
                return stack.enter_context(closing(BatchContext(clusters, self.checker, self.generator, **flags)))

            summaries_by_system = [
                self._run_system(name, system, get_batch(system.packs_sources, system.copies_sentences))
                for name, system in self.systems.items()
            ]
        return [summary for summaries in zip(*summaries_by_system, strict=True) for summary in summaries]

    def _run_system(self, name: str, system: System, batch: BatchContext) -> list[Summary]:
        batch.timer.reset()
        pools = _score_pools(system, batch)
        results = _repair_summaries(system, [pool.candidates[pool.best_index] for pool in pools], batch)
        # An edit can change the antecedent of a later pronoun, so whole summaries are verified after repair.
        verified = batch.verification.verify_summaries([result.summary for result in results])
        sentences = batch.verification.mark_inconsistencies(verified)
        seconds = {stage: round(total / len(pools), 4) for stage, total in batch.timer.compute_stage_seconds().items()}
        summaries = []
        for index, (pool, summary) in enumerate(zip(pools, verified, strict=True)):
            is_feasible = self.constraints.is_feasible(summary)
            has_spread = len(pool.candidates) > 1 and all(candidate.verdicts for candidate in pool.candidates)
            spread = compute_support_spread(pool.candidates) if has_spread and not system.filters_risk else None
            summaries.append(
                Summary(
                    id=batch.clusters[index].id,
                    system=name,
                    summary=summary.text,
                    sentences=sentences[index],
                    feasible=is_feasible,
                    rejected=system.rejects_infeasible and not is_feasible,
                    candidates=self._build_records(pool) if len(pool.candidates) > 1 else (),
                    support_spread=spread,
                    collapsed=None if spread is None else spread < self.collapse_spread,
                    repairs=tuple(results[index].repairs),
                    omitted=tuple(batch.packed.get_omitted_spans(index)) if system.packs_sources else (),
                    seconds=seconds,
                    warning=pool.candidates[pool.best_index].warning,
                    draft=pool.candidates[pool.best_index].text if results[index].repairs else None,
                )
            )
        return summaries

    def _build_records(self, pool: _ScoredPool) -> tuple[CandidateRecord, ...]:
        return tuple(
            CandidateRecord(
                text=candidate.text,
                origin=candidate.origin,
                likelihood=float(candidate.likelihood),
                repetition=candidate.repetition,
                risk=candidate.risk,
                support=candidate.support if candidate.verdicts else None,
                contradiction=candidate.contradiction if candidate.verdicts else None,
                shortfall=self.constraints.compute_shortfall(candidate)._asdict() if candidate.verdicts else None,
                score=pool.scores.get(index),
                chosen=index == pool.best_index,
            )
            for index, candidate in enumerate(pool.candidates)
        )


def _score_pools(system: System, batch: BatchContext) -> list[_ScoredPool]:
    """Generate, filter and score the candidates. Only those that pass the NEHR filter are verified."""
    assert not isinstance(system.pool, str), "resolve the system with SystemCatalog.resolve_system"
    pools = remove_empty_candidates(batch.generate_pools(system.pool))
    if system.filters_risk:
        pools = batch.verification.compute_risks(pools)
    index_lists = [find_lowest_risk_indices(pool) if system.filters_risk else range(len(pool)) for pool in pools]
    eligible_pools = [[pool[index] for index in indices] for pool, indices in zip(pools, index_lists, strict=True)]
    if system.verifies_candidates:
        eligible_pools = batch.verification.verify_pools(eligible_pools)
    scored_pools = []
    for pool, indices, eligible in zip(pools, index_lists, eligible_pools, strict=True):
        updated = dict(zip(indices, eligible, strict=True))
        scores = zip(indices, _call_selector(system, eligible), strict=True)
        candidates = [updated.get(index, candidate) for index, candidate in enumerate(pool)]
        scored_pools.append(_ScoredPool(candidates, {i: float(score) for i, score in scores if score is not None}))
    return scored_pools


def _call_selector(system: System, pool: list[Candidate]) -> list[float | None]:
    returned = system.selector(list(pool))
    scores = list(returned) if isinstance(returned, Iterable) else []
    numbers = [score for score in scores if score is not None]
    if len(scores) != len(pool) or not numbers or not all(isinstance(n, Real) and not isnan(n) for n in numbers):
        raise FadcoError(
            f"System.selector must return a number or None for each of {len(pool)} candidates, and at least one "
            f"number, got {reprlib.repr(returned)}"
        )
    return scores


def _repair_summaries(system: System, summaries: list[Candidate], batch: BatchContext) -> list[RepairResult]:
    assert not isinstance(system.repairer, str), "resolve the system with SystemCatalog.resolve_system"
    if system.repairer is None:
        return [RepairResult(summary) for summary in summaries]
    results = system.repairer.repair_summaries(summaries, batch)
    raise_unless(
        isinstance(results, Sequence)
        and len(results) == len(summaries)
        and all(isinstance(result, RepairResult) and isinstance(result.summary, Candidate) for result in results),
        f"{type(system.repairer).__name__}.repair_summaries must return a RepairResult for each of "
        f"{len(summaries)} summaries",
    )
    return results
