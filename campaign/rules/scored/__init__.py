"""Sections 12 to 15: scored games, which everybody plays."""
