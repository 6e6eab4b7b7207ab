"""Practising the user's own mistakes."""

import json
import shutil

import pytest

from desktop.features.puzzles.bundled import puzzle_id_of
from desktop.features.puzzles.page import survey
from tests.support.window.practise import lose_at_cards, open_page, take_offer
from tests.support.window.steps import practise_mistakes
from tests.support.window.stored import read_json, store_sample

MISTAKE_ID = puzzle_id_of("floe:cards 3 9 1 2")


def mistakes_shown(user):
    return open_page(user).mistakes.state.text()


def put_right(user):
    take_offer(user, open_page(user).mistakes)
    user.play("R")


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


def test_the_page_counts_each_position_once_and_names_the_idea_that_is_missed_most(user):
    user.press("Ctrl+2")
    assert mistakes_shown(user) == "None yet"
    for row in ("3 9 1 2", "4 9 1 2", "3 9 1 2", "1 2 3 8"):
        lose_at_cards(user, row)
    box = open_page(user).mistakes
    assert box.state.text() == "3 to put right"
    assert box.note.text() == "Your most missed idea: “Give no peak away”"
    pictured = list(box.preview.board.deal)
    take_offer(user, box)
    assert user.deal == pictured
    assert user.controller.shown.pager.pages == 3


def test_a_mistake_that_is_put_right_comes_back_once_three_days_later(launch, set_clock):
    set_clock("2027-01-04")
    user = launch()
    lose_at_cards(user)
    put_right(user)
    assert user.reason == "It comes back once more in a few days."
    set_clock("2027-01-06")
    assert mistakes_shown(user) == "All put right. 1 comes back in a few days"
    set_clock("2027-01-07")
    user = launch(game="cards")
    assert mistakes_shown(user) == "1 to put right"
    take_offer(user, user.page.full_page_panel.mistakes)
    user.play("L")
    put_right(user)
    assert user.headline == "Solved, with help"
    assert mistakes_shown(user) == "1 to put right"
    put_right(user)
    assert user.reason == ""
    set_clock("2028-01-01")
    assert mistakes_shown(user) == "Nothing to put right"


def test_the_days_are_counted_from_the_clean_solve(user, set_clock):
    set_clock("2027-01-04")
    lose_at_cards(user)
    take_offer(user, open_page(user).mistakes)
    user.play("L")
    put_right(user)
    set_clock("2027-01-08")
    put_right(user)
    assert mistakes_shown(user).startswith("All put right")


def test_a_mistake_that_an_earlier_floe_marked_stays_put_right(user):
    lose_at_cards(user)
    user.bench.preferences.add_mark("practice", MISTAKE_ID, is_clean=True)
    assert mistakes_shown(user) == "Nothing to put right"


def test_the_sample_of_a_mistake_put_right_is_read_and_a_damaged_one_comes_back_at_once(user, set_clock):
    set_clock("2027-01-06")
    lose_at_cards(user)
    user.bench.preferences.add_mark("practice", MISTAKE_ID, is_clean=True)
    path = store_sample(user.folder, "version-1-put-right.json", f"put-right/{MISTAKE_ID}.json")
    assert mistakes_shown(user).startswith("All put right")
    path.write_text("{")
    assert mistakes_shown(user) == "1 to put right"


@pytest.mark.parametrize("damage", ["", '{"version": 1, "ideas": [["no such idea"]]}', '{"version": 2, "ideas": []}'])
def test_the_sample_of_a_games_ideas_is_read_and_a_damaged_one_is_made_anew(user, damage):
    lose_at_cards(user)
    open_page(user)
    (path,) = (user.folder / "data/ideas").iterdir()
    store_sample(user.folder, "version-1-ideas.json", f"ideas/{path.name}")
    assert open_page(user).mistakes.note.text() == "Your most missed idea: “Take the larger end”"
    path.write_text(damage)
    assert open_page(user).mistakes.note.text() == "Your most missed idea: “Give no peak away”"


def test_the_page_reviews_only_recent_games_and_then_gives_a_lower_limit(user, monkeypatch):
    for row in ("3 9 1 2", "4 9 1 2"):
        lose_at_cards(user, row)
    user.new_game("human", "human")
    shutil.rmtree(user.folder / "data/mistakes")
    monkeypatch.setattr(survey, "_RECENT_GAMES", 1)
    assert mistakes_shown(user) == "At least 1 to put right"
    put_right(user)
    assert mistakes_shown(user) == "Older games may have more"
    put_right(user)
    assert user.headline == "Solved!"


def test_a_round_has_ten_mistakes_and_then_offers_more(user):
    for card in range(9, 20):
        lose_at_cards(user, f"3 {card} 1 2")
    assert mistakes_shown(user) == "11 to put right"
    take_offer(user, user.page.full_page_panel.mistakes)
    for _ in range(10):
        user.play("R")
        user.press("Return")
    user.choose("More mistakes")
    assert user.controller.shown.pager.pages == 1


def test_a_mistake_says_what_it_cost_and_has_the_theme_that_the_page_names(user):
    user.start("fish", [2, 1, 2, 2, 2, 2, 2, 1, 3, 1, 3, 3], players=["human", "perfect"])
    user.play("@1")
    user.will("Resign")
    user.press("Ctrl+Shift+R")
    box = open_page(user).mistakes
    idea = box.note.text().removeprefix("Your most missed idea: ").strip("“”")
    take_offer(user, box)
    assert user.detail.endswith("; the best move wins by 1.")
    user.solve_puzzle()
    assert user.advice.startswith(f"The theme: {idea}.")
