"""Practising the user's own mistakes."""

import json
import shutil

import pytest

from tests.support.window.steps import practise_mistakes
from tests.support.window.stored import read_json


def lose_at_cards(user, row="3 9 1 2"):
    user.press("Ctrl+2")
    user.new_game("human", "perfect", own=row)
    for move in "LL":
        user.play(move)


def test_a_mistake_comes_back_until_it_is_solved_cleanly(launch):
    user = launch()
    practise_mistakes(user)
    assert "Play a game to its end" in user.notice
    lose_at_cards(user)
    practise_mistakes(user)
    assert user.heading.endswith("MOVE 1")
    assert list(user.scene.board.deal) == [3, 9, 1, 2]
    assert user.notice == ""
    assert user.scene.picture.arrows == ()  # An arrow on the wrong move would leave only the answer.
    user.play("L")
    user.choose("Try again")
    user.play("R")
    user.kill()
    user = launch(game="cards")
    practise_mistakes(user)
    user.play("R")
    assert user.headline == "Solved!"
    practise_mistakes(user)
    assert "Nothing is left to put right" in user.notice


def test_the_computers_mistakes_in_an_opened_game_are_not_practised(user):
    user.start("cards", [3, 9, 1, 2, 1, 1], "L R", players=["human", "greedy"])
    user.will("Resign")
    user.press("Ctrl+Shift+R")
    practise_mistakes(user)
    (path,) = (user.folder / "data" / "mistakes").iterdir()
    assert [ply for ply, *_ in read_json(path)] == [1]


def test_the_opponents_move_that_decided_a_won_game_is_not_practised(user):
    user.start("cards", [2, 3, 9, 1, 2], "L L L L", players=["human", "greedy"])
    user.play("L")
    practise_mistakes(user)
    assert user.controller.own_game.match.ending.winners == (0,)
    assert "Nothing is left to put right" in user.notice


@pytest.mark.parametrize(("estimated", "first"), [("3 9 1 2", [4, 9, 1, 2]), ("4 9 1 2", [3, 9, 1, 2])])
def test_proved_mistakes_are_practised_first(user, estimated, first):
    for row in ("3 9 1 2", "4 9 1 2"):
        lose_at_cards(user, row)
    (path,) = [path for path in (user.folder / "data" / "mistakes").iterdir() if estimated in path.read_text()]
    (mistake,) = read_json(path)
    *where, outcome, best, best_move = mistake
    margin, _, *rest = outcome
    estimate = [margin, False, *rest]
    path.write_text(json.dumps([[*where, estimate, best, best_move]]))
    practise_mistakes(user)
    assert list(user.scene.board.deal) == first


@pytest.mark.parametrize("kept", [None, "", "[[1]]", '[[1, "floe:cards 1 2", "X", [0], [0], null]]'])
def test_a_game_whose_kept_mistakes_are_lost_is_reviewed_again(user, kept):
    lose_at_cards(user)
    (path,) = (user.folder / "data" / "mistakes").iterdir()
    before = path.read_bytes()
    if kept is None:
        shutil.rmtree(path.parent)
    else:
        path.write_text(kept)
    practise_mistakes(user)
    assert list(user.scene.board.deal) == [3, 9, 1, 2]
    assert not user.controller.is_playing
    assert path.read_bytes() == before
