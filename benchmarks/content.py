"""Content selection: `python -m benchmarks.content {rouge DATA [LIMIT] | speed DATA | training-data DATA FILE}`.

For `rouge` and `speed`, DATA is the directory of the sets, or one file of news clusters.
"""

import sys
import time
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import cycle, islice
from pathlib import Path
from statistics import fmean, median

import fadco
from benchmarks.splits import Row, get_split, read_rows
from decoding.content.extraction import ClusterContent, extract_content
from decoding.content.lead import extract_lead
from decoding.metrics.basic import get_rouge_scorer
from fadco.cli.runner import run_command
from fadco_core.corpus.cluster import Cluster
from fadco_core.corpus.readers import read_clusters
from fadco_core.errors import FadcoError, raise_unless
from fadco_core.files import append_rows, write_text
from fadco_core.text.words import count_words

_WORDS_BY_SET = {"multinews_raw_test": 220, "duc2003": 100, "fewsum": 50, "qmsum": 70}
_TEST_CLUSTER_COUNT, _MAX_SPEED_CLUSTERS = 100, 1000
_TRAINING_LIMITS = {"multinews_raw_val": None, "neus": 1200, "cnndm_train": 500, "multinews_train": 3000}
_TRAINING_REPEATS = {"duc2003": 2, "fewsum": 6, "qmsum": 1}
"""The sets that a hash splits in half, with the number of times that each training row is repeated."""


def write_training_data(data_directory: Path, output_path: Path) -> None:
    """Write the clusters that the bundled scorer is trained on."""
    names = _find_sets(data_directory, _TRAINING_LIMITS)
    rows = [row for name in names for row in read_rows(data_directory, name)[: _TRAINING_LIMITS[name]]]
    for name in _find_sets(data_directory, _TRAINING_REPEATS):
        rows += _TRAINING_REPEATS[name] * [row for row in read_rows(data_directory, name) if get_split(row) != "test"]
    write_text(output_path, "")
    append_rows(output_path, (row | {"id": number} for number, row in enumerate(rows)))


def print_rouge(data_path: Path, limit: int | None = None) -> None:
    """Print ROUGE F1 on each test set, averaged over references, and how often a query is reported as unaddressed."""
    if data_path.is_file():
        sets = {data_path.name: _read_file_rows(data_path, limit)}
    else:
        sets = {name: _read_test_rows(data_path, name)[:limit] for name in _find_sets(data_path, _WORDS_BY_SET)}
    raise_unless(sets, f"{data_path} has none of the sets; pass one file of clusters, or see docs/data.md")
    print("| Set | Clusters | System | ROUGE-1 | ROUGE-2 | Words | Within 10% |\n|---|---:|---|---:|---:|---:|---:|")
    for name, rows in sets.items():
        _print_set(name, rows, _WORDS_BY_SET.get(name, _WORDS_BY_SET["multinews_raw_test"]))
    if "qmsum" in sets:
        meetings, words = sets["qmsum"], _WORDS_BY_SET["qmsum"]
        extracts = [extract_content(row["documents"], words=words, query=row["query"]) for row in meetings]
        _print_row("qmsum", "`extract` with the query", meetings, [extract.text for extract in extracts], words)
        count = sum(bool(extract.content.warning) for extract in extracts)
        print(f"Queries reported as unaddressed by their own meeting: {count} of {len(meetings)}")
    if news := "qmsum" in sets and sets.get("multinews_raw_test"):
        pairs = zip(cycle(news), sets["qmsum"])
        count = sum(bool(ClusterContent(row["documents"], query=meeting["query"]).warning) for row, meeting in pairs)
        print(f"Queries reported as unaddressed by a news cluster: {count} of {len(sets['qmsum'])}")


def _read_file_rows(path: Path, limit: int | None) -> list[Row]:
    clusters = (row for row in read_clusters(path, "reference") if isinstance(row, Cluster))
    return [{"documents": cluster.documents, "references": cluster.references} for cluster in islice(clusters, limit)]


