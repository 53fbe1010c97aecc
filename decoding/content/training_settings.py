"""Settings of `train.py extractor`. Importing this loads no model library."""

from dataclasses import dataclass, field
from pathlib import Path

from decoding.settings import validate_range
from fadco_core.corpus.columns import Columns


@dataclass
class ExtractorDataSettings:
    """The training clusters.

    Args:
        train: Clusters with a reference summary, and optionally a query.
        limit: Maximum number of clusters to read. Their features are held in memory.
    """

    train: Path | None = None
    limit: int = 10_000
    columns: Columns = field(default_factory=Columns)

    def __post_init__(self) -> None:
        validate_range(self, "data.", 1, names="limit")


@dataclass
class ExtractorTrainingConfig:
    """Train the scorer that selects a summary's content, on a CPU.

    Args:
        out: The output directory, which must be new or empty.
        epochs: Passes over the terms. The sentences get twice as many.
        seed: Determines the initial weights and the order of the batches.
    """

    out: Path = Path("runs/extractor")
    epochs: int = 2
    seed: int = 0
    data: ExtractorDataSettings = field(default_factory=ExtractorDataSettings)

    def __post_init__(self) -> None:
        validate_range(self, "", 1, names="epochs")
        validate_range(self, "", 0, names="seed")
