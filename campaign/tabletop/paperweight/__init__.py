"""Paperweight, by David Masad. docs/reference/paperweight.md has its options and actions."""
