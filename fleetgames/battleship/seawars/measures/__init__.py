"""The measures of Sea Wars: all are in `declared.py`, and each other file computes a family."""
