"""Sets of puzzles, and the summary at their end."""

import pytest

from core.games.catalog import GAMES
from tests.support.window.examples import CARDS_SET, GREED_TRAP, MIXED_SET


def try_a_wrong_move(user):
    user.play("L")


def take_the_second_hint(user):
    user.choose("Hint")
    user.choose("Another hint")


def be_shown_the_move(user):
    take_the_second_hint(user)
    user.choose("Show the move")


SLIPS = {
    "a wrong try": try_a_wrong_move,
    "the second hint": take_the_second_hint,
    "being shown the move": be_shown_the_move,
}


def solve_the_set(user):
    user.open(CARDS_SET, "set.txt")
    user.solve_puzzle()
    user.choose("Next puzzle")
    user.solve_puzzle()
    user.choose("Finish")


def test_a_set_ends_with_a_summary_and_goes_back_for_the_rest(user):
    user.open(CARDS_SET, "set.txt")
    user.play("L")
    user.choose("Try again")
    user.solve_puzzle()
    user.choose("Next puzzle")
    user.solve_puzzle()
    user.choose("Finish")
    assert user.headline == "1 of 2 solved cleanly"
    assert user.detail == "Solved with help: 1. Not solved: 0."
    user.choose("Try those again")
    user.solve_puzzle()
    user.choose("Finish")
    assert user.headline == "2 of 2 solved cleanly"
    user.press("Return")
    assert user.controller.is_playing


def test_showing_why_in_a_puzzle_forfeits_its_mark(user):
    user.open(MIXED_SET, "set.txt")
    user.play("L")
    user.choose("Why?")
    assert "the 2 on the right wins by 7" in user.headline
    user.choose("Try again")
    user.solve_puzzle()
    assert user.bench.status.pager_label.text() == "Puzzle 1 of 2 · 0 solved"


def test_a_set_opens_as_puzzles_in_their_own_games_and_keeps_progress(user):
    user.make("@1")
    user.open(MIXED_SET, "set.txt")
    assert user.heading == "GREED"
    assert user.pills == []
    user.solve_puzzle()
    user.choose("Next puzzle")
    assert user.scene.game.id == "fish"
    assert user.bench.status.pager_label.text() == "Puzzle 2 of 2 · 1 solved"
    user.choose("Previous")
    assert "✓" in user.bench.status.pager_label.text()
    assert user.bench.controllers["fish"].own_game.record.main.moves == ["@1"]


def test_the_position_in_view_joins_a_set_and_never_spoils_another_file(user):
    other = user.start(*GREED_TRAP, "R")
    before = other.read_bytes()
    for path in (user.folder / "mine.txt", user.folder / "mine.txt", other):
        user.will(path)
        user.trigger("add to set")
    assert (user.folder / "mine.txt").read_text() == "# mine\n\n" + "floe:cards 3 9 1; banked 2 0; turn second\n" * 2
    assert other.read_bytes() == before
    assert "no puzzle set" in user.notice


def test_a_position_that_cannot_be_proved_is_not_called_solved(user):
    game = GAMES["hex"]
    user.open(f"# Open\nfloe:hex {game.notation.deal_text(game.dealer.random_deal(1))}", "set.txt")
    user.solve_puzzle()
    assert "estimate" in user.detail
    assert user.bench.status.pager_label.text().endswith("0 solved")


@pytest.mark.parametrize("slip", SLIPS)
def test_reopening_a_puzzle_does_not_undo_a_slip(launch, slip):
    user = launch()
    user.open(CARDS_SET, "set.txt")
    SLIPS[slip](user)
    user.kill()
    user = launch()
    solve_the_set(user)
    assert user.headline == "1 of 2 solved cleanly"
    assert user.detail == "Solved with help: 1. Not solved: 0."
    solve_the_set(user)
    assert user.headline == "2 of 2 solved cleanly"
    assert user.detail == "Some took more than one try. Well done!"


def test_a_set_with_no_slip_was_solved_at_the_first_try(user):
    solve_the_set(user)
    assert user.headline == "2 of 2 solved cleanly"
    assert user.detail == "Each at the first try. Well done!"
