"""Hex Penguins in the window."""

import json
import re
from collections import defaultdict
from functools import partial

import pytest
from PySide6.QtCore import QThread
from PySide6.QtWidgets import QApplication

from core.games.catalog import GAMES
from core.games.hex.grid import CELL_NAMED
from core.games.hex.notation import rows_of
from core.model.seating import Seating
from desktop.features.help.pages import HelpPage
from desktop.games.hex.looks import FishCount
from desktop.window import workbench

SMALL = {"game": "hex", "board": ["2131", "11231", "1213"], "penguins": 2, "moves": ["@b1", "@a2", "@c3", "@e2"]}


def tile(name):
    return CELL_NAMED[name] + 1


@pytest.fixture
def player(launch):
    user = launch(game="hex")
    user.bench.notice.hide()
    return user


def go_to(user, cell):
    if user.scene.grip.piece is not None:  # the arrows now follow its lines, which test_by_ear.py tests
        for _ in user.scene.targets:
            user.press(*["N"] * (user.scene.grip.focus != cell))
        return
    for keys, distance in (
        (("Up", "Down"), lambda: cell // 8 - user.scene.grip.focus // 8),
        (("Left", "Right"), lambda: cell - user.scene.grip.focus),
    ):
        user.press(*[keys[distance() > 0]] * abs(distance()))


def by_keys(user, step):
    for cell in step[1:]:
        if cell is not None:
            go_to(user, cell)
            user.press("Return")


def by_clicks(user, step):
    for cell in step[1:]:
        if cell is not None:
            user.click(cell + 1)


@pytest.mark.parametrize("play", [by_keys, by_clicks, lambda user, step: user.make(step.move)])
def test_a_whole_game_is_played_in_all_six_directions(player, play):
    player.hold(player.bench.solver)
    directions = set()
    while (position := player.record.position).turn is not None:
        moves = position.moves()
        step = player.scene.game.rules.step(position, moves[7 * player.record.ply % len(moves)])
        play(player, step)
        assert player.moves[-1] == step.move
        player.assert_scene_matches_record()
        if step.origin is not None:
            origin, target = (player.point(cell + 1) for cell in step[1:])
            directions.add((target.x() > origin.x(), (target.y() > origin.y()) - (target.y() < origin.y())))
    assert (len(directions), player.prompt[:9]) == (6, "Game over")


def test_an_estimate_reads_as_one_everywhere_and_thinks_longer_when_asked(player):
    panel = player.page.result
    assert re.fullmatch(r"\w+ should win by about \d+|Too close to call", player.headline)
    assert (panel.heading.text()[:8], player.bench.status.summary.text()) == ("ESTIMATE", "60 tiles · an estimate")
    assert [re.fullmatch(r"\w+ by about \d+|Close to a draw", tag) is not None for tag in player.tags.values()] == [
        True
    ] * 3
    depth = player.controller.answers.analysis.depth
    for _ in range(2):
        player.choose("Think longer")
    assert player.controller.answers.analysis.depth > depth


def test_a_proved_result_reads_as_one_and_the_penguin_in_hand_shows_its_moves(player):
    player.open(SMALL)
    assert ("about" in player.headline.lower(), player.page.result.aside.isVisible()) == (False, False)
    assert (len(player.tags), player.lit, player.has_arrow) == (3, set(), True)
    player.click(tile("b1"))
    targets = {CELL_NAMED[move[3:]] for move in player.record.position.moves() if move.startswith("b1")}
    assert player.lit == player.tags.keys() == targets
    assert not any("about" in tag for tag in player.tags.values())


def test_the_fish_under_a_penguin_are_shown_and_a_bent_slide_is_refused(player):
    player.open(SMALL)
    player.drag(tile("b1"), tile("d2"))
    assert "not in line" in player.prompt
    player.drag(tile("b1"), tile("c1"))
    assert sorted(sprite.look.fish for sprite in player.sprites(FishCount)) == [1, 1, 1, 3]


def test_who_gets_what_tells_certain_ice_from_likely(player):
    player.open(
        {"game": "hex", "board": ["13.1221"], "penguins": 2, "setup": {"first": ["a1", "d1"], "second": ["g1", "f1"]}}
    )
    player.press("Ctrl+Shift+W")
    player.settle()
    faces, blue = player.faces, player.scene.artist.styles[0]
    assert [(faces[cell].owner, faces[cell].is_sure) for cell in (1, 4)] == [(blue, True), (blue, False)]


def test_a_table_is_typed_in_saved_copied_and_pasted(player):
    player.press("Ctrl+E")
    player.choose("Blank board")
    for _ in range(3):
        player.choose("Penguins a side")
    player.type("b3202o13" + "2")
    player.page.side_panel.tiles[1].setFocus()
    player.type("4")
    player.will(player.folder / "table.floe")
    player.press("Ctrl+S")
    saved = json.loads((player.folder / "table.floe").read_text())
    assert (saved["board"][0], saved["penguins"]) == ("32.2132", 1)
    assert (saved["setup"]["first"], saved["setup"]["second"], saved["setup"]["tiles"]) == (["a1"], ["e1"], [0, 4])
    before = player.scene.board[1:]
    player.press("Ctrl+C", "Ctrl+1", "Ctrl+V")
    assert (rows_of(player.scene.board.deal), player.scene.board[1:]) == (saved["board"], before)


def test_new_offers_a_quick_board_and_a_bad_paste_changes_nothing(player):
    player.new_game("human", "human", board="quick")
    ice = player.scene.board.deal
    assert (ice.tiles.bit_count(), ice.penguins) == (27, 2)
    QApplication.clipboard().setText("1231/12x31")
    player.press("Ctrl+V")
    assert '"x"' in player.notice
    assert player.scene.board.deal is ice


def test_the_computer_replies_and_the_game_is_reviewed_and_comes_back(launch):
    user = launch(game="hex")
    user.open(SMALL | {"players": ["human", "best"]})
    while user.record.position.turn is not None:
        analysis = user.controller.answers.analysis
        user.make(min(analysis.outcomes, key=lambda move: analysis.outcomes[move].margin))
        user.settle()
    user.press("Ctrl+M")
    user.settle()
    assert user.page.result.advice.text().startswith("This cost")
    user.press("Esc")
    user.bench.shut_down()
    assert launch().moves == user.moves


def test_a_game_out_of_view_is_not_analysed(launch):
    user = launch()
    assert user.bench.controllers["hex"].answers.position is None


def test_the_rules_have_pictures(player):
    player.press("F1")
    assert player.window.findChild(HelpPage).browser.toHtml().count("<img") == 3


def test_a_move_that_hands_over_the_tiles_is_a_mistake_in_the_list_and_the_review(user):
    user.open({"game": "hex", "board": ["211", "2121", "13"], "penguins": 1, "moves": ["@c1", "@a3"]})
    assert user.page.moves.model.index(2, 2).data() == "lost the tie-break"
    assert user.page.result.detail.text() == "Orange’s last move lost the tie-break."
    user.choose("Why?")
    assert user.page.result.advice.text() == "This cost the tie-break."


def test_a_proved_winner_is_told_before_the_margin(player):
    board = rows_of(player.scene.board.deal)
    player.open({"game": "hex", "board": board, "setup": {"first": ["a1"], "second": ["h8"], "banked": [0, 200]}})
    assert player.headline.startswith("Orange can win, by about ")
    assert player.page.result.heading.text() == "WINNER PROVED, MARGIN ESTIMATED"
    assert [tag[:15] for tag in player.tags.values()] == ["Orange by about"] * 3


def test_the_estimate_the_proof_and_a_review_share_out_the_threads(launch, monkeypatch):
    threads, solver = defaultdict(set), GAMES["hex"].solver

    def watched(name, search, *arguments):
        threads[name].add(QThread.currentThread())
        yield from search(*arguments)

    monkeypatch.setattr(workbench, "thread_count", lambda: 2)
    for name in "evaluations", "proofs", "assessments":
        monkeypatch.setattr(solver, name, partial(watched, name, getattr(solver, name)))
    user = launch(game="hex")
    user.open(SMALL)
    first, second = user.bench.solver.findChildren(QThread)
    assert (threads["proofs"], second in threads["evaluations"]) == ({first}, True)
    assert threads["assessments"] == {first, second}


def test_a_level_is_chosen_and_saved_and_a_stored_name_is_shown_as_its_level(player):
    player.open(SMALL | {"players": ["human", "strong"]})
    assert f"Level {GAMES['hex'].opponents['strong'].number}" in player.page.players[1].role.text()
    player.press("Ctrl+S")
    assert json.loads((player.folder / "puzzle.floe").read_text())["players"] == ["human", "strong"]
    player.set_player(1, "11")
    player.press("Ctrl+S")
    player.settle()
    assert json.loads((player.folder / "puzzle.floe").read_text())["players"] == ["human", "11"]


def test_games_under_a_stored_name_and_under_its_level_are_one_record(player):
    player.choose("Show answers")
    for level in "best", "12":
        player.open("floe:hex 13.1; penguins 1", f"{level}.txt")
        player.document.match.seat(Seating.of("human", level))
        for move in "@a1", "a1-b1":
            player.make(move)
            player.settle()
    assert player.page.result.advice.text() == "You beat Level 12. So far: 2 won, 0 lost."


def test_a_suggestion_that_is_shown_can_be_played_after_cancel(player):
    player.hold(player.bench.solver)
    player.page.result.aside.click()
    player.bench.status.cancel.click()
    player.press("Space")
    assert len(player.moves) == 1
