"""Settings of `decode.py` and its subcommands."""

import hashlib
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from decoding.metrics.catalog import DEFAULT_METRICS, METRICS, MetricModels
from decoding.settings import (
    AUDIT_SYSTEM_NAME,
    DEFAULT_SYSTEM_NAME,
    CheckingConfig,
    DecodingConfig,
    ServerSettings,
    validate_range,
)
from fadco_core.corpus.columns import Columns
from fadco_core.errors import raise_unless
from fadco_core.plugins import is_plugin_spec
from fadco_core.run_config import remove_added_settings
from fadco_core.tracking import WandbSettings
lazy from decoding.systems import System, SystemCatalog

MUTABLE_SETTINGS = tuple(
    "input text out devices num_nodes show metrics judge baseline models cache wandb server".split()
)
"""Settings that do not affect the summaries, so a resumed run may change them. The input is compared by its hash."""
UNRECORDED_SETTINGS = ("overwrite", "fail_under")
"""Settings of one invocation, which `config.yaml` omits."""
REPAIR_SYSTEM_NAME = "repair"


def get_default_directory(record: dict[str, Any]) -> Path:
    """Return a directory named after a hash of `record`. An added setting at its version 1 value does not change it."""
    identity = repr([item for item in remove_added_settings(record).items() if item[0] not in MUTABLE_SETTINGS])
    return Path("runs") / f"{record['command']}-{hashlib.sha256(identity.encode()).hexdigest()[:8]}"


def parse_names(value: str | list[str], choices: Collection[str], kind: str, allows_plugins: bool = False) -> list[str]:
    """Parse a list or a comma-separated string into unique names. `choices` are matched ignoring case."""
    spellings = {name.lower(): name for name in choices}
    names = [name.strip() for name in (value.split(",") if isinstance(value, str) else value)]
    names = [spellings.get(name.lower(), name) for name in names if name]
    expected = ", ".join(choices) + (", or module:name" if allows_plugins else "")
    for name in names or [""]:
        is_valid = name in choices or (allows_plugins and is_plugin_spec(name))
        raise_unless(is_valid, f"unknown {kind} {name!r}; choose from {expected}")
    return list(dict.fromkeys(names))


@dataclass
class StrataSettings:
    """Grouping clusters by the disagreement between their documents (Pandey and Singh 2026, section 11.2).

    Args:
        enabled: Measure each cluster's disagreement, and report each stratum.
        sample: Decode only this many clusters, drawn evenly from the strata.
        medium: Minimum disagreement of the medium stratum.
        high: Minimum disagreement of the high stratum.
    """

    enabled: bool = False
    sample: int | None = None
    medium: float = 0.2
    high: float = 0.35

    def __post_init__(self) -> None:
        validate_range(self, "strata.", 1, names="sample")
        validate_range(self, "strata.", self.medium, names="high")
        self.enabled = self.enabled or self.sample is not None


@dataclass
class EvaluationSettings:
    """What is measured and reported. Changing it never repeats any decoding.

    Args:
        metrics: Comma-separated names, or module:name for your own. default is those that need no additional model,
            and all is every built-in one.
        judge: The instruction-tuned encoder-decoder of the `judge` metric.
        baseline: The system that the others are tested against. By default, the first.
        cache: A directory that caches the outputs of the NLI model, the entity recognizer and the judges across runs.
            Reported times include the original time of each cached output.
    """

    metrics: str | list[str] = "default"
    judge: str = "google/flan-t5-base"
    baseline: str | None = None
    models: MetricModels = field(default_factory=MetricModels)
    cache: Path | None = None
    wandb: WandbSettings = field(default_factory=WandbSettings)

    def __post_init__(self) -> None:
        aliases = {"default": DEFAULT_METRICS, "all": list(METRICS)}
        names = parse_names(self.metrics, [*aliases, *METRICS], "metric", allows_plugins=True)
        self.metrics = list(dict.fromkeys(metric for name in names for metric in aliases.get(name, [name])))

    def validate_judge(self, generator: str) -> None:
        """Raise `FadcoError` if the `judge` metric would use the same model as `generator`."""
        is_same_model = "judge" in self.metrics and self.judge == generator
        raise_unless(not is_same_model, f"{self.judge} cannot judge its own summaries; pass another --judge")

    def validate_baseline(self, systems: Collection[str]) -> None:
        """Raise `FadcoError` if `baseline` is set and is not one of `systems`."""
        is_valid = self.baseline is None or self.baseline in systems
        raise_unless(is_valid, f"baseline must be one of {', '.join(systems)}, got {self.baseline!r}")


