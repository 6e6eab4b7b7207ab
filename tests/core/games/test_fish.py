import random
import runpy
from array import array
from itertools import accumulate, permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.cancelling import Monitor
from core.errors import IllegalMoveError, ImpossiblePositionError
from core.files import floe_format
from core.games.catalog import GAMES
from core.games.fish.placement import PlacementSearch
from core.model.deal import Row
from core.model.document import Document
from core.model.holes import Holes
from core.model.position import Board
from core.model.record import Record
from tests.support.oracles import Penguins
from tests.support.paths import ROOT
from tests.support.shapes import HARD_SHAPES, SHAPES
from tests.support.strategies import draw_moves, rows

FISH = GAMES["fish"]


def position_after(row, moves):
    record = Record.of_moves(FISH.rules.start(Row(row)), moves.split())
    return record.main.position(record.main.end)


def board(ice, turn=0, row=None):
    """Return the board that `ice` draws, with a dot for a free tile, x for a hole and a digit for a penguin."""
    pieces = {tile: int(mark) for tile, mark in enumerate(ice) if mark.isdigit()}
    holes = Holes.of([tile for tile, mark in enumerate(ice) if mark == "x"])
    return Board(Row(row or [1] * len(ice)), range(len(ice)), (0, 0), turn, pieces, holes)


def search(row, placed):
    return PlacementSearch(array("q", accumulate(row, initial=0)), list(placed), Monitor().signals)


def test_the_judges_sample_is_a_draw():
    assert FISH.solver.margin(FISH.rules.start(Row([1, 3, 2, 2, 3, 2, 1])), Monitor()) == 0


@given(rows(FISH, longest=30), st.randoms())
def test_the_closed_forms_equal_the_claim_game(row, random):
    for tiles in permutations(random.sample(range(len(row)), 4)):
        blue = tuple(sorted(tiles[::2]))
        orange = tuple(sorted(tiles[1::2]))
        position = FISH.rules.start(Row(row))._replace(penguins=(blue, orange))
        assert search(row, tiles).value() == FISH.solver.margin(position, Monitor())


@pytest.mark.parametrize("shape", SHAPES)
def test_discarding_spans_changes_no_value(shape):
    """A ply's value must be the best of the next ply's, all the way down to plain leaves."""
    row = SHAPES[shape](120)
    draw = random.Random(shape)
    for count in (0, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3):
        placed = draw.sample(range(len(row)), count)
        values = {tile: -search(row, [*placed, tile]).value() for tile in range(len(row)) if tile not in placed}
        best = max(values.values())
        assert search(row, placed).value() == best
        assert search(row, placed).tiles_worth_at_least(best) == [tile for tile in values if values[tile] == best]


@given(st.lists(st.sampled_from([0, 1, 1, 2, 3, 7, 40]), min_size=6, max_size=40))
def test_discarding_the_replies_that_a_block_refutes_changes_no_value(row):
    """A search that starts after Orange's first placement never judges a block."""
    tiles = range(len(row))
    for first in tiles:
        values = {reply: -search(row, [first, reply]).value() for reply in tiles if reply != first}
        best = max(values.values())
        assert search(row, [first]).value() == best
        assert search(row, [first]).tiles_worth_at_least(best) == [tile for tile in values if values[tile] == best]


@given(st.data())
def test_moves_that_are_valued_together_get_the_outcomes_of_each_alone(data):
    position = FISH.rules.start(Row(data.draw(st.lists(st.integers(0, 9), min_size=8, max_size=30))))
    for _ in range(data.draw(st.integers(0, 4))):
        position = position.play(data.draw(st.sampled_from(position.moves())))
    moves = data.draw(st.permutations(position.moves()))
    each_alone = [FISH.solver.outcome(position.play(move), Monitor()) for move in moves]
    assert list(FISH.solver.outcomes_after(position, moves, Monitor())) == each_alone


def test_valuing_every_placement_takes_few_more_leaves_a_tile_on_a_longer_row():
    def leaves_per_tile(size):
        whole = search(SHAPES["random"](size), [])
        for tile in range(size):
            whole.value_of_tile(tile)
        return whole.leaves / size

    assert leaves_per_tile(4000) < 2.5 * leaves_per_tile(400)


def test_the_uncompiled_search_takes_the_same_steps_as_the_compiled_one():
    plain_search = runpy.run_path(str(ROOT / "core/games/fish/placement.py"))["PlacementSearch"]
    row = SHAPES["random"](40)
    for placed in ([], [7], [7, 30], [7, 30, 12], [7, 30, 12, 13]):
        plain = plain_search(Row(row).prefix_sums, placed, Monitor().signals)
        compiled = search(row, placed)
        assert plain.value() == compiled.value()
        assert plain.best_tile == compiled.best_tile
        assert plain.leaves == compiled.leaves


