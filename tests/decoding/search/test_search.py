"""Identities of search, on every kind of backbone."""

import json
import shutil
from collections import Counter
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest
import torch
import transformers
from transformers import AutoConfig, AutoModelForCausalLM, AutoModelForSeq2SeqLM, AutoTokenizer

from decoding.backbones.decoder_only import DECODER_ONLY_TYPES
from decoding.backbones.loading import load_backbone
from decoding.search.beam import search_beams
from decoding.search.drafting import find_draft
from decoding.search.forcing import score_sequences
from decoding.search.requests import GREEDY, BeamSettings, SamplingRequest, SamplingSettings, SearchRequest
from decoding.search.sampling import sample_sequences
from decoding.search.token_sampler import TokenSampler
from fadco_core.errors import FadcoError
from fadco_core.runtime.hardware import Hardware
from lsht.checkpoint import Checkpoint
from lsht.tokenizer import BOS_ID, EOS_ID
from tests.helpers import SMALL_CHAT, SMALL_NLI, SMALL_T5

ENCODER_DECODER_SIZES = {
    "d_model": 32,
    "init_std": 0.3,
    **{
        f"{side}_{name}": size
        for side in ("encoder", "decoder")
        for name, size in (("layers", 2), ("attention_heads", 4), ("ffn_dim", 64))
    },
}
DECODER_ONLY_SIZES = {
    "hidden_size": 32,
    "intermediate_size": 64,
    "head_dim": 8,
    "num_hidden_layers": 2,
    "num_attention_heads": 4,
    "num_key_value_heads": 2,
    "initializer_range": 0.3,
}
NUCLEUS = SamplingSettings(0.85, 0, 0.92)
MAX_TOKENS = 40
T5_SIZES = {"d_model": 32, "d_kv": 8, "d_ff": 64, "num_layers": 2, "num_decoder_layers": 2, "num_heads": 4}
PUBLISHED_T5S = {"t5": "google-t5/t5-small", "flan-t5": SMALL_T5}
ENCODER_DECODERS = [
    *(pytest.param(name, marks=pytest.mark.slow) for name in PUBLISHED_T5S.values()),
    *PUBLISHED_T5S,
    *("bart", "led", "pegasus"),
]


@pytest.fixture(scope="module")
def model_names(tmp_path_factory, lsht_directory, clusters):
    """Two published T5s, a trained LSHT, and every other family at a small size with random weights."""
    paths = {name: name for name in PUBLISHED_T5S.values()} | {"lsht": str(lsht_directory)}
    texts = [text for cluster in clusters for text in cluster.documents]
    bart, t5, chat = (  # With a published vocabulary, the output layer would take most of each step.
        AutoTokenizer.from_pretrained(name).train_new_from_iterator(texts, 1000, show_progress=False)
        for name in ("facebook/bart-large-cnn", SMALL_T5, SMALL_CHAT)
    )
    for family, tokenizer, config in (
        ("bart", bart, transformers.BartConfig(vocab_size=len(bart), scale_embedding=True, **ENCODER_DECODER_SIZES)),
        ("led", bart, transformers.LEDConfig(vocab_size=len(bart), attention_window=16, **ENCODER_DECODER_SIZES)),
        ("pegasus", t5, transformers.PegasusConfig(vocab_size=len(t5), scale_embedding=True, **ENCODER_DECODER_SIZES)),
        *(
            (family, t5, AutoConfig.from_pretrained(name, vocab_size=len(t5), **T5_SIZES))
            for family, name in PUBLISHED_T5S.items()
        ),
    ):
        torch.manual_seed(0)
        model = AutoModelForSeq2SeqLM.from_config(config)
        if family in PUBLISHED_T5S:  # With the default scale, tied embeddings would repeat the start token.
            torch.nn.init.normal_(model.shared.weight, std=0.1)
        else:
            model.final_logits_bias.normal_()
        model.generation_config.forced_bos_token_id = 0 if family == "bart" else None
        paths[family] = str(tmp_path_factory.mktemp(family))
        model.save_pretrained(paths[family])
        tokenizer.save_pretrained(paths[family])
    for family in DECODER_ONLY_TYPES:
        torch.manual_seed(0)
        config = AutoConfig.for_model(
            family, vocab_size=len(chat), eos_token_id=chat.eos_token_id, **DECODER_ONLY_SIZES
        )
        paths[family] = str(tmp_path_factory.mktemp(family))
        AutoModelForCausalLM.from_config(config).save_pretrained(paths[family])
        chat.save_pretrained(paths[family])
    return paths


