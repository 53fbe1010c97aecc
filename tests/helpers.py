"""Constants and functions that test modules share."""

import csv
import json
import struct
import subprocess
import sys
from pathlib import Path

lazy import torch
lazy from safetensors.torch import load_file
lazy from wandb.proto.wandb_internal_pb2 import Record

from decoding.candidates import Candidate
from decoding.settings import DecodingConfig, HealingSettings, SelectionSettings
from fadco.cli import decode as decode_command
from fadco.cli import train as train_command
from verifier.retrieval import EvidenceIndex
from verifier.settings import VerificationConfig
from verifier.verdicts import Sentence

ROOT = Path(__file__).parent.parent
SMALL_NLI = "cross-encoder/nli-deberta-v3-xsmall"
SMALL_CHAT = "HuggingFaceTB/SmolLM2-135M-Instruct"
SMALL_T5 = "google/flan-t5-small"


def read_rows(path):
    return [json.loads(line) for line in Path(path).read_text(encoding="utf-8").splitlines()]


def write_rows(path, items):
    path.write_text("".join(json.dumps(item) + "\n" for item in items), encoding="utf-8")
    return path


def run_decode(*arguments):
    decode_command.main([str(argument) for argument in arguments])


def run_train(*arguments):
    train_command.main([str(argument) for argument in arguments])


def run_script(name, *arguments):
    command = [sys.executable, ROOT / name, *map(str, arguments)]
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, timeout=300, check=False)


def read_wandb_log(path):
    """Return the protobuf records in an offline run's `.wandb` file."""
    data, position, pending, records = path.read_bytes(), 7, b"", []
    while position + 7 <= len(data):  # A LevelDB log: 32 KiB blocks of fragments, each after a header of 7 bytes.
        if 32768 - position % 32768 < 7:
            position += 32768 - position % 32768
        size, kind = struct.unpack_from("<HB", data, position + 4)
        pending, position = pending + data[position + 7 : position + 7 + size], position + 7 + size
        if kind in (1, 4):
            records.append(Record.FromString(pending))
            pending = b""
    return records


def read_wandb_metrics(output_directory):
    """Return the last value of each key that the real client logged to the directory's offline run."""
    [path] = output_directory.glob("wandb/offline-run-*/*.wandb")
    items = (item for record in read_wandb_log(path) for item in record.history.item)
    return {item.key or item.nested_key[0]: item.value_json for item in items}


FORMAT_V1 = ROOT / "tests/data/format_v1"
MODEL_FLAGS = ["--verifier", FORMAT_V1 / "verifier", "--device", "cpu", "--precision", "fp32"]


def read_metrics(directory):
    return json.loads(Path(directory, "metrics.json").read_text(encoding="utf-8"))


def read_files(directory, pattern="**/*"):
    """Return the content of each file that matches `pattern`, except lock files."""
    paths = (path for path in Path(directory).glob(pattern) if path.is_file() and path.suffix != ".lock")
    return {path.relative_to(directory).as_posix(): path.read_bytes() for path in paths}


def load_checkpoint(output_directory):
    return torch.load(output_directory / "last.ckpt")


def assert_same_weights(actual_directory, expected_directory, tolerance=0.0):
    """Compare the checkpoints and the exported weights of two training runs. A `tolerance` excludes the biases."""
    # Adam amplifies rounding noise in a zero gradient, such as an attention key's bias has, into a whole step.
    actual, expected = (
        [
            {name: weight for name, weight in weights.items() if not tolerance or "bias" not in name}
            for weights in (load_checkpoint(directory)["state_dict"], load_file(directory / "model.safetensors"))
        ]
        for directory in (actual_directory, expected_directory)
    )
    torch.testing.assert_close(actual, expected, atol=tolerance, rtol=0)


def read_last_logged_value(output_directory, name):
    log_path = sorted(output_directory.glob("logs/*/metrics.csv"))[-1]
    return [float(row[name]) for row in csv.DictReader(log_path.read_text().splitlines()) if row.get(name)][-1]


VERDICT_CASES = read_rows(ROOT / "tests/data/verdicts.jsonl")  # Made-up claims, model-labelled.
BUDGET_DOCUMENTS = VERDICT_CASES[0]["documents"]
FERRY_DOCUMENTS = (
    "The ferry sank near the harbor on Sunday. Divers rescued 52 passengers from the cold water.",
    "The ministry opened an inquiry. Officials blamed a sudden storm.",
)


def verify_sentences(checker, sources, *sentences):
    requests = [(sources if isinstance(sources, EvidenceIndex) else EvidenceIndex(sources), text) for text in sentences]
    return checker.verify_sentences(requests, checker.find_entities(requests))


PAPER_CONFIG = DecodingConfig(
    verification=VerificationConfig("paper", 0.45, 0.35),
    selection=SelectionSettings(infeasible_by="objective"),
    healing=HealingSettings(trigger="confidence"),
)


def build_candidate(*scores, likelihood=0.0, risk=None, texts=None):
    texts = texts or [f"Sentence {index} stands." for index in range(len(scores))]
    checked = tuple(Sentence(text, "supported", *pair, (), ()) for text, pair in zip(texts, scores, strict=True))
    joined = Candidate.from_sentences(texts, "sample")
    return Candidate(joined.text, joined.spans, "sample", likelihood, risk, checked)
