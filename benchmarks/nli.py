"""Time NLI scoring of the same pairs on each inference engine, and of the same claims with the default rule."""

import json
import shutil
import subprocess
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path

import numpy as np
import torch
from transformers import AutoConfig, AutoModelForSequenceClassification, AutoTokenizer

from benchmarks.harness import FADCO_LABEL, BenchmarkSettings, print_timings, time_implementations
from fadco_core.errors import raise_unless
from fadco_core.files import write_atomically
from fadco_core.runtime.hardware import Hardware
from fadco_core.text.sentences import split_sentences
from verifier.checker import Checker
from verifier.retrieval import EvidenceIndex, select_top_indices
from verifier.scoring.checkpoint import resolve_verifier
from verifier.scoring.nli import NLIModel, TextPair, get_label_order
from verifier.settings import VerificationConfig

MODEL_NAME = resolve_verifier("accurate").model_name
CLAIM_COUNT, PREMISES_PER_CLAIM = 20, 7
ONNX_REQUIREMENTS = ["onnxruntime>=1.24,<2", "onnx>=1.23,<2"]

Engine = Callable[[dict[str, torch.Tensor]], np.ndarray]


def benchmark_nli(settings: BenchmarkSettings) -> None:
    """Time 20 reference sentences with 7 retrieved premises each, the size of one candidate pool in the paper."""
    claims = [
        (cluster.documents, text)
        for cluster in settings.read_first_clusters(4)
        for text in split_sentences(cluster.summary or "")[:5]
    ]
    pairs = []
    for documents, claim in claims[:CLAIM_COUNT]:
        evidence_index = EvidenceIndex(documents, plain=True)
        pairs += [
            (evidence_index.texts[index], claim)
            for index in select_top_indices(evidence_index.compute_jaccard(claim), PREMISES_PER_CLAIM)
        ]
    tokenizer, hardware = AutoTokenizer.from_pretrained(MODEL_NAME), Hardware.resolve(settings.device)
    nli, checker = NLIModel(MODEL_NAME, hardware), Checker("accurate", VerificationConfig(), hardware)

    label_order = get_label_order(MODEL_NAME, AutoConfig.from_pretrained(MODEL_NAME), None)

    def compute_batched_logits(engine: Engine, batch_size: int, by_length: bool) -> np.ndarray:
        order = (
            np.argsort([len(premise) + len(claim) for premise, claim in pairs]) if by_length else np.arange(len(pairs))
        )
        logits = []
        for start in range(0, len(pairs), batch_size):
            batch: list[TextPair] = [pairs[index] for index in order[start : start + batch_size]]
            encoded = tokenizer(*map(list, zip(*batch, strict=True)), padding=True, return_tensors="pt")
            logits.append(engine({name: encoded[name] for name in ("input_ids", "attention_mask")}))
        return np.concatenate(logits)[np.argsort(order)][:, label_order]

    def verify_with_default_rule() -> object:
        evidence_indexes = {documents: EvidenceIndex(documents) for documents, _ in claims}
        requests = [(evidence_indexes[documents], claim) for documents, claim in claims[:CLAIM_COUNT]]
        return checker.verify_sentences(requests, checker.find_entities(requests))

    *_, (label, dtype) = settings.get_peer_dtypes().items()
    with ExitStack() as stack:
        onnx_engines = {
            name: stack.enter_context(_start_onnx_engine(settings.cache, quantized=name == "int8"))
            for name in (("fp32", "int8") if settings.device == "cpu" else ())
        }
        engines = {
            "Hugging Face fp32, batches of 128": partial(
                compute_batched_logits, _load_hugging_face_engine(settings.device, torch.float32), 128, False
            ),
            f"Hugging Face {label}, by length": partial(
                compute_batched_logits,
                _load_hugging_face_engine(settings.device, dtype),
                20 if settings.device == "cpu" else len(pairs),
                True,
            ),
            **{
                f"ONNX Runtime {name}, by length": partial(compute_batched_logits, engine, 20, True)
                for name, engine in onnx_engines.items()
            },
            f"{FADCO_LABEL} fp32": partial(
                NLIModel(MODEL_NAME, Hardware.resolve(settings.device, "fp32")).compute_logits, pairs
            ),
            FADCO_LABEL: partial(nli.compute_logits, pairs),
        }
        rule_label = f"{FADCO_LABEL}, default rule"
        times, outputs = time_implementations(engines | {rule_label: verify_with_default_rule}, settings.rounds)
    fp32_labels = outputs["Hugging Face fp32, batches of 128"].argmax(1)
    notes = {name: f"fp32's label on {(outputs[name].argmax(1) == fp32_labels).mean():.1%}" for name in engines}
    notes[rule_label] = "the same claims, with indexing and entities"
    print_timings(
        f"DeBERTa NLI, {len(pairs)} pairs, {sum(map(len, nli.tokenizer.encode_pairs(pairs))):,} tokens", times, notes
    )


