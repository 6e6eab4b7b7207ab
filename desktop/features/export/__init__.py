"""Exporting the numbers as text, and the board or a lesson as a picture."""
