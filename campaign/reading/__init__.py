"""Reading a campaign from its rows: its snapshot, its views, its log, and who may see them."""
