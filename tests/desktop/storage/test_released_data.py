"""What earlier releases stored opens whole, and counts only if it is true."""

import json
import shutil

import pytest

from desktop.storage import checked_games, finished_games
from tests.support.paths import SAMPLES
from tests.support.window.examples import HELPED_VERDICT
from tests.support.window.practise import open_page
from tests.support.window.steps import close_window, in_games_dialog, listed_games, play_out, write_comment
from tests.support.window.stored import counted_results, read_json, store_sample, stored_comments

LISTED_EARLY = "*_cards_human_perfect_first_9_2.floe"


def test_a_game_that_a_release_listed_before_its_end_stays_and_does_not_count(launch, tmp_path):
    store_sample(tmp_path, LISTED_EARLY, "games/{name}")
    user = launch(game="cards")
    assert not open_page(user).ladder.rungs["perfect"].is_beaten
    assert in_games_dialog(user, listed_games) == ["Kaneki  9 – 2  Perfect: Unfinished"]
    user.will("Open")
    user.press("Ctrl+Shift+F")
    assert user.moves == ["L", "R"]


def test_a_game_that_a_release_listed_early_does_not_count_though_it_was_played_to_its_end(launch, tmp_path):
    path = store_sample(tmp_path, LISTED_EARLY, "games/{name}")
    path.write_text(json.dumps(read_json(path) | {"moves": list("LRLLL")}))
    launch()
    assert counted_results() == []


def test_a_game_that_a_release_listed_early_goes_on_from_the_autosave_and_is_listed_at_its_true_end(launch, tmp_path):
    store_sample(tmp_path, LISTED_EARLY, "games/{name}")
    store_sample(tmp_path, "version-2-listed-early.autosave", "autosave/a/cards.autosave")
    user = launch(game="cards")
    play_out(user)
    assert user.advice == HELPED_VERDICT
    assert sorted(entry.correction.is_unfinished for entry in finished_games.entries("cards")) == [False, True]


@pytest.mark.parametrize("findings", ["", "[]", '{"version": 1, "games": {"a": 7}}'])
def test_damaged_findings_are_made_anew(launch, tmp_path, findings):
    store_sample(tmp_path, LISTED_EARLY, "games/{name}")
    (tmp_path / "data/checked-games.json").write_text(findings)
    launch()
    assert counted_results() == []


def test_a_stored_finding_saves_reading_the_game(launch, tmp_path, monkeypatch):
    store_sample(tmp_path, LISTED_EARLY, "games/{name}")
    store_sample(tmp_path, "version-1-checked-games.json", "checked-games.json")
    monkeypatch.delattr(checked_games, "_check")
    launch()
    assert [entry.correction.is_unfinished for entry in finished_games.entries("cards")] == [True]


def test_a_true_result_counts_though_its_last_moves_were_deleted(launch, tmp_path):
    path = store_sample(tmp_path, "*.a1b2_cards_*.floe", "games/{name}")
    path.write_text(json.dumps(read_json(path) | {"moves": ["R"]}))
    launch()
    assert counted_results() == [("strong", "won")]


def test_an_unaided_game_that_41d8783_left_under_way_still_counts(launch, tmp_path):
    store_sample(tmp_path, "version-2-under-way.autosave", "autosave/a/fish.autosave")
    user = launch(game="fish")
    assert "To reach the next level, Strong" in user.reason
    play_out(user)
    assert [level for level, _ in counted_results("fish")] == ["casual"]


def test_a_game_that_41d8783_left_under_way_does_not_count_if_a_move_was_taken_back(launch, tmp_path):
    path = store_sample(tmp_path, "version-2-under-way.autosave", "autosave/a/fish.autosave")
    path.write_text(path.read_text().replace('"players"', '"variations": [{"fork": 0, "moves": ["@1"]}], "players"'))
    assert "will not count" in launch(game="fish").reason


