"""The modules that Cython compiles, each with the C types in the .pxd file beside it. setup.py reads this file too."""

import os

# The quick ones come last, so that no processor is left waiting for a slow one to compile.
KERNELS = [
    "core.games.fish.placement",
    "core.model.scanner",
    "core.games.cards.fusion",
    "core.games.hex.engine.prover",
    "core.games.hex.engine.features",
    "core.games.hex.engine.search",
    "core.games.hex.engine.evaluation",
    "core.games.hex.engine.network",
    "core.games.hex.engine.walk",
    "core.games.hex.engine.moves",
    "core.games.hex.engine.multi.search",
    "core.games.hex.engine.multi.evaluation",
    "core.games.hex.engine.transpositions",
    "core.games.hex.engine.meter",
    "core.games.fish.claims",
]


def uncompiled() -> list[str]:
    """Return the names of the kernels that would run as plain Python, without importing any kernel."""
    return [name for name in KERNELS if not _is_compiled(name)]


def _is_compiled(name: str) -> bool:
    """Return whether an extension module for this Python lies beside a kernel's source."""
    from importlib.machinery import EXTENSION_SUFFIXES  # Importing this late keeps it out of most start-ups.

    root = os.path.dirname(os.path.dirname(__file__))
    stem = os.path.join(root, *name.split("."))
    return any(os.path.exists(stem + suffix) for suffix in EXTENSION_SUFFIXES)
