"""Time the default `decode.py` and the default `check` against their peers."""

import io
import json
import subprocess
import tarfile
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory

import torch
from transformers import AutoTokenizer, T5Config, T5ForConditionalGeneration

from benchmarks.harness import FADCO_LABEL, BenchmarkSettings, measure_seconds, print_timings
from benchmarks.pools import BART, convert_to_ctranslate2
from benchmarks.processes import ROOT, time_program
from benchmarks.splits import HEADLINE_SETS, Row, read_claims, sample_by_label
from decoding.run.directory import read_rows
from fadco_core.files import append_rows
from fadco_core.text.words import count_words
from verifier.scoring.seq2seq import MiniCheckModel, chunk_documents

RELEASED_COMMIT = "f19f246"
_MINICHECK_CLAIM_COUNT = 10
_FLAN_T5_LARGE = {"d_model": 1024, "d_ff": 2816, "num_layers": 24, "num_heads": 16, "feed_forward_proj": "gated-gelu"}
_SUMMARIZE_PROGRAM = """import json, sys, time, fadco
clusters = [json.loads(line)["documents"] for line in open(sys.argv[1], encoding="utf-8")]
summarizer, started = fadco.Summarizer(device="cpu"), time.perf_counter()
summarizer.summarize_many(clusters)
print(time.perf_counter() - started)"""


def benchmark_default_summary(settings: BenchmarkSettings) -> None:
    """Time `grounded`, verdicts included, against CTranslate2 writing as many tokens with the same model."""
    model_directory, tokenizer = convert_to_ctranslate2(BART, settings.cache), AutoTokenizer.from_pretrained(BART)
    with TemporaryDirectory() as directory:
        input_path, output_directory = Path(directory, "clusters.jsonl"), Path(directory, "run")
        append_rows(input_path, map(asdict, settings.read_first_clusters(settings.clusters)))
        command = time_program(ROOT / "decode.py", "--input", input_path, "--out", output_directory, "--device", "cpu")
        texts = [row["summary"] for row in read_rows(output_directory / "summaries.jsonl")]
        word_count = sum(count_words(text) for text in texts)
        api = time_program("-c", _SUMMARIZE_PROGRAM, input_path)
        whole = {f"{FADCO_LABEL} command": command.seconds, f"{FADCO_LABEL} Python API": api.seconds}
        loaded = {FADCO_LABEL: float(api.output)}
        token_count = sum(len(tokenizer.tokenize(text)) for text in texts) // len(texts)
        for label, beam_count in (("greedy", 1), ("4 beams", 4)):
            script = ROOT / "benchmarks/ctranslate2_script.py"
            peer = time_program(script, model_directory, BART, input_path, beam_count, token_count)
            seconds, peer_word_count = map(float, peer.output.split())
            whole[f"CTranslate2 int8, {label}"] = peer.seconds * word_count / peer_word_count
            loaded[f"CTranslate2 int8, {label}"] = seconds * word_count / peer_word_count
    title = f"The default summary of {len(texts)} clusters, {word_count:,} words"
    print_timings(f"{title}, whole process", whole)
    print_timings(f"{title}, after loading", loaded)


def benchmark_default_check(settings: BenchmarkSettings) -> None:
    """Time `decode.py check` on labelled test claims, against the released commit and MiniCheck's protocol."""
    limit = settings.claims // (2 * len(HEADLINE_SETS))
    sets = (
        sample_by_label(read_claims(settings.input.parent, name, "test"), limit, reseed=True) for name in HEADLINE_SETS
    )
    rows = [row | {"id": str(index)} for index, row in enumerate(row for rows in sets for row in rows)]
    times, notes = {}, {}
    with TemporaryDirectory() as directory:
        append_rows(input_path := Path(directory, "claims.jsonl"), rows)
        for label, source in ((f"Commit {RELEASED_COMMIT}", _export_release(settings.cache)), (FADCO_LABEL, ROOT)):
            flags = ["--input", input_path, "--out", output_directory := Path(directory, label), "--device", "cpu"]
            times[label] = time_program(source / "decode.py", "check", *flags, source_directory=source).seconds
            agreement = json.loads((output_directory / "metrics.json").read_bytes())["labels"]
            notes[label] = f"balanced accuracy {agreement['balanced_accuracy']['mean']:.3f}"
    label = "MiniCheck's protocol, fp32"
    sample = rows[:: max(1, len(rows) // _MINICHECK_CLAIM_COUNT)]
    times[label] = _time_minicheck(sample) * _count_source_words(rows) / _count_source_words(sample)
    notes[label] = f"without loading; timed on {len(sample)} claims and scaled by source words"
    print_timings(f"`decode.py check`, {len(rows)} claims of {len(HEADLINE_SETS)} sets", times, notes)


def _export_release(cache_directory: Path) -> Path:
    directory = cache_directory / RELEASED_COMMIT
    if not directory.exists():
        archive = subprocess.check_output(["git", "-C", ROOT, "archive", RELEASED_COMMIT])
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(directory)
    return directory


def _count_source_words(rows: list[Row]) -> int:
    return sum(count_words(text) for row in rows for text in row["documents"])


@torch.inference_mode()
def _time_minicheck(rows: list[Row]) -> float:
    """Time a Flan-T5-Large with random weights on every chunk of each claim's documents."""
    tokenizer = AutoTokenizer.from_pretrained("google/flan-t5-base")
    model = T5ForConditionalGeneration(T5Config(**_FLAN_T5_LARGE)).eval()
    prompts = [
        tokenizer(f"predict: {chunk}</s>{row['claim']}", return_tensors="pt", truncation=True, max_length=2048)
        for row in rows
        for chunk in chunk_documents(row["documents"], MiniCheckModel.chunk_words)
    ]
    start_ids = torch.zeros(1, 1, dtype=torch.long)
    return measure_seconds(lambda: [model(**prompt, decoder_input_ids=start_ids).logits for prompt in prompts])
