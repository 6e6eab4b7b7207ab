"""The board, as far as it is the same for every game on a row."""
