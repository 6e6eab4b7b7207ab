"""What the user is doing with a game: playing, previewing, solving a puzzle or editing.

The window shows whatever the current activity gives it, and never asks which one that is.
"""
