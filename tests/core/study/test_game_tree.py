"""The tree and the table that the lessons draw, and what a worksheet's key says."""

from functools import cache

from hypothesis import given
from hypothesis import strategies as st

from core.cancelling import Monitor
from core.files import position_line
from core.games.catalog import GAMES
from core.model.deal import Row
from core.model.dealer import Shape
from core.model.evaluation import UNLIMITED, Budget, Outcome
from core.model.run_table import RunTable, work_counts
from core.study.game_tree import MOST_ACROSS, MOST_BRANCHES, GameTree, best_children, branches
from core.study.puzzles import make_set
from core.study.worksheet import answer_key, facts

CARDS, FISH, HEX = (GAMES[name] for name in ("cards", "fish", "hex"))


@cache
def minimax(position):
    """By the rules alone."""
    if position.turn is None:
        return position.banked[0] - position.banked[1]
    return (min if position.turn else max)(minimax(position.play(move)) for move in position.moves())


def tree_of(line, budget=UNLIMITED):
    document = position_line.load(line)
    return GameTree(document.game, document.record.position, Monitor(), budget)


def solved(tree):
    while not tree.is_solved:
        known = tree.values
        tree.advance()
        assert all(child in known for node in tree.last_valued for child in node.children)
    return tree.values


@given(st.sampled_from(["cards", "fish"]), st.lists(st.integers(0, 6), min_size=4, max_size=6), st.randoms())
def test_every_value_that_rises_is_the_minimax_value_however_branches_are_opened(game, row, random):
    tree = tree_of(f"floe:{game} {' '.join(map(str, row))}")
    for _ in range(6):
        random.choice([tree.advance, tree.advance, tree.go_back])()
        closed = [node for node in tree.root.walk() if not node.children and len(node.position.moves()) > 1]
        if closed:
            tree.open(node := random.choice(closed), branches(tree.game, node, Monitor(), UNLIMITED))
            assert not set(node.ancestry()) & set(tree.values)
        assert max(map(len, tree.root.rows())) <= MOST_ACROSS
    values = solved(tree)
    assert set(values) == set(tree.root.walk())
    for node, value in values.items():
        assert (value.margin, value.exact) == (minimax(node.position), True)
        assert best_children(node, values) == [each for each in node.children if minimax(each.position) == value.margin]


@given(st.lists(st.integers(-9, 9), min_size=1, max_size=5))
def test_merging_a_whole_trees_repeats_gives_the_table(row):
    tree, table = tree_of(f"floe:cards {' '.join(map(str, row))}"), RunTable(Row(row), range(len(row)))
    runs = [node.position.board().span for node in tree.root.walk()]
    assert (tree.is_whole, work_counts(len(row))) == (True, (len(runs), len(runs) - len(tree.repeats())))
    assert {run: runs.count(run) for run in runs} == {run: table.times_met(run) for run in table.runs()}


@given(st.lists(st.integers(-99, 99), min_size=3, max_size=8))
def test_the_recurrence_with_numbers_is_true_arithmetic_and_counts_from_the_first_card_left(row):
    table = RunTable(Row(row), range(1, len(row)))
    name, working, value = table.worked(table.span).replace("−", "-").split(" = ")
    assert (name, eval(working)) == (f"dp[0][{len(row) - 2}]", int(value))
    assert int(value) == minimax(CARDS.rules.start(Row(row[1:])))


def test_a_wide_node_keeps_a_best_move_that_is_not_among_its_richest():
    tree = tree_of("floe:fish 5 1 5 1 5 1 5 1 5 1 5 1 1 5 5")
    assert (len(tree.root.children), tree.left_out(tree.root)) == (MOST_BRANCHES, 15 - MOST_BRANCHES)
    assert solved(tree)[tree.root] == tree.root.outcome


def test_a_proved_best_branch_proves_nothing_while_another_is_an_estimate():
    tree = tree_of("floe:cards 5 1")
    for node in (tree.root, tree.root.children[1]):
        node.outcome = node.outcome._replace(exact=False)
    assert solved(tree)[tree.root] == Outcome.of_margin(4, exact=False)


def test_a_value_that_rests_on_estimates_is_one():
    tree = tree_of(f"floe:hex {HEX.notation.deal_text(HEX.dealer.random_deal(1))}", Budget(nodes=3000))
    assert not any(value.exact for value in solved(tree).values())


@given(st.lists(st.integers(0, 3), min_size=4, max_size=6))
def test_a_key_names_every_best_move(row):
    start = FISH.rules.start(Row(row))
    best = [move for move in start.moves() if minimax(start.play(move)) == minimax(start)]
    answer = answer_key(FISH, start, Monitor(), UNLIMITED).answer
    assert [move for move in start.moves() if move in answer] == best


def test_a_key_that_is_not_proved_says_so():
    key = answer_key(HEX, HEX.rules.start(HEX.dealer.random_deal(1)), Monitor(), Budget(nodes=20_000))
    assert (key.is_proved, "not proved" in key.sentences[0], "equally" in key.answer) == (False, True, False)


def test_a_page_gives_the_tiles_taken_and_the_penguins_to_place():
    played = position_line.load("floe:hex 131/21.3/113; penguins 1; moves @a1 @b3 a1-b1").record.position
    assert facts(HEX, played) == ["Orange to move.", "Taken so far: Blue 1 fish (1 tile), Orange 0 fish (0 tiles)."]
    assert facts(FISH, FISH.rules.start(Row([1] * 5)).play("@1"))[1] == "Penguins still to place: Blue 1, Orange 2."


def test_no_puzzle_has_only_one_legal_move():
    assert min(len(each.moves()) for each in make_set(FISH, 78, 30, Monitor(), Shape(7))) > 1


def test_a_set_has_the_length_and_the_start_that_were_asked_for_and_no_puzzle_twice():
    for is_fresh in (True, False):
        puzzles = list(make_set(CARDS, 1, 40, Monitor(), Shape(6, is_fresh=is_fresh)))
        assert {(len(each.board().span), not any(each.banked)) for each in puzzles} == {(6, is_fresh)}
    puzzles = list(make_set(FISH, 3, 10, Monitor(), Shape(6, is_fresh=True)))
    assert len({tuple(each.deal.values) for each in puzzles if FISH.rules.is_ordinary_start(each)}) == 10