def _load_hugging_face_engine(device: str, dtype: torch.dtype) -> Engine:
    model = AutoModelForSequenceClassification.from_pretrained(MODEL_NAME, dtype=dtype).to(device)

    @torch.inference_mode()
    def compute_logits(inputs: dict[str, torch.Tensor]) -> np.ndarray:
        return model(**{name: value.to(device) for name, value in inputs.items()}).logits.float().cpu().numpy()

    return compute_logits


def _create_onnx_environment(cache: Path) -> Path:
    """Return the interpreter of a Python 3.14 environment with onnxruntime, creating it in `cache` if needed."""
    directory = cache / "onnxruntime-venv"
    python, marker_path = directory / "bin/python", directory / ".installed"
    if not (python.exists() and marker_path.exists() and marker_path.read_text().split() == ONNX_REQUIREMENTS):
        raise_unless(shutil.which("python3.14"), "the ONNX Runtime benchmark requires python3.14 on PATH")
        subprocess.run(["python3.14", "-I", "-m", "venv", "--clear", directory], check=True)
        subprocess.run([python, "-I", "-m", "pip", "install", "--quiet", *ONNX_REQUIREMENTS], check=True)
        marker_path.write_text(" ".join(ONNX_REQUIREMENTS))
    return python


def _export_onnx_model(cache: Path) -> Path:
    path = cache / f"{Path(MODEL_NAME).name}.onnx"
    if not path.exists():
        names, example = ["input_ids", "attention_mask"], torch.ones(2, 16, dtype=torch.long)
        axes = {name: {0: "batch", 1: "length"} for name in names}
        model = AutoModelForSequenceClassification.from_pretrained(MODEL_NAME)
        with write_atomically(path) as partial_path:
            torch.onnx.export(
                model, (example, example), partial_path, input_names=names, dynamic_axes=axes, dynamo=False
            )
    return path


@contextmanager
def _start_onnx_engine(cache: Path, *, quantized: bool) -> Iterator[Engine]:
    """Yield an engine whose worker process has already loaded the model, so that a call times only inference."""
    command: list[str | Path] = [_create_onnx_environment(cache), "-I", Path(__file__).with_name("onnx_worker.py")]
    command += [
        _export_onnx_model(cache),
        str(torch.get_num_threads()),
        *[cache / f"{Path(MODEL_NAME).name}-int8.onnx"] * quantized,
    ]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as worker:

        def read_reply() -> str:
            assert worker.stdout is not None
            line = worker.stdout.readline()
            raise_unless(line, "the ONNX Runtime worker exited; its error is above")
            return line

        def compute_logits(inputs: dict[str, torch.Tensor]) -> np.ndarray:
            print(json.dumps({name: value.tolist() for name, value in inputs.items()}), file=worker.stdin, flush=True)
            return np.array(json.loads(read_reply()))

        read_reply()
        yield compute_logits
