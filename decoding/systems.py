"""The definition of a system, and the built-in systems."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial

from decoding.content.extractor import Extractor
from decoding.context.batch import CandidateGenerator
from decoding.repair.answers.repairer import AnswerRepairer
from decoding.repair.deletion import DeletionRepairer
from decoding.repair.healing import HealingRepairer
from decoding.repair.mending.repairer import MendingRepairer
from decoding.repair.protocol import Repairer
from decoding.search.requests import BeamSettings, SamplingSettings
from decoding.selection import pools, selectors
from decoding.selection.constraints import Constraints
from decoding.selection.extractive_pools import ExtractPool, InputSummaryPool, LeadPool
from decoding.selection.selectors import Selector
from decoding.selection.writing_pool import WritingPool
from decoding.settings import AUDIT_SYSTEM_NAME, DEFAULT_SYSTEM_NAME, DecodingConfig
from fadco_core.errors import FadcoError, raise_unless
from fadco_core.plugins import load_plugin


@dataclass(frozen=True, kw_only=True)
class System:
    """A candidate generator, a selector and an optional repairer.

    Args:
        pool: A candidate generator, or the name of a built-in one.
        selector: Scores the candidates of one cluster.
        repairer: A repairer, the name of a built-in one, or `None`.
        verifies_candidates: Verify the candidates before the selector runs. The selected one is always verified.
        filters_risk: Pass only the candidates with the lowest NEHR to the selector.
        rejects_infeasible: Mark an infeasible summary as `rejected`.
    """

    pool: CandidateGenerator | str = "beam-block"
    selector: Selector = selectors.score_by_likelihood
    repairer: Repairer | str | None = None
    verifies_candidates: bool = True
    filters_risk: bool = False
    rejects_infeasible: bool = False

    def __post_init__(self) -> None:
        for name, is_valid, expected in (
            ("pool", isinstance(self.pool, CandidateGenerator | str), "a name or an object with generate_candidates"),
            ("selector", callable(self.selector), "a function of a list of candidates"),
            ("repairer", isinstance(self.repairer, Repairer | str | None), "a name or an object with repair_summaries"),
        ):
            value = getattr(self, name)
            raise_unless(is_valid and not isinstance(value, type), f"System.{name} must be {expected}, got {value!r}")

    @property
    def uses_backbone(self) -> bool:
        """Whether a component needs token-level access to the generator. Names must be resolved first."""
        return self._has_flag("uses_backbone")

    @property
    def uses_generator(self) -> bool:
        """Whether a component needs the generator. Names must be resolved first."""
        return self.uses_backbone or self._has_flag("uses_writer")

    @property
    def packs_sources(self) -> bool:
        """Whether the generator reads the packed documents. Names must be resolved first."""
        return self.uses_backbone or self._has_flag("packs_sources")

    @property
    def copies_sentences(self) -> bool:
        """Whether every component writes only source sentences, whose entities are grounded without a search."""
        return all(getattr(each, "copies_sentences", False) for each in (self.pool, self.repairer) if each)

    @property
    def uses_input_candidates(self) -> bool:
        """Whether each input row must provide a summary. Names must be resolved first."""
        return getattr(self.pool, "uses_input_candidates", False)

    def supports_request(self, parameter: str) -> bool:
        """Return whether the pool honors a cluster's `words` or `query`. Names must be resolved first."""
        return getattr(self.pool, f"uses_{parameter}", False)

    def _has_flag(self, name: str) -> bool:
        return any(getattr(component, name, False) for component in (self.pool, self.repairer))


AUDIT_SYSTEM = System(pool=InputSummaryPool(), verifies_candidates=False)
"""Verifies the summary that the input provides, as `check` does."""


