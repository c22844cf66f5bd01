"""Checking the JSON that people send."""
