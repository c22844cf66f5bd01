"""Simulating whole campaigns, to forecast a booking and fit settings to it."""
