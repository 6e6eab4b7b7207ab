"""The list of finished games and the puzzles' marks say only what happened, also of what earlier releases stored."""

import json
import shutil
from pathlib import Path

import pytest
from PySide6.QtWidgets import QApplication

from core.games.catalog import GAMES
from desktop.storage import checked_games, finished_games
from desktop.storage.ladder import Ladder
from tests.desktop.test_finished_games import HELPED, SAMPLES, WON, begin, comment, notes, record, verdict
from tests.desktop.test_ladder import entry, in_list, rows
from tests.desktop.test_playing_again import play_out
from tests.desktop.test_practising import SET, practise, try_and_settle

LISTED_EARLY = "*_cards_human_perfect_first_9_2.floe"
THREE_SIDES = {"version": 2, "game": "hex", "board": ["133.12", "......", "12"], "sides": 3, "penguins": 1}


def store(home, pattern, place):
    """Put a sample where a release would have left it."""
    (sample,) = SAMPLES.glob(pattern)
    target = home / "data" / place.format(name=sample.name)
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(sample, target)
    return target


def ask_for_a_new_game_from_practice(user):
    practise(user)
    user.choose("New game")


def ask_for_a_new_game_from_the_tutorial(user):
    user.bench.commands.run(f"learn {user.controller.game.id}")
    while "ready to play" not in user.headline:
        user.choose("Skip")
    user.choose("Play a game")
    user.choose("Back to my game")


@pytest.mark.parametrize("ask", [ask_for_a_new_game_from_practice, ask_for_a_new_game_from_the_tutorial])
def test_a_game_that_is_not_over_is_never_listed(user, ask):
    user.bench.notice.hide()
    begin(user, "cards", [9, 1, 50, 1, 2])
    try_and_settle(user, "L")
    user.will("Cancel")
    ask(user)
    assert finished_games.entries("cards") == []
    play_out(user)
    assert record() == [("perfect", "lost")]


def test_a_game_that_a_release_listed_before_its_end_stays_and_does_not_count(launch, tmp_path):
    store(tmp_path, LISTED_EARLY, "games/{name}")
    user = launch(game="cards")
    progress, listed = in_list(user, lambda dialog: (dialog.progress.text(), rows(dialog)))
    assert progress.startswith("Beat the computer")
    assert listed == ["Kaneki  9 – 2  Perfect: Unfinished"]
    user.will("Open")
    user.press("Ctrl+Shift+F")
    assert user.moves == ["L", "R"]


def test_it_does_not_count_though_the_release_let_it_be_played_to_its_end(launch, tmp_path):
    path = store(tmp_path, LISTED_EARLY, "games/{name}")
    path.write_text(json.dumps(json.loads(path.read_text()) | {"moves": list("LRLLL")}))
    launch()
    assert record() == []


def test_such_a_game_goes_on_from_the_autosave_and_is_listed_at_its_true_end(launch, tmp_path):
    store(tmp_path, LISTED_EARLY, "games/{name}")
    store(tmp_path, "version-2-listed-early.autosave", "autosave/a/cards.autosave")
    user = launch(game="cards")
    play_out(user)
    assert verdict(user) == HELPED
    assert sorted(entry.finding.is_unfinished for entry in finished_games.entries("cards")) == [False, True]


@pytest.mark.parametrize("findings", ["", "[]", '{"version": 1, "games": {"a": 7}}'])
def test_damaged_findings_are_made_anew(launch, tmp_path, findings):
    store(tmp_path, LISTED_EARLY, "games/{name}")
    (tmp_path / "data/checked-games.json").write_text(findings)
    launch()
    assert record() == []


def test_a_stored_finding_saves_reading_the_game(launch, tmp_path, monkeypatch):
    store(tmp_path, LISTED_EARLY, "games/{name}")
    store(tmp_path, "version-1-checked-games.json", "checked-games.json")
    monkeypatch.delattr(checked_games, "_check")
    launch()
    assert [entry.finding.is_unfinished for entry in finished_games.entries("cards")] == [True]


def test_a_true_result_counts_though_its_last_moves_were_deleted(launch, tmp_path):
    path = store(tmp_path, "*.a1b2_cards_*.floe", "games/{name}")
    path.write_text(json.dumps(json.loads(path.read_text()) | {"moves": ["R"]}))
    launch()
    assert record() == [("strong", "won")]


def test_an_unaided_game_that_41d8783_left_under_way_still_counts(launch, tmp_path):
    store(tmp_path, "version-2-under-way.autosave", "autosave/a/fish.autosave")
    user = launch(game="fish")
    assert "counts, unless" in user.bench.status.summary.text()
    play_out(user)
    assert [level for level, _ in record("fish")] == ["casual"]


