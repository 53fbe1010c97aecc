"""Test claims 2 and 4 of Pandey and Singh (2026) on a run's saved pools: `python -m benchmarks.claims RUN`.

The run needs the systems `greedy`, `rerank-verifier` and `constrained`, and the default weights.
"""

import sys
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from typing import cast

import numpy as np
from numpy.typing import ArrayLike
from rapidfuzz.distance import Prefix

from decoding.candidates import Candidate
from decoding.reporting.tables import format_cell
from decoding.results import CandidateRecord, Summary
from decoding.run.directory import RunDirectory
from decoding.selection.constraints import Shortfall
from decoding.selection.selectors import score_by_borda
from decoding.settings import SelectionSettings
from fadco.cli.runner import run_command
from fadco_core.statistics import bootstrap_mean

_DOMINANCE_RATIO = 10
"""The ratio of likelihood range to penalty range above which, per the paper, likelihood determines the selection."""


def measure_beam_similarity(beam_summary: Summary, greedy: Summary) -> dict[str, float]:
    """Return similarity measures of one cluster's beams (claim 2)."""
    texts = [candidate.text for candidate in beam_summary.candidates]
    words = [text.split() for text in texts]
    common_prefix_length = min(Prefix.similarity(words[0], beam_words) for beam_words in words)
    return {
        "all beams are the same": len(set(texts)) == 1,
        "some two beams are the same": len(set(texts)) < len(texts),
        "the best beam is the greedy summary": texts[0] == greedy.summary,
        "words in the beams' common opening": common_prefix_length / fmean(map(len, words)),
        "collapsed by eq. 21": bool(beam_summary.collapsed),
    }


def measure_score_scales(pool: Sequence[CandidateRecord], settings: SelectionSettings) -> dict[str, float]:
    """Return measures of the candidates that eq. 14 and Borda select from `pool` (claim 4)."""
    likelihoods = np.array([candidate.likelihood for candidate in pool])
    penalties = np.array(
        [Shortfall(**candidate.shortfall or {}).compute_weighted_sum(settings.penalty) for candidate in pool]
    )
    scores: dict[str, ArrayLike] = {
        "eq. 14": likelihoods - penalties,
        "Borda": score_by_borda(settings, cast(Sequence[Candidate], pool)),
    }
    is_dominant = bool(np.ptp(likelihoods) > _DOMINANCE_RATIO * np.ptp(penalties))
    likeliest_index = int(likelihoods.argmax())
    is_contested = pool[likeliest_index].support != max(candidate.support or 0.0 for candidate in pool)
    measures: dict[str, float] = {
        "some candidate is feasible": not penalties.all(),
        "the ratio is over 10": is_dominant,
    }
    for name, values in scores.items():
        selected_index = int(np.argmax(values))
        measures[f"{name} takes the likeliest"] = selected_index == likeliest_index
        measures[f"{name}'s choice has support"] = pool[selected_index].support or 0.0
        if is_dominant and is_contested:
            measures[f"{name} takes it, where the ratio is over 10 and it is not the best supported"] = (
                selected_index == likeliest_index
            )
    return measures


def main() -> None:
    """Print each measure's mean over the clusters that it applies to, in percent."""
    run_directory, values = RunDirectory(Path(sys.argv[1])), defaultdict(list)
    for cluster_id in run_directory.strata:
        if summaries := {summary.system: summary for summary in run_directory.read_summaries([cluster_id])}:
            measures = measure_beam_similarity(
                summaries["rerank-verifier"], summaries["greedy"]
            ) | measure_score_scales(summaries["constrained"].candidates, SelectionSettings())
            for name, value in measures.items():
                values[name].append(value)
    for name, column in values.items():
        print(f"{name}: {format_cell(bootstrap_mean(column))} of {len(column)}")


if __name__ == "__main__":
    run_command(main)
