"""Converters for the labelled sets. A claim row has `id`, `documents`, `claim` and `label`, where 1 is supported."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import zip_longest
from pathlib import Path

from benchmarks.data.sources import find_file, find_files, read_json, read_json_lines, read_table
from benchmarks.splits import Row
from fadco_core.text.sentences import find_sentence_spans

_CITATION_MARKER = re.compile(r"\s*\[\d+\]")
_HIGHLIGHT_BOUNDARY = re.compile(r"(?<= \.) ")


def convert_qags(source_directory: Path, corpus: str) -> Iterator[Row]:
    """Label each sentence by the majority of its responses."""
    for index, record in enumerate(read_json_lines(find_file(source_directory, f"qags/data/mturk_{corpus}.jsonl"))):
        for number, item in enumerate(record["summary_sentences"]):
            is_supported = _find_majority(response["response"] for response in item["responses"]) == "yes"
            yield _build_row(f"qags-{corpus}-{index}-{number}", [record["article"]], item["sentence"], is_supported)


def convert_xsum_claims(source_directory: Path) -> Iterator[Row]:
    """Convert the XSum summaries of QAGS and of CLIFF."""
    yield from convert_qags(source_directory, "xsum")
    path = find_file(source_directory, "AggreFact/data/error_type_mapping/CLIFF_error_types.csv")
    for index, record in enumerate(read_table(path)):
        if record["origin"] == "xsum":
            yield _build_row(f"cliff-{index}", [record["doc"]], record["summ"], record["error_type"] == "correct")


def convert_ragtruth(source_directory: Path, task: str) -> Iterator[Row]:
    """Label a sentence unsupported if a marked span overlaps it. `task` is summary, qa or data2txt."""
    for record in read_json_lines(find_file(source_directory, f"FaithJudge/eval_data/ragtruth_{task}.jsonl")):
        source = record["source"]
        if task == "qa":
            documents = re.split(r"\n\n(?=passage \d+:)", source["passages"].strip())
        else:
            documents = [source if task == "summary" else json.dumps(source, ensure_ascii=False)]
        for index, response in enumerate(record["responses"]):
            text = response["response"]
            for number, (start, end) in enumerate(find_sentence_spans(text)):
                is_marked = any(span["start"] < end and start < span["end"] for span in response["labels"])
                id = f"ragtruth_{task}-{record['source_id']}-{index}-{number}"
                yield _build_row(id, documents, text[start:end], not is_marked)


def convert_faithbench(source_directory: Path) -> Iterator[Row]:
    """Label a sentence unsupported if an Unwanted span overlaps it. Omit one whose worst span is Questionable."""
    for path in find_files(source_directory, "FaithBench/data_for_release/batch_*.json"):
        for sample in read_json(path)["samples"]:
            text = sample["summary"]
            spans = [span for span in sample["annotations"] if span.get("summary_start") is not None]
            for number, (start, end) in enumerate(find_sentence_spans(text)):
                overlapping = (span for span in spans if span["summary_start"] < end and start < span["summary_end"])
                labels = {label.partition(".")[0] for span in overlapping for label in span["label"]}
                if "Unwanted" in labels or "Questionable" not in labels:
                    id = f"fb-{path.stem}-{sample['sample_id']}-{number}"
                    yield _build_row(id, [sample["source"]], text[start:end], "Unwanted" not in labels)


def convert_wice(source_directory: Path) -> Iterator[Row]:
    """Convert the development and test claims. A partly supported claim is unsupported."""
    for split in ("dev", "test"):
        path = find_file(source_directory, f"wice/data/entailment_retrieval/claim/{split}.jsonl")
        for record in read_json_lines(path):
            page = "\n".join(record["evidence"])
            yield _build_row(f"wice-{record['meta']['id']}", [page], record["claim"], record["label"] == "supported")


def convert_claimverify(source_directory: Path) -> Iterator[Row]:
    """Convert the generative search engines' sentences in AttributionBench."""
    for path in find_files(source_directory, "AttributionBench/data/*.jsonl"):
        for record in read_json_lines(path):
            if record["src_dataset"] == "Stanford-GenSearch":
                is_supported = record["attribution_label"] == "attributable"
                yield _build_row(record["id"], ["\n".join(record["references"])], record["claim"], is_supported)


def convert_factcheck_gpt(source_directory: Path) -> Iterator[Row]:
    """Label a claim supported only if the passage's stance is complete support."""
    path = find_file(source_directory, "Factcheck-GPT/subtasks/subtask3_claim_evidence_stance.jsonl")
    for index, record in enumerate(read_json_lines(path)):
        is_supported = record["stance"] == "completely-support"
        yield _build_row(f"fcgpt-{index}", [record["evidence"]], record["claim"], is_supported)


def convert_expertqa(source_directory: Path) -> Iterator[Row]:
    """Convert the claims that cite a passage and not only a URL. Only complete support counts."""
    answers = {  # The random splits and the splits by domain share answers.
        (record["question"], system): answer
        for path in find_files(source_directory, "ExpertQA/data/lfqa/*.jsonl")
        for record in read_json_lines(path)
        for system, answer in record["answers"].items()
    }
    for index, ((_, system), answer) in enumerate(answers.items()):
        for number, claim in enumerate(answer["claims"]):
            passages = [text for citation in claim["evidence"] if (text := citation.partition("\n\n")[2].strip())]
            if passages and claim["support"] in ("Complete", "Partial", "Incomplete"):
                sentence = _CITATION_MARKER.sub("", claim["claim_string"]).strip()
                yield _build_row(f"eqa-{index}-{system}-{number}", passages, sentence, claim["support"] == "Complete")


