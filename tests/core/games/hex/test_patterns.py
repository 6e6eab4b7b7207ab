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
from core.games.hex import deals, ideas
from core.games.hex.grid import bits_of
from core.games.hex.notation import rows_of
from core.model.evaluation import Budget, last
from core.study import review
from core.study.analysis import analyse
from core.study.story import story_of
from tests.support.command_line import floe
from tests.support.hex_oracle import Hex

HEX = GAMES["hex"]
BUDGET = Budget(nodes=20_000)
DOOR = "floe:hex 111.23/1111232/111.23; penguins 1; first c1; second c3"


def careless_games(count, tiles):
    """Each move of each, with the oracle's state before it."""
    for seed in range(count):
        random, ice = Random(seed), deals.shuffled(seed, tiles, 2)
        oracle, position = Hex(rows_of(ice), 2), HEX.rules.start(ice)
        state = oracle.start
        while position.turn is not None:
            move = random.choice(position.moves())
            if random.random() < 0.5:
                move = analyse(HEX, position, Monitor(), Budget(nodes=300)).best_move
            yield oracle, state, position, move
            state, position = oracle.after(state, [move]), position.play(move)


@cache
def told_mistakes():
    told = []
    for oracle, state, position, move in careless_games(30, 27):
        found = last(HEX.solver.assessments(position, move, Monitor(), BUDGET))
        if (loss := review.loss_of(found, position.turn)).is_mistake:
            told.append((oracle, state, position, loss.amount, story_of(HEX, position, move, found, Monitor(), BUDGET)))
    return told


def sightings(*names):
    """Of each pattern so named: the side that suffers, its tiles, and the states after its line and the other one."""
    found = []
    for oracle, state, position, loss, (played, better, pattern) in told_mistakes():
        if pattern and pattern.name in names:
            own, other = (better, played) if pattern.is_missed else (played, better)
            assert pattern.line == own[: len(pattern.line)]
            side = 1 - position.turn if pattern.is_missed else position.turn
            assert (pattern.holder == side) == pattern.name.endswith(("trap", "dead_end"))
            ends = oracle.after(state, pattern.line), oracle.after(state, other[: len(pattern.line)])
            found.append((oracle, side, set(HEX.notation.cell_names(pattern.tiles)), loss, state, *ends))
    assert len(found) >= 3
    return found


@pytest.mark.parametrize("name", ["cut", "missed_cut"])
def test_cut_off_ice_could_be_reached_and_no_longer_can(name):
    for oracle, side, tiles, _, start, end, other in sightings(name):
        free_in_other = {oracle.names[tile] for tile in other[0]}
        assert tiles and tiles <= oracle.reach(start, side) - oracle.reach(end, side)
        assert tiles <= {oracle.names[tile] for tile in end[0]}
        assert tiles & free_in_other <= oracle.reach(other, side)


@pytest.mark.parametrize("name", ["trap", "missed_trap"])
def test_a_trapped_penguin_has_three_tiles_at_most(name):
    for oracle, side, (tile,), _, _, end, other in sightings(name):

        def trapped(state, oracle=oracle, side=side):
            return [each for each in oracle.penguins(state, side) if len(oracle.room(state, each)) <= 3]

        assert tile in trapped(end)
        assert len(trapped(end)) > len(trapped(other))


def test_a_lost_race_is_for_ice_worth_half_the_loss():
    for oracle, side, tiles, loss, _, end, _ in sightings("race"):
        assert all(oracle.slides_to(end, 1 - side, tile) < oracle.slides_to(end, side, tile) for tile in tiles)
        assert oracle.fish_on(tiles) >= loss / 2


def test_a_race_is_mostly_for_one_stretch_of_ice_and_sometimes_for_several():
    races = [(position.deal, story.pattern) for _, _, position, _, story in told_mistakes() if story.pattern]
    shapes = [(ice, bits_of(pattern.tiles)) for ice, pattern in races if pattern.name == "race"]
    is_one_piece = Counter(ideas.richest_floe(ice, tiles) == tiles for ice, tiles in shapes)
    assert is_one_piece[True] > is_one_piece[False] > 0


