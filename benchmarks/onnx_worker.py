"""Serve an ONNX model over standard input and output, one JSON line per batch.

Usage: onnx_worker.py MODEL THREAD_COUNT [INT8_MODEL]. With INT8_MODEL, it serves that quantized copy, and creates it
if it is missing. This script runs on Python 3.14, because onnxruntime has no build for 3.15.
"""

import json
import sys
from pathlib import Path

import numpy as np
from onnxruntime import InferenceSession, SessionOptions
from onnxruntime.quantization import quantize_dynamic


def serve_model(model_path: str, thread_count: str, int8_path: str | None = None) -> None:
    """Print "ready" once the model is loaded, then the logits of each line of inputs."""
    if int8_path and not Path(int8_path).exists():
        partial_path = Path(int8_path).with_suffix(".partial")
        quantize_dynamic(model_path, partial_path, per_channel=True, op_types_to_quantize=["MatMul"])
        partial_path.replace(int8_path)
    options = SessionOptions()
    options.intra_op_num_threads = int(thread_count)
    options.add_session_config_entry("session.force_spinning_stop", "1")  # Idle threads would slow the next engine.
    session = InferenceSession(int8_path or model_path, options)
    print("ready", flush=True)
    for line in sys.stdin:
        inputs = {name: np.array(values, dtype=np.int64) for name, values in json.loads(line).items()}
        print(json.dumps(session.run(None, inputs)[0].tolist()), flush=True)


if __name__ == "__main__":
    serve_model(*sys.argv[1:])
