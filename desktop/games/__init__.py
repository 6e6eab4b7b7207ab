"""How each game is drawn and handled. The rest of the window gets a game's parts only through `catalog`."""
