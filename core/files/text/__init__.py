"""Finds rows of numbers in text. `number_text` runs the steps.

Each step keeps the line breaks of the text, so that messages can name lines.
"""
