"""Load the user's own objects from `module:name` specifications, and name them in a run's record."""

import importlib
import re
import sys
from functools import partial
from operator import attrgetter
from pathlib import Path
from typing import Any

from fadco_core.errors import FadcoError, raise_unless


def is_plugin_spec(value: str) -> bool:
    """Return whether `value` is meant as `module:name`, rather than as a built-in name, a hub model or a path."""
    return ":" in value and not Path(value).drive and not Path(value).exists()


def load_plugin(spec: str, parameter: str) -> Any:
    """Import and return the object that `spec` names. Errors refer to the setting as `parameter`.

    The working directory is added to `sys.path`, which lacks it under the installed commands.
    """
    raise_unless(
        re.fullmatch(r"\w+(\.\w+)*:\w+(\.\w+)*", spec),
        f"{parameter} must have the form module:name, such as my_package.my_module:my_object, got {spec!r}",
    )
    module_name, attribute = spec.split(":")
    if (working_directory := str(Path.cwd())) not in sys.path:
        sys.path.insert(0, working_directory)
    importlib.invalidate_caches()
    try:
        module = importlib.import_module(module_name)
    except Exception as error:
        reason = f"{type(error).__name__}: {error}"
        raise FadcoError(f"{parameter}: cannot import the module of {spec!r}: {reason}") from error
    try:
        return attrgetter(attribute)(module)
    except AttributeError as error:
        raise FadcoError(f"{parameter}: module {module_name!r} has no attribute {attribute!r}") from error


def describe_plugin(plugin: object) -> str:
    """Return `module:name` for a function or a class, or for the class of an instance. A string is returned as is."""
    if isinstance(plugin, str):
        return plugin
    if isinstance(plugin, partial):
        return describe_plugin(plugin.func)
    definition: Any = plugin if hasattr(plugin, "__qualname__") else type(plugin)
    return f"{definition.__module__}:{definition.__qualname__}"
