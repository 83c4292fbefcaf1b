"""Measuring and explaining players: the work behind the commands."""
