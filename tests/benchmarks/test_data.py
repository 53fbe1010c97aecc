"""The data converter, on made-up samples in each publisher's format."""

import json

import pyarrow
import pytest
from pyarrow import parquet

from benchmarks.data import subsets
from benchmarks.data.__main__ import CONVERTERS, main
from benchmarks.splits import read_rows
from tests.helpers import ROOT

pytestmark = pytest.mark.offline

TEXT, TRUE, FALSE = "The ferry sank on Sunday.", "A ferry sank.", "A whale sang."
BOTH = f"{TRUE} {FALSE}"
FALSE_START, FALSE_END = BOTH.index("whale"), len(BOTH)
CLAIMS = [([TEXT], TRUE, 1), ([TEXT], FALSE, 0)]


def format_lines(*records):
    return "".join(json.dumps(record) + "\n" for record in records)


def format_qags():
    sentences = [
        {"sentence": sentence, "responses": [{"response": response} for response in responses.split()]}
        for sentence, responses in ((TRUE, "no yes yes"), (FALSE, "yes no no"))
    ]
    return format_lines({"article": TEXT, "summary_sentences": sentences})


def format_ragtruth(source):
    responses = [{"response": BOTH, "labels": [{"start": FALSE_START, "end": FALSE_END}]}]
    return format_lines({"source_id": 7, "source": source, "responses": responses})


def format_faithbench():
    samples = [
        {"sample_id": index, "source": TEXT, "summary": BOTH}
        | {"annotations": [{"label": labels, "summary_start": start, "summary_end": start and FALSE_END}]}
        for index, (labels, start) in enumerate(
            [(["Unwanted.Extrinsic"], FALSE_START), (["Questionable"], FALSE_START), (["Unwanted"], None)]
        )
    ]
    return json.dumps({"samples": samples})


def format_expertqa():
    claims = [
        {"claim_string": claim, "evidence": [evidence], "support": support}
        for claim, evidence, support in (
            (" A ferry sank [1] [2].", f"[1] https://example.org\n\n{TEXT}", "Complete"),
            (FALSE, f"[1] https://example.org\n\n{TEXT}", "Incomplete"),
            (TRUE, "[1] https://example.org", "Complete"),
        )
    ]
    return format_lines({"question": "What sank?", "answers": {"gpt4": {"claims": claims}}})


def format_lfqa_answers():
    labels = {TRUE: "supported partially supported", FALSE: "partially partially supported"}
    labels |= {"A tie.": "supported partially not_supported"}
    items = [{"answer": answer, "labels": names.split()} for answer, names in labels.items()]
    return json.dumps([{"question": "What sank?", "annotations": items}])


def format_diasumfact():
    items = [
        {"index": index, "sentence": sentence, "annotation": [{"error_class": error}]}
        for index, (sentence, error) in enumerate([(TRUE, "No Error"), (FALSE, "EntE")])
    ]
    return json.dumps({"1-5": {"utterances": [TEXT], "annotations": {"bart": {"sentence_annotations": items}}}})


def format_pairs(build_record, positive, negative):
    return format_lines(build_record(TRUE, positive), build_record(FALSE, negative))


