"""Bundled and fresh puzzles, their hints and their marks."""

import pytest

from core.games.catalog import GAMES
from tests.support.window.examples import CARDS_ROW
from tests.support.window.practise import listed_puzzles, open_page
from tests.support.window.stored import read_json


@pytest.mark.parametrize("game", GAMES)
def test_a_puzzle_refutes_hints_and_remembers(launch, game):
    user = launch(game=game)
    user.press("Ctrl+U")
    user.settle()
    analysis = user.controller.answers.analysis
    user.press("Space")
    assert user.moves == []
    assert user.pills == []
    user.play(next(move for move in analysis.position.moves() if move != analysis.best_move))
    assert user.headline == "Not the best"
    (reply,) = user.scene.picture.arrows
    assert user.scene.picture.suggestion is None
    assert GAMES[game].words.move_as_action(user.record.position, reply.step.move) in user.advice
    user.press("Return")
    assert user.record.main.moves == []
    user.choose("Hint")
    assert GAMES[game].words.result_text(analysis.outcome) in user.advice
    assert user.page.result.reason.text() == ""
    user.choose("Another hint")
    assert user.reason == user.controller.answers.rationale_text(GAMES[game].words) != ""
    user.solve_puzzle()
    assert user.headline == "Solved, with help"
    assert not user.has_arrow
    user.choose("Next puzzle")
    for button in ("Hint", "Another hint", "Show the move"):
        user.choose(button)
    user.solve_puzzle()
    user.kill()
    user = launch(game=game)
    user.press("Ctrl+U")
    assert user.heading.startswith("PUZZLE 2 OF")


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
    assert user.heading.startswith("PUZZLE 5 OF")
    user.kill()
    assert listed_puzzles(open_page(launch(game="cards")))[:3] == [
        "Puzzle 1, solved, Take the larger end",
        "Puzzle 2, solved with help, Give no peak away",
        "Puzzle 3, Easy",
    ]


def test_a_hex_puzzle_names_its_theme_only_when_it_is_solved(launch):
    user = launch(game="hex")
    user.press("Ctrl+U")
    user.settle()
    assert user.advice == ""
    user.solve_puzzle()
    assert user.advice.startswith("The theme: ")


def test_a_puzzle_is_shown_saved_and_edited_as_itself(user):
    path = user.start("cards", CARDS_ROW, title="Seed 5")
    user.press("Ctrl+U")
    puzzle = user.deal
    assert "Seed" not in user.bench.status.summary.text()
    assert path.name not in user.window.windowTitle()
    user.press("Ctrl+E", "Del")
    user.choose("Cancel")
    user.will(user.folder / "one.floe")
    user.press("Ctrl+S")
    saved = read_json(user.folder / "one.floe")
    assert saved["row"] == puzzle
    assert saved["title"] == "Puzzle 1 of 120"
    assert read_json(path)["row"] == CARDS_ROW


@pytest.mark.parametrize("game", GAMES)
def test_a_solved_puzzle_names_its_theme_and_is_played_out_to_the_promised_result(launch, game):
    user = launch(game=game)
    user.press("Ctrl+U")
    user.settle()
    result = GAMES[game].words.result_text(user.controller.answers.analysis.outcome)
    user.solve_puzzle()
    assert user.advice.startswith("The theme: ")
    if user.record.position.turn is not None:
        user.choose("Play it out")
        user.press("Ctrl+End")
        assert user.record.position.turn is None
        assert user.headline == result
        user.press("Esc")
    user.choose("Why?")
    assert user.heading == "THE BEST MOVE"
    user.press("Esc")
    assert user.headline == "Solved!"


def test_a_wrong_try_is_told_by_results_and_by_the_idea_but_not_by_the_answer(user):
    user.open("# One\n\nfloe:fish 3 1 2 2 1 2 1 3; moves @2 @5 @6 @8", "set.txt")
    user.play("2-3")
    assert user.detail == "The slide from 2 to 3 draws; the best move wins by 2."
    assert user.reason == "To claim a stretch that the rival can reach, slide to its far end."


def test_the_key_for_why_gives_a_puzzle_away_only_after_a_wrong_try(user):
    user.open("# One\n\nfloe:fish 3 1 2 2 1 2 1 3; moves @2 @5 @6 @8", "set.txt")
    user.press("Ctrl+L")
    assert user.scene.picture.sketch is None
    user.play("2-3")
    user.press("Ctrl+L")
    user.settle()
    user.choose("Try again")
    user.solve_puzzle()
    assert user.headline == "That is how it is done"