@dataclass
class JobSettings:
    """What a run reads and where it writes.

    Args:
        input: Document files and directories, which are one cluster; or a file or directory of clusters, or
            hf:OWNER/NAME:SPLIT on the hub. By default, the bundled example.
        out: The run directory. The same command resumes it. By default, one under runs/ named after the settings.
        overwrite: Replace the results of an earlier run in `out`, rather than resume it. No other file is touched.
        limit: Maximum number of clusters to read.
        batch_size: Clusters in each batch.
        devices: Processes on each node, one for each GPU, that share the clusters. With this and
            `num_nodes` at 1, torchrun or srun sets both.
        num_nodes: Number of machines, which must all share the run directory.
        show: Print the summaries of this many clusters.
    """

    input: list[Path] | Path | None = None
    out: Path | None = None
    overwrite: bool = False
    limit: int | None = None
    batch_size: int = 8
    devices: int = 1
    num_nodes: int = 1
    show: int = 3
    columns: Columns = field(default_factory=Columns)

    def __post_init__(self) -> None:
        validate_range(self, "", 1, names="limit batch_size devices num_nodes")
        validate_range(self, "", 0, names="show")


@dataclass
class DecodeSettings(EvaluationSettings, DecodingConfig, JobSettings):
    """Summarize clusters, verify every sentence, and evaluate.

    Args:
        systems: Comma-separated names, module:name for your own, or all.
    """

    systems: str | list[str] = DEFAULT_SYSTEM_NAME
    strata: StrataSettings = field(default_factory=StrataSettings)

    def __post_init__(self) -> None:
        for base_class in (JobSettings, DecodingConfig, EvaluationSettings):
            base_class.__post_init__(self)
        built_in_names = SystemCatalog(self).systems
        self.systems = names = parse_names(self.systems, [*built_in_names, "all"], "system", allows_plugins=True)
        if "all" in names:
            self.systems = [name for name in built_in_names if name != AUDIT_SYSTEM_NAME or name in names]
            self.systems += filter(is_plugin_spec, names)
        self.validate_baseline(self.systems)

    def resolve_systems(self) -> dict[str, System]:
        """Return the systems by name, importing any plug-ins."""
        catalog = SystemCatalog(self)
        return {name: catalog.resolve_system(name) for name in self.systems}


@dataclass
class CheckSettings(EvaluationSettings, CheckingConfig, JobSettings):
    """Verify existing summaries against their whole sources.

    Args:
        batch_size: Rows in each batch.
        text: A file with the text to verify against the documents of `input`. By default, each row has its own.
        query: The question that a short answer replies to. A row's own `query` takes precedence.
        fail_under: Exit with status 1 if a smaller fraction of the claims is supported, or if any row was skipped.
    """

    batch_size: int = 64
    text: Path | None = None
    query: str | None = None
    fail_under: float | None = None

    def __post_init__(self) -> None:
        for base_class in (JobSettings, EvaluationSettings):
            base_class.__post_init__(self)
        raise_unless(self.input, "pass --input: documents and --text, or rows with documents and a summary or claim")
        validate_range(self, "", 0, 1, names="fail_under")
        self.validate_baseline([self.system_name])

    @property
    def system_name(self) -> str:
        """The name of the run's only system."""
        return AUDIT_SYSTEM_NAME


@dataclass
class RepairConfig(CheckingConfig):
    """The settings that repairing a text requires.

    Args:
        generator: A model that proposes a rewrite before the source is quoted, as for decoding. By default, none.
    """

    generator: str | None = None
    server: ServerSettings = field(default_factory=ServerSettings)


@dataclass
class RepairSettings(RepairConfig, CheckSettings):
    """Give each failing sentence of existing texts the smallest edit that verifies, and change nothing else."""

    def __post_init__(self) -> None:
        super().__post_init__()
        self.validate_judge(self.generator or "")

    @property
    def system_name(self) -> str:
        return REPAIR_SYSTEM_NAME


@dataclass
class TuneSettings(DecodeSettings):
    """Fit the penalty weights to validation clusters by dual ascent, and write them as weights.yaml in --out.

    Args:
        systems: The system whose pools are used. It must verify its whole pool.
        share: The fraction to remove of each shortfall that selection can remove.
    """

    systems: str | list[str] = "constrained"
    share: float = 0.8

    def __post_init__(self) -> None:
        super().__post_init__()
        raise_unless(self.input, "pass --input: validation clusters")
        validate_range(self, "", 0, 1, names="share")
        raise_unless(
            [system.verifies_candidates for system in self.resolve_systems().values()] == [True],
            f"systems must be one system that verifies its whole pool, such as constrained, got {self.systems}",
        )


@dataclass
class ReportSettings(EvaluationSettings):
    """Write tables and a page from saved runs, adding any metrics that they lack.

    Args:
        metrics: Comma-separated metrics to add to those that the runs have.
        judge: The judge model. By default, the first run's.
        out: The output directory. By default, the first run's directory, in `comparison` if there are several runs.
        device: The device of the metric models.
    """

    judge: str = ""
    out: Path | None = None
    device: str = "auto"
