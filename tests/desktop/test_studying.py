"""The opponent, the move tree, the review, the puzzles and the editor."""

import json

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from core.cancelling import Monitor
from core.files import position_line
from core.games.catalog import GAMES
from core.model.evaluation import Outcome
from core.study.analysis import analyse
from core.study.puzzles import is_puzzle
from desktop.state.activities.puzzle import bundled
from tests.desktop.user import as_a_result, wait_until
from tests.support.oracles import ORACLES

CARDS = ("cards", [3, 9, 1, 2, 7, 4])
BLUNDERS = pytest.mark.parametrize(
    ("game", "row", "blunder"), [("fish", [1, 3, 2, 2, 3, 2, 1], "@1"), ("cards", [3, 9, 1, 2], "L")]
)


def test_undo_takes_back_the_reply_and_history_never_sets_one_off(user):
    user.start(*CARDS, players=["human", "perfect"])
    user.click(1)
    user.settle()
    assert len(user.moves) == 2
    user.press("PgUp")
    user.settle()
    assert (user.moves, user.controller.home.computer.thinking) == (["L"], False)
    user.press("PgDown", "Ctrl+Z")
    assert user.moves == []
    user.press("Ctrl+Shift+Z")
    assert len(user.moves) == 2


def test_a_reply_under_way_never_lands_elsewhere(user):
    user.start(*CARDS, players=["human", "perfect"])
    user.hold(user.bench.solver)
    user.click(1)
    assert "thinking" in user.prompt
    user.click(2)
    user.press("Ctrl+Z")
    user.let_go_of(user.bench.solver)
    user.settle()
    QTest.qWait(30)
    assert (user.moves, user.record.main.moves) == ([], ["L"])


def test_two_computers_play_to_the_end(user):
    user.set_player(0, "beginner")
    user.set_player(1, "strong")
    user.settle()
    assert user.prompt.startswith("Game over")


def test_side_lines_and_comments_are_kept_promoted_and_deleted(user):
    path = user.start(*CARDS, "L L")
    user.press("PgUp")
    user.click(6)
    user.press("Ctrl+K")
    user.type("a <b>try")
    user.press("Return", "Ctrl+S")
    saved = json.loads(path.read_text())
    assert saved["variations"] == [{"parent": 0, "fork": 1, "moves": ["R"], "comments": {"2": "a <b>try"}}]
    user.bench.files.open_file(str(path))
    assert (user.moves, user.page.moves.comment.text()) == (["L", "R"], "a <b>try")
    user.click_move(2, column=3)
    assert (user.moves, user.page.moves.comment.text()) == (["L", "L"], "")
    user.press("Alt+Down")
    user.choose("Make main line")
    assert user.record.main.moves == ["L", "R"]
    user.press("Ctrl+Del")
    assert (user.moves, user.record.main.moves) == (["L"], ["L", "L"])


def test_holding_a_key_runs_to_the_end_and_stops(user):
    user.start(*CARDS)
    user.press(*["Space"] * 30)
    user.settle()
    user.press(*["PgUp"] * 30, *["PgDown"] * 3)
    user.settle()
    assert (user.record.ply, user.record.main.end, user.record.main.branches) == (3, 6, {})


def test_a_preview_leaves_the_game_as_it_is(user):
    user.start(*CARDS)
    promised = user.headline
    user.choose("Show best line")
    user.choose("Next")
    user.press("Ctrl+End")
    assert (user.record.position.turn, user.headline) == (None, as_a_result(promised))
    user.press("Esc")
    assert (user.record.main.moves, user.controller.has_unsaved_work) == ([], False)


@BLUNDERS
def test_lose_find_the_mistake_and_retry_it(user, game, row, blunder):
    user.start(game, row, players=["human", "perfect"])
    best = user.controller.answers.analysis.best_move
    user.make(blunder)
    user.settle()
    while user.record.position.turn is not None:
        user.press("Space")
        user.settle()
    assert "lost" in user.page.moves.model.index(1, 2).data()
    user.choose("Review")
    assert (user.moves, user.page.result.heading.text()) == ([blunder], "THE MOVE THAT DECIDED THE GAME")
    assert (user.scene.board, user.pills, user.scene.picture.suggestion) == (user.record.start.board(), [], None)
    user.make(best)
    user.settle()
    assert user.headline == "Solved!"
    user.choose("Play on")
    assert (user.moves[0], user.record.main.moves[0]) == (best, blunder)


def test_a_click_on_the_graph_goes_to_that_move(user):
    user.start(*CARDS, "L L L L L L")
    graph = user.page.graph.graph
    QTest.mouseClick(graph, Qt.MouseButton.LeftButton, pos=QPoint(round(graph.x_of(2)), 30))
    assert user.record.ply == 2


