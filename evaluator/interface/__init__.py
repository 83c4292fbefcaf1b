"""The interface between a game and the coach. Start with `engine.py`."""
