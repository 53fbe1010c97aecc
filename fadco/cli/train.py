"""`train.py`: train the generator or the content scorer, or fine-tune the verifier."""

import sys
from collections.abc import Sequence
from pathlib import Path

from decoding.content.training_settings import ExtractorTrainingConfig
from fadco.cli.runner import run_command
from fadco.options import EXAMPLE_PATH, parse_settings
from fadco_core.corpus.arrow import MULTI_NEWS
from fadco_core.errors import raise_unless
from lsht.settings import GeneratorTraining
from verifier.settings import VerifierTrainingConfig
lazy from decoding.content.packing import select_content
lazy from decoding.content.training_run import train_extractor
lazy from fadco.reference_support import SubstitutionRepairer
lazy from fadco.validation import ValidationSummaryLogger
lazy from lsht.train import train_generator
lazy from verifier.training.run import train_verifier


def main(arguments: Sequence[str] | None = None) -> None:
    """Run the command line `arguments`, by default `sys.argv`."""
    run_command(lambda: _dispatch_command(*(sys.argv[1:] if arguments is None else arguments)))


def _dispatch_command(model: str = "", *flags: str) -> None:
    program = Path(sys.argv[0]).name
    usage = f"usage: {program} {{{','.join(_TRAINERS)}}} [flags]. Add --help after the first word to see its flags."
    if model in ("-h", "--help"):
        print(usage)
        return
    raise_unless(model in _TRAINERS, usage)
    output_directory, metrics = _TRAINERS[model](flags, f"{program} {model}")
    for name, value in metrics.items():
        print(f"{name}: {value:.6g}")
    if metrics:
        print(f"Use it with: decode.py --{model} {output_directory}")


def _run_generator_training(flags: Sequence[str], program: str) -> tuple[Path, dict[str, float]]:
    settings = parse_settings(GeneratorTraining, flags, program)
    settings.wandb.log_in()
    data = settings.data
    data.train, data.val = (
        EXAMPLE_PATH if path == Path("example") and not path.exists() else path for path in (data.train, data.val)
    )
    if data.train is None and data.val is None:
        data.train, data.val = (Path(f"hf:{MULTI_NEWS}:{split}") for split in ("train", "validation"))
    repairer = SubstitutionRepairer(data.verifier, "cpu" if settings.trainer.accelerator == "cpu" else "auto")
    return settings.out, train_generator(settings, [ValidationSummaryLogger()], repairer, select_content)


def _run_verifier_training(flags: Sequence[str], program: str) -> tuple[Path, dict[str, float]]:
    settings = parse_settings(VerifierTrainingConfig, flags, program)
    settings.wandb.log_in()
    return settings.out, train_verifier(settings)


def _run_extractor_training(flags: Sequence[str], program: str) -> tuple[Path, dict[str, float]]:
    settings = parse_settings(ExtractorTrainingConfig, flags, program)
    return settings.out, train_extractor(settings)


_TRAINERS = {
    "generator": _run_generator_training,
    "verifier": _run_verifier_training,
    "extractor": _run_extractor_training,
}
