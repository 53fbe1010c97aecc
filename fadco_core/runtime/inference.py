"""Batched inference, with an optional on-disk cache of model outputs that runs share."""

import hashlib
import json
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from fadco_core.errors import FadcoError
from fadco_core.runtime.batching import batch_by_length
from fadco_core.runtime.hardware import Hardware

DATABASE_FILE = "answers-1.sqlite"
"""Increment its number when the schema or the meaning of any model's output changes."""
BUSY_TIMEOUT_SECONDS = 60

type InferenceFunction = Callable[[list[list[int]]], list[Any]]
"""Maps token sequences to one JSON-serializable output each."""


class InferenceCache:
    """Model outputs and their compute times in SQLite, keyed by a hash of the model and the input. It stores no text.

    Attributes:
        saved_seconds: The original compute time of all cache hits so far.
    """

    def __init__(self, directory: Path) -> None:
        directory.mkdir(parents=True, exist_ok=True)
        self._path = directory / DATABASE_FILE
        self.saved_seconds = 0.0
        with self._open_connection() as database:
            database.execute("CREATE TABLE IF NOT EXISTS answers (key BLOB PRIMARY KEY, answer TEXT, seconds REAL)")

    def get_or_compute(self, model_key: object, sequences: list[list[int]], infer: InferenceFunction) -> list[Any]:
        """Return the output for each of `sequences`, calling `infer` only on the cache misses for `model_key`."""
        keys = [hashlib.sha256(repr((model_key, sequence)).encode()).digest() for sequence in sequences]
        outputs, misses = {}, {}
        with self._open_connection() as database:
            for key, sequence in dict(zip(keys, sequences, strict=True)).items():
                if row := database.execute("SELECT answer, seconds FROM answers WHERE key = ?", [key]).fetchone():
                    outputs[key] = json.loads(row[0])
                    self.saved_seconds += row[1]
                else:
                    misses[key] = sequence
        if misses:
            start_time = time.perf_counter()
            outputs.update(zip(misses, infer(list(misses.values())), strict=True))
            seconds_per_token = (time.perf_counter() - start_time) / sum(map(len, misses.values()))
            rows = [(key, json.dumps(outputs[key]), seconds_per_token * len(ids)) for key, ids in misses.items()]
            with self._open_connection() as database:
                database.executemany("INSERT OR IGNORE INTO answers VALUES (?, ?, ?)", rows)
        return [outputs[key] for key in keys]

    @contextmanager
    def _open_connection(self) -> Iterator[sqlite3.Connection]:
        try:
            with closing(sqlite3.connect(self._path, timeout=BUSY_TIMEOUT_SECONDS)) as database, database:
                yield database
        except sqlite3.Error as error:
            raise FadcoError(f"cannot use the cache {self._path}: {error}") from error


def run_inference(
    model_key: object,
    sequences: list[list[int]],
    infer: InferenceFunction,
    hardware: Hardware,
    cache: InferenceCache | None = None,
) -> list[Any]:
    """Return the output of `infer` for each of `sequences`, computed in batches of similar length.

    The `repr` of `model_key`, the device type and the dtype identify the model in `cache`.
    """

    def infer_in_batches(inputs: list[list[int]]) -> list[Any]:
        outputs: dict[int, Any] = {}
        for batch in batch_by_length(inputs, hardware.device):
            outputs.update(zip(batch, infer([inputs[index] for index in batch]), strict=True))
        return [outputs[index] for index in range(len(inputs))]

    if cache is None:
        return infer_in_batches(sequences)
    return cache.get_or_compute((model_key, hardware.device.type, hardware.dtype), sequences, infer_in_batches)
