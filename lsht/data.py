"""Tokenize clusters once into arrays, which training memory-maps."""

import logging
import shutil
from array import array
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from fadco_core.corpus.cluster import Cluster, SkippedRow
from fadco_core.corpus.packing import ContentSelector, pack_documents
from fadco_core.errors import raise_unless
from fadco_core.files import append_rows, write_atomically, write_versioned_json
from fadco_core.runtime.batching import Indices
from lsht.checkpoint import TrainingLengths
from lsht.settings import Architecture, GeneratorData
from lsht.tokenizer import EOS_ID, PAD_ID, SEPARATOR_ID, Tokenizer
lazy from fadco_core.corpus.readers import read_clusters

MANIFEST_FILE = "arrays.json"
FORMAT_VERSION = 1
_VOCABULARY_CLUSTERS = 50_000
_VOCABULARY_CHARACTERS = 4_000
"""The tokenizer trains on this prefix of each text in the first `_VOCABULARY_CLUSTERS` clusters, to bound memory."""

logger = logging.getLogger(__name__)


class TokenArrays:
    """The concatenated source and target ids of every example in one split."""

    def __init__(self, directory: Path, split: str) -> None:
        self.lengths: Indices = np.load(directory / f"{split}.lengths.npy")
        self.loss_counts = self.lengths[:, 1]
        self._ids = np.memmap(directory / f"{split}.ids", dtype=np.int32, mode="r")
        self._starts = (self.lengths.cumsum() - self.lengths.ravel()).reshape(-1, 2)
        self._targets: Sequence[NDArray[np.int32]] | None = None

    def replace_targets(self, targets: Sequence[NDArray[np.int32]], max_tokens: int) -> None:
        """Use the first `max_tokens` of each of `targets`, and drop the examples whose target is only the end token."""
        kept = [index for index, target in enumerate(targets) if len(target) > 1]
        raise_unless(kept, "data.targets is supported, but the sources support no part of any reference")
        self._targets, self._starts = [targets[index][:max_tokens] for index in kept], self._starts[kept]
        self.loss_counts = np.array(list(map(len, self._targets)))
        self.lengths = np.column_stack([self.lengths[kept, 0], self.loss_counts])

    def get_ids(self, index: int) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
        """Return the source ids and the target ids of one example."""
        source_start, target_start = self._starts[index]
        stored_target = self._ids[target_start : target_start + self.loss_counts[index]]
        return self._ids[source_start:target_start], self._targets[index] if self._targets else stored_target

    def collate(self, indices: Indices) -> dict[str, Tensor]:
        """Return the padded `source` and `target` at `indices`."""
        sources, targets = zip(*map(self.get_ids, indices), strict=True)
        return {"source": _pad_rows(sources).long(), "target": _pad_rows(targets).long()}

    def compute_training_lengths(self) -> TrainingLengths:
        """Return the length statistics that decoding uses as defaults."""
        medians, maxima = np.quantile(self.lengths, [0.5, 0.99], axis=0).astype(int).tolist()  # Each (source, target).
        return TrainingLengths(maxima[0], medians[1] - 1, maxima[1])


def _pad_rows(rows: Sequence[NDArray[np.int32]]) -> Tensor:
    """Stack `rows`, padded to a multiple of 16 so that kernels see few distinct shapes."""
    padded = np.full((len(rows), -(-max(map(len, rows)) // 16) * 16), PAD_ID, dtype=rows[0].dtype)
    for destination, row in zip(padded, rows, strict=True):
        destination[: len(row)] = row
    return torch.from_numpy(padded)


def build_manifest(data: GeneratorData, architecture: Architecture) -> dict[str, int]:
    """Return the settings that prepared arrays depend on, as `arrays.json` stores them."""
    return {
        "vocabulary": architecture.vocabulary,
        "fold_case": architecture.fold_case,
        "selects_content": architecture.selects_content,
        "source_tokens": data.source_tokens,
        "target_tokens": data.target_tokens,
    }


def prepare_arrays(
    splits: dict[str, Path],
    data: GeneratorData,
    architecture: Architecture,
    directory: Path,
    tokenizer: Tokenizer | None,
    select_content: ContentSelector | None = None,
) -> None:
    """Write the tokenizer and each split's arrays to `directory`. If `tokenizer` is `None`, train one on `train`."""
    with write_atomically(directory) as temporary_directory:
        shutil.rmtree(temporary_directory, ignore_errors=True)
        temporary_directory.mkdir()
        tokenizer = tokenizer or _train_tokenizer(splits["train"], data, architecture)
        tokenizer.save(temporary_directory)
        for split, path in splits.items():
            logger.info("Tokenizing %s", path)
            skipped_rows = _write_split(path, tokenizer, data, select_content, temporary_directory / split)
            if skipped_rows:
                append_rows(temporary_directory / "skipped.jsonl", map(SkippedRow.to_row, skipped_rows))
                logger.warning("Skipped %d rows of %s: see %s", len(skipped_rows), path, directory / "skipped.jsonl")
        write_versioned_json(temporary_directory / MANIFEST_FILE, FORMAT_VERSION, build_manifest(data, architecture))


def _train_tokenizer(path: Path, data: GeneratorData, architecture: Architecture) -> Tokenizer:
    logger.info("Training a tokenizer on %s", path)
    clusters = (row for row in read_clusters(path, "reference", data.columns) if isinstance(row, Cluster))
    texts = [
        " ".join(text[:_VOCABULARY_CHARACTERS].split())
        for cluster in islice(clusters, _VOCABULARY_CLUSTERS)
        for text in (*cluster.documents, cluster.summary or "")
    ]
    return Tokenizer.train(texts, architecture.vocabulary, architecture.fold_case)


def _write_split(
    path: Path, tokenizer: Tokenizer, data: GeneratorData, select_content: ContentSelector | None, stem: Path
) -> list[SkippedRow]:
    lengths, skipped_rows = [], []
    with stem.with_suffix(".ids").open("wb") as stream:
        for row in read_clusters(path, "reference", data.columns):
            if isinstance(row, SkippedRow):
                skipped_rows.append(row)
                continue
            packed = pack_documents(
                row.documents,
                tokenizer.encode_with_offsets,
                data.source_tokens - 1,
                [SEPARATOR_ID],
                select_content=select_content,
            )
            source = [*packed.ids, EOS_ID]
            target = [*tokenizer.encode(row.summary or ""), EOS_ID][: data.target_tokens]
            array("i", source + target).tofile(stream)
            lengths.append((len(source), len(target)))
    raise_unless(lengths, f"{path} has no usable row")
    np.save(stem.with_suffix(".lengths.npy"), np.array(lengths, dtype=np.int64))
    return skipped_rows
