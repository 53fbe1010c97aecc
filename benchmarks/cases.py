"""Check files of small labelled cases: `python -m benchmarks.cases --input FILES`."""

import json
import sys
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

import fadco
from benchmarks.splits import Row
from fadco.cli.runner import run_command
from fadco.options import parse_settings
from verifier.settings import DEFAULT_VERIFIER


@dataclass
class CaseSettings:
    """Print the cases that a verifier gets wrong, and its accuracy on each file.

    Args:
        input: JSON Lines files. A row has an `id`, `documents` and a `claim`, and one of: `expected`, a list of right
            verdicts; `verdict`, the right one; or `label`, which is 1 if the claim should pass.
        verifier: The verifier's name.
        limit: The maximum number of rows of each file.
    """

    input: list[Path] | Path
    verifier: str = DEFAULT_VERIFIER
    limit: int | None = None


def is_correct(row: Row, summary: fadco.Summary) -> bool:
    """Return whether the verdicts of `summary` are those that `row` expects."""
    if expected := row.get("expected") or ("verdict" in row and [row["verdict"]]):
        return bool(summary.claims) and all(sentence.verdict in expected for sentence in summary.claims)
    return summary.supported == bool(row["label"])


def measure_file(path: Path, verifier: fadco.Verifier, limit: int | None) -> None:
    """Print each error in `path`, then the accuracy and, if rows have both labels, the balanced accuracy."""
    rows = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines() if line.strip()][:limit]
    summaries = verifier.check_many((row["documents"], row["claim"]) for row in rows)
    results = [is_correct(row, summary) for row, summary in zip(rows, summaries, strict=True)]
    for row, summary, result in zip(rows, summaries, results, strict=True):
        for sentence in () if result else summary.claims:
            print(
                f"  {row['id']}: {sentence.verdict} ({sentence.support:.2f}): {sentence.text} {sentence.reason or ''}"
            )
    classes = [
        [result for row, result in zip(rows, results, strict=True) if row.get("label") == label] for label in (0, 1)
    ]
    balanced = f", balanced accuracy {fmean(map(fmean, classes)):.3f}" if all(classes) else ""
    print(f"{path.name}: {sum(results)} of {len(rows)} right{balanced}", flush=True)


def main() -> None:
    """Measure each file of `--input`, on a GPU if there is one."""
    settings = parse_settings(CaseSettings, sys.argv[1:], "python -m benchmarks.cases")
    verifier = fadco.Verifier(settings.verifier)
    for path in settings.input if isinstance(settings.input, list) else [settings.input]:
        measure_file(path, verifier, settings.limit)


if __name__ == "__main__":
    run_command(main)
