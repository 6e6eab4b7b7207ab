"""The engine of Hex Penguins. Cython compiles each module that has a .pxd file, with the C types in that file.

Start at `root.py`, which shares a budget between the estimating search (`deepening.py`, `search.py`) and the exact one
(`root_proof.py`, `proof.py`, `prover.py`). `multi/` has the search for three and four sides.

Kernels for two sides pass a position around as four arguments:

    free      The bitboard of the tiles that no penguin stands on (see `bits.py`).
    mine      The bitboard of the mover's penguins.
    theirs    The bitboard of the rival's penguins.
    unplaced  How many penguins, of both sides, are still to be placed.

A position's value is the mover's lead in what is still to be taken. A tile is scored when a penguin lands on it. That
gives the same totals as scoring it on leaving, and makes a stuck penguin a hole.

A floe is a connected set of free tiles. Penguins that touch common floes, directly or through one another, form a group
with those floes. A group with more than one side in it is a fight, and the ice of any other group is private. A walk is
the series of moves by which one side collects ice alone.
"""
