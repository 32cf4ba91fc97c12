"""Measures the reranker beside its peers: `python -m benchmarks --help`."""
