"""A finished game keeps its notes, and the record says only what happened. An unexpected dialog fails these tests."""

import json
import shutil

import pytest
from PySide6.QtWidgets import QApplication

from core.cancelling import Monitor
from desktop.storage import finished_games
from tests.desktop.test_playing_again import play_out
from tests.support.paths import SAMPLES

WON, LOST, DRAWN = ("cards", [1, 1, 1, 1, 1]), ("cards", [1, 9, 1]), ("fish", [1, 1, 1, 1])
HELPED = "This game was helped, so it does not count."


def begin(user, game, row, level="perfect"):
    user.bench.pages.show_game(game)
    user.new_game("human", level, own=" ".join(map(str, row)))


def comment(user, text):
    user.press("Ctrl+K", "End")
    user.type(text)
    user.press("Return")


def reopen(user):
    user.bench.pages.show_game("cards")
    user.will("Open")
    user.bench.menus.actions["games"].trigger()
    user.settle()


def leave(user):
    assert user.window.close()
    user.kill()


def notes(user):
    games = (json.loads(path.read_text()) for path in user.folder.glob("data/games/*.floe"))
    return [text for game in games for text in game.get("comments", {}).values()]


def record(game="cards"):
    return sorted((entry.level, entry.result) for entry in finished_games.entries(game) if entry.level)


def verdict(user):
    return user.page.result.advice.text()


@pytest.mark.parametrize(
    ("game", "words", "result"),
    [
        (WON, "You beat Perfect. So far: 1 won, 0 lost.", "won"),
        (LOST, "You lost to Perfect. So far: 0 won, 1 lost.", "lost"),
        (DRAWN, "You drew with Perfect. So far: 0 won, 1 drawn, 0 lost.", "drawn"),
    ],
)
def test_each_result_is_recorded_as_it_was(user, game, words, result):
    begin(user, *game)
    play_out(user)
    assert (verdict(user), record(game[0]), user.window.isWindowModified()) == (words, [("perfect", result)], False)


def test_a_note_outlives_the_autosave_of_an_earlier_launch(launch):
    user = launch()
    begin(user, *WON)
    play_out(user)
    comment(user, "one")
    leave(user)
    other = user.write({"game": "cards", "row": [4, 5]}, "other.floe")
    user = launch(other)
    reopen(user)
    comment(user, " two")
    user.bench.workspace.open_file(str(other))
    leave(user)
    leave(launch())
    assert notes(user) == ["one two"]


def test_a_second_window_asks_before_it_replaces_the_notes_of_the_first(launch):
    first = launch()
    begin(first, *WON)
    play_out(first)
    second = launch()
    reopen(second)
    comment(second, "second")
    leave(second)
    comment(first, "first")
    first.will("Save", "Save as", first.folder / "mine.floe")
    first.bench.menus.actions["sample"].trigger()
    assert (notes(first), "first" in (first.folder / "mine.floe").read_text()) == (["second"], True)


def test_reopening_the_game_in_view_shows_its_latest_note(user):
    begin(user, *WON)
    play_out(user)
    comment(user, "new")
    user.press("Ctrl+E", "Del")
    user.choose("Accept")
    user.will("Open", "Don’t save")
    user.bench.menus.actions["games"].trigger()
    assert (user.page.moves.comment.text(), notes(user)) == ("new", ["new"])


def test_an_edit_never_takes_over_the_file_of_a_finished_game(user):
    begin(user, *WON)
    play_out(user)
    user.click_move(1)
    user.press("Ctrl+Del", "Ctrl+E", "Del")
    user.choose("Accept")
    assert (len(user.record.start.deal), user.document.file.path) == (4, None)


def test_save_asks_for_a_file_of_the_users_own(user):
    begin(user, *WON)
    play_out(user)
    comment(user, "both")
    user.will(user.folder / "mine.floe")
    user.press("Ctrl+S")
    assert (user.document.file.name, verdict(user)[:16], notes(user)) == ("mine.floe", "You beat Perfect", ["both"])


