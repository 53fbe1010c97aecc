"""Replace each reference with one that the model's source supports.

The results are cached beside the token arrays in shards, so an interrupted preparation resumes.
"""

import logging
from collections.abc import Sequence
from itertools import batched
from pathlib import Path
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from fadco_core.files import write_atomically
from fadco_core.text.detokenization import detokenize_text
from lsht.data import TokenArrays
from lsht.tokenizer import EOS_ID, SEPARATOR_ID, Tokenizer

SHARD_SIZE = 256

logger = logging.getLogger(__name__)


class ReferenceRepairer(Protocol):
    """The verifier interface that the generator's training uses."""

    revision: str
    """Identifies the repairer in the name of the cache directory."""

    def repair_references(self, examples: Sequence[tuple[list[str], str]]) -> list[str]:
        """For each `(documents, reference)`, return a text like `reference` that `documents` support."""


def load_supported_targets(directory: Path, split: str, repairer: ReferenceRepairer) -> list[NDArray[np.int32]]:
    """Return the repaired target of every example of `split`, computing the shards that are not cached."""
    dataset, tokenizer = TokenArrays(directory, split), Tokenizer.load(directory)
    shards = list(batched(range(len(dataset.lengths)), SHARD_SIZE, strict=False))
    targets = []
    for shard_index, indices in enumerate(shards):
        path = directory / f"targets-{repairer.revision[:12]}" / f"{split}-{shard_index:05}.ids"
        if not path.exists():
            logger.info("Verifying the references of %s: shard %d of %d", split, shard_index + 1, len(shards))
            texts = repairer.repair_references([_decode_example(*dataset.get_ids(each), tokenizer) for each in indices])
            with write_atomically(path) as temporary_path:
                ids = [id for text in texts for id in (*tokenizer.encode(text), EOS_ID)]
                np.array(ids, dtype=np.int32).tofile(temporary_path)
        shard = np.fromfile(path, dtype=np.int32)
        targets += np.split(shard, np.flatnonzero(shard == EOS_ID)[:-1] + 1)
    return targets


def _decode_example(
    source: NDArray[np.int32], target: NDArray[np.int32], tokenizer: Tokenizer
) -> tuple[list[str], str]:
    *documents, reference = (
        detokenize_text(tokenizer.decode(ids.tolist()))
        for ids in (*np.split(source, np.flatnonzero(source == SEPARATOR_ID)), target)
    )
    return documents, reference
