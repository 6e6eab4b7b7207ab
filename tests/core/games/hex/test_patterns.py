"""Every claim about a Hex move is checked against the written rules."""

import json
import re
from collections import Counter
from functools import cache
from random import Random

import pytest

from core.cancelling import Monitor
from core.files import position_line
from core.games.catalog import GAMES
from core.games.hex import dealing, tactics
from core.games.hex.grid import bits_of
from core.games.hex.notation import rows_of
from core.model.evaluation import Budget, run_to_end
from core.study import review
from core.study.analysis import analyse
from core.study.story import LINE_SHARE, short_line, story_of
from tests.support.command_line import floe
from tests.support.hex_oracle import Hex

HEX = GAMES["hex"]
BUDGET = Budget(nodes=20_000)
DOOR = "floe:hex 111.23/1111232/111.23; penguins 1; first c1; second c3"


def careless_games(count, tiles):
    """Yield (oracle, its state, position, move) for each move of `count` games in which half the moves are random."""
    for seed in range(count):
        random = Random(seed)
        ice = dealing.shuffled_board(seed, tiles, 2)
        oracle = Hex(rows_of(ice), 2)
        position = HEX.rules.start(ice)
        state = oracle.start
        while position.turn is not None:
            move = random.choice(position.moves())
            if random.random() < 0.5:
                move = analyse(HEX, position, Monitor(), Budget(nodes=300)).best_move
            yield oracle, state, position, move
            state = oracle.after(state, [move])
            position = position.play(move)


@cache
def mistakes():
    """Return (oracle, its state, position, move, fish lost, story) for each mistake in some careless games."""
    entries = []
    for oracle, state, position, move in careless_games(30, 27):
        assessment = run_to_end(HEX.solver.assessments(position, move, Monitor(), BUDGET))
        loss = review.loss_of(assessment, position.turn)
        if loss.is_mistake:
            story = story_of(HEX, position, move, assessment, Monitor(), BUDGET)
            entries.append((oracle, state, position, move, loss.amount, story))
    return entries


def cases_of(name):
    """Return (oracle, the side that suffers, tiles, fish lost, start, end, other end) for each pattern so named.

    The last three are the oracle's states before the pattern's line, after it, and as far along the other line.
    """
    cases = []
    for oracle, start, position, move, loss, story in mistakes():
        pattern = story.pattern
        if story.idea != name:
            continue
        played = short_line(HEX, position, move, BUDGET.divided_by(LINE_SHARE), Monitor())
        better = short_line(HEX, position, story.best_move, BUDGET.divided_by(LINE_SHARE), Monitor())
        own_line = better if pattern.is_missed else played
        other_line = played if pattern.is_missed else better
        assert pattern.line == own_line[: len(pattern.line)]
        side = 1 - position.turn if pattern.is_missed else position.turn
        assert (pattern.holder == side) == pattern.name.endswith(("trap", "dead_end"))
        end = oracle.after(start, pattern.line)
        other_end = oracle.after(start, other_line[: len(pattern.line)])
        cases.append((oracle, side, set(HEX.notation.cell_names(pattern.tiles)), loss, start, end, other_end))
    assert len(cases) >= 3
    return cases


def trapped_penguins(oracle, state, side):
    return [tile for tile in oracle.penguins(state, side) if len(oracle.room(state, tile)) <= 3]


@pytest.mark.parametrize("name", ["cut", "missed_cut"])
def test_cut_off_ice_could_be_reached_and_no_longer_can(name):
    for oracle, side, tiles, _, start, end, other in cases_of(name):
        assert tiles
        assert tiles <= oracle.reach(start, side) - oracle.reach(end, side)
        assert tiles <= oracle.free_tiles(end)
        assert tiles & oracle.free_tiles(other) <= oracle.reach(other, side)


@pytest.mark.parametrize("name", ["trap", "missed_trap"])
def test_a_trapped_penguin_has_three_tiles_at_most(name):
    for oracle, side, (tile,), _, _, end, other in cases_of(name):
        trapped = trapped_penguins(oracle, end, side)
        assert tile in trapped
        assert len(trapped) > len(trapped_penguins(oracle, other, side))


def test_a_lost_race_is_for_ice_worth_half_the_loss():
    for oracle, side, tiles, loss, _, end, _ in cases_of("race"):
        assert all(oracle.slides_to(end, 1 - side, tile) < oracle.slides_to(end, side, tile) for tile in tiles)
        assert oracle.fish_on(tiles) >= loss / 2


