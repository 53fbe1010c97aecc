"""Fit the disagreement detector's classifier: `python -m benchmarks.conflict_fitting --data DIR`."""

import json
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import cycle
from pathlib import Path

lazy from sklearn.linear_model import LogisticRegression

from benchmarks.splits import read_rows
from fadco.cli.runner import run_command
from fadco.options import parse_settings
from fadco_core.files import write_versioned_json
from fadco_core.runtime.hardware import Hardware
from fadco_core.runtime.inference import InferenceCache
from verifier.checker import Checker
from verifier.disagreements.classifier import FORMAT_VERSION, WEIGHTS_PATH, compute_features
from verifier.disagreements.comparisons import Comparison, find_comparisons
from verifier.retrieval import EvidenceIndex
from verifier.settings import DEFAULT_VERIFIER, VerificationConfig

_PAIRS_DIRECTORY = Path(__file__).parent / "data" / "conflict_pairs"
_SENTENCE_COUNTS = (1, 1, 8, 8, 30, 30)
"""The written pairs are assigned to documents of these lengths in turn, since a plain conflict can be in any."""


@dataclass
class FittingSettings:
    """Fit the classifier to the labelled pairs of sentences, and replace its bundled weights.

    Args:
        data: A directory of .jsonl.xz files, as docs/data.md describes.
        cache: A directory in which to cache the NLI model's outputs.
    """

    data: Path
    cache: Path | None = None


def read_written_pairs(name: str) -> list[tuple[bool, str, str]]:
    """Read `NAME.txt`: on each line, whether two sentences conflict, and the sentences."""
    rows = (line.split(" | ") for line in (_PAIRS_DIRECTORY / f"{name}.txt").read_text("utf-8").splitlines())
    return [(label == "1", first, second) for label, first, second in rows]


def build_written_examples() -> Iterator[tuple[Comparison, bool]]:
    """Yield each written training pair that the detector compares, with its label."""
    for (label, first, second), sentence_count in zip(read_written_pairs("written_train"), cycle(_SENTENCE_COUNTS)):
        for comparison in find_comparisons(EvidenceIndex([first, second]), 0, first):
            yield comparison._replace(sentence_count=sentence_count), label


def build_corpus_examples(data_directory: Path) -> Iterator[tuple[Comparison, bool]]:
    """Yield each labelled pair of corpus sentences that the detector compares, with its label."""
    read_documents = cache(lambda name: {row["id"]: row["documents"] for row in read_rows(data_directory, name)})
    for line in (_PAIRS_DIRECTORY / "corpus_labels.jsonl").read_text("utf-8").splitlines():
        row = json.loads(line)
        index = EvidenceIndex(read_documents(row["set"])[row["id"]])
        sentences = {(span.document, span.start): sentence for sentence, span in enumerate(index.spans)}
        for document, start, other_document, other_start, label in row["pairs"]:
            if (sentence := sentences.get((document, start))) is None:
                continue
            for comparison in find_comparisons(index, sentence, index.statement_texts[sentence]):
                if comparison.counterpart == sentences.get((other_document, other_start)):
                    yield comparison, bool(label)


def main() -> None:
    """Fit by L2-regularized logistic regression, on the pairs that reach the classifier."""
    settings = parse_settings(FittingSettings, sys.argv[1:], "python -m benchmarks.conflict_fitting")
    inference_cache = InferenceCache(settings.cache) if settings.cache else None
    checker = Checker(DEFAULT_VERIFIER, VerificationConfig(), Hardware.resolve("auto", "fp32"), inference_cache)
    comparisons, labels = zip(*build_written_examples(), *build_corpus_examples(settings.data), strict=True)
    examples = [each for each in zip(compute_features(checker.scorer, comparisons), labels, strict=True) if each[0]]
    model = LogisticRegression(alpha=1.0, fit_intercept=False, solver="newton-cholesky")
    model.fit([list(features.values()) for features, _ in examples], [label for _, label in examples])
    weights = dict(zip(examples[0][0], model.coef_[0].round(2).tolist(), strict=True))
    write_versioned_json(WEIGHTS_PATH, FORMAT_VERSION, {"weights": weights})
    print(f"{len(examples)} of {len(labels)} pairs, {sum(label for _, label in examples)} of them conflicts: {weights}")


if __name__ == "__main__":
    run_command(main)