def test_the_users_own_file_is_still_to_be_saved_after_the_game_is_listed(user):
    user.choose("Show answers")
    path = user.start(*WON, players=["human", "perfect"])
    play_out(user)
    assert (record(), user.window.isWindowModified()) == ([("perfect", "won")], True)
    user.will("Save")
    user.bench.menus.actions["sample"].trigger()
    assert len(json.loads(path.read_text())["moves"]) == 5


def test_a_position_from_the_editor_is_no_win(user):
    begin(user, *WON, level="beginner")
    for _ in range(2):
        user.make("L")
        user.settle()
    user.press("Ctrl+Z")
    user.set_player(1, "perfect")
    user.press("Ctrl+E", "9", "Return")
    user.choose("Accept")
    play_out(user)
    assert (len(finished_games.entries("cards")), record(), verdict(user)) == (1, [], HELPED)


def test_a_game_that_was_saved_midway_counts_once(user):
    begin(user, *WON)
    user.make("L")
    user.settle()
    user.will(midway := user.folder / "midway.floe")
    user.press("Ctrl+S")
    for listed in (1, 2):
        user.will("Play on")
        user.bench.workspace.open_file(str(midway))
        play_out(user)
        assert (len(finished_games.entries("cards")), record()) == (listed, [("perfect", "won")])
        user.will("Don’t save")
    user.bench.menus.actions["sample"].trigger()


@pytest.mark.parametrize("answer", ["Play on", "Show answers"])
def test_a_saved_game_that_counts_shows_its_answers_only_if_the_user_agrees(user, answer):
    user.will(answer)
    user.start(*WON, "L L", players=["human", "strong"], played_by=["human", "strong"])
    assert user.is_on_play_screen == user.document.match.counts == (answer == "Play on")
    user.press("Ctrl+Shift+A", "Ctrl+3")
    assert not user.is_on_play_screen


def test_a_log_out_puts_the_notes_into_the_list(user):
    begin(user, *WON)
    play_out(user)
    comment(user, "late")
    user.bench.shut_down()
    assert notes(user) == ["late"]


def test_a_notice_makes_way_for_a_comment_and_a_stray_ctrl_enter_does_nothing(user):
    begin(user, *WON)
    play_out(user)
    user.press("Ctrl+Return")
    user.settle()
    user.bench.alarm("Title", "Text")
    user.press("Ctrl+K")
    user.type("seen")
    assert user.notice == ""
    user.press("Return")
    assert (user.notice, user.record.main.comments) == ("Title Text", {5: "seen"})


def test_moves_in_a_files_side_line_are_not_the_computers(user):
    side_line = {"variations": [{"fork": 0, "moves": ["R", "L"]}], "cursor": {"line": 1}}
    user.start(*WON, "L", players=["human", "perfect"], **side_line)
    play_out(user)
    assert (len(finished_games.entries("cards")), record()) == (1, [])


@pytest.mark.parametrize("moves", ["L L L L", "L L L"])
def test_a_pasted_game_is_no_win(user, moves):
    begin(user, *WON)
    user.will("Don’t save")
    QApplication.clipboard().setText(f"floe:cards 1 1 1 1 1; moves {moves}")
    user.press("Ctrl+V")
    user.settle()
    play_out(user)
    assert verdict(user) in ("", HELPED)
    user.choose("Rematch")
    assert (record(), len(finished_games.entries("cards"))) == ([], 1)


@pytest.mark.parametrize("through", ["autosave", "file"])
@pytest.mark.parametrize("is_helped", [False, True])
def test_whether_a_game_counts_outlives_a_relaunch(launch, through, is_helped):
    user = launch()
    user.choose("Show answers")
    begin(user, *WON, "beginner")
    user.make("L")
    user.settle()
    if is_helped:
        user.choose("Hint")
    if through == "file":
        user.will(path := user.folder / "halfway.floe")
        user.press("Ctrl+S")
        leave(user)
        shutil.rmtree(user.folder / "data/autosave")
        user = launch(path)
    else:
        user.bench.shut_down()
        user = launch()
    play_out(user)
    counted = "You beat Beginner. So far: 1 won, 0 lost.", [("beginner", "won")]
    assert (verdict(user), record()) == ((HELPED, []) if is_helped else counted)


