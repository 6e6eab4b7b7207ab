"""The solvers of the row games beside the C++ baselines."""

import sys

from core.cancelling import Monitor
from core.games.catalog import GAMES
from core.games.fish.placement import PlacementSearch
from core.model.deal import Row
from core.study.analysis import analyse
from tests.benchmarks.measuring import compile_baseline, median_seconds, ms, print_table, race
from tests.support.shapes import HARD_SHAPES, SHAPES

FISH = GAMES["fish"]
CARDS = GAMES["cards"]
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
        race_rows(long_deals, solve, alpha_beta, folder, runs=11),
    )
    print_table(
        "Penguins in the window's process: the margin and the suggestion",
        ["Shape", "500 tiles", "5,000 tiles", "Growth", "Leaves at 5,000", "Every move at 50 tiles"],
        growth_rows(),
    )


def million_tile_rows(solve, folder):
    read_time, _ = race(write_input(SHAPES["random"](10**6), folder), PYTHON_READ, solve, runs=3)
    for name, shape in (SHAPES | HARD_SHAPES).items():
        (floe_time,) = race(write_input(shape(10**6), folder), solve, runs=3)
        yield name, ms(floe_time), f"{floe_time / read_time:.1f}"


def race_rows(deals_by_name, solve, baseline, folder, runs):
    for name, values in deals_by_name.items():
        floe_time, baseline_time = race(write_input(values, folder), solve, baseline, runs=runs)
        yield name, ms(floe_time), ms(baseline_time), f"{floe_time / baseline_time:.3f}"


def growth_rows():
    def analyse_start(start):
        analyse(FISH, start, Monitor())

    for name, shape in SHAPES.items():
        short_start = FISH.rules.start(Row(shape(500)))
        long_start = FISH.rules.start(Row(shape(5000)))
        short_time = median_seconds(analyse_start, short_start)
        long_time = median_seconds(analyse_start, long_start)
        search = PlacementSearch(long_start.deal.prefix_sums, [], Monitor().signals)
        search.value()
        growth = f"{long_time / short_time:.0f}"
        yield name, ms(short_time), ms(long_time), growth, f"{search.leaves:,}", ms(time_to_value_every_move(shape(50)))


def time_to_value_every_move(values):
    """Return the time of the slowest of five positions: each placement, and a slide with two long gaps open."""

    def value_every_move(position):
        analyse(FISH, position, Monitor()).best_moves(Monitor())

    position = FISH.rules.start(Row(values))
    times = []
    for move in ("@3", "@1", "@48", "@2", "3-4"):
        times.append(median_seconds(value_every_move, position))
        position = position.play(move)
    return max(times)


def measure_cards(floe, folder):
    solve = [floe, "solve", "--game", "cards", "--print", "margin"]
    recurrence = [compile_baseline("card_recurrence", folder)]

    def find_best_line(start):
        CARDS.solver.best_line(start, Monitor())

    def rows():
        for name, shape in SHAPES.items():
            floe_time, baseline_time = race(write_input(shape(100_000), folder), solve, recurrence, runs=1)
            against_baseline = ms(floe_time), ms(baseline_time), f"{floe_time / baseline_time:.3f}"
            million_cards = shape(1_000_000)
            million_time, read_time = race(write_input(million_cards, folder), solve, PYTHON_READ, runs=5)
            against_reading = ms(million_time), ms(read_time), f"{million_time / read_time:.2f}"
            line_time = median_seconds(find_best_line, CARDS.rules.start(Row(million_cards)))
            yield name, *against_baseline, *against_reading, ms(line_time)

    columns = ["Shape", "100,000", "C++", "Ratio", "1,000,000", "Python's read", "Ratio", "Best line"]
    print_table("Cards, whole process, and the best line of a million on its own", columns, rows())


def measure_reasons(floe, folder):
    def solve(game, start):
        game.solver.solve(start, Monitor())

    def find_reason(game, start, move):
        game.solver.reason(start, move, Monitor())

    def rows():
        for name, shape in (SHAPES | HARD_SHAPES).items():
            times = []
            for game in (FISH, CARDS):
                start = game.rules.start(Row(shape(1_000_000)))
                _, move = game.solver.solve(start, Monitor())
                times += [median_seconds(solve, game, start), median_seconds(find_reason, game, start, move)]
            yield name, *map(ms, times)

    columns = ["Shape", "Penguins: solving", "The reason", "Cards: solving", "The reason"]
    print_table("A million tiles or cards: solving, and then the suggested move's reason", columns, rows())
