"""CUDA against the CPU, for search, verdicts and both trainers. Run with `pytest -m gpu`."""

import pytest
import torch
import transformers
from safetensors.torch import load_file

import fadco
from decoding.backbones.loading import load_backbone
from decoding.search.beam import search_beams
from decoding.search.forcing import score_sequences
from decoding.search.requests import GREEDY, BeamSettings, SamplingRequest, SamplingSettings, SearchRequest
from decoding.search.sampling import sample_sequences
from fadco_core.runtime.hardware import Hardware
from tests.helpers import ROOT, SMALL_NLI, read_rows, run_decode, run_train

pytestmark = [pytest.mark.gpu, pytest.mark.skipif(not torch.cuda.is_available(), reason="requires a CUDA device")]

LSHT = ROOT / "tests/data/format_v1/lsht"
CONFIGS = {
    "bart": {
        "d_model": 32,
        "encoder_layers": 2,
        "decoder_layers": 2,
        "encoder_attention_heads": 4,
        "decoder_attention_heads": 4,
        "init_std": 0.3,
    },
    "t5": {
        "d_model": 32,
        "d_kv": 8,
        "d_ff": 64,
        "num_layers": 2,
        "num_heads": 4,
        "decoder_start_token_id": 1,
        "eos_token_id": 2,
    },
    "llama": {
        "hidden_size": 32,
        "intermediate_size": 64,
        "num_hidden_layers": 2,
        "num_attention_heads": 4,
        "num_key_value_heads": 2,
        "initializer_range": 0.3,
    },
}


@pytest.fixture(scope="module", params=["lsht", *CONFIGS])
def generator(request, tmp_path_factory):
    if request.param == "lsht":
        return str(LSHT)
    directory, tokenizer = (
        tmp_path_factory.mktemp(request.param),
        transformers.AutoTokenizer.from_pretrained("facebook/bart-large-cnn"),
    )
    config = transformers.AutoConfig.for_model(request.param, vocab_size=len(tokenizer), **CONFIGS[request.param])
    factory = transformers.AutoModelForSeq2SeqLM if config.is_encoder_decoder else transformers.AutoModelForCausalLM
    torch.manual_seed(0)
    factory.from_config(config).save_pretrained(directory)
    tokenizer.save_pretrained(directory)
    return str(directory)


@torch.inference_mode()
def run_searches(generator, clusters, device, precision):
    backbone = load_backbone(generator, Hardware.resolve(device, precision))
    sources = [backbone.tokenize(cluster.documents[0])[0] for cluster in clusters]
    encoder_state, indices = backbone.encode_sources(sources), range(len(sources))
    requests = [
        SamplingRequest(index, 5, 30, sampling, (index,))
        for index in indices
        for sampling in (GREEDY, SamplingSettings(0.7, 5, 0.9))
    ]
    beams = search_beams(
        backbone,
        encoder_state,
        BeamSettings(4, blocked_ngram_size=3),
        [SearchRequest(index, 5, 30) for index in indices],
    )
    hypotheses = [*sample_sequences(backbone, encoder_state, requests), *(best for best, *_ in beams)]
    return [hypothesis.ids for hypothesis in hypotheses], score_sequences(
        backbone, encoder_state, indices, [ids[:20] for ids in sources]
    )


def test_search_matches_cpu(generator, clusters):
    expected_ids, expected_scores = run_searches(generator, clusters, "cpu", "fp32")
    ids, scores = run_searches(generator, clusters, "cuda", "fp32")
    assert ids == expected_ids
    assert scores == pytest.approx(expected_scores, rel=1e-3)
    assert run_searches(generator, clusters, "cuda", "bf16")[1] == pytest.approx(expected_scores, rel=0.05)


@pytest.mark.parametrize(("precision", "tolerance"), [("fp32", 1e-3), ("bf16", 0.05)])
def test_verdicts_match_cpu(precision, tolerance):
    pairs = [(case["documents"], case["claim"]) for case in read_rows(ROOT / "tests/data/verdicts.jsonl")]
    expected, actual = (
        [sentence for result in fadco.Verifier("fast", **settings).check_many(pairs) for sentence in result.sentences]
        for settings in ({"device": "cpu", "precision": "fp32"}, {"device": "cuda", "precision": precision})
    )
    assert [sentence.entities for sentence in actual] == [sentence.entities for sentence in expected]
    assert [sentence.verdict for sentence in actual] == [sentence.verdict for sentence in expected]
    assert [sentence.support for sentence in actual] == pytest.approx(
        [sentence.support for sentence in expected], abs=tolerance
    )


def test_every_system_decodes(tmp_path):
    run_decode(
        "--generator",
        LSHT,
        "--verifier",
        "fast",
        "--device",
        "cuda",
        "--systems",
        "all",
        "--limit",
        1,
        "--search.max_tokens",
        30,
        "--out",
        tmp_path,
    )
    summaries = read_rows(tmp_path / "summaries.jsonl")
    assert {"grounded", "constrained-heal", "nehr"} <= {row["system"] for row in summaries if row["summary"]}
    assert read_rows(tmp_path / "usage.jsonl")[0]["cuda"] > 0


@pytest.mark.parametrize(
    ("arguments", "weights_file"),
    [
        (["generator", "--config", "smoke", "--model.dropout", 0], "model.safetensors"),
        (
            ["verifier", "--base", SMALL_NLI, "--data.train", ROOT / "tests/data/format_v1/claims.jsonl"],
            "adapter.safetensors",
        ),
    ],
    ids=["generator", "verifier"],
)
def test_training_matches_cpu(arguments, weights_file, tmp_path, capsys):
    losses = []
    for accelerator, precision in (("cpu", "32-true"), ("cuda", "32-true"), ("cuda", "bf16-mixed")):
        output_directory = tmp_path / f"{accelerator}-{precision}"
        trainer = {
            "accelerator": accelerator,
            "precision": precision,
            "devices": 1,
            "max_steps": 4,
            "enable_progress_bar": False,
        }
        run_train(
            *arguments, "--out", output_directory, *(f"--trainer.{name}={value}" for name, value in trainer.items())
        )
        losses.append(float(capsys.readouterr().out.partition("train/loss: ")[2].split()[0]))
        assert all(weight.isfinite().all() for weight in load_file(output_directory / weights_file).values())
    assert losses[1] == pytest.approx(losses[0], rel=0.02)
    assert losses[2] == pytest.approx(losses[0], rel=0.1, abs=0.02)
