import json
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random
from threading import Timer

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from core.cancelling import CancelledError, Monitor
from core.games.hex import dealing
from core.games.hex.dealing import HexDealer, shuffled_board
from core.games.hex.engine import context, memory
from core.games.hex.grid import CELL_BY_NAME
from core.games.hex.notation import rows_of
from core.games.hex.rules import RULES
from core.games.hex.solver import HexSolver
from core.model.dealer import ANY_SHAPE
from core.model.evaluation import UNLIMITED, Assessment, Budget, Evaluation, Outcome, ProofSoFar
from core.model.position import NOBODY
from tests.support.hex_endings import case_after, position_after, random_ending, several_fights
from tests.support.hex_positions import middle_game
from tests.support.paths import ROOT

SOLVER = HexSolver()
OPENING = RULES.start(shuffled_board(1))
SPARE_MOVES = [json.loads(line) for line in Path(__file__).with_name("hex_spare_moves.jsonl").read_text().splitlines()]
SEEDS = st.integers(0, 10**9)
ENOUGH_NODES = 10**8  # This is enough to prove any ending here, and it keeps the search repeatable.
repeatable = settings(max_examples=100, derandomize=True, deadline=None)
guess = partial(Outcome.of_margin, exact=False)


def answers_among(results):
    """Return the results that are not None. A search yields None where it has nothing new."""
    return [result for result in results if result is not None]


def evaluations(position, **budget):
    return answers_among(SOLVER.evaluations(position, Monitor(), Budget(**budget)))


def solve(position, **budget):
    return evaluations(position, **budget)[-1]


def without_depth(evaluation):
    return evaluation._replace(depth=0)


def oracle_outcome(case):
    """Return the outcome of a case by the oracle's brute force."""
    position = case.position
    fish, tiles = case.oracle.future_with_tiles(case.state)
    fish += position.banked[0] - position.banked[1]
    tiles += position.tiles_taken[0] - position.tiles_taken[1]
    if fish or not tiles:
        return Outcome.of_margin(fish)
    return Outcome.of_margin(fish, tie_break=1 if tiles > 0 else -1)


def check_against_the_oracle(case):
    """Check the outcome of a position and of each of its moves, the best move, and the best line."""
    expected = oracle_outcome(case)
    expected_moves = {move: oracle_outcome(case.play(move)) for move in case.oracle.options(case.state)}
    evaluation = solve(case.position, all_moves=True)
    assert evaluation.outcome == expected
    assert evaluation.moves == expected_moves
    memory.forget_searches()
    for move, outcome in expected_moves.items():
        assert SOLVER.winner(case.position.play(move), Monitor()) == outcome.winner
    assert type(evaluation.outcome.margin) is int
    assert expected_moves[evaluation.best_move] == expected
    check_best_line(case.position, expected)


def check_best_line(position, expected):
    """Check that the best line ends the game with the `expected` outcome, and that its totals and owners agree."""
    line = SOLVER.best_line(position, Monitor(), UNLIMITED)
    end = position
    for move in line.moves:
        end = end.play(end.read(move))
    assert end.turn is None
    assert end.banked == line.totals
    assert RULES.final_outcome(end) == expected
    assert line.outcome == expected
    for side in (0, 1):
        taken = sum(fish for fish, owner in zip(position.deal.values, line.owners, strict=True) if owner == side)
        assert position.banked[side] + taken == line.totals[side]


@repeatable
@given(SEEDS)
def test_endings_agree_with_the_written_rules(seed):
    check_against_the_oracle(random_ending(seed))


@repeatable
@given(SEEDS, st.integers(-2, 2), st.sampled_from([0, 10**18]))
def test_level_fish_are_settled_by_tiles(seed, tile_lead, banked):
    case = random_ending(seed, max_tiles=7)
    fish, tiles = case.oracle.future_with_tiles(case.state)
    level_position = case.position._replace(
        banked=(banked + 600, banked + 600 + fish), tiles_taken=(70 + tile_lead, 70 + tiles)
    )
    check_against_the_oracle(case._replace(position=level_position))


@settings(repeatable, max_examples=40)
@given(SEEDS)
def test_several_fights_with_spare_moves_agree_with_the_written_rules(seed):
    case = several_fights(seed)
    assume(case.position.turn == 0)
    check_against_the_oracle(case)


