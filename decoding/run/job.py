"""The description of a run: its settings, record and pipeline. Building it loads no model."""

import logging
from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, fields, replace
from functools import partial
from pathlib import Path
from typing import Any, Self

from decoding.loading import load_audit_pipeline, load_pipeline
from decoding.pipeline import Pipeline
from decoding.run.given_text import exclude_text_file, read_given_text, require_one_cluster
from decoding.run.repairing import load_repair_pipeline
from decoding.run.settings import (
    UNRECORDED_SETTINGS,
    CheckSettings,
    DecodeSettings,
    RepairSettings,
    get_default_directory,
)
from decoding.systems import System, require_request_support
from fadco_core.corpus.cluster import Cluster
from fadco_core.corpus.columns import Columns, RequiredFields
from fadco_core.corpus.readers import InputPaths, hash_input, read_first_cluster
from fadco_core.files import hash_files
lazy from fadco_core.runtime.hardware import Hardware
lazy from fadco_core.runtime.inference import InferenceCache

type PipelineLoader = Callable[[Hardware, InferenceCache | None], Pipeline]
"""An alias is evaluated lazily. A dataclass field's annotation is not, and would import the model libraries."""

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Job:
    """Everything that `run_job` needs."""

    settings: DecodeSettings | CheckSettings
    input_path: InputPaths
    required_fields: RequiredFields
    columns: Columns
    """`settings.columns`, without a `words` or `query` column that no system uses."""
    record: dict[str, Any]
    """The content of `config.yaml`, without the sections that depend on the loaded models."""
    load_pipeline: PipelineLoader
    text: str | None = None
    """The content of the file `settings.text`."""

    @classmethod
    def from_settings(cls, settings: DecodeSettings | CheckSettings, input_path: InputPaths) -> Self:
        """Build a job, or raise `FadcoError` if a plug-in system is invalid or `input_path` has no usable row."""
        if isinstance(settings, CheckSettings):
            return cls._from_check_settings(settings, input_path)
        systems = settings.resolve_systems()
        uses_candidates = any(system.uses_input_candidates for system in systems.values())
        required_fields: RequiredFields = "candidates" if uses_candidates else "documents"
        settings.validate_judge(settings.generator)
        columns = _validate_requests(settings, systems, input_path, required_fields)
        record = _build_record("decode", settings) | {"input_sha256": hash_input(input_path)}
        return cls(settings, input_path, required_fields, columns, record, partial(load_pipeline, settings, systems))

    @classmethod
    def _from_check_settings(cls, settings: CheckSettings, input_path: InputPaths) -> Self:
        text, columns = None, settings.columns
        required_fields: RequiredFields = "documents" if settings.text else "claim"
        if settings.text:
            text, columns = read_given_text(settings.text), replace(columns, words="")
            input_path = exclude_text_file(input_path, settings.text)
        read_first_cluster(input_path, required_fields, columns)
        input_hash = hash_input(input_path)
        if settings.text:
            require_one_cluster(input_path, columns, settings.limit)
            input_hash = hash_files([settings.text], input_hash)
        load: PipelineLoader = partial(load_audit_pipeline, settings)
        if is_repair := isinstance(settings, RepairSettings):
            load = partial(load_repair_pipeline, settings)
        record = _build_record("repair" if is_repair else "check", settings)
        record |= {"systems": [settings.system_name], "input_sha256": input_hash}
        return cls(settings, input_path, required_fields, columns, record, load, text)

    def prepare_cluster(self, cluster: Cluster) -> Cluster:
        """Return `cluster` with the text and the query that the flags of `check` or `repair` give."""
        if not isinstance(self.settings, CheckSettings):
            return cluster
        cluster = replace(cluster, query=cluster.query or self.settings.query)
        if self.text is None or self.settings.text is None:
            return cluster
        return replace(cluster, id=self.settings.text.name, candidates=(self.text,))

    @property
    def input_files(self) -> list[Path]:
        """The paths that the flags name as input."""
        paths = [self.input_path] if isinstance(self.input_path, Path) else self.input_path
        text_path = self.settings.text if isinstance(self.settings, CheckSettings) else None
        return [*paths, text_path] if text_path else paths

    @property
    def output_directory(self) -> Path:
        """The run directory."""
        return self.settings.out or get_default_directory(self.record)


def _build_record(command: str, settings: DecodeSettings | CheckSettings) -> dict[str, Any]:
    # `tune` records only the settings that it shares with decoding, so that either command resumes the run.
    names = [field.name for field in fields(DecodeSettings if isinstance(settings, DecodeSettings) else settings)]
    values = asdict(settings)
    return {"command": command} | {name: values[name] for name in names if name not in UNRECORDED_SETTINGS}


def _validate_requests(
    settings: DecodeSettings, systems: Mapping[str, System], input_path: InputPaths, required_fields: RequiredFields
) -> Columns:
    """Refuse a length or a query that a system would ignore, and return the columns to read.

    A `words` or `query` column that no flag names and no system uses is the input's own metadata, and is not read.
    """
    columns = settings.columns
    if columns.words is None and not any(system.supports_request("words") for system in systems.values()):
        columns = replace(columns, words="")
    cluster = read_first_cluster(input_path, required_fields, columns)
    query = cluster.query
    if columns.query is None and not any(system.supports_request("query") for system in systems.values()):
        if query:
            logger.warning("The query column is not used by %s; grounded and extract use it", ", ".join(systems))
        columns, query = replace(columns, query=""), None
    require_request_support(systems, cluster.words or settings.words, query or settings.query)
    return columns
