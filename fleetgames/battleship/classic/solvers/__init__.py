"""The searches behind classic's covers and costly measures."""
