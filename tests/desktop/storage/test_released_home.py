"""A home that release 8728d32 left opens with everything in place."""

import shutil

import pytest

from desktop.features.puzzles import stored_mistakes
from desktop.storage import finished_games
from tests.support.paths import SAMPLES
from tests.support.window.practise import listed_puzzles, open_page, rungs_in_words

DELETED = "2027-01-02-0726-10.665508b7_cards_human_perfect_first_3_2.floe"


@pytest.fixture
def returning_user(launch, tmp_path):
    shutil.copytree(SAMPLES / "home-8728d32", tmp_path, dirs_exist_ok=True)
    return launch()


def test_its_unsaved_game_is_back_with_its_seed_in_the_windows_language(returning_user):
    assert returning_user.moves == ["@2"]
    assert returning_user.document.unsaved
    assert returning_user.document.title == "Seed 7"
    returning_user.choose_language("ko")
    assert "시드 7" in returning_user.bench.status.summary.text()


def test_its_marks_record_and_mistakes_are_on_the_practise_page(returning_user):
    returning_user.press("Ctrl+2")
    panel = open_page(returning_user)
    marks = [description.split(", ")[1] for description in listed_puzzles(panel) if "solved" in description]
    assert sorted(marks) == ["solved", "solved with help"]
    assert panel.puzzles_heading.text() == "Puzzles: 2 of 120 solved"
    assert rungs_in_words(panel)[2:] == ["Play Strong, 0 won, 1 lost", "Play Perfect, 0 won, 1 lost"]
    assert panel.mistakes.state.text() == "2 to put right"


def test_its_last_new_game_is_remembered(returning_user):
    choices = returning_user.bench.preferences.last_game("cards")
    assert choices["name1"] == "Ada"
    assert choices["player2"] == "casual"


def test_its_helped_resigned_and_lost_games_are_listed_as_such(returning_user):
    helped, resigned, lost = finished_games.entries("cards")
    assert helped.is_helped
    assert helped.ladder_level is None
    assert resigned.resigned == [0]
    assert resigned.ladder_level == "strong"
    assert lost.result == "lost"
    assert lost.ladder_level == "perfect"


def test_its_resigned_game_opens_as_resigned(returning_user):
    resigned = finished_games.entries("cards")[1]
    returning_user.bench.workspace.opener.open_finished(resigned.name, returning_user.bench.controllers["cards"].game)
    assert returning_user.moves == ["L", "R"]
    assert returning_user.page.result.detail.text() == "Ada resigned."


def test_its_deleted_game_stays_deleted_and_can_be_brought_back(returning_user):
    assert finished_games.is_deleted(DELETED)
    finished_games.restore(DELETED)
    assert finished_games.entries("cards")[-1].result == "won"


def test_its_mistakes_need_no_new_review(returning_user):
    lost = finished_games.entries("cards")[-1]
    (mistake,) = stored_mistakes.load(lost)
    assert mistake.move == "L"
    assert mistake.assessment.outcome.margin == -5
    assert mistake.assessment.best.margin == 7
