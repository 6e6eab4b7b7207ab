"""The scene and its view, for a board of any shape. `desktop.games` has what differs between the games."""
