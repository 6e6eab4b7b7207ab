"""The modules that Cython compiles, each with the C types in the .pxd file beside it. setup.py reads this too."""

import os

HEX = "core.games.hex.engine."
# Quick ones come last, so that no processor is left waiting for a slow one to compile.
KERNELS = ["core.games.fish.placement", "core.model.scanner", "core.games.cards.fusion"]
KERNELS += [HEX + name for name in ("prover", "features", "search", "evaluation", "network", "walk", "moves")]
KERNELS += [HEX + name for name in ("multi.search", "multi.evaluation", "transpositions", "meter")]
KERNELS += ["core.games.fish.claims"]


def uncompiled() -> list[str]:
    """The kernels that would run as plain Python. It imports none of them."""
    from importlib.machinery import EXTENSION_SUFFIXES

    root = os.path.dirname(os.path.dirname(__file__))
    return [
        name
        for name in KERNELS
        if not any(os.path.exists(os.path.join(root, *name.split(".")) + suffix) for suffix in EXTENSION_SUFFIXES)
    ]
