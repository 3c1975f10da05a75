"""The benchmarks of `parse.repair` and `api.tree`."""
