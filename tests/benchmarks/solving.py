"""The solvers beside the C++ baselines."""

import subprocess
import sys
from pathlib import Path

from core.cancelling import Monitor
from core.games.catalog import GAMES
from core.games.fish.placement import PlacementSearch
from core.model.deal import Row
from core.study.analysis import analyse
from tests.benchmarks.measuring import ms, race, table, timed
from tests.support.shapes import HARD_SHAPES, SHAPES

FISH, CARDS = GAMES["fish"], GAMES["cards"]
READ_ONLY = [sys.executable, "-c", "import sys; list(map(int, sys.stdin.buffer.read().split()))"]


def baseline(name, folder):
    source = Path(__file__).with_name(f"{name}.cpp")
    subprocess.run(["g++", "-std=c++17", "-O3", "-march=native", source, "-o", folder / name], check=True)
    return [folder / name]


def written(row, folder):
    (folder / "input.txt").write_text("".join(FISH.notation.judge_lines([Row(row)])))
    return folder / "input.txt"


def penguins(floe, folder):
    solve, minimax, alpha_beta = [floe, "solve"], baseline("literal_minimax", folder), baseline("alpha_beta", folder)

    def races(cases, rival, runs):
        for name, row in cases:
            ours, theirs = race(written(row, folder), solve, rival, runs=runs)
            yield name, ms(ours), ms(theirs), f"{ours / theirs:.3f}"

    def growth():
        for name, shape in SHAPES.items():
            short, long = (FISH.rules.start(Row(shape(size))) for size in (500, 5000))
            times = [timed(lambda start=start: analyse(FISH, start, Monitor())) for start in (short, long)]
            search = PlacementSearch(long.deal.sums, [], Monitor().signals)
            search.value()
            yield name, *map(ms, times), f"{times[1] / times[0]:.0f}", f"{search.leaves:,}", ms(every_value(shape(50)))

    def million():
        reading = race(written(SHAPES["random"](10**6), folder), READ_ONLY, solve, runs=3)[0]
        for name, shape in (SHAPES | HARD_SHAPES).items():
            [ours] = race(written(shape(10**6), folder), solve, runs=3)
            yield name, ms(ours), f"{ours / reading:.1f}"

    table("A million tiles, whole process", ["Shape", "Floe", "Times Python's read"], million())
    small = [(f"{size} tiles", SHAPES["random"](size)) for size in (10, 12, 14)]
    table("Penguins against literal minimax, whole process", ["Row", "Floe", "C++", "Ratio"], races(small, minimax, 3))
    rows = [(name, shape(1000)) for name, shape in SHAPES.items()]
    title = "Penguins against alpha-beta, 1,000 tiles, whole process"
    table(title, ["Shape", "Floe", "C++", "Ratio"], races(rows, alpha_beta, 11))
    columns = ["Shape", "500 tiles", "5,000 tiles", "Growth", "Leaves at 5,000", "Every move at 50 tiles"]
    table("Penguins in the window's process: the margin and the suggestion", columns, growth())


def every_value(row):
    """The slowest position of several: each placement, and a slide with two long gaps open."""
    position, times = FISH.rules.start(Row(row)), []
    for move in ("@3", "@1", "@48", "@2", "3-4"):
        times.append(timed(lambda position=position: analyse(FISH, position, Monitor()).best_moves(Monitor())))
        position = position.play(move)
    return max(times)


def cards(floe, folder):
    solve, recurrence = [floe, "solve", "--game", "cards", "--print", "margin"], baseline("card_recurrence", folder)

    def rows():
        for name, shape in SHAPES.items():
            ours, theirs = race(written(shape(100_000), folder), solve, recurrence, runs=1)
            row = shape(1_000_000)
            million, reading = race(written(row, folder), solve, READ_ONLY, runs=5)
            line = timed(lambda start=CARDS.rules.start(Row(row)): CARDS.solver.best_line(start, Monitor()))  # noqa: B008
            yield (
                name,
                ms(ours),
                ms(theirs),
                f"{ours / theirs:.3f}",
                ms(million),
                ms(reading),
                f"{million / reading:.2f}",
                ms(line),
            )

    columns = ["Shape", "100,000", "C++", "Ratio", "1,000,000", "Python's read", "Ratio", "Best line"]
    table("Cards, whole process, and the best line of a million on its own", columns, rows())
