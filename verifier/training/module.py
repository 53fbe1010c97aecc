"""The Lightning module that fine-tunes an NLI model, calibrates it, and keeps the best adapter."""

import shutil
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from safetensors.torch import save_file
from torch import Tensor
lazy from transformers import AutoModelForSequenceClassification

from fadco_core.runtime import hub
from fadco_core.training.data import Batch
from fadco_core.training.module import TrainingModule
from verifier.agreement import balance_weights, compute_auc, compute_balanced_accuracy
from verifier.scoring.adapter import attach_adapter, get_adapter_weights, merge_adapter
from verifier.scoring.calibration import Calibration, build_features
from verifier.scoring.checkpoint import ADAPTER_FILE, resolve_verifier, write_metadata
from verifier.scoring.classifier import PairClassifier
from verifier.scoring.nli import ENTAILMENT, LABELS, PairTokenizer, get_label_order
from verifier.settings import VerifierTrainingConfig
from verifier.training.data import PairDataset
from verifier.training.pairs import LABELED_KIND

_DEFAULT_CALIBRATION = resolve_verifier("accurate").calibration
"""Used without validation data. It suits a fine-tuned model better than the untuned calibration does."""


class VerifierModule(TrainingModule):
    """Cross-entropy on claim-evidence pairs (Pandey and Singh 2026, eq. 44), through a low-rank adapter."""

    def __init__(self, settings: VerifierTrainingConfig, tokenizer: PairTokenizer, val: PairDataset | None) -> None:
        super().__init__(settings.optimizer, settings.seed)
        self.settings, self.tokenizer, self.val = settings, tokenizer, val
        model = hub.load_model(AutoModelForSequenceClassification, settings.base)
        self._label_order = get_label_order(settings.base, model.config, settings.labels)
        attach_adapter(model, settings.rank, settings.top_layers)
        self.classifier = PairClassifier(model, self._label_order, tokenizer.backend.sep_token_id)
        self.strict_loading = False  # A checkpoint holds the adapter alone.
        self._best_snapshot: dict[str, Any] = {}
        self._exported_step: int | None = None
        self._logits = torch.empty(0)  # (validation pairs, labels + 1); the last column marks evaluated pairs.

    def compute_losses(self, tensors: dict[str, Tensor]) -> dict[str, Tensor]:
        rows = zip(tensors["ids"].tolist(), tensors["lengths"].tolist(), strict=True)
        logits = self.classifier([ids[:length] for ids, length in rows])
        if not self.training:
            self._latest_logits = logits
        # "Not supported" allows two classes, so the loss is on their total probability.
        log_probabilities = logits.log_softmax(1)
        loss = -log_probabilities.masked_fill(~tensors["allowed"], -torch.inf).logsumexp(1).sum()
        if "soft_labels" in tensors:
            loss = (loss - (tensors["soft_labels"] * log_probabilities).sum()) / 2
        return {"loss": loss}

    def on_validation_epoch_start(self) -> None:
        assert self.val
        self._logits = torch.zeros(len(self.val.kinds), len(LABELS) + 1, device=self.device)

    def validation_step(self, batch: Batch, batch_index: int) -> None:
        super().validation_step(batch, batch_index)
        if batch.weight:
            self._logits[batch.tensors["index"]] = torch.nn.functional.pad(self._latest_logits, (0, 1), value=1.0)

    def on_validation_epoch_end(self) -> None:
        """Log the accuracy on each kind of pair, fit the calibration, and keep the best snapshot."""
        super().on_validation_epoch_end()
        assert self.val
        gathered = self.trainer.strategy.reduce(self._logits, reduce_op="sum").cpu().numpy()
        logits, is_evaluated, val = gathered[:, :-1], gathered[:, -1] > 0, self.val
        supported = val.allowed[:, ENTAILMENT]
        is_correct = (logits.argmax(1) == ENTAILMENT) == supported
        for kind in np.unique(val.kinds[is_evaluated]):
            self.log(f"val/accuracy_{kind}", float(is_correct[is_evaluated & (val.kinds == kind)].mean()))

        # A model can learn artifacts of the corruptions, so labeled rows take precedence.
        file_masks = [is_evaluated & (val.file_indices == index) for index in np.unique(val.file_indices)]
        labeled_masks = [mask & (val.kinds == LABELED_KIND) for mask in file_masks]
        choices = (
            [mask for mask in masks if len(set(supported[mask])) == 2]
            for masks in (labeled_masks, file_masks, [is_evaluated])
        )
        subsets = next(filter(None, choices), None)
        calibration, score = _DEFAULT_CALIBRATION, float(self.global_step)
        if subsets:
            calibration, score = self._fit_calibration(
                build_features(logits, val.entity_flags), supported.astype(float), subsets
            )
        if not self._best_snapshot or score > self._best_snapshot["merit"]:
            self._best_snapshot = self._build_snapshot(calibration) | {"merit": score}
        self.log("val/best_step", float(self._best_snapshot["step"]))

    def export_model(self, directory: Path) -> None:
        """Write the best snapshot as a merged Hugging Face model, an adapter and a calibration."""
        best = self._best_snapshot or self._build_snapshot(_DEFAULT_CALIBRATION)
        if best["step"] == self._exported_step:
            return
        model = hub.load_model(AutoModelForSequenceClassification, self.settings.base)
        merge_adapter(model, best["adapter"])
        model.config.id2label = dict(sorted(zip(self._label_order, LABELS, strict=True)))
        model.config.label2id = dict(zip(LABELS, self._label_order, strict=True))
        staging_directory = directory / ".export"
        shutil.rmtree(staging_directory, ignore_errors=True)
        model.save_pretrained(staging_directory)
        hub.load_tokenizer(self.settings.base, split_special_tokens=False).save_pretrained(staging_directory)
        save_file(best["adapter"], staging_directory / ADAPTER_FILE)
        write_metadata(staging_directory, self.settings.base, best["step"], Calibration(**best["calibration"]))
        for path in staging_directory.glob("*.safetensors"):  # safetensors ignores the umask and uses mode 0600.
            shutil.copymode(staging_directory / "config.json", path)
        for path in staging_directory.iterdir():
            path.replace(directory / path.name)
        staging_directory.rmdir()
        self._exported_step = best["step"]

    def on_save_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        trained = {name for name, weight in self.named_parameters(remove_duplicate=False) if weight.requires_grad}
        checkpoint["state_dict"] = {name: checkpoint["state_dict"][name] for name in trained}
        checkpoint["best"] = self._best_snapshot

    def on_load_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        super().on_load_checkpoint(checkpoint)
        self._best_snapshot = checkpoint["best"]

    def _build_snapshot(self, calibration: Calibration) -> dict[str, Any]:
        return {
            "step": self.global_step,
            "adapter": get_adapter_weights(self.classifier.model),
            "calibration": asdict(replace(calibration, premise_words=self.settings.data.premise_words)),
        }

    def _fit_calibration(self, features: NDArray, labels: NDArray, subsets: list[NDArray]) -> tuple[Calibration, float]:
        """Fit with equal weight for each subset and class. Also return the mean AUC, which selects the snapshot."""
        sample_weights = np.sum([balance_weights(labels, mask.astype(float)) for mask in subsets], 0) / len(subsets)
        calibration = Calibration.fit(features, labels, sample_weights)
        support = calibration.predict_support(features)
        score = float(np.mean([compute_auc(labels, support, mask.astype(float)) for mask in subsets]))
        self.log("val/auc", score, prog_bar=True)
        accuracies = [
            compute_balanced_accuracy(labels, (support >= 0.5).astype(float), mask.astype(float)) for mask in subsets
        ]
        self.log("val/balanced_accuracy", float(np.mean(accuracies)))
        return calibration, score
