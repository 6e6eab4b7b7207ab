"""Hex for three and four in the window."""

import json
import re
from itertools import combinations
from random import Random

import pytest
from PySide6.QtGui import QImage, qGray
from PySide6.QtWidgets import QApplication

from core.games.hex.notation import rows_of
from core.model.document import Document
from core.model.record import Record
from desktop.games.hex.looks import Tag
from desktop.games.penguins.figures import STYLES
from desktop.state import archive
from desktop.ui.paint import art_icon
from tests.desktop.test_hex import by_keys
from tests.desktop.test_playing_again import play_out

BOARD = ["21312", "112311", "12131", "311211"]
FOR_THREE = {"version": 2, "game": "hex", "board": BOARD, "sides": 3, "penguins": 1, "moves": ["@b1", "@f2", "@c3"]}


@pytest.fixture
def table(launch):
    user = launch(game="hex")
    user.new_game("human", "2", "human", "5", names=["Ann", "", "Ben"], board="quick", seed="7")
    return user


@pytest.mark.parametrize("play", [by_keys, lambda user, step: user.make(step.move)], ids=["keys", "drag"])
def test_two_people_and_two_computers_play_a_game_out_and_move_round(table, play):
    prompts, ice = set(), table.scene.board.deal
    while not table.document.match.is_over:
        position = table.record.position
        if table.controller.home.can_collect:
            table.choose("Collect the rest")
            continue
        prompts.add(table.prompt.splitlines()[0])
        play(table, table.scene.game.rules.step(position, position.moves()[-1]))
        table.settle()
        table.assert_scene_matches_record()
        assert table.record.position != position
    totals, (entry,) = table.record.position.banked, archive.entries("hex")
    assert {"Your move, Ann", "Your move, Ben"} <= prompts
    assert [card.score.text() for card in table.page.players] == entry.totals == list(map(str, totals))
    assert ["Ann", "Orange", "Ben", "Violet"][entry.winners[0]] in table.headline
    assert (totals[entry.winners[0]], entry.level, entry.is_helped) == (max(totals), None, False)
    table.choose("Rematch")
    assert table.document.match.seating == (("2", "human", "5", "human"), ("", "Ben", "", "Ann"))
    assert (rows_of(table.scene.board.deal), table.prompt.splitlines()[0]) == (rows_of(ice), "Your move, Ben")


def test_one_who_resigns_is_replaced_by_the_strongest_level_and_sits_down_for_the_rematch(table, launch):
    table.make(table.record.position.moves()[0])
    table.settle()
    table.will("Resign")
    table.choose("Resign")
    assert "Ben" in table.last_question
    table.press("Ctrl+Q")
    table = launch()
    card = table.page.players[2]
    assert (len(table.moves), card.name.text(), card.role.text()) == (4, "Green", "Ben resigned; Level 5 plays on")
    play_out(table)
    table.choose("Rematch")
    assert table.prompt.startswith("Your move, Ben")


def test_undo_gives_a_seat_back_until_somebody_has_moved_on(table):
    for moves_on in (False, True):
        table.press("Ctrl+Home")
        table.make(table.record.position.moves()[-moves_on])
        table.settle()
        table.will("Resign")
        table.choose("Resign")
        assert {key[1] for key in table.scene.stage.sprites if key[0] == "last"} == {
            cell for cell, side in table.scene.board.pieces.items() if side
        }
        if moves_on:
            table.make(table.record.position.moves()[0])
            table.settle()
        table.choose("Undo")
        assert (len(table.moves), table.document.match.people) == ((4, [0]) if moves_on else (2, [0, 2]))


def test_a_win_on_tiles_is_called_one(user):
    setup = {"banked": [3, 5, 5], "tiles": [3, 2, 4], "turn": "none"}
    user.open({"version": 2, "game": "hex", "board": ["111"], "sides": 3, "setup": setup | {"holes": ["a1"]}})
    assert user.headline == "Green wins on tiles"


def test_a_hint_and_undo_go_by_the_people(table):
    table.make(table.record.position.moves()[0])
    table.settle()
    table.choose("Hint")
    table.make(table.scene.picture.suggestion.move)
    table.settle()
    table.choose("Undo")
    assert (len(table.moves), table.prompt[:14]) == (2, "Your move, Ben")


def test_the_suggestion_comes_with_expected_totals_that_are_called_estimates_until_they_are_proved(user):
    user.open(FOR_THREE)
    panel = user.page.result
    assert re.fullmatch(r"At the end: Blue about \d+, Orange about \d+, Green about \d+", panel.detail.text())
    assert (panel.heading.text(), [tag[:10] for tag in user.tags.values()]) == ("ESTIMATE", ["Lead about"] * 3)
    while not user.controller.home.can_collect:
        user.press("Space")
        user.settle()
    promised = panel.detail.text()
    assert (panel.heading.text(), "about" in promised) == ("BEST RESULT, PROVED", False)
    user.press("Ctrl+Return")
    user.settle()
    assert panel.detail.text().startswith(promised.replace("At the end", "Final score"))


def test_the_likely_line_and_who_gets_what_have_every_side(user):
    user.open(FOR_THREE)
    user.press("Ctrl+Shift+W")
    user.settle()
    assert {look.owner for look in user.faces.values() if not look.is_stood_on} >= set(STYLES[:3])
    best = user.scene.picture.suggestion.move
    user.choose("Show best line")
    user.press("Ctrl+End")
    assert (user.moves[0], user.page.result.heading.text(), user.record.position.turn) == (best, "A LIKELY LINE", None)


