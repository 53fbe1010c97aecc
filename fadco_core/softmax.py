"""Softmax in NumPy, for code that must not import PyTorch or SciPy."""

import numpy as np
from numpy.typing import NDArray


def softmax[Float: np.floating](logits: NDArray[Float]) -> NDArray[Float]:
    """Return probabilities along the last axis."""
    exponentials = np.exp(logits - logits.max(-1, keepdims=True))
    return exponentials / exponentials.sum(-1, keepdims=True)
