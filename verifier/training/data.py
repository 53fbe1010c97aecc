"""Store the verifier's training pairs as JSON Lines, and tokenize them for training."""

import json
import logging
from collections.abc import Iterator, Sequence
from itertools import batched
from pathlib import Path
from random import Random

import numpy as np
import torch
from torch import Tensor

from fadco_core.corpus.cluster import Cluster, SkippedRow
from fadco_core.corpus.columns import Columns
from fadco_core.corpus.readers import read_clusters
from fadco_core.errors import raise_unless
from fadco_core.files import append_rows, write_atomically
from fadco_core.runtime.batching import Indices, pad_sequences
from fadco_core.softmax import softmax
from verifier.checker import Checker
from verifier.scoring.nli import LABELS, NLIModel, PairTokenizer
from verifier.settings import VerifierDataConfig
from verifier.training.claim_sampling import LabeledClaim
from verifier.training.pairs import build_case_examples, build_examples

MANIFEST_FILE = "pairs.json"
FORMAT_VERSION = 1
_CLUSTER_BATCH_SIZE = 32

logger = logging.getLogger(__name__)


def prepare_split(
    data: VerifierDataConfig, split: str, cases: Sequence[LabeledClaim], checker: Checker, seed: int, output_path: Path
) -> None:
    """Write the pairs of `split` to `output_path`: one for each labeled row, and several for each cluster or case."""
    random, is_validation = Random(seed), split == "val"
    paths = data.get_paths(split)
    max_clusters = data.val_clusters if is_validation else data.clusters
    with write_atomically(output_path) as temporary_path:
        temporary_path.write_bytes(b"")
        for file_index, path in enumerate(paths):
            logger.info("Building pairs from %s", path)
            rows = _read_usable_rows(path, data.columns, max_clusters, output_path.with_name("skipped.jsonl"))
            for clusters in batched(rows, _CLUSTER_BATCH_SIZE, strict=False):
                examples = build_examples(clusters, checker, data, random, is_validation=is_validation)
                append_rows(temporary_path, (example._asdict() | {"file": file_index} for example in examples))
        examples = build_case_examples(cases, checker, data)
        append_rows(temporary_path, (example._asdict() | {"file": len(paths)} for example in examples))
        raise_unless(
            temporary_path.stat().st_size, f"data.{split}: no pair could be built from {', '.join(map(str, paths))}"
        )


def _read_usable_rows(path: Path, columns: Columns, max_clusters: int, skipped_path: Path) -> Iterator[Cluster]:
    cluster_count = 0
    for row in read_clusters(path, "label or documents", columns):
        if isinstance(row, SkippedRow):
            append_rows(skipped_path, [row.to_row()])
            logger.warning("Skipped %s: %s", row.location, row.reason)
        elif row.label is not None or (cluster_count := cluster_count + 1) <= max_clusters:
            yield row


class PairDataset:
    """The tokenized pairs of one split, with the soft labels of `teacher` if one is given."""

    def __init__(self, path: Path, tokenizer: PairTokenizer, teacher: NLIModel | None = None) -> None:
        with path.open("rb") as lines:
            rows = [json.loads(line) for line in lines]
        texts = [(row["premise"], row["claim"]) for row in rows]
        self._sequences = tokenizer.encode_pairs(texts)
        self._soft_labels = torch.from_numpy(softmax(teacher.compute_logits(texts))) if teacher else None
        self.lengths: Indices = np.array([[len(sequence)] for sequence in self._sequences])
        self.loss_counts: Indices = np.ones(len(rows), dtype=np.int64)
        self.allowed = np.array([[label in row["allowed"] for label in range(len(LABELS))] for row in rows])
        self.kinds, self.file_indices, self.entity_flags = (
            np.array([row[name] for row in rows]) for name in ("kind", "file", "checks")
        )

    def collate(self, examples: Indices) -> dict[str, Tensor]:
        """Return the padded `ids`, `lengths`, `allowed` labels, `index` and any `soft_labels` of `examples`."""
        ids, attention_mask = pad_sequences([self._sequences[index] for index in examples], 0)
        allowed, index = torch.from_numpy(self.allowed[examples]), torch.from_numpy(examples)
        soft_labels = {} if self._soft_labels is None else {"soft_labels": self._soft_labels[index]}
        return {"ids": ids, "lengths": attention_mask.sum(1), "allowed": allowed, "index": index} | soft_labels
