"""The typed view of a decoding run's `config.yaml`."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, Self

from decoding.metrics.catalog import MetricModels
from fadco_core.errors import FadcoError, raise_unless
from fadco_core.run_config import RUN_CONFIG_FILE, flatten_record, read_record

_TRAILING_KEYS = ("input_sha256", "revisions.verifier", "resolved.dtype")
"""A truncated file lacks these."""
_NO_GENERATION: dict[str, Any] = {"generator": "", "packing.salient": False, "packing.verify_packed_only": False}
"""The values of the keys that the record of `check` or `repair` does not have."""


@dataclass(frozen=True)
class RunRecord:
    """The stored values that resuming, scoring and reporting depend on."""

    content: dict[str, Any]
    """The whole file, for comparing and rewriting it."""
    command: Literal["decode", "check", "repair"]
    output_revision: int
    cluster_count: int | None
    batch_size: int
    precision: Literal["auto", "fp32", "bf16"]
    verifier: str
    verification_rule: str
    generator: str
    uses_generator: bool
    packs_salient_text: bool
    verifies_packed_only: bool
    systems: list[str]
    metrics: list[str]
    judge: str
    metric_models: MetricModels
    baseline: str | None

    @classmethod
    def read(cls, directory: Path) -> Self:
        """Read the record in `directory`, or raise `FadcoError` if it is not a decoding run's or lacks a key."""
        content = read_record(directory)
        raise_unless(
            content.get("command") in ("decode", "check", "repair"), f"{directory} contains no run of decode.py"
        )
        values = ({} if content["command"] == "decode" else _NO_GENERATION) | dict(flatten_record(content))
        try:
            if missing_keys := [key for key in _TRAILING_KEYS if key not in values]:
                raise KeyError(missing_keys[0])
            return cls(
                content=content,
                command=values["command"],
                output_revision=values["output_revision"],
                cluster_count=values["cluster_count"],
                batch_size=values["batch_size"],
                precision=values["precision"],
                verifier=values["verifier"],
                verification_rule=values["verification.rule"],
                generator=values["generator"] or "",
                uses_generator="revisions.generator" in values,
                packs_salient_text=values["packing.salient"],
                verifies_packed_only=values["packing.verify_packed_only"],
                systems=values["systems"],
                metrics=values["metrics"],
                judge=values["judge"],
                metric_models=MetricModels(**{name: values[f"models.{name}"] for name in vars(MetricModels())}),
                baseline=values["baseline"],
            )
        except KeyError as error:
            raise FadcoError(f"{directory / RUN_CONFIG_FILE} is corrupt: it lacks {error.args[0]}") from error
