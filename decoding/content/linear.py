"""Logistic regression over named features, evaluated with NumPy."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from decoding.content.storage import BUNDLED_DIRECTORY, read_tensors, write_tensors
from decoding.content.terms import Floats
from fadco_core.softmax import softmax


@dataclass(frozen=True, eq=False)
class LinearClassifier:
    """`weights` has shape (domains, features, classes), and `rows` maps a feature's name to its row."""

    rows: dict[str, int]
    weights: Floats
    biases: Floats

    def predict_probabilities(self, features: Mapping[str, float] | Mapping[str, Floats], domain: int = 0) -> Floats:
        """Return each class's probability, with a row for each example if the values of `features` are arrays.

        Unknown features are ignored.
        """
        names = [name for name in features if name in self.rows]
        values = np.array([features[name] for name in names], dtype=float)
        logits = values.T @ self.weights[domain].take([self.rows[name] for name in names], axis=0) + self.biases
        return softmax(logits)

    def save_weights(self, path: Path) -> None:
        """Write the classifier to `path`."""
        tensors = {"weights": self.weights, "biases": self.biases}
        write_tensors(path, {name: np.ascontiguousarray(tensors[name], np.float16) for name in tensors}, [*self.rows])


def get_classifier_path(name: str) -> Path:
    """Return the path of the bundled classifier `name`."""
    return BUNDLED_DIRECTORY / f"{name}.safetensors"


@cache
def load_classifier(name: str) -> LinearClassifier:
    """Load the bundled classifier `name`."""
    tensors, names = read_tensors(get_classifier_path(name), ["weights", "biases"])
    weights, biases = (tensor.astype(float) for tensor in tensors.values())
    return LinearClassifier({feature: row for row, feature in enumerate(names)}, weights, biases)
