"""What works the same in every game: analysis, review, the opponent and puzzles."""
