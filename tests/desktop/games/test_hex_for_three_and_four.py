"""Hex for three and four in the window."""

import re
from itertools import combinations
from random import Random

import pytest
from PySide6.QtGui import QImage, qAlpha, qGray
from PySide6.QtWidgets import QApplication

from core.games.hex.notation import rows_of
from core.model.document import Document
from core.model.record import Record
from desktop.games.hex.looks import Tag
from desktop.games.penguins.figures import STYLES
from desktop.storage import finished_games
from desktop.ui.paint import art_icon
from tests.support.window.examples import HEX_BOARD, HEX_FOR_THREE
from tests.support.window.steps import move_by_keys, play_out
from tests.support.window.stored import read_json


@pytest.mark.parametrize("play", [move_by_keys, lambda user, step: user.make(step.move)], ids=["keys", "drag"])
def test_two_people_and_two_computers_play_a_game_out_and_move_round(foursome, play):
    prompts = set()
    ice = foursome.scene.board.deal
    while not foursome.document.match.is_over:
        position = foursome.record.position
        if foursome.controller.own_game.can_collect:
            foursome.choose("Collect the rest")
            continue
        prompts.add(foursome.prompt.splitlines()[0])
        play(foursome, foursome.scene.game.rules.step(position, position.moves()[-1]))
        foursome.settle()
        foursome.assert_scene_matches_record()
        assert foursome.record.position != position
    totals = foursome.record.position.banked
    (entry,) = finished_games.entries("hex")
    assert {"Your move, Ann", "Your move, Ben"} <= prompts
    assert [card.score.text() for card in foursome.cards] == entry.totals
    assert entry.totals == list(map(str, totals))
    assert ["Ann", "Orange", "Ben", "Violet"][entry.winners[0]] in foursome.headline
    assert totals[entry.winners[0]] == max(totals)
    assert entry.ladder_level is None
    assert not entry.is_helped
    foursome.choose("Rematch")
    assert foursome.document.match.seating == (("2", "human", "5", "human"), ("", "Ben", "", "Ann"))
    assert rows_of(foursome.scene.board.deal) == rows_of(ice)
    assert foursome.prompt.splitlines()[0] == "Your move, Ben"


def test_one_who_resigns_is_replaced_by_the_strongest_level_and_sits_down_for_the_rematch(foursome, launch):
    foursome.play(foursome.record.position.moves()[0])
    foursome.will("Resign")
    foursome.choose("Resign")
    assert "Ben" in foursome.last_question
    foursome.press("Ctrl+Q")
    foursome = launch()
    card = foursome.cards[2]
    assert len(foursome.moves) == 4
    assert card.name.text() == "Green"
    assert card.role.accessibleName() == "Ben resigned; Level 5 plays on"
    play_out(foursome)
    foursome.choose("Rematch")
    assert foursome.prompt.startswith("Your move, Ben")


def test_undo_gives_a_seat_back_until_somebody_has_moved_on(foursome):
    for moves_on in (False, True):
        foursome.press("Ctrl+Home")
        foursome.play(foursome.record.position.moves()[-1 if moves_on else 0])
        foursome.will("Resign")
        foursome.choose("Resign")
        marked_as_last = {key[1] for key in foursome.scene.stage.sprites if key[0] == "last"}
        assert marked_as_last == {cell for cell, side in foursome.scene.board.pieces.items() if side != 0}
        if moves_on:
            foursome.play(foursome.record.position.moves()[0])
        foursome.choose("Undo")
        assert len(foursome.moves) == (4 if moves_on else 2)
        assert foursome.document.match.people == ([0] if moves_on else [0, 2])


def test_undo_brings_deleted_moves_back_before_it_takes_back_an_earlier_resignation(foursome):
    foursome.play(foursome.record.position.moves()[0])
    foursome.will("Resign")
    foursome.choose("Resign")
    moves = foursome.moves
    foursome.press("Ctrl+Del")
    assert foursome.moves == moves[:-1]
    foursome.press("Ctrl+Z")
    assert foursome.moves == moves
    assert foursome.document.match.resigned == (2,)
    foursome.press("Ctrl+Z")
    assert foursome.document.match.resigned == ()


def test_a_win_on_tiles_is_called_one(user):
    setup = {"banked": [3, 5, 5], "tiles": [3, 2, 4], "turn": "none"}
    user.open({"version": 2, "game": "hex", "board": ["111"], "sides": 3, "setup": setup | {"holes": ["a1"]}})
    assert user.headline == "Green wins on tiles"


def test_a_hint_and_undo_go_by_the_people(foursome):
    foursome.play(foursome.record.position.moves()[0])
    foursome.choose("Hint")
    foursome.play(foursome.scene.picture.suggestion.move)
    foursome.choose("Undo")
    assert len(foursome.moves) == 2
    assert foursome.prompt.startswith("Your move, Ben")