@given(st.data())
def test_set_up_positions_match_the_oracle(data):
    row = data.draw(rows(FISH, longest=11))
    rest = data.draw(st.lists(st.sampled_from("..x"), min_size=len(row) - 4, max_size=len(row) - 4))
    ice = "".join(data.draw(st.permutations([*"0011", *rest])))
    turn = data.draw(st.integers(0, 1))
    oracle = Penguins(row)
    state, taken = oracle.give_turn(ice, 4, turn, [0, 0])
    position = FISH.rules.set_up(board(ice, turn, row))
    assert FISH.solver.margin(position, Monitor()) == taken[0] - taken[1] + oracle.future(state)


@pytest.mark.parametrize(
    ("ice", "turn", "fault"),
    [
        ("0001.1", 0, "Blue needs two"),
        ("..x...", 0, "Holes appear"),
        ("0.....", 0, "Orange places next"),
        ("00.x1.", 0, "Orange needs two"),
    ],
)
def test_an_impossible_set_up_says_what_is_wrong(ice, turn, fault):
    with pytest.raises(ImpossiblePositionError, match=fault):
        FISH.rules.set_up(board(ice, turn))


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("3-8", "penguin on tile 5 is in the way"),
        ("3-1", "hole at tile 2"),
        ("3-2", "Tile 2 is a hole"),
        ("3-5", "Tile 5 is taken"),
        ("5-4", "no penguin on tile 5"),
        ("@4", "are placed"),
        ("3-99", "no tile 99"),
    ],
)
def test_a_refusal_says_why(move, why):
    with pytest.raises(IllegalMoveError, match=why):
        FISH.rules.set_up(board(".x0.1...01")).read(move)


def test_a_safe_gap_is_swept_a_step_at_a_time():
    assert FISH.solver.solve(position_after([1] * 9, "@5 @8 @6 @7"), Monitor())[1] == "5-4"


@pytest.mark.parametrize("shape", SHAPES | HARD_SHAPES)
def test_a_hasty_search_changes_no_value(shape):
    row = (SHAPES | HARD_SHAPES)[shape](900)
    whole = search(row, [])
    values = [-search(row, [tile]).value() for tile in range(len(row))]
    assert whole.value() == max(values)
    assert values[whole.best_tile] == max(values)


@pytest.mark.parametrize("shape", SHAPES)
def test_a_long_row_takes_few_leaves_a_tile(shape):
    whole = search(SHAPES[shape](50_000), [])
    whole.value()
    assert whole.leaves < 50 * 50_000


@given(st.sets(st.integers(0, 2100) | st.integers(0, 999_999)), st.integers(0, 2100) | st.integers(0, 999_999))
def test_holes_are_a_set_with_neighbours(tiles, tile):
    holes = Holes.of(tiles)
    assert list(holes) == sorted(tiles)
    assert holes.nearest_before(tile) == max((hole for hole in tiles if hole < tile), default=-1)
    assert holes.nearest_after(tile, 10**6) == min((hole for hole in tiles if hole > tile), default=10**6)
    assert {holes.flipped(tile)} == {Holes.of(tiles ^ {tile})}
    assert holes.flipped(tile, 1500) == Holes.of(tiles ^ set(range(tile, tile + 1500)))
    assert holes.shifted(tile, 1) == Holes.of([hole + 1 if hole >= tile else hole for hole in tiles])


@given(st.data())
def test_a_line_made_from_claims_is_legal_and_best(data):
    start, _ = draw_moves(data, FISH.rules.start(Row(data.draw(rows(FISH, longest=30)))), most=7)
    line = FISH.solver.best_line(start, Monitor())
    position = start
    owners = start.board().owners()
    for move in line.moves:
        owners[FISH.rules.step(position, move).target] = position.turn
        position = position.play(position.read(move))
    assert position.turn is None
    assert position.banked == line.totals
    assert owners == line.owners
    assert line.totals[0] - line.totals[1] == FISH.solver.margin(start, Monitor())


def test_a_million_of_the_richest_tiles_do_not_overflow():
    start = position_after([10**12] * 10**6, "@500000 @500001")
    line = FISH.solver.best_line(start, Monitor())
    assert line.totals[0] - line.totals[1] == FISH.solver.margin(start, Monitor())
    assert 0 < sum(line.totals) <= 10**18


def test_a_set_up_with_many_holes_is_saved_whole():
    start = FISH.rules.set_up(board("01." + "x." * 30_000 + "x.01"))
    saved = b"".join(floe_format.encode(floe_format.fields_of(Document(FISH, Record(start)))))
    loaded = floe_format.load(saved.decode()).record.start
    assert loaded._replace(deal=start.deal) == start  # Deals compare by identity.


def test_a_walk_to_the_end_of_the_ice_is_not_skipped():
    position = position_after([1] * 12, "@1 @6 @5 @7 5-4 7-8 4-3 8-9")
    assert position.skip_ahead(["3-2", "9-10"]) is None  # Blue is then stuck.
    skipped, _ = position_after([1] * 12, "@1 @6 @5 @7 5-4 7-8").skip_ahead(["4-3", "8-9"])
    assert skipped._replace(deal=position.deal) == position
