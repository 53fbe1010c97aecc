"""Read and write a verifier's directory: `verifier.json` and the adapter."""

from dataclasses import asdict, dataclass
from pathlib import Path

from fadco_core.files import hash_files, read_versioned_json, write_versioned_json
from verifier.scoring.calibration import Calibration

FORMAT_VERSION = 1
METADATA_FILE, ADAPTER_FILE = "verifier.json", "adapter.safetensors"
PRESETS = ("accurate", "fast")
_PRESET_DIRECTORY = Path(__file__).parent.parent / "data"


@dataclass(frozen=True)
class VerifierCheckpoint:
    """A model, any adapter to merge into it, and the calibration of the result."""

    model_name: str
    adapter: Path | None
    calibration: Calibration
    revision: str


def resolve_verifier(name: str) -> VerifierCheckpoint:
    """Resolve a preset, a training directory, or a plain model, which gets the untuned DeBERTa's calibration."""
    directory = _PRESET_DIRECTORY / name if name in PRESETS else Path(name)
    if not (directory / METADATA_FILE).exists():
        directory = _PRESET_DIRECTORY / "plain"
    metadata, adapter = read_versioned_json(directory / METADATA_FILE, FORMAT_VERSION), directory / ADAPTER_FILE
    revision = hash_files(path for path in (directory / METADATA_FILE, adapter) if path.exists())
    calibration = Calibration(**metadata["calibration"])
    if adapter.exists() and not (directory / "config.json").exists():  # A training directory has merged weights.
        return VerifierCheckpoint(metadata["base"], adapter, calibration, revision)
    return VerifierCheckpoint(name, None, calibration, revision)


def write_metadata(directory: Path, base: str, step: int, calibration: Calibration) -> None:
    """Write `verifier.json` in `directory`."""
    metadata = {"base": base, "step": step, "calibration": asdict(calibration)}
    write_versioned_json(directory / METADATA_FILE, FORMAT_VERSION, metadata)