@pytest.mark.parametrize("game", GAMES)
def test_a_puzzle_refutes_hints_and_remembers(launch, game):
    user = launch(game=game)
    user.press("Ctrl+U")
    user.settle()
    analysis = user.controller.answers.analysis
    user.press("Space")
    assert (user.moves, user.pills) == ([], [])
    user.make(GAMES[game].rules.greedy_moves(analysis.position)[0])
    user.settle()
    assert user.headline == "Not the best"
    assert (
        GAMES[game].words.describe(user.record.position, user.scene.picture.suggestion.move)
        in user.page.result.advice.text()
    )
    user.press("Return")
    assert user.record.main.moves == []
    user.choose("Hint")
    assert GAMES[game].words.result(analysis.outcome) in user.page.result.advice.text()
    assert user.page.result.reason.text() == ""
    user.choose("Another hint")
    assert "worse" in user.page.result.reason.text()
    user.solve_puzzle()
    assert (user.headline, user.has_arrow) == ("Solved, with help", False)
    user.choose("Next puzzle")
    for button in ("Hint", "Another hint", "Show the move"):
        user.choose(button)
    user.solve_puzzle()
    user.kill()
    user = launch(game=game)
    user.press("Ctrl+U")
    assert user.page.result.heading.text().startswith("PUZZLE 2 OF")


@pytest.mark.parametrize("game", GAMES)
def test_a_seed_gives_the_same_fresh_puzzle(launch, game):
    def choose_seed(dialog):
        dialog.seed.setValue(77)
        dialog.confirm.click()

    user, lines = launch(game=game), set()
    for _ in range(2):
        user.will(choose_seed)
        user.press("Ctrl+Shift+U")
        user.settle()
        assert is_puzzle(user.controller.answers.analysis, Monitor())
        lines.add(position_line.write(GAMES[game], user.record))
    assert len(lines) == 1


@pytest.mark.parametrize("game", GAMES)
def test_every_bundled_puzzle_has_one_best_first_move_and_defeats_greed(game):
    assert len(bundled(game)) >= 30
    for line in bundled(game).values():
        position = position_line.load(line).record.position
        assert is_puzzle(analyse(GAMES[game], position, Monitor()), Monitor())


def test_the_editor_follows_each_change_and_accepting_can_be_undone(user):
    user.start("cards", [3, 9, 1, 2], "L")
    user.choose("Edit position")
    user.click(1)
    user.type("-40")
    user.press("Return", "Insert")
    user.drag(1, 4)
    user.click(2)
    user.press("Del")
    user.settle()
    assert list(user.scene.board.deal.values) == [1, 2, -40]
    oracle = ORACLES["cards"]([1, 2, -40])
    assert user.headline == GAMES["cards"].words.forecast(Outcome.of_margin(3 - oracle.future(oracle.start)))
    user.choose("Accept")
    assert (list(user.record.start.deal.values), user.controller.has_unsaved_work) == ([1, 2, -40], True)
    user.press("Ctrl+Z")
    assert (list(user.record.start.deal.values), user.moves) == ([3, 9, 1, 2], ["L"])
    user.press("Ctrl+Y")
    assert list(user.record.start.deal.values) == [1, 2, -40]


def test_the_editor_sets_up_penguins_and_says_what_is_wrong(user):
    path = user.start("fish", [1, 2, 3, 4, 5, 6, 7])
    user.press("Ctrl+E")
    for tile, mark in ((4, "Hole"), (1, "Blue penguin"), (5, "Blue penguin"), (3, "Orange penguin")):
        user.click(tile)
        user.choose(mark)
    assert "Orange needs two penguins" in user.page.result.advice.text()
    user.choose("Accept")
    user.click(6)
    user.choose("Orange penguin")
    user.drag(
        user.point(6) - QPoint(0, user.scene.geometry.cell_size[1]), 7
    )  # by the penguin, which leaves its tile behind
    assert list(user.scene.board.deal.values) == [1, 2, 3, 4, 5, 6, 7]
    user.page.editor.turns[1].click()
    user.page.editor.banked[0].setFocus()
    user.press("Ctrl+A")
    user.type("12")
    user.choose("Accept")
    user.press("Ctrl+S")
    assert json.loads(path.read_text())["setup"] == {
        "first": [1, 5],
        "second": [3, 7],
        "holes": [4],
        "banked": [12, 0],
        "turn": "second",
    }


@pytest.mark.parametrize("accepted", [True, False])
def test_an_edit_is_not_saved_over_a_game_with_moves_unasked(user, accepted):
    path = user.start(*CARDS, "L L")
    user.press("Ctrl+E", "Home", "Del")
    if accepted:
        user.choose("Accept")
    user.will(user.folder / "edited.floe")
    user.press("Ctrl+S")
    assert json.loads(path.read_text())["moves"] == ["L", "L"]
    assert json.loads((user.folder / "edited.floe").read_text())["row"] == [2, 7, 4]
    user.press("Ctrl+Z")
    assert (user.document.file.path, user.moves) == (str(path), ["L", "L"])


def test_cancelling_the_editor_changes_nothing(user):
    user.start("fish", [1, 2, 3, 4, 5], "@1")
    user.press("Ctrl+E", "Return")
    user.type("-1")
    user.press("Return")
    assert "negative" in user.prompt
    user.press("Del", "Esc")
    assert user.page.editor
    user.choose("Cancel")
    assert (len(user.scene.board.deal), user.moves, user.controller.has_unsaved_work) == (5, ["@1"], False)


@pytest.mark.parametrize("key", ["Ctrl+E", "Ctrl+U"])
def test_another_board_leaves_nothing_of_the_last(user, key):
    user.window.resize(1280, 780)
    user.start("cards", [10, 14, 14, 3, 1, 8, 6, 17, 14, 13], "L R R L")
    for each in ("Ctrl+Shift+A", "Ctrl+Z", "Ctrl+Y", key):
        user.press(each)
        user.settle()
        wait_until(lambda: not user.scene.stage.moving)
    user.assert_screen_matches_scene()