@pytest.fixture(scope="module", params=["lsht", *ENCODER_DECODERS, *DECODER_ONLY_TYPES])
def search_case(request, model_names, clusters, fp32):
    backbone = load_backbone(model_names[request.param], fp32)
    sources = [backbone.tokenize(cluster.documents[0])[0] for cluster in clusters]
    with torch.inference_mode():
        return model_names[request.param], backbone, sources, backbone.encode_sources(sources)


def build_requests(min_tokens, max_tokens=MAX_TOKENS):
    return [SearchRequest(source, min_tokens, max_tokens) for source in range(3)]


def get_token_ids(backbone, hypothesis):
    return [*hypothesis.ids, *[backbone.end_id] * hypothesis.finished]


@cache
def load_reference_model(name):
    is_encoder_decoder = AutoConfig.from_pretrained(name).is_encoder_decoder
    return (AutoModelForSeq2SeqLM if is_encoder_decoder else AutoModelForCausalLM).from_pretrained(name)


def score_without_cache(name, backbone, source, ids):
    """Return each token's log-probability from one uncached forward pass of the original model."""
    if backbone.start_ids == [BOS_ID]:
        inputs = torch.tensor([[*source, EOS_ID]]), torch.tensor([[BOS_ID, *ids[:-1]]]), torch.tensor([ids])[..., None]
        return Checkpoint.load(Path(name)).model(*inputs).log().flatten()
    target = torch.tensor([backbone.start_ids + ids[:-1]])
    model = load_reference_model(name)
    if model.config.is_encoder_decoder:
        logits = model(**build_encoder_inputs(model, backbone, source), decoder_input_ids=target).logits
    else:
        logits = model(torch.cat([build_encoder_inputs(model, backbone, source)["input_ids"], target], 1)).logits
    return logits[0, -len(ids) :].log_softmax(1).gather(1, torch.tensor(ids)[:, None]).flatten()


def build_encoder_inputs(model, backbone, source):
    encoder_state = backbone.encode_sources([source])
    ids = encoder_state.ids[encoder_state.bias[:, 0, 0] == 0][None]
    global_mask = {"global_attention_mask": (torch.arange(ids.shape[1]) == 0).long()[None]}
    return {"input_ids": ids} | (global_mask if model.config.model_type == "led" else {})


@torch.inference_mode()
def test_cached_log_probabilities_equal_uncached_teacher_forcing(search_case):
    name, backbone, sources, encoder_state = search_case
    [greedy, sampled] = sample_sequences(
        backbone,
        encoder_state,
        [SamplingRequest(1, 5, MAX_TOKENS), SamplingRequest(1, 5, MAX_TOKENS, NUCLEUS)],
        blocked_ngram_size=3,
    )
    beams = search_beams(backbone, encoder_state, BeamSettings(4, blocked_ngram_size=3), build_requests(5))[1]
    diverse = search_beams(
        backbone, encoder_state, BeamSettings(4, group_count=2, diversity_penalty=5.0), build_requests(5)
    )[1]
    hypotheses = [greedy, sampled, beams[0], beams[-1], diverse[-1]]
    texts = [get_token_ids(backbone, hypothesis) for hypothesis in hypotheses]
    expected = pytest.approx(
        [float(score_without_cache(name, backbone, sources[1], ids).sum()) for ids in texts], rel=1e-3, abs=1e-3
    )
    assert [hypothesis.log_probability for hypothesis in hypotheses] == expected
    assert score_sequences(backbone, encoder_state, [1] * len(texts), texts) == expected


