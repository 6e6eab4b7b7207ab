"""The Practise page: today's puzzle, the user's mistakes, the tutorial, the ladder and the numbered puzzles."""
