"""Time generation of a candidate pool and of a beam search, at fixed output lengths, from the same source ids."""

from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from multiprocessing import get_context
from pathlib import Path
from typing import Any, NamedTuple

import torch
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer
from transformers.modeling_outputs import BaseModelOutput
lazy import ctranslate2

from benchmarks.baseline_model import save_baseline_model
from benchmarks.harness import FADCO_LABEL, BenchmarkSettings, print_timings, time_implementations
from decoding.backbones.loading import load_backbone
from decoding.backbones.protocol import Backbone
from decoding.search.beam import search_beams
from decoding.search.requests import GREEDY, BeamSettings, SamplingRequest, SamplingSettings, SearchRequest
from decoding.search.sampling import sample_sequences
from decoding.selection.pools import POSTER_GRID
from fadco_core.runtime.hardware import Hardware
from lsht.settings import Architecture

BART = "facebook/bart-large-cnn"
TEMPERATURE, TOP_P, SAMPLE_COUNT, BEAM_COUNT = 0.85, 0.92, 3, 4


class Workload(NamedTuple):
    """The output per source: a greedy candidate plus `sample_count` samples or, if that is 0, the best beam."""

    source_length: int
    output_length: int
    sample_count: int = 0
    cluster_count: int = 1
    is_greedy: bool = False
    """Generate only the greedy candidate, without repeated trigrams."""


def benchmark_bart_pool(settings: BenchmarkSettings) -> None:
    """Time BART-large on a source of 1,024 tokens."""
    for workload in (Workload(1022, 100, SAMPLE_COUNT), Workload(1022, 100)):
        _benchmark_workload(settings, BART, BART, "BART-large", workload)


def benchmark_greedy_search(settings: BenchmarkSettings) -> None:
    """Time one greedy summary, for which FADCO and `generate` can draft tokens from the source."""
    _benchmark_workload(settings, BART, BART, "BART-large", Workload(510, 100, is_greedy=True))


def benchmark_lsht_pool(settings: BenchmarkSettings) -> None:
    """Time LSHT on a short source and on a source of its maximum length."""
    for source_length in (598, 4094):
        _benchmark_workload(
            settings,
            str(settings.lsht),
            _prepare_baseline_model(settings),
            "LSHT",
            Workload(source_length, 256, SAMPLE_COUNT),
        )


def benchmark_large_batches(settings: BenchmarkSettings) -> None:
    """Time the poster's pool size and a batch of clusters. Baselines accept one sampler per call, so all use one."""
    for workload in (Workload(598, 128, len(POSTER_GRID)), Workload(598, 128, cluster_count=8)):
        _benchmark_workload(settings, str(settings.lsht), _prepare_baseline_model(settings), "LSHT", workload)


def _prepare_baseline_model(settings: BenchmarkSettings) -> str:
    model_directory = settings.cache / "twin"
    if not model_directory.exists():
        save_baseline_model(Architecture(), model_directory)
    return str(model_directory)


def _benchmark_workload(
    settings: BenchmarkSettings, generator: str, baseline_model: str, name: str, workload: Workload
) -> None:
    backbone, fp32_backbone = (
        _load_cached_backbone(generator, settings.device, precision) for precision in ("auto", "fp32")
    )
    texts = [
        " ".join(" ".join(cluster.documents).split())
        for cluster in settings.read_first_clusters(workload.cluster_count, workload.source_length)
    ]
    sources = [backbone.tokenize(text)[0][: workload.source_length] for text in texts]
    delimited_sources = [[0, *source, 2] for source in sources]
    implementations: dict[str, Callable[[], object]] = {
        f"`generate` {label}": partial(
            _generate_with_transformers,
            _load_hugging_face_model(baseline_model, settings.device, dtype),
            delimited_sources,
            workload,
        )
        for label, dtype in settings.get_peer_dtypes().items()
    }
    implementations |= {
        "CTranslate2 int8": lambda: (
            _get_worker_pool()
            .submit(_generate_with_ctranslate2, baseline_model, settings.cache, delimited_sources, workload)
            .result()
        ),
        f"{FADCO_LABEL} fp32": partial(_generate_with_fadco, fp32_backbone, sources, workload),
        FADCO_LABEL: partial(_generate_with_fadco, backbone, sources, workload),
    }
    if workload.is_greedy:
        *_, dtype = settings.get_peer_dtypes().values()
        model = _load_hugging_face_model(baseline_model, settings.device, dtype)
        implementations["`generate`, prompt lookup"] = partial(
            _generate_with_lookup, model, delimited_sources, workload
        )
    if settings.device != "cpu":
        del implementations["CTranslate2 int8"]
    kind = f"greedy + {workload.sample_count} samples" if workload.sample_count else f"{BEAM_COUNT} beams"
    kind = "greedy" if workload.is_greedy else kind
    input_shape = f"{workload.cluster_count} x {len(delimited_sources[0]):,}"
    title = f"{name}, {kind}, {input_shape} tokens in, {workload.output_length} out"
    print_timings(title, time_implementations(implementations, settings.rounds)[0])