XENT = [
    {"source": TEXT, "prediction": BOTH}
    | {"entities": [{"ent": "whale", "start": FALSE_START, "end": FALSE_START + 5, "label": "Factual Hallucination"}]}
]
FEWSUM_COLUMNS = ["group_id", *(f"rev{number}" for number in range(1, 9)), "summ1", "summ2", "summ3"]
FILES = {
    **{
        f"multi_news/data/{split}.{suffix}": text
        for split in ("val", "test")
        for suffix, text in (
            ("src.cleaned", f"{TEXT}NEWLINE_CHARIt was cold. ||||| {TRUE} |||||\n"),
            ("tgt", "– Sank.\n"),
        )
    },
    "multi_news_plus/cleansing/cleansed_data/cleansed_data_cot_0_100.json": json.dumps(
        [
            {"idx": 0, "split": split, "raw_document": [TEXT, split], "cleansed_document": [TEXT], "summary": TRUE}
            for split in ("train", "valid", "test")
        ]
    ),
    **{
        f"framing-bias-metric/data/{directory}_probe/{split}.{suffix}": text
        for split in ("train", "val")
        for directory, suffix, text in (
            ("acl2022", "source", f"TITLE=> Ferry. ARTICLE=> {TEXT} [SEP] TITLE=> Sea. ARTICLE=> {FALSE}\n"),
            ("naacl2022", "target", f"TITLE=> Roundup. ARTICLE=> {TRUE}\n"),
        )
    },
    "FewSum/artifacts/yelp/gold_summs/val.csv": "\t".join(FEWSUM_COLUMNS) + "\n" + "\t".join('x"2345678abc') + "\n",
    "QMSum/data/ALL/jsonl/val.jsonl": format_lines(
        {
            "meeting_transcripts": [{"speaker": "Ann", "content": TEXT}, {"speaker": "Bo", "content": "Oh."}],
            "general_query_list": [{"query": "Summarize.", "answer": TRUE}],
            "specific_query_list": [{"query": "When?", "answer": "Sunday."}],
        }
    ),
    "qags/data/mturk_cnndm.jsonl": format_qags(),
    "qags/data/mturk_xsum.jsonl": format_qags(),
    "AggreFact/data/error_type_mapping/CLIFF_error_types.csv": (
        f"origin,doc,summ,error_type\nxsum,{TEXT},{TRUE},correct\ncnndm,{TEXT},{TRUE},correct\n"
        f"xsum,{TEXT},{FALSE},['extrinsic-NP']\n"
    ),
    "FaithJudge/eval_data/ragtruth_summary.jsonl": format_ragtruth(TEXT),
    "FaithJudge/eval_data/ragtruth_qa.jsonl": format_ragtruth({"passages": "passage 1:A\n\nB\n\npassage 2:C\n\n"}),
    "FaithJudge/eval_data/ragtruth_data2txt.jsonl": format_ragtruth({"name": "Café", "open": False}),
    "FaithBench/data_for_release/batch_1.json": format_faithbench(),
    **{
        f"wice/data/entailment_retrieval/claim/{split}.jsonl": format_lines(
            {"claim": claim, "evidence": [TEXT], "label": label, "meta": {"id": f"{split}1"}}
        )
        for split, claim, label in (("dev", TRUE, "supported"), ("test", FALSE, "partially_supported"))
    },
    "AttributionBench/data/test.jsonl": format_lines(
        *(
            {"id": claim + source, "claim": claim, "references": [TEXT], "attribution_label": label}
            | {"src_dataset": source}
            for source in ("Stanford-GenSearch", "ExpertQA")
            for claim, label in ((TRUE, "attributable"), (FALSE, "not attributable"))
        )
    ),
    "Factcheck-GPT/subtasks/subtask3_claim_evidence_stance.jsonl": format_pairs(
        lambda claim, label: {"claim": claim, "evidence": TEXT, "stance": label},
        "completely-support",
        "partially-support",
    ),
    "ExpertQA/data/lfqa/rand_test.jsonl": format_expertqa(),
    "ExpertQA/data/lfqa/domain_val.jsonl": format_expertqa(),
    **{
        f"LFQA-Verification/data/docs/docs-{origin}.json": json.dumps(
            [{"question": "What sank?", "docs": [{"title": origin, "text": TEXT}]}]
        )
        for origin in ("webgpt", "human")
    },
    "LFQA-Verification/data/annotations/annotations-gpt3.json": format_lfqa_answers(),
    "LFQA-Verification/data/annotations/annotations-gpt3_whudoc.json": format_lfqa_answers(),
    "factualNLG/data/summedits/summedits_news.json": json.dumps(
        [{"doc": TEXT, "summary": claim, "label": label} for _, claim, label in CLAIMS]
    ),
    "Dia-Sum-Fact/annotations.json": format_diasumfact(),
    "EntFA/data/train.json": json.dumps(XENT),
    "EntFA/data/test.json": "[]",
    "anli_v1.0/R1/test.jsonl": format_pairs(
        lambda claim, label: {"uid": label, "context": TEXT, "hypothesis": claim, "label": label}, "e", "n"
    ),
    "vitaminc/test.jsonl": format_pairs(
        lambda claim, label: {"unique_id": label, "page": "Ferry", "evidence": TEXT, "claim": claim, "label": label},
        "SUPPORTS",
        "NOT ENOUGH INFO",
    ),
    "FactCG/data/training_stage2/CG2C_doc.json": format_pairs(
        lambda claim, label: {"text_a": TEXT, "text_b": [claim], "orig_label": label}, 1, 0
    ),
    **{
        f"BUMP/data/task{task}_dataset.json": json.dumps(
            [{"id": 0, "article": TEXT, "reference_summary": "It sank . All live .", "edited_summary": edited}]
        )
        for task, edited in ((1, "It sank . All died ."), (2, "It rose. All live ."))
    },
}
PARQUET_FILES = {
    "cnn_dailymail/3.0.0/train-00000-of-00003.parquet": {"article": [TEXT], "highlights": [TRUE]},
    "cnn_dailymail/3.0.0/test-00000-of-00001.parquet": {"article": [TEXT], "highlights": [FALSE]},
    "xsum/data/test-00000-of-00001.parquet": {"document": [TEXT], "summary": [TRUE]},
}


def build_claims(*documents):
    return [(list(documents), claim, label) for _, claim, label in CLAIMS]