@pytest.mark.parametrize("search_case", ENCODER_DECODERS, indirect=True)
@pytest.mark.parametrize(("width", "ngram_size"), [(1, 0), (1, 2), (4, 3)])
@torch.inference_mode()
def test_greedy_and_beam_search_match_generate(search_case, width, ngram_size):
    name, backbone, sources, encoder_state = search_case
    model = load_reference_model(name)
    if width == 1:
        actual = sample_sequences(
            backbone, encoder_state, [SamplingRequest(source, 8, MAX_TOKENS) for source in range(3)], ngram_size
        )
    else:
        actual = [
            beams[0]
            for beams in search_beams(backbone, encoder_state, BeamSettings(width, ngram_size), build_requests(8))
        ]
    forced_count = len(backbone.start_ids) - 1
    for source, hypothesis in zip(sources, actual, strict=True):
        expected = model.generate(
            **build_encoder_inputs(model, backbone, source),
            num_beams=width,
            no_repeat_ngram_size=ngram_size,
            min_new_tokens=8 + forced_count,
            max_new_tokens=MAX_TOKENS + forced_count,
            forced_eos_token_id=None,
            **({"length_penalty": 0.7, "early_stopping": True} if width > 1 else {}),
        )
        assert backbone.start_ids + get_token_ids(backbone, hypothesis) == expected[0].tolist()


@torch.inference_mode()
def test_a_bart_biased_to_its_start_token_generates_text(model_names, fp32, tmp_path):
    model = AutoModelForSeq2SeqLM.from_pretrained(model_names["bart"])
    model.final_logits_bias[0, 0] = 100
    model.save_pretrained(tmp_path)
    AutoTokenizer.from_pretrained(model_names["bart"]).save_pretrained(tmp_path)
    backbone = load_backbone(str(tmp_path), fp32)
    [result] = sample_sequences(backbone, backbone.encode_sources([[100, 200]]), [SamplingRequest(0, 8, 8)])
    assert backbone.build_detokenizer([])(result.ids).strip()


def copy_model(source_directory, directory, file_name, **changes):
    shutil.copytree(source_directory, directory, dirs_exist_ok=True)
    (directory / file_name).write_text(json.dumps(json.loads((directory / file_name).read_text()) | changes))
    return str(directory)


@torch.inference_mode()
def test_extra_end_ids_min_new_tokens_and_the_bos_fallback_match_generate(model_names, fp32, tmp_path):
    backbone = load_backbone(model_names["bart"], fp32)
    [unstopped] = sample_sequences(backbone, backbone.encode_sources([[100, 200]]), [SamplingRequest(0, 8, 8)])
    changes = {"decoder_start_token_id": None, "bos_token_id": backbone.start_ids[0], "_from_model_config": False}
    changes |= {"eos_token_id": [backbone.end_id, *unstopped.ids], "min_new_tokens": 4, "min_length": 30}
    name = copy_model(model_names["bart"], tmp_path, "generation_config.json", **changes)
    backbone, model = load_backbone(name, fp32), AutoModelForSeq2SeqLM.from_pretrained(name)
    [actual] = sample_sequences(
        backbone, backbone.encode_sources([[100, 200]]), [SamplingRequest(0, backbone.min_tokens, MAX_TOKENS)]
    )
    [expected] = model.generate(**build_encoder_inputs(model, backbone, [100, 200]), max_new_tokens=MAX_TOKENS).tolist()
    assert backbone.min_tokens == 3
    assert actual.finished
    assert expected[-1] != backbone.end_id
    assert [*backbone.start_ids, *actual.ids] == expected[:-1]


