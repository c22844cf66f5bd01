"""Missions as people know them: their cards, the shipped deck, and each game’s briefing."""
