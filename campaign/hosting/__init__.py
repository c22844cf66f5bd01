"""The machine that the server runs on: its addresses and its backups."""