def test_one_in_which_a_move_was_taken_back_does_not(launch, tmp_path):
    path = store(tmp_path, "version-2-under-way.autosave", "autosave/a/fish.autosave")
    path.write_text(path.read_text().replace('"players"', '"variations": [{"fork": 0, "moves": ["@1"]}], "players"'))
    assert "does not count" in launch(game="fish").bench.status.summary.text()


def test_a_note_that_41d8783_left_on_its_last_finished_game_goes_into_the_list(launch, tmp_path):
    store(tmp_path, "*.b30f_cards_*.floe", "games/{name}")
    store(tmp_path, "version-2-note.autosave", "autosave/a/cards.autosave")
    user = launch(game="cards")
    comment(user, "!")
    user.choose("Rematch")
    assert notes(user) == ["close one!"]


def test_of_three_sides_one_that_resigned_has_not_won(launch):
    user = launch(game="hex")
    user.open(THREE_SIDES | {"players": ["human", "1", "1"]})
    try_and_settle(user, "@a1")
    user.hold(user.bench.solver)
    user.will("Resign")
    user.press("Ctrl+Shift+R", "Ctrl+Return")
    user.let_go_of(user.bench.solver)
    user.settle()
    assert user.headline == "Blue wins"
    assert in_list(user, rows) == ["Blue resigned, Orange (Level 1) 3, Green (Level 1) 3: Lost, helped"]


def test_among_several_people_the_win_of_a_seat_that_was_given_up_is_the_computers(launch):
    user = launch(game="hex")
    user.open(THREE_SIDES | {"moves": ["@a1", "@e1", "@a3"], "names": ["Ann", "Ben", "Cy"]})
    user.choose("Show answers")
    user.will("Resign")
    user.press("Ctrl+Shift+R", "Ctrl+Return")
    user.settle()
    assert in_list(user, rows) == ["Ann resigned, Ben 3, Cy 3: The computer wins, helped"]


def test_a_resignation_that_a_release_listed_as_won_is_shown_as_lost(launch, tmp_path):
    store(tmp_path, "*_hex_helped_1_1_*.floe", "games/{name}")
    assert in_list(launch(game="hex"), rows) == ["Blue resigned, Orange (Level 1) 3, Green (Level 1) 3: Lost, helped"]


def test_a_pasted_finished_game_is_neither_listed_nor_practised(user):
    begin(user, *WON)
    user.will("Don’t save")
    QApplication.clipboard().setText("floe:cards 3 9 1 2; moves L L L L")
    user.press("Ctrl+V")
    user.settle()
    user.will("Don’t save")
    user.choose("Rematch")
    assert finished_games.entries("cards") == []
    practise(user)
    assert "No mistakes to practise" in user.notice


def test_a_game_that_was_played_out_for_both_sides_is_listed_by_rematch_even_after_a_relaunch(launch):
    user = launch(game="cards")
    play_out(user)
    user.bench.shut_down()
    user = launch(game="cards")
    user.bench.notice.hide()
    user.choose("Rematch")
    (listed,) = finished_games.entries("cards")
    assert Path(finished_games.path_of(listed.name)).exists()


def test_the_highest_level_beaten_is_the_one_that_is_told():
    entries = [entry(1, "2", "won"), entry(2, "7", "won"), entry(3, "9", "lost"), entry(4, "4", "won")]
    assert Ladder(GAMES["hex"], entries).highest_beaten == "7"


SLIPS = {
    "a wrong try": lambda user: try_and_settle(user, "L"),
    "the second hint": lambda user: (user.choose("Hint"), user.choose("Another hint")),
    "being shown the move": lambda user: [user.choose(text) for text in ("Hint", "Another hint", "Show the move")],
}


def solve_the_set(user):
    user.open(SET, "set.txt")
    user.solve_puzzle()
    user.choose("Next puzzle")
    user.solve_puzzle()
    user.choose("Finish")
    return user.headline, user.page.result.detail.text()


@pytest.mark.parametrize("slip", SLIPS)
def test_reopening_a_puzzle_does_not_undo_a_slip(launch, slip):
    user = launch()
    user.open(SET, "set.txt")
    SLIPS[slip](user)
    user.kill()
    user = launch()
    assert solve_the_set(user) == ("1 of 2 solved cleanly", "Solved with help: 1. Not solved: 0.")
    assert solve_the_set(user) == ("2 of 2 solved cleanly", "Some took more than one try. Well done!")


def test_a_set_with_no_slip_was_solved_at_the_first_try(user):
    assert solve_the_set(user) == ("2 of 2 solved cleanly", "Each at the first try. Well done!")
