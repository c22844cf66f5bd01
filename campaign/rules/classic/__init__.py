"""The author's game: teams take turns, and battles are fought as bouts."""
