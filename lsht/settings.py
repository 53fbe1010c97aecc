"""Settings of the generator and its training. Importing this module loads no model library."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from fadco_core.corpus.columns import Columns
from fadco_core.errors import raise_unless
from fadco_core.training.settings import OptimizerSettings, TrainingSettings

MAX_SOURCE_TOKENS = 4096


@dataclass
class Architecture:
    """The architecture of LSHT (Pandey and Singh 2026, section 10.1).

    Args:
        vocabulary: Size of the SentencePiece BPE vocabulary. A small corpus may yield fewer pieces.
        fold_case: Lowercase all text, and restore letter case from the sources.
        selects_content: In training and decoding, read the sentences that content selection chooses from a cluster
            that exceeds the token budget, instead of the start of each document.
        width: Size of the hidden states.
        heads: Attention heads in each layer.
        layers: Layers in the encoder, and in the decoder.
        feed_forward: Inner size of the feed-forward blocks.
        copy_head: Mix the vocabulary's distribution with a pointer into the source, guided by n-gram matches.
        dropout: Dropout on the embeddings and on each residual branch.
    """

    vocabulary: int = 32_000
    fold_case: bool = True
    selects_content: bool = False
    width: int = 256
    heads: int = 8
    layers: int = 3
    feed_forward: int = 2560
    copy_head: bool = True
    dropout: float = 0.1

    def __post_init__(self) -> None:
        for name in ("width", "heads", "layers", "feed_forward"):
            raise_unless((size := getattr(self, name)) > 0, f"model.{name} must be greater than 0, got {size}")
        raise_unless(
            self.width % (2 * self.heads) == 0,
            f"model.width must be a multiple of 2 * model.heads = {2 * self.heads}, got {self.width}",
        )
        raise_unless(
            400 <= self.vocabulary <= 2**20, f"model.vocabulary must be from 400 to 2^20, got {self.vocabulary}"
        )
        raise_unless(0 <= self.dropout < 1, f"model.dropout must be at least 0 and less than 1, got {self.dropout}")


@dataclass
class LossWeights:
    """Weights of the terms added to the cross-entropy (Pandey and Singh 2026, eq. 41).

    Args:
        repetition: Weight of the unlikelihood of recently repeated tokens.
        length: Weight of the squared relative error of the expected length.
    """

    repetition: float = 0.2
    length: float = 0.1


@dataclass
class GeneratorOptimizer(OptimizerSettings):
    """The generator's optimizer.

    Args:
        muon: Update the layers' matrices with Muon (Jordan et al. 2024), and only the other weights with AdamW.
    """

    learning_rate: float = 3e-3
    muon: bool = True


@dataclass
class GeneratorData:
    """The generator's training data.

    Args:
        train: Clusters with reference summaries, or the `data` directory of an earlier run. Without this or
            `val`, Multi-News is fetched from the hub.
        val: Clusters to validate on.
        targets: all trains on references as they are. supported replaces each reference sentence that the source
            does not support with the closest source sentence.
        verifier: The verifier that decides what is supported. By default, word overlap decides, which is much faster.
        source_tokens: Packing budget for the documents of a cluster.
        target_tokens: Longer references are truncated to this length, and have no end token.
        batch_tokens: Source and target tokens in one update, padding included, over all devices.
    """

    train: Path | None = None
    val: Path | None = None
    targets: Literal["all", "supported"] = "all"
    verifier: str | None = None
    source_tokens: int = MAX_SOURCE_TOKENS
    target_tokens: int = 320
    batch_tokens: int = 8192
    columns: Columns = field(default_factory=Columns)

    def __post_init__(self) -> None:
        raise_unless(
            8 <= self.source_tokens <= MAX_SOURCE_TOKENS,
            f"data.source_tokens must be from 8 to {MAX_SOURCE_TOKENS}, got {self.source_tokens}",
        )
        for name in ("target_tokens", "batch_tokens"):
            raise_unless((size := getattr(self, name)) > 0, f"data.{name} must be greater than 0, got {size}")


@dataclass
class GeneratorTraining(TrainingSettings):
    """Train the LSHT generator.

    Args:
        out: The output directory, which `decode.py --generator` loads. The same command resumes it.
        init: The directory of a trained LSHT to start from. It fixes the tokenizer and `model`, except for dropout
            and that `model.selects_content` can be turned on.
    """

    out: Path = Path("runs/generator")
    init: Path | None = None
    optimizer: GeneratorOptimizer = field(default_factory=GeneratorOptimizer)
    data: GeneratorData = field(default_factory=GeneratorData)
    model: Architecture = field(default_factory=Architecture)
    loss: LossWeights = field(default_factory=LossWeights)
