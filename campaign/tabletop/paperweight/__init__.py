"""Paperweight, by David Masad. docs/paperweight.md has its options and actions."""
