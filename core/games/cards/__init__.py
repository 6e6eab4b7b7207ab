"""Cards: take the leftmost or the rightmost card. A tie goes to the second player."""
