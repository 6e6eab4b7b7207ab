"""The search for three and four sides.

Its values are totals: the fish that each side is still to take, in GRAIN parts, packed into one word with 16 bits a
side. Adding two words adds the totals.
"""
