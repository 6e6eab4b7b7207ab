"""Penguins: "Hey! That's My Fish!" on one row."""