def test_the_suggestion_comes_with_expected_totals_that_are_called_estimates_until_they_are_proved(user):
    user.open(HEX_FOR_THREE)
    panel = user.page.result
    assert re.fullmatch(r"At the end: Blue about \d+, Orange about \d+, Green about \d+", panel.detail.text())
    assert panel.heading.text() == "ESTIMATE"
    assert [tag[:10] for tag in user.tags.values()] == ["Lead about"] * 3
    while not user.controller.own_game.can_collect:
        user.press("Space")
        user.settle()
    promised = panel.detail.text()
    assert panel.heading.text() == "BEST RESULT, PROVED"
    assert "about" not in promised
    user.press("Ctrl+Return")
    user.settle()
    assert panel.detail.text().startswith(promised.replace("At the end", "Final score"))


def test_the_likely_line_and_who_gets_what_have_every_side(user):
    user.open(HEX_FOR_THREE)
    user.press("Ctrl+Shift+W")
    user.settle()
    assert {look.owner for look in user.faces.values() if not look.is_stood_on} >= set(STYLES[:3])
    best = user.scene.picture.suggestion.move
    user.choose("Why?")
    user.press("Ctrl+End")
    assert user.moves[0] == best
    assert user.heading == "LIKELY PLAY"
    assert user.record.position.turn is None


@pytest.mark.parametrize("key", ["Ctrl+M", "Ctrl+R", "Ctrl+Shift+T", "Ctrl+Shift+G"])
def test_what_needs_two_sides_says_so(user, key):
    user.open(HEX_FOR_THREE)
    user.press(key)
    user.settle()
    assert "needs two sides" in user.prompt
    assert user.controller.is_playing
    assert not user.page.graph.isVisible()


def test_a_set_takes_no_game_for_three(user):
    user.open(HEX_FOR_THREE)
    user.trigger("add to set")
    assert "needs two sides" in user.notice
    user.open("floe:cards 1 2\nfloe:hex 2131/11231/1213; sides 3; penguins 1", "set.txt")
    assert "needs two sides" in user.notice
    assert user.controller.is_playing


def test_a_puzzle_seats_two_and_the_game_comes_back_with_three(user):
    user.open(HEX_FOR_THREE)
    counts = []
    for key in ("Ctrl+U", "Esc"):
        user.press(key)
        user.settle()
        counts.append(sum(card.isVisible() for card in user.page.findChildren(type(user.cards[0]))))
    assert counts == [2, 3]


def test_a_side_line_is_saved_copied_and_exported(user):
    path = user.open(HEX_FOR_THREE | {"names": ["Ann", "", ""]})
    user.press("PgUp")
    user.make("@e3")
    user.press("Ctrl+S", "Ctrl+C")
    saved = read_json(path)
    assert saved["version"] == 2
    assert saved["names"] == ["Ann", "", ""]
    assert saved["variations"][0]["moves"] == ["@e3"]
    assert QApplication.clipboard().text() == f"floe:hex {'/'.join(HEX_BOARD)}; sides 3; penguins 1; moves @b1 @f2 @e3"
    user.will(user.folder / "board.svg")
    user.trigger("export svg")
    assert "Ann 0, Orange 0, Green 0" in (user.folder / "board.svg").read_text()


def test_a_game_for_three_is_pasted_over_a_duel_and_a_duel_over_it(launch):
    user = launch(game="hex")
    user.new_game("human", "4")
    for text, sides in (("floe:hex 2131/11231/1213; sides 3; penguins 1", 3), ("floe:hex 11/131; penguins 1", 2)):
        QApplication.clipboard().setText(text)
        user.press("Ctrl+V")
        user.settle()
        assert user.document.match.seating.players == ("human",) * sides


def test_the_penguins_differ_in_greyscale_at_the_size_of_a_tile(floe_app):
    def greys(style):
        image = art_icon(style.art).pixmap(48).toImage().convertToFormat(QImage.Format.Format_ARGB32)
        pixels = (image.pixel(x, y) for x in range(48) for y in range(48))
        return [qGray(pixel) if qAlpha(pixel) > 200 else None for pixel in pixels]

    def share_that_differs(one, other):
        pairs = [pair for pair in zip(one, other, strict=True) if pair != (None, None)]
        return sum(None in pair or abs(pair[0] - pair[1]) > 25 for pair in pairs) / len(pairs)

    assert min(share_that_differs(*pair) for pair in combinations(map(greys, STYLES), 2)) > 0.45


def test_the_starred_move_has_the_greatest_figure_though_another_has_a_greater_total(launch):
    user = launch(game="hex")
    game = user.controller.game
    passed_over_a_greater_total = False
    for seed in range(12):
        record = Record(game.rules.start(game.dealer.random_deal(seed).for_sides(4, 2)))
        for _ in range(7):
            record.play(Random(seed).choice(record.position.moves()))
        user.bench.workspace.replace_game(Document(game, record))
        user.settle()
        user.click(user.tray())
        figures = {tag.look: int(tag.look.text.split()[-1].replace("−", "-")) for tag in user.sprites(Tag)}
        assert [figure for look, figure in figures.items() if look.is_best] == [max(figures.values())]
        analysis = user.controller.answers.analysis
        totals = [round(outcome.scores[analysis.side]) for outcome in analysis.outcomes.values()]
        if round(analysis.outcome.scores[analysis.side]) < max(totals):
            passed_over_a_greater_total = True
    assert passed_over_a_greater_total