def test_a_saved_win_is_not_counted_again(user):
    user.choose("Show answers")
    path = user.start(*WON, players=["human", "perfect"])
    play_out(user)
    user.press("Ctrl+S", "Ctrl+1")
    user.bench.workspace.open_file(str(path))
    comment(user, "again")
    user.will("Save")
    user.choose("Rematch")
    assert len(finished_games.entries("cards")) == 1
    user.will("Don’t save")
    user.bench.workspace.open_file(str(path))
    user.press("Ctrl+Home")
    user.make("R")
    user.settle()
    play_out(user)
    assert (verdict(user), len(finished_games.entries("cards"))) == ("", 1)


def test_swapping_the_players_after_a_win_changes_nothing(user):
    begin(user, *WON)
    play_out(user)
    user.set_player(0, "perfect")
    user.set_player(1, "human")
    assert (verdict(user), record()) == ("You beat Perfect. So far: 1 won, 0 lost.", [("perfect", "won")])


def test_a_game_in_which_the_computer_moved_for_the_person_does_not_count(user):
    begin(user, *WON)
    user.make("L")
    user.settle()
    user.set_player(0, "perfect")
    user.settle()
    user.set_player(0, "human")
    user.choose("Rematch")
    assert ([entry.players for entry in finished_games.entries("cards")], record()) == ([["mixed", "perfect"]], [])


def test_a_loss_counts_though_the_computer_left_its_seat(user):
    begin(user, *LOST)
    user.make("L")
    user.settle()
    user.set_player(1, "human")
    user.make("L")
    assert record() == [("perfect", "lost")]


def test_only_the_first_ending_counts(user):
    begin(user, "cards", [3, 9, 1, 2])
    play_out(user)
    user.press("Ctrl+Home")
    play_out(user, lambda game, position: game.solver.solve(position, Monitor())[1])
    assert (user.headline, verdict(user)) == (
        "Kaneki wins by 7",
        "Only the first ending counts. So far: 0 won, 1 lost.",
    )


def test_a_list_that_cannot_be_written_says_so_and_is_tried_again(user):
    begin(user, *WON)
    (blocker := user.folder / "data/games").write_text("a file where the folder should be")
    play_out(user)
    assert ("Could not keep this finished game" in user.notice, user.window.isWindowModified()) == (True, True)
    user.will("Cancel")
    user.bench.menus.actions["sample"].trigger()
    blocker.unlink()
    leave(user)
    assert record() == [("perfect", "won")]


@pytest.mark.parametrize("is_stale", [False, True])
def test_a_released_autosave_of_a_finished_game_never_replaces_newer_notes(launch, tmp_path, is_stale):
    (sample,) = SAMPLES.glob("*.a1b2_cards_*.floe")
    place = {"source": None, "path": None, "stamp": None, "unsaved": True, "archived_as": sample.name}
    header = {"version": 2, "games": [place], "in_view": 0, "unsaved": [None]}
    newer = json.dumps(json.loads(sample.read_text()) | {"comments": {"1": "newer"}})
    for name, text in (
        ("autosave/a/cards.autosave", f"{json.dumps(header)}\n{sample.read_text()}"),
        (f"games/{sample.name}", newer if is_stale else sample.read_text()),
    ):
        (path := tmp_path / "data" / name).parent.mkdir(parents=True)
        path.write_bytes(text.encode())
    user = launch(game="cards")
    assert verdict(user) == "You beat Strong. So far: 1 won, 0 lost."
    leave(user)
    assert notes(user) == (["newer"] if is_stale else [])
