"""Marks, skipping, the end of a set, the user's own mistakes, and the tutorial."""

import json
import shutil

import pytest

from core.cancelling import Monitor
from core.files import position_line
from core.games.catalog import GAMES
from core.study.analysis import analyse
from desktop.features.help.pages import HelpPage
from desktop.features.puzzles.puzzle import bundled
from desktop.games.catalog import parts_of
from desktop.ui.widgets import Button
from tests.desktop.user import click_button

SET = "# Two\n\nfloe:cards 3 9 1 2\nfloe:cards 2 1 9 3\n"


def heading(user):
    return user.page.result.heading.text()


def try_and_settle(user, move):
    user.make(move)
    user.settle()


def marks_in_dialog(user):
    names = []

    def read(dialog):
        names.extend(button.accessibleName() for button in dialog.findChildren(Button, "small")[:3])
        dialog.reject()

    user.will(read)
    user.press("Ctrl+Shift+U")
    return names


def test_a_solve_with_help_is_marked_apart_and_a_puzzle_can_be_skipped(launch):
    user = launch(game="cards")
    for helps in (["Hint"], ["Hint", "Another hint"]):
        user.press("Ctrl+U")
        user.settle()
        for button in helps:
            user.choose(button)
        user.solve_puzzle()
    user.choose("Next puzzle")
    user.choose("Skip")
    user.press("Ctrl+U")
    assert heading(user).startswith("PUZZLE 5 OF")
    user.kill()
    assert marks_in_dialog(launch(game="cards")) == ["Puzzle 1, solved", "Puzzle 2, solved with help", "Puzzle 3"]


def test_a_hex_puzzle_names_its_theme_only_when_it_is_solved(launch):
    user = launch(game="hex")
    user.press("Ctrl+U")
    user.settle()
    assert user.page.result.advice.text() == ""
    user.solve_puzzle()
    assert user.page.result.advice.text().startswith("The theme: ")


def test_the_older_hex_puzzles_keep_their_ids():
    assert (len(bundled("hex")), list(bundled("hex"))[60], list(bundled("hex"))[-1]) == (90, "eef7ce56", "3c9f81ba")


def test_a_set_ends_with_a_summary_and_goes_back_for_the_rest(user):
    user.open(SET, "set.txt")
    try_and_settle(user, "L")
    user.choose("Try again")
    user.solve_puzzle()
    user.choose("Next puzzle")
    user.solve_puzzle()
    user.choose("Finish")
    assert (user.headline, user.page.result.detail.text()) == (
        "1 of 2 solved cleanly",
        "Solved with help: 1. Not solved: 0.",
    )
    user.choose("Try those again")
    user.solve_puzzle()
    user.choose("Finish")
    assert user.headline == "2 of 2 solved cleanly"
    user.press("Return")
    assert user.controller.is_playing


def lose_at_cards(user, row="3 9 1 2"):
    user.press("Ctrl+2")
    user.new_game("human", "perfect", own=row)
    for move in "LL":
        try_and_settle(user, move)


def practise(user):
    user.press("Ctrl+Shift+M")
    user.settle()


def test_a_mistake_comes_back_until_it_is_solved_cleanly(launch):
    user = launch()
    practise(user)
    assert "Play a game to its end" in user.notice
    lose_at_cards(user)
    practise(user)
    assert (heading(user).endswith("MOVE 1"), list(user.scene.board.deal), user.notice) == (True, [3, 9, 1, 2], "")
    assert user.scene.picture.arrows == ()  # which would leave only the answer
    try_and_settle(user, "L")
    user.choose("Try again")
    try_and_settle(user, "R")
    user.kill()
    user = launch(game="cards")
    practise(user)
    try_and_settle(user, "R")
    assert user.headline == "Solved!"
    practise(user)
    assert "Nothing is left to put right" in user.notice


def test_the_computers_mistakes_in_an_opened_game_are_not_practised(user):
    user.start("cards", [3, 9, 1, 2, 1, 1], "L R", players=["human", "greedy"])
    user.will("Resign")
    user.press("Ctrl+Shift+R")
    practise(user)
    (path,) = (user.folder / "data" / "mistakes").iterdir()
    assert [ply for ply, *_ in json.loads(path.read_text())] == [1]


def test_the_opponents_move_that_decided_a_won_game_is_not_practised(user):
    user.start("cards", [2, 3, 9, 1, 2], "L L L L", players=["human", "greedy"])
    try_and_settle(user, "L")
    practise(user)
    assert user.controller.own_game.match.ending.winners == (0,)
    assert "Nothing is left to put right" in user.notice


@pytest.mark.parametrize(("estimated", "first"), [("3 9 1 2", [4, 9, 1, 2]), ("4 9 1 2", [3, 9, 1, 2])])
def test_proved_mistakes_are_practised_first(user, estimated, first):
    for row in ("3 9 1 2", "4 9 1 2"):
        lose_at_cards(user, row)
    (path,) = (each for each in (user.folder / "data" / "mistakes").iterdir() if estimated in each.read_text())
    ((*where, (margin, _, *rest), best, best_move),) = json.loads(path.read_text())
    path.write_text(json.dumps([[*where, [margin, False, *rest], best, best_move]]))
    practise(user)
    assert list(user.scene.board.deal) == first


@pytest.mark.parametrize("kept", [None, "", "[[1]]", '[[1, "floe:cards 1 2", "X", [0], [0], null]]'])
def test_a_game_whose_kept_mistakes_are_lost_is_reviewed_again(user, kept):
    lose_at_cards(user)
    (path,) = (user.folder / "data" / "mistakes").iterdir()
    before = path.read_bytes()
    shutil.rmtree(path.parent) if kept is None else path.write_text(kept)
    practise(user)
    assert (list(user.scene.board.deal), user.controller.is_playing, path.read_bytes()) == ([3, 9, 1, 2], False, before)


@pytest.mark.parametrize("game", GAMES)
def test_each_step_of_a_tutorial_has_one_right_move(game):
    for step in parts_of(GAMES[game]).tutorial():
        position = position_line.load(step.line).record.position
        assert (position.turn, len(analyse(GAMES[game], position, Monitor()).best_moves(Monitor()))) == (0, 1)


def test_a_wrong_move_in_the_tutorial_keeps_the_instruction(launch):
    user = launch(game="cards")
    user.press("F1")
    click_button(user.window.findChild(HelpPage), "Learn it in five minutes")
    try_and_settle(user, "R")
    assert (user.headline, user.page.result.detail.text()) == ("Not quite", parts_of(GAMES["cards"]).tutorial()[0].text)


@pytest.mark.parametrize("game", GAMES)
def test_the_tutorial_goes_from_how_to_play_to_a_new_game(launch, game):
    user = launch(game=game)
    start = user.record.start
    user.press("F1")
    click_button(user.window.findChild(HelpPage), "Learn it in five minutes")
    user.settle()
    for step in parts_of(GAMES[game]).tutorial():
        assert user.headline == step.question
        user.solve_puzzle()
        assert user.page.result.advice.text() == step.moral
        user.press("Return")
        user.settle()
    assert (user.headline, user.controller.own_game.record.start) == ("You are ready to play", start)
    user.will("Cancel")
    user.press("Return")


def test_a_lesson_is_refused_over_the_comparison_of_a_wrong_try(user):
    user.open("# One\n\nfloe:fish 1 3 2 2 3 2 1 9; moves @2 @5 @1 @7", "set.txt")
    try_and_settle(user, "2-3")
    user.choose("Show why")
    user.press("Ctrl+Shift+T")
    assert user.prompt.startswith("Lessons are off")
