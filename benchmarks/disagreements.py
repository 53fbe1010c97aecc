"""Measure the disagreement detector: `python -m benchmarks.disagreements --data DIR`."""

import sys
from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from statistics import fmean
from typing import Literal

from benchmarks.conflict_fitting import read_written_pairs
from benchmarks.splits import get_split, read_rows
from fadco.cli.runner import run_command
from fadco.options import parse_settings
from fadco_core.runtime.hardware import Hardware
from fadco_core.text.sentences import is_complete_sentence
from fadco_core.text.words import count_words
from verifier.checker import Checker
from verifier.retrieval import EvidenceIndex
from verifier.settings import DEFAULT_VERIFIER, VerificationConfig

_LEAD_SENTENCES = 3


@dataclass
class DisagreementBenchmarkSettings:
    """Measure how many labelled conflicts are found, and how often real news is flagged.

    Args:
        data: A directory of .jsonl.xz files, as docs/data.md describes.
        verifier: The verifier's name.
        split: The half of the labelled pairs, and the Multi-News split, to measure. The classifier was fitted on val.
        limit: The number of Multi-News clusters.
        show: Print each disagreement in those clusters.
    """

    data: Path
    verifier: str = DEFAULT_VERIFIER
    split: Literal["val", "test"] = "test"
    limit: int = 100
    show: bool = False


def measure_conflicts(settings: DisagreementBenchmarkSettings, checker: Checker) -> None:
    """Print the share of labelled document pairs that have a disagreement, by label and by origin."""
    is_test = settings.split == "test"
    rows = [row for row in read_rows(settings.data, "conflicts") if (get_split(row) == "test") == is_test]
    results = checker.find_disagreements([checker.build_index(row["documents"]) for row in rows])
    groups = defaultdict(list)
    for row, disagreements in zip(rows, results, strict=True):
        names = ["conflicts", f"conflicts from {row['id'].split('-')[0]}"] if row["conflict"] else ["agreeing pairs"]
        for name in names:
            groups[name].append(bool(disagreements))
    for name, flags in sorted(groups.items()):
        print(f"{name}: {sum(flags)} of {len(flags)} flagged, {fmean(flags):.1%}", flush=True)


def measure_written_pairs(settings: DisagreementBenchmarkSettings, checker: Checker) -> None:
    """Print how many written pairs are flagged: each pair alone, and all of them as two long documents."""
    pairs = read_written_pairs("written_test" if settings.split == "test" else "written_train")
    long_documents = ["\n\n".join(pair[side] for pair in pairs) for side in (1, 2)]
    *results, combined = checker.find_disagreements(
        [checker.build_index(documents) for documents in (*(pair[1:] for pair in pairs), long_documents)]
    )
    for name, disagreements in (("alone", chain.from_iterable(results)), ("in two documents", combined)):
        flagged = {disagreement.texts for disagreement in disagreements}
        conflicts = {pair[1:] for pair in pairs if pair[0]}
        print(
            f"written pairs {name}: {len(flagged & conflicts)} of {len(conflicts)} conflicts found;",
            f"{len(flagged - conflicts)} other pairs flagged, with {len(pairs) - len(conflicts)} that agree",
        )


def measure_news(settings: DisagreementBenchmarkSettings, checker: Checker) -> None:
    """Print the disagreements and the cost on Multi-News clusters, and the verdicts on their lead sentences."""
    rows = read_rows(settings.data, f"multinews_raw_{settings.split}")[: settings.limit]
    indexes = [checker.build_index(row["documents"]) for row in rows]
    start_count = checker.nli.scored_pair_count
    results = checker.find_disagreements(indexes)
    pair_count = checker.nli.scored_pair_count - start_count
    for disagreement in (each for cluster in results for each in cluster if settings.show):
        print(f"{disagreement.score:.2f} {disagreement.reason}", *disagreement.texts, sep="\n    ")
    print(
        f"Multi-News: {sum(map(len, results))} disagreements in {sum(map(bool, results))} of {len(rows)} clusters;",
        f"{pair_count} NLI pairs for {sum(len(each.texts) for each in indexes)} sentences",
    )
    verdicts, pair_counts = Counter[str](), []
    for index in indexes:
        requests = [(index, text) for text in _select_leads(index)]
        start_count = checker.nli.scored_pair_count
        verdicts.update(sentence.verdict for sentence in checker.verify_sentences(requests, [()] * len(requests)))
        pair_counts.append(checker.nli.scored_pair_count - start_count)
    print(f"lead sentences: {dict(verdicts)}; {sum(pair_counts)} NLI pairs, none in {pair_counts.count(0)} clusters")


def _select_leads(index: EvidenceIndex) -> list[str]:
    """Return the first complete sentences of each document, as an extractive summary would."""
    leads = []
    for document in range(len(index.documents)):
        texts = (index.texts[sentence] for sentence in index.get_document_sentences(document))
        leads += [text for text in texts if count_words(text) >= 6 and is_complete_sentence(text)][:_LEAD_SENTENCES]
    return leads


def main() -> None:
    """Run every measurement, on a GPU if there is one."""
    settings = parse_settings(DisagreementBenchmarkSettings, sys.argv[1:], "python -m benchmarks.disagreements")
    checker = Checker(settings.verifier, VerificationConfig(), Hardware.resolve("auto"))
    for measure in (measure_conflicts, measure_written_pairs, measure_news):
        measure(settings, checker)


if __name__ == "__main__":
    run_command(main)
