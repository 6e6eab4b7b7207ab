"""What earlier releases stored is brought up to date on loading."""

import json

import pytest

from core.errors import FileError
from core.files import floe_format, migrations, puzzle_set
from tests.support.command_line import floe
from tests.support.paths import SAMPLES

DEALS = {"cards": {"row": [3, 9, 1, 2], "moves": ["L", "L"]}, "hex": {"board": ["11111111"], "moves": ["@a1", "@b1"]}}


def load(game, **fields):
    return floe_format.load(json.dumps({"format": "floe", "version": 1, "game": game, **DEALS[game], **fields}))


@pytest.mark.parametrize(
    ("game", "stored", "current"),
    [
        ("cards", "best", "perfect"),
        ("cards", "strong", "strong"),
        ("hex", "beginner", "1"),
        ("hex", "casual", "4"),
        ("hex", "strong", "8"),
        ("hex", "best", "12"),
        ("hex", "perfect", "12"),
    ],
)
def test_a_game_against_an_old_level_goes_on_against_todays_and_still_counts(game, stored, current):
    match = load(game, players=["human", stored], played_by=["human", stored]).match
    assert match.seating.players == ("human", current)
    assert match.played_by == ["human", current]
    assert match.counts_for_ladder


def test_a_key_of_the_users_own_is_not_taken_for_old_levels():
    assert load("hex", played_by=["best", "me"]).extras == {"played_by": ["best", "me"]}


def test_players_that_are_not_texts_are_refused():
    with pytest.raises(FileError, match="players"):
        load("hex", players=["human", ["best"]])


@pytest.mark.parametrize("title", ["Seed -7", "시드 -7", "Раздача -7"])
def test_a_seed_is_known_whatever_language_it_was_saved_in(title):
    assert load("cards", title=title).seed == "-7"


@pytest.mark.parametrize("title", ["Seed 7 is hard", "Раздача", 7])
def test_any_other_title_stays_as_it_is(title):
    document = load("cards", title=title)
    assert document.seed is None
    assert document.extras["title"] == title


def test_the_level_that_early_releases_kept_becomes_the_second_player_unless_one_is_stored():
    stored = {"level/hex": "strong", "level/fish": "best", "new/fish/player2": "casual", "new/hex/name1": "best"}
    settings = migrations.upgrade_settings(stored)
    assert settings["new/hex/player2"] == "8"
    assert settings["new/fish/player2"] == "casual"
    assert settings["new/hex/name1"] == "best"


@pytest.mark.parametrize("version", [0, migrations.AUTOSAVE_VERSION + 1, "3"])
def test_an_autosave_of_an_unknown_version_is_not_guessed_at(version):
    with pytest.raises(ValueError, match=str(version)):
        migrations.upgrade_autosave_header({"version": version})


def test_the_unsaved_game_in_a_first_autosave_is_listed_as_unsaved_work():
    first_line, *_ = (SAMPLES / "version-1.autosave").read_text().splitlines()
    header = migrations.upgrade_autosave_header(json.loads(first_line))
    assert header["unsaved"] == ["/lessons/one.floe"]


def test_a_released_puzzle_set_opens_whole():
    loaded = puzzle_set.parse((SAMPLES / "version-1-puzzle-set.txt").read_text())
    assert loaded.title == "Cards puzzles"
    assert [puzzle.title for puzzle in loaded.puzzles] == ["", "Seed 1"]
    assert [puzzle.record.position.banked for puzzle in loaded.puzzles] == [(23, 22), (28, 21)]


@pytest.mark.parametrize(("game", "text", "level"), [("hex", "11111111", "strong"), ("cards", "3 9 1 2 7", "best")])
def test_the_command_line_takes_no_old_level_and_lists_todays(game, text, level):
    done = floe("move", "--game", game, "--level", level, text=text)
    assert done.returncode == 2
    assert "greedy" in done.stderr
