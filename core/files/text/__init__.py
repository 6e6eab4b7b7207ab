"""Rows of numbers from text. `reading` runs the steps, and each keeps the line breaks so that messages name lines."""
