"""The search for three and four sides.

Its values are packed totals: the grains that each side is still to take, in one word with 16 bits for each side (see
`side_total` and `pack_total` in `bits.py`). Adding two such words adds each side's totals.
"""
