"""What each command does to a campaign."""