def convert_lfqa(source_directory: Path) -> Iterator[Row]:
    """Label each sentence by the majority of its labels, and omit one that has no majority."""
    passages = {
        (origin, record["question"]): [f"{passage['title']}\n{passage['text']}" for passage in record["docs"]]
        for origin in ("webgpt", "human")
        for record in read_json(find_file(source_directory, f"LFQA-Verification/data/docs/docs-{origin}.json"))
    }
    for path in find_files(source_directory, "LFQA-Verification/data/annotations/annotations-*.json"):
        system = path.stem.removeprefix("annotations-")
        for index, record in enumerate(read_json(path)):
            documents = passages.get(("human" if system.endswith("whudoc") else "webgpt", record["question"]))
            for number, item in enumerate(record["annotations"]):
                if documents and (label := _find_majority(item["labels"])):
                    yield _build_row(f"lfqa-{system}-{index}-{number}", documents, item["answer"], label == "supported")


def convert_summedits(source_directory: Path) -> Iterator[Row]:
    """Convert every domain, with a whole summary as the claim."""
    for path in find_files(source_directory, "factualNLG/data/summedits/summedits_*.json"):
        for index, record in enumerate(read_json(path)):
            id = f"se-{path.stem.removeprefix('summedits_')}-{index}"
            yield _build_row(id, [record["doc"]], record["summary"], record["label"] == 1)


def convert_diasumfact(source_directory: Path) -> Iterator[Row]:
    """Label a sentence supported if it has no error of any class."""
    for key, record in read_json(find_file(source_directory, "Dia-Sum-Fact/annotations.json")).items():
        documents = ["\n".join(record["utterances"])]
        for system, summary in record["annotations"].items():
            for item in summary["sentence_annotations"]:
                is_supported = all(error["error_class"] == "No Error" for error in item["annotation"])
                yield _build_row(f"dsf-{key}-{system}-{item['index']}", documents, item["sentence"], is_supported)


def convert_xent(source_directory: Path) -> Iterator[Row]:
    """Yield each summary with its `entities`. A hallucination has the label 0 even if it is factual."""
    for split in ("train", "test"):
        for index, record in enumerate(read_json(find_file(source_directory, f"EntFA/data/{split}.json"))):
            entities = [
                {"text": entity["ent"], "start": entity["start"], "end": entity["end"], "category": entity["label"]}
                | {"label": int(entity["label"] == "Non-hallucinated")}
                for entity in record["entities"]
                if entity["label"]
            ]
            row = {"id": f"xent-{split}-{index}", "documents": [record["source"]], "summary": record["prediction"]}
            yield row | {"entities": entities}


def convert_anli(source_directory: Path) -> Iterator[Row]:
    """Convert the test split of each round. Only entailment is supported."""
    for path in find_files(source_directory, "anli_v1.0/R*/test.jsonl"):
        for record in read_json_lines(path):
            yield _build_row(f"anli-{record['uid']}", [record["context"]], record["hypothesis"], record["label"] == "e")


def convert_vitaminc(source_directory: Path) -> Iterator[Row]:
    """Convert the test split, with the page's title above the evidence."""
    for record in read_json_lines(find_file(source_directory, "vitaminc/test.jsonl")):
        documents = [f"{record['page']}\n{record['evidence']}"]
        yield _build_row(f"vitc-{record['unique_id']}", documents, record["claim"], record["label"] == "SUPPORTS")


def convert_cg2c(source_directory: Path) -> Iterator[Row]:
    """Convert FactCG's document pairs, which are JSON Lines despite the suffix."""
    path = find_file(source_directory, "FactCG/data/training_stage2/CG2C_doc.json")
    for index, record in enumerate(read_json_lines(path)):
        yield _build_row(f"cg2c-{index}", [record["text_a"]], record["text_b"][0], record["orig_label"] == 1)


def convert_bump(source_directory: Path) -> Iterator[Row]:
    """Yield each original as supported and its edit as unsupported: one highlight if only it differs, else all."""
    for task in (1, 2):
        for record in read_json(find_file(source_directory, f"BUMP/data/task{task}_dataset.json")):
            summaries = record["reference_summary"], record["edited_summary"]
            highlight_pairs = zip_longest(*map(_HIGHLIGHT_BOUNDARY.split, summaries))
            changed = [pair for pair in highlight_pairs if pair[0] != pair[1]]
            claims = changed[0] if len(changed) == 1 and all(changed[0]) else summaries
            for label, claim in zip((1, 0), claims, strict=True):
                yield _build_row(f"bump-{task}-{record['id']}-{label}", [record["article"]], claim, label == 1)


def _build_row(id: str, documents: list[str], claim: str, is_supported: bool) -> Row:
    return {"id": id, "documents": documents, "claim": claim, "label": int(is_supported)}


def _find_majority(labels: Iterable[str]) -> str | None:
    """Return the label that more than half of `labels` have, or `None`."""
    counts = Counter(labels)
    return next((label for label, count in counts.items() if 2 * count > counts.total()), None)