@pytest.mark.parametrize("key", ["Ctrl+M", "Ctrl+R", "Ctrl+Shift+L", "Ctrl+Shift+T", "Ctrl+Shift+G"])
def test_what_needs_two_sides_says_so(user, key):
    user.open(FOR_THREE)
    user.press(key)
    user.settle()
    assert ("needs two sides" in user.prompt, bool(user.controller.playing), user.page.graph.isVisible()) == (
        True,
        True,
        False,
    )


def test_a_set_takes_no_game_for_three(user):
    user.open(FOR_THREE)
    user.bench.menus.actions["add to set"].trigger()
    assert "needs two sides" in user.notice
    user.open("floe:cards 1 2\nfloe:hex 2131/11231/1213; sides 3; penguins 1", "set.txt")
    assert ("needs two sides" in user.notice, bool(user.controller.playing)) == (True, True)


def test_a_puzzle_seats_two_and_the_game_comes_back_with_three(user):
    user.open(FOR_THREE)
    counts = []
    for key in ("Ctrl+U", "Esc"):
        user.press(key)
        user.settle()
        counts.append(sum(card.isVisible() for card in user.page.findChildren(type(user.page.players[0]))))
    assert counts == [2, 3]


def test_a_side_line_is_saved_copied_and_exported(user):
    path = user.open(FOR_THREE | {"names": ["Ann", "", ""]})
    user.press("PgUp")
    user.make("@e3")
    user.press("Ctrl+S", "Ctrl+C")
    saved = json.loads(path.read_text())
    assert (saved["version"], saved["names"], saved["variations"][0]["moves"]) == (2, ["Ann", "", ""], ["@e3"])
    assert QApplication.clipboard().text() == f"floe:hex {'/'.join(BOARD)}; sides 3; penguins 1; moves @b1 @f2 @e3"
    user.will(user.folder / "board.svg")
    user.bench.menus.actions["export svg"].trigger()
    assert "Ann 0, Orange 0, Green 0" in (user.folder / "board.svg").read_text()


def test_a_game_for_three_is_pasted_over_a_duel_and_a_duel_over_it(launch):
    user = launch(game="hex")
    user.new_game("human", "4")
    for text, sides in (("floe:hex 2131/11231/1213; sides 3; penguins 1", 3), ("floe:hex 11/131; penguins 1", 2)):
        QApplication.clipboard().setText(text)
        user.will(*["Don’t save"] * (sides == 2))
        user.press("Ctrl+V")
        user.settle()
        assert user.document.match.seating.players == ("human",) * sides


def test_the_editor_seats_four_and_its_draft_outlives_quit(launch):
    user = launch(game="hex")
    user.press("Ctrl+E")
    for button in ("Players: 2", "Players: 3", "Blank board", "Penguins a side"):
        user.choose(button)
    user.type("b1o1g1v2")
    user.page.editor.turns[3].click()
    user.page.editor.banked[2].setFocus()
    user.type("7")
    user.press("Ctrl+Q")
    user = launch()
    user.choose("Accept")
    assert user.penguins == {cell: style.art for cell, style in enumerate(STYLES)}
    assert (user.record.position.banked, user.prompt.splitlines()[0]) == ((0, 0, 7, 0), "Violet to move")
    user.press("Ctrl+E")
    user.choose("Players: 4")
    assert (len(user.penguins), user.scene.board.banked, user.scene.board.turn) == (2, (0, 0), 0)


def test_a_screen_reader_hears_every_move_the_turn_a_hint_and_all_four_scores(table):
    table.hear()
    table.hold(table.bench.solver)
    assert "Move 1, Ann: place on" in table.hear("N", "Return")
    table.let_go_of(table.bench.solver)
    assert re.search(r"Move 2, Orange: place on \w\d\. Your move, Ben", table.hear())
    assert "Hint: place on" in table.hear("Ctrl+H")
    assert "Ann 0, Orange 0, Ben 0, Violet 0" in table.hear("Ctrl+I")


def test_the_penguins_differ_in_greyscale_at_the_size_of_a_tile(floe_app):
    def greys(style):
        image = art_icon(style.art).pixmap(48).toImage().convertToFormat(QImage.Format.Format_ARGB32)
        pixels = (image.pixel(x, y) for x in range(48) for y in range(48))
        return [qGray(pixel) if pixel >> 24 > 200 else None for pixel in pixels]

    def share_that_differs(one, other):
        pairs = [pair for pair in zip(one, other, strict=True) if pair != (None, None)]
        return sum(None in pair or abs(pair[0] - pair[1]) > 25 for pair in pairs) / len(pairs)

    assert min(share_that_differs(*pair) for pair in combinations(map(greys, STYLES), 2)) > 0.45


def test_the_starred_move_has_the_greatest_figure_though_another_has_a_greater_total(launch):
    user = launch(game="hex")
    game, passed_over = user.controller.game, 0
    for seed in range(12):
        record = Record(game.rules.start(game.dealer.random_deal(seed).for_sides(4, 2)))
        for _ in range(7):
            record.play(Random(seed).choice(record.position.moves()))
        user.bench.files.replace_game(Document(game, record))
        user.settle()
        user.click(user.tray())
        figures = {tag.look: int(tag.look.text.split()[-1].replace("−", "-")) for tag in user.sprites(Tag)}
        assert [figure for look, figure in figures.items() if look.best] == [max(figures.values())]
        analysis = user.controller.answers.analysis
        totals = [round(outcome.scores[analysis.side]) for outcome in analysis.outcomes.values()]
        passed_over += round(analysis.outcome.scores[analysis.side]) < max(totals)
    assert passed_over