@pytest.mark.parametrize("example", SPARE_MOVES, ids=lambda example: example["board"][:7])
def test_a_spare_move_matters(example):
    evaluation = solve(position_after(example["board"], example["after"]), all_moves=True)
    assert evaluation.outcome.margin == example["margin"]
    assert evaluation.outcome.exact
    assert evaluation.moves[evaluation.best_move] == evaluation.outcome
    for move, margin in example.get("moves", {}).items():
        assert evaluation.moves[move].margin == margin


def test_a_dead_end_can_be_left_by_the_tile_that_was_slid_over():
    check_against_the_oracle(case_after(["1229", "2...", "9..1"], "@a1 @d3", penguins=1))


def test_a_walk_in_private_ice_goes_step_by_step():
    line = SOLVER.best_line(position_after("12222.1", "@a1 @g1", penguins=1), Monitor(), UNLIMITED)
    assert line.moves == ["a1-b1", "b1-c1", "c1-d1", "d1-e1"]


def test_a_finished_game_has_its_outcome():
    position = position_after("11", "@a1 @b1", penguins=1)
    assert list(SOLVER.evaluations(position, Monitor(), Budget(nodes=0))) == [
        Evaluation(Outcome.of_margin(0), None, 0, {}, True)
    ]
    assert list(SOLVER.assessments(position, None, Monitor(), UNLIMITED)) == [Assessment(Outcome.of_margin(0))]
    line = SOLVER.best_line(position, Monitor(), UNLIMITED)
    assert line.moves == []
    assert line.totals == (1, 1)
    assert line.owners == bytes([NOBODY] * 64)
    assert line.outcome == Outcome.of_margin(0)


@pytest.mark.parametrize("budget", [{"nodes": 0}, {"seconds": 0}, {"depth": 0}, {"nodes": 5000}])
def test_any_budget_gives_an_estimate_and_a_whole_line(budget):
    evaluation = solve(OPENING, **budget)
    assert not evaluation.outcome.exact
    assert evaluation.best_move in OPENING.moves()
    line = SOLVER.best_line(OPENING, Monitor(), Budget(**budget))
    end = position_after("/".join(rows_of(OPENING.deal)), " ".join(line.moves))
    assert end.turn is None
    assert not line.outcome.exact


def test_a_line_is_exact_only_if_its_first_moves_are_proved_too():
    position = middle_game(45)
    line = SOLVER.best_line(position, Monitor(), Budget(nodes=400_000))
    assert not line.outcome.exact
    for move in line.moves[:-1]:
        position = position.play(move)
    assert SOLVER.best_line(position, Monitor(), Budget(nodes=1000)).outcome.exact


def test_bounds_hold_at_every_step_and_a_proved_win_is_kept_by_the_suggestion(monkeypatch):
    monkeypatch.setattr(context, "SLICE_NODES", 1500)
    decided_steps = 0
    winning_steps = 0
    for seed in range(30):
        position = middle_game(24, seed)
        *steps, final = evaluations(position, nodes=ENOUGH_NODES)
        for step in steps:
            if step.outcome.exact:
                continue
            low, high = step.outcome.bounds
            assert low <= final.outcome.margin <= high
            assert low <= step.outcome.margin <= high
            if not step.outcome.is_decided:
                continue
            assert step.outcome.winner == final.outcome.winner
            decided_steps += 1
            if step.outcome.winner == position.turn:
                assert solve(position.play(step.best_move)).outcome.winner == position.turn
                winning_steps += 1
    assert decided_steps > winning_steps > 10


def shows_the_winner(proved):
    low, high = proved.bounds
    return low > 0 or high < 0


@pytest.mark.parametrize(("tiles", "seed"), [(27, 4), (30, 4), (30, 7)])
def test_a_clear_winner_is_proved_well_before_the_margin(tiles, seed, monkeypatch):
    monkeypatch.setattr(context, "SLICE_NODES", 1500)
    steps = list(SOLVER.proofs(middle_game(tiles, seed), Monitor(), Budget(nodes=ENOUGH_NODES)))
    deciding_step = next(index for index, proved in enumerate(steps) if proved and shows_the_winner(proved))
    assert steps[-1].outcomes
    assert deciding_step < len(steps) / 5


ESTIMATES = Evaluation(guess(-9.0), "a", 3, {"a": guess(-9.0), "b": guess(-7.0), "c": guess(2.0)})