def test_a_race_is_walked_away_from_only_if_the_move_alone_loses_it():
    lengths = Counter()
    for oracle, state, position, _, (_, _, pattern) in told_mistakes():
        if pattern and pattern.name == "race":
            side, after = position.turn, oracle.after(state, pattern.line[:1])
            if "walk away" in HEX.coach.tell(HEX.words, position, pattern, True).headline:
                lengths[len(pattern.line)] += 1
                for tile in HEX.notation.cell_names(pattern.tiles):
                    assert oracle.slides_to(after, 1 - side, tile) < oracle.slides_to(after, side, tile)
    assert lengths[1] and lengths[2]


def test_fish_in_a_dead_end_are_what_the_best_walk_leaves():
    for oracle, side, tiles, _, _, end, _ in sightings("dead_end"):
        own = oracle.reach(end, side) - oracle.reach(end, 1 - side)
        assert tiles and tiles <= own
        assert oracle.best_walk(end, side, own) == oracle.fish_on(own - tiles)


def test_a_pattern_in_words_names_no_tile():
    for _, _, position, _, story in told_mistakes():
        for is_yours in (True, False) if story.pattern else ():
            assert not re.search(
                r"\b[a-h][1-8]\b|[{}]", " ".join(HEX.coach.tell(HEX.words, position, story.pattern, is_yours))
            )


def test_what_a_suggestion_says_is_so():
    kinds = Counter()
    for oracle, before, position, move in careless_games(25, 40):
        side, rival, after = position.turn, 1 - position.turn, oracle.after(before, [move])
        words = HEX.words.explain(position, move)
        kinds[kind := words.split()[1] if words else ""] += 1
        fish = int(figure[0]) if (figure := re.search(r"\d+", words)) else 0
        if kind == "leaves":
            assert oracle.reach(before, rival) and not oracle.penguins(after, rival)
        elif kind == "traps":
            penguins = oracle.penguins(after, rival)
            assert any(len(oracle.room(after, each)) <= 3 < len(oracle.room(before, each)) for each in penguins)
        elif kind == "cuts":
            denied = oracle.reach(before, rival) - oracle.reach(after, rival)
            assert oracle.fish_on(denied & oracle.reach(after, side)) == fish
        elif "race" in words:
            won = [
                tile
                for tile in oracle.reach(after, side)
                if oracle.slides_to(before, rival, tile) < oracle.slides_to(before, side, tile)
                and oracle.slides_to(after, side, tile) < oracle.slides_to(after, rival, tile)
            ]
            assert oracle.fish_on(won) >= fish > 0
        elif kind:
            threats = [
                oracle.after(state, [each]) for state in [(*before[:3], rival)] for each in oracle.takings(state)
            ]
            if kind == "keeps":
                kept = oracle.reach(after, side) | {move[3:]}
                assert max(oracle.fish_on(kept - oracle.reach(each, side)) for each in threats) >= fish > 0
            else:
                assert any(len(oracle.room(each, move[:2])) <= 3 for each in threats)
                assert len(oracle.room(after, move[3:])) > 3
    assert kinds.keys() == {"", "leaves", "traps", "cuts", "gets", "keeps", "moves"}


def test_the_command_line_grades_a_move_and_names_its_pattern():
    first, reply = json.loads(floe("review", "-", "--json", text=f"{DOOR}; moves c1-b1 c3-c2").stdout)
    assert (first["grade"], first["pattern"], first["line"]) == ("blunder", "cut", ["c1-b1", "c3-c2"])
    assert set(first["tiles"]) == {"d2", "e1", "f1", "e2", "f2", "g2", "e3", "f3"}
    assert (reply["grade"], "pattern" in reply) == ("good", False)


def test_a_cut_is_told_by_where_it_is():
    position = position_line.load(DOOR).record.position
    story = story_of(HEX, position, "c1-b1", review.assess(HEX, position, "c1-b1", Monitor()), Monitor())
    assert HEX.coach.tell(HEX.words, position, story.pattern, True).headline == "Orange cuts you off from the east"
