"""The Battleship games, each in its own folder, and the boards and beliefs that they share."""
