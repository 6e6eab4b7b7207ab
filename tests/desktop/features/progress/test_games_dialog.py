"""The dialog that lists the finished games."""

from pathlib import Path

import pytest
from PySide6.QtCore import Qt

from desktop.storage import finished_games
from tests.support.window.events import click_button
from tests.support.window.examples import WON
from tests.support.window.steps import in_games_dialog, listed_games, play_out, start_match, write_comment
from tests.support.window.stored import entry


@pytest.fixture
def veteran(launch, tmp_path):
    """Return a user with finished games of Hex, some named as earlier releases named them."""
    names = [
        entry(1, "greedy", "won").name,
        entry(2, "casual", "won").name,
        entry(3, "5", "lost").name,
        entry(4, "6", "won", "helped").name,
        entry(5, "12", "won", "mixed").name,
        "2026-01-01-1006-00.00000006_hex_human_2_human_first+third_9_5_9.floe",
    ]
    folder = tmp_path / "data/games"
    folder.mkdir(parents=True)
    for name in (*names, "notes.txt"):
        (folder / name).write_text('{"names": ["<b>Ann", "", "Ben"]}')
    return launch(game="hex")


def test_the_list_shows_every_kind_of_game(veteran):
    assert in_games_dialog(veteran, listed_games) == [
        "<b>Ann 9, Orange (Level 2) 5, Ben 9: <b>Ann and Ben share the win",
        "Blue  1 – 2  Level 12: Blue wins, helped",
        "You  1 – 2  Level 6: Won, helped",
        "You  1 – 2  Level 5: Lost",
        "You  1 – 2  Level 4: Won",
        "You  1 – 2  Greedy: Won",
    ]


@pytest.mark.parametrize(
    ("result", "opponent", "count"),
    [
        ("Won", "Any", 3),
        ("Helped", "Any", 2),
        ("Counted", "Any", 3),
        ("Any", "Level 4", 1),
        ("Any", "Other", 1),
        ("Lost", "Greedy", 0),
    ],
)
def test_the_list_is_filtered(veteran, result, opponent, count):
    def choose(dialog):
        for box, text in ((dialog.result_box, result), (dialog.opponent_box, opponent)):
            box.setFocus()
            veteran.press(*["Down"] * box.findText(text, Qt.MatchFlag.MatchStartsWith))
        return len(listed_games(dialog)), dialog.confirm.isEnabled()

    row_count, can_open = in_games_dialog(veteran, choose)
    assert row_count == count
    assert can_open == (count > 0)


def test_undo_brings_a_deleted_game_back(veteran):
    def delete_two_and_undo(dialog):
        all_games = listed_games(dialog)
        veteran.press("End", "Up", "Del")
        click_button(dialog, "Delete")
        assert len(listed_games(dialog)) == 4
        assert len(finished_games.entries("hex")) == 4
        veteran.press("Ctrl+Z")
        click_button(dialog, "Undo")
        assert listed_games(dialog) == all_games
        assert not dialog.undo_button.isEnabled()

    in_games_dialog(veteran, delete_two_and_undo)
    assert len(finished_games.entries("hex")) == 6


def test_a_deleted_game_that_is_still_open_does_not_come_back_by_itself(launch):
    user = launch()
    start_match(user, *WON)
    play_out(user)
    write_comment(user, "mine")
    in_games_dialog(user, lambda dialog: dialog.delete_button.click())
    user.press("Ctrl+Q")
    assert finished_games.entries("cards") == []
    assert len(list(Path(finished_games.path_of("deleted")).iterdir())) == 1
    assert launch().page.moves.comment.text() == "mine"


def test_deleting_a_game_that_was_saved_again_keeps_both_copies(veteran):
    name = finished_games.entries("hex")[0].name
    for text in ("first", "second"):
        Path(finished_games.path_of(name)).write_text(text)
        in_games_dialog(veteran, lambda dialog: dialog.delete_button.click())
    assert sorted(path.read_text() for path in Path(finished_games.path_of("deleted")).iterdir()) == ["first", "second"]
