"""The compiled code that holds referee and players both: a shared loop, and each game's turn."""
