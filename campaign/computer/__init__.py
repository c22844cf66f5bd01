"""Computer leaders, and the forecast that plays campaigns with them."""
