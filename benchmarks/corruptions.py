"""Count errors on synthetic pairs: `python -m benchmarks.corruptions CLUSTERS VERIFIER [VERIFIER ...]`."""

import sys
from collections import Counter
from itertools import islice
from pathlib import Path
from random import Random

from fadco.cli.runner import run_command
from fadco_core.corpus.cluster import Cluster
from fadco_core.corpus.readers import read_clusters
from fadco_core.runtime.hardware import Hardware
from verifier.checker import Checker
from verifier.scoring.nli import ENTAILMENT
from verifier.settings import VerificationConfig, VerifierDataConfig
from verifier.training.pairs import build_examples

CLUSTER_COUNT = 50


def main() -> None:
    """Print each verifier's entailment false positives plus false negatives, on pairs built with the first verifier."""
    path, *names = sys.argv[1:]
    checkers = {name: Checker(name, VerificationConfig(), Hardware.resolve()) for name in names}
    clusters = list(islice((row for row in read_clusters(Path(path)) if isinstance(row, Cluster)), CLUSTER_COUNT))
    examples = build_examples(
        clusters, checkers[names[0]], VerifierDataConfig(synthetic=4), Random(0), is_validation=True
    )
    totals = Counter(example.kind for example in examples)
    for name, checker in checkers.items():
        labels = checker.nli.compute_logits([(example.premise, example.claim) for example in examples]).argmax(1)
        pairs = zip(examples, labels, strict=True)
        errors = Counter(
            example.kind for example, label in pairs if (label == ENTAILMENT) != (ENTAILMENT in example.allowed)
        )
        print(name, ", ".join(f"{kind} {errors[kind]}/{total}" for kind, total in sorted(totals.items())))


if __name__ == "__main__":
    run_command(main)
