"""Read and write a run directory's `config.yaml`. Equal settings resume the run, and different ones are refused."""

from collections.abc import Iterator
from copy import deepcopy
from pathlib import Path
from typing import Any

import yaml

from fadco_core.errors import FadcoError, raise_unless
from fadco_core.files import write_text

RUN_CONFIG_FILE = "config.yaml"
FORMAT_VERSION = 1

SETTINGS_ADDED_SINCE_V1: dict[str, dict[str, Any]] = {
    "decode": {
        "output_revision": 1,
        "cluster_count": None,
        "mending.proposals": 4,
        "words": None,
        "query": None,
        "extractor": None,
        "columns.words": None,
        "columns.query": None,
        "models.recall": "accurate",
        "server.concurrency": 4,
        "server.timeout": 120.0,
        "server.retries": 2,
        "resolved.int8": False,
    },
    "train generator": {
        "init": None,
        "data.columns.words": None,
        "data.columns.query": None,
        "data.targets": "all",
        "data.verifier": None,
        "model.selects_content": False,
    },
    "train verifier": {
        "teacher": None,
        "data.columns.words": None,
        "data.columns.query": None,
        "data.cases": None,
        "data.synthetic": 0,
        "data.premise_words": 90,
    },
}
"""By command, each dotted key that a stored `config.yaml` may lack, with the value that reproduces that run's behavior.

Add a line for every new setting. The value need not be the setting's default. `check` and `repair` runs use the
`decode` entries of the groups that they have.
"""


def validate_record(directory: Path, record: dict[str, Any], mutable_keys: tuple[str, ...]) -> None:
    """Raise `FadcoError` if `directory` contains anything but the run that `record` describes.

    `mutable_keys` lists the dotted keys, or prefixes of them, that are excluded from the comparison.
    """
    raise_unless(not directory.is_file(), f"{directory} is a file; --out takes a directory")
    if not (directory / RUN_CONFIG_FILE).exists():
        has_files = directory.exists() and any(not entry.name.startswith(".") for entry in directory.iterdir())
        raise_unless(not has_files, f"{directory} is not empty and holds no fadco run; choose another --out")
        return
    stored = dict(flatten_record(read_record(directory)))
    ignored_prefixes = tuple(f"{key}." for key in mutable_keys)
    for key, value in flatten_record(_convert_to_primitives(record)):
        if not f"{key}.".startswith(ignored_prefixes) and stored.get(key) != value:
            previous = f"was {stored[key]!r}" if key in stored else f"is missing from its {RUN_CONFIG_FILE}"
            advice = "choose another --out" + (", or pass --overwrite" if "systems" in stored else "")
            raise FadcoError(f"{directory} holds a different run ({key} {previous} and is now {value!r}); {advice}")


def write_record(directory: Path, record: dict[str, Any], mutable_keys: tuple[str, ...]) -> None:
    """Validate `record` with `validate_record`, and write it as the `config.yaml` of `directory`."""
    validate_record(directory, record, mutable_keys)
    record = {"format_version": FORMAT_VERSION, **_convert_to_primitives(record)}
    write_text(directory / RUN_CONFIG_FILE, yaml.safe_dump(record, sort_keys=False, allow_unicode=True))


def read_record(directory: Path) -> dict[str, Any]:
    """Read the run's `config.yaml`, with the values of `SETTINGS_ADDED_SINCE_V1` for the keys that it lacks."""
    try:
        record = yaml.safe_load((directory / RUN_CONFIG_FILE).read_text(encoding="utf-8"))
        version = record["format_version"]
        if version == FORMAT_VERSION:
            _insert_added_settings(record)
    except (OSError, ValueError, KeyError, TypeError, AttributeError, yaml.YAMLError) as error:
        raise FadcoError(
            f"{directory} holds no fadco run: its {RUN_CONFIG_FILE} is missing, corrupt or not fadco's"
        ) from error
    raise_unless(
        version == FORMAT_VERSION, f"{directory} has format version {version}, and this release reads {FORMAT_VERSION}"
    )
    return record


def remove_added_settings(record: dict[str, Any]) -> dict[str, Any]:
    """Return a copy of `record` without the added settings that have their version 1 value."""
    added_settings = _get_added_settings(record)

    def filter_group(group: dict[str, Any], prefix: str) -> Iterator[tuple[str, Any]]:
        for name, value in group.items():
            key = f"{prefix}{name}"
            if isinstance(value, dict) and value:
                if remaining := dict(filter_group(value, f"{key}.")):
                    yield name, remaining
            elif key not in added_settings or added_settings[key] != _convert_to_primitives(value):
                yield name, value

    return dict(filter_group(record, ""))


def flatten_record(record: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Yield the dotted key and the value of each leaf of `record`."""
    for key, value in record.items():
        if isinstance(value, dict):
            yield from flatten_record(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value


def _get_added_settings(record: dict[str, Any]) -> dict[str, Any]:
    command = record.get("command", "")
    if command not in ("check", "repair"):
        return SETTINGS_ADDED_SINCE_V1.get(command, {})
    names = {*record, "output_revision", "cluster_count", "query"}
    return {key: value for key, value in SETTINGS_ADDED_SINCE_V1["decode"].items() if key.partition(".")[0] in names}


def _insert_added_settings(record: dict[str, Any]) -> None:
    for key, value in _get_added_settings(record).items():
        *group_names, name = key.split(".")
        group = record
        for group_name in group_names:
            group = group.setdefault(group_name, {})
        group.setdefault(name, deepcopy(value))


def _convert_to_primitives(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _convert_to_primitives(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_convert_to_primitives(item) for item in value]
    return str(value) if isinstance(value, Path) else value
