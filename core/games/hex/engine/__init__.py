"""The engine of Hex Penguins. A module with a .pxd file is compiled by Cython with the types in it.

Kernels for two sides see a position as three sets of cells: the free tiles, the mover's penguins and the rival's. A
value is the mover's lead in what is still to be taken. A tile is scored on landing, which gives the same totals as
scoring it on leaving and makes a stuck penguin a hole.
"""
