"""The afternoon around the game: people, line-ups and clocks. Pure, and handed the time."""
