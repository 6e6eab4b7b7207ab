"""Opening the Practise page in a home with many finished games. Each game is measured in processes of its own."""

import json
import statistics
import subprocess
import sys
import time
from pathlib import Path
from random import Random

from PySide6.QtWidgets import QApplication

from core.cancelling import Monitor
from core.files import floe_format
from core.games.catalog import GAMES
from core.model.document import Document
from core.model.position import SIDE_IDS
from core.model.record import Record
from desktop.features.puzzles import stored_mistakes
from desktop.startup.app import make_application
from desktop.storage import finished_games
from tests.benchmarks.measuring import ms, new_user_environment, print_table
from tests.benchmarks.window_process import run_event_loop
from tests.support.window.user import User

GAME_COUNT = 2000
REVIEWED_HEX_GAMES = 5  # A review takes seconds, so the other games of Hex get copies of these games' mistakes.
RUNS = 5


def measure_practise(floe, folder):
    figures_by_game = {}
    for game in GAMES.values():
        home = folder / f"practise-{game.id}"
        home.mkdir()
        environment = new_user_environment(home)

        def run(task, game=game, environment=environment):
            command = [sys.executable, "-m", "tests.benchmarks.practise", task, game.id]
            return json.loads(subprocess.check_output(command, env=environment))

        run("fill")
        after_upgrade = run("open")
        runs = [run("open") for _ in range(RUNS)]
        figures = {name: ms(statistics.median(each[name] for each in runs)) for name in after_upgrade}
        figures["The first time after an upgrade: page, ladder"] = ", ".join(map(ms, list(after_upgrade.values())[:2]))
        figures_by_game[game.title] = figures
    columns = list(figures_by_game.values())
    rows = [[name, *(figures[name] for figures in columns)] for name in columns[0]]
    print_table(f"The Practise page, with {GAME_COUNT:,} finished games", ["", *figures_by_game], rows)


def fill_home(game):
    """Store games of random moves, each with its mistakes, as release 8728d32 would have left them."""
    random = Random(1)
    games_folder = Path(finished_games.folder())
    games_folder.mkdir(parents=True)
    mistakes_folder = games_folder.with_name("mistakes")
    for number in range(GAME_COUNT):
        record = Record(game.rules.start(game.dealer.random_deal(number)))
        while record.position.turn is not None:
            record.play(random.choice(record.position.moves()))
        winners = game.rules.final_outcome(record.position).winners
        when = time.strftime("%Y-%m-%d-%H%M-%S", time.gmtime(1_700_000_000 + 3600 * number))
        parts = [f"{when}.{number:08x}", game.id, "human", random.choice(list(game.levels))]
        parts += [SIDE_IDS[winners[0]] if winners else "none", *map(str, record.position.banked)]
        entry = finished_games.FinishedGame.from_name("_".join(parts) + ".floe")
        (games_folder / entry.name).write_bytes(
            b"".join(floe_format.encode(floe_format.fields_of(Document(game, record))))
        )
        if game.id == "hex" and number >= REVIEWED_HEX_GAMES:
            reviewed = sorted(mistakes_folder.iterdir())[number % REVIEWED_HEX_GAMES]
            (mistakes_folder / f"{entry.when}.json").write_bytes(reviewed.read_bytes())
        else:
            list(stored_mistakes.review_and_store(entry, Monitor()))
    return {}


def time_opening(user):
    """Return the seconds from the key until the page is painted, has its ladder, and has its count of mistakes."""
    seconds = {}
    started = time.perf_counter()
    user.press("Ctrl+Shift+U")
    QApplication.processEvents()
    seconds["The page is painted"] = time.perf_counter() - started
    page = user.controller.activity
    for name, is_there in (
        ("With the ladder's record", lambda: page.survey.ladder),
        ("With the count of mistakes", lambda: page.survey.mistakes),
    ):
        if not is_there():
            run_event_loop(2, until=lambda tick, is_there=is_there: is_there())
        seconds[name] = time.perf_counter() - started
    user.settle()
    return seconds


def main():
    task, game_id = sys.argv[1:]
    make_application()
    if task == "fill":
        print(json.dumps(fill_home(GAMES[game_id])))
        return
    user = User(None, game=game_id)
    user.answering.stop()
    user.window.resize(1280, 780)
    run_event_loop(1000, until=lambda tick: True)  # Nobody presses a key in a window's first second.
    print(json.dumps(time_opening(user)))
    user.bench.shut_down()


if __name__ == "__main__":
    main()
