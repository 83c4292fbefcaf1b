"""The commands behind the figures in docs/figures.md. Run each as `python -m benchmarks.NAME`."""

import fleetgames  # noqa: F401 - this registers the games
