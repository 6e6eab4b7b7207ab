"""Nothing gives the answers away while they are hidden."""

import pytest

from tests.support.window.examples import in_both_row_games


@pytest.mark.parametrize("are_answers_on", [True, False])
def test_the_switch_says_what_is_in_view(user, are_answers_on):
    def switch():
        user.settle()
        toggle = user.bench.toolbar.answers_switch
        return "on" if toggle.isChecked() else "off", "free" if toggle.isEnabled() else "fixed"

    user.start("cards", [3, 9, 1, 2], "L L L L")
    if not are_answers_on:
        user.choose("Answers")
    in_own_game = ("on" if are_answers_on else "off", "free")
    assert switch() == in_own_game
    user.press("Ctrl+U")
    assert switch() == ("off", "fixed")
    user.press("Ctrl+Shift+A", "Esc")
    assert switch() == in_own_game
    user.press("Ctrl+M")
    assert switch() == ("on", "fixed")
    user.choose("Try again")
    assert switch() == ("off", "fixed")


def test_hiding_the_answers_ends_a_preview_and_a_review(user):
    user.start("cards", [3, 9, 1, 2], "L")
    for key in ("Ctrl+L", "Ctrl+M"):
        user.press(key)
        user.settle()
        assert user.controller.is_playing is False
        user.press("Ctrl+Shift+A", key)
        assert user.is_on_play_screen
        assert user.moves == ["L"]
        user.press("Ctrl+Shift+A")


def test_answers_hidden_in_the_editor_stay_hidden_in_the_preview_under_it(user):
    user.start("cards", [3, 9, 1, 2])
    user.press("Ctrl+L")
    user.settle()
    user.press("Ctrl+E", "Del", "Ctrl+Shift+A")
    assert user.controller.draft
    user.choose("Cancel")
    assert user.is_on_play_screen


def test_a_hidden_answer_is_not_worked_out(user):
    user.choose("Answers")
    user.play("@1")
    assert user.controller.answers.analysis_of(user.record.position) is None
    user.choose("Answers")
    assert "by" in user.headline


@in_both_row_games
def test_one_switch_hides_every_answer(user, game, row):
    user.start(game, row, "@1" if game == "fish" else "L")
    user.press("Ctrl+Shift+W")
    user.settle()
    assert any(look.owner for look in user.faces.values())
    assert user.has_arrow
    user.choose("Answers")
    user.press("Space")
    assert len(user.moves) == 1
    assert user.is_on_play_screen
    assert not user.has_arrow
    assert not any(look.owner for look in user.faces.values())
    assert user.listed(1).loss == ""
    assert "If you" not in user.scene.cell_description(3)
