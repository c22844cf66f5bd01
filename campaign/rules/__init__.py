"""The game itself, with no Django and no I/O. Numbers in comments are docs/guide/rulebook.md's."""
