"""Loading the backbone that `--generator` names."""

from dataclasses import replace
from pathlib import Path

from decoding.backbones.lsht import LSHTBackbone
from decoding.backbones.protocol import Backbone
from fadco_core.errors import raise_unless
from fadco_core.files import hash_files
from fadco_core.runtime.hardware import Hardware
from lsht.checkpoint import Checkpoint
lazy from decoding.backbones.decoder_only import DECODER_ONLY_TYPES, DecoderOnlyBackbone
lazy from decoding.backbones.decoder_stacks import DECODER_STACKS
lazy from decoding.backbones.encoder_decoder import EncoderDecoderBackbone
lazy from fadco_core.runtime.hub import load_config


def load_backbone(name: str, hardware: Hardware, prompt: str | None = None) -> Backbone:
    """Load the LSHT in the directory `name`, or else the Hugging Face model with that name or directory."""
    if Checkpoint.exists_in(Path(name)):
        hardware = replace(hardware, allows_int8=False)  # Its layers are too small to gain.
        return LSHTBackbone(Checkpoint.load(Path(name)), hardware, hash_files([Path(name, "model.safetensors")]))
    config = load_config(name)
    if config.model_type != "bart":  # In int8, T5 and Llama change their most probable token at 6 to 10% of steps.
        hardware = replace(hardware, allows_int8=False)
    if config.model_type in DECODER_STACKS:
        return EncoderDecoderBackbone(name, config, hardware, prompt)
    raise_unless(
        config.model_type in DECODER_ONLY_TYPES,
        f"a generator must be an LSHT or one of {', '.join([*DECODER_STACKS, *DECODER_ONLY_TYPES])}, "
        f"got the {config.model_type} model {name}",
    )
    return DecoderOnlyBackbone(name, config, hardware, prompt)
