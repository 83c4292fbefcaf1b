"""The coach, and the arena, leagues and statistics that it uses. It knows no particular game."""