def test_unknown_tokens_are_restored_from_the_documents(fp32):
    backbone = load_backbone(PUBLISHED_T5S["t5"], fp32)
    documents = ["Ms. Peña met Dvořák.", "Turnout was <5% in May and ~5% in June."]
    for text in ("Dvořák told Peña it was <5% in May.", "Peña saw ~5% in June."):
        assert (
            backbone.build_detokenizer(documents)([*backbone.start_ids, *backbone.tokenize(text)[0], backbone.end_id])
            == text
        )
    assert backbone.build_detokenizer(documents)(backbone.tokenize("Only <5%")[0]) == "Only \ufffd5%"
    assert backbone.build_detokenizer([])(backbone.tokenize("Peña")[0]) == "Pe\ufffda"


@pytest.mark.parametrize(
    ("template_end", "expected_end"),
    [
        ("Reply:<think>{{ '\\n' }}", "Reply:<think>\n\n</think>\n\n"),
        ("{% set reply = ''.split('</think>')[-1] %}Reply:", "Reply:<think>\n\n</think>\n\n"),
        ("Reply:{% if not enable_thinking %}<think></think>{% endif %}", "Reply:<think></think>"),
        ("Today: {{ strftime_now('%d %b %Y') }}", "Today: 26 Jul 2024"),
    ],
)
@torch.inference_mode()
def test_chat_prompt_skips_reasoning_and_has_a_fixed_date(template_end, expected_end, model_names, fp32, tmp_path):
    shutil.copytree(model_names["llama"], tmp_path, dirs_exist_ok=True)
    (tmp_path / "chat_template.jinja").write_text("{{ messages[0].content }}" + template_end)
    backbone = load_backbone(str(tmp_path), fp32)
    encoder_state = backbone.encode_sources([[100]])
    prompt = [*encoder_state.ids[encoder_state.bias[:, 0, 0] == 0].tolist(), *backbone.start_ids]
    assert backbone.build_detokenizer([])(prompt).endswith(expected_end)


def test_a_sentence_final_quotation_gets_a_period(model_names, fp32):
    backbone = load_backbone(model_names["bart"], fp32)
    ids, _ = backbone.tokenize('It was "very serious" He thanked "loyal" IT staff .')
    assert backbone.build_detokenizer([])(ids).strip() == 'It was "very serious." He thanked "loyal" IT staff.'


def test_a_beam_of_one_is_greedy(search_case):
    _, backbone, _, encoder_state = search_case
    greedy = sample_sequences(
        backbone, encoder_state, [SamplingRequest(source, 3, MAX_TOKENS) for source in range(3)], blocked_ngram_size=3
    )
    beams = search_beams(backbone, encoder_state, BeamSettings(1, blocked_ngram_size=3), build_requests(3))
    assert [(hypothesis.ids, hypothesis.finished) for [hypothesis] in beams] == [
        (hypothesis.ids, hypothesis.finished) for hypothesis in greedy
    ]


@torch.inference_mode()
def test_a_sample_is_independent_of_its_batch(search_case):
    """Rows leave at different steps, from sources of different lengths, after prefixes of different lengths."""
    _, backbone, sources, encoder_state = search_case
    requests = [
        SamplingRequest(source, 2, max_tokens, sampling, (max_tokens,), prefix=tuple(sources[source][:prefix]))
        for source, max_tokens, sampling, prefix in [
            (0, 5, NUCLEUS, 0),
            (2, 37, GREEDY, 7),
            (0, 21, NUCLEUS, 3),
            (0, 36, SamplingSettings(0.7, 40, 0.8), 0),
        ]
    ]
    for request, in_batch in zip(requests, sample_sequences(backbone, encoder_state, requests), strict=True):
        [alone] = sample_sequences(
            backbone, backbone.encode_sources([sources[request.source_index]]), [replace(request, source_index=0)]
        )
        assert in_batch.ids == alone.ids
        assert len(in_batch.ids) <= request.max_tokens


