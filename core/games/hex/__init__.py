"""Hex Penguins: the whole of "Hey! That's My Fish!", for two to four sides."""
