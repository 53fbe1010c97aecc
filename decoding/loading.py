"""Building a pipeline from settings, which loads its models."""

from collections.abc import Mapping
from typing import Any

from decoding.backbones.text_model import SERVER_PREFIX, FunctionModel, TextFunction
from decoding.context.batch import Generator
from decoding.context.generation import TextGenerator
from decoding.context.prompting import PromptGenerator
from decoding.pipeline import Pipeline
from decoding.selection.constraints import Constraints
from decoding.settings import CheckingConfig, DecodingConfig
from decoding.systems import AUDIT_SYSTEM, AUDIT_SYSTEM_NAME, System
from fadco_core.errors import raise_unless
from verifier.claims import ClaimScorer
lazy from decoding.backbones.loading import load_backbone
lazy from decoding.backbones.server import ServerModel
lazy from fadco_core.runtime.hardware import Hardware
lazy from fadco_core.runtime.inference import InferenceCache
lazy from verifier.checker import Checker


def load_pipeline(
    config: DecodingConfig,
    systems: Mapping[str, System],
    hardware: Hardware,
    inference_cache: InferenceCache | None = None,
    scorer: ClaimScorer | None = None,
    generate_text: TextFunction | None = None,
) -> Pipeline:
    """Load the models that the resolved `systems` need.

    `scorer` overrides `config.verifier`, and `generate_text` overrides `config.generator`.
    """
    if generate_text or config.generator.startswith(SERVER_PREFIX):
        names = [name for name, system in systems.items() if system.uses_backbone]
        raise_unless(
            not names,
            f"{', '.join(names)} cannot use the generator {config.generator}, which gives no token-level access; "
            "choose grounded, greedy or constrained, with pool.kind mixed",
        )
    uses_generator = any(system.uses_generator for system in systems.values())
    generator = load_generator(config, hardware, generate_text) if uses_generator else None
    verifier = config.verifier if scorer is None else scorer
    checker = Checker(
        verifier, config.verification, hardware, inference_cache, defer_loading=_can_defer_loading(systems)
    )
    constraints = Constraints(config.verification, config.selection)
    return Pipeline(
        systems, checker, generator, constraints, config.pool.collapse_spread, words=config.words, query=config.query
    )


def load_generator(config: DecodingConfig, hardware: Hardware, generate_text: TextFunction | None = None) -> Generator:
    """Load `config.generator`, or connect to its server. `generate_text` overrides it."""
    settings = config.packing, config.search, config.seed
    if generate_text:
        return PromptGenerator(FunctionModel(generate_text), *settings)
    if config.generator.startswith(SERVER_PREFIX):
        return PromptGenerator(ServerModel(config.generator.removeprefix(SERVER_PREFIX), config.server), *settings)
    return TextGenerator(load_backbone(config.generator, hardware, config.search.prompt), *settings)


def load_audit_pipeline(
    config: CheckingConfig,
    hardware: Hardware,
    inference_cache: InferenceCache | None = None,
    scorer: ClaimScorer | None = None,
) -> Pipeline:
    """Load the verifier, for a pipeline that checks the input's summaries. `scorer` overrides `config.verifier`."""
    checker = Checker(config.verifier if scorer is None else scorer, config.verification, hardware, inference_cache)
    return Pipeline({AUDIT_SYSTEM_NAME: AUDIT_SYSTEM}, checker, constraints=Constraints(config.verification))


def describe_models(pipeline: Pipeline) -> dict[str, dict[str, Any]]:
    """Return the `revisions` and `resolved` sections of a run's record."""
    revisions, hardware = dict(pipeline.checker.revisions), pipeline.checker.hardware
    resolved: dict[str, Any] = {"device": None, "dtype": None, "int8": False}
    if not _can_defer_loading(pipeline.systems):
        resolved |= {"device": hardware.device.type, "dtype": str(hardware.dtype)}
    if generator := pipeline.generator:
        resolved["int8"] = isinstance(generator, TextGenerator) and generator.backbone.hardware.uses_int8
        revisions["generator"] = generator.backbone.revision if isinstance(generator, TextGenerator) else None
        resolved |= {"budget": generator.budget, "max_tokens": generator.max_tokens}
    for system in pipeline.systems.values():
        if extractor := getattr(system.pool, "extractor", None) or getattr(system.repairer, "extractor", None):
            revisions["extractor"] = extractor.revision
    return {"revisions": revisions, "resolved": resolved}


def _can_defer_loading(systems: Mapping[str, System]) -> bool:
    """Return whether `systems` only copy sentences, and so may never need a model or a device."""
    return all(system.copies_sentences for system in systems.values())
