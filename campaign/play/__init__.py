"""Applying a command to a campaign or a table game, and replaying after a correction."""
