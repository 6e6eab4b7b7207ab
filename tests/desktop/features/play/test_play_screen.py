"""The screen for playing: hints, taking back, resigning, the end, and coming back after Quit."""

import json

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from core.games.catalog import GAMES
from desktop.storage import finished_games
from tests.desktop.test_playing_again import play_out
from tests.desktop.user import wait_until


@pytest.fixture
def duel(user):
    user.press("Ctrl+2")
    user.new_game("human", "perfect", own="3 9 1 2 7 4")
    return user


def move(user, *moves):
    for each in moves:
        user.make(each)
        user.settle()


def buttons(user):
    return {
        each.text().strip(): each.isEnabled() for each in user.page.findChildren(QAbstractButton) if each.isVisible()
    }


@pytest.mark.parametrize("game", GAMES)
def test_it_shows_the_seats_the_turn_and_the_moves_in_words_and_little_else(launch, game):
    user = launch(game=game)
    level = GAMES[game].first_level
    user.new_game("human", level, names=["Ann"])
    assert buttons(user) == {"Hint": True, "Undo": False, "Resign": False}
    assert user.prompt.startswith("Your move, Ann")
    assert (user.page.players[0].name.text(), user.page.players[0].property("active")) == ("Ann", True)
    assert GAMES[game].levels[level].title in user.page.players[1].role.text()
    move(user, user.record.position.moves()[0])
    assert user.page.moves.model.index(1, 1).data().startswith("Left card" if game == "cards" else "Place on ")
    assert (len(user.page.moves.table.rows_in_view()), user.page.moves.comment.isVisible()) == (3, False)
    assert user.page.moves.table.height() > 8 * user.page.moves.table.rowHeight(0)
    user.assert_screen_matches_scene()


def test_a_hint_shows_the_best_move_and_no_more_until_a_move_is_made(duel):
    duel.press("Ctrl+Shift+A")
    duel.settle()
    best = duel.scene.picture.suggestion
    duel.press("Ctrl+Shift+A")
    duel.choose("Hint")
    duel.press("Space")
    assert (duel.scene.picture.suggestion, duel.has_arrow, duel.is_on_play_screen, duel.moves) == (best, True, True, [])
    assert duel.page.bar.hint.text() == "Hint: take the 4 on the right"
    move(duel, best.move)
    assert (duel.has_arrow, duel.page.bar.hint.isVisible()) == (False, False)


def test_a_late_hint_is_not_shown_for_another_position(duel):
    duel.hold(duel.bench.solver)
    duel.press("Ctrl+H")
    duel.make("L")
    duel.let_go_of(duel.bench.solver)
    duel.settle()
    assert (len(duel.moves), duel.has_arrow) == (2, False)


def test_enter_twice_on_hint_takes_nothing_back(duel):
    move(duel, "L")
    duel.page.bar.tools.buttons[0].setFocus()
    duel.press("Return")
    assert duel.page.view.hasFocus()


def test_what_is_played_after_undo_is_the_game_and_the_rest_is_kept_as_a_side_line(duel):
    move(duel, "L")
    taken_back = duel.moves
    duel.choose("Undo")
    move(duel, "R")
    assert (duel.record.main.moves, [line.moves for line in duel.record.main.branches[0]]) == (duel.moves, [taken_back])


def test_hiding_the_answers_does_not_make_a_studys_side_line_its_main_line(user):
    user.start("cards", [3, 9, 1, 2], "L L")
    user.press("Ctrl+Shift+A", "Ctrl+Home")
    move(user, "R", "R")
    assert user.record.main.moves == ["L", "L"]


def test_the_computer_goes_on_once_the_user_is_back_at_the_last_move(duel):
    duel.hold(duel.bench.solver)
    duel.make("L")
    duel.press("PgUp", "PgDown")
    duel.let_go_of(duel.bench.solver)
    duel.settle()
    assert len(duel.moves) == 2


