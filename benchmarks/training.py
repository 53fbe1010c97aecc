"""Time training updates on the same batch with equal dropout. LSHT adds a copy head and two loss terms."""

from collections.abc import Callable

import torch

from benchmarks.baseline_model import build_baseline_model
from benchmarks.harness import FADCO_LABEL, BenchmarkSettings, print_timings, time_implementations
from lsht.losses import compute_loss_terms
from lsht.model import LSHT
from lsht.settings import Architecture
from lsht.tokenizer import Tokenizer

SOURCE_LENGTH, TARGET_LENGTH, UPDATE_COUNT = 600, 256, 3
BATCH_SIZES = {"cpu": 8, "cuda": 64}


def benchmark_training(settings: BenchmarkSettings) -> None:
    """Time the forward pass, backward pass and AdamW step."""
    tokenizer, architecture = Tokenizer.load(settings.lsht), Architecture()
    clusters = settings.read_first_clusters(BATCH_SIZES[settings.device], SOURCE_LENGTH)
    source = torch.tensor([tokenizer.encode(" ".join(cluster.documents))[:SOURCE_LENGTH] for cluster in clusters])
    target = torch.tensor(
        [tokenizer.encode(" ".join([cluster.summary or ""] * 9))[:TARGET_LENGTH] for cluster in clusters]
    )

    source, target = source.to(settings.device), target.to(settings.device)

    def build_training_loop(
        model: torch.nn.Module, compute_loss: Callable[..., torch.Tensor], bf16: bool
    ) -> Callable[[], None]:
        optimizer = torch.optim.AdamW(model.to(settings.device).train().parameters(), 1e-4, fused=True)

        def run_updates() -> None:
            for _ in range(UPDATE_COUNT):
                with torch.autocast(settings.device, torch.bfloat16, enabled=bf16):
                    loss = compute_loss(model)
                optimizer.zero_grad()
                loss.backward()
                optimizer.step()

        return run_updates

    def compute_baseline_loss(model: torch.nn.Module) -> torch.Tensor:
        return model(input_ids=source, labels=target).loss

    def compute_lsht_loss(model: LSHT) -> torch.Tensor:
        return torch.stack(list(compute_loss_terms(model, source, target).values())).sum() / target.numel()

    implementations = {
        f"Hugging Face {label}": build_training_loop(
            build_baseline_model(architecture), compute_baseline_loss, label == "bf16"
        )
        for label in settings.get_peer_dtypes()
    }
    implementations[FADCO_LABEL] = build_training_loop(
        LSHT(architecture), compute_lsht_loss, "bf16" in settings.get_peer_dtypes()
    )
    print_timings(
        f"LSHT training, {UPDATE_COUNT * len(clusters)} examples, {SOURCE_LENGTH} tokens in, {TARGET_LENGTH} out",
        time_implementations(implementations, settings.rounds)[0],
    )
