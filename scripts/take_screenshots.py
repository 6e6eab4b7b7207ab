"""Puts the real window in each state that the manual shows. scripts/screenshots runs it."""

from datetime import timedelta
from random import Random

from PySide6.QtCore import QEventLoop, QTimer

from core.cancelling import Monitor
from core.games.catalog import GAMES, ROW_GAMES
from core.model.deal import Deal, Row
from core.model.document import Document
from core.model.evaluation import Budget, run_to_end
from core.model.record import Record
from core.model.seating import HUMAN, Seating
from core.study.analysis import analyse
from core.study.opponent import choose_move
from desktop.features.puzzles import clock
from desktop.features.puzzles.bundled import numbered_puzzles, puzzle_id_of
from desktop.features.puzzles.solved_days import SolvedDays
from desktop.features.puzzles.tutorial import Tutorial
from desktop.games.catalog import parts_of
from desktop.startup.app import make_application
from desktop.window.main_window import MainWindow
from desktop.window.workbench import Workbench

_HEX_SEED = 12
_LOST_GAME_SEED = 3  # The deciding move of this game needs only two arrows.
_HEX_PLIES = 18
_PAUSE_MS = 300
_USUAL_SIZE = (1200, 700)
_TALL_SIZE = (1200, 780)


def wait_until_idle(bench: Workbench) -> None:
    """Run the event loop until the solver has been idle through a whole pause."""
    was_idle = False
    while not (was_idle and bench.solver.is_idle):
        was_idle = bench.solver.is_idle
        pause = QEventLoop()
        QTimer.singleShot(_PAUSE_MS, pause.quit)
        pause.exec()


def open_position(bench: Workbench, game_id: str, deal: Deal, moves: list[str]) -> None:
    """Show the position after the moves in the window, and wait for its answers."""
    game = GAMES[game_id]
    record = Record.of_moves(game.rules.start(deal), moves)
    record.go_to(record.main.end)
    bench.workspace.replace_game(Document(game, record))
    wait_until_idle(bench)


def save_screenshot(bench: Workbench, name: str) -> None:
    """Wait for the solver, and save the window as docs/pictures/NAME.png."""
    wait_until_idle(bench)
    if not bench.window.grab().save(f"docs/pictures/{name}.png"):
        raise OSError(f"Could not write {name}.png")


def show_penguins(bench: Workbench) -> None:
    """Show a game of Penguins just after the four placements."""
    open_position(bench, "fish", Row([2, 1, 3, 2, 1, 3, 2, 2, 1, 3, 1]), ["@3", "@6", "@9", "@2"])


def show_why(bench: Workbench) -> None:
    """Show why the best first placement wins in Penguins."""
    open_position(bench, "fish", Row([2, 2, 2, 1, 1, 2, 1, 3, 3, 2, 2]), [])
    bench.commands.run("why")


def show_why_in_cards(bench: Workbench) -> None:
    """Show the fused peaks of a row of ten cards."""
    open_position(bench, "cards", Row([10, 14, 14, 3, 1, 8, 6, 17, 14, 13]), [])
    bench.commands.run("why")


def show_cards_table(bench: Workbench) -> None:
    """Show the lesson on the table that solves Cards, sixteen steps in, for a row of four cards."""
    open_position(bench, "cards", Row([3, 9, 1, 2]), [])
    bench.commands.run("tree")
    wait_until_idle(bench)
    for _ in range(16):
        bench.commands.run("forward")


def show_long_row(bench: Workbench) -> None:
    """Show a row of Penguins with 5,000 tiles, scrolled to the suggested move."""
    row = next(ROW_GAMES["fish"].dealer.random_rows(5000, 1, 10**12, 1))
    open_position(bench, "fish", row, [])
    bench.page.go_to_suggestion()


def show_hex(bench: Workbench) -> None:
    """Show a well-played middle game of Hex, with the suggested penguin picked up."""
    game = GAMES["hex"]
    deal = game.dealer.random_deal(_HEX_SEED)
    position = game.rules.start(deal)
    moves = []
    for _ in range(_HEX_PLIES):
        move = analyse(game, position, Monitor(), Budget(nodes=50_000)).best_move
        assert move is not None
        moves.append(move)
        position = position.play(move)
    open_position(bench, "hex", deal, moves)
    scene = bench.page.scene
    suggestion = scene.picture.suggestion
    scene.grip.piece = suggestion.origin if suggestion else None
    scene.redraw()


