"""Games played on the screens, as bouts or on their own. See docs/developers/table-games.md."""
