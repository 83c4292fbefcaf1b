"""Evolving the features themselves, along with their weights. Start with `method.py`."""
