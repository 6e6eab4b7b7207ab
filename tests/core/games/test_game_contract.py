"""What every game must do, held against its literal-rules oracle."""

from itertools import accumulate
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.cancelling import CancelledError, Monitor
from core.errors import IllegalMoveError, UnreadableMoveError
from core.files import floe_format, position_line
from core.games.catalog import ROW_GAMES
from core.model import editing
from core.model.deal import LARGEST_VALUE, Row
from core.model.document import Document
from core.model.evaluation import Budget, run_to_end
from core.model.position import FIRST, SECOND, has_two_sides
from core.model.record import Record
from core.study.analysis import analyse
from core.study.opponent import choose_move
from tests.support.hex_oracle import add_hauls
from tests.support.strategies import (
    deals,
    draw_moves,
    each_game,
    each_row_game,
    each_seating,
    each_seating_above_two,
    oracle_of,
)

PLENTY = Budget(nodes=20_000)


def forecast(game, position):
    return run_to_end(game.solver.evaluations(position, Monitor(), PLENTY._replace(all_moves=True)))


def outcome_of(game, position):
    if has_two_sides(position):
        return game.solver.outcome(position, Monitor())
    return forecast(game, position)


def draw_position(data, game, sides):
    """Draw a small deal and some moves, and return the position after them."""
    position, _ = draw_moves(data, game.rules.start(data.draw(deals(game, sides=sides))))
    return position


@each_game
@given(data=st.data())
def test_every_step_of_a_game_matches_the_oracle(game, data):
    deal = data.draw(deals(game))
    oracle = oracle_of(game, deal)
    position = game.rules.start(deal)
    state = oracle.start
    banked = (0, 0)
    while True:
        options = oracle.options(state)
        banked_margin = banked[0] - banked[1]
        margins = {
            move: banked_margin + taken[0] - taken[1] + oracle.future(after) for move, (after, taken) in options.items()
        }
        analysis = analyse(game, position, Monitor())
        assert position.turn == state[-1]
        assert position.banked == banked
        assert analysis.outcome.margin == banked_margin + oracle.future(state)
        assert analysis.outcome.exact
        solved = {move: game.solver.outcome(position.play(move), Monitor()).margin for move in position.moves()}
        assert solved == margins
        best_moves = {move for move, margin in margins.items() if margin == analysis.outcome.margin}
        is_decided_by_tiles = position.board().tiles_taken and analysis.outcome.margin == 0
        if not is_decided_by_tiles:
            assert set(analysis.best_moves(Monitor())) == best_moves
        assert analysis.best_move in (best_moves or {None})
        if not options:
            return
        move = data.draw(st.sampled_from(sorted(options)))
        position = position.play(position.read(move.lower()))
        state, taken = options[move]
        banked = (banked[0] + taken[0], banked[1] + taken[1])


@each_game
@given(data=st.data())
def test_a_best_line_keeps_the_margin_and_its_owners_add_up(game, data):
    start, _ = draw_moves(data, game.rules.start(data.draw(deals(game, longest=40))))
    analysis = analyse(game, start, Monitor())
    line = analysis.best_line(Monitor())
    position = start
    assert list(line.moves[:1]) == ([analysis.best_move] if analysis.best_move else [])
    for move in line.moves:
        assert position.read(move) == move
        position = position.play(move)
    assert position.turn is None
    assert position.banked == line.totals
    assert game.rules.final_outcome(position) == analysis.outcome
    assert line.outcome.exact
    assert line.totals[0] - line.totals[1] == analysis.outcome.margin
    for side in (FIRST, SECOND):
        owned = sum(value for value, owner in zip(start.deal.values, line.owners, strict=True) if owner == side)
        assert start.banked[side] + owned == line.totals[side]


@each_seating_above_two
@given(data=st.data())
def test_every_step_of_a_game_for_more_matches_the_oracle(game, sides, data):
    deal = data.draw(deals(game, sides=sides))
    oracle = oracle_of(game, deal)
    position = game.rules.start(deal)
    state = oracle.start
    hauls = ((0, 0),) * sides

    def check(outcome, hauls, state):
        """Check that each side gets its own best ending, and that the best of those win."""
        best_hauls = [max(endings_of_side) for endings_of_side in zip(*oracle.endings(state), strict=True)]
        final_hauls = add_hauls(hauls, best_hauls)
        assert list(outcome.scores) == [fish for fish, _ in final_hauls]
        assert outcome.exact
        assert outcome.winners == [side for side, haul in enumerate(final_hauls) if haul == max(final_hauls)]

    while True:
        options = oracle.takings(state)
        evaluation = forecast(game, position)
        assert position.turn == state[-1]
        assert tuple(zip(position.banked, position.tiles_taken, strict=True)) == hauls
        assert sorted(position.moves()) == sorted(options)
        assert sorted(evaluation.moves) == sorted(options)
        assert evaluation.outcome.exact != oracle.is_contested(state)
        assert evaluation.moves.get(evaluation.best_move, evaluation.outcome) == evaluation.outcome
        assert sum(evaluation.outcome.scores) <= sum(deal.values) + 0.2
        if evaluation.outcome.exact:
            check(evaluation.outcome, hauls, state)
            for move, (after, taken) in options.items():
                check(evaluation.moves[move], add_hauls(hauls, oracle.hauls(taken)), after)
        if not options:
            return
        move = data.draw(st.sampled_from(sorted(options)))
        position = position.play(position.read(move))
        state, taken = options[move]
        hauls = add_hauls(hauls, oracle.hauls(taken))