def _find_sets(data_directory: Path, names: Iterable[str]) -> Iterator[str]:
    for name in names:
        if (data_directory / f"{name}.jsonl.xz").exists():
            yield name
        else:
            print(f"Skipping {name}, which {data_directory} lacks", file=sys.stderr)


def _print_set(name: str, rows: list[Row], words: int) -> None:
    _print_row(name, "`lead`", rows, [_extract_lead_text(tuple(row["documents"]), words) for row in rows], words)
    _print_row(name, "`extract`", rows, [_extract_text(tuple(row["documents"]), words) for row in rows], words)


@cache
def _extract_lead_text(documents: tuple[str, ...], words: int) -> str:
    return extract_lead(documents, words).text


@cache  # A meeting has one row for each of its queries.
def _extract_text(documents: tuple[str, ...], words: int) -> str:
    return extract_content(documents, words=words).text


def _read_test_rows(data_directory: Path, name: str) -> list[Row]:
    rows = read_rows(data_directory, name)
    return (
        [row for row in rows if get_split(row) == "test"] if name in _TRAINING_REPEATS else rows[:_TEST_CLUSTER_COUNT]
    )


def _print_row(name: str, system: str, rows: list[Row], summaries: list[str], words: int) -> None:
    scorer = get_rouge_scorer(("rouge1", "rouge2"))
    scores = [
        [scorer.score(reference, summary) for reference in row.get("references") or [row["summary"]]]
        for row, summary in zip(rows, summaries, strict=True)
    ]
    rouge_1, rouge_2 = (
        100 * fmean(fmean(score[kind].fmeasure for score in group) for group in scores) for kind in ("rouge1", "rouge2")
    )
    lengths = [count_words(summary) for summary in summaries]
    in_range = fmean(10 * abs(length - words) <= words for length in lengths)
    cells = f"{rouge_1:.1f} | {rouge_2:.1f} | {fmean(lengths):.0f} | {in_range:.0%}"
    print(f"| {name} | {len(rows)} | {system} | {cells} |", flush=True)


def print_speed(data_path: Path) -> None:
    """Print warm CPU times: on clusters of about 2,000 words, and by the number of documents."""
    path = data_path if data_path.is_file() else data_path / "multinews_raw_val.jsonl.xz"
    clusters = [row["documents"] for row in _read_file_rows(path, _MAX_SPEED_CLUSTERS)]
    samples = [documents for documents in clusters if 1800 <= sum(map(count_words, documents)) <= 2200][:8]
    raise_unless(samples, f"{path} has no cluster of 1,800 to 2,200 words")
    summarizer = fadco.Summarizer(system="extract", device="cpu")
    summarizer.summarize(clusters[0])
    for label, function in (("selection", extract_content), ("selection and verdicts", summarizer.summarize)):
        seconds = median(_measure_cpu_seconds(function, documents) for documents in samples)
        print(f"2,000 words, {label}: {seconds:.2f} CPU seconds")
    for count in (10, 100, 1000):
        documents = list(islice(cycle(text for cluster in clusters for text in cluster), count))
        seconds = _measure_cpu_seconds(extract_content, documents)
        print(f"{count} documents, {len(' '.join(documents).split()):,} words, selection: {seconds:.2f} CPU seconds")


def _measure_cpu_seconds(function: Callable[[list[str]], object], documents: list[str]) -> float:
    started = time.process_time()
    function(documents)
    return time.process_time() - started


def _dispatch_command(arguments: list[str]) -> None:
    match arguments:
        case ["rouge", data_directory]:
            print_rouge(Path(data_directory))
        case ["rouge", data_directory, limit] if limit.isdecimal() and int(limit):
            print_rouge(Path(data_directory), int(limit))
        case ["speed", data_directory]:
            print_speed(Path(data_directory))
        case ["training-data", data_directory, output_path]:
            write_training_data(Path(data_directory), Path(output_path))
        case _:
            raise FadcoError(f"usage: {__doc__}")


if __name__ == "__main__":
    run_command(lambda: _dispatch_command(sys.argv[1:]))