def test_the_answers_are_a_click_away_in_this_game_only_and_come_back_at_the_end(duel):
    duel.choose("Show answers")
    assert (duel.headline[:14], duel.page.graph.isVisible()) == ("Kaneki can win", True)
    duel.press("Ctrl+Shift+A", "Ctrl+1")
    assert not duel.is_on_play_screen
    duel.press("Ctrl+2")
    assert duel.is_on_play_screen
    play_out(duel)
    duel.press("PgUp")
    duel.settle()
    assert (duel.page.graph.isVisible(), duel.page.moves.comment.isVisible(), bool(duel.pills)) == (True, True, True)


def test_both_cards_are_back_over_the_board_with_the_answers(duel):
    duel.choose("Show answers")
    first, second = (card.geometry() for card in duel.page.players)
    assert (first.left(), duel.page.view.width() - 1 - second.right()) == (12, 12)


def test_a_window_with_no_toolbar_has_a_button_for_the_answers(duel):
    duel.window.resize(960, 540)
    duel.settle()
    duel.choose("Show answers")
    assert duel.page.result.isVisible()


def test_a_comment_can_be_written_at_the_table(duel):
    duel.press("Ctrl+K")
    duel.type("hm")
    duel.press("Return")
    assert (duel.record.main.comments, duel.page.moves.comment.isVisible()) == ({0: "hm"}, False)


# Resigning


def resign(user):
    user.will("Resign")
    user.choose("Resign")


def test_resigning_loses_a_game_for_two_whatever_the_score_and_is_kept(launch):
    user = launch(game="cards")
    user.new_game("human", "perfect", own="9 1 1 1 1 1")
    move(user, "L")
    user.will("Keep playing")
    user.choose("Resign")
    assert user.is_on_play_screen
    resign(user)
    assert user.celebration.counted == [9, 1]
    user.press("Space")
    user.click(3)
    for _ in range(2):
        assert (user.headline, user.page.result.detail.text(), len(user.moves)) == ("Touka wins", "Kaneki resigned.", 2)
        assert user.page.result.advice.text() == "You lost to Perfect. So far: 0 won, 1 lost."
        user.press("Ctrl+Q")
        user = launch()
    (path,) = user.folder.glob("data/games/*_human_perfect_second_resigned_1.floe")
    assert json.loads(path.read_text())["resigned"] == ["first"]


def test_the_computer_makes_no_move_after_a_resignation(duel):
    duel.hold(duel.bench.solver)
    duel.make("L")
    resign(duel)
    duel.let_go_of(duel.bench.solver)
    duel.settle()
    assert (duel.moves, [(entry.level, entry.result) for entry in finished_games.entries("cards")]) == (
        ["L"],
        [("perfect", "lost")],
    )


def test_undo_takes_a_resignation_back_but_the_loss_stands(duel):
    move(duel, "R")
    resign(duel)
    duel.press("Ctrl+Z")
    assert (len(duel.moves), duel.is_on_play_screen) == (2, True)
    play_out(duel)
    assert duel.page.result.advice.text() == "Only the first ending counts. So far: 0 won, 1 lost."


def test_a_side_line_of_a_resigned_game_goes_on_and_as_the_main_line_is_not_resigned(duel):
    move(duel, "L")
    resign(duel)
    duel.press("Ctrl+Home")
    move(duel, "R")
    assert (len(duel.moves), duel.document.match.is_over) == (2, False)
    duel.press("Ctrl+Up")
    assert not duel.document.match.is_over


def test_a_second_try_at_the_table_leaves_a_resigned_game_as_it_is_until_it_is_resigned_too(duel):
    move(duel, "L")
    resign(duel)
    first = duel.moves
    duel.press("Ctrl+Shift+A", "Ctrl+Home")
    move(duel, "R", "L")
    assert (duel.record.main.moves, len(duel.moves)) == (first, 4)
    resign(duel)
    assert (duel.record.main.moves, duel.document.match.resigned) == (duel.moves, (0,))


# The end


