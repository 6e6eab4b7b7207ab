"""How long a Hex game's report takes after the last move. Each game is played in a window, in a process of its own."""

import json
import subprocess
import sys
import time
from pathlib import Path

from desktop.startup.app import make_application
from tests.benchmarks.hex_matches import choose_at_level
from tests.benchmarks.measuring import ms, new_user_environment, print_table
from tests.benchmarks.window_process import exit_on_error, run_event_loop
from tests.support.window.user import User

SECONDS_PER_MOVE = 2  # This is a brisk person's pace. The wait ends sooner once the solver has nothing to do.
# Each game has its seed, the level that chooses the person's moves, the computer's level, and whether it is resigned.
GAMES = [(1, "4", "5", False), (2, "6", "6", False), (3, "3", "8", False), (4, "8", "7", False), (5, "4", "7", True)]
RESIGNING_PLY = 30


def measure_report(floe, folder):
    def rows():
        for game in GAMES:
            command = [sys.executable, "-m", "tests.benchmarks.hex_report", folder, json.dumps(game)]
            yield json.loads(subprocess.check_output(command, env=new_user_environment(folder)))

    columns = ["Moves", "The list and the first mistake", "Every idea, and the hard move"]
    print_table("A Hex game's report, asked for at once after the last move", columns, rows())


def wait(is_done, seconds=float("inf")):
    deadline = time.perf_counter() + seconds
    run_event_loop(2, until=lambda tick: is_done() or time.perf_counter() > deadline)


def play(user, seed, own_level, resigns):
    """Play to the end by dragging, and collect the rest as soon as that is offered."""
    own_game = user.controller.own_game
    while not own_game.match.is_over:
        wait(lambda: user.bench.solver.is_idle, SECONDS_PER_MOVE)
        if resigns and user.record.ply >= RESIGNING_PLY:
            own_game.resign(user.record.position.turn)
        elif own_game.can_collect:
            user.trigger("collect")
            wait(lambda: own_game.match.is_over)
        else:
            user.make(choose_at_level(own_level, user.record.position, seed, user.record.ply))
            wait(lambda: not own_game.computer.is_thinking)


def main():
    folder, game = sys.argv[1:]
    seed, own_level, computer_level, resigns = json.loads(game)
    make_application()
    sys.excepthook = exit_on_error
    user = User(Path(folder), game="hex")
    user.new_game("human", computer_level, seed=str(seed))
    user.answering.stop()
    user.controller.own_game.computer._random.seed(seed)
    play(user, seed, own_level, resigns)

    started = time.perf_counter()
    user.press("Ctrl+M")
    review = user.controller.activity
    findings = review.findings
    wait(lambda: findings.has_list and (review.ply is None or findings.story(review.ply)))
    first_seconds = time.perf_counter() - started
    wait(lambda: findings.is_final)
    print(json.dumps([user.record.line.end, ms(first_seconds), ms(time.perf_counter() - started)]))
    user.bench.shut_down()


if __name__ == "__main__":
    main()
