"""A plain-Python twin of the compiled classic player.

These files are joined into exported bots, so they use each other and the standard library alone.
They may also import the kernels' constants, whose values are then written into the bot.
"""
