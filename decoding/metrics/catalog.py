"""The names and properties of the built-in metrics."""

from dataclasses import dataclass
from functools import partial
from typing import Literal, NamedTuple

from verifier.settings import DEFAULT_VERIFIER


class MetricInfo(NamedTuple):
    """How a metric is stored, compared and displayed."""

    group: str
    """The name of its file in `scores/`. The metrics of a group are computed together."""
    description: str
    better: Literal["higher", "lower"] | None = "higher"
    """`None` if neither direction is better in itself."""
    scale: int = 100
    decimals: int = 1
    is_per_batch: bool = False
    """Whether it is measured once for a batch, so that the clusters of a batch are one observation."""


_rouge, _verdicts, _text, _coverage, _search = (
    partial(MetricInfo, group) for group in ("rouge", "verdicts", "text", "coverage", "search")
)
METRICS = {
    "rouge1": _rouge("The overlap of words with the reference summary (stemmed F1)."),
    "rouge2": _rouge("The overlap of word pairs with the reference summary (stemmed F1)."),
    "rougeL": _rouge("The longest word sequence in common with the reference summary (stemmed F1)."),
    "rougeLsum": _rouge("As rougeL, but matched sentence by sentence."),
    "supported": _verdicts("The share of sentences that the verifier passes."),
    "entail": _verdicts("The mean probability, by the verifier, that the sources support a sentence."),
    "con_rate": _verdicts(
        "The rate of contradiction by the sources or by the summary itself. Disputed sentences count.", "lower"
    ),
    "nehr": _verdicts("The share of names, numbers and dates that are not in the sources.", "lower"),
    "hall_sum": _verdicts("The share of summaries with a name, number or date that is not in the sources.", "lower"),
    "citation_precision": _verdicts("The share of a text's own citations that help to support their sentence."),
    "dup4": _text("The share of four-word sequences that repeat an earlier one.", "lower"),
    "copy_rate": _text("The share of four-word sequences that are copied from the sources.", None),
    "words": _text("The length in words.", None, scale=1, decimals=0),
    "empty": _text("The share of summaries that are empty or make no claim.", "lower"),
    "evidence_coverage": _coverage("The share of the sources' text that supported sentences cite."),
    "document_coverage": _coverage("The share of documents that supported sentences cite."),
    "support_spread": _search("How much the candidates of one pool differ in support.", None),
    "collapsed": _search("The share of pools whose candidates are too alike in support to choose among.", "lower"),
    "repairs": _search("The number of sentences that repair changed, added or removed.", None, scale=1, decimals=2),
    "seconds": _search(
        "The time for one cluster, as if the system ran alone.", "lower", scale=1, decimals=2, is_per_batch=True
    ),
}
DEFAULT_METRICS = list(METRICS)
METRICS |= {
    name: MetricInfo(name, description)
    for name, description in {
        "recall": "The share of the reference summary's facts that the summary supports, by the verifier.",
        "judge": "The share of sentences that a second model accepts. It has no part in decoding or repair.",
        "minicheck": "The mean probability, by the independent MiniCheck model, that the sources support a sentence.",
        "qa_f1": "The agreement between the summary's and the sources' answers to questions about the summary.",
        "bertscore": "The similarity in meaning to the reference summary, matched token by token (F1).",
    }.items()
}

RATE_INFO = MetricInfo("", "")
_PLUGIN_INFO = MetricInfo("", "A plug-in metric. Its own code defines it.", None, scale=1, decimals=3)


def get_metric_info(name: str) -> MetricInfo:
    """Return the properties of a built-in metric, or those that every plug-in's metric has."""
    return METRICS.get(name, _PLUGIN_INFO)


@dataclass
class MetricModels:
    """The models that metrics use.

    Args:
        minicheck: MiniCheck's Flan-T5 weights.
        question_writer: For QA-F1, a T5 that generates a question about a highlighted answer.
        question_answerer: For QA-F1, an extractive question-answering model.
        bertscore: The encoder for BERTScore.
        bertscore_layer: The layer whose hidden states BERTScore compares.
        recall: The verifier of `recall`: a preset, a model or module:name.
    """

    minicheck: str = "lytang/MiniCheck-Flan-T5-Large"
    question_writer: str = "valhalla/t5-base-qg-hl"
    question_answerer: str = "deepset/roberta-base-squad2"
    bertscore: str = "FacebookAI/roberta-large"
    bertscore_layer: int = 17
    recall: str = DEFAULT_VERIFIER
