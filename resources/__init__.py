"""Art, puzzles and translations. They lie beside this file in a checkout, a wheel and the packaged app alike."""

import os


def path(*parts: str) -> str:
    return os.path.join(os.path.dirname(__file__), *parts)
