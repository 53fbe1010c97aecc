"""`decode.py disagreements`: list the source spans that conflict."""

import hashlib
import logging
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, field
from itertools import batched, islice
from pathlib import Path

lazy from rich.console import Console
lazy from rich.padding import Padding
lazy from rich.text import Text

from decoding.settings import CheckingConfig, validate_range
from fadco.cli.runner import sanitize_text
from fadco_core.corpus.cluster import Cluster, SkippedRow
from fadco_core.corpus.columns import Columns
from fadco_core.errors import FadcoError
from fadco_core.files import append_rows, write_atomically
from verifier.disagreements.results import Disagreement
lazy from decoding.run.directory import find_overwritten_input
lazy from fadco_core.corpus.readers import InputPaths, hash_input, read_clusters, read_first_cluster
lazy from fadco_core.runtime.hardware import Hardware
lazy from fadco_core.runtime.inference import InferenceCache
lazy from verifier.checker import Checker

_FILE_NAME = "disagreements.jsonl"
_MAX_PRINTED_PAIRS = 20

logger = logging.getLogger(__name__)


@dataclass
class DisagreementSettings(CheckingConfig):
    """List the sentences of different documents that conflict.

    Args:
        input: Document files and directories, which are one cluster; or a file or directory of clusters, or
            hf:OWNER/NAME:SPLIT on the hub.
        out: The directory of disagreements.jsonl. By default, one under runs/ named after the input and the settings.
        limit: Maximum number of clusters to read.
        batch_size: Clusters in each batch.
        show: Print the disagreements of this many clusters that have any.
        cache: A directory that caches the outputs of the NLI model across runs.
    """

    input: list[Path] | Path | None = None
    out: Path | None = None
    limit: int | None = None
    batch_size: int = 8
    show: int = 3
    cache: Path | None = None
    columns: Columns = field(default_factory=Columns)

    def __post_init__(self) -> None:
        validate_range(self, "", 1, names="limit batch_size")
        validate_range(self, "", 0, names="show")


def list_disagreements(settings: DisagreementSettings) -> None:
    """Write the disagreements of every input cluster to `disagreements.jsonl`, and print those of the first few."""
    if not settings.input:
        raise FadcoError("pass --input: two or more documents, or rows of them")
    read_first_cluster(settings.input, "documents", settings.columns)
    path = (settings.out or _get_default_directory(settings, settings.input)) / _FILE_NAME
    inputs = [settings.input] if isinstance(settings.input, Path) else settings.input
    if input_path := find_overwritten_input(inputs, [path]):
        raise FadcoError(f"the output {path} would replace the input {input_path}; choose another --out")
    hardware = Hardware.resolve(settings.device, settings.precision)
    inference_cache = InferenceCache(settings.cache) if settings.cache else None
    checker = Checker(settings.verifier, settings.verification, hardware, inference_cache)
    checker.require_contradictions()
    clusters = islice(_read_usable_clusters(settings.input, settings.columns), settings.limit)
    cluster_count = single_document_count = disputed_count = pair_count = 0
    with write_atomically(path) as temporary_path:
        temporary_path.write_bytes(b"")
        for batch in batched(clusters, settings.batch_size, strict=False):
            results = checker.find_disagreements([checker.build_index(cluster.documents) for cluster in batch])
            for cluster, disagreements in zip(batch, results, strict=True):
                append_rows(temporary_path, (disagreement.to_row(cluster.id) for disagreement in disagreements))
                if disagreements and disputed_count < settings.show:
                    _print_disagreements(cluster.id, disagreements)
                cluster_count += 1
                single_document_count += sum(bool(text.strip()) for text in cluster.documents) < 2
                disputed_count += bool(disagreements)
                pair_count += len(disagreements)
    if single_document_count:
        logger.warning("Clusters with one document, and so nothing to compare: %d", single_document_count)
    print(sanitize_text(f"Disagreements: {pair_count}, in {disputed_count} of {cluster_count} clusters; see {path}"))


def _get_default_directory(settings: DisagreementSettings, input_path: InputPaths) -> Path:
    names = ("verifier", "verification", "columns", "limit")
    identity = repr([hash_input(input_path), *map(asdict(settings).get, names)])
    return Path("runs") / f"disagreements-{hashlib.sha256(identity.encode()).hexdigest()[:8]}"


def _read_usable_clusters(input_path: InputPaths, columns: Columns) -> Iterator[Cluster]:
    for row in read_clusters(input_path, "documents", columns):
        if isinstance(row, SkippedRow):
            logger.warning(sanitize_text(f"Skipped {row.location}: {row.reason}"))
        else:
            yield row


def _print_disagreements(cluster_id: str, disagreements: Sequence[Disagreement]) -> None:
    console = Console()
    console.rule(Text(sanitize_text(cluster_id)), align="left")
    for disagreement in disagreements[:_MAX_PRINTED_PAIRS]:
        console.print(Text.assemble((f"[{disagreement.score:.2f}] ", "magenta"), sanitize_text(disagreement.reason)))
        for span, text in zip((disagreement.first, disagreement.second), disagreement.texts, strict=True):
            line = Text.assemble((sanitize_text(f"{span.describe_source()}:"), "dim"), " ", sanitize_text(text))
            console.print(Padding(line, (0, 0, 0, 4), expand=False))
    if (hidden_count := len(disagreements) - _MAX_PRINTED_PAIRS) > 0:
        console.print(f"and {hidden_count} more in {_FILE_NAME}")
    console.print()
