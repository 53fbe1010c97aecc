"""Converters for the summarization sets. Each yields rows with `id`, `documents` and `summary`."""

import csv
from collections.abc import Iterator
from operator import itemgetter
from pathlib import Path

lazy from pyarrow import parquet

from benchmarks.data.sources import find_file, find_files, read_json, read_json_lines, read_table
from benchmarks.splits import Row
from fadco_core.corpus.encoding import read_lines
from fadco_core.corpus.multinews import read_source_file


def convert_multinews(source_directory: Path, split: str) -> Iterator[Row]:
    """Convert the whole, cased clusters of the official release."""
    for _, row in read_source_file(find_file(source_directory, f"multi_news/data/{split}.src*")):
        [summary] = row["summary"]
        yield {"id": f"multinews-{split}-{row['id'] - 1}", "documents": row["documents"], "summary": summary.strip()}


def convert_truncated_multinews(source_directory: Path, split: str) -> Iterator[Row]:
    """Convert the truncated clusters that Multi-News+ stores beside its cleansed ones."""
    records = (
        record
        for path in find_files(source_directory, "multi_news_plus/cleansing/cleansed_data/*.json")
        for record in read_json(path)
        if record["split"].startswith(split)
    )
    for record in sorted(records, key=itemgetter("idx")):
        documents = record["raw_document"]
        yield {"id": f"multinews-{split}-{record['idx']}", "documents": documents, "summary": record["summary"]}


def convert_cnndm(source_directory: Path, split: str) -> Iterator[Row]:
    """Convert version 3.0.0 of CNN/DailyMail."""
    for index, record in enumerate(_read_parquet(source_directory, f"cnn_dailymail/3.0.0/{split}-*.parquet")):
        yield {"id": f"cnndm-{split}-{index}", "documents": [record["article"]], "summary": record["highlights"]}


def convert_xsum(source_directory: Path) -> Iterator[Row]:
    """Convert the test split of XSum."""
    for index, record in enumerate(_read_parquet(source_directory, "xsum/**/test-*.parquet")):
        yield {"id": f"xsum-test-{index}", "documents": [record["document"]], "summary": record["summary"]}


def convert_neus(source_directory: Path) -> Iterator[Row]:
    """Convert the training and validation splits of NeuS. A document keeps its title, and a summary does not."""
    for split in ("train", "val"):
        sources, targets = (
            read_lines(find_file(source_directory, f"framing-bias-metric/data/*_probe/{split}.{suffix}"), "\n")
            for suffix in ("source", "target")
        )
        for index, (source, target) in enumerate(zip(sources, targets, strict=True)):
            documents = ["\n\n".join(_split_title(article)) for article in source.split("[SEP]")]
            yield {"id": f"neus-{split}-{index}", "documents": documents, "summary": _split_title(target)[1]}


def convert_fewsum(source_directory: Path) -> Iterator[Row]:
    """Convert the Amazon and Yelp products that have gold summaries."""
    for path in find_files(source_directory, "FewSum/artifacts/*/gold_summs/*.csv"):
        for record in read_table(path, delimiter="\t", quoting=csv.QUOTE_NONE):
            references = [record[f"summ{number}"] for number in range(1, 4)]
            yield {
                "id": f"fewsum-{path.parents[1].name}-{record['group_id']}",
                "documents": [record[f"rev{number}"] for number in range(1, 9)],
                "summary": references[0],
                "references": references,
            }


def convert_qmsum(source_directory: Path) -> Iterator[Row]:
    """Convert the validation split of QMSum, with one row for each query."""
    meetings = read_json_lines(find_file(source_directory, "QMSum/data/**/ALL/jsonl/val.jsonl"))
    for meeting_index, meeting in enumerate(meetings):
        transcript = "\n".join(f"{turn['speaker']}: {turn['content']}" for turn in meeting["meeting_transcripts"])
        for index, request in enumerate(meeting["general_query_list"] + meeting["specific_query_list"]):
            row = {"id": f"qmsum-val-{meeting_index}-{index}", "documents": [transcript]}
            yield row | {"summary": request["answer"], "query": request["query"]}


def _read_parquet(source_directory: Path, pattern: str) -> Iterator[Row]:
    for path in find_files(source_directory, pattern):
        for batch in parquet.ParquetFile(path).iter_batches(1024):
            yield from batch.to_pylist()


def _split_title(article: str) -> tuple[str, str]:
    title, body = article.split("ARTICLE=>", 1)
    return title.replace("TITLE=>", "").strip(), body.strip()
