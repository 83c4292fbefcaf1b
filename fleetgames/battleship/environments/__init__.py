"""The Battleship games as environments for reinforcement learning."""
