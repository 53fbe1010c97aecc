"""Inference infrastructure: devices, kernels, layers, batching, caches and model loading."""
