"""`train.py extractor`: read clusters, train the content scorer, and save it."""

import logging

from decoding.content.training import TrainingExample, build_example, train_scorer
from decoding.content.training_settings import ExtractorTrainingConfig
from fadco_core.corpus.cluster import SkippedRow
from fadco_core.corpus.readers import read_clusters, read_first_cluster
from fadco_core.errors import FadcoError, raise_unless

logger = logging.getLogger(__name__)


def train_extractor(settings: ExtractorTrainingConfig) -> dict[str, float]:
    """Write the scorer to `settings.out`, and return the numbers of clusters and sentences that it was trained on."""
    data, output_directory = settings.data, settings.out
    if data.train is None:
        raise FadcoError("pass --data.train: clusters with a reference summary")
    is_unused = not output_directory.exists() or (output_directory.is_dir() and not any(output_directory.iterdir()))
    raise_unless(is_unused, f"out must be a new or empty directory, got {output_directory}")
    read_first_cluster(data.train, "reference", data.columns)
    examples: list[TrainingExample] = []
    for row in read_clusters(data.train, "reference", data.columns):
        if len(examples) == data.limit:
            logger.warning("Using only the first %d clusters; --data.limit sets this number", data.limit)
            break
        if isinstance(row, SkippedRow):
            logger.warning("Skipping %r: %r", row.location, row.reason)
        elif example := build_example(row.documents, row.references, row.query):
            examples.append(example)
        else:
            logger.warning("Skipping the id %r, whose documents have no words", row.id)
    raise_unless(examples, f"{data.train} has no cluster with words in its documents")
    train_scorer(examples, epochs=settings.epochs, seed=settings.seed).save_weights(output_directory)
    return {"clusters": len(examples), "sentences": sum(example.term_index.sentence_count for example in examples)}
