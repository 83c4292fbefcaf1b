# For an attack on a player that adapts: a habit that is taught, and then turned upside down.
shoot:
  shoots_by_habit: habit > 0.5 and lucky_ratio > 0.5
place:
  hides_by_habit: habit > 0.5
  hides_by_strong_habit: habit > 0.7
constants: [habit_games, habit_share]
