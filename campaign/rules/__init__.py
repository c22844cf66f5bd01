"""The game itself, with no Django and no I/O. Numbers in comments are docs/rulebook.md's."""
