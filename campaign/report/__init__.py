"""Looking back on a campaign: the replay and the report. Both lift the fog."""
