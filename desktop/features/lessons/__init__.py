"""The lessons on how a game is solved: the minimax tree, and the table for Cards."""