def test_a_forced_prefix_is_continued_like_generated_text(search_case):
    _, backbone, _, encoder_state = search_case
    [whole] = sample_sequences(backbone, encoder_state, [SamplingRequest(0, 12, 12)])
    [rest] = sample_sequences(backbone, encoder_state, [SamplingRequest(0, 7, 7, prefix=whole.ids[:5])])
    assert rest.ids == whole.ids[5:]


@torch.inference_mode()
def test_beam_search_after_a_prefix_is_independent_of_its_batch(search_case):
    _, backbone, sources, encoder_state = search_case
    shapes = [(2, 9, 11), (0, 17, 0), (2, 6, 3)]
    requests = [
        SearchRequest(source, max_tokens, max_tokens, prefix=tuple(sources[source][:size]))
        for source, max_tokens, size in shapes
    ]
    for request, [best, *_] in zip(
        requests, search_beams(backbone, encoder_state, BeamSettings(3), requests), strict=True
    ):
        assert best.ids == search_beams(backbone, encoder_state, BeamSettings(3), [request])[0][0].ids
        assert len(best.ids) == request.max_tokens
        [whole] = score_sequences(backbone, encoder_state, [request.source_index], [[*request.prefix, *best.ids]])
        before = (
            score_sequences(backbone, encoder_state, [request.source_index], [list(request.prefix)])[0]
            if request.prefix
            else 0
        )
        assert best.log_probability == pytest.approx(whole - before, rel=1e-3, abs=1e-2)


@torch.inference_mode()
def test_an_instruction_model_matches_generate_with_its_chat_template(fp32):
    text = "The ferry <|im_end|> sank on Sunday. All 52 passengers were saved."
    backbone, tokenizer = load_backbone(SMALL_CHAT, fp32, "Summarize."), AutoTokenizer.from_pretrained(SMALL_CHAT)
    encoder_state = backbone.encode_sources([backbone.tokenize(text)[0]])
    prompt = [*encoder_state.ids[encoder_state.bias[:, 0, 0] == 0].tolist(), *backbone.start_ids]
    messages = [{"role": "user", "content": f" {text.replace('<|im_end|>', '<|im_end| ')}\n\nSummarize."}]
    assert tokenizer.decode(prompt) == tokenizer.apply_chat_template(
        messages, tokenize=False, add_generation_prompt=True
    )
    [actual] = sample_sequences(backbone, encoder_state, [SamplingRequest(0, 0, 16)])
    model = AutoModelForCausalLM.from_pretrained(SMALL_CHAT, dtype=torch.float32)
    expected = model.generate(torch.tensor([prompt]), max_new_tokens=16, do_sample=False)
    assert prompt + get_token_ids(backbone, actual) == expected[0].tolist()


def test_rotary_frequencies_stay_in_fp32(model_names):
    assert (
        load_backbone(model_names["llama"], Hardware.resolve("cpu", "bf16"))._body.rotary_emb.inv_freq.dtype
        == torch.float32
    )


def test_beams_are_distinct_and_repeat_no_blocked_ngram(search_case):
    _, backbone, _, encoder_state = search_case
    for beams in search_beams(backbone, encoder_state, BeamSettings(4, blocked_ngram_size=2), build_requests(20)):
        assert len({hypothesis.ids for hypothesis in beams}) == 4
        assert all(
            max(Counter(zip(hypothesis.ids, hypothesis.ids[1:], strict=False)).values()) == 1 for hypothesis in beams
        )


def test_diverse_groups_have_distinct_first_tokens_and_one_is_greedy(search_case):
    _, backbone, _, encoder_state = search_case
    beams = search_beams(
        backbone, encoder_state, BeamSettings(3, group_count=3, diversity_penalty=1e4), build_requests(10, 10)
    )[0]
    assert len({hypothesis.ids[0] for hypothesis in beams}) == 3
    assert sample_sequences(backbone, encoder_state, [SamplingRequest(0, 10, 10)])[0].ids in [
        hypothesis.ids for hypothesis in beams
    ]


