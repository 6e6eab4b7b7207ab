import json
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from itertools import islice
from pathlib import Path
from random import Random
from threading import Timer

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from core.cancelling import CancelledError, Monitor
from core.files import position_line
from core.games.hex.deals import shuffled
from core.games.hex.engine import context, memory
from core.games.hex.grid import CELL_NAMED
from core.games.hex.notation import read_board, rows_of
from core.games.hex.rules import RULES
from core.games.hex.solver import HexSolver
from core.model.evaluation import UNLIMITED, Assessment, Budget, Evaluation, Outcome, Proved
from core.model.position import NOBODY
from tests.support.hex_oracle import Hex
from tests.support.hex_positions import middle_game, tiles_left
from tests.support.paths import ROOT

start, final_outcome, sure_owners = RULES.start, RULES.final_outcome, RULES.sure_owners
assessments, best_line, evaluations = HexSolver().assessments, HexSolver().best_line, HexSolver().evaluations
SPARE_MOVES = [json.loads(line) for line in Path(__file__).with_name("hex_spare_moves.jsonl").read_text().splitlines()]
SEEDS = st.integers(0, 10**9)
quick = settings(max_examples=100, derandomize=True, deadline=None)


def last(results):
    return [each for each in results if each is not None][-1]


def solve(position, **budget):
    return last(evaluations(position, Monitor(), Budget(**budget)))


def played(board, moves="", penguins=4):
    position = start(read_board(board).for_sides(2, penguins))
    for move in moves.split():
        position = position.play(position.read(move))
    return position


def random_ending(seed, tiles=8):
    """A position, the oracle and its state. Boards have any shape, with water and up to 9 fish."""
    random = Random(seed)
    while True:
        penguins, width, fish = random.randint(1, 4), random.randint(2, 8), random.choice(["1112", "11123.", "111479."])
        widths = [width - (row + seed) % 2 * (seed % 3 > 0) for row in range(random.randint(1, 8))]
        rows = ["".join(random.choices(fish, k=each)) for each in widths]
        if "".join(rows).count("1") < 2 * penguins:
            continue
        position, oracle = played("/".join(rows), penguins=penguins), Hex(rows, penguins)
        state = oracle.start
        while position.turn is not None and tiles_left(position) > tiles - bool(position.unplaced):
            move = random.choice(position.moves())
            position, state = position.play(move), oracle.options(state)[move][0]
        if position.turn is not None:
            return position, oracle, state


def truth(position, oracle, state):
    fish, tiles = oracle.future_with_tiles(state)
    fish += position.banked[0] - position.banked[1]
    tiles += position.tiles_taken[0] - position.tiles_taken[1]
    return Outcome.of_margin(fish, tie_break=0 if fish else (tiles > 0) - (tiles < 0))


def check_against_the_oracle(position, oracle, state):
    expected = truth(position, oracle, state)
    moves = {move: truth(position.play(move), oracle, after) for move, (after, _) in oracle.options(state).items()}
    evaluation = solve(position, all_moves=True)
    assert (evaluation.outcome, evaluation.moves) == (expected, moves)
    assert type(evaluation.outcome.margin) is int
    assert moves[evaluation.best_move] == expected
    line = best_line(position, Monitor(), UNLIMITED)
    end = position
    for move in line.moves:
        end = end.play(end.read(move))
    assert (end.turn, end.banked, final_outcome(end), line.outcome) == (None, line.totals, expected, expected)
    for side in (0, 1):
        taken = sum(fish for fish, owner in zip(position.deal.values, line.owners, strict=True) if owner == side)
        assert position.banked[side] + taken == line.totals[side]


@cache
@quick
@given(SEEDS)
def test_endings_agree_with_the_written_rules(seed):
    check_against_the_oracle(*random_ending(seed))


@quick
@given(SEEDS, st.integers(-2, 2), st.sampled_from([0, 10**18]))
def test_level_fish_are_settled_by_tiles(seed, tile_lead, banked):
    position, oracle, state = random_ending(seed, 7)
    fish, tiles = oracle.future_with_tiles(state)
    position = position._replace(banked=(banked + 600, banked + 600 + fish), tiles_taken=(70 + tile_lead, 70 + tiles))
    check_against_the_oracle(position, oracle, state)


