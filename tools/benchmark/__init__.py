"""The figures in docs/performance.md. Run with `uv run -m tools.benchmark [PART ...]`."""
