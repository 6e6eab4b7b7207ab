"""Quitting, and coming back."""

from PySide6.QtCore import QThread


def test_quit_asks_nothing_and_the_next_launch_has_every_game_where_it_was(launch):
    user = launch()
    user.hold(user.bench.disk)
    user.click(3)
    user.press("Ctrl+2", "Ctrl+E", "Del")
    draft = user.controller.draft.deal.values
    user.press("Ctrl+3")
    user.new_game("human", "2", names=["Ann"])
    user.play(user.record.position.moves()[0])
    moves = user.moves
    seating = user.document.match.seating
    user.press("Ctrl+Q")
    assert not user.window.isVisible()
    user = launch()
    assert user.moves == moves
    assert user.document.match.seating == seating
    assert user.is_on_play_screen
    assert user.document.match.counts_for_ladder
    controllers = user.bench.controllers
    assert controllers["fish"].own_game.record.main.moves == ["@3"]
    assert controllers["cards"].draft.deal.values == draft


def test_quit_in_the_computers_turn_leaves_it_to_move_at_the_next_launch(launch):
    user = launch(game="cards")
    user.new_game("human", "perfect", own="3 9 1 2")
    user.hold(user.bench.solver)
    user.make("L")
    user.press("Ctrl+Q")
    assert len(launch().moves) == 2


def test_quit_asks_if_the_autosave_fails_at_the_last_moment(user):
    user.click(3)
    user.break_autosave()
    user.will("Cancel")
    user.press("Ctrl+Q")
    assert user.window.isVisible()
    assert "Save this game of Penguins" in user.last_question


def test_quitting_in_mid_solve_stops_the_threads(user):
    user.hold(user.bench.solver)
    user.bench.workspace.open_file(str(user.write("1 2 3 4 5 6", "row.txt")))
    threads = user.bench.solver.findChildren(QThread)
    assert all(thread.isRunning() for thread in threads)
    assert len(threads) == len(user.bench.solver.lanes)
    user.press("Ctrl+Q")
    assert not user.window.isVisible()
    assert not any(thread.isRunning() for thread in threads)


def test_with_no_autosave_quit_asks_about_both_games_and_an_unaccepted_edit(user):
    user.break_autosave()
    user.click(1)
    user.press("Ctrl+2", "Ctrl+E", "Del")
    user.will("Don’t", "Cancel")
    user.press("Ctrl+Q")
    assert user.window.isVisible()
    assert "Penguins" in user.last_question
