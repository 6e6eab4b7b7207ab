"""Hex Penguins: a match against a plain C++ rival, how far proofs reach, how good estimates are, and the levels."""

import subprocess
import time
from functools import partial
from itertools import count, islice, pairwise
from pathlib import Path
from random import Random
from statistics import mean, median

from core.cancelling import Monitor
from core.games.catalog import GAMES
from core.games.hex.deals import shuffled
from core.games.hex.engine.context import forget
from core.games.hex.engine.state import fish_of, state_of, text_of
from core.games.hex.game import LEVELS
from core.games.hex.rules import RULES
from core.games.hex.solver import HexSolver
from core.model.evaluation import Budget, last
from core.model.position import lead
from core.study.opponent import choose_move
from tests.benchmarks.report import table

RESULTS = ["Won", "Level", "Lost", "Points", "Mean lead"]


def think(position, **budget):
    return last(HexSolver().evaluations(position, Monitor(), Budget(**budget)))


def results(player, rival, deals):
    """Each deal is played from both sides. Level fish count half."""
    leads = []
    for seed in range(deals):
        for side in (0, 1):
            position = RULES.start(shuffled(seed))
            while position.turn is not None:
                position = position.play((player if position.turn == side else rival)(position))
            leads.append(lead(side, position.banked[0] - position.banked[1]))
    won, level = sum(each > 0 for each in leads), leads.count(0)
    return won, level, len(leads) - won - level, f"{(won + level / 2) / len(leads):.0%}", f"{mean(leads):+.1f}"


def match(folder, deals=5, seconds=0.1):
    rival = folder / "hex_rival"
    source = Path(__file__).with_name("hex_rival.cpp")
    subprocess.run(["g++", "-O3", "-march=native", "-std=c++17", "-o", rival, source], check=True)

    def rival_move(position):
        words = seconds, "".join(map(str, fish_of(position.deal))), *state_of(position)
        return text_of(position.deal, int(subprocess.check_output([rival, *map(str, words)])))

    row = results(lambda position: think(position, seconds=seconds).best_move, rival_move, deals)
    table(f"Hex against the plain rival, {seconds} s a move", RESULTS, [row])


def endings(tiles):
    """From quick self-play: positions with just so many free tiles that some penguin could walk to."""
    for seed in count():
        position = RULES.start(shuffled(seed))
        while (left := position.deal.reach(sum(position.penguins), position.free).bit_count()) > tiles or (
            position.unplaced
        ):
            position = position.play(think(position, nodes=3000).best_move)
        if left == tiles:
            yield position


def horizon(sizes=((32, 2, 20), (35, 10, 10), (38, 10, 5))):
    rows, errors = [], {0.01: [], 0.03: [], 0.1: [], 0.3: []}
    for tiles, seconds, positions in sizes:
        times = []
        for position in islice(endings(tiles), positions):
            forget()
            started, seen = time.perf_counter(), []
            for evaluation in filter(None, HexSolver().evaluations(position, Monitor(), Budget(seconds))):
                seen.append(evaluation.outcome)
            times.append(time.perf_counter() - started if seen[-1].exact else float("inf"))
            for short, misses in errors.items() if seen[-1].exact else ():
                forget()
                outcome = think(position, seconds=short).outcome
                misses += [] if outcome.exact else [abs(outcome.margin - seen[-1].margin)]
        middle = f"{median(times):.2f} s" if median(times) < seconds else "more"
        rows.append((tiles, f"{seconds} s", f"{sum(each < seconds for each in times)} of {positions}", middle))
    table("Hex endings", ["Tiles left", "Allowed", "Exact", "Median time"], rows)
    rows = [(f"{short} s", len(misses), f"{mean(misses or [0]):.2f}") for short, misses in errors.items()]
    table("Hex estimates in the endings that were solved", ["Allowed", "Not yet exact", "Their mean error, fish"], rows)


def levels(deals=(50, 50, 1)):
    random = Random(1)

    def move(level, position):
        return last(choose_move(GAMES["hex"], position, level, random, Monitor()))

    rows = (
        (f"{stronger.name} against {weaker.name}", *results(partial(move, stronger), partial(move, weaker), each))
        for (weaker, stronger), each in zip(pairwise(LEVELS.values()), deals, strict=True)
    )
    table("The computer's levels at Hex", ["Pair", *RESULTS], rows)


def hex_penguins(floe, folder):
    match(folder)
    horizon()
    levels()
