"""The tree and the table that the lessons draw."""

from hypothesis import given
from hypothesis import strategies as st

from core.cancelling import Monitor
from core.files import position_line
from core.games.catalog import GAMES
from core.model.deal import Row
from core.model.evaluation import UNLIMITED, Budget, Outcome
from core.model.run_table import RunTable, tree_and_table_sizes
from core.study.game_tree import MOST_ACROSS, MOST_BRANCHES, GameTree, best_children, make_children
from tests.support.minimax import minimax
from tests.support.oracles import card_recurrence
from tests.support.strategies import rows

CARDS = GAMES["cards"]
HEX = GAMES["hex"]


def tree_of(line, budget=UNLIMITED):
    document = position_line.load(line)
    return GameTree(document.game, document.record.position, Monitor(), budget)


def tree_of_row(game_id, row):
    return tree_of(f"floe:{game_id} {' '.join(map(str, row))}")


def solve(tree):
    """Advance the tree until its root has a value, check that children are valued first, and return the values."""
    while not tree.is_solved:
        earlier_values = tree.values
        tree.advance()
        for node in tree.last_valued:
            assert all(child in earlier_values for child in node.children)
    return tree.values


@given(st.sampled_from(["cards", "fish"]), st.lists(st.integers(0, 6), min_size=4, max_size=6), st.randoms())
def test_every_value_that_rises_is_the_minimax_value_however_branches_are_opened(game_id, row, random):
    tree = tree_of_row(game_id, row)
    for _ in range(6):
        take_step = random.choice([tree.advance, tree.advance, tree.go_back])
        take_step()
        closed_nodes = [node for node in tree.root.walk() if not node.children and len(node.position.moves()) > 1]
        if closed_nodes:
            node = random.choice(closed_nodes)
            tree.open(node, make_children(tree.game, node, Monitor(), UNLIMITED))
            assert set(node.ancestry()).isdisjoint(tree.values)
        assert max(map(len, tree.root.rows())) <= MOST_ACROSS
    values = solve(tree)
    assert set(values) == set(tree.root.walk())
    for node, value in values.items():
        assert value.exact
        assert value.margin == minimax(node.position)
        expected_children = [child for child in node.children if minimax(child.position) == value.margin]
        assert best_children(node, values) == expected_children


def test_a_wide_node_keeps_a_best_move_that_is_not_among_its_richest():
    tree = tree_of("floe:fish 5 1 5 1 5 1 5 1 5 1 5 1 1 5 5")
    assert len(tree.root.children) == MOST_BRANCHES
    assert tree.omitted_move_count(tree.root) == 15 - MOST_BRANCHES
    assert solve(tree)[tree.root] == tree.root.outcome


def test_a_proved_best_branch_proves_nothing_while_another_is_an_estimate():
    tree = tree_of("floe:cards 5 1")
    for node in (tree.root, tree.root.children[1]):
        node.outcome = node.outcome._replace(exact=False)
    assert solve(tree)[tree.root] == Outcome.of_margin(4, exact=False)


def test_a_value_that_rests_on_estimates_is_an_estimate():
    board = HEX.notation.deal_text(HEX.dealer.random_deal(1))
    tree = tree_of(f"floe:hex {board}", Budget(nodes=3000))
    assert not any(value.exact for value in solve(tree).values())


@given(st.lists(st.integers(-9, 9), min_size=1, max_size=5))
def test_merging_a_whole_trees_repeats_gives_the_table(row):
    tree = tree_of_row("cards", row)
    table = RunTable(Row(row), range(len(row)))
    runs = [node.position.board().span for node in tree.root.walk()]
    tree_size, table_size = tree_and_table_sizes(len(row))
    assert tree.is_whole
    assert tree_size == len(runs)
    assert table_size == len(runs) - len(tree.repeated_nodes())
    assert {run: runs.count(run) for run in runs} == {run: table.occurrences_in_tree(run) for run in table.runs()}


@given(rows(CARDS, longest=9))
def test_the_table_is_the_textbook_recurrence(row):
    table = RunTable(Row(row), range(len(row)))
    for run in table.runs():
        assert table.lead(run) == card_recurrence(row[run.start : run.stop])


@given(st.lists(st.integers(-99, 99), min_size=3, max_size=8))
def test_the_recurrence_with_numbers_is_true_arithmetic_and_counts_from_the_first_card_left(row):
    table = RunTable(Row(row), range(1, len(row)))
    name, working, value = table.worked_recurrence(table.span).replace("−", "-").split(" = ")
    assert name == f"dp[0][{len(row) - 2}]"
    assert eval(working) == int(value)
    assert int(value) == minimax(CARDS.rules.start(Row(row[1:])))
