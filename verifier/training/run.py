"""Prepare, run and resume the fine-tuning of a verifier."""

from dataclasses import asdict
from pathlib import Path

import torch

from fadco_core import run_config
from fadco_core.corpus.readers import hash_input, read_first_cluster
from fadco_core.errors import raise_unless
from fadco_core.files import hash_files, read_versioned_json, write_versioned_json
from fadco_core.runtime import hub
from fadco_core.runtime.hardware import Hardware
from fadco_core.training.data import TokenBatchDataModule
from fadco_core.training.directory import lock_preparation, lock_training_run
from fadco_core.training.fit import MUTABLE_SETTINGS, fit_module
from verifier.checker import Checker
from verifier.scoring.checkpoint import resolve_verifier
from verifier.scoring.nli import LABELS, NLIModel, PairTokenizer, get_label_order
from verifier.settings import VerificationConfig, VerifierTrainingConfig
from verifier.training.cases import find_case_files, read_cases
from verifier.training.data import FORMAT_VERSION, MANIFEST_FILE, PairDataset, prepare_split
from verifier.training.module import VerifierModule


def train_verifier(settings: VerifierTrainingConfig) -> dict[str, float]:
    """Start or resume the run that `settings` describes, and return its final metrics."""
    with lock_training_run(settings.out):
        with lock_preparation(settings.out):
            files = _prepare_run(settings)
        tokenizer = PairTokenizer(settings.base, hub.load_config(settings.base))
        splits = {
            split: PairDataset(file, tokenizer, _load_teacher(settings) if split == "train" else None)
            for split, file in files.items()
        }
        torch.manual_seed(settings.seed)
        module = VerifierModule(settings, tokenizer, splits.get("val"))
        batches = TokenBatchDataModule(splits["train"], splits.get("val"), settings.data.batch_tokens, settings.seed)
        return fit_module(module, batches, settings, validate_first=True)


def _resolve_hardware(settings: VerifierTrainingConfig) -> Hardware:
    return Hardware.resolve("cpu" if settings.trainer.accelerator == "cpu" else "auto")


def _validate_labels(parameter: str, name: str, labels: list[str] | None) -> None:
    label_count = len(get_label_order(name, hub.load_config(name), labels))
    raise_unless(label_count == len(LABELS), f"{parameter} must have 3 labels, got {name} with {label_count}")


def _load_teacher(settings: VerifierTrainingConfig) -> NLIModel | None:
    if settings.teacher is None:
        return None
    teacher = resolve_verifier(settings.teacher)
    return NLIModel(teacher.model_name, _resolve_hardware(settings), adapter=teacher.adapter)


def _prepare_run(settings: VerifierTrainingConfig) -> dict[str, Path]:
    """Validate `settings`, write the run's record, and return the path of each split's pairs."""
    _validate_labels("base", settings.base, settings.labels)
    if settings.teacher:
        _validate_labels("teacher", resolve_verifier(settings.teacher).model_name, None)
    data, record = settings.data, {"command": "train verifier", **asdict(settings)}
    splits = {split: data.get_paths(split) for split in ("train", "val")}
    if isinstance(data.train, Path) and (data.train / MANIFEST_FILE).exists():
        raise_unless(not data.val, f"data.val must be unset when data.train holds prepared pairs, got {data.val}")
        raise_unless(not data.cases, f"data.cases must be unset when data.train holds prepared pairs, got {data.cases}")
        read_versioned_json(data.train / MANIFEST_FILE, FORMAT_VERSION)
        prepared = {split: file for split in splits if (file := data.train / f"{split}.jsonl").exists()}
        run_config.write_record(
            settings.out, record | {"data_sha256": {"pairs": hash_files(prepared.values())}}, MUTABLE_SETTINGS
        )
        return prepared
    raise_unless(
        splits["train"] or data.cases,
        "--data.train is required: clusters, or rows with documents, a claim and a label",
    )
    for path in (*splits["train"], *splits["val"]):
        read_first_cluster(path, "label or documents", data.columns)
    hashes = {split: [hash_input(path) for path in paths] for split, paths in splits.items()}
    case_files = find_case_files(data.cases) if data.cases else []
    cases = [claim for path in case_files for claim in read_cases(path)]
    if case_files:
        raise_unless(cases, f"{data.cases} has no claim")
        hashes["cases"] = [hash_files(case_files)]
    record["data_sha256"] = hashes
    run_config.validate_record(settings.out, record, MUTABLE_SETTINGS)
    files = {
        split: settings.out / "data" / f"{split}.jsonl" for split, paths in splits.items() if paths or split == "train"
    }
    missing_splits = [split for split, file in files.items() if not file.exists()]
    hardware = _resolve_hardware(settings)
    checker = (
        Checker(settings.base, VerificationConfig(entities=settings.entities, labels=settings.labels), hardware)
        if missing_splits
        else None
    )
    run_config.write_record(settings.out, record, MUTABLE_SETTINGS)
    for split in missing_splits:
        assert checker
        prepare_split(data, split, cases if split == "train" else [], checker, settings.seed, files[split])
    write_versioned_json(settings.out / "data" / MANIFEST_FILE, FORMAT_VERSION, {})
    return files
