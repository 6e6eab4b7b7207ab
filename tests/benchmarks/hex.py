"""Hex Penguins: how far proofs reach, how good estimates are, and how long a review takes."""

import json
import os
import subprocess
import time
from collections import Counter
from functools import partial
from itertools import count, islice
from statistics import mean, median

from core.cancelling import Monitor
from core.files import position_line
from core.games.hex.deals import shuffled
from core.games.hex.engine.memory import forget
from core.model.evaluation import Budget, last
from core.model.record import Record
from tests.benchmarks.hex_matches import HEX, at_level, searcher
from tests.benchmarks.measuring import table, timed


def think(position, seconds):
    forget()
    return last(HEX.solver.evaluations(position, Monitor(), Budget(seconds))).outcome


def endings(tiles):
    """From quick self-play: positions with just so many free tiles that some penguin could walk to."""
    for seed in count():
        position = HEX.rules.start(shuffled(seed))
        while (left := position.deal.reach(sum(position.penguins), position.free).bit_count()) > tiles or (
            position.unplaced
        ):
            position = position.play(searcher(Budget(nodes=3000), position))
        if left == tiles:
            yield position


def proofs(floe, folder, sizes=((32, 2, 40), (35, 10, 20), (38, 10, 20))):
    rows, errors = [], {0.01: [], 0.03: [], 0.1: [], 0.3: []}
    for tiles, seconds, positions in sizes:
        times, winners = [], 0
        for position in islice(endings(tiles), positions):
            started, outcome = time.perf_counter(), think(position, seconds)
            times.append(time.perf_counter() - started if outcome.exact else float("inf"))
            winners += outcome.is_decided
            for short, misses in errors.items() if outcome.exact else ():
                estimate = think(position, short)
                misses += [] if estimate.exact else [abs(estimate.margin - outcome.margin)]
        middle = f"{median(times):.2f} s" if median(times) < float("inf") else "more"
        rows.append((tiles, f"{seconds} s", positions, winners, sum(each < float("inf") for each in times), middle))
    table("Hex endings", ["Tiles left", "Allowed", "Endings", "Winner proved", "Margin proved", "Median time"], rows)
    rows = [(f"{short} s", len(misses), f"{mean(misses or [0]):.2f}") for short, misses in errors.items()]
    table("Hex estimates in the endings that were solved", ["Allowed", "Not yet exact", "Their mean error, fish"], rows)


def self_play(seed, levels):
    """A whole game, as a position line."""
    start = position = HEX.rules.start(shuffled(seed))
    moves = []
    while position.turn is not None:
        moves.append(at_level(levels[position.turn], position, seed, moves))
        position = position.play(moves[-1])
    return position_line.write(HEX, Record.of_moves(start, moves), len(moves)).encode()


def review(floe, folder, games=3):
    def rows():
        for seed in range(games):
            line, outputs = self_play(seed, ("6", "6")), set()
            one, two = (timed(partial(run, line, cores, outputs), runs=1) for cores in (1, 2))
            assert len(outputs) == 1, "the number of cores changed the review"
            yield len(json.loads(*outputs)), f"{one:.1f} s", f"{two:.1f} s", f"{two / one:.2f}"

    def run(line, cores, outputs):
        pin = partial(os.sched_setaffinity, 0, sorted(os.sched_getaffinity(0))[:cores])
        outputs.add(subprocess.check_output([floe, "review", "-", "--json"], input=line, preexec_fn=pin))

    table("A whole game of Hex reviewed, whole process", ["Moves", "One core", "Two cores", "Ratio"], rows())


def patterns(floe, folder, pairs=(("1", "2"), ("2", "3"), ("3", "1"), ("2", "2"), ("1", "4"), ("4", "3")), rounds=2):
    names = Counter()
    for seed, levels in enumerate(pairs * rounds, 100):
        line = self_play(seed, levels)
        entries = json.loads(subprocess.check_output([floe, "review", "-", "--json"], input=line))
        names.update(entry["pattern"] or "none" for entry in entries if "pattern" in entry)
    rows = [(name, count, f"{count / names.total():.0%}") for name, count in names.most_common()]
    table("The patterns of mistakes and blunders at weak levels", ["Pattern", "Moves", "Share"], rows)
