"""Computer leaders."""