def show_review(bench: Workbench) -> None:
    """Show a mistake in a game of Hex that the user has lost. Level 2 plays for the user, against level 4."""
    game = GAMES["hex"]
    random = Random(_LOST_GAME_SEED)
    record = Record(game.rules.start(game.dealer.random_deal(_LOST_GAME_SEED)))
    document = Document(game, record)
    document.match.begin(Seating.of(HUMAN, "4"))
    level_by_side = [game.levels["2"], game.levels["4"]]
    while record.position.turn is not None:
        level = level_by_side[record.position.turn]
        record.play(run_to_end(choose_move(game, record.position, level, random, Monitor())))
    bench.workspace.replace_game(document)
    bench.commands.run("mistake")


def show_four_sides(bench: Workbench) -> None:
    """Show a hint in a game of Hex between two people and two levels of the computer."""
    game = GAMES["hex"]
    record = Record(game.rules.start(game.dealer.random_deal(_HEX_SEED).for_sides(4, 2)))
    for _ in range(_HEX_PLIES):
        record.play(run_to_end(choose_move(game, record.position, game.levels["8"], Random(1), Monitor())))
    document = Document(game, record)
    document.match.begin(Seating((HUMAN, "4", HUMAN, "2"), ("Ann", "", "Ben", "")))
    bench.workspace.replace_game(document)
    bench.commands.run("hint")


def show_practise(bench: Workbench) -> None:
    """Show the Practise page for Penguins, after four days, two games, the tutorial and five puzzles."""
    game = GAMES["fish"]
    now = clock.now()
    for days_ago in range(1, 5):
        SolvedDays(game.id).add(now.date() - timedelta(days=days_ago), now)
    for puzzle in numbered_puzzles(game.id)[:5]:
        bench.preferences.add_mark(game.id, puzzle.id, is_clean=True)
    last_step = parts_of(game).tutorial_steps()[-1]
    bench.preferences.add_mark(Tutorial.mark_group, puzzle_id_of(last_step.position_line), is_clean=True)
    _finish_game(bench, own_level="perfect", level="beginner")
    _finish_game(bench, own_level="beginner", level="casual")
    bench.commands.run("practise")


def _finish_game(bench: Workbench, own_level: str, level: str) -> None:
    """Put a game of Penguins among the finished ones, with `own_level` choosing the user's moves."""
    game = GAMES["fish"]
    random = Random(1)
    document = Document(game, Record(game.rules.start(game.dealer.random_deal(_LOST_GAME_SEED))))
    document.match.begin(Seating.of(HUMAN, level))
    while (side := document.record.position.turn) is not None:
        mover = game.levels[(own_level, level)[side]]
        move = run_to_end(choose_move(game, document.record.position, mover, random, Monitor()))
        document.match.play(move, document.match.player(side))
    bench.workspace.replace_game(document)
    bench.workspace.controller.own_game.list_if_ended()


def show_cards_in_dark_theme(bench: Workbench) -> None:
    """Switch to the dark theme, turn on the cells' owners, and show a game of Cards after three moves."""
    bench.preferences.set_theme("dark")
    bench.preferences.set_switch("owners", True)
    open_position(bench, "cards", Row([10, 14, 19, 3, 1, 8, 6, 17, 14, 13]), ["L", "L", "R"])


# Each picture has a name, a window size and a function that sets it up. The last one leaves the theme changed.
_PICTURES = [
    ("penguins", _USUAL_SIZE, show_penguins),
    ("why", _USUAL_SIZE, show_why),
    ("why-cards", _USUAL_SIZE, show_why_in_cards),
    ("table", _USUAL_SIZE, show_cards_table),
    ("long-row", _USUAL_SIZE, show_long_row),
    ("hex", _TALL_SIZE, show_hex),
    ("review", _TALL_SIZE, show_review),
    ("table-for-four", _USUAL_SIZE, show_four_sides),
    ("practise", _TALL_SIZE, show_practise),
    ("cards", _USUAL_SIZE, show_cards_in_dark_theme),
]


def main() -> None:
    """Open the window, and set up and save each of the manual's pictures."""
    make_application()
    window = MainWindow()
    window.resize(*_USUAL_SIZE)
    window.show()
    bench = Workbench(window)
    bench.start()
    for name, size, set_up in _PICTURES:
        window.resize(*size)
        set_up(bench)
        save_screenshot(bench, name)
    bench.shut_down()


if __name__ == "__main__":
    main()
