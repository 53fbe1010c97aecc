"""Correlate `recall` with people's content scores on REALSumm: `python -m benchmarks.recall --data DATA`."""

import sys
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import Literal

import numpy as np
from scipy import stats

from benchmarks.splits import Row, get_split, read_rows
from decoding.metrics.basic import get_rouge_scorer
from decoding.metrics.catalog import MetricModels
from decoding.metrics.loading import load_recall_metric
from decoding.metrics.recall import RecallMetric, compute_recall
from decoding.reporting.tables import format_cell
from fadco.cli.runner import run_command
from fadco.options import parse_settings
from fadco_core.runtime.hardware import Hardware
from fadco_core.statistics import run_paired_tests

_BASELINE = "ROUGE-1 recall"


@dataclass
class RecallSettings:
    """Print each metric's correlation with people's scores among the summaries of one article, averaged over articles.

    Args:
        data: The directory of coverage_realsumm.jsonl.xz.
        split: The half of the articles to use. The metric was designed on tuning.
        articles: Maximum number of articles, each with 25 summaries.
        verifier: The verifier of `recall`.
    """

    data: Path
    split: Literal["test", "tuning"] = "test"
    articles: int | None = None
    verifier: str = MetricModels.recall


def print_correlations(settings: RecallSettings) -> None:
    """Print a table of mean correlations, and of each Pearson correlation's paired difference from `_BASELINE`'s."""
    rows_by_article = defaultdict(list)
    for row in read_rows(settings.data, "coverage_realsumm"):
        if (get_split(row) == "test") == (settings.split == "test"):
            rows_by_article[row["documents"][0]].append(row)
    metric = load_recall_metric(settings.verifier, Hardware.resolve("auto"), None)
    articles = [_correlate_scores(metric, rows) for rows in list(rows_by_article.values())[: settings.articles]]
    print(f"{len(articles)} {settings.split} articles, verifier {settings.verifier}; correlations times 100\n")
    print(f"| Metric | Pearson | Spearman | Kendall | Pearson minus {_BASELINE} |\n|---|---:|---:|---:|---|")
    for name in articles[0]:
        means = np.mean([article[name] for article in articles], axis=0)
        [test] = run_paired_tests([[article[name][0] - article[_BASELINE][0]] for article in articles])
        print(f"| {name} | {' | '.join(f'{100 * mean:.1f}' for mean in means)} | {format_cell(test, sign='+')} |")


def _correlate_scores(metric: RecallMetric, rows: list[Row]) -> dict[str, list[float]]:
    """Return each metric's three correlations on one article. A constant score has a correlation of 0."""
    pairs = [(row["summary"], row["prediction"]) for row in rows]
    rouge_scores = [get_rouge_scorer(("rouge1", "rouge2")).score(*pair) for pair in pairs]
    fact_lists = metric.score_facts(pairs)
    scores = {
        "`recall`": [compute_recall(facts) for facts in fact_lists],
        "`recall` without partial credit": [compute_recall(facts, partial_credit=0) for facts in fact_lists],
        _BASELINE: [score["rouge1"].recall for score in rouge_scores],
        "ROUGE-2 recall": [score["rouge2"].recall for score in rouge_scores],
    }
    expected = [fmean(row["labels"]) for row in rows]
    return {
        name: [
            float(np.nan_to_num(correlate(values, expected).statistic))
            for correlate in (stats.pearsonr, stats.spearmanr, stats.kendalltau)
        ]
        for name, values in scores.items()
    }


if __name__ == "__main__":
    run_command(lambda: print_correlations(parse_settings(RecallSettings, sys.argv[1:], "python -m benchmarks.recall")))
