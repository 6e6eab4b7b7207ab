"""Hex in the window."""

import json
import re

import pytest

from core.games.hex.grid import CELL_BY_NAME
from core.model.seating import Seating
from desktop.games.hex.looks import FishCount, Tag, TileName
from tests.support.window.examples import SMALL_HEX
from tests.support.window.steps import hex_tile, move_by_keys


def move_by_clicks(user, step):
    if step.origin is not None:
        user.click(step.origin + 1)
    user.click(step.target + 1)


def move_by_dragging(user, step):
    user.make(step.move)


def direction_on_screen(user, step):
    """Return the signs of a slide's movement across and down the screen."""
    shift = user.point(step.target + 1) - user.point(step.origin + 1)
    return sign(shift.x()), sign(shift.y())


def sign(number):
    return max(-1, min(1, number))


@pytest.mark.parametrize("play", [move_by_keys, move_by_clicks, move_by_dragging])
def test_a_whole_game_is_played_in_all_six_directions(hex_user, play):
    hex_user.hold(hex_user.bench.solver)
    directions = set()
    while hex_user.record.position.turn is not None:
        position = hex_user.record.position
        moves = position.moves()
        step = hex_user.scene.game.rules.step(position, moves[7 * hex_user.record.ply % len(moves)])
        play(hex_user, step)
        assert hex_user.moves[-1] == step.move
        hex_user.assert_scene_matches_record()
        if step.origin is not None:
            directions.add(direction_on_screen(hex_user, step))
    assert len(directions) == 6
    assert hex_user.heading == "GAME OVER"
    tiles = hex_user.record.position.board().tiles_taken
    assert [card.tiles.text() for card in hex_user.cards] == [f"{count} tiles" for count in tiles]
    assert f"In tiles: {tiles[0]} to {tiles[1]}" in hex_user.detail


def test_a_proved_result_reads_as_one_and_the_penguin_in_hand_shows_its_moves(hex_user):
    hex_user.open(SMALL_HEX)
    assert "about" not in hex_user.headline.lower()
    assert not hex_user.page.result.heading_button.isVisible()
    assert len(hex_user.tags) == 3
    assert hex_user.lit == set()
    assert hex_user.has_arrow
    hex_user.click(hex_tile("b1"))
    targets = {CELL_BY_NAME[move[3:]] for move in hex_user.record.position.moves() if move.startswith("b1")}
    assert hex_user.lit == targets
    assert hex_user.tags.keys() == targets
    assert not any("about" in tag for tag in hex_user.tags.values())


def test_the_fish_under_a_penguin_are_shown_and_a_bent_slide_is_refused(hex_user):
    hex_user.open(SMALL_HEX)
    hex_user.drag(hex_tile("b1"), hex_tile("d2"))
    assert "not in line" in hex_user.prompt
    hex_user.drag(hex_tile("b1"), hex_tile("c1"))
    assert sorted(sprite.look.fish for sprite in hex_user.sprites(FishCount)) == [1, 1, 1, 3]


def test_who_gets_what_tells_certain_ice_from_likely(hex_user):
    hex_user.open(
        {"game": "hex", "board": ["13.1221"], "penguins": 2, "setup": {"first": ["a1", "d1"], "second": ["g1", "f1"]}}
    )
    hex_user.press("Ctrl+Shift+W")
    hex_user.settle()
    faces = hex_user.faces
    blue = hex_user.scene.artist.styles[0]
    assert faces[1].owner == blue
    assert faces[1].is_sure
    assert faces[4].owner == blue
    assert not faces[4].is_sure


def test_the_computer_replies_and_the_game_is_reviewed_and_comes_back(launch):
    user = launch(game="hex")
    user.open(SMALL_HEX | {"players": ["human", "best"]})
    while user.record.position.turn is not None:
        analysis = user.controller.answers.analysis
        user.play(min(analysis.outcomes, key=lambda move: analysis.outcomes[move].margin))
    user.press("Ctrl+M")
    user.settle()
    assert "; the best move " in user.advice
    user.press("Esc")
    user.bench.shut_down()
    assert launch().moves == user.moves


def test_an_old_level_is_shown_and_saved_as_todays_and_another_can_be_chosen(hex_user):
    path = hex_user.open(SMALL_HEX | {"players": ["human", "strong"]})
    assert "Level 8" in hex_user.cards[1].role.text()
    hex_user.press("Ctrl+S")
    assert json.loads(path.read_text())["players"] == ["human", "8"]
    hex_user.set_player(1, "11")
    hex_user.press("Ctrl+S")
    hex_user.settle()
    assert json.loads(path.read_text())["players"] == ["human", "11"]


def test_games_under_an_old_level_and_under_todays_are_one_record(hex_user):
    games = hex_user.folder / "data" / "games"
    games.mkdir()
    (games / "2026-01-01-1000-00.a1b2_hex_human_best_first_4_1.floe").touch()
    hex_user.choose("Answers")
    hex_user.open("floe:hex 13.1; penguins 1", "game.txt")
    hex_user.document.match.seat(Seating.of("human", "12"))
    for move in "@a1", "a1-b1":
        hex_user.make(move)
        hex_user.settle()
    assert hex_user.page.result.advice.text() == "You beat Level 12. So far: 2 won, 0 lost."


def test_hex_labels_the_best_three_and_others_when_pointed_at_or_in_hand(launch):
    user = launch(game="hex")
    analysis = user.controller.answers.analysis
    best = {CELL_BY_NAME[move[1:]] for move in (analysis.best_move, *analysis.runners_up(2))}
    other = min(user.scene.targets.keys() - best)
    assert user.tags.keys() == best
    user.hover(other + 1)
    assert user.tags.keys() == best | {other}
    user.hover(user.tray())
    user.press(*["N"] * 30)
    assert user.tags.keys() == best | {user.scene.grip.focus}
    user.click(user.tray())
    assert len(user.tags) == 30


@pytest.mark.parametrize("target", ["a1", "b1", "a2", "c2", "a3", "b3"])
def test_the_gold_label_leaves_the_arrowhead_free_in_every_direction(user, target):
    rows = ["a1 b1", "a2 1 c2 . 1", "a3 b3"]  # The tiles around Blue's penguin are water, except for the target.
    board = [re.sub(r"[a-c]\d", ".", row.replace(target, "3")).replace(" ", "") for row in rows]
    user.open({"game": "hex", "board": board, "penguins": 1, "setup": {"first": ["b2"], "second": ["e2"]}})
    (label,) = user.sprites(Tag)
    centre = user.scene.geometry.box(CELL_BY_NAME[target]).center()
    tip_side = user.scene.stage.sprites["arrowhead"].box.center()
    assert label.look.is_best
    assert not label.box.contains(tip_side)
    assert not label.box.contains(centre)


def test_tile_names_are_optional_and_come_when_text_names_them(user):
    def named():
        return {sprite.look.name for sprite in user.sprites(TileName, FishCount)} - {""}

    user.open(SMALL_HEX)
    panel = user.page.result
    text = " ".join(label.text() for label in (panel.advice, panel.reason, panel.others))
    assert named() == {"e2", *re.findall(r"\b[a-h]\d\b", text)}
    user.press("Ctrl+Shift+A")
    assert named() == {"e2"}
    user.drag(hex_tile("b1"), hex_tile("d2"))
    assert named() == {"e2", "b1", "d2"}
    user.press("Ctrl+Shift+N")
    assert len(named()) == 13
