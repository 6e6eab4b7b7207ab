"""Moves by mouse and keys, and the answers that go with them."""

import pytest
from PySide6.QtCore import QPoint, QThread

from tests.desktop.user import as_a_result, click_button, wait_until

SAMPLE = [1, 3, 2, 2, 3, 2, 1]
PLACED = ("fish", [2, 1, 3, 1, 2, 3, 1, 2, 1], "@2 @6 @4 @9")
GAMES = pytest.mark.parametrize(("game", "row"), [("fish", SAMPLE), ("cards", [3, 9, 1, 2, 7, 4])])


def test_it_opens_on_a_playable_row_and_offers_the_computer(launch):
    user = launch()
    assert "Floe" in user.window.windowTitle()
    assert user.page.view.hasFocus()
    assert "Blue to place" in user.prompt
    user.will(lambda dialog: (click_button(dialog, "Swap sides"), click_button(dialog, "Start")))
    user.choose("Play a game")
    assert (len(user.moves), user.notice) == (1, "")
    user.kill()
    assert launch().notice == ""


@GAMES
def test_dragging_the_suggestions_ends_as_promised(user, game, row):
    user.start(game, row)
    promised = user.headline
    while user.record.position.turn is not None:
        assert user.headline == promised
        user.make(user.controller.answers.analysis.best_move)
        user.settle()
        user.assert_scene_matches_record()
    assert user.prompt == f"Game over. {as_a_result(promised)}."
    assert [card.score.text() for card in user.page.players] == [str(score) for score in user.record.position.banked]


def test_click_then_click(user):
    user.start("fish", SAMPLE)
    user.click(user.tray())
    for tile in (2, 5, 6, 1, 2):
        user.click(tile)
    assert user.lit == {2, 3}
    user.click(4)
    assert user.moves == ["@2", "@5", "@6", "@1", "2-4"]


def test_the_keyboard_plays_both_games(user):
    user.start("fish", [1, 2, 3, 4, 5])
    user.press("Home", "Return")
    user.press("Right", "Return", "Right", "Return", "End", "Return", "Left", "Left", "Return", "Right", "Return")
    assert (user.moves, user.record.position.turn) == (["@1", "@2", "@3", "@5", "3-4"], None)
    user.start("cards", [1, 2, 3])
    user.press("Right", "Return", "Left", "Return", "Return")
    assert user.moves == ["R", "L", "L"]


@pytest.mark.parametrize(
    ("origin", "to", "why"), [(4, 7, "tile 6 is in the way"), (4, 6, "taken"), (6, 7, "Blue’s turn")]
)
def test_a_refused_drop_goes_back_and_says_why(user, origin, to, why):
    user.start(*PLACED)
    before = dict(user.scene.stage.sprites)
    user.drag(origin, to)
    assert why in user.prompt
    assert (user.record.ply, user.scene.stage.sprites) == (4, before)


def test_only_an_end_card_can_be_taken(user):
    user.start("cards", [1, 2, 3, 4])
    user.click(2)
    assert "either end can be taken" in user.prompt
    user.drag(1, 3)
    assert user.moves == []
    user.click(4)
    assert user.moves == ["R"]


@pytest.mark.parametrize("interruption", ["escape", "outside", "focus", "undo"])
@pytest.mark.parametrize("moves", ["", PLACED[2]])
def test_an_interrupted_drag_leaves_nothing_in_hand(user, interruption, moves):
    user.start(*PLACED[:2], moves)
    user.lift(4 if moves else user.tray(), 5)
    assert user.scene.grip.pointer is not None
    {
        "escape": lambda: user.press("Esc"),
        "outside": lambda: user.release(QPoint(user.point(5).x(), -300)),
        "focus": user.page.moves.table.setFocus,
        "undo": lambda: user.press("Ctrl+Z"),
    }[interruption]()
    user.release(5)
    assert (user.scene.grip.piece, user.scene.grip.pointer) == (None, None)
    assert user.record.main.moves == moves.split()
    assert not user.record.main.branches


