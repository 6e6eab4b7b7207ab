"""What the user is doing with a game: play, a review, a comparison, a lesson, a puzzle, a preview or the editor.

They form a stack, with `Play` at the bottom. The window draws what the top one's `show()` gives it.
"""
