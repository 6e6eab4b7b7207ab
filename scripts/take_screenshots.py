"""Puts the real window in each state that the manual shows. scripts/screenshots runs it."""

from random import Random

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from core.cancelling import Monitor
from core.games.catalog import GAMES, ROW_GAMES
from core.model.deal import Deal, Row
from core.model.document import Document
from core.model.evaluation import Budget, last
from core.model.record import Record
from core.model.seating import HUMAN, Seating
from core.study.analysis import analyse
from core.study.opponent import choose_move
from desktop.startup.app import prepare
from desktop.window.main_window import MainWindow
from desktop.window.workbench import Workbench

_LOST_GAME = 3  # a seed whose deciding move needs only two arrows


def show(bench: Workbench, game_id: str, deal: Deal, moves: str) -> None:
    game = GAMES[game_id]
    record = Record.of_moves(game.rules.start(deal), moves.split())
    record.go(record.main.end)
    bench.workspace.replace_game(Document(game, record))
    settle(bench)


def opening(game_id: str, length: int) -> str:
    game = GAMES[game_id]
    moves = []
    position = game.rules.start(game.dealer.random_deal(12))
    for _ in range(length):
        moves.append(analyse(game, position, Monitor(), Budget(nodes=50_000)).best_move or "")
        position = position.play(moves[-1])
    return " ".join(moves)


def seat_four(bench: Workbench) -> None:
    game = GAMES["hex"]
    record = Record(game.rules.start(game.dealer.random_deal(12).for_sides(4, 2)))
    for _ in range(18):
        record.play(last(choose_move(game, record.position, game.levels["8"], Random(1), Monitor())))
    document = Document(game, record)
    document.match.begin(Seating((HUMAN, "4", HUMAN, "2"), ("Ann", "", "Ben", "")))
    bench.workspace.replace_game(document)
    bench.commands.run("hint")


def lose_at_hex(bench: Workbench) -> None:
    game = GAMES["hex"]
    random = Random(_LOST_GAME)
    record = Record(game.rules.start(game.dealer.random_deal(_LOST_GAME)))
    document = Document(game, record)
    document.match.begin(Seating.of(HUMAN, "4"))
    while (turn := record.position.turn) is not None:
        record.play(last(choose_move(game, record.position, game.levels["4" if turn else "2"], random, Monitor())))
    bench.workspace.replace_game(document)
    bench.commands.run("mistake")


def settle(bench: Workbench) -> None:
    """Wait until the solver has been idle through a whole pause."""
    was_idle = False
    while not (was_idle and bench.solver.idle):
        was_idle = bench.solver.idle
        pause = QEventLoop()
        QTimer.singleShot(300, pause.quit)
        pause.exec()


def take(bench: Workbench, name: str) -> None:
    settle(bench)
    if not bench.window.grab().save(f"docs/pictures/{name}.png"):
        raise OSError(f"Could not write {name}.png")


def main() -> None:
    app = QApplication([])
    prepare(app)
    window = MainWindow()
    window.resize(1200, 700)
    window.show()
    bench = Workbench(window)
    bench.start()
    show(bench, "fish", Row([2, 1, 3, 2, 1, 3, 2, 2, 1, 3, 1]), "@3 @6 @9 @2")
    take(bench, "penguins")
    show(bench, "fish", Row([2, 2, 2, 1, 1, 2, 1, 3, 3, 2, 2]), "@7")
    bench.commands.run("review last move")
    settle(bench)
    bench.page.result.choices.buttons[2].click()  # Compare the endings
    take(bench, "why")
    show(bench, "cards", Row([3, 9, 1, 2]), "")
    bench.commands.run("tree")
    settle(bench)
    for _ in range(15):
        bench.page.controller.activity.step(1)
    take(bench, "table")
    show(bench, "fish", next(ROW_GAMES["fish"].dealer.random_rows(5000, 1, 10**12, 1)), "")
    bench.page.go_to_suggestion()
    take(bench, "long-row")
    window.resize(1200, 780)
    show(bench, "hex", GAMES["hex"].dealer.random_deal(12), opening("hex", 18))
    suggestion = bench.page.scene.picture.suggestion
    bench.page.scene.grip.piece = suggestion.origin if suggestion else None
    bench.page.scene.redraw()
    take(bench, "hex")
    lose_at_hex(bench)
    take(bench, "review")
    window.resize(1200, 700)
    seat_four(bench)
    take(bench, "table-for-four")
    bench.preferences.set_theme("dark")
    bench.preferences.switch("owners", True)
    show(bench, "cards", Row([10, 14, 19, 3, 1, 8, 6, 17, 14, 13]), "L L R")
    take(bench, "cards")
    bench.shut_down()


main()
