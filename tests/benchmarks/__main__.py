"""Measures Floe beside its baselines and prints Markdown. scripts/benchmark runs it."""

import argparse
import tempfile
from pathlib import Path

from tests.benchmarks import hex as hex_penguins
from tests.benchmarks import hex_matches
from tests.benchmarks.limits import limits
from tests.benchmarks.self_play import levels
from tests.benchmarks.solving import cards, penguins
from tests.benchmarks.start_up import start_up
from tests.benchmarks.window import window

PARTS = {
    "penguins": penguins,
    "cards": cards,
    "hex-proofs": hex_penguins.proofs,
    "hex-review": hex_penguins.review,
    "hex-patterns": hex_penguins.patterns,
    "hex-rivals": hex_matches.rivals,
    "hex-release": hex_matches.release,
    "hex-levels": hex_matches.ladder,
    "limits": limits,
    "window": window,
    "start-up": start_up,
    "levels": levels,
}

parser = argparse.ArgumentParser(prog="scripts/benchmark", description=__doc__)
parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; default all")
parser.add_argument("--floe", default="dist/floe/floe", help="the executable for whole-process figures")
options = parser.parse_args()
with tempfile.TemporaryDirectory() as folder:
    for part in options.parts or PARTS:
        PARTS[part](options.floe, Path(folder))