def test_input_during_an_animation_is_not_lost(user):
    user.start("cards", list(range(1, 9)))
    user.click(1)
    assert user.scene.stage.moving
    user.click(2)
    user.press("Space", "Space", "Space")
    user.settle()
    assert len(user.moves) == 5


def test_animations_can_be_turned_off(user):
    user.bench.menus.actions["animations"].trigger()
    user.click(1)
    assert (user.moves, user.scene.stage.moving) == (["@1"], False)


def test_pills_say_whose_lead_it_is_and_whose_move(user):
    user.start(*PLACED)
    assert [(tile + 1, pill.origin, pill.heading) for tile, pill in sorted(user.pills, key=lambda each: each[0])] == [
        (1, "", 0),
        (3, "2", 1),
        (3, "4", -1),
        (5, "", 0),
    ]
    user.click(2)
    assert [tile + 1 for tile, _ in user.pills] == [1, 3]
    user.start("cards", [5, 3, 9, 1, 2], "L")
    labels = {card + 1: (pill.label.text, pill.best) for card, pill in user.pills}
    assert labels == {2: ("Kaneki +10", False), 5: ("Touka +2", True)}


def test_a_stuck_player_is_named(user):
    user.start("fish", [1] * 7, "@3 @1 @4 @2 4-5")
    assert "Orange is stuck" in user.prompt


@GAMES
def test_one_switch_hides_every_answer(user, game, row):
    user.start(game, row, "@1" if game == "fish" else "L")
    user.press("Ctrl+Shift+W")
    user.settle()
    assert any(look.owner for look in user.faces.values())
    assert user.has_arrow
    user.choose("Show answers")
    user.press("Space")
    assert (len(user.moves), user.is_on_play_screen) == (1, True)
    assert not user.has_arrow
    assert not any(look.owner for look in user.faces.values())
    assert user.page.moves.model.index(1, 2).data() == ""
    assert "If you" not in user.scene.describe(3)


@pytest.mark.parametrize("change", ["undo", "open", "switch"])
def test_no_stale_answer_shows_after_a_change_in_mid_solve(user, change):
    user.start("fish", SAMPLE)
    user.hold(user.bench.solver)
    user.click(1)
    assert (user.headline, user.pills) == ("Solving…", [])
    if change == "open":
        user.will("Don’t save")
        user.bench.workspace.open_file(str(user.write("4\n9 1 1 1", "next.txt")))
    else:
        user.press("Ctrl+Z" if change == "undo" else "Ctrl+2")
    user.let_go_of(user.bench.solver)
    user.settle()
    assert (
        user.headline
        == {"undo": "Heading for a draw", "open": "Blue can win by 8", "switch": "Kaneki can win by 10"}[change]
    )
    user.assert_scene_matches_record()


def test_a_long_solve_can_be_cancelled_and_going_back_solves_nothing(user):
    user.start("fish", SAMPLE)
    user.hold(user.bench.solver)
    user.click(1)
    wait_until(user.bench.status.cancel.isVisible)
    user.choose("Cancel")
    assert user.headline == "Not solved"
    user.press("Ctrl+Z")
    assert user.headline == "Heading for a draw"


def test_quitting_in_mid_solve_stops_the_threads(user):
    user.hold(user.bench.solver)
    user.bench.workspace.open_file(str(user.write("1 2 3 4 5 6", "row.txt")))
    threads = user.bench.solver.findChildren(QThread)
    assert all(thread.isRunning() for thread in threads) and len(threads) == len(user.bench.solver.lanes)
    user.press("Ctrl+Q")
    assert not (user.window.isVisible() or any(thread.isRunning() for thread in threads))


def test_switching_games_loses_neither(user):
    user.click(3)
    user.choose("Cards")
    user.click(1)
    user.choose("Penguins")
    assert user.moves == ["@3"]
    user.press("Ctrl+2")
    assert user.moves == ["L"]


def test_a_position_given_at_launch_opens_and_is_no_unsaved_work(launch):
    user = launch("floe:cards 3 9 1 2")
    assert (user.headline, user.controller.has_unsaved_work) == ("Kaneki can win by 7", False)
