"""The search methods, which rank a generation and breed the next."""
