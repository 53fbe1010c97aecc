"""The Python interface: a class that generates verified summaries, and one that verifies any summary."""

import json
import os
from collections.abc import Iterable, Iterator
from dataclasses import fields, replace
from itertools import batched
from typing import Any

from decoding.backbones.text_model import TextFunction
from decoding.loading import load_audit_pipeline, load_pipeline
from decoding.pipeline import Pipeline
from decoding.results import Summary
from decoding.run.repairing import build_repair_pipeline, load_rewriter
from decoding.run.settings import CheckSettings, DecodeSettings, JobSettings, RepairConfig
from decoding.settings import CheckingConfig, DecodingConfig
from decoding.systems import System, SystemCatalog
from fadco.options import parse_settings
from fadco_core.corpus.cluster import Cluster
from fadco_core.errors import raise_unless
from fadco_core.plugins import describe_plugin
from verifier.claims import ClaimScorer
from verifier.disagreements.results import Disagreement
lazy from fadco_core.runtime.hardware import Hardware
lazy from fadco_core.runtime.inference import InferenceCache

type Documents = str | Iterable[str]
type GivenText = tuple[Documents, str] | tuple[Documents, str, str | None]
"""Documents, a text about them and, optionally, the query that it answers."""
type NameOrPath = str | os.PathLike[str]


class Summarizer:
    """Generates summaries in which every sentence has a verdict and its evidence.

    Args:
        generator: A model on the hub or in a directory, `openai:MODEL`, or a function from a prompt to text. By
            default, `facebook/bart-large-cnn`.
        system: A `System`, a built-in system's name, or `module:name`. By default, the config's or `grounded`.
        verifier: As for `Verifier`.
        config: A YAML file of settings, such as `configs/paper.yaml`.
        settings: `cache`, or any decoding setting by its flag's name, with a dict for a group: `search={"beams": 6}`.
    """

    def __init__(
        self,
        generator: TextFunction | NameOrPath | None = None,
        *,
        system: System | str | None = None,
        verifier: ClaimScorer | NameOrPath | None = None,
        config: NameOrPath | None = None,
        **settings: Any,
    ) -> None:
        _validate_names(settings.keys() - {"cache"}, DecodingConfig)
        raise_unless(
            isinstance(system, System | str | None), f"system must be a fadco.System or a name, got {system!r}"
        )
        verifier_name, scorer = _split_verifier(verifier)
        generator_name, generate_text = _split_generator(generator)
        system_name = "lead" if isinstance(system, System) else system  # Any valid name overrides the config's.
        overrides = settings | {"generator": generator_name, "verifier": verifier_name, "systems": system_name}
        self.settings = _parse_overrides(DecodeSettings, config, overrides)
        if isinstance(system, System):
            systems = {"custom": SystemCatalog(self.settings).resolve_system(system)}
            self.settings.systems = list(systems)
        else:
            systems = self.settings.resolve_systems()
        raise_unless(len(systems) == 1, f"a Summarizer runs one system, got {list(systems)}; pass system=")
        raise_unless(
            not any(resolved.uses_input_candidates for resolved in systems.values()),
            "a Summarizer has no input candidates; pass System(pool=...) a CandidateGenerator, or run decode.py",
        )
        hardware = Hardware.resolve(self.settings.device, self.settings.precision)
        inference_cache = InferenceCache(self.settings.cache) if self.settings.cache else None
        self._pipeline = load_pipeline(self.settings, systems, hardware, inference_cache, scorer, generate_text)

    def summarize(self, documents: Documents, *, words: int | None = None, query: str | None = None) -> Summary:
        """Summarize one cluster of documents, in about `words` words and with a focus on `query`."""
        return self.summarize_many([documents], words=words, query=query)[0]

    def summarize_many(
        self,
        clusters: Iterable[Documents],
        batch_size: int = JobSettings.batch_size,
        *,
        words: int | None = None,
        query: str | None = None,
    ) -> list[Summary]:
        """Summarize `clusters` in batches, which is faster than one at a time."""
        raise_unless(not isinstance(clusters, str), "clusters must be a list of lists of documents, got a str")
        rows = (_build_cluster(number, documents) for number, documents in enumerate(clusters, start=1))
        return _process_batches(self._pipeline, (replace(row, words=words, query=query) for row in rows), batch_size)


