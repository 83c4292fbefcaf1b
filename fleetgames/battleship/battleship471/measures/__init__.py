"""The measures of 471: all are in `declared.py`, and each other file computes a family."""
