"""How Penguins is drawn, and its rules page."""
