"""What every game must do, held against its literal-rules oracle."""

from itertools import accumulate, count
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.cancelling import CancelledError, Monitor
from core.errors import IllegalMoveError, UnreadableMoveError
from core.files import floe_format, position_line
from core.games.catalog import ROW_GAMES
from core.model import editing
from core.model.deal import LARGEST, Row
from core.model.document import Document
from core.model.evaluation import Budget, last
from core.model.position import FIRST, SECOND, has_two_sides
from core.model.record import Record
from core.study.analysis import analyse
from core.study.opponent import choose_move
from tests.support.strategies import deals, each_game, each_row_game, each_seating, each_table, oracle_of, some_play

PLENTY = Budget(nodes=20_000)


def forecast(game, position):
    return last(game.solver.evaluations(position, Monitor(), PLENTY._replace(all_moves=True)))


def answer(game, position):
    return game.solver.outcome(position, Monitor()) if has_two_sides(position) else forecast(game, position)


@each_game
@given(data=st.data())
def test_every_step_of_a_game_matches_the_oracle(game, data):
    deal = data.draw(deals(game))
    oracle, position = oracle_of(game, deal), game.rules.start(deal)
    state, banked = oracle.start, (0, 0)
    while True:
        options = oracle.options(state)
        lead = banked[0] - banked[1]
        margins = {move: lead + taken[0] - taken[1] + oracle.future(after) for move, (after, taken) in options.items()}
        analysis = analyse(game, position, Monitor())
        assert (position.turn, position.banked) == (state[-1], banked)
        assert analysis.outcome.margin == lead + oracle.future(state)
        assert {
            move: game.solver.outcome(position.play(move), Monitor()).margin for move in position.moves()
        } == margins
        best = {move for move, margin in margins.items() if margin == analysis.outcome.margin}
        is_settled_by_tiles = position.board().tiles_taken and analysis.outcome.margin == 0
        assert is_settled_by_tiles or set(analysis.best_moves(Monitor())) == best
        assert analysis.outcome.exact
        assert analysis.best_move in (best or {None})
        if not options:
            return
        move = data.draw(st.sampled_from(sorted(options)))
        position = position.play(position.read(move.lower()))
        state, taken = options[move]
        banked = (banked[0] + taken[0], banked[1] + taken[1])


@each_game
@given(data=st.data())
def test_a_best_line_keeps_the_margin_and_its_owners_add_up(game, data):
    start, _ = some_play(data, game.rules.start(data.draw(deals(game, longest=40))))
    analysis = analyse(game, start, Monitor())
    line, position = analysis.best_line(Monitor()), start
    for move in line.moves:
        assert position.board().tiles_taken or move == analyse(game, position, Monitor()).best_move
        position = position.play(position.read(move))
    assert position.turn is None
    assert (position.banked, game.rules.final_outcome(position), line.outcome.exact) == (
        line.totals,
        analysis.outcome,
        True,
    )
    assert line.totals[0] - line.totals[1] == analysis.outcome.margin
    for side in (FIRST, SECOND):
        owned = sum(value for value, owner in zip(start.deal.values, line.owners, strict=True) if owner == side)
        assert start.banked[side] + owned == line.totals[side]


@each_table
@given(data=st.data())
def test_every_step_of_a_game_for_more_matches_the_oracle(game, sides, data):
    deal = data.draw(deals(game, sides=sides))
    oracle, position = oracle_of(game, deal), game.rules.start(deal)
    state, had = oracle.start, [(0, 0)] * sides

    def after(had, taken):
        gains = [(sum(map(oracle.fish.get, tiles)), len(tiles)) for tiles in taken]
        return [(a + c, b + d) for (a, b), (c, d) in zip(had, gains, strict=True)]

    def check(standings, had, state):
        """Each side has its own best ending, and the best of those win."""
        bests = map(max, zip(*oracle.endings(state), strict=True))
        ends = [(a + c, b + d) for (a, b), (c, d) in zip(had, bests, strict=True)]
        assert (list(standings.scores), standings.exact) == ([fish for fish, _ in ends], True)
        assert standings.winners == [side for side, end in enumerate(ends) if end == max(ends)]

    while True:
        options, found = oracle.takings(state), forecast(game, position)
        assert (position.turn, list(zip(position.banked, position.tiles_taken, strict=True))) == (state[-1], had)
        assert sorted(position.moves()) == sorted(found.moves) == sorted(options)
        assert found.outcome.exact != oracle.is_contested(state)
        assert found.moves.get(found.best_move, found.outcome) == found.outcome
        assert sum(found.outcome.scores) <= sum(deal.values) + 0.2
        if found.outcome.exact:
            check(found.outcome, had, state)
            for move, (later, taken) in options.items():
                check(found.moves[move], after(had, taken), later)
        if not options:
            return
        move = data.draw(st.sampled_from(sorted(options)))
        position, state, had = position.play(position.read(move)), options[move][0], after(had, options[move][1])