def test_the_scores_are_counted_up_and_then_the_board_is_free(duel):
    play_out(duel)
    party, totals = duel.celebration, list(duel.record.position.banked)
    party.clock.pause()
    seen = []
    for milliseconds in (0, 400, 1500):
        party.clock.setCurrentTime(milliseconds)
        seen.append((party.counted, party.grab().toImage()))
    assert (seen[0][0], 0 < max(seen[1][0]) < max(totals), seen[2][0]) == ([0, 0], True, totals)
    assert seen[1][1] != seen[2][1]
    assert [bool(card.property("won")) for card in duel.page.players] == [total == max(totals) for total in totals]
    assert party.clock.duration() <= 4000
    party.clock.resume()
    party.clock.setCurrentTime(party.clock.duration() - 1)
    wait_until(party.isHidden)


def test_a_key_ends_the_celebration_and_does_its_job_and_going_back_starts_none(duel):
    play_out(duel)
    duel.press("Left")
    assert (duel.celebration, len(duel.moves)) == (None, 5)
    duel.press("Right")
    assert (duel.celebration, len(duel.moves)) == (None, 6)


def test_a_click_only_ends_the_celebration(duel):
    play_out(duel)
    QTest.mouseClick(duel.celebration, Qt.MouseButton.LeftButton)
    assert (duel.celebration, len(duel.moves)) == (None, 6)


def test_with_animations_off_nobody_celebrates(duel):
    duel.bench.menus.actions["animations"].trigger()
    play_out(duel)
    assert duel.celebration is None


def test_trying_moves_out_to_the_end_is_no_occasion(user):
    user.start("cards", [3, 9])
    move(user, "L", "L")
    assert user.celebration is None


@pytest.mark.parametrize("focus", ["board", "button", "list"])
def test_ctrl_enter_starts_no_rematch(duel, focus):
    play_out(duel)
    record, page = duel.record, duel.page
    {"board": page.view, "button": page.result.choices.buttons[0], "list": page.moves.table}[focus].setFocus()
    duel.press("Ctrl+Return", "Ctrl+Enter")
    duel.settle()
    assert duel.record is record


def test_left_right_and_the_wheel_step_through_a_finished_game_only(user):
    user.start("cards", [3, 9, 1, 2], "L L L")
    user.press("Left")
    user.turn_wheel(1)
    assert user.record.ply == 3
    user.press("Return", "Left", "Left", "Right")
    plies = [user.record.ply]
    for notches in (2, -0.5, -0.5):
        user.turn_wheel(notches)
        plies.append(user.record.ply)
    user.turn_wheel(1, Qt.KeyboardModifier.ShiftModifier)
    assert (plies, user.record.ply) == ([3, 1, 1, 2], 2)


def test_a_side_line_of_a_finished_game_is_still_played_by_keys(user):
    user.start("cards", [3, 9, 1, 2], "L L L L")
    user.press("Left", "Left", "Home", "Right", "Return")
    assert user.moves == ["L", "L", "R"]


# Quit


def test_quit_asks_nothing_and_the_next_launch_has_every_game_where_it_was(launch):
    user = launch()
    user.hold(user.bench.disk)
    user.click(3)
    user.press("Ctrl+2", "Ctrl+E", "Del")
    draft = user.controller.draft.deal.values
    user.press("Ctrl+3")
    user.new_game("human", "2", names=["Ann"])
    move(user, user.record.position.moves()[0])
    before = user.moves, user.document.match.seating
    user.press("Ctrl+Q")
    assert not user.window.isVisible()
    user = launch()
    assert ((user.moves, user.document.match.seating), user.is_on_play_screen, user.document.match.counts) == (
        before,
        True,
        True,
    )
    controllers = user.bench.controllers
    assert (controllers["fish"].own_game.record.main.moves, controllers["cards"].draft.deal.values) == (["@3"], draft)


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
    assert (user.window.isVisible(), "Save this game of Penguins" in user.last_question) == (True, True)