def test_a_note_that_41d8783_left_on_its_last_finished_game_goes_into_the_list(launch, tmp_path):
    store_sample(tmp_path, "*.b30f_cards_*.floe", "games/{name}")
    store_sample(tmp_path, "version-2-note.autosave", "autosave/a/cards.autosave")
    user = launch(game="cards")
    write_comment(user, "!")
    user.choose("Rematch")
    assert stored_comments(user) == ["close one!"]


def test_a_resignation_that_a_release_listed_as_won_is_shown_as_lost(launch, tmp_path):
    store_sample(tmp_path, "*_hex_helped_1_1_*.floe", "games/{name}")
    assert in_games_dialog(launch(game="hex"), listed_games) == [
        "Blue resigned, Orange (Level 1) 3, Green (Level 1) 3: Lost, helped"
    ]


def test_released_autosaves_and_settings_open_whole(launch, tmp_path):
    for sample, place in (
        ("version-1.autosave", "data/autosave/a/cards.autosave"),
        ("version-1.ini", "settings/floe/floe.ini"),
    ):
        (tmp_path / place).parent.mkdir(parents=True)
        shutil.copy(SAMPLES / sample, tmp_path / place)
    user = launch(game="cards")
    preferences = user.window.preferences
    assert user.moves == ["R"]
    assert user.document.file.path == "/lessons/one.floe"
    assert user.controller.has_unsaved_work
    assert preferences.theme == "dark"
    assert preferences.recent_files == ["/lessons/one.floe", "/lessons/two.txt"]
    assert not preferences.is_on("answers")
    assert preferences.is_on("owners")
    assert not preferences.is_on("animations")
    assert open_page(user).puzzles_heading.text() == "Puzzles: 1 of 120 solved"


def test_a_released_finished_game_is_listed_and_opens(launch, tmp_path):
    (sample,) = SAMPLES.glob("*.a1b2_cards_*.floe")
    (tmp_path / "data/games").mkdir(parents=True)
    shutil.copy(sample, tmp_path / "data/games")
    user = launch(game="cards")
    user.will("Open")
    user.trigger("games")
    assert user.moves == list("RLLL")
    assert user.advice == "You beat Strong. So far: 1 won, 0 lost."


def test_an_autosave_of_version_2_opens_whole(launch, tmp_path):
    store_sample(tmp_path, "version-2.autosave", "autosave/a/cards.autosave")
    user = launch(game="cards")
    assert user.deal == [88, 1]
    user.choose("Cancel")
    assert user.deal == [9, 1]
    assert user.document.unsaved
    user.press("Ctrl+Z")
    assert user.moves == ["R"]
    assert user.document.file.path == "/lessons/one.floe"


def test_the_sample_of_an_autosave_of_version_3_opens_whole(launch, tmp_path):
    store_sample(tmp_path, "version-3.autosave", "autosave/a/cards.autosave")
    user = launch(game="cards")
    assert user.record.main.moves == ["R", "R"]
    user.press("Ctrl+Z", "Ctrl+Z")
    assert user.record.main.moves == ["R", "L", "L"]
    assert user.record.main.comments == {3: "Deleted with its move"}


@pytest.mark.parametrize("is_stale", [False, True])
def test_a_released_autosave_of_a_finished_game_never_replaces_newer_notes(launch, tmp_path, is_stale):
    (sample,) = SAMPLES.glob("*.a1b2_cards_*.floe")
    place = {"source": None, "path": None, "stamp": None, "unsaved": True, "archived_as": sample.name}
    header = {"version": 2, "games": [place], "in_view": 0, "unsaved": [None]}
    newer = json.dumps(read_json(sample) | {"comments": {"1": "newer"}})
    for name, text in (
        ("autosave/a/cards.autosave", f"{json.dumps(header)}\n{sample.read_text()}"),
        (f"games/{sample.name}", newer if is_stale else sample.read_text()),
    ):
        path = tmp_path / "data" / name
        path.parent.mkdir(parents=True)
        path.write_bytes(text.encode())
    user = launch(game="cards")
    assert user.advice == "You beat Strong. So far: 1 won, 0 lost."
    close_window(user)
    assert stored_comments(user) == (["newer"] if is_stale else [])
