"""Puzzles: bundled and fresh ones, sets, the user's own mistakes, and the tutorial."""
