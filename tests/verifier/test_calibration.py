"""The calibration, and the metrics of agreement with labels."""

import numpy as np
import pytest
from sklearn.metrics import roc_auc_score

from verifier.agreement import compute_agreement, compute_auc
from verifier.scoring.calibration import Calibration


def test_calibration_recovers_generating_weights():
    random = np.random.default_rng(0)
    features = np.column_stack([random.normal(size=(20_000, 3)), np.ones(20_000)])
    weights = [1.0, -1.0, 0.0, 0.3]
    labels = random.random(20_000) < 1 / (1 + np.exp(-features @ weights))
    fitted = Calibration.fit(features, labels.astype(float), np.full(20_000, 1 / 20_000))
    assert list(fitted.weights.values()) == pytest.approx(weights, abs=0.06)


def test_agreement_matches_worked_example():
    labels, scores = [1, 1, 1, 1, 0, 0], [0.95, 0.95, 0.65, 0.25, 0.65, 0.05]
    metrics = compute_agreement(labels, scores, [score > 0.5 for score in scores], range(6))
    assert metrics["balanced_accuracy"]["mean"] == pytest.approx((3 / 4 + 1 / 2) / 2)
    assert metrics["auc"]["mean"] == pytest.approx(6.5 / 8)
    assert metrics["calibration_error"]["mean"] == pytest.approx(
        0.05 / 4 + abs(0.35 / 8 - 0.65 / 4) + 0.75 / 8 + 0.05 / 4
    )
    assert all(interval["low"] <= interval["mean"] <= interval["high"] for interval in metrics.values())


def test_weighted_auc_with_ties_matches_scikit_learn():
    random = np.random.default_rng(0)
    labels, scores, weights = (random.integers(limit, size=200).astype(float) for limit in (2, 10, 4))
    assert compute_auc(labels, scores, weights) == pytest.approx(roc_auc_score(labels, scores, sample_weight=weights))
