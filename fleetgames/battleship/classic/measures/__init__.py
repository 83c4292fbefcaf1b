"""The measures of classic: all are in `declared.py`, and each other file computes a family."""