EXPECTED_VALUES = dict.fromkeys(CONVERTERS, CLAIMS) | {
    **{f"multinews_raw_{split}": [([f"{TEXT}\nIt was cold.", TRUE], "– Sank.")] for split in ("val", "test")},
    "multinews_train": [([TEXT, "train"], TRUE)],
    "multinews_val": [([TEXT, "valid"], TRUE)],
    "multinews_test": [([TEXT, "test"], TRUE)],
    "cnndm_train": [([TEXT], TRUE)],
    "cnndm_test": [([TEXT], FALSE)],
    "xsum_test": [([TEXT], TRUE)],
    "neus": 2 * [([f"Ferry.\n\n{TEXT}", f"Sea.\n\n{FALSE}"], TRUE)],
    "fewsum": [(list('"2345678'), "a", ["a", "b", "c"])],
    "qmsum": [([f"Ann: {TEXT}\nBo: Oh."], *fields) for fields in ((TRUE, "Summarize."), ("Sunday.", "When?"))],
    "labels_xsum": 2 * CLAIMS,
    "labels_ragtruth_qa": build_claims("passage 1:A\n\nB", "passage 2:C"),
    "labels_ragtruth_data2txt": build_claims('{"name": "Café", "open": false}'),
    "labels_faithbench": [*CLAIMS, CLAIMS[0], CLAIMS[0], ([TEXT], FALSE, 1)],
    "labels_lfqa": build_claims(f"webgpt\n{TEXT}") + build_claims(f"human\n{TEXT}"),
    "labels_entities": [
        ([TEXT], BOTH, [{"text": "whale", "start": 16, "end": 21, "category": "Factual Hallucination", "label": 0}])
    ],
    "pairs_vitaminc": build_claims(f"Ferry\n{TEXT}"),
    "pairs_bump": [
        ([TEXT], "All live .", 1),
        ([TEXT], "All died .", 0),
        ([TEXT], "It sank . All live .", 1),
        ([TEXT], "It rose. All live .", 0),
    ],
}


@pytest.fixture
def run_converter(tmp_path):
    """Return a function that converts the samples in `tmp_path/sources` to `tmp_path/data`."""
    for name, content in (FILES | PARQUET_FILES).items():
        path = tmp_path / "sources" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if name in FILES:
            path.write_text(content, encoding="utf-8")
        else:
            parquet.write_table(pyarrow.table(content), path)
    return lambda *flags: main(["--sources", str(tmp_path / "sources"), "--out", str(tmp_path / "data"), *flags])


def test_each_format_gives_its_rows_with_distinct_ids(run_converter, tmp_path):
    run_converter("--whole", "true")
    for name, expected in EXPECTED_VALUES.items():
        rows = read_rows(tmp_path / "data", name)
        assert len({row.pop("id") for row in rows}) == len(rows)
        assert [tuple(row.values()) for row in rows] == expected, name


def test_a_cut_selects_and_orders_rows_and_counts_the_missing_ones(run_converter, tmp_path, monkeypatch, capsys):
    measured = [("a whale  sang", 0), (TRUE, 0), (TRUE, 1), (FALSE, 0), (FALSE, 0)]
    digests = [subsets.hash_row({"documents": [TEXT], "claim": claim, "label": label}) for claim, label in measured]
    (tmp_path / "labels_xsum.txt").write_text("\n".join(digests))
    monkeypatch.setattr(subsets, "CUT_DIRECTORY", tmp_path)
    run_converter("--names", "labels_xsum")
    assert capsys.readouterr().out == "labels_xsum: 3 of the 5 measured rows\n"
    ids = [row["id"] for row in read_rows(tmp_path / "data", "labels_xsum")]
    assert ids == ["qags-xsum-0-1", "qags-xsum-0-0", "cliff-2"]


def test_existing_missing_and_unmatched_sets_are_not_written(run_converter, tmp_path, capsys):
    (tmp_path / "sources/vitaminc/test.jsonl").unlink()
    (tmp_path / "data").mkdir()
    (tmp_path / "data/neus.jsonl.xz").write_text("Mine.")
    run_converter()
    results = dict(line.split(": ", 1) for line in capsys.readouterr().out.splitlines())
    assert results["pairs_vitaminc"].startswith("skipped, since no file matches")
    assert "no measured row" in results["labels_wice"]
    assert (tmp_path / "data/neus.jsonl.xz").read_text() == "Mine."
    assert not list(tmp_path.glob("data/labels_*"))


def test_invalid_names_and_files_are_reported_in_one_line(run_converter, tmp_path, run_failing_command):
    assert "got 'nues'" in run_failing_command(run_converter, "--names", "nues")
    (tmp_path / "sources/vitaminc/test.jsonl").write_text("version https://git-lfs.github.com/spec/v1\n")
    assert "expected format" in run_failing_command(run_converter, "--names", "pairs_vitaminc")
    (tmp_path / "sources/vitaminc/test.jsonl").unlink()
    assert "no file matches" in run_failing_command(run_converter, "--names", "pairs_vitaminc")


def test_every_set_is_documented_and_every_cut_has_a_converter():
    page = (ROOT / "docs/data.md").read_text(encoding="utf-8")
    assert [name for name in CONVERTERS if f"`{name}`" not in page] == []
    assert {path.stem for path in subsets.CUT_DIRECTORY.iterdir()} <= CONVERTERS.keys()
