"""Loading the built-in and plug-in metrics that `--metrics` names."""

import reprlib
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from math import isfinite
from numbers import Real
from typing import NamedTuple

from decoding.metrics import basic
from decoding.metrics.catalog import METRICS, MetricModels
from decoding.metrics.protocol import BatchMetric, Metric, Scores
from decoding.results import Summary
from fadco_core.corpus.cluster import Cluster
from fadco_core.errors import raise_unless
from fadco_core.plugins import load_plugin
from verifier.settings import VerificationConfig
lazy from decoding.metrics.bertscore import BertScoreMetric
lazy from decoding.metrics.judges import JudgeMetric, MiniCheckMetric
lazy from decoding.metrics.question_answering import QuestionAnsweringMetric
lazy from decoding.metrics.recall import RecallMetric
lazy from fadco_core.runtime.hardware import Hardware
lazy from fadco_core.runtime.inference import InferenceCache
lazy from verifier.scoring.loading import load_scorer


class MetricGroup(NamedTuple):
    """Metrics that are computed together, and stored in one file."""

    name: str
    models: tuple[str | int, ...]
    """The settings that determine the scores."""
    load: Callable[[Hardware, InferenceCache | None], BatchMetric]
    is_plugin: bool = False


def find_metric_groups(names: Collection[str], judge: str, models: MetricModels) -> list[MetricGroup]:
    """Return the groups that compute `names`, without loading or importing any. An unknown name is `module:name`."""

    def build_basic_group(name: str, metric: Metric) -> MetricGroup:
        return MetricGroup(name, (), lambda *_: _BatchAdapter(metric))

    def build_plugin_group(spec: str) -> MetricGroup:
        return MetricGroup(spec, (), lambda *_: _PluginMetric(spec), is_plugin=True)

    qa_models, bert_model = (
        (models.question_writer, models.question_answerer),
        (models.bertscore, models.bertscore_layer),
    )
    groups = (
        build_basic_group("rouge", basic.compute_rouge),
        build_basic_group("verdicts", basic.compute_verdict_scores),
        build_basic_group("text", basic.compute_text_scores),
        build_basic_group("coverage", basic.compute_coverage),
        build_basic_group("search", basic.compute_search_scores),
        MetricGroup("recall", (models.recall,), partial(load_recall_metric, models.recall)),
        MetricGroup("judge", (judge,), lambda *runtime: JudgeMetric(judge, *runtime)),
        MetricGroup("minicheck", (models.minicheck,), lambda *runtime: MiniCheckMetric(models.minicheck, *runtime)),
        MetricGroup("qa_f1", qa_models, lambda hardware, _: QuestionAnsweringMetric(*qa_models, hardware)),
        MetricGroup("bertscore", bert_model, lambda hardware, _: BertScoreMetric(*bert_model, hardware)),
    )
    required_groups = {METRICS[name].group for name in names if name in METRICS}
    plugin_groups = [build_plugin_group(name) for name in names if name not in METRICS]
    return [group for group in groups if group.name in required_groups] + plugin_groups


def load_recall_metric(verifier: str, hardware: Hardware, inference_cache: InferenceCache | None) -> RecallMetric:
    """Load `verifier` with its default settings, so that the scores of runs with other settings are comparable."""
    return RecallMetric(load_scorer(verifier, VerificationConfig(), hardware, inference_cache))


@dataclass(frozen=True)
class _BatchAdapter:
    metric: Metric

    def score_summaries(self, pairs: Sequence[tuple[Cluster, Summary]]) -> list[Scores]:
        return [self.metric(*pair) for pair in pairs]


class _PluginMetric:
    """Imports a `Metric` or a `BatchMetric`, and validates its results."""

    def __init__(self, spec: str) -> None:
        self._spec, plugin = spec, load_plugin(spec, "metrics")
        is_valid = not isinstance(plugin, type) and (isinstance(plugin, BatchMetric) or callable(plugin))
        self._enforce_requirement(
            is_valid, "be a function of (cluster, summary) or an object with score_summaries", plugin
        )
        self._metric = plugin if isinstance(plugin, BatchMetric) else _BatchAdapter(plugin)

    def score_summaries(self, pairs: Sequence[tuple[Cluster, Summary]]) -> list[Scores]:
        results = self._metric.score_summaries(pairs)
        is_complete = isinstance(results, Sequence) and len(results) == len(pairs)
        self._enforce_requirement(is_complete, f"return a list of {len(pairs)} results", results)
        for scores in results:
            self._enforce_requirement(isinstance(scores, Mapping), "return a dict of numbers by name", scores)
            for name, value in scores.items():
                is_available = isinstance(name, str) and name not in (*METRICS, "id", "system")
                self._enforce_requirement(
                    is_available, "use names other than id, system and the built-in metrics", name
                )
                self._enforce_requirement(
                    isinstance(value, Real) and isfinite(value), f"return a finite number for {name}", value
                )
        return [{name: float(value) for name, value in scores.items()} for scores in results]

    def _enforce_requirement(self, condition: bool, requirement: str, value: object) -> None:
        raise_unless(condition, f"metrics: {self._spec} must {requirement}, got {reprlib.repr(value)}")
