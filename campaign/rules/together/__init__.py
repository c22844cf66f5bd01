"""Section 11: all teams plan at once."""
