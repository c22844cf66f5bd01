"""Sending each change to the screens that watch it."""