def several_fights(seed):
    """Two or three floes with a penguin of each side on them, and perhaps private ice for spare moves."""
    random, rows, pieces = Random(seed), [], [[], []]
    fights = random.choice([(3, 3), (3, 4), (4, 4), (2, 2, 3)])  # their free tiles
    for number, tiles in enumerate(fights):
        first, second, *free = random.sample([(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2)], tiles + 2)
        for row in 0, 1:
            fish = [random.choice("11239") if (row, place) in (first, second, *free) else "." for place in range(3)]
            rows.append("".join(fish) + ".....")
        rows.append("........")
        for own, (row, place) in zip(pieces, (first, second), strict=True):
            own.append(f"{'abc'[place]}{3 * number + row + 1}")
    for side, own in enumerate(pieces):
        rows[3 * side] = rows[3 * side][:5] + ("1" + "".join(random.choices("12", k=random.randint(0, 2))) + "..")[:3]
        own.append(f"f{3 * side + 1}")
    rows, oracle = rows[:-1], Hex(rows[:-1], len(fights) + 1)
    line = f"floe:hex {'/'.join(rows)}; penguins {len(fights) + 1}; first {' '.join(pieces[0])}; second "
    position = position_line.load(line + " ".join(pieces[1])).record.position
    penguins = tuple(frozenset(tile for tile, name in oracle.names.items() if name in own) for own in pieces)
    return position, oracle, (frozenset(oracle.fish).difference(*penguins), penguins, 0, 0)


@settings(quick, max_examples=40)
@given(SEEDS)
def test_several_fights_with_spare_moves_agree_with_the_written_rules(seed):
    position, oracle, state = several_fights(seed)
    assume(position.turn == 0)
    check_against_the_oracle(position, oracle, state)


@pytest.mark.parametrize("case", SPARE_MOVES, ids=lambda case: case["board"][:7])
def test_a_spare_move_matters(case):
    evaluation = solve(played(case["board"], case["after"]), all_moves=True)
    assert (evaluation.outcome.margin, evaluation.outcome.exact) == (case["margin"], True)
    assert evaluation.moves[evaluation.best_move] == evaluation.outcome
    assert all(evaluation.moves[move].margin == margin for move, margin in case.get("moves", {}).items())


def test_a_dead_end_can_be_left_by_the_tile_that_was_slid_over():
    position = played("1229/2.../9..1", "@a1 @d3", penguins=1)
    oracle = Hex(rows_of(position.deal), 1)
    state = oracle.options(oracle.options(oracle.start)["@a1"][0])["@d3"][0]
    check_against_the_oracle(position, oracle, state)


def test_a_walk_in_private_ice_goes_step_by_step():
    assert best_line(played("12222.1", "@a1 @g1", 1), Monitor(), UNLIMITED).moves == [
        "a1-b1",
        "b1-c1",
        "c1-d1",
        "d1-e1",
    ]


def test_a_finished_game_has_its_outcome():
    position = played("11", "@a1 @b1", penguins=1)
    assert list(evaluations(position, Monitor(), Budget(nodes=0))) == [(Outcome.of_margin(0), None, 0, {}, True)]
    assert list(assessments(position, None, Monitor(), UNLIMITED)) == [Assessment(Outcome.of_margin(0))]
    assert best_line(position, Monitor(), UNLIMITED) == ([], (1, 1), bytes([NOBODY] * 64), Outcome.of_margin(0))


@pytest.mark.parametrize("budget", [{"nodes": 0}, {"seconds": 0}, {"depth": 0}, {"nodes": 5000}])
def test_any_budget_gives_an_estimate_and_a_whole_line(budget):
    position = start(shuffled(1))
    evaluation = solve(position, **budget)
    assert not evaluation.outcome.exact and evaluation.best_move in position.moves()
    line = best_line(position, Monitor(), Budget(**budget))
    assert played("/".join(rows_of(position.deal)), " ".join(line.moves)).turn is None and not line.outcome.exact


def test_a_line_is_exact_only_if_its_first_moves_are_proved_too():
    position, budget = middle_game(45), Budget(nodes=400_000)
    line = best_line(position, Monitor(), budget)
    for move in line.moves[:-1]:
        position = position.play(move)
    assert (line.outcome.exact, best_line(position, Monitor(), Budget(nodes=1000)).outcome.exact) == (False, True)