class Verifier:
    """Verifies or repairs any text against its whole sources.

    Args:
        verifier: A `ClaimScorer`, a preset, a model on the hub or in a directory, or `module:name`. By default, the
            config's or `accurate`.
        generator: As for `Summarizer`. If it is given, `repair` tries its rewrite before it quotes the source.
        config: A YAML file of settings, such as `configs/paper.yaml`. Its `generator` is not used.
        settings: `device`, `precision`, or a dict of `verification` or `server` settings.
    """

    def __init__(
        self,
        verifier: ClaimScorer | NameOrPath | None = None,
        *,
        generator: TextFunction | NameOrPath | None = None,
        config: NameOrPath | None = None,
        **settings: Any,
    ) -> None:
        _validate_names(settings, RepairConfig)
        verifier_name, scorer = _split_verifier(verifier)
        generator_name, generate_text = _split_generator(generator)
        self.settings = _parse_overrides(RepairConfig, config, settings | {"verifier": verifier_name})
        self.settings.generator = None if generator_name is None else os.fspath(generator_name)
        hardware = Hardware.resolve(self.settings.device, self.settings.precision)
        rewriter = load_rewriter(self.settings, hardware, generate_text)
        self._pipeline = load_audit_pipeline(self.settings, hardware, scorer=scorer)
        self._repair_pipeline = build_repair_pipeline(self._pipeline, rewriter)

    def check(self, documents: Documents, summary: str, *, query: str | None = None) -> Summary:
        """Return `summary`, which may be Markdown and may answer `query`, with each sentence's verdict and evidence."""
        return self.check_many([(documents, summary, query)])[0]

    def check_many(self, pairs: Iterable[GivenText], batch_size: int = CheckSettings.batch_size) -> list[Summary]:
        """Check `(documents, summary)` pairs in batches, which is faster than one at a time."""
        return _process_batches(self._pipeline, _build_text_clusters(pairs), batch_size)

    def repair(self, documents: Documents, text: str, *, query: str | None = None) -> Summary:
        """Give each failing sentence of `text` the smallest edit that verifies, and return the new text."""
        return self.repair_many([(documents, text, query)])[0]

    def repair_many(self, pairs: Iterable[GivenText], batch_size: int = CheckSettings.batch_size) -> list[Summary]:
        """Repair `(documents, text)` pairs in batches, which is faster than one at a time."""
        return _process_batches(self._repair_pipeline, _build_text_clusters(pairs), batch_size)

    def find_disagreements(self, documents: Documents) -> list[Disagreement]:
        """Return the pairs of sentences from different `documents` that conflict, the strongest first."""
        checker = self._pipeline.checker
        checker.require_contradictions()
        return checker.find_disagreements([checker.build_index(_build_cluster(1, documents).documents)])[0]


def _validate_names(names: Iterable[str], config_type: type[CheckingConfig]) -> None:
    valid_names = [field.name for field in fields(config_type)]
    for name in names:
        raise_unless(name in valid_names, f"unknown setting {name!r}; the settings are {', '.join(valid_names)}")


def _split_verifier(verifier: ClaimScorer | NameOrPath | None) -> tuple[NameOrPath | None, ClaimScorer | None]:
    """Return the value of the `verifier` setting, and the scorer if `verifier` is an object."""
    if isinstance(verifier, str | os.PathLike | None):
        return verifier, None
    return describe_plugin(verifier), verifier


def _split_generator(generator: TextFunction | NameOrPath | None) -> tuple[NameOrPath | None, TextFunction | None]:
    """Return the value of the `generator` setting, and the function if `generator` is one."""
    return (describe_plugin(generator), generator) if callable(generator) else (generator, None)


def _parse_overrides[Settings](
    settings_type: type[Settings], config: NameOrPath | None, overrides: dict[str, Any]
) -> Settings:
    content = json.dumps({name: value for name, value in overrides.items() if value is not None}, default=os.fspath)
    config_flags = ["--config", os.fspath(config)] if config else []
    return parse_settings(settings_type, [*config_flags, "--config", content], ignored_type=DecodeSettings)


def _build_cluster(number: int, documents: Documents, *candidates: str) -> Cluster:
    is_valid = isinstance(documents, Iterable) and not isinstance(documents, dict)
    raise_unless(is_valid, f"documents must be a list of strings, got {type(documents).__name__}")
    return Cluster(str(number), (documents,) if isinstance(documents, str) else tuple(documents), candidates=candidates)


def _build_text_clusters(texts: Iterable[GivenText]) -> Iterator[Cluster]:
    for number, (documents, text, *queries) in enumerate(texts, start=1):
        yield replace(_build_cluster(number, documents, text), query=queries[0] if queries else None)


def _process_batches(pipeline: Pipeline, clusters: Iterable[Cluster], batch_size: int) -> list[Summary]:
    raise_unless(batch_size >= 1, f"batch_size must be at least 1, got {batch_size}")
    batches = batched(clusters, batch_size, strict=False)
    return [summary for batch in batches for summary in pipeline.summarize_batch(batch)]
