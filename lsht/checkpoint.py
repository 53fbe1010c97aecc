"""Save and load a trained generator: `config.json`, `model.safetensors` and `tokenizer.model`."""

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Self

from safetensors import SafetensorError
from safetensors.torch import load_file, save

from fadco_core.errors import FadcoError
from fadco_core.files import read_versioned_json, write_atomically, write_versioned_json
from lsht.model import LSHT
from lsht.settings import Architecture
from lsht.tokenizer import TOKENIZER_FILE, Tokenizer

FORMAT_VERSION = 1


@dataclass(frozen=True)
class TrainingLengths:
    """Token length statistics of the training data, from which decoding takes its defaults."""

    max_source_tokens: int
    """The 99th percentile of the source length. Longer sources are accepted, but degrade the summaries."""
    median_target_tokens: int
    """The median reference length, excluding the end token."""
    max_target_tokens: int
    """The 99th percentile of the reference length, after truncation."""


@dataclass(frozen=True)
class Checkpoint:
    """The parts of a training run that decoding uses."""

    model: LSHT
    tokenizer: Tokenizer
    lengths: TrainingLengths

    @staticmethod
    def exists_in(directory: Path) -> bool:
        """Return whether `directory` contains an LSHT, or a run that is training one."""
        return (directory / TOKENIZER_FILE).exists() and not (directory / "tokenizer_config.json").exists()

    @classmethod
    def load(cls, directory: Path) -> Self:
        """Load a directory that `save` wrote."""
        config = read_versioned_json(directory / "config.json", FORMAT_VERSION)
        try:
            model = LSHT(Architecture(**config["architecture"]))
            stored = config["lengths"]
            lengths = TrainingLengths(stored["source"], stored["short_target"], stored["long_target"])
            weights = load_file(directory / "model.safetensors")
            model.load_state_dict(weights | {"output.weight": weights["embedding.weight"]})
            return cls(model.eval(), Tokenizer.load(directory), lengths)
        except (OSError, KeyError, TypeError, RuntimeError, SafetensorError) as error:
            raise FadcoError(f"{directory}: cannot load this generator: {error}") from error

    def save(self, directory: Path) -> None:
        """Write the checkpoint. `config.json` is written last, so its presence implies a complete directory."""
        self.tokenizer.save(directory)
        with write_atomically(directory / "model.safetensors") as temporary_path:
            # `save_file` ignores the umask and creates the file with mode 0600.
            temporary_path.write_bytes(
                save({name: weight.detach().cpu() for name, weight in self.model.named_parameters()})
            )
        config = {
            "model_type": "lsht",
            "architecture": asdict(self.model.architecture),
            "lengths": {
                "source": self.lengths.max_source_tokens,
                "short_target": self.lengths.median_target_tokens,
                "long_target": self.lengths.max_target_tokens,
            },
        }
        write_versioned_json(directory / "config.json", FORMAT_VERSION, config)
