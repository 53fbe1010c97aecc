"""Defer the imports that libraries make and a command does not use, through `__lazy_modules__` (PEP 810)."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType


@dataclass(frozen=True)
class _Packages:
    """Contains the modules `names` and their submodules."""

    names: tuple[str, ...]

    def __contains__(self, module_name: str) -> bool:
        return any(f"{module_name}.".startswith(f"{name}.") for name in self.names)


_DEFERRED_IMPORTS = {
    "transformers": _Packages(("sklearn", "scipy", "accelerate")),
    "textblob": _Packages(("textblob.blob",)),
    "nltk": _Packages(("sklearn", "scipy")),
    "spacy": _Packages(("spacy.cli", "weasel")),
}
"""By importing package. It imports these modules for their names only, and needs no side effect of theirs."""


class _DeferringLoader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__lazy_modules__"] = _DEFERRED_IMPORTS[self.name.partition(".")[0]]
        super().exec_module(module)


class _DeferringFinder:
    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name.partition(".")[0] in _DEFERRED_IMPORTS else None
        if spec and type(spec.loader) is SourceFileLoader:
            spec.loader = _DeferringLoader(name, spec.loader.path)
        return spec


@contextmanager
def defer_unused_imports() -> Iterator[None]:
    """Make the imports in `_DEFERRED_IMPORTS` lazy. This affects the whole process, so only the commands use it."""
    sys.meta_path.insert(0, finder := _DeferringFinder())
    try:
        yield
    finally:
        sys.meta_path.remove(finder)
