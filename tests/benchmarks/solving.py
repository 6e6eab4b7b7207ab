"""The solvers of the row games beside the C++ baselines."""

import sys

from core.games.catalog import GAMES
from core.model.deal import Row
from tests.benchmarks.measuring import compile_baseline, ms, print_table, race
from tests.support.shapes import HARD_SHAPES, SHAPES

FISH = GAMES["fish"]
PYTHON_READ = [sys.executable, "-c", "import sys; list(map(int, sys.stdin.buffer.read().split()))"]


def write_input(values, folder):
    """Write a row in the judges' format, and return the file's path."""
    path = folder / "input.txt"
    path.write_text("".join(FISH.notation.judge_lines([Row(values)])))
    return path


def measure_penguins(floe, folder):
    solve = [floe, "solve"]
    minimax = [compile_baseline("literal_minimax", folder)]
    alpha_beta = [compile_baseline("alpha_beta", folder)]
    short_deals = {f"{size} tiles": SHAPES["random"](size) for size in (10, 12, 14)}
    long_deals = {name: shape(1000) for name, shape in SHAPES.items()}
    print_table(
        "A million tiles, whole process",
        ["Shape", "Floe", "Times Python's read"],
        million_tile_rows(solve, folder),
    )
    print_table(
        "Penguins against literal minimax, whole process",
        ["Row", "Floe", "C++", "Ratio"],
        race_rows(short_deals, solve, minimax, folder, runs=3),
    )
    print_table(
        "Penguins against alpha-beta, 1,000 tiles, whole process",
        ["Shape", "Floe", "C++", "Ratio"],
        race_rows(long_deals, solve, alpha_beta, folder, runs=5),
    )


def million_tile_rows(solve, folder):
    read_time, _ = race(write_input(SHAPES["random"](10**6), folder), PYTHON_READ, solve, runs=7)
    for name, shape in (SHAPES | HARD_SHAPES).items():
        (floe_time,) = race(write_input(shape(10**6), folder), solve, runs=3)
        yield name, ms(floe_time), f"{floe_time / read_time:.1f}"


def race_rows(deals_by_name, solve, baseline, folder, runs):
    for name, values in deals_by_name.items():
        floe_time, baseline_time = race(write_input(values, folder), solve, baseline, runs=runs)
        yield name, ms(floe_time), ms(baseline_time), f"{floe_time / baseline_time:.3f}"


def measure_cards(floe, folder):
    solve = [floe, "solve", "--game", "cards", "--print", "margin"]
    recurrence = [compile_baseline("card_recurrence", folder)]

    def rows():
        for name, shape in SHAPES.items():
            floe_time, baseline_time = race(write_input(shape(100_000), folder), solve, recurrence, runs=1)
            against_baseline = ms(floe_time), ms(baseline_time), f"{floe_time / baseline_time:.3f}"
            million_cards = shape(1_000_000)
            million_time, read_time = race(write_input(million_cards, folder), solve, PYTHON_READ, runs=5)
            against_reading = ms(million_time), ms(read_time), f"{million_time / read_time:.2f}"
            yield name, *against_baseline, *against_reading

    columns = ["Shape", "100,000", "C++", "Ratio", "1,000,000", "Python's read", "Ratio"]
    print_table("Cards, whole process", columns, rows())
