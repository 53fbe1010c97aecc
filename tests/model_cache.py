"""Load each published tokenizer and verifier model once in a test process. Loading takes longer than most tests."""

from pathlib import Path

from fadco_core.files import hash_files
from fadco_core.runtime import hub
from fadco_core.runtime.inference import InferenceCache
from verifier.checks import recognition
from verifier.scoring import loading


def install_model_cache(monkeypatch):
    """Memoize the loaders that the commands and the API call."""
    for module, name in ((hub, "load_tokenizer"), (loading, "NLIModel"), (recognition, "TransformerRecognizer")):
        monkeypatch.setattr(module, name, _memoize_loader(getattr(module, name)))


def _memoize_loader(load):
    models = {}

    def load_cached(name, *arguments, **options):
        values = [*arguments, *options.values()]
        if Path(name).is_dir() or any(isinstance(value, InferenceCache) for value in values):
            return load(name, *arguments, **options)
        key = repr([name, *options, *(hash_files([value]) if isinstance(value, Path) else value for value in values)])
        if key not in models:
            models[key] = load(name, *arguments, **options)
        return models[key]

    return load_cached
