"""The lessons on how a game is solved: the minimax tree, and then the table or the claims."""
