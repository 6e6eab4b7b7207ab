"""Every figure and sentence of a reason in Penguins, held to the written rules on thousands of positions."""

import json
import re
from collections import Counter
from functools import cache

import pytest

from core.cancelling import Monitor
from core.games.catalog import GAMES
from core.games.fish.faults import _PHRASES
from core.model.deal import Row
from core.model.position import NOBODY
from tests.support.command_line import floe_in_process
from tests.support.oracles import FREE
from tests.support.replay import assert_is_best_play, numbers_in, random_cases

FISH = GAMES["fish"]
WORDS = FISH.words
NAMES = ("Blue", "Orange")
STRETCH = r"tiles? \d+(?:–\d+)? \(\d+ fish\)"
SEEDS = range(4)


@cache
def cases(seed):
    return list(random_cases(FISH, seed, rows=110, sizes=range(4, 10), value_ranges=[(0, 2), (1, 3), (1, 30)]))


def reason_for(case, move=None):
    return FISH.solver.reason(case.position, move, Monitor())


def ends_of(move):
    """Return a move's origin, or None for a placement, and its target. Both count from 0."""
    origin, target = re.split("[@-]", move)
    return int(origin) - 1 if origin else None, int(target) - 1


def trails_of(case, moves):
    """Return for each penguin its side and the tiles that it stands on in turn, when the moves are played."""
    trails = [(int(mark), [tile]) for tile, mark in enumerate(case.state[0]) if mark.isdigit()]
    for move in moves:
        origin, target = ends_of(move)
        if origin is None:
            trails.append((case.side, [target]))
        else:
            next(tiles for _, tiles in trails if tiles[-1] == origin).append(target)
        case = case.after(move)
    return trails


def owners_of(case, moves):
    owners = [NOBODY] * len(case.row)
    for side, tiles in trails_of(case, moves):
        for tile in tiles:
            owners[tile] = side
    return owners


def tiles_walked_from(case, moves, tile):
    """Return the tiles that a penguin goes on to, once it has stood on `tile`."""
    trail = next(tiles for _, tiles in trails_of(case, moves) if tile in tiles)
    return sorted(trail[trail.index(tile) + 1 :])


def tiles_of(stretch, case):
    """Return the tiles that a text such as "tiles 3–5 (7 fish)" names, once its fish have been checked."""
    *ends, fish = numbers_in(stretch)
    tiles = list(range(ends[0] - 1, ends[-1]))
    assert sum(case.row[tile] for tile in tiles) == fish, (case, stretch)
    return tiles


def can_slide_to(case, side, tiles):
    """Tell whether a side could slide to all of the tiles with one penguin, if it were to move."""
    ice, placed, _ = case.state
    slides = [ends_of(move) for move in case.oracle.options((ice, placed, side))]
    return any({(origin, tile) for tile in tiles} <= set(slides) for origin, _ in slides)


def case_before_slide_from(case, moves, tile):
    """Play the moves up to the one that leaves `tile`, and return the case there."""
    for move in moves:
        if ends_of(move)[0] == tile:
            return case
        case = case.after(move)
    raise AssertionError((case, tile))


def case_before_slide_into(case, moves, tiles):
    """Play the moves up to the first slide that lands on one of the tiles, and return the case there."""
    slide = next(move for move in moves if ends_of(move)[0] is not None and ends_of(move)[1] in tiles)
    return case_before_slide_from(case, moves, ends_of(slide)[0])


@pytest.mark.parametrize("seed", SEEDS)
def test_the_json_of_explain_is_best_play_that_adds_up_to_the_margin(seed):
    for case in cases(seed)[::3]:
        arguments = ("solve", "--explain", "--json", "--line", "--after", " ".join(case.moves))
        answer = json.loads(floe_in_process(*arguments, text=str(case.row)).stdout)
        placements = answer["reason"]["placements"]
        assert answer["margin"] == case.margin
        assert answer["line"][0] == answer["best_move"]
        assert placements == [move for move in answer["line"] if move.startswith("@")]
        assert answer["totals"] == list(assert_is_best_play(case, answer["line"]).banked)

        standing = {tiles[0]: side for side, tiles in trails_of(case, placements)}
        totals = list(case.banked)
        for tile, side in standing.items():
            totals[side] += case.row[tile]
        ice = case.after(*placements).state[0]
        for claim in answer["reason"]["claims"]:
            first, last = claim["tiles"]
            side = standing.pop(claim["penguin"] - 1)
            assert claim["side"] == ("first", "second")[side]
            assert claim["penguin"] in (first - 1, last + 1)
            assert (first - 1, last) in [gap.span() for gap in re.finditer(r"\.+", ice)]
            assert claim["fish"] == sum(case.row[first - 1 : last])
            assert tiles_walked_from(case, answer["line"], claim["penguin"] - 1) == list(range(first - 1, last))
            totals[side] += claim["fish"]
        assert totals == answer["totals"]


