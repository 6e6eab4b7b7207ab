"""What the user is doing with a game: playing, reviewing, following a lesson, solving a puzzle or editing.

The window shows whatever the current activity gives it. Only a tool panel depends on which one that is.
"""
