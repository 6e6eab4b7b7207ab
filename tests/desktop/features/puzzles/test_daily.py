"""Today's puzzle, and the run of days."""

from datetime import date, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.games.catalog import GAMES
from desktop.features.puzzles import bundled, solved_days
from desktop.features.puzzles.solved_days import SolvedDays
from tests.support.window.events import activate, wait_until
from tests.support.window.practise import open_page, solve_todays_puzzle
from tests.support.window.stored import read_json, store_sample

MONDAY = date(2027, 1, 4)


def run_shown(user):
    return open_page(user).daily.state.text()


def solve_on(user, set_clock, *times):
    for time in times:
        set_clock(time)
        solve_todays_puzzle(user)


@pytest.mark.parametrize("game", GAMES)
def test_enter_on_the_page_starts_the_puzzle_of_the_local_date(launch, set_clock, game):
    set_clock("2027-01-04T00:10+14:00")
    user = launch(game=game)
    open_page(user)
    user.press("Return")
    assert user.heading == "TODAY’S PUZZLE (2027-01-04)"
    assert user.record.start.board().deal.values == bundled.daily_puzzle(game, MONDAY).position.deal.values
    user.settle()
    user.solve_puzzle()
    assert user.headline == "Solved!"
    assert user.reason == "1 day in a row. There is a new puzzle tomorrow."
    user.press("Esc")
    assert user.page.full_page_panel.daily.note.text().startswith("Solved")


def test_a_date_keeps_its_puzzle_from_release_to_release():
    assert [bundled.daily_puzzle(game, MONDAY).id for game in GAMES] == ["cd03428a", "4307259f", "bf9f951d"]


def test_the_run_grows_day_by_day_and_a_missed_day_starts_a_new_one(launch, set_clock):
    solve_on(launch(), set_clock, "2027-01-04", "2027-01-05", "2027-01-05", "2027-01-06")
    user = launch()
    set_clock("2027-01-07T23:59+00:00")
    assert run_shown(user) == "3 days in a row"
    assert list(open_page(user).week.solved.values()) == [False] * 3 + [True] * 3 + [False]
    set_clock("2027-01-08T00:00+00:00")
    assert run_shown(user) == "Start a new run · your best is 3"
    solve_todays_puzzle(user)
    assert run_shown(user) == "1 day in a row · your best is 3"
    user.press("Ctrl+2")
    assert run_shown(user) == "A new one every day"


def test_a_clock_that_is_set_back_loses_nothing(user, set_clock):
    solve_on(user, set_clock, "2027-01-04", "2027-01-05")
    set_clock("2026-12-01")
    assert run_shown(user) == "2 days in a row"
    solve_on(user, set_clock, "2026-12-01", "2027-01-06")
    assert run_shown(user) == "3 days in a row"


def test_a_clock_that_was_once_far_ahead_loses_nothing(user, set_clock):
    solve_on(user, set_clock, "2027-01-04", "2031-05-05", "2027-01-05")
    assert run_shown(user) == "2 days in a row"


def test_a_date_that_travelling_east_skips_is_not_missed(user, set_clock):
    solve_on(user, set_clock, "2027-01-03T20:00-10:00", "2027-01-04T20:00-10:00")
    set_clock("2027-01-06T18:00+13:00")
    assert run_shown(user) == "2 days in a row"
    solve_on(user, set_clock, "2027-01-06T18:00+13:00", "2027-01-07T18:00+13:00")
    assert run_shown(user) == "4 days in a row"


def test_a_day_that_has_passed_in_both_time_zones_is_missed(user, set_clock):
    solve_on(user, set_clock, "2027-01-04T20:00-10:00", "2027-01-06T23:30+13:00")
    assert run_shown(user) == "1 day in a row"


