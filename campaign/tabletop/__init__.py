"""Games played on the screens, as bouts or on their own. docs/table-games.md has the contract."""
