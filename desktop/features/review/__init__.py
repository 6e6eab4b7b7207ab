"""Going through a game's mistakes, and trying them again."""
