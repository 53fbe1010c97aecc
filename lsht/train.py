"""LSHT's Lightning module and training entry point."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path

import torch
from lightning import Callback
from torch import Tensor

from fadco_core.corpus.packing import ContentSelector
from fadco_core.errors import FadcoError, raise_unless
from fadco_core.files import hash_files, read_versioned_json
from fadco_core.run_config import write_record
from fadco_core.training.data import TokenBatchDataModule
from fadco_core.training.directory import lock_preparation, lock_training_run
from fadco_core.training.fit import MUTABLE_SETTINGS, fit_module
from fadco_core.training.module import TrainingModule
from lsht.checkpoint import Checkpoint
from lsht.data import FORMAT_VERSION, MANIFEST_FILE, TokenArrays, build_manifest, prepare_arrays
from lsht.losses import compute_loss_terms
from lsht.model import LSHT
from lsht.settings import GeneratorTraining
from lsht.support import ReferenceRepairer, load_supported_targets
from lsht.tokenizer import TOKENIZER_FILE, Tokenizer
lazy from fadco_core.corpus.readers import hash_input, read_first_cluster


class GeneratorModule(TrainingModule):
    """Train LSHT with the composite loss of Pandey and Singh 2026, eq. 41."""

    def __init__(self, checkpoint: Checkpoint, settings: GeneratorTraining) -> None:
        super().__init__(settings.optimizer, settings.seed)
        self.checkpoint, self.model = checkpoint, checkpoint.model
        self.loss_weights, self.output_directory = settings.loss, settings.out
        self._use_muon = settings.optimizer.muon

    def compute_losses(self, tensors: dict[str, Tensor]) -> dict[str, Tensor]:
        terms = compute_loss_terms(self.model, tensors["source"], tensors["target"])
        terms = {name: term.sum() for name, term in terms.items()}
        auxiliary_loss = self.loss_weights.repetition * terms["repetition"] + self.loss_weights.length * terms["length"]
        return {"loss": terms["cross_entropy"] + auxiliary_loss, **terms}

    def get_muon_parameters(self) -> list[Tensor]:
        parameters = (*self.model.encoder.parameters(), *self.model.decoder.parameters())
        return [parameter for parameter in parameters if self._use_muon and parameter.ndim == 2]

    def export_model(self, directory: Path) -> None:
        self.checkpoint.save(directory)


def train_generator(
    settings: GeneratorTraining,
    callbacks: Sequence[Callback] = (),
    repairer: ReferenceRepairer | None = None,
    select_content: ContentSelector | None = None,
) -> dict[str, float]:
    """Train or resume the run that `settings` describes, and return its last metrics.

    `repairer` is required if `settings.data.targets` is supported. `select_content` is
    required if the model has `selects_content`.
    """
    is_repaired = settings.data.targets == "supported"
    raise_unless(repairer or not is_repaired, "data.targets is supported, so train_generator needs a repairer")
    initial_checkpoint = Checkpoint.load(settings.init) if settings.init else None
    if initial_checkpoint:
        initial = initial_checkpoint.model.architecture
        selects_content = initial.selects_content or settings.model.selects_content
        architecture = replace(initial, dropout=settings.model.dropout, selects_content=selects_content)
        settings = replace(settings, model=architecture)
    if settings.model.selects_content:
        raise_unless(select_content, "model.selects_content is true, so train_generator needs select_content")
    else:
        select_content = None
    with lock_training_run(settings.out):
        with lock_preparation(settings.out):
            initial_tokenizer = initial_checkpoint.tokenizer if initial_checkpoint else None
            directory = _prepare_run(settings, initial_tokenizer, select_content)
            splits = {
                split: TokenArrays(directory, split)
                for split in ("train", "val")
                if (directory / f"{split}.ids").exists()
            }
            tokenizer, lengths = Tokenizer.load(directory), splits["train"].compute_training_lengths()
            if repairer and is_repaired:
                for split, arrays in splits.items():
                    arrays.replace_targets(
                        load_supported_targets(directory, split, repairer), settings.data.target_tokens
                    )
        torch.manual_seed(settings.seed)
        model = LSHT(replace(settings.model, vocabulary=len(tokenizer)))
        if initial_checkpoint:
            model.load_state_dict(initial_checkpoint.model.state_dict())
        module = GeneratorModule(Checkpoint(model, tokenizer, lengths), settings)
        data_module = TokenBatchDataModule(
            splits["train"], splits.get("val"), settings.data.batch_tokens, settings.seed
        )
        return fit_module(module, data_module, settings, callbacks)


def _prepare_run(
    settings: GeneratorTraining, tokenizer: Tokenizer | None, select_content: ContentSelector | None
) -> Path:
    """Write the run's `config.yaml`, tokenize the data if necessary, and return the directory of the token arrays."""
    data = settings.data
    if data.train is None:
        raise FadcoError("data.train is required: clusters with reference summaries, such as a .jsonl or .src file")
    record = {"command": "train generator", **asdict(settings)}
    if (data.train / MANIFEST_FILE).exists():
        _validate_arrays(data.train, settings)
        record["data_sha256"] = {"arrays": hash_files(sorted(data.train.glob("*.ids")))}
        write_record(settings.out, record, MUTABLE_SETTINGS)
        return data.train

    splits = {split: path for split, path in (("train", data.train), ("val", data.val)) if path}
    for path in splits.values():
        read_first_cluster(path, "reference", data.columns)
    record["data_sha256"] = {split: splits.get(split) and hash_input(splits[split]) for split in ("train", "val")}
    write_record(settings.out, record, MUTABLE_SETTINGS)
    directory = settings.out / "data"
    if not directory.exists():
        prepare_arrays(splits, data, settings.model, directory, tokenizer, select_content)
    return directory


def _validate_arrays(directory: Path, settings: GeneratorTraining) -> None:
    """Raise `FadcoError` unless the prepared arrays in `directory` are compatible with `settings`."""
    raise_unless(settings.data.val is None, f"{directory} is already tokenized, with its val split; omit --data.val")
    manifest = {"selects_content": False} | read_versioned_json(directory / MANIFEST_FILE, FORMAT_VERSION)
    expected = build_manifest(settings.data, settings.model)
    if settings.init:
        raise_unless(
            (settings.init / TOKENIZER_FILE).read_bytes() == (directory / TOKENIZER_FILE).read_bytes(),
            f"data.train {directory} was tokenized with another tokenizer than that of init {settings.init}",
        )
        # The manifest has the requested vocabulary size, and a checkpoint has the actual one, which may be smaller.
        expected["vocabulary"] = manifest["vocabulary"]
    raise_unless(manifest == expected, f"{directory} was tokenized with {manifest}, but the settings are {expected}")