class SystemCatalog:
    """The built-in pools, repairers and systems for `config`. Systems share a pool's results by sharing its object."""

    def __init__(self, config: DecodingConfig) -> None:
        search, pool = config.search, config.pool
        constraints = Constraints(config.verification, config.selection)
        sampling = SamplingSettings(pool.temperature, 0, pool.top_p, pool.cut_first)
        blocked_beams = BeamSettings(search.beams, search.block, search.length_exponent)
        pool_beams = BeamSettings(pool.size, pool.block, search.length_exponent, diversity_penalty=pool.diversity)

        beam, beam_block = pools.BeamPool(replace(blocked_beams, blocked_ngram_size=0)), pools.BeamPool(blocked_beams)
        pools_by_kind: dict[str, CandidateGenerator] = {
            "mixed": pools.MixedPool(pool.size, sampling, pool.block),
            "beam": pools.BeamPool(pool_beams),
            "diverse": pools.BeamPool(replace(pool_beams, group_count=pool.size)),
            "given": pools.InputCandidatePool(),
        }
        mixed, poster = pools_by_kind[pool.kind], pools.PosterPool(beam_block)
        greedy, lead = pools.GreedyPool(), LeadPool()
        extractor = Extractor(config.extractor)
        extract, writing = ExtractPool(extractor), WritingPool(extractor, config.mending.min_support)
        on_demand = pools.OnDemandPool(beam_block if pool.kind == "mixed" else mixed)
        self.pools: dict[str, CandidateGenerator] = {
            "greedy": greedy,
            "beam": beam,
            "beam-block": beam_block,
            "mixed": mixed,
            "poster": poster,
            "on-demand": on_demand,
            "lead": lead,
            "extract": extract,
            "write": writing,
            "given": InputSummaryPool(),
        }

        healing, deletion = HealingRepairer(config.healing, constraints, sampling), DeletionRepairer()
        mending = MendingRepairer(config.mending, extractor)
        quoting = MendingRepairer(replace(config.mending, repairs=["quote"]), extractor)
        self.repairers: dict[str, Repairer] = {
            "heal": healing,
            "mend": mending,
            "delete": deletion,
            "edit": AnswerRepairer(),
        }

        unverified, weights = partial(System, verifies_candidates=False), config.selection.penalty
        constrained = System(pool=mixed, selector=partial(selectors.score_with_constraints, constraints))
        grounded = unverified(pool=writing, repairer=mending)
        if pool.kind != "mixed":
            repairer = self.repairers["edit" if pool.kind == "given" else "mend"]
            grounded = unverified(pool=on_demand, filters_risk=True, repairer=repairer)
        self.systems = {
            # Pandey and Singh 2026, Table 4
            "greedy": unverified(pool=greedy),
            "beam": unverified(pool=beam),
            "beam-block": unverified(pool=beam_block),
            "rerank-rep": unverified(pool=beam, selector=partial(selectors.score_by_repetition, weights)),
            "rerank-verifier": System(pool=beam, selector=partial(selectors.score_by_verifier, weights)),
            "posthoc": unverified(pool=beam, rejects_infeasible=True),
            "constrained": constrained,
            "constrained-heal": replace(constrained, repairer=healing),
            # Akani et al. 2023
            "best-proba": unverified(pool=poster),
            "entailment": System(pool=poster, selector=selectors.score_by_support),
            "nehr": unverified(pool=poster, filters_risk=True),
            # Baselines
            "lead": unverified(pool=lead),
            "delete-only": unverified(pool=beam_block, repairer=deletion),
            AUDIT_SYSTEM_NAME: AUDIT_SYSTEM,
            "extract": unverified(pool=extract, repairer=quoting),
            DEFAULT_SYSTEM_NAME: grounded,
        }

    def resolve_system(self, system: System | str) -> System:
        """Return `system` with objects in place of names. A string is a built-in system's name or `module:name`."""
        if isinstance(system, str):
            system = self.systems.get(system) or _load_system(system)
        return replace(
            system,
            pool=_resolve_name(system.pool, self.pools, "pool"),
            repairer=_resolve_name(system.repairer, self.repairers, "repairer"),
        )


def require_request_support(systems: Mapping[str, System], words: int | None, query: str | None) -> None:
    """Raise `FadcoError` if `words` or `query` is set, and one of the resolved `systems` would ignore it."""
    for parameter, value in (("words", words), ("query", query)):
        names = [name for name, system in systems.items() if not system.supports_request(parameter)]
        if value and names:
            raise FadcoError(
                f"{parameter} is not supported by {', '.join(names)}, got {value!r}; choose a system that supports it, "
                f"such as grounded, or ignore an input column with --columns.{parameter} ''"
            )


def _load_system(spec: str) -> System:
    system: System = load_plugin(spec, "systems")
    raise_unless(isinstance(system, System), f"systems: {spec} must be a fadco.System, got {system!r}")
    return system


def _resolve_name[Component](value: Component | str, components: Mapping[str, Component], parameter: str) -> Component:
    if not isinstance(value, str):
        return value
    raise_unless(value in components, f"System.{parameter} must be one of {', '.join(components)}, got {value!r}")
    return components[value]
