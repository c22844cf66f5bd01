"""Section 1: how a campaign begins."""
