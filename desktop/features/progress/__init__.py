"""The list of finished games, and the ladder of levels beaten."""
