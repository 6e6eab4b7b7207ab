"""Which games count, the level that is offered next, and the list of finished games."""

import itertools
import time
from pathlib import Path

import pytest
from PySide6.QtCore import Qt

from core.games.catalog import GAMES
from desktop.storage import finished_games
from desktop.storage.ladder import Ladder
from tests.desktop.test_finished_games import HELPED, LOST, WON, begin, comment, record, verdict
from tests.desktop.test_playing_again import play_out
from tests.desktop.user import click_button, wait_until


@pytest.fixture(autouse=True)
def a_minute_between_games(monkeypatch):
    minutes, usual = itertools.count(), time.strftime
    monkeypatch.setattr(finished_games.time, "strftime", lambda form: usual(form, time.gmtime(60 * next(minutes))))


def offered(user):
    return user.page.result.choices.highlighted.text()


def first_moves(user):
    user.make("L")
    user.settle()


HELPS = {
    "a hint": lambda user: user.choose("Hint"),
    "undo": lambda user: (user.press("Ctrl+Z"), user.press("Ctrl+Y")),
    "a side line": lambda user: (user.press("Ctrl+Home"), user.make("R"), user.settle()),
    "deleting": lambda user: (user.press("Ctrl+Del"), user.choose("Let it move")),
    "a look at the answers": lambda user: user.press("Ctrl+Shift+A", "Ctrl+Shift+A"),
    "another level": lambda user: user.set_player(1, "perfect"),
}


@pytest.mark.parametrize("help_", HELPS)
def test_a_helped_game_is_kept_and_marked_and_does_not_count(user, help_):
    begin(user, *WON, "casual")
    first_moves(user)
    assert "counts" in user.bench.status.summary.text()
    HELPS[help_](user)
    assert "does not count" in user.bench.status.summary.text()
    play_out(user)
    (entry,) = finished_games.entries("cards")
    assert (verdict(user), record(), entry.is_helped, entry.result, offered(user)) == (
        HELPED,
        [],
        True,
        "won",
        "Rematch",
    )


def test_a_game_played_with_space_does_not_count(user):
    user.start(*WON, players=["human", "perfect"])
    for _ in range(3):
        user.press("Space")
        user.settle()
    assert (verdict(user), record()) == (HELPED, [])


def test_looking_back_a_puzzle_and_another_games_answers_are_no_help(user):
    begin(user, *WON, "casual")
    first_moves(user)
    user.press("Ctrl+Home", "Ctrl+End", "Ctrl+1", "Ctrl+2", "Ctrl+U", "Esc", "Ctrl+E", "Esc", "Space")
    play_out(user)
    assert record() == [("casual", "won")]


def test_a_win_offers_the_next_level_which_is_then_the_last_choice(user):
    begin(user, *WON, "casual")
    play_out(user)
    assert offered(user) == "Play Strong"
    user.press("Return")
    user.settle()
    assert (user.document.match.seating.players, user.is_on_play_screen, user.moves) == (("human", "strong"), True, [])
    assert len(user.record.start.deal) >= 10
    user.will("Start")
    user.press("Ctrl+N")
    user.settle()
    assert user.document.match.seating.players == ("human", "strong")


def test_two_losses_in_a_row_offer_the_level_below(user):
    offers = []
    for _ in range(2):
        begin(user, *LOST, "perfect")
        play_out(user)
        offers.append(offered(user))
    assert offers == ["Rematch", "Play Strong"]


def entry(number, level, result, person="human"):
    winner = {"won": "first", "lost": "second", "drawn": "none"}[result]
    return finished_games.Entry(f"2026-01-01-10{number:02}-00.{number:08x}", "hex", [person, level], winner, ["1", "2"])


@pytest.mark.parametrize(
    ("games", "offer"),
    [
        ([("12", "won")], None),
        ([("1", "lost")] * 2, None),
        ([("strong", "won")], "9"),
        ([("4", "lost"), ("casual", "lost")], "3"),
        ([("5", "lost"), ("4", "lost")], None),
        ([("4", "lost"), ("4", "drawn"), ("4", "lost")], None),
        ([("4", "lost"), ("4", "won", "helped"), ("greedy", "won"), ("4", "lost")], "3"),
        ([("4", "won", "helped")], None),
        ([("greedy", "won")], None),
    ],
)
def test_what_is_offered_after_the_last_of_these_games(games, offer):
    entries = [entry(number, *game) for number, game in enumerate(games)][::-1]
    assert Ladder(GAMES["hex"], entries).offer_after(entries[0]) == offer


