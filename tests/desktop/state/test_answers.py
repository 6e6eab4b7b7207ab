"""The answers that are shown belong to the position in view, and solving can be cancelled."""

from collections import defaultdict
from functools import partial

import pytest
from PySide6.QtCore import QThread

from core.games.catalog import GAMES
from desktop.window import workbench
from tests.support.window.events import wait_until
from tests.support.window.examples import PENGUINS_ROW, SMALL_HEX


def test_asking_what_is_shown_starts_no_work(user):
    user.start("cards", [3, 9, 1, 2])
    user.press("Ctrl+Shift+W")
    user.settle()
    answers = user.controller.answers
    assert answers.best_line
    assert "peaks" in user.reason
    answers.best_line = None
    answers._rationale = None
    user.controller._shown = None
    assert user.controller.shown.picture.owners is None
    assert user.bench.solver.is_idle


@pytest.mark.parametrize("change", ["undo", "open", "switch"])
def test_no_stale_answer_shows_after_a_change_in_mid_solve(user, change):
    user.start("fish", PENGUINS_ROW)
    user.hold(user.bench.solver)
    user.click(1)
    assert user.headline == "Solving…"
    assert user.pills == []
    if change == "open":
        user.will("Don’t save")
        user.bench.workspace.open_file(str(user.write("4\n9 1 1 1", "next.txt")))
    else:
        user.press("Ctrl+Z" if change == "undo" else "Ctrl+2")
    user.let_go_of(user.bench.solver)
    user.settle()
    headlines = {"undo": "Heading for a draw", "open": "Blue can win by 8", "switch": "Kaneki can win by 10"}
    assert user.headline == headlines[change]
    user.assert_scene_matches_record()


def test_a_long_solve_can_be_cancelled_and_going_back_solves_nothing(user):
    user.start("fish", PENGUINS_ROW)
    user.hold(user.bench.solver)
    user.click(1)
    wait_until(user.bench.status.cancel.isVisible)
    user.choose("Cancel")
    assert user.headline == "Not solved"
    user.press("Ctrl+Z")
    assert user.headline == "Heading for a draw"


def test_the_estimate_the_proof_and_a_review_share_out_the_threads(launch, monkeypatch):
    threads = defaultdict(set)
    solver = GAMES["hex"].solver

    def watched(name, search, *arguments):
        threads[name].add(QThread.currentThread())
        yield from search(*arguments)

    monkeypatch.setattr(workbench, "thread_count", lambda: 2)
    for name in "evaluations", "proofs", "assessments":
        monkeypatch.setattr(solver, name, partial(watched, name, getattr(solver, name)))
    user = launch(game="hex")
    user.open(SMALL_HEX)
    first, second = user.bench.solver.findChildren(QThread)
    assert threads["proofs"] == {first}
    assert second in threads["evaluations"]
    assert threads["assessments"] == {first, second}


def test_a_suggestion_that_is_shown_can_be_played_after_cancel(hex_user):
    hex_user.hold(hex_user.bench.solver)
    hex_user.page.result.heading_button.click()
    hex_user.bench.status.cancel.click()
    hex_user.press("Space")
    assert len(hex_user.moves) == 1
