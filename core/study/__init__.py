"""What works the same in every game: analysis, the review, the opponent, puzzles and lessons."""