def test_a_race_is_mostly_for_one_stretch_of_ice_and_sometimes_for_several():
    races = [(position.deal, story.pattern) for _, _, position, _, _, story in mistakes() if story.pattern]
    shapes = [(ice, bits_of(pattern.tiles)) for ice, pattern in races if pattern.name == "race"]
    is_one_piece = Counter(tactics.richest_floe(ice, tiles) == tiles for ice, tiles in shapes)
    assert is_one_piece[True] > is_one_piece[False] > 0


def test_a_race_is_walked_away_from_only_if_the_move_alone_loses_it():
    lengths = Counter()
    for oracle, state, position, _, _, story in mistakes():
        pattern = story.pattern
        if pattern and pattern.name == "race":
            side = position.turn
            after = oracle.after(state, pattern.line[:1])
            if "walk away" in HEX.coach.describe_pattern(HEX.words, position, pattern, True).headline:
                lengths[len(pattern.line)] += 1
                for tile in HEX.notation.cell_names(pattern.tiles):
                    assert oracle.slides_to(after, 1 - side, tile) < oracle.slides_to(after, side, tile)
    assert lengths[1] > 0
    assert lengths[2] > 0


def test_fish_in_a_dead_end_are_what_the_best_walk_leaves():
    for oracle, side, tiles, _, _, end, _ in cases_of("dead_end"):
        own = oracle.reach(end, side) - oracle.reach(end, 1 - side)
        assert tiles
        assert tiles <= own
        assert oracle.best_walk(end, side, own) == oracle.fish_on(own - tiles)


def test_a_pattern_in_words_names_no_tile():
    for _, _, position, _, _, story in mistakes():
        if story.pattern is None:
            continue
        for is_yours in (True, False):
            texts = HEX.coach.describe_pattern(HEX.words, position, story.pattern, is_yours)
            assert not re.search(r"\b[a-h][1-8]\b|[{}]", " ".join(texts))


def states_if_side_moved(oracle, state, side):
    """Return the state after each move that `side` would have if it were to move."""
    free, penguins, unplaced, _ = state
    return [after for after, _ in oracle.takings((free, penguins, unplaced, side)).values()]


def test_what_a_suggestion_says_is_so():
    verbs = set()
    for oracle, before, position, move in careless_games(25, 40):
        side = position.turn
        rival = 1 - side
        after = oracle.after(before, [move])
        origin, _, target = move.partition("-")
        sentence = HEX.words.explain_move(position, move)
        verb = sentence.split()[1] if sentence else ""
        verbs.add(verb)
        figure = re.search(r"\d+", sentence)
        fish = int(figure[0]) if figure else 0
        if verb == "leaves":
            assert oracle.reach(before, rival)
            assert not oracle.penguins(after, rival)
        elif verb == "traps":
            assert any(len(oracle.room(before, tile)) > 3 for tile in trapped_penguins(oracle, after, rival))
        elif verb == "cuts":
            denied = oracle.reach(before, rival) - oracle.reach(after, rival)
            assert oracle.fish_on(denied & oracle.reach(after, side)) == fish
        elif verb == "gets":
            won = [
                tile
                for tile in oracle.reach(after, side)
                if oracle.slides_to(before, rival, tile) < oracle.slides_to(before, side, tile)
                and oracle.slides_to(after, side, tile) < oracle.slides_to(after, rival, tile)
            ]
            assert oracle.fish_on(won) >= fish > 0
        elif verb == "keeps":
            kept = oracle.reach(after, side) | {target}
            threats = states_if_side_moved(oracle, before, rival)
            assert max(oracle.fish_on(kept - oracle.reach(threat, side)) for threat in threats) >= fish > 0
        elif verb == "moves":
            threats = states_if_side_moved(oracle, before, rival)
            assert any(len(oracle.room(threat, origin)) <= 3 for threat in threats)
            assert len(oracle.room(after, target)) > 3
    assert verbs == {"", "leaves", "traps", "cuts", "gets", "keeps", "moves"}


def test_the_command_line_grades_a_move_and_names_its_pattern():
    first, reply = json.loads(floe("review", "-", "--json", text=f"{DOOR}; moves c1-b1 c3-c2").stdout)
    assert first["grade"] == "blunder"
    assert first["pattern"] == "cut"
    assert first["line"] == ["c1-b1", "c3-c2"]
    assert set(first["tiles"]) == {"d2", "e1", "f1", "e2", "f2", "g2", "e3", "f3"}
    assert reply["grade"] == "good"
    assert "pattern" not in reply


def test_a_cut_is_told_by_where_it_is():
    position = position_line.load(DOOR).record.position
    story = story_of(HEX, position, "c1-b1", review.assess(HEX, position, "c1-b1", Monitor()), Monitor())
    assert (
        HEX.coach.describe_pattern(HEX.words, position, story.pattern, True).headline
        == "Orange cuts you off from the east"
    )
