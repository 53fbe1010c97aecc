"""ROUGE and sample summaries during the generator's training, by the same search that `decode.py` uses."""

from copy import deepcopy
from dataclasses import replace
from statistics import fmean

import numpy as np
import torch
from lightning import Callback, LightningModule, Trainer
from lightning.pytorch.loggers import WandbLogger

from decoding.backbones.lsht import LSHTBackbone
from decoding.metrics.basic import get_rouge_scorer
from decoding.search.requests import SamplingRequest
from decoding.search.sampling import sample_sequences
from decoding.settings import SearchSettings
from fadco_core.files import append_rows
from fadco_core.runtime.hardware import Hardware
from fadco_core.text.detokenization import detokenize_text
from lsht.tokenizer import EOS_ID, PAD_ID
from lsht.train import GeneratorModule

DECODED_CLUSTER_COUNT = 32
LOGGED_SAMPLE_COUNT = 4


class ValidationSummaryLogger(Callback):
    """Decodes the first validation clusters greedily, with trigram blocking, and logs them with their ROUGE."""

    def on_validation_epoch_end(self, trainer: Trainer, module: LightningModule) -> None:
        assert isinstance(module, GeneratorModule)
        if not trainer.is_global_zero:
            return
        dataset = trainer.datamodule.val  # type: ignore[attr-defined]
        tensors = dataset.collate(np.arange(min(DECODED_CLUSTER_COUNT, len(dataset.lengths))))
        sources, targets = (
            [[id for id in row if id not in (PAD_ID, EOS_ID)] for row in ids.tolist()]
            for ids in (tensors["source"], tensors["target"])
        )
        backbone = LSHTBackbone(
            replace(module.checkpoint, model=deepcopy(module.model)), Hardware.resolve(str(module.device))
        )
        requests = [SamplingRequest(index, backbone.min_tokens, backbone.max_tokens) for index in range(len(sources))]
        with torch.inference_mode():
            generated_ids = [
                hypothesis.ids
                for hypothesis in sample_sequences(
                    backbone, backbone.encode_sources(sources), requests, SearchSettings.block
                )
            ]

        decode = module.checkpoint.tokenizer.decode
        pairs = [
            [detokenize_text(decode(target)), detokenize_text(decode(ids))]
            for target, ids in zip(targets, generated_ids, strict=True)
        ]
        scores = [get_rouge_scorer(("rouge1", "rouge2")).score(*pair) for pair in pairs]
        for name in scores[0]:
            module.log(f"val/{name}", fmean(score[name].fmeasure for score in scores), rank_zero_only=True)
        samples = (
            {"step": trainer.global_step, "reference": reference, "summary": summary}
            for reference, summary in pairs[:LOGGED_SAMPLE_COUNT]
        )
        append_rows(module.output_directory / "samples.jsonl", samples)
        for logger in trainer.loggers:
            if isinstance(logger, WandbLogger):
                logger.log_text(
                    "val/samples", ["reference", "summary"], pairs[:LOGGED_SAMPLE_COUNT], step=trainer.global_step
                )
