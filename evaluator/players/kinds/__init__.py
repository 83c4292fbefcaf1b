"""Players that are named by a word or a prefix. Each module here is found by `roster.py`."""
