"""From measures to a choice: features, their compiled form and the scorer. It knows no game."""
