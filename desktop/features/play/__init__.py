"""Playing one's own game: what it shows, new games, the players, hints and resigning."""
