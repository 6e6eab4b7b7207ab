"""The New game dialog, and Enter in dialogs."""

import json

import pytest
from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QApplication, QLabel

from core.cancelling import Monitor
from core.games.catalog import GAMES
from core.games.hex.notation import rows_of
from core.model.seating import Seating
from core.study.fair_deal import greed_can_win
from desktop.features.help.pages import HelpPage
from tests.desktop.user import click_button, wait_until


def keys(user, *steps):
    """Work the next dialog by keys alone. A step in a list is text to type."""

    def answer(dialog):
        wait_until(dialog.isActiveWindow)
        for step in steps:
            user.type(*step) if isinstance(step, list) else user.press(step)

    user.will(answer)


@pytest.mark.parametrize("game", GAMES)
def test_at_first_enter_starts_a_game_against_the_computer(launch, game):
    user = launch(game=game)
    keys(user, "Return")
    user.press("Ctrl+N")
    user.settle()
    assert (user.document.match.seating, user.is_on_play_screen) == (Seating.of("human", GAMES[game].first_level), True)
    assert user.window.focusWidget() is user.page.view


def test_the_last_choice_is_remembered_over_a_launch(launch):
    user = launch(game="hex")
    user.new_game("human", "5", "human", names=["Ann, @x", "", "Ben"], board="quick")
    first = user.scene.board.deal
    user.press("Ctrl+Q")
    user = launch()
    keys(user, "Return")
    user.press("Ctrl+N")
    user.settle()
    ice = user.scene.board.deal
    assert user.document.match.seating == (("human", "5", "human"), ("Ann, @x", "", "Ben"))
    assert (ice.tiles.bit_count(), ice.sides, ice.values != first.values) == (27, 3, True)


def test_four_seats_are_filled_by_keys_alone(launch):
    user = launch(game="hex")
    to_seats = "Tab", "Tab", "Tab", "Right", "Right", "Tab", "Tab"
    keys(user, *to_seats, ["Ann"], "Tab", "Tab", "Down", "Tab", "Home", "Shift+Tab", ["Ben"], "Return")
    user.press("Ctrl+N")
    assert user.document.match.seating == (("human", "4", "human", "3"), ("Ann", "", "Ben", ""))
    assert (user.scene.board.deal.tiles.bit_count(), user.scene.board.deal.penguins) == (60, 2)


@pytest.mark.parametrize(("stored", "level"), [("strong", "8"), ("greedy", "3"), ("@Invalid()", "3")])
def test_the_level_that_a_release_kept_is_the_first_choice(launch, tmp_path, stored, level):
    (tmp_path / "settings/floe").mkdir(parents=True)
    (tmp_path / "settings/floe/floe.ini").write_text(f"[level]\nhex={stored}\n[new]\nhex\\sides=9\nhex\\penguins=x\n")
    user = launch(game="hex")
    user.will("Start")
    user.press("Ctrl+N")
    assert user.document.match.seating.players == ("human", level)


def test_a_fair_row_is_won_by_the_person_on_either_side_but_not_by_greed(user):
    user.new_game("perfect", "human", board="fair")
    game, start = user.scene.game, user.record.start
    assert (game.solver.outcome(start, Monitor()).winner, greed_can_win(game, start, 1, Monitor())) == (1, False)


def test_a_typed_row_is_solved_by_enter_and_the_next_game_is_a_game_again(user):
    user.press("Ctrl+Shift+A")
    keys(user, ["1 3 2 2 3 2 1"], "Return")
    user.press("Ctrl+N")
    user.settle()
    assert (user.headline, user.document.match.seating.levels, user.is_on_play_screen) == (
        "Heading for a draw",
        [],
        False,
    )
    keys(user, "Return")
    user.will("Don’t save")
    user.press("Ctrl+N")
    user.settle()
    assert user.is_on_play_screen


def test_somebody_who_solves_long_rows_only_types_the_next_length(user):
    def first_time(dialog):
        click_button(dialog, "More")
        dialog.count.setValue(40)
        click_button(dialog, "Just solve it")

    user.will(first_time)
    user.press("Ctrl+N")
    keys(user, ["300"], "Return")
    user.press("Ctrl+N")
    user.settle()
    assert (len(user.scene.board.deal), user.is_on_play_screen) == (300, False)


def test_ones_own_tiles_get_as_many_penguins_as_fit(launch):
    user = launch(game="hex")
    user.new_game("human", "human", "human", own="1213/21.31/1131")
    ice = user.scene.board.deal
    assert (rows_of(ice), ice.sides, ice.penguins) == (["1213", "21.31", "1131"], 3, 2)


@pytest.mark.parametrize("opener", ["Ctrl+N", "Ctrl+Shift+U", "Ctrl+Shift+P"])
def test_enter_confirms_once_the_focus_has_passed_cancel(user, opener):
    def answer(dialog):
        wait_until(dialog.isActiveWindow)
        wait_until(lambda: user.press("Tab") or dialog.cancel.hasFocus(), 3)
        wait_until(lambda: user.press("Tab") or not QApplication.focusWidget().inherits("QPushButton"), 3)
        user.press("Return")
        results.append(dialog.result())

    results = []
    user.will(answer)
    user.press(opener)
    assert results == [1]


def test_enter_in_a_help_page_presses_no_button_that_the_focus_has_passed(user):
    user.press("F1")
    page = user.window.findChild(HelpPage)
    wait_until(page.isActiveWindow)
    user.press(*["Tab"] * (len(page.choices.buttons) + 1))
    assert page.browser.hasFocus()
    user.press("Return")
    assert page.isVisible()


def test_enter_on_cancel_cancels(user):
    before = user.record
    keys(user, "Tab", "Return")
    user.press("Ctrl+N")
    user.settle()
    assert user.record is before


def test_names_are_text_wherever_they_are_shown_or_written(user):
    name = "<h1>{side}&amp;%1"
    user.press("Ctrl+2")
    user.new_game("human", "human", names=[name, "\tB\u202e\n"], own="9 1")
    assert (user.prompt.splitlines()[0], user.page.players[1].name.text()) == (f"Your move, {name}", "B")
    assert "&lt;h1&gt;" in user.page.players[0].toolTip()
    user.click(1)
    user.click(2)
    assert user.headline == f"{name} wins by 8"
    assert "&lt;h1&gt;" in user.page.moves.model.index(1, 1).data(3)
    assert {label.textFormat().name for label in user.window.findChildren(QLabel) if "<h1>" in label.text()} == {
        "PlainText"
    }
    user.will(user.folder / "game.floe", user.folder / "game.svg")
    user.press("Ctrl+S")
    user.bench.menus.actions["export svg"].trigger()
    assert json.loads((user.folder / "game.floe").read_text())["names"][0] == name
    assert "&lt;h1&gt;{side}&amp;amp;%1 9" in (user.folder / "game.svg").read_text()


def test_the_first_save_goes_to_documents(user, monkeypatch, tmp_path):
    def look(dialog):
        folders.append(dialog.directory().path())
        dialog.reject()

    folders, usual, place = [], QStandardPaths.writableLocation, QStandardPaths.StandardLocation.DocumentsLocation
    (documents := tmp_path / "Documents").mkdir()
    monkeypatch.setattr(
        QStandardPaths, "writableLocation", lambda kind: str(documents) if kind == place else usual(kind)
    )
    user.will(look)
    user.press("Ctrl+S")
    assert folders == [documents.as_posix()]
