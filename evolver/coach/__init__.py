"""Evolving strategies: settings, fitness, search methods and the campaign folder."""