def test_bounds_hold_at_every_step_and_a_proved_win_is_kept_by_the_suggestion(monkeypatch):
    monkeypatch.setattr(context, "SLICE_NODES", 1500)
    decided = won = 0
    for seed in range(30):
        position = middle_game(24, seed)
        *steps, truth = filter(None, evaluations(position, Monitor(), Budget(nodes=10**8)))
        for outcome, move, *_ in (each for each in steps if not each.outcome.exact):
            low, high = outcome.bounds
            assert low <= truth.outcome.margin <= high and low <= outcome.margin <= high
            if outcome.is_decided:
                assert outcome.winner == truth.outcome.winner
                decided += 1
            if outcome.is_decided and outcome.winner == position.turn:
                assert solve(position.play(move)).outcome.winner == position.turn
                won += 1
    assert decided > won > 10


@pytest.mark.parametrize(("tiles", "seed"), [(27, 4), (30, 4), (30, 7)])
def test_a_clear_winner_is_proved_well_before_the_margin(tiles, seed, monkeypatch):
    monkeypatch.setattr(context, "SLICE_NODES", 1500)
    steps = list(HexSolver().proofs(middle_game(tiles, seed), Monitor(), Budget(nodes=10**8)))
    first = next(step for step, proved in enumerate(steps) if proved and proved.bounds[0] * proved.bounds[1] > 0)
    assert steps[-1].outcomes
    assert first < len(steps) / 5


def test_estimates_are_corrected_by_what_is_proved():
    guess = partial(Outcome.of_margin, exact=False)
    estimates = Evaluation(guess(-9.0), "a", 3, {"a": guess(-9.0), "b": guess(-7.0), "c": guess(2.0)})
    open_ = estimates.within(Proved(1, (-5, 0), "c"))
    assert (open_.best_move, open_.outcome.is_decided) == ("a", False)
    assert [each.margin for each in open_.moves.values()] == [-5, -5, 2]
    won = estimates.within(Proved(1, (-5, -1), "c"))
    assert (won.best_move, won.moves["c"], won.outcome.winner) == ("c", guess(-5, bounds=(-5, -1)), 1)
    assert estimates.within(Proved(1, (3, 8), "c"))[:2] == (guess(3, bounds=(3, 8)), "a")
    exact = estimates.within(Proved(1, (-4, -4), "b", {"b": Outcome.of_margin(-4), "c": Outcome.of_margin(1)}))
    assert exact[:4] == (
        Outcome.of_margin(-4),
        "b",
        3,
        {"a": guess(-4), "b": Outcome.of_margin(-4), "c": Outcome.of_margin(1)},
    )


def test_the_estimate_and_the_proof_apart_come_to_the_same_answer():
    budget = Budget(nodes=10**7, all_moves=True)
    for seed in range(6):
        position = middle_game(16, seed)
        estimates = last(evaluations(position, Monitor(), budget._replace(proves=False)))
        together = last(evaluations(position, Monitor(), budget))
        apart = estimates.within(last(HexSolver().proofs(position, Monitor(), budget)))
        assert not estimates.outcome.exact and apart._replace(depth=0) == together._replace(depth=0)


def test_no_proof_is_sought_where_none_is_in_reach():
    (proved,) = HexSolver().proofs(start(shuffled(1)), Monitor(), Budget(nodes=10**8))
    assert (proved.bounds, proved.is_final) == ((-100, 100), True)


def test_threads_keep_their_tables_apart():
    positions = [middle_game(22, seed) for seed in range(12)] * 2
    expected = [solve(each, nodes=10**8)[:2] for each in positions]
    with ThreadPoolExecutor(3) as pool:
        assert [each[:2] for each in pool.map(solve, positions)] == expected
        assert pool.submit(memory.thread_memory).result() is not memory.thread_memory()
        search = evaluations(start(shuffled(1)), Monitor(), UNLIMITED)
        next(search)
        with pytest.raises(AssertionError):
            pool.submit(next, search).result()


def test_a_depth_limit_never_proves():
    evaluation = solve(middle_game(45), depth=3)
    assert (evaluation.depth, evaluation.outcome.exact) == (3, False)


def test_every_move_has_an_outcome_and_none_beats_the_best():
    for position in middle_game(45), middle_game(20):
        for evaluation in filter(None, evaluations(position, Monitor(), Budget(nodes=400_000, all_moves=True))):
            assert sorted(evaluation.moves) == sorted(position.moves())
            assert evaluation.moves[evaluation.best_move] == evaluation.outcome
            assert max(each.lead(position.turn) for each in evaluation.moves.values()) == evaluation.outcome.lead(
                position.turn
            )