def test_bounds_that_leave_the_winner_open_only_limit_the_estimates():
    corrected = ESTIMATES.corrected_by(ProofSoFar(1, (-5, 0), "c"))
    assert corrected.best_move == "a"
    assert not corrected.outcome.is_decided
    assert [outcome.margin for outcome in corrected.moves.values()] == [-5, -5, 2]


def test_a_proved_win_suggests_the_move_that_proved_it():
    corrected = ESTIMATES.corrected_by(ProofSoFar(1, (-5, -1), "c"))
    assert corrected.best_move == "c"
    assert corrected.moves["c"] == guess(-5, bounds=(-5, -1))
    assert corrected.outcome.winner == 1


def test_a_proved_loss_keeps_the_estimated_best_move():
    corrected = ESTIMATES.corrected_by(ProofSoFar(1, (3, 8), "c"))
    assert corrected.outcome == guess(3, bounds=(3, 8))
    assert corrected.best_move == "a"


def test_exact_outcomes_replace_the_estimates():
    corrected = ESTIMATES.corrected_by(
        ProofSoFar(1, (-4, -4), "b", {"b": Outcome.of_margin(-4), "c": Outcome.of_margin(1)})
    )
    assert corrected.outcome == Outcome.of_margin(-4)
    assert corrected.best_move == "b"
    assert corrected.depth == 3
    assert corrected.moves == {"a": guess(-4), "b": Outcome.of_margin(-4), "c": Outcome.of_margin(1)}


def test_the_estimate_and_the_proof_apart_come_to_the_same_answer():
    budget = {"nodes": 10**7, "all_moves": True}
    for seed in range(6):
        position = middle_game(16, seed)
        estimates = solve(position, proves=False, **budget)
        proved = answers_among(SOLVER.proofs(position, Monitor(), Budget(**budget)))[-1]
        assert not estimates.outcome.exact
        assert without_depth(estimates.corrected_by(proved)) == without_depth(solve(position, **budget))


def test_no_proof_is_sought_where_none_is_in_reach():
    (proved,) = SOLVER.proofs(OPENING, Monitor(), Budget(nodes=ENOUGH_NODES))
    assert proved.bounds == (-100, 100)
    assert proved.is_final


def test_threads_keep_their_transposition_tables_apart():
    positions = [middle_game(22, seed) for seed in range(12)]
    expected = [solve(position, nodes=ENOUGH_NODES) for position in positions]
    with ThreadPoolExecutor(3) as pool:
        for evaluation, alone in zip(pool.map(solve, positions * 2), expected * 2, strict=True):
            assert evaluation.outcome == alone.outcome
            assert evaluation.best_move == alone.best_move
        assert pool.submit(memory.thread_memory).result() is not memory.thread_memory()


def test_a_search_cannot_move_to_another_thread():
    search = SOLVER.evaluations(OPENING, Monitor(), UNLIMITED)
    next(search)
    with ThreadPoolExecutor(1) as pool, pytest.raises(AssertionError):
        pool.submit(next, search).result()


def test_a_depth_limit_never_proves():
    evaluation = solve(middle_game(45), depth=3)
    assert evaluation.depth == 3
    assert not evaluation.outcome.exact


@pytest.mark.parametrize("tiles", [45, 20])
def test_every_move_has_an_outcome_and_none_beats_the_best(tiles):
    position = middle_game(tiles)
    for evaluation in evaluations(position, nodes=400_000, all_moves=True):
        assert sorted(evaluation.moves) == sorted(position.moves())
        assert evaluation.moves[evaluation.best_move] == evaluation.outcome
        best_lead = max(outcome.lead(position.turn) for outcome in evaluation.moves.values())
        assert best_lead == evaluation.outcome.lead(position.turn)


@pytest.mark.parametrize(("tiles", "is_exact"), [(45, False), (14, True)])
def test_an_assessment_compares_like_with_like(tiles, is_exact):
    position = middle_game(tiles)
    for move in position.moves()[:4]:
        outcome, best, _ = answers_among(SOLVER.assessments(position, move, Monitor(), Budget(nodes=100_000)))[-1]
        assert outcome.exact == is_exact
        assert best.exact == is_exact
        assert outcome.lead(position.turn) <= best.lead(position.turn)
        if is_exact:
            assert outcome == solve(position.play(move)).outcome
            assert best == solve(position).outcome


def test_estimates_are_near_the_truth():
    positions = [middle_game(22, seed) for seed in range(12)]
    errors = [abs(solve(position, depth=6).outcome.margin - solve(position).outcome.margin) for position in positions]
    assert sum(errors) / len(errors) < 1.5