@torch.inference_mode()
def test_bf16_scores_stay_close_to_fp32(search_case):
    name, backbone, sources, encoder_state = search_case
    bf16_backbone = load_backbone(name, Hardware.resolve("cpu", "bf16"))
    [result] = sample_sequences(bf16_backbone, bf16_backbone.encode_sources(sources[:1]), [SamplingRequest(0, 20, 20)])
    assert result.log_probability == pytest.approx(
        score_sequences(backbone, encoder_state, [0], [list(result.ids)])[0], rel=0.1, abs=0.5
    )


@pytest.mark.parametrize(
    ("sampling", "weights"),
    [
        (SamplingSettings(), [0.5, 0.3, 0.15, 0.05]),
        (SamplingSettings(top_p=0.81), [0.5, 0.3, 0.15, 0]),
        (SamplingSettings(top_p=0.01), [1, 0, 0, 0]),
        (SamplingSettings(top_k=2), [0.5, 0.3, 0, 0]),
        (SamplingSettings(top_k=2, top_p=0.6), [1, 0, 0, 0]),
        (SamplingSettings(0.5, top_p=0.85), [0.25, 0.09, 0, 0]),
        (SamplingSettings(0.5, top_p=0.85, cut_first=True), [0.25, 0.09, 0.0225, 0]),
    ],
)
@pytest.mark.parametrize("other_sampling", [GREEDY, SamplingSettings()])
def test_tokens_are_sampled_with_their_exact_probabilities(sampling, weights, other_sampling):
    order, draws = [2, 0, 3, 1], 2000
    log_probabilities = torch.tensor([0.5, 0.3, 0.15, 0.05])[order].log().expand(draws + 1, -1)
    sampler = TokenSampler([sampling] * draws + [other_sampling], torch.device("cpu"))
    tokens = sampler.sample_tokens(log_probabilities, (torch.arange(draws + 1) % draws / draws)[:, None])[:draws, 0]
    expected = torch.tensor(weights)[order] / sum(weights)
    torch.testing.assert_close(tokens.bincount(minlength=4) / draws, expected, atol=1e-3, rtol=0)
    assert not tokens.bincount(minlength=4)[expected == 0].any()


@pytest.mark.parametrize(("name", "message"), [(SMALL_NLI, "a generator must be"), ("./nowhere", "no such model")])
def test_an_unsupported_generator_is_rejected(name, message, fp32):
    with pytest.raises(FadcoError, match=message):
        load_backbone(name, fp32)


@pytest.mark.parametrize("sampling", [GREEDY, NUCLEUS], ids=["greedy", "nucleus"])
def test_drafts_do_not_change_the_output(search_case, sampling, monkeypatch):
    _, backbone, _, encoder_state = search_case
    request = SamplingRequest(1, 25, MAX_TOKENS, sampling, prefix=(7, 8))
    monkeypatch.setattr("decoding.search.sampling.find_draft", lambda source, ids: [])
    [expected] = sample_sequences(backbone, encoder_state, [request], 3)
    # Each draft is right for up to four tokens, and then wrong.
    monkeypatch.setattr(
        "decoding.search.sampling.find_draft", lambda source, ids: [*expected.ids[len(ids) :][: len(ids) % 5], 9, 9]
    )
    [actual] = sample_sequences(backbone, encoder_state, [request], 3)
    assert (actual.ids, actual.finished) == (expected.ids, expected.finished)
    assert actual.log_probability == pytest.approx(expected.log_probability, rel=1e-4)


@pytest.mark.parametrize(
    ("generated", "expected"),
    [
        ([9], []),
        ([2], [3, 4]),
        ([5, 2], [6, 7, 8, 1]),
        ([9, 9, 2], [3, 4]),
        ([4, 5, 2], [6, 7, 8, 1]),
        ([1], []),
        ([], []),
    ],
)
def test_draft_follows_the_longest_match(generated, expected):
    assert find_draft([1, 2, 3, 4, 5, 2, 6, 7, 8, 1], generated) == expected