def test_an_assessment_compares_like_with_like():
    for tiles, exact in (45, False), (14, True):
        position = middle_game(tiles)
        for move in position.moves()[:4]:
            outcome, best, _ = last(assessments(position, move, Monitor(), Budget(nodes=100_000)))
            assert outcome.exact == best.exact == exact
            assert outcome.lead(position.turn) <= best.lead(position.turn)
            assert not exact or (outcome, best) == (solve(position.play(move)).outcome, solve(position).outcome)


def test_estimates_are_near_the_truth():
    positions = [middle_game(22, seed) for seed in range(12)]
    assert sum(abs(solve(each, depth=6).outcome.margin - solve(each).outcome.margin) for each in positions) < 1.5 * 12


def test_searches_that_are_cut_short_leave_nothing_false(monkeypatch):
    positions = [middle_game(20, seed) for seed in range(12)]
    expected = [solve(each, nodes=10**8, all_moves=True) for each in positions]
    random = Random(1)
    monkeypatch.setattr(context.SearchContext, "_slice", lambda _: random.choice([30, 100, 300, 3000]))
    memory.forget()
    for position, whole in zip(positions, expected, strict=True):
        sliced = solve(position, all_moves=True)
        assert sliced._replace(depth=0) == whole._replace(depth=0)


def test_deals_of_one_shape_do_not_share_proofs():
    for fish in 1, 3, 9:
        rows = ["1121", f"1{fish}13", "2111"]
        position, oracle = played("/".join(rows), "@a1 @d3 @b1 @c3", 2), Hex(rows, 2)
        state = oracle.start
        for move in "@a1", "@d3", "@b1", "@c3":
            state = oracle.options(state)[move][0]
        check_against_the_oracle(position, oracle, state)


def test_cancelling_stops_a_search_that_has_no_end():
    monitor = Monitor()
    Timer(0.05, monitor.cancel).start()
    with pytest.raises(CancelledError):
        list(evaluations(start(shuffled(1)), monitor, UNLIMITED))


def test_a_node_budget_does_not_depend_on_other_searches():
    position, budget = middle_game(30), Budget(nodes=300_000)
    alone = list(evaluations(position, Monitor(), budget))
    disturbed = []
    for evaluation in evaluations(position, Monitor(), budget):
        disturbed.append(evaluation)
        list(islice(evaluations(position, Monitor(), UNLIMITED), 6))
    assert disturbed == alone


def test_uncompiled_gives_the_same_answers(tmp_path):
    shutil.copytree(ROOT / "core", tmp_path / "core", ignore=shutil.ignore_patterns("*.so", "*.pyd"))
    program = """if True:
        from core.games.hex.deals import shuffled
        from core.games.hex.rules import RULES
        from core.games.hex.solver import Budget, HexSolver, Monitor
        for ice, moves in (shuffled(1), 0), (shuffled(2, 64), 12), (shuffled(3), 30), (shuffled(4, 27, 2), 11):
            position = RULES.start(ice.with_values(3 * fish if fish == 3 else fish for fish in ice.values))
            for _ in range(moves):
                position = position.play(position.moves()[len(position.moves()) // 2])
            print(*HexSolver().evaluations(position, Monitor(), Budget(nodes=3000)))
        for sides, moves in (3, 0), (4, 14), (3, 30), (4, 35):
            position = RULES.start(shuffled(sides).for_sides(sides, 6 - sides))
            for _ in range(moves):
                position = position.play(position.moves()[len(position.moves()) // 2]) if position.moves() else position
            print(*HexSolver().evaluations(position, Monitor(), Budget(nodes=1500)))
    """
    compiled, plain = (subprocess.check_output([sys.executable, "-c", program], cwd=each) for each in (ROOT, tmp_path))
    assert compiled == plain


def test_only_ice_that_the_rival_can_never_reach_is_sure():
    owners = sure_owners(played("21313.2", "@b1 @d1", penguins=1))
    assert list(owners[:7]) == [0, 0, NOBODY, 1, 1, NOBODY, NOBODY]
    placing = sure_owners(played("21313.2", "@b1", penguins=1))
    assert [cell for cell in range(64) if placing[cell] != NOBODY] == [CELL_NAMED["b1"]]