@pytest.mark.parametrize("seed", SEEDS)
def test_the_suggestions_one_after_another_give_each_tile_to_the_side_that_the_reason_does(seed):
    for case in cases(seed):
        suggestions = []
        position = case.position
        while position.turn is not None:
            suggestions.append(FISH.solver.solve(position, Monitor())[1])
            position = position.play(suggestions[-1])
        reason = reason_for(case)
        assert reason.move == suggestions[0], case
        assert list(reason.line.owners) == owners_of(case, suggestions), case


@pytest.mark.parametrize("seed", SEEDS)
def test_every_sentence_on_every_move_is_true(seed):
    for case in cases(seed):
        for move in case.legal_moves:
            reason = reason_for(case, move)
            moves = list(reason.line.moves)
            assert moves[0] == move
            end = assert_is_best_play(case.after(move), moves[1:])
            assert list(reason.line.owners) == owners_of(case, moves)
            check_point(case, moves, reason.point(WORDS))
            check_steps(case, moves, reason.steps(WORDS))
            check_note(case, moves, reason.note(WORDS))
            for side, text in reason.sum_lines(WORDS):
                *terms, total = numbers_in(text)
                assert text.startswith(NAMES[side])
                assert sum(terms) == total == end.banked[side], (case, text)


def check_point(case, moves, text):
    origin, target = ends_of(moves[0])
    rival = 1 - case.side
    if block := re.match(rf"It blocks {NAMES[rival]}’s penguin on tile (\d+)\. ", text):
        blocked = int(block[1]) - 1
        assert abs(blocked - target) == 1
        assert case.state[0][blocked] == str(rival)
        assert case.state[0][2 * target - blocked] == FREE
        text = text[block.end() :]
    if claim := re.fullmatch(rf"It claims ({STRETCH})( before {NAMES[rival]} can slide in|, where .* go)\.", text):
        tiles = tiles_of(claim[1], case)
        assert tiles_walked_from(case, moves, origin) == tiles
        assert can_slide_to(case, rival, tiles) == claim[2].startswith(" before")
        assert not any(can_slide_to(case.after(moves[0]), rival, [tile]) for tile in tiles)
    elif claim := re.fullmatch(rf"With best play, this penguin goes on to claim ({STRETCH})\.", text):
        assert tiles_walked_from(case, moves, target) == tiles_of(claim[1], case)
    else:
        assert tiles_walked_from(case, moves, target) == []
        later_trails = [
            tiles[1:] for side, tiles in trails_of(case, moves) if side == case.side and target not in tiles
        ]
        partner_claims = re.fullmatch(rf"With best play, .* its own tile, and its partner claims ({STRETCH})\.", text)
        assert partner_claims or text == "With best play, this penguin gets only the tile under it."
        assert sorted(later_trails[0]) == (tiles_of(partner_claims[1], case) if partner_claims else [])


def check_steps(case, moves, steps):
    for index, text in enumerate(steps):
        claim = re.fullmatch(rf"(\w+)’s penguin on tile (\d+) claims ({STRETCH})(, before \w+ can)?\.", text)
        if claim is None:
            origin, target = ends_of(moves[index])
            assert text.startswith(NAMES[case.after(*moves[:index]).side])
            assert numbers_in(text) == [tile + 1 for tile in (origin, target) if tile is not None]
            continue
        side = NAMES.index(claim[1])
        penguin = int(claim[2]) - 1
        tiles = tiles_of(claim[3], case)
        before = case_before_slide_from(case, moves, penguin)
        assert before.side == side
        assert tiles_walked_from(case, moves, penguin) == tiles
        assert can_slide_to(before, 1 - side, tiles) == bool(claim[4]), (case, text)


def check_note(case, moves, text):
    what_if = rf"On its turn, (\w+) claims ({STRETCH})\. If it claimed ({STRETCH}) instead, \w+ would get ({STRETCH})\."
    if match := re.fullmatch(what_if, text):
        tiles = tiles_of(match[2], case)
        lost = tiles_of(match[4], case)
        before = case_before_slide_into(case, moves, tiles)
        assert NAMES[before.side] == match[1]
        assert owners_of(case, moves)[lost[0]] != 1 - before.side
        best_lead = max(map(before.lead_after, before.legal_moves))
        slides = [move for move in before.legal_moves if ends_of(move)[1] in tiles_of(match[3], case)]
        worse_lines = [reason_for(before, move).line.moves for move in slides if before.lead_after(move) < best_lead]
        assert any({owners_of(before, line)[tile] for tile in lost} == {1 - before.side} for line in worse_lines)
    elif match := re.fullmatch(rf"Both sides can reach ({STRETCH}), and (\w+) claims first\.", text):
        tiles = tiles_of(match[1], case)
        before = case_before_slide_into(case, moves, tiles)
        assert NAMES[before.side] == match[2]
        assert can_slide_to(before, 0, tiles)
        assert can_slide_to(before, 1, tiles)
    elif text:
        assert text.startswith("No stretch lies between rival penguins")
        opening = [move for move in moves if move.startswith("@")] or moves[:1]
        assert not re.search(r"0\.+1|1\.+0", case.after(*opening).state[0])


