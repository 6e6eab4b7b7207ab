"""The play screen: what it shows, hints and taking moves back."""

import pytest
from PySide6.QtWidgets import QAbstractButton

from core.games.catalog import GAMES
from tests.support.window.events import visible_children
from tests.support.window.examples import as_a_result
from tests.support.window.steps import play_out


def enabled_by_button(user):
    return {button.text().strip(): button.isEnabled() for button in visible_children(user.page, QAbstractButton)}


@pytest.mark.parametrize("game", GAMES)
def test_the_play_screen_shows_the_seats_the_turn_and_the_moves_in_words_and_little_else(launch, game):
    user = launch(game=game)
    level = GAMES[game].first_level
    user.new_game("human", level, names=["Ann"])
    assert enabled_by_button(user) == {"Hint": True, "Undo": False, "Resign": False}
    assert user.prompt.startswith("Your move\n")
    assert user.headline == f"You against {GAMES[game].levels[level].title}"
    assert user.reason.startswith("To reach the next level, ")
    person, computer = user.seats
    assert person.name == "Ann"
    assert person.is_to_move
    assert GAMES[game].levels[level].title in computer.roles[0]

    user.play(user.record.position.moves()[0])
    assert user.listed(1).move.startswith("Left card" if game == "cards" else "Place on ")
    assert user.detail.startswith("Touka took the " if game == "cards" else "Orange placed a penguin on tile ")
    assert not user.page.moves.comment.isVisible()
    user.assert_screen_matches_scene()


def test_a_hint_shows_the_best_move_and_no_more_until_a_move_is_made(duel):
    duel.press("Ctrl+Shift+A")
    duel.settle()
    best = duel.scene.picture.suggestion
    duel.press("Ctrl+Shift+A")
    duel.choose("Hint")
    duel.press("Space")
    assert duel.scene.picture.suggestion == best
    assert duel.has_arrow
    assert duel.is_on_play_screen
    assert duel.moves == []
    assert duel.advice == "Hint: take the 4 on the right"
    duel.play(best.move)
    assert not duel.has_arrow
    assert duel.advice == ""


def test_a_late_hint_is_not_shown_for_another_position(duel):
    duel.hold(duel.bench.solver)
    duel.press("Ctrl+H")
    duel.make("L")
    duel.let_go_of(duel.bench.solver)
    duel.settle()
    assert len(duel.moves) == 2
    assert not duel.has_arrow


def test_enter_twice_on_hint_takes_nothing_back(duel):
    duel.play("L")
    duel.page.result.choices.buttons[0].setFocus()
    duel.press("Return")
    assert duel.page.view.hasFocus()


def test_what_is_played_after_undo_is_the_game_and_the_rest_is_kept_as_a_side_line(duel):
    duel.play("L")
    taken_back = duel.moves
    duel.choose("Undo")
    duel.play("R")
    assert duel.record.main.moves == duel.moves
    assert [line.moves for line in duel.record.main.branches[0]] == [taken_back]


def test_hiding_the_answers_does_not_make_a_studys_side_line_its_main_line(user):
    user.start("cards", [3, 9, 1, 2], "L L")
    user.press("Ctrl+Shift+A", "Ctrl+Home")
    user.play("R", "R")
    assert user.record.main.moves == ["L", "L"]


def test_the_answers_are_a_click_away_in_this_game_only_and_come_back_at_the_end(duel):
    duel.choose("Answers")
    assert duel.headline.startswith("Kaneki can win")
    duel.press("Ctrl+Shift+A", "Ctrl+1")
    assert not duel.is_on_play_screen
    duel.press("Ctrl+2")
    assert duel.is_on_play_screen
    play_out(duel)
    duel.press("PgUp")
    duel.settle()
    assert duel.page.graph.isVisible()
    assert duel.pills


def test_a_comment_can_be_written_on_the_play_screen(duel):
    duel.press("Ctrl+K")
    duel.type("hm")
    duel.press("Return")
    assert duel.record.main.comments == {0: "hm"}
    assert not duel.page.moves.comment.isVisible()


def test_the_rest_is_collected_only_once_nothing_is_contested(user):
    user.start("fish", [1] * 20, "@1 @11 @9 @20")
    assert not user.bench.menus.actions["collect"].isEnabled()
    user.play("9-10")
    promised = user.headline
    user.choose("Collect the rest")
    assert user.prompt.splitlines()[0] == as_a_result(promised)
    user.press("Ctrl+Z")
    assert user.record.ply == 5
    user.press("Ctrl+Y")
    assert user.record.position.turn is None


def test_the_panel_names_ones_own_side_until_ones_first_move(duel):
    assert duel.page.result.detail.text() == "You play Kaneki."
    duel.play("L")
    assert duel.page.result.detail.text().startswith("Touka took")
