"""Measure checking and repair of given texts: `python -m benchmarks.answers [--data DIR] [--count 100]`."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import batched
from pathlib import Path
from typing import NamedTuple

from rapidfuzz.distance import LCSseq

from benchmarks.splits import Row, Split, get_split, read_rows, sample_by_label
from decoding.loading import load_audit_pipeline
from decoding.pipeline import Pipeline
from decoding.results import Summary
from decoding.run import directory
from decoding.run.repairing import build_repair_pipeline
from decoding.run.settings import EvaluationSettings
from decoding.settings import CheckingConfig
from fadco.cli.runner import run_command
from fadco.options import parse_settings
from fadco_core.corpus.cluster import Cluster
from fadco_core.text.normalization import extract_words
from verifier.answers.verdicts import is_backed
lazy from decoding.metrics.judges import JudgeMetric
lazy from fadco_core.runtime.hardware import Hardware
lazy from fadco_core.runtime.inference import InferenceCache

_CASES_DIRECTORY = Path(__file__).parent.parent / "tests/data/answers"
_REPAIR_SETS = ("labels_faithbench", "labels_ragtruth", "pairs_bump")
_BATCH_SIZE = 32


@dataclass
class AnswerBenchmarkSettings(CheckingConfig):
    """Measure the effect of Markdown on verdicts and, given `data`, the quality of repairs.

    Args:
        data: The directory of labels_faithbench, labels_ragtruth and pairs_bump, as .jsonl.xz.
        markdown: Measure the effect of Markdown.
        split: The split that the repaired sentences are drawn from.
        count: The number of false sentences to repair, and of true ones.
        judge: The model that judges the sentences before and after repair.
        cache: A directory that caches the outputs of the models.
        show: Print every edit.
    """

    data: Path | None = None
    markdown: bool = True
    split: Split = "test"
    count: int = 100
    judge: str = EvaluationSettings.judge
    cache: Path | None = None
    show: bool = False


class _Outcome(NamedTuple):
    """One labelled sentence after a repair."""

    set_name: str
    label: int
    is_untouched: bool
    rejected_before: int
    rejected_after: int
    word_count: int
    kept_word_count: int


def measure_markdown(pipeline: Pipeline) -> None:
    """Print how often Markdown changes a verdict, and the errors on whole Markdown answers."""
    rows = list(directory.read_rows(_CASES_DIRECTORY / "workplace.jsonl"))
    plain, formatted = (_process_rows(pipeline, rows, column) for column in ("claim", "markdown"))
    changed_ids = [
        row["id"]
        for row, first, second in zip(rows, plain, formatted, strict=True)
        if [each.verdict for each in first.claims] != [each.verdict for each in second.claims]
    ]
    print(
        f"The same verdict as plain text and as Markdown: {len(rows) - len(changed_ids)} of {len(rows)}", *changed_ids
    )
    labels = {row["markdown"]: row["label"] for row in rows}
    verdicts: dict[int | None, dict[str, str]] = {None: {}, 0: {}, 1: {}}
    for summary in _process_rows(pipeline, list(directory.read_rows(_CASES_DIRECTORY / "markdown.jsonl")), "summary"):
        for sentence in summary.sentences:
            line = summary.summary[summary.summary.rfind("\n", 0, sentence.start) + 1 :].partition("\n")[0]
            verdicts[labels.get(line)][sentence.text] = sentence.verdict
    for label, title in (
        (None, "Headings and greetings that fail"),
        (0, "False bullets that pass"),
        (1, "True bullets that fail"),
    ):
        errors = [
            text for text, verdict in verdicts[label].items() if (verdict in ("supported", "no-claim")) == (label == 0)
        ]
        print(f"{title}: {len(errors)} of {len(verdicts[label])}", *errors, sep="\n  ")


def measure_repair(settings: AnswerBenchmarkSettings, data: Path, pipeline: Pipeline, judge: JudgeMetric) -> None:
    """Print a table that compares repair with deleting every sentence that fails."""
    rows = _sample_rows(data, settings.split, settings.count)
    checked = _process_rows(pipeline, rows, "claim")
    repaired = _process_rows(build_repair_pipeline(pipeline), rows, "claim")
    for row, summary in zip(rows, repaired, strict=True) if settings.show else ():
        for repair in summary.repairs:
            print(f"{row['id']}, label {row['label']}, {repair.action}\n- {repair.before}\n+ {repair.after}")
    original = [[sentence.text for sentence in summary.sentences] for summary in checked]
    results = {
        "Repair": [[sentence.text for sentence in summary.sentences] for summary in repaired],
        "Deletion": [
            [sentence.text for sentence in summary.sentences if is_backed(sentence) or not sentence.is_claim]
            for summary in checked
        ],
    }
    claims = list(
        dict.fromkeys(
            (tuple(row["documents"]), text)
            for sentence_lists in (original, *results.values())
            for row, texts in zip(rows, sentence_lists, strict=True)
            for text in texts
        )
    )
    supports = dict(zip(claims, judge.compute_support(claims, judge.THRESHOLD), strict=True))

    def build_outcome(row: Row, before: list[str], after: list[str]) -> _Outcome:
        rejected_before, rejected_after = (
            sum(supports[tuple(row["documents"]), text] <= judge.THRESHOLD for text in texts)
            for texts in (before, after)
        )
        words, new_words = (extract_words(" ".join(texts)) for texts in (before, after))
        kept_count = LCSseq.similarity(words, new_words)
        return _Outcome(
            row["set"], row["label"], before == after, rejected_before, rejected_after, len(words), kept_count
        )

    print("\n| Method | Set | Rejected by the judge | False ones changed | True ones untouched | Words kept |")
    print("|---|---|---:|---:|---:|---:|")
    for method, sentence_lists in results.items():
        outcomes = [build_outcome(*each) for each in zip(rows, original, sentence_lists, strict=True)]
        for name in ("all", *_REPAIR_SETS):
            cells = _format_outcomes([outcome for outcome in outcomes if name in ("all", outcome.set_name)])
            print(f"| {method} | {name} | {cells} |")


def _sample_rows(data: Path, split: Split, count: int) -> list[Row]:
    """Draw `count` rows of each label, evenly from the sets. A smaller sample is part of a larger one."""
    sample = []
    for position, name in enumerate(_REPAIR_SETS):
        rows = [row | {"set": name} for row in read_rows(data, name) if get_split(row) == split]
        sample += sample_by_label(rows, len(range(position, count, len(_REPAIR_SETS))))
    return sample


def _process_rows(pipeline: Pipeline, rows: Sequence[Row], column: str) -> list[Summary]:
    clusters = (Cluster(str(row["id"]), tuple(row["documents"]), candidates=(row[column],)) for row in rows)
    return [
        summary for batch in batched(clusters, _BATCH_SIZE, strict=False) for summary in pipeline.summarize_batch(batch)
    ]


def _format_outcomes(outcomes: Sequence[_Outcome]) -> str:
    before, after = sum(each.rejected_before for each in outcomes), sum(each.rejected_after for each in outcomes)
    changed = [not each.is_untouched for each in outcomes if each.label == 0]
    untouched = [each.is_untouched for each in outcomes if each.label == 1]
    kept = sum(each.kept_word_count for each in outcomes) / max(1, sum(each.word_count for each in outcomes))
    return (
        f"{before} to {after} ({(after - before) / max(1, before):+.0%}) | {sum(changed)} of {len(changed)} | "
        f"{sum(untouched)} of {len(untouched)} | {kept:.0%}"
    )


def main() -> None:
    """Run the measurements that the flags select."""
    settings = parse_settings(AnswerBenchmarkSettings, sys.argv[1:], "python -m benchmarks.answers")
    hardware = Hardware.resolve(settings.device, settings.precision)
    inference_cache = InferenceCache(settings.cache) if settings.cache else None
    pipeline = load_audit_pipeline(settings, hardware, inference_cache)
    if settings.markdown:
        measure_markdown(pipeline)
    if settings.data:
        measure_repair(settings, settings.data, pipeline, JudgeMetric(settings.judge, hardware, inference_cache))


if __name__ == "__main__":
    run_command(main)
