"""Administration: everything that is not a command of the game."""
