"""How Penguins looks and handles."""
