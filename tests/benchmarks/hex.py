"""Hex Penguins: how far proofs reach, how good estimates are, and how long a review takes."""

import json
import math
import os
import subprocess
import time
from collections import Counter
from itertools import count, islice
from statistics import mean, median

from core.cancelling import Monitor
from core.files import position_line
from core.games.hex.dealing import shuffled_board
from core.games.hex.engine.memory import forget_searches
from core.model.evaluation import Budget, run_to_end
from core.model.record import Record
from tests.benchmarks.hex_matches import HEX, choose_at_level, choose_by_search
from tests.benchmarks.measuring import print_table

ENDGAME_SETS = ((32, 2, 40), (35, 10, 20), (38, 10, 20))  # tiles left, seconds allowed, number of positions
ESTIMATE_SECONDS = (0.01, 0.03, 0.1, 0.3)
WEAK_PAIRINGS = (("1", "2"), ("2", "3"), ("3", "1"), ("2", "2"), ("1", "4"), ("4", "3"))


def fresh_outcome(position, seconds):
    """Return the outcome that a search with nothing remembered finds in that time."""
    forget_searches()
    return run_to_end(HEX.solver.evaluations(position, Monitor(), Budget(seconds))).outcome


def count_reachable_tiles(position):
    return position.deal.reach(sum(position.penguins), position.free).bit_count()


def endgames(tiles):
    """Yield positions from quick self-play with exactly so many free tiles that some penguin could walk to."""
    for seed in count():
        position = HEX.rules.start(shuffled_board(seed))
        while position.unplaced or count_reachable_tiles(position) > tiles:
            position = position.play(choose_by_search(Budget(nodes=3000), position))
        if count_reachable_tiles(position) == tiles:
            yield position


def measure_proofs(floe, folder, endgame_sets=ENDGAME_SETS):
    rows = []
    solved = []
    for tiles, seconds, position_count in endgame_sets:
        proof_times = []
        winners_proved = 0
        for position in islice(endgames(tiles), position_count):
            started = time.perf_counter()
            outcome = fresh_outcome(position, seconds)
            if outcome.exact:
                proof_times.append(time.perf_counter() - started)
                solved.append((position, outcome.margin))
            if outcome.is_decided:
                winners_proved += 1
        unproved_times = [math.inf] * (position_count - len(proof_times))
        median_time = median(proof_times + unproved_times)
        median_text = "more" if median_time == math.inf else f"{median_time:.2f} s"
        rows.append((tiles, f"{seconds} s", position_count, winners_proved, len(proof_times), median_text))
    columns = ["Tiles left", "Allowed", "Endings", "Winner proved", "Margin proved", "Median time"]
    print_table("Hex endings", columns, rows)
    columns = ["Allowed", "Not yet exact", "Their mean error, fish"]
    print_table("Hex estimates in the endings that were solved", columns, estimate_rows(solved))


def estimate_rows(solved):
    """Yield a row for each short time, given positions with their exact margins."""
    for seconds in ESTIMATE_SECONDS:
        errors = []
        for position, margin in solved:
            estimate = fresh_outcome(position, seconds)
            if not estimate.exact:
                errors.append(abs(estimate.margin - margin))
        mean_error = mean(errors) if errors else 0
        yield f"{seconds} s", len(errors), f"{mean_error:.2f}"


def self_played_game(seed, level_by_side):
    """Return a whole game between two levels, as a position line."""
    start = HEX.rules.start(shuffled_board(seed))
    position = start
    moves = []
    while position.turn is not None:
        moves.append(choose_at_level(level_by_side[position.turn], position, seed, len(moves)))
        position = position.play(moves[-1])
    return position_line.of_record(HEX, Record.of_moves(start, moves), len(moves))


def timed_review(floe, game_line, cores=None):
    """Return a game's review as JSON objects, and the time that it took on so many cores, or on all."""

    def keep_to_cores():
        os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:cores])

    command = [floe, "review", "-", "--json"]
    started = time.perf_counter()
    output = subprocess.check_output(command, input=game_line, text=True, preexec_fn=keep_to_cores)
    return json.loads(output), time.perf_counter() - started


def measure_review(floe, folder, games=3):
    def rows():
        for seed in range(games):
            game_line = self_played_game(seed, ("6", "6"))
            review, on_one = timed_review(floe, game_line, cores=1)
            review_on_two, on_two = timed_review(floe, game_line, cores=2)
            assert review == review_on_two, "the number of cores changed the review"
            yield len(review), f"{on_one:.1f} s", f"{on_two:.1f} s", f"{on_two / on_one:.2f}"

    print_table("A whole game of Hex reviewed, whole process", ["Moves", "One core", "Two cores", "Ratio"], rows())


def count_patterns(floe, folder, pairings=WEAK_PAIRINGS, rounds=2):
    counts = Counter()
    for seed, level_by_side in enumerate(pairings * rounds, 100):
        review, _ = timed_review(floe, self_played_game(seed, level_by_side))
        counts.update(move["pattern"] or "none" for move in review if "pattern" in move)
    rows = [(pattern, moves, f"{moves / counts.total():.0%}") for pattern, moves in counts.most_common()]
    print_table("The patterns of mistakes and blunders at weak levels", ["Pattern", "Moves", "Share"], rows)
