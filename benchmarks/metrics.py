"""Time entity recognition and the metrics on reference summaries, against the standard library call for each."""

from functools import partial

import torch
from rouge_score.rouge_scorer import RougeScorer
from torch.nn import functional
from transformers import AutoModel, AutoModelForSeq2SeqLM, AutoTokenizer, pipeline

from benchmarks.harness import FADCO_LABEL, BenchmarkSettings, print_timings, time_implementations
from decoding.content.lead import extract_lead
from decoding.metrics import basic
from decoding.metrics.bertscore import BertScoreMetric
from decoding.metrics.judges import JudgeMetric
from decoding.results import Summary
from decoding.run.settings import EvaluationSettings
from fadco_core.corpus.cluster import Cluster
from fadco_core.runtime.hardware import Hardware
from fadco_core.text.sentences import split_sentences
from verifier.checks.recognition import load_recognizer
from verifier.scoring.seq2seq import chunk_documents
from verifier.settings import VerificationConfig
from verifier.verdicts import Sentence


def benchmark_entities(settings: BenchmarkSettings) -> None:
    """Time entity recognition. Unlike the baseline, FADCO also extracts numbers and dates."""
    texts = [text for cluster in settings.read_first_clusters(8) for text in split_sentences(cluster.summary or "")]
    texts.sort(key=len)
    name = VerificationConfig.entities
    implementations = {
        f"`pipeline` {label}, by length": partial(
            pipeline("token-classification", name, aggregation_strategy="first", dtype=dtype, device=settings.device),
            texts,
            batch_size=16,
        )
        for label, dtype in settings.get_peer_dtypes().items()
    }
    run_fadco = partial(load_recognizer(name, Hardware.resolve(settings.device)), texts)
    print_timings(
        f"Entities of {len(texts)} sentences",
        time_implementations({**implementations, FADCO_LABEL: run_fadco}, settings.rounds)[0],
    )


def benchmark_rouge(settings: BenchmarkSettings) -> None:
    """Time ROUGE-1, ROUGE-2, ROUGE-L and ROUGE-Lsum with stemming."""
    pairs = _build_lead_summaries(settings, 32)
    lines = [
        ("\n".join(split_sentences(cluster.summary or "")), "\n".join(_get_sentence_texts(summary)))
        for cluster, summary in pairs
    ]
    scorer = RougeScorer(["rouge1", "rouge2", "rougeL", "rougeLsum"], use_stemmer=True)
    implementations = {
        "rouge-score": lambda: [scorer.score(*pair) for pair in lines],
        FADCO_LABEL: lambda: [basic.compute_rouge(*pair) for pair in pairs],
    }
    print_timings(f"ROUGE of {len(pairs)} summaries", time_implementations(implementations, settings.rounds)[0])


def benchmark_bertscore(settings: BenchmarkSettings) -> None:
    """Time BERTScore against the same encoder in Transformers, truncated at the same layer, on one batch."""
    pairs, models = _build_lead_summaries(settings, 4), EvaluationSettings().models
    tokenizer = AutoTokenizer.from_pretrained(models.bertscore)
    *_, (label, dtype) = settings.get_peer_dtypes().items()
    model = AutoModel.from_pretrained(models.bertscore, num_hidden_layers=models.bertscore_layer, dtype=dtype)
    model.to(settings.device)

    @torch.inference_mode()
    def run_baseline() -> object:
        texts = [text for cluster, summary in pairs for text in (summary.summary, cluster.summary)]
        inputs = tokenizer(texts, padding=True, truncation=True, return_tensors="pt").to(settings.device)
        states = functional.normalize(model(**inputs).last_hidden_state.float(), dim=2)
        return (states[::2] @ states[1::2].mT).amax(2)

    run_fadco = partial(
        BertScoreMetric(models.bertscore, models.bertscore_layer, Hardware.resolve(settings.device)).score_summaries,
        pairs,
    )
    print_timings(
        f"BERTScore of {len(pairs)} summaries",
        time_implementations({f"Transformers {label}": run_baseline, FADCO_LABEL: run_fadco}, settings.rounds)[0],
    )


def benchmark_judge(settings: BenchmarkSettings) -> None:
    """Time the judge against a baseline that scores all chunks for one claim per batch, as MiniCheck's code does."""
    pairs, name = _build_lead_summaries(settings, 1), EvaluationSettings.judge
    [(cluster, summary)] = pairs
    tokenizer = AutoTokenizer.from_pretrained(name)
    *_, (label, dtype) = settings.get_peer_dtypes().items()
    model = AutoModelForSeq2SeqLM.from_pretrained(name, dtype=dtype)
    model.to(settings.device)
    chunks = chunk_documents(cluster.documents, JudgeMetric.chunk_words)

    @torch.inference_mode()
    def run_baseline() -> None:
        for claim in _get_sentence_texts(summary):
            prompts = [f'{chunk}\n\nBased on the paragraph above can we conclude that "{claim}"?' for chunk in chunks]
            decoder_start_ids = torch.zeros(len(chunks), 1, dtype=torch.long, device=settings.device)
            model(
                **tokenizer(prompts, padding=True, return_tensors="pt").to(settings.device),
                decoder_input_ids=decoder_start_ids,
            )

    run_fadco = partial(JudgeMetric(name, Hardware.resolve(settings.device)).score_summaries, pairs)
    title = f"The judge on {len(summary.sentences)} true sentences and {len(chunks)} chunks"
    print_timings(
        title, time_implementations({f"Transformers {label}": run_baseline, FADCO_LABEL: run_fadco}, settings.rounds)[0]
    )


def _build_lead_summaries(settings: BenchmarkSettings, count: int) -> list[tuple[Cluster, Summary]]:
    """Return the first `count` clusters, each paired with its `lead` summary."""
    pairs = []
    for cluster in settings.read_first_clusters(count):
        lead = extract_lead(cluster.documents)
        sentences = tuple(Sentence(text, "supported", 1.0, 0.0, (), ()) for text in lead.sentences)
        pairs.append((cluster, Summary(cluster.id, "lead", lead.text, sentences, True)))
    return pairs


def _get_sentence_texts(summary: Summary) -> list[str]:
    return [sentence.text for sentence in summary.sentences]