def test_every_mistake_has_an_idea_whose_sentences_are_true():
    ideas = Counter()
    for case in (case for seed in SEEDS for case in cases(seed)):
        best = reason_for(case)
        best_moves = list(best.line.moves)
        for move in case.legal_moves:
            if case.lead_after(move) < case.lead_after(best.move):
                played = reason_for(case, move)
                fault = played.fault_against(best)
                ideas[fault.name] += 1
                texts = fault.texts(WORDS)
                stake = check_stake(case, list(played.line.moves), best_moves, texts.sentence)
                assert list(fault.stake) == stake
                check_headline(case, list(played.line.moves), best_moves, fault.name, texts.headline, stake)
    assert ideas.keys() == _PHRASES.keys()
    assert ideas.total() > 5000


def check_stake(case, moves, best_moves, text):
    """Check who gets the stretch that a fault names after each of the two moves, and return its tiles."""
    remedy = rf"The best move (?:leaves that ice to nobody|keeps that ice for ({NAMES[case.side]}))\."
    match = re.fullmatch(
        rf"(Nobody|{NAMES[1 - case.side]}) then gets ({STRETCH}), in the dashed frame\. {remedy}", text
    )
    tiles = tiles_of(match[2], case)
    assert sum(case.row[tile] for tile in tiles) > 0
    assert {owners_of(case, moves)[tile] for tile in tiles} == {NOBODY if match[1] == "Nobody" else 1 - case.side}
    assert {owners_of(case, best_moves)[tile] for tile in tiles} == {case.side if match[3] else NOBODY}
    return tiles


def check_headline(case, moves, best_moves, idea, headline, stake):
    rival = 1 - case.side
    origin, target = ends_of(moves[0])
    _, best_target = ends_of(best_moves[0])
    tile = numbers_in(headline)[-1] - 1 if numbers_in(headline) else None
    owners = owners_of(case, moves)
    after = case.after(moves[0])
    match idea:
        case "stopped_short":
            beyond = target + (1 if target > origin else -1)
            assert can_slide_to(after, rival, [beyond])
            assert owners[beyond] == rival
        case "split":
            assert after.state[0][target - 1] == after.state[0][target + 1] == FREE
        case "wrong_way":
            behind = origin - (1 if target > origin else -1)
            assert f"{origin + 1}-{behind + 1}" in case.legal_moves
            assert owners[behind] != case.side
        case "too_late":
            plies = [ply for ply, move in enumerate(moves) if ends_of(move)[0] is not None]
            befores = [case.after(*moves[:ply]) for ply in plies]
            shared = next(tiles for _, tiles in trails_of(case, moves) if stake[0] in tiles)
            assert owners[stake[0]] == rival
            assert any(
                before.side == rival and can_slide_to(before, rival, [tile]) and can_slide_to(before, case.side, [tile])
                for before in befores
                for tile in shared
            )
        case "stepped_in" | "left_open" | "last_placement":
            assert moves[1] == f"@{numbers_in(headline)[0]}"
            assert f"@{tile + 1}" in moves[1:]
            assert set(stake) <= {tile, *tiles_walked_from(case, moves, tile)}
            assert (rival, tile) not in [(side, tiles[0]) for side, tiles in trails_of(case, best_moves)]
            assert owners[tile] == rival
            assert (moves[1] != f"@{tile + 1}") == (idea == "last_placement")
            assert (abs(tile - target) == 1) == (idea == "stepped_in") or idea == "last_placement"
        case "missed_block":
            best_placements = [tiles[0] for side, tiles in trails_of(case, best_moves) if side == case.side]
            assert owners[tile] == rival
            assert set(best_placements) & set(tiles_walked_from(case, moves, tile))
        case "rich_tile":
            assert stake == [tile] == [best_target]
            assert case.row[tile] > case.row[target]
        case "out_of_reach":
            assert all(owners[tile] != case.side for tile in stake)


def test_of_two_equal_claims_the_one_that_wastes_fewer_fish_is_made():
    line = FISH.solver.best_line(FISH.rules.start(Row([2, 2, 2, 1, 1, 2, 1, 3, 3, 2, 2])), Monitor())
    assert line.totals == (11, 10)


def test_of_equal_claims_a_contested_one_comes_first():
    position = FISH.rules.start(Row([2, 1, 1, 3, 1, 2, 3]))
    for placement in ("@2", "@1", "@4", "@6"):
        position = position.play(placement)
    assert FISH.solver.reason(position, None, Monitor()).move == "4-5"


def test_a_long_row_has_as_few_steps_as_a_short_one():
    row = next(FISH.dealer.random_rows(20_000, 0, 10**12, seed=1))
    reason = FISH.solver.reason(FISH.rules.start(row), None, Monitor())
    assert len(reason.steps(WORDS)) <= 8
    assert reason.line.outcome.margin == FISH.solver.margin(FISH.rules.start(row), Monitor())
