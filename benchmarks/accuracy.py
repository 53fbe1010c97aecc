"""Measure agreement with labelled claims: `python -m benchmarks.accuracy --data DIR --verifiers accurate,fast`.

`benchmarks.splits` defines the validation and test splits.
"""

import operator
import sys
import time
from collections import Counter
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Any, Literal

import fadco
from benchmarks.splits import (
    FITTED_SETS,
    HEADLINE_SETS,
    RAGTRUTH_SETS,
    Row,
    find_unseen_sets,
    get_split,
    read_claims,
    read_rows,
    sample_by_label,
)
from fadco.cli.runner import run_command
from fadco.options import parse_settings
from fadco_core.text.sentences import is_complete_sentence, split_sentences
from fadco_core.text.words import count_words
from verifier.agreement import compute_agreement


@dataclass
class AccuracySettings:
    """Measure verifiers on labelled claims.

    Args:
        data: A directory of .jsonl.xz files, as docs/data.md describes.
        verifiers: Verifier names, separated by commas.
        settings: A YAML file of verification settings, or paper.
        split: The rows to measure.
        limit: Sample at most this many rows of each class from each set.
        extras: Also measure verbatim sentences, entities, and agreement with fp32.
    """

    data: Path
    verifiers: str = "accurate"
    settings: str | None = None
    split: Literal["val", "test"] = "test"
    limit: int = 10_000
    extras: bool = False

    def sample_claims(self, name: str) -> list[Row]:
        """Return the rows to measure of the labelled set `name`."""
        return sample_by_label(read_claims(self.data, name, self.split), self.limit, reseed=True)


def measure_claims(settings: AccuracySettings, verifier: Any) -> None:
    """Print balanced accuracy, AUC, calibration error, and how often true claims are called contradicted."""
    accuracies, aucs, claim_count, seconds = {}, {}, 0, 0.0
    for name in (*FITTED_SETS, *(find_unseen_sets(settings.data) if settings.split == "test" else ())):
        rows, started = settings.sample_claims(name), time.perf_counter()
        results = verifier.check_many((row["documents"], row["claim"]) for row in rows)
        claim_count, seconds = claim_count + len(rows), seconds + time.perf_counter() - started
        scores = [min((claim.support for claim in result.claims), default=0.0) for result in results]
        labels, articles = [row["label"] for row in rows], [row["documents"][0] for row in rows]
        agreement = compute_agreement(labels, scores, [result.supported for result in results], articles)
        true_claim_results = [result for result, label in zip(results, labels, strict=True) if label]
        error_rate = fmean(
            any(sentence.verdict == "contradicted" for sentence in result.sentences) for result in true_claim_results
        )
        cells = (
            f"{key} {interval['mean']:.3f} [{interval['low']:.2f}, {interval['high']:.2f}]"
            for key, interval in agreement.items()
        )
        print(f"  {name}, {len(rows)} rows: {', '.join(cells)}, true claims called contradicted {error_rate:.1%}")
        accuracies[name], aucs[name] = agreement["balanced_accuracy"]["mean"], agreement["auc"]["mean"]
    weights = [1 / len(RAGTRUTH_SETS) if name in RAGTRUTH_SETS else 1 for name in HEADLINE_SETS]
    for title, values in (("balanced accuracy", accuracies), ("AUC", aucs)):
        print(
            f"  mean {title} of the eight headline sets: {fmean([values[name] for name in HEADLINE_SETS], weights):.3f}"
        )
    print(f"  {claim_count / seconds:.1f} claims a second", flush=True)


def measure_precision(settings: AccuracySettings, verifier: Any) -> None:
    """Print how often fp32 gives the same verdict, on every tenth claim."""
    pairs = [(row["documents"], row["claim"]) for name in HEADLINE_SETS for row in settings.sample_claims(name)[::10]]
    fp32_verifier = fadco.Verifier(verifier.settings.verifier, config=settings.settings, precision="fp32")
    verdicts, fp32_verdicts = (
        [sentence.verdict for result in model.check_many(pairs) for sentence in result.sentences]
        for model in (verifier, fp32_verifier)
    )
    print(
        f"  the same verdict in fp32: {sum(map(operator.eq, verdicts, fp32_verdicts, strict=False))} of {len(verdicts)}"
    )


def measure_verbatim(settings: AccuracySettings, verifier: Any) -> None:
    """Print verdict counts for five sentences from each of 100 Multi-News clusters, checked against that cluster."""
    random, pairs = Random(0), []
    for row in islice(read_rows(settings.data, "multinews_raw_test"), 100):
        sentences = [text for document in row["documents"] for text in split_sentences(document)]
        complete_sentences = [text for text in sentences if count_words(text) >= 6 and is_complete_sentence(text)]
        pairs += [
            (row["documents"], text) for text in random.sample(complete_sentences, min(5, len(complete_sentences)))
        ]
    print(
        "  verbatim:",
        dict(Counter(sentence.verdict for result in verifier.check_many(pairs) for sentence in result.sentences)),
    )


def measure_entities(settings: AccuracySettings, verifier: Any) -> None:
    """Print entity F1. A labelled entity is flagged if it overlaps an ungrounded entity; other flags count as extra."""
    rows = [row for row in read_rows(settings.data, "labels_entities") if get_split(row) == settings.split]
    counts = Counter[str]()
    for row, result in zip(rows, verifier.check_many((row["documents"], row["summary"]) for row in rows), strict=True):
        flagged = [
            set(range(start := row["summary"].index(sentence.text) + entity.start, start + len(entity.text)))
            for sentence in result.sentences
            for entity in sentence.entities
            if not entity.grounded
        ]
        labelled_spans = [range(entity["start"], entity["end"]) for entity in row["entities"]]
        for entity, labelled_span in zip(row["entities"], labelled_spans, strict=True):
            is_flagged = any(not span.isdisjoint(labelled_span) for span in flagged)
            counts[(("missed", "found"), ("right", "wrong"))[entity["label"]][is_flagged]] += 1
        counts["extra"] += sum(
            all(span.isdisjoint(labelled_span) for labelled_span in labelled_spans) for span in flagged
        )
    numerator = 2 * counts["found"]
    denominator = numerator + counts["missed"] + counts["wrong"]
    print(f"  entities: {dict(counts)}; F1 {numerator / denominator:.3f}", end=", ")
    print(f"or {numerator / (denominator + counts['extra']):.3f} with the extra ones as errors")


def main() -> None:
    """Measure each verifier in `--verifiers` through the Python API."""
    settings = parse_settings(AccuracySettings, sys.argv[1:], "python -m benchmarks.accuracy")
    for name in settings.verifiers.split(","):
        print(name)
        verifier = fadco.Verifier(name, config=settings.settings)
        extras = (measure_verbatim, measure_entities, measure_precision) if settings.extras else ()
        for measure in (measure_claims, *extras):
            measure(settings, verifier)


if __name__ == "__main__":
    run_command(main)