@given(offsets=st.sets(st.integers(0, 12)), today=st.integers(12, 15))
def test_the_run_is_the_days_counted_back_from_today_or_yesterday(tmp_path_factory, offsets, today):
    def noon(offset):
        return datetime.fromisoformat(f"{MONDAY}T12:00+01:00") + timedelta(days=offset)

    folder = tmp_path_factory.mktemp("data")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(solved_days, "data_folder", lambda: str(folder))
        for offset in offsets:
            SolvedDays("fish").add(noon(offset).date(), noon(offset))
        days = SolvedDays("fish")
    last = today if today in offsets else today - 1
    expected = 0
    while last - expected in offsets:
        expected += 1
    assert days.current_run(noon(today)) == expected


def test_a_puzzle_that_is_solved_after_midnight_counts_for_its_own_day(user, set_clock):
    set_clock("2027-01-04T23:59+00:00")
    open_page(user)
    user.press("Return")
    user.settle()
    set_clock("2027-01-05T00:03+00:00")
    user.solve_puzzle()
    assert list(open_page(user).week.solved.values())[-2:] == [True, False]


def test_an_open_page_goes_on_to_the_next_day_at_midnight(user, set_clock):
    set_clock("2027-01-04T23:59:59.990+00:00")
    panel = open_page(user)
    assert panel.daily.note.text() == "Monday · Easy"
    set_clock("2027-01-05T00:00+00:00")
    wait_until(lambda: panel.daily.note.text() == "Tuesday · Easy", seconds=10)


def test_a_day_counts_only_once_no_move_is_shown(user, set_clock):
    set_clock("2027-01-04")
    open_page(user)
    user.press("Return")
    user.settle()
    for button in ("Hint", "Another hint", "Show the move"):
        user.choose(button)
    user.solve_puzzle()
    assert user.reason == "The day counts once you solve it without being shown a move."
    assert MONDAY not in SolvedDays("fish")
    user.choose("Solve it yourself")
    user.solve_puzzle()
    assert MONDAY in SolvedDays("fish")


def test_two_windows_keep_each_others_days(launch, set_clock):
    set_clock("2027-01-04")
    first = launch()
    panel = open_page(first)
    second = launch()
    solve_on(second, set_clock, "2027-01-04")
    activate(first.window)
    first.settle()
    assert panel.daily.state.text() == "1 day in a row"
    solve_on(first, set_clock, "2027-01-05")
    activate(second.window)
    assert run_shown(second) == "2 days in a row"


@pytest.mark.parametrize("contents", ["", "[", '{"version": 2}', '{"version": 1, "solved_at": 7}'])
def test_a_day_whose_file_is_damaged_still_counts(user, set_clock, contents):
    solve_on(user, set_clock, "2027-01-04", "2027-01-05")
    folder = user.folder / "data/days/fish"
    (folder / "2027-01-05.json").write_text(contents)
    (folder / "notes.txt").write_text("mine")
    assert run_shown(user) == "2 days in a row"
    set_clock("2027-01-07")
    assert run_shown(user) == "Start a new run · your best is 2"


def test_a_day_that_cannot_be_stored_is_not_claimed(user, set_clock):
    (user.folder / "data/days").write_text("in the way")
    solve_on(user, set_clock, "2027-01-04")
    assert user.reason.startswith("Floe could not keep this day.")


def test_the_sample_of_a_solved_day_is_read(launch, tmp_path, set_clock):
    store_sample(tmp_path, "version-1-solved-day.json", "days/fish/2027-01-04.json")
    set_clock("2027-01-06T18:00+13:00")  # The run is unbroken only by the time zone in the file.
    assert run_shown(launch()) == "1 day in a row"


def test_solving_a_day_again_leaves_its_file_alone(user, set_clock):
    solve_on(user, set_clock, "2027-01-04T08:00-10:00", "2027-01-04T20:00+13:00")
    assert read_json(user.folder / "data/days/fish/2027-01-04.json")["solved_at"] == "2027-01-04T08:00:00-10:00"