@each_table
@given(data=st.data())
def test_a_likely_line_ends_the_game_and_is_exact_only_if_nothing_was_contested(game, sides, data):
    position, _ = some_play(data, game.rules.start(data.draw(deals(game, sides=sides))))
    (moves, _, _, standings), found = game.solver.best_line(position, Monitor(), PLENTY), forecast(game, position)
    for move in moves:
        position = position.play(position.read(move))
    assert (position.turn, position.banked, standings.exact) == (None, standings.scores, found.outcome.exact)
    assert not standings.exact or standings == found.outcome


@each_seating
@given(data=st.data())
def test_a_position_set_up_from_its_board_has_the_same_answer(game, sides, data):
    position, _ = some_play(data, game.rules.start(data.draw(deals(game, sides=sides))))
    board = editing.trimmed(position.board())
    if board.span:
        again = game.rules.set_up(board)
        assert (again.turn, again.moves()) == (position.turn, position.moves())
        assert answer(game, again) == answer(game, position)


@each_seating
@given(data=st.data())
def test_read_accepts_exactly_the_legal_moves(game, sides, data):
    position, _ = some_play(data, game.rules.start(data.draw(deals(game, sides=sides))))
    names = [*range(10), *(letter + row for letter in "aBcde" for row in "0123456"[: 4 if sides == 2 else 7])]
    texts = ["L", "R", "", "@", *(f"@{a}" for a in names), *(f"{a}-{b}" for a in names for b in names)]
    accepted = set()
    for text in texts:
        try:
            accepted.add(position.read(text))
        except (IllegalMoveError, UnreadableMoveError) as error:
            assert str(error).endswith(".")
            assert position.skip_ahead([text]) is None
    assert accepted == set(position.moves())


@each_row_game
def test_the_largest_row_of_the_largest_values_does_not_overflow(game):
    size = game.rules.limits.most - 1
    ones, largest = (game.solver.margin(game.rules.start(Row([value] * size)), Monitor()) for value in (1, LARGEST))
    assert ones != 0
    assert largest == ones * LARGEST


@each_game
def test_cancelled_work_gives_no_answer(game):
    monitor = Monitor()
    monitor.cancel()
    with pytest.raises(CancelledError):
        analyse(game, game.rules.start(game.dealer.random_deal(1)), monitor)


@each_game
def test_moves_share_the_deal(game):
    start = game.rules.start(game.dealer.random_deal(1))
    assert start.play(start.moves()[0]).deal is start.deal


@each_seating
@given(data=st.data())
def test_skipping_ahead_is_playing_move_by_move(game, sides, data):
    """Along a best line, which soon only walks, with a fault put in now and then."""
    deal = data.draw(st.integers(8, 60).map(range).map(Row) if game.id in ROW_GAMES else deals(game, sides=sides))
    start, _ = some_play(data, game.rules.start(deal), most=6)
    moves = list(game.solver.best_line(start, Monitor(), PLENTY).moves)
    for position, first in zip(accumulate(moves, lambda at, move: at.play(move), initial=start), count()):
        run = moves[first : first + data.draw(st.integers(1, 8))]
        if run and data.draw(st.integers(0, 3)) == 0:
            run[data.draw(st.integers(0, len(run) - 1))] = data.draw(
                st.sampled_from([*moves, "l", "01-2", "@b1", "a1-c1"])
            )
        if run and (skipped := position.skip_ahead(run)):
            movers = []
            for move in run:
                assert position.read(move) == move
                movers.append(position.turn)
                position = position.play(move)
            assert skipped == (position, bytes(movers))


@each_row_game
def test_a_long_game_is_not_read_move_by_move(game, monkeypatch):
    start = game.rules.start(Row([1] * 5000))
    line, reads, read = game.solver.best_line(start, Monitor()), [], type(start).read
    monkeypatch.setattr(type(start), "read", lambda position, text: reads.append(text) or read(position, text))
    main = Record.of_moves(start, line.moves).main
    assert (main.position(main.end).banked, len(reads) < 500 < main.end) == (line.totals, True)


@each_seating
@given(data=st.data())
def test_a_record_that_starts_in_the_middle_is_copied_and_saved_as_it_looks(game, sides, data):
    position, _ = some_play(data, game.rules.start(data.draw(deals(game, sides=sides))))
    if position.turn is not None:
        saved = b"".join(floe_format.encode(floe_format.fields_of(Document(game, Record(position))))).decode()
        for again in (floe_format.load(saved), position_line.load(position_line.write(game, Record(position)))):
            assert answer(game, again.record.position) == answer(game, position)
            assert len(again.record.position.board().span) == len(position.board().span)


@each_seating
@given(data=st.data())
def test_every_level_plays_a_legal_move_that_can_be_put_in_words(game, sides, data):
    position, _ = some_play(data, game.rules.start(data.draw(deals(game, sides=sides))))
    level = data.draw(st.sampled_from(list(game.opponents.values())))
    if position.turn is not None:
        level = level._replace(budget=Budget(nodes=2000)) if level.budget.seconds else level
        move = last(choose_move(game, position, level, Random(1), Monitor()))
        assert move in position.moves()
        said = game.words.explain(position, move) + game.words.remark(position.board())
        assert not any(name in said for name in game.words.sides[sides:])
