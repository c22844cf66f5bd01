"""Draws the shipped maps from Natural Earth's countries, each to a plan in plans/."""