@each_seating_above_two
@given(data=st.data())
def test_a_likely_line_ends_the_game_and_is_exact_only_if_nothing_was_contested(game, sides, data):
    position = draw_position(data, game, sides)
    line = game.solver.best_line(position, Monitor(), PLENTY)
    moves = line.moves
    outcome = line.outcome
    evaluation = forecast(game, position)
    for move in moves:
        position = position.play(position.read(move))
    assert position.turn is None
    assert position.banked == outcome.scores
    assert outcome.exact == evaluation.outcome.exact
    if outcome.exact:
        assert outcome == evaluation.outcome


@each_seating
@given(data=st.data())
def test_a_position_set_up_from_its_board_has_the_same_outcome_of(game, sides, data):
    position = draw_position(data, game, sides)
    board = editing.trimmed(position.board())
    if board.span:
        again = game.rules.set_up(board)
        assert again.turn == position.turn
        assert again.moves() == position.moves()
        assert outcome_of(game, again) == outcome_of(game, position)


@each_seating
@given(data=st.data())
def test_read_accepts_exactly_the_legal_moves(game, sides, data):
    position = draw_position(data, game, sides)
    row_count = 4 if sides == 2 else 7
    names = [*range(10), *(f"{letter}{row}" for letter in "aBcde" for row in range(row_count))]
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
    size = game.rules.limits.most_cells - 1
    margin_of_ones = game.solver.margin(game.rules.start(Row([1] * size)), Monitor())
    margin_of_largest = game.solver.margin(game.rules.start(Row([LARGEST_VALUE] * size)), Monitor())
    assert margin_of_ones != 0
    assert margin_of_largest == margin_of_ones * LARGEST_VALUE


@each_game
def test_cancelled_work_gives_no_outcome_of(game):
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
    """The moves come from a best line, which soon only walks, and now and then one is replaced by a wrong one."""
    rising_rows = st.integers(8, 60).map(range).map(Row)
    deal = data.draw(rising_rows if game.id in ROW_GAMES else deals(game, sides=sides))
    start, _ = draw_moves(data, game.rules.start(deal), most=6)
    moves = list(game.solver.best_line(start, Monitor(), PLENTY).moves)
    for ply, position in enumerate(accumulate(moves, type(start).play, initial=start)):
        run = moves[ply : ply + data.draw(st.integers(1, 8))]
        if not run:
            continue
        if data.draw(st.integers(0, 3)) == 0:
            wrong_move = data.draw(st.sampled_from([*moves, "l", "01-2", "@b1", "a1-c1"]))
            run[data.draw(st.integers(0, len(run) - 1))] = wrong_move
        skipped = position.skip_ahead(run)
        if skipped is None:
            continue
        movers = []
        for move in run:
            assert position.read(move) == move
            movers.append(position.turn)
            position = position.play(move)
        assert skipped == (position, bytes(movers))


@each_row_game
def test_a_long_game_is_not_read_move_by_move(game, monkeypatch):
    start = game.rules.start(Row([1] * 5000))
    line = game.solver.best_line(start, Monitor())
    texts_read = []
    real_read = type(start).read

    def counting_read(position, text):
        texts_read.append(text)
        return real_read(position, text)

    monkeypatch.setattr(type(start), "read", counting_read)
    main = Record.of_moves(start, line.moves).main
    assert main.position(main.end).banked == line.totals
    assert len(texts_read) < 500 < main.end


@each_seating
@given(data=st.data())
def test_a_record_that_starts_in_the_middle_is_copied_and_saved_as_it_looks(game, sides, data):
    position = draw_position(data, game, sides)
    if position.turn is not None:
        saved = b"".join(floe_format.encode(floe_format.fields_of(Document(game, Record(position))))).decode()
        for again in (floe_format.load(saved), position_line.load(position_line.of_record(game, Record(position)))):
            assert outcome_of(game, again.record.position) == outcome_of(game, position)
            assert len(again.record.position.board().span) == len(position.board().span)


@each_seating
@given(data=st.data())
def test_every_level_plays_a_legal_move_that_can_be_put_in_words(game, sides, data):
    position = draw_position(data, game, sides)
    level = data.draw(st.sampled_from(list(game.opponents.values())))
    if position.turn is not None:
        if level.budget.seconds:
            level = level._replace(budget=Budget(nodes=2000))
        move = run_to_end(choose_move(game, position, level, Random(1), Monitor()))
        assert move in position.moves()
        said = game.words.explain_move(position, move) + game.words.turn_remark(position.board())
        assert not any(name in said for name in game.words.sides[sides:])
