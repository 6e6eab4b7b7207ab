"""How Hex Penguins looks and handles."""
