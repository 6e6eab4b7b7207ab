"""The tutorial of each game."""

import pytest

from core.cancelling import Monitor
from core.files import position_line
from core.games.catalog import GAMES
from core.study.analysis import analyse
from desktop.features.help.pages import HelpPage
from desktop.games.catalog import parts_of
from tests.support.window.events import click_button


@pytest.mark.parametrize("game", GAMES)
def test_each_step_of_a_tutorial_has_one_right_move(game):
    for step in parts_of(GAMES[game]).tutorial_steps():
        position = position_line.load(step.position_line).record.position
        assert position.turn == (1 if "you are Orange" in step.text else 0)
        assert len(analyse(GAMES[game], position, Monitor()).best_moves(Monitor())) == 1


def test_a_wrong_move_in_the_tutorial_keeps_the_instruction(launch):
    user = launch(game="cards")
    user.press("F1")
    click_button(user.window.findChild(HelpPage), "Learn it in five minutes")
    user.play("R")
    assert user.headline == "Not quite"
    assert user.detail == parts_of(GAMES["cards"]).tutorial_steps()[0].text


@pytest.mark.parametrize("game", GAMES)
def test_the_tutorial_goes_from_how_to_play_to_a_new_game(launch, game):
    user = launch(game=game)
    start = user.record.start
    user.press("F1")
    click_button(user.window.findChild(HelpPage), "Learn it in five minutes")
    user.settle()
    for step in parts_of(GAMES[game]).tutorial_steps():
        assert user.headline == step.question
        user.solve_puzzle()
        assert user.advice == step.moral
        user.press("Return")
        user.settle()
    assert user.headline == "You are ready to play"
    assert user.controller.own_game.record.start == start
    user.press("Return")
    user.settle()
    assert user.document.match.seating.players == ("human", next(iter(GAMES[game].levels)))


@pytest.mark.parametrize("game", ["fish", "cards"])
def test_a_row_games_tutorial_draws_its_idea_once_a_step_is_solved(launch, game):
    user = launch(game=game)
    user.choose("Learn it in five minutes")
    has_sketch = []
    for _ in parts_of(GAMES[game]).tutorial_steps():
        assert user.scene.picture.sketch is None
        user.solve_puzzle()
        has_sketch.append(user.scene.picture.sketch is not None)
        user.press("Return")
        user.settle()
    assert has_sketch.count(True) == 3
