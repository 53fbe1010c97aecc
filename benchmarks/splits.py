"""Split the labelled sets by article, and write the verifier's data: `python -m benchmarks.splits DATA OUT`."""

import hashlib
import json
import sys
from collections import Counter
from collections.abc import Iterable
from itertools import chain, cycle, islice
from pathlib import Path
from random import Random
from typing import Any, Literal

from xopen import xopen

from fadco.cli.runner import run_command
from fadco_core.files import append_rows

type Row = dict[str, Any]
type Split = Literal["train", "val", "test"]

RAGTRUTH_SETS = ("ragtruth", "ragtruth_qa", "ragtruth_data2txt")
HEADLINE_SETS = ("cnndm", "xsum", "wice", "claimverify", "factcheck_gpt", "expertqa", "lfqa", *RAGTRUTH_SETS)
FITTED_SETS = (*HEADLINE_SETS, "faithbench", "summedits")
UNSEEN_SETS = ("diasumfact", "hover")
"""Used for neither training nor calibration, so all their rows are test rows."""
_PAIR_FILES = ("pairs_anli", "pairs_bump", "pairs_cg2c", "pairs_vitaminc")
_CLUSTER_FILES = dict.fromkeys(("cnndm_train", "neus", "multinews_train"), 700)
_MAX_ROWS, _MAX_MAJORITY_REPEATS, _MAX_MINORITY_REPEATS = 30_000, 2, 6
_VALIDATION_ROWS = 25
"""The limit for each label, which keeps validation on a CPU to minutes."""
_MAX_SHARED_PHRASES, _MAX_PHRASE_DOCUMENTS = 20, 4
"""A phrase that occurs in more held-out documents is boilerplate, such as the keys of a JSON record."""


def read_rows(data_directory: Path, name: str) -> list[Row]:
    """Read `NAME.jsonl.xz`."""
    with xopen(data_directory / f"{name}.jsonl.xz", threads=0) as lines:
        return list(map(json.loads, lines))


def get_split(row: Row) -> Split:
    """Assign by a hash of the first document: 50% test, 15% validation and 35% training."""
    prefix = " ".join(row["documents"][0].lower().split())[:200]
    digest = hashlib.sha256(prefix.encode()).digest()
    return "test" if digest[-1] % 2 else "val" if digest[0] < 0.3 * 256 else "train"


def read_claims(data_directory: Path, name: str, split: Split) -> list[Row]:
    """Read one split of the labelled set `name`."""
    rows = read_rows(data_directory, f"labels_{name}")
    return [row for row in rows if ("test" if name in UNSEEN_SETS else get_split(row)) == split]


def sample_by_label(rows: Iterable[Row], limit: int, *, reseed: bool = False) -> list[Row]:
    """Return at most `limit` rows of each label, the same ones on every call.

    By default, `rows` are shuffled once, so a smaller sample is part of a larger one. With `reseed`, each label is
    drawn with its own generator, so its sample does not depend on the rows of the other.
    """
    rows, sample = list(rows), []
    if not reseed:
        Random(0).shuffle(rows)
    for label in (0, 1):
        members = [row for row in rows if row["label"] == label]
        sample += Random(0).sample(members, min(limit, len(members))) if reseed else members[:limit]
    return sample


def find_unseen_sets(data_directory: Path) -> list[str]:
    """Return those of `UNSEEN_SETS` that `data_directory` has. HoVer has no converter, so it is often missing."""
    return [name for name in UNSEEN_SETS if (data_directory / f"labels_{name}.jsonl.xz").exists()]


def write_splits(data_directory: Path, output_directory: Path) -> None:
    """Write `train/` and `val/`. No training row shares an article or a claim with a validation or test row."""
    validation = {name: read_claims(data_directory, name, "val") for name in FITTED_SETS}
    names = (*FITTED_SETS, *find_unseen_sets(data_directory))
    held_out = [row for name in names for row in read_claims(data_directory, name, "test")]
    held_out += [row for rows in validation.values() for row in rows]
    phrase_counts = Counter(chain.from_iterable(map(_find_phrases, {row["documents"][0] for row in held_out})))
    phrases = {phrase for phrase, count in phrase_counts.items() if count <= _MAX_PHRASE_DOCUMENTS}
    claims = {row["claim"] for row in held_out}

    def remove_leaks(rows: Iterable[Row]) -> list[Row]:
        return [
            row
            for row in rows
            if row.get("claim") not in claims
            and all(len(_find_phrases(text) & phrases) < _MAX_SHARED_PHRASES for text in row["documents"])
        ]

    random = Random(0)
    labelled = {name: read_claims(data_directory, name, "train") for name in FITTED_SETS}
    labelled["xent"] = [
        {
            "documents": row["documents"],
            "claim": row["summary"],
            "label": int(all(entity["label"] for entity in row["entities"])),
        }
        for row in read_rows(data_directory, "labels_entities")
    ]
    training = {name: _balance_classes(remove_leaks(rows), random) for name, rows in labelled.items()}
    for name, limit in (dict.fromkeys(_PAIR_FILES, _MAX_ROWS) | _CLUSTER_FILES).items():
        training[name] = remove_leaks(read_rows(data_directory, name)[:limit])
    validation = {name: sample_by_label(rows, _VALIDATION_ROWS) for name, rows in validation.items()}
    for split, files in (("train", training), ("val", validation)):
        (output_directory / split).mkdir(parents=True)
        for name, rows in files.items():
            numbered = (row | {"id": index} for index, row in enumerate(rows))
            append_rows(output_directory / split / f"{name}.jsonl", numbered)


def _find_phrases(document: str) -> set[int]:
    """Hash the word 12-grams of the opening of `document`."""
    tokens = "".join(
        filter(lambda character: character.isalnum() or character.isspace(), document[:1500].lower())
    ).split()
    return set(map(hash, zip(*(tokens[offset:] for offset in range(12)), strict=False)))


def _balance_classes(rows: list[Row], random: Random) -> list[Row]:
    """Resample to equal classes, so that the model cannot learn a label prior from a set's style."""
    minority, majority = sorted(([row for row in rows if row["label"] == label] for label in (0, 1)), key=len)
    size = min(_MAX_MAJORITY_REPEATS * len(majority), _MAX_MINORITY_REPEATS * len(minority))
    shuffled = (random.sample(members, len(members)) for members in (majority, minority))
    return [row for members in shuffled for row in islice(cycle(members), size)]


if __name__ == "__main__":
    run_command(lambda: write_splits(*map(Path, sys.argv[1:])))
