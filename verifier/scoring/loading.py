"""Load the scorer that `--verifier` names."""

from fadco_core.plugins import describe_plugin, is_plugin_spec, load_plugin
from fadco_core.runtime import hub
from fadco_core.runtime.hardware import Hardware
from fadco_core.runtime.inference import InferenceCache
from verifier.claims import ClaimScorer
from verifier.scoring.base import BaseScorer
from verifier.scoring.checkpoint import resolve_verifier
from verifier.scoring.nli import NLIModel
from verifier.scoring.nli_scorers import AssembledScorer, PaperScorer
from verifier.scoring.plugin import PluginScorer
from verifier.settings import VerificationConfig
lazy from verifier.scoring.seq2seq import MiniCheckModel, MiniCheckScorer


def load_scorer(
    verifier: str | ClaimScorer,
    settings: VerificationConfig,
    hardware: Hardware,
    inference_cache: InferenceCache | None = None,
    *,
    defer_loading: bool = False,
) -> BaseScorer:
    """Return the scorer for a `ClaimScorer` instance, a `module:name` plug-in, a preset or a model."""
    if not isinstance(verifier, str):
        return PluginScorer(verifier, describe_plugin(verifier))
    if is_plugin_spec(verifier):
        return PluginScorer(load_plugin(verifier, "verifier"), verifier)
    checkpoint = resolve_verifier(verifier)
    name, adapter = checkpoint.model_name, checkpoint.adapter
    if not adapter and hub.load_config(name).architectures == ["T5ForConditionalGeneration"]:
        return MiniCheckScorer(MiniCheckModel(name, hardware, inference_cache))
    model = NLIModel(name, hardware, settings.labels, adapter, inference_cache, defer_loading=defer_loading)
    return (PaperScorer if settings.rule == "paper" else AssembledScorer)(model, checkpoint, settings)