def test_searches_that_are_cut_short_leave_nothing_false(monkeypatch):
    positions = [middle_game(20, seed) for seed in range(12)]
    expected = [solve(position, nodes=ENOUGH_NODES, all_moves=True) for position in positions]
    random = Random(1)
    monkeypatch.setattr(context.SearchContext, "_next_slice_nodes", lambda _: random.choice([30, 100, 300, 3000]))
    memory.forget_searches()
    for position, whole in zip(positions, expected, strict=True):
        assert without_depth(solve(position, all_moves=True)) == without_depth(whole)


def test_deals_of_one_shape_do_not_share_proofs():
    for fish in 1, 3, 9:
        check_against_the_oracle(case_after(["1121", f"1{fish}13", "2111"], "@a1 @d3 @b1 @c3", penguins=2))


def test_cancelling_stops_a_search_that_has_no_end():
    monitor = Monitor()
    Timer(0.05, monitor.cancel).start()
    with pytest.raises(CancelledError):
        list(SOLVER.evaluations(OPENING, monitor, UNLIMITED))


def test_a_node_budget_does_not_depend_on_other_searches():
    position = middle_game(30)
    budget = Budget(nodes=300_000)
    alone = list(SOLVER.evaluations(position, Monitor(), budget))
    disturbed = []
    for evaluation in SOLVER.evaluations(position, Monitor(), budget):
        disturbed.append(evaluation)
        other_search = SOLVER.evaluations(position, Monitor(), UNLIMITED)
        list(islice(other_search, 6))
    assert disturbed == alone


PRINT_ANSWERS = """
from core.games.hex.dealing import shuffled_board
from core.games.hex.rules import RULES
from core.games.hex.solver import Budget, HexSolver, Monitor

def after_middle_moves(ice, plies):
    position = RULES.start(ice)
    for _ in range(plies):
        moves = position.moves()
        if moves:
            position = position.play(moves[len(moves) // 2])
    return position

boards = shuffled_board(1), shuffled_board(2, 64), shuffled_board(3), shuffled_board(4, 27, 2)
for ice, plies in zip(boards, (0, 12, 30, 11)):
    rich_ice = ice.with_values(9 if fish == 3 else fish for fish in ice.values)
    print(*HexSolver().evaluations(after_middle_moves(rich_ice, plies), Monitor(), Budget(nodes=3000)))
for sides, plies in (3, 0), (4, 14), (3, 30), (4, 35):
    position = after_middle_moves(shuffled_board(sides).for_sides(sides, 6 - sides), plies)
    print(*HexSolver().evaluations(position, Monitor(), Budget(nodes=1500)))
"""


def test_uncompiled_gives_the_same_answers(tmp_path):
    shutil.copytree(ROOT / "core", tmp_path / "core", ignore=shutil.ignore_patterns("*.so", "*.pyd"))
    compiled = subprocess.check_output([sys.executable, "-c", PRINT_ANSWERS], cwd=ROOT)
    uncompiled = subprocess.check_output([sys.executable, "-c", PRINT_ANSWERS], cwd=tmp_path)
    assert compiled == uncompiled


def test_only_ice_that_the_rival_can_never_reach_is_sure():
    owners = RULES.sure_owners(position_after("21313.2", "@b1 @d1", penguins=1))
    assert list(owners[:7]) == [0, 0, NOBODY, 1, 1, NOBODY, NOBODY]


def test_only_the_tiles_under_penguins_are_sure_while_placing():
    owners = RULES.sure_owners(position_after("21313.2", "@b1", penguins=1))
    assert [cell for cell in range(64) if owners[cell] != NOBODY] == [CELL_BY_NAME["b1"]]


def test_in_a_candidate_for_a_puzzle_one_move_wins_and_all_others_lose(monkeypatch):
    monkeypatch.setattr(dealing, "_ESTIMATE_EVERY_MOVE", Budget(depth=1, all_moves=True))  # These often mislead.
    candidates = HexDealer().puzzle_candidates(seed=1, difficulty=4, shape=ANY_SHAPE, monitor=Monitor())
    for position in islice(candidates, 25):
        outcomes = solve(position, all_moves=True).moves.values()
        results = sorted(outcome.result_for(position.turn) for outcome in outcomes)
        assert results == [-1] * (len(results) - 1) + [1]
