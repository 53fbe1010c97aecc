"""Settings of the verifier. Importing this loads no model library."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from fadco_core.corpus.columns import Columns
from fadco_core.errors import raise_unless
from fadco_core.training.settings import OptimizerSettings, TrainerSettings, TrainingSettings

DEFAULT_VERIFIER = "accurate"
DEFAULT_PREMISE_WORDS = 90


@dataclass
class VerificationConfig:
    """How a sentence is verified.

    Args:
        rule: assembled scores a claim against one premise built from the sentences that cover it. paper takes the
            maximum over single retrieved sentences.
        min_support: The minimum support of a passing sentence.
        max_contradiction: The maximum contradiction of a passing sentence.
        retrieved: Sentences retrieved for each claim under the paper's rule.
        entities: A Hugging Face token classifier, or an installed spaCy pipeline, that finds entities.
        labels: The classifier's outputs in order, such as [entailment, neutral, contradiction] or
            [unsupported, supported], if its config does not name them.
    """

    rule: Literal["assembled", "paper"] = "assembled"
    min_support: float = 0.5
    max_contradiction: float = 0.5
    retrieved: int = 7
    entities: str = "dslim/bert-base-NER-uncased"
    labels: list[str] | None = None

    def __post_init__(self) -> None:
        raise_unless(
            0 < self.min_support <= 1,
            f"verification.min_support must be greater than 0 and at most 1, got {self.min_support}",
        )
        raise_unless(
            0 <= self.max_contradiction <= 1,
            f"verification.max_contradiction must be from 0 to 1, got {self.max_contradiction}",
        )
        raise_unless(self.retrieved > 0, f"verification.retrieved must be greater than 0, got {self.retrieved}")


@dataclass
class VerifierDataConfig:
    """The verifier's training data. A row with a `claim` and a `label` is one pair; other rows yield several.

    Args:
        train: A file of clusters or labeled rows, a list of such files, or the `data` directory of an earlier run.
        val: The same, for calibration and checkpoint selection. If there are labeled rows, only they count.
        cases: A directory of YAML files with short documents and three-way labeled claims, to train on as well.
        clusters: The maximum number of clusters to build pairs from, in each training file.
        val_clusters: The same for each validation file.
        synthetic: Template pairs to draw for each training cluster: speakers, scope, plans, records and quantities.
        premise_words: Word budget of a premise, which the trained verifier keeps. Training varies it by half.
        batch_tokens: Tokens in one update, over all devices.
    """

    train: list[Path] | Path | None = None
    val: list[Path] | Path | None = None
    cases: Path | None = None
    clusters: int = 1000
    val_clusters: int = 50
    synthetic: int = 0
    premise_words: int = DEFAULT_PREMISE_WORDS
    batch_tokens: int = 2048
    columns: Columns = field(default_factory=Columns)

    def __post_init__(self) -> None:
        for name in ("clusters", "val_clusters", "batch_tokens"):
            raise_unless(getattr(self, name) > 0, f"data.{name} must be greater than 0, got {getattr(self, name)}")
        raise_unless(self.synthetic >= 0, f"data.synthetic must be at least 0, got {self.synthetic}")
        raise_unless(
            1 <= self.premise_words <= 300, f"data.premise_words must be from 1 to 300, got {self.premise_words}"
        )

    def get_paths(self, split: str) -> list[Path]:
        """Return the files of `split`, which is train or val."""
        paths = self.train if split == "train" else self.val
        return [paths] if isinstance(paths, Path) else paths or []


@dataclass
class VerifierTrainingConfig(TrainingSettings):
    """Fine-tune an NLI model as a verifier.

    Args:
        out: The run directory, which `decode.py --verifier` and `from_pretrained` load. The same command resumes it.
        base: The three-label NLI model to start from.
        labels: Its outputs in order, such as [entailment, neutral, contradiction], if its config does not name them.
        entities: The entity recognizer that the corruptions use.
        teacher: A three-label verifier to distill: its label probabilities become half of each training target.
        rank: Rank of the adapter.
        top_layers: Adapt only this many of the last layers, which is faster. By default, all.
    """

    out: Path = Path("runs/verifier")
    base: str = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"
    labels: list[str] | None = None
    entities: str = VerificationConfig.entities
    teacher: str | None = None
    rank: int = 8
    top_layers: int | None = None
    data: VerifierDataConfig = field(default_factory=VerifierDataConfig)
    optimizer: OptimizerSettings = field(
        default_factory=lambda: OptimizerSettings(learning_rate=4e-4, weight_decay=0.0)
    )
    trainer: TrainerSettings = field(default_factory=lambda: TrainerSettings(max_epochs=1, val_check_interval=200))

    def __post_init__(self) -> None:
        super().__post_init__()
        for name, value in (("rank", self.rank), ("top_layers", self.top_layers)):
            raise_unless(value is None or value > 0, f"{name} must be greater than 0, got {value}")
