"""Build a randomly initialized BART with LSHT's dimensions, for timing baselines that cannot load LSHT."""

from pathlib import Path

from tokenizers import Tokenizer, models
from transformers import BartConfig, BartForConditionalGeneration, PreTrainedTokenizerFast

from lsht.settings import MAX_SOURCE_TOKENS, Architecture


def build_baseline_model(architecture: Architecture) -> BartForConditionalGeneration:
    """Return a BART with the width, depth, vocabulary size and dropout of `architecture`."""
    sizes = {"layers": architecture.layers, "attention_heads": architecture.heads, "ffn_dim": architecture.feed_forward}
    config = BartConfig(
        vocab_size=architecture.vocabulary,
        d_model=architecture.width,
        max_position_embeddings=MAX_SOURCE_TOKENS,
        dropout=architecture.dropout,
        normalize_before=False,  # CTranslate2 reads this.
        **{f"{side}_{name}": size for side in ("encoder", "decoder") for name, size in sizes.items()},
    )
    return BartForConditionalGeneration(config)


def save_baseline_model(architecture: Architecture, output_directory: Path) -> None:
    """Save the model with a placeholder tokenizer, which the CTranslate2 converter requires."""
    special_tokens = {"bos_token": "<s>", "pad_token": "<pad>", "eos_token": "</s>", "unk_token": "<unk>"}
    pieces = [*special_tokens.values(), *map(str, range(len(special_tokens), architecture.vocabulary))]
    vocabulary = models.WordLevel({piece: index for index, piece in enumerate(pieces)}, unk_token="<unk>")
    PreTrainedTokenizerFast(tokenizer_object=Tokenizer(vocabulary), **special_tokens).save_pretrained(output_directory)
    build_baseline_model(architecture).save_pretrained(output_directory)
