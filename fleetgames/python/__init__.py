"""Any two-player game that is written as a plain Python class, and OpenSpiel's games."""
