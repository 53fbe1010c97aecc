"""Settings from defaults, YAML files and flags, for the commands and the Python API alike."""

import json
import re
from argparse import SUPPRESS
from collections.abc import Sequence
from dataclasses import fields
from itertools import pairwise
from pathlib import Path
from typing import Any, NoReturn

from jsonargparse import ArgumentParser

from fadco_core.errors import FadcoError

DATA_DIRECTORY = Path(__file__).parent / "data"
EXAMPLE_PATH = DATA_DIRECTORY / "example.jsonl"


class _Parser(ArgumentParser):
    def error(self, message: str, ex: Exception | None = None) -> NoReturn:
        cause: BaseException | None = ex
        while cause and not isinstance(cause, FadcoError):
            cause = cause.__cause__
        raise cause or FadcoError(f"{message} (see --help)")


def parse_settings[Settings](
    settings_type: type[Settings],
    arguments: Sequence[str],
    program: str = "fadco",
    epilog: str | None = None,
    ignored_type: Any = None,
) -> Settings:
    """Build the dataclass `settings_type` from its defaults, then any `--config` files and flags, in the order given.

    Settings that only the dataclass `ignored_type` has are accepted and dropped, so that one file serves both.
    """
    dataclass_type: Any = settings_type
    names = [field.name for field in fields(dataclass_type)]
    parser = _Parser(prog=program, epilog=epilog, allow_abbrev=False)
    parser.add_argument(
        "--config",
        action="config",
        help="A YAML file of settings, or the name paper or smoke. It may be repeated.",
    )
    parser.add_class_arguments(settings_type)
    if "overwrite" in names:  # The parser requires a value for every flag.
        arguments = [
            f"{word}=true" if word == "--overwrite" and following not in ("true", "false") else word
            for word, following in pairwise([*arguments, ""])
        ]
    for field in fields(ignored_type) if ignored_type else ():
        if field.name not in names:
            parser.add_argument(f"--{field.name}", type=Any, default=SUPPRESS, help=SUPPRESS)
    bundled_configs = {path.stem: str(path) for path in DATA_DIRECTORY.glob("*.yaml") if not Path(path.stem).is_file()}
    arguments = [
        bundled_configs.get(word, word) if flag == "--config" else word for flag, word in pairwise(["", *arguments])
    ]
    try:
        values = parser.instantiate(parser.parse_args(_group_input_paths(list(map(_normalize_flag, arguments)))))
    except ValueError as error:
        parser.error(str(error), error)
    return settings_type(**{name: values[name] for name in names})


def _normalize_flag(argument: str) -> str:
    """Accept `--fail-under` for `--fail_under`."""
    return re.sub(r"^--\w[\w.-]*(?==|$)", lambda flag: f"--{flag[0][2:].replace('-', '_')}", argument)


def _group_input_paths(arguments: list[str]) -> list[str]:
    """Rewrite `--input a b` and `--input a --input b` as the JSON list that the parser takes."""
    result: list[str] = []
    paths: list[str] = []
    is_input = False
    for argument in arguments:
        if argument.startswith("-") or not is_input:
            is_input = argument == "--input"
            result.append(argument)
            continue
        paths.append(argument)
        if result[-1] != "--input":
            result.pop()
        result.append(json.dumps(paths, ensure_ascii=False) if len(paths) > 1 else argument)
    return result
