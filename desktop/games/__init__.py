"""How each game is drawn and handled. The rest of the window reaches the games only through `catalog`."""
