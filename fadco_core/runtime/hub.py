"""Load Hugging Face models from the hub or a directory. A model that cannot be loaded raises `FadcoError`."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

lazy import torch
lazy import transformers
lazy from huggingface_hub import constants, try_to_load_from_cache
lazy from safetensors import SafetensorError

from fadco_core.errors import FadcoError, raise_unless
from fadco_core.files import hash_files
from fadco_core.runtime.hardware import Hardware

_VOCABULARY_FILES = ("tokenizer.json", "vocab.txt")
_MAX_TIMEOUT_SECONDS = 2_000_000
"""The HTTP client of the hub overflows on a timeout of 2^31 milliseconds, which users set to mean none."""


@contextmanager
def _translate_load_errors(name: str) -> Iterator[None]:
    looks_like_path = name.startswith((".", "/", "~")) or name.count("/") > 1
    raise_unless(Path(name).is_dir() or not looks_like_path, f"{name}: no such model directory")
    constants.HF_HUB_ETAG_TIMEOUT = min(constants.HF_HUB_ETAG_TIMEOUT, _MAX_TIMEOUT_SECONDS)
    verbosity = transformers.logging.get_verbosity()
    transformers.logging.set_verbosity_error()  # Silences the unused-weights report; `load_model` checks it.
    try:
        yield
    except (OSError, ValueError, RuntimeError, SafetensorError) as error:
        reason = str(error).strip().splitlines()[0]
        if "/" in name and Path(name).parent.is_dir() and not Path(name).exists():  # A hub name or a mistyped path.
            raise FadcoError(
                f"{name}: no such model directory, and loading it from the hub failed. {reason}"
            ) from error
        raise FadcoError(f"cannot load the model {name!r}; check its name and the network. {reason}") from error
    finally:
        transformers.logging.set_verbosity(verbosity)


def _get_hub_options(name: str) -> dict[str, Any]:
    """Return the arguments that every `from_pretrained` call shares.

    A cached model is pinned to its cached commit. Its files then load without a request each, and cannot come from two
    commits. Any that the cache lacks are still downloaded.
    """
    commit = None if Path(name).is_dir() else get_revision(name)
    return {"trust_remote_code": False, "revision": commit or "main"}


def load_config(name: str) -> Any:
    """Load the configuration of the model `name`."""
    with _translate_load_errors(name):
        return transformers.AutoConfig.from_pretrained(name, **_get_hub_options(name))


def load_tokenizer(name: str, split_special_tokens: bool = True, *, needs_chat_template: bool = False) -> Any:
    """Load the tokenizer of the model `name`. Pass user text through `escape_special_tokens` first.

    A cached vocabulary loads without the requests that look for optional files, of which only a chat template matters.
    """
    with _translate_load_errors(name):
        is_cached = _is_tokenizer_cached(name)
        return transformers.AutoTokenizer.from_pretrained(
            name,
            split_special_tokens=split_special_tokens,
            local_files_only=is_cached and not needs_chat_template,
            **_get_hub_options(name),
        )


def escape_special_tokens(text: str, tokenizer: Any) -> str:
    """Alter any literal `</s>` or `[SEP]` in `text` so that it yields no special id. Offsets are preserved.

    `split_special_tokens` is insufficient for SentencePiece vocabularies, which contain those strings as pieces.
    """
    if "<" in text or "[" in text:
        for token in tokenizer.all_special_tokens:
            text = text.replace(token, f"{token[:-1]} ")
    return text


def tokenize_with_offsets(text: str, tokenizer: Any) -> tuple[list[int], list[tuple[int, int]]]:
    """Return the ids and character offsets of user `text`. Its first word is encoded as if it followed a space."""
    prefixed_text = f" {escape_special_tokens(text, tokenizer)}"
    encoded = tokenizer(prefixed_text, add_special_tokens=False, return_offsets_mapping=True, verbose=False)
    return encoded["input_ids"], [(max(0, start - 1), max(0, end - 1)) for start, end in encoded["offset_mapping"]]


def load_model(
    auto_class: Any,
    name: str,
    hardware: Hardware | None = None,
    *,
    in_fp32: bool = False,
    optional_weights: str = "embed_positions",
    **config_overrides: Any,
) -> Any:
    """Load the model `name` with `auto_class`.

    Args:
        auto_class: A Transformers Auto class.
        name: A hub name or a directory.
        hardware: Selects the dtype and attention kernel. Without it, the model is loaded in fp32 for training.
        in_fp32: Load in fp32 whatever the dtype of `hardware`.
        optional_weights: Missing weights are refused unless their names contain this, since Transformers would
            initialize them randomly. The default matches sinusoidal positions, which it computes.
        config_overrides: Attributes to set in the model's configuration.
    """
    # For a hub model with only .bin weights, Transformers would ask an online service to convert them.
    os.environ.setdefault("DISABLE_SAFETENSORS_CONVERSION", "1")
    use_eager_attention = hardware is not None and hardware.device.type == "cpu" and hardware.dtype == torch.bfloat16
    with _translate_load_errors(name):
        model, loading_info = auto_class.from_pretrained(
            name,
            dtype=hardware.dtype if hardware and not in_fp32 else torch.float32,
            attn_implementation="eager" if use_eager_attention else None,  # See `kernels.compute_attention`.
            use_safetensors=True if Path(name).is_dir() else None,  # Never unpickle a local file.
            output_loading_info=True,
            **_get_hub_options(name),
            **config_overrides,
        )
    missing_keys = sorted(key for key in loading_info["missing_keys"] if optional_weights not in key)
    raise_unless(
        not missing_keys, f"{name} was not trained for this job: it has no weights for {', '.join(missing_keys[:3])}"
    )
    return model


def get_revision(name: str) -> str | None:
    """Return the commit of a cached hub model, or the hash of a directory's configuration and weights."""
    if Path(name).is_dir():
        return hash_files([*Path(name).glob("config.json"), *sorted(Path(name).glob("*.safetensors"))])
    cached_path = _find_cached_file(name, "config.json")
    return cached_path.parent.name if cached_path else None


def _find_cached_file(name: str, file_name: str) -> Path | None:
    try:
        cached_path = try_to_load_from_cache(name, file_name)
    except ValueError:  # `name` is a path, or no valid hub name.
        return None
    return Path(cached_path) if isinstance(cached_path, str) else None


def _is_tokenizer_cached(name: str) -> bool:
    """Return whether the cache has a vocabulary, and a file that shows that Transformers has loaded it before."""
    has_vocabulary = any(_find_cached_file(name, file_name) for file_name in _VOCABULARY_FILES)
    return has_vocabulary and any(_find_cached_file(name, each) for each in ("tokenizer_config.json", "merges.txt"))


def get_max_input_length(config: Any, tokenizer: Any) -> int:
    """Return the maximum number of input tokens, including special tokens."""
    names = ("max_encoder_position_embeddings", "max_position_embeddings", "n_positions")
    positions = next((getattr(config, name) for name in names if getattr(config, name, None)), 512)
    reserved = 2 if "roberta" in config.model_type else 0  # RoBERTa's positions start after its padding id.
    return min(positions - reserved, tokenizer.model_max_length)