def test_greedy_is_a_lesson_and_no_seat(user):
    def look(dialog):
        titles.extend(map(dialog.seats.players[1].itemText, range(dialog.seats.players[1].count())))
        dialog.reject()

    titles = []
    user.bench.menus.actions["greedy"].trigger()
    user.settle()
    assert (user.document.match.seating.players, user.is_on_play_screen) == (("human", "greedy"), True)
    user.will(look)
    user.press("Ctrl+N")
    assert (len(titles), any("Greedy" in title for title in titles)) == (5, False)


@pytest.fixture
def listed(launch, tmp_path):
    """Games as releases named them, and as this one does."""
    names = [
        entry(1, "greedy", "won").name,
        entry(2, "casual", "won").name,
        entry(3, "5", "lost").name,
        entry(4, "6", "won", "helped").name,
        entry(5, "12", "won", "mixed").name,
        "2026-01-01-1006-00.00000006_hex_human_2_human_first+third_9_5_9.floe",
    ]
    (folder := tmp_path / "data/games").mkdir(parents=True)
    for name in (*names, "notes.txt"):
        (folder / name).write_text('{"names": ["<b>Ann", "", "Ben"]}')
    return launch(game="hex")


def in_list(user, act):
    def answer(dialog):
        wait_until(dialog.isActiveWindow)
        found.append(act(dialog))
        dialog.reject()

    found = []
    user.will(answer)
    user.press("Ctrl+Shift+F")
    return found[0]


def rows(dialog):
    items = map(dialog.games.topLevelItem, range(dialog.games.topLevelItemCount()))
    return [f"{item.text(1)}: {item.text(2)}" for item in items]


def test_the_list_shows_the_ladder_and_every_kind_of_game(listed):
    def look(dialog):
        return dialog.progress.text(), [rung.text() for rung in dialog.ladder.rungs.values()][2:6], rows(dialog)

    assert in_list(listed, look) == (
        "You have beaten Level 4",
        ["3\n", "★ 4\n1–0", "5\n0–1", "6\n"],
        [
            "<b>Ann 9, Orange (Level 2) 5, Ben 9: <b>Ann and Ben share the win",
            "Blue  1 – 2  Level 12: Blue wins, helped",
            "You  1 – 2  Level 6: Won, helped",
            "You  1 – 2  Level 5: Lost",
            "You  1 – 2  Level 4: Won",
            "You  1 – 2  Greedy: Won",
        ],
    )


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
def test_the_list_is_filtered(listed, result, opponent, count):
    def choose(dialog):
        for box, text in ((dialog.results, result), (dialog.opponents, opponent)):
            box.setFocus()
            listed.press(*["Down"] * box.findText(text, Qt.MatchFlag.MatchStartsWith))
        return len(rows(dialog)), dialog.confirm.isEnabled()

    assert in_list(listed, choose) == (count, count > 0)


def test_deleting_changes_the_ladder_and_undo_brings_the_game_back(listed):
    def delete(dialog):
        whole = rows(dialog)
        listed.press("End", "Up", "Del")
        progress = dialog.progress.text()
        click_button(dialog, "Delete")
        counts = len(rows(dialog)), len(finished_games.entries("hex"))
        listed.press("Ctrl+Z")
        click_button(dialog, "Undo")
        return progress[:17], counts, rows(dialog) == whole, dialog.undo.isEnabled()

    assert in_list(listed, delete) == ("Beat the computer", (4, 4), True, False)
    assert len(finished_games.entries("hex")) == 6


def test_a_deleted_game_that_is_still_open_does_not_come_back_by_itself(launch):
    user = launch()
    begin(user, *WON)
    play_out(user)
    comment(user, "mine")
    in_list(user, lambda dialog: dialog.delete.click())
    user.press("Ctrl+Q")
    assert (finished_games.entries("cards"), len(list(Path(finished_games.path_of("deleted")).iterdir()))) == ([], 1)
    assert launch().page.moves.comment.text() == "mine"


def test_deleting_a_game_that_was_saved_again_keeps_both_copies(listed):
    name = finished_games.entries("hex")[0].name
    for text in ("first", "second"):
        Path(finished_games.path_of(name)).write_text(text)
        in_list(listed, lambda dialog: dialog.delete.click())
    assert sorted(path.read_text() for path in Path(finished_games.path_of("deleted")).iterdir()) == ["first", "second"]
