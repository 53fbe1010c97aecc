"""Agreement between a verifier and labels. Every metric weights the two classes equally.

The metrics use NumPy because the bootstrap calls each thousands of times, and scikit-learn's take milliseconds a call.
"""

from collections.abc import Hashable, Sequence
from functools import partial

import numpy as np
from numpy.typing import NDArray

from fadco_core.statistics import ConfidenceInterval, bootstrap_statistic

type FloatArray = NDArray[np.float64]
_BIN_COUNT = 10


def balance_weights(labels: FloatArray, weights: FloatArray) -> FloatArray:
    """Scale `weights` so that each class sums to 0.5. Return NaN if a class is missing."""
    totals = np.where(labels == 1, weights @ labels, weights @ (1 - labels))
    return weights / totals / 2 if 0 < weights @ labels < weights.sum() else np.full(len(labels), np.nan)


def compute_balanced_accuracy(labels: FloatArray, predictions: FloatArray, weights: FloatArray) -> float:
    """Return the mean of the two classes' recalls."""
    return float(balance_weights(labels, weights) @ (predictions == labels))


def compute_auc(labels: FloatArray, scores: FloatArray, weights: FloatArray) -> float:
    """Return the area under the ROC curve, counting ties as half."""
    _, ranks = np.unique(scores, return_inverse=True)
    weights = 2 * balance_weights(labels, weights)
    positive, negative = np.bincount(ranks, weights * labels), np.bincount(ranks, weights * (1 - labels))
    return float(positive @ (negative.cumsum() - negative / 2))


def compute_calibration_error(labels: FloatArray, scores: FloatArray, weights: FloatArray) -> float:
    """Return the expected calibration error over `_BIN_COUNT` equal-width bins."""
    bins = np.minimum((scores * _BIN_COUNT).astype(int), _BIN_COUNT - 1)
    return float(np.abs(np.bincount(bins, balance_weights(labels, weights) * (labels - scores))).sum())


def compute_agreement(
    labels: Sequence[int], scores: Sequence[float], predictions: Sequence[bool], articles: Sequence[Hashable]
) -> dict[str, ConfidenceInterval]:
    """Return the three metrics, bootstrapped by article. If `labels` has one class, return accuracy instead."""
    label_array, score_array, prediction_array = (np.array(values, float) for values in (labels, scores, predictions))
    if len(set(labels)) < 2:
        is_correct = label_array == prediction_array
        return {"accuracy": bootstrap_statistic(lambda weights: np.average(is_correct, weights=weights), articles)}
    metrics = {
        "balanced_accuracy": partial(compute_balanced_accuracy, label_array, prediction_array),
        "auc": partial(compute_auc, label_array, score_array),
        "calibration_error": partial(compute_calibration_error, label_array, score_array),
    }
    return {name: bootstrap_statistic(metric, articles) for name, metric in metrics.items()}