@cache
def _load_cached_backbone(name: str, device: str, precision: Any) -> Backbone:
    return load_backbone(name, Hardware.resolve(device, precision))


@torch.inference_mode()
def _generate_with_fadco(backbone: Backbone, sources: list[list[int]], workload: Workload) -> object:
    encoder_state, indices, length = backbone.encode_sources(sources), range(len(sources)), workload.output_length
    if workload.is_greedy:
        return sample_sequences(backbone, encoder_state, [SamplingRequest(0, length, length)], 3)
    if not workload.sample_count:
        return search_beams(
            backbone,
            encoder_state,
            BeamSettings(BEAM_COUNT, blocked_ngram_size=3),
            [SearchRequest(index, length, length) for index in indices],
        )
    samplers = [GREEDY, *[SamplingSettings(TEMPERATURE, 0, TOP_P)] * workload.sample_count]
    requests = [
        SamplingRequest(index, length, length, sampler, (seed,))
        for index in indices
        for seed, sampler in enumerate(samplers)
    ]
    return sample_sequences(backbone, encoder_state, requests)


@cache
def _load_hugging_face_model(name: str, device: str, dtype: torch.dtype) -> Any:
    return AutoModelForSeq2SeqLM.from_pretrained(name, dtype=dtype).to(device)


@torch.inference_mode()
def _generate_with_transformers(model: Any, sources: list[list[int]], workload: Workload) -> object:
    """Call `model.generate` on `sources`, running the encoder once, as FADCO does."""
    encoded = model.get_encoder()(torch.tensor(sources, device=model.device)).last_hidden_state
    length = workload.output_length

    def generate_sequences(**options: Any) -> object:
        encoder_state = BaseModelOutput(last_hidden_state=encoded)
        return model.generate(encoder_outputs=encoder_state, min_new_tokens=length, max_new_tokens=length, **options)

    if not workload.sample_count:
        return generate_sequences(num_beams=1 if workload.is_greedy else BEAM_COUNT, no_repeat_ngram_size=3)
    greedy_options = {"num_beams": 1, "no_repeat_ngram_size": 0}
    sampling_options = {
        "do_sample": True,
        "temperature": TEMPERATURE,
        "top_p": TOP_P,
        "top_k": 0,
        "num_return_sequences": workload.sample_count,
    }
    return generate_sequences(**greedy_options), generate_sequences(**greedy_options, **sampling_options)


def _generate_with_lookup(model: Any, sources: list[list[int]], workload: Workload) -> object:
    lengths = {"min_new_tokens": workload.output_length, "max_new_tokens": workload.output_length}
    input_ids = torch.tensor(sources, device=model.device)
    return model.generate(input_ids, num_beams=1, no_repeat_ngram_size=3, prompt_lookup_num_tokens=10, **lengths)


def convert_to_ctranslate2(name: str, cache_directory: Path) -> Path:
    """Return the directory of the model `name` in int8, converting it if necessary."""
    directory = cache_directory / f"ct2-{Path(name).name}"
    if not (directory / "model.bin").exists():
        ctranslate2.converters.TransformersConverter(name).convert(str(directory), quantization="int8", force=True)
    return directory


@cache
def _load_ctranslate2_model(name: str, cache_directory: Path) -> tuple[Any, Any]:
    directory = str(convert_to_ctranslate2(name, cache_directory))
    translator = ctranslate2.Translator(directory, compute_type="int8", intra_threads=torch.get_num_threads())
    return translator, AutoTokenizer.from_pretrained(name)


@cache
def _get_worker_pool() -> ProcessPoolExecutor:
    """Return a one-process pool for CTranslate2, whose threads contend with PyTorch's even while idle."""
    return ProcessPoolExecutor(1, get_context("spawn"))


def _generate_with_ctranslate2(name: str, cache_directory: Path, sources: list[list[int]], workload: Workload) -> None:
    translator, tokenizer = _load_ctranslate2_model(name, cache_directory)
    lengths = {
        "min_decoding_length": workload.output_length,
        "max_decoding_length": workload.output_length,
        "max_input_length": 0,
    }
    translate = partial(
        translator.translate_batch, [tokenizer.convert_ids_to_tokens(ids) for ids in sources], **lengths
    )
    if not workload.sample_count:
        translate(beam_size=1 if workload.is_greedy else BEAM_COUNT, no_repeat_ngram_size=3)
        return
    sampling_options = {
        "sampling_topk": 0,
        "sampling_topp": TOP_P,
        "sampling_temperature": TEMPERATURE,
        "num_hypotheses": workload.sample_count,
    }
    translate(beam_size=1)
    translate(beam_size=1, **sampling_options)
