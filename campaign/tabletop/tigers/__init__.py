"""Paper Tigers, solo: Bard's rules for Don Bailey's game, on stand-in base rules of our own."""
