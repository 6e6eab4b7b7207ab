"""The review's own consistency, what a report picks out of it, and the puzzles that are made with its ideas."""

from collections import Counter, deque
from random import Random

import pytest

from core.cancelling import Monitor
from core.files import position_line
from core.games.catalog import GAMES
from core.games.hex import deals
from core.model.deal import Row
from core.model.dealer import Shape
from core.model.evaluation import Assessment, Budget, Outcome, last
from core.model.record import Record
from core.study import report, review
from core.study.analysis import analyse
from core.study.puzzles import make_puzzle, theme_of
from desktop.state.activities.puzzle import bundled

CARDS, HEX = GAMES["cards"], GAMES["hex"]


@pytest.fixture(autouse=True)
def small_budget(monkeypatch):
    monkeypatch.setattr(review, "BUDGET", Budget(nodes=5000))


def reviewed(game, record):
    deque(review.complete(game, record.main, Monitor()), 0)
    return record.main


def random_hex_game(seed):
    random, record = Random(seed), Record(HEX.rules.start(deals.shuffled(seed, 27, 2)))
    while record.position.turn is not None:
        record.play(random.choice(record.position.moves()))
    return record


def with_margins(*margins, estimates=()):
    """A line on a deal worth 100, with the first side's margin at the start and after each move."""
    line = Record.of_moves(CARDS.rules.start(Row([5] * 20)), "L" * (len(margins) - 1)).main
    outcomes = [Outcome.of_margin(margin, exact=ply not in estimates) for ply, margin in enumerate(margins)]
    line.assessments.update(enumerate(map(Assessment, outcomes)))
    return line


def test_a_game_always_gets_the_same_review():
    assert reviewed(HEX, random_hex_game(1)).assessments == reviewed(HEX, random_hex_game(1)).assessments


@pytest.mark.parametrize("seed", range(4))
def test_what_a_move_led_to_is_proved_once_the_next_position_is(seed):
    line = reviewed(HEX, random_hex_game(seed))
    assert not line.outcome(0).exact
    for ply in range(line.end):
        if (following := line.assessment(ply + 1).best).exact:
            assert line.outcome(ply) == following


def test_a_side_line_does_not_sharpen_the_line_that_it_leaves():
    record = Record.of_moves(CARDS.rules.start(Row([5] * 4)), "LL")
    record.go(1)
    record.play("R")
    estimate, proof = Outcome.of_margin(1.5, exact=False), Outcome.of_margin(0)
    record.main.assessments.update({0: Assessment(estimate), 1: Assessment(estimate, estimate)})
    record.line.assessments[2] = record.main.assessments[2] = Assessment(proof, proof)
    assert (review.blurred(record.main), review.blurred(record.line)) == (1, None)


def test_a_second_try_must_come_up_to_the_reviews_best_move_and_to_its_own():
    position = random_hex_game(2).main.position(4)
    played, better, *others = position.moves()

    def losses(best):
        found = Assessment(Outcome.of_margin(-60.0, exact=False), Outcome.of_margin(best, exact=False), better)
        tries = (review.assess_retry(HEX, position, move, played, found, Monitor()) for move in others)
        return [review.loss_of(each, position.turn).is_mistake for each in tries]

    assert (set(losses(50.0)), set(losses(-50.0))) == ({True}, {True, False})


def test_a_second_try_never_contradicts_the_review():
    line = reviewed(HEX, random_hex_game(2))
    mistakes = list(review.mistakes(line))
    assert {review.loss(line, ply).exact for ply in mistakes} == {True, False}
    for ply in mistakes:
        position, played, found = line.position(ply - 1), line.move(ply), review.known(line, ply)
        again, better = (
            review.loss_of(review.assess_retry(HEX, position, move, played, found, Monitor()), position.turn)
            for move in (played, found.best_move)
        )
        assert (again, better.is_worse) == (review.loss(line, ply), False)


@pytest.mark.parametrize(
    ("margins", "estimates", "winners", "deciding"),
    [
        ((4, -2, -2, -30, -30), (), [1], 1),  # not the greatest loss
        ((4, -2, 6, -1, -1), (), [1], 3),  # the last chance, and not the first
        ((-4, -9, -9, -20, -20), (), [1], None),  # lost from the start
        ((4, 0, 0), (), [], 1),
        ((4, 4, 4), (), [1], None),  # resigned while ahead
        ((2, -2, -2, -14, -14), range(4), [1], 3),  # an estimated slip is outweighed by what came later
        ((2, -2, -2, -14, -14), (2, 3), [1], 1),  # a proved one is not
        ((1, -2, -2, -7, -7, -19, -19), range(6), [1], 1),  # nor by a loss from well behind
    ],
)
def test_the_move_that_decided_the_game(margins, estimates, winners, deciding):
    line = with_margins(*margins, estimates=estimates)
    assert report.deciding_move(line, winners) == deciding


def test_a_few_more_fish_in_a_decided_game_are_not_news():
    line = with_margins(4, 2, 2, -3, -3, -7, -7, -20, -20, -24, -24)
    assert list(review.mistakes(line)) == [1, 3, 5, 7, 9]
    assert report.few_worst(line, [0], report.deciding_move(line, [1])) == [3, 7, 1]


def test_a_report_tells_of_a_few_of_the_persons_own_mistakes():
    line = with_margins(8, 7, 8, 6, 8, 5, 8, 4, 8, 3, 8)
    assert report.few_worst(line, [0], None) == [9, 7, 5]


def test_an_estimated_blunder_does_not_come_before_a_far_greater_loss():
    line = with_margins(2, -1, -1, -21, -21, estimates=range(5))
    assert report.few_worst(line, [0], None) == [3, 1]


def test_a_chance_that_is_missed_turn_after_turn_is_told_once():
    line = with_margins(8, 7, 8, 6, 8, 5, 8)
    for ply in (3, 5):
        line.assessments[ply] = line.assessments[ply]._replace(best_move="R")
    assert report.few_worst(line, [0], None) == [5, 1]


def test_a_good_move_that_passes_up_the_most_is_credited():
    line = reviewed(CARDS, Record.of_moves(CARDS.rules.start(Row([3, 9, 1, 2])), "RLLL"))
    hard = last(report.hard_move(CARDS, line, [0], Monitor()))
    assert (hard.ply, hard.avoided.amount) == (1, 12)
    assert not any(report.hard_move(CARDS, line, [1], Monitor()))


def winning_moves(position, game=HEX):
    analysis, side = analyse(game, position, Monitor()), position.turn
    outcomes = [analysis.outcome_after(move, Monitor()) for move in position.moves()]
    assert all(outcome.exact for outcome in outcomes)
    return [outcome.lead(side) for outcome in outcomes if outcome.winner == side]


def test_the_first_sixty_hex_puzzles_have_one_winning_move_and_a_theme_and_grow():
    positions = [position_line.load(line).record.position for line in list(bundled("hex").values())[:60]]
    for position in positions:
        (lead,) = winning_moves(position)
        assert lead > 0
    themes = Counter(theme_of(HEX, position, Monitor()).name for position in positions)
    assert len(themes) >= 4
    ice = [(position.reach(0) | position.reach(1)).bit_count() for position in positions]
    bands = [sum(ice[first : first + 12]) for first in range(0, 60, 12)]
    assert bands == sorted(set(bands))


@pytest.mark.parametrize("difficulty", [1, 3])
def test_a_fresh_hex_puzzle_has_one_winning_move_and_a_theme(difficulty):
    position = make_puzzle(HEX, 5, difficulty, Monitor())
    assert len(winning_moves(position)) == 1
    assert theme_of(HEX, position, Monitor())


def test_a_fresh_penguins_puzzle_has_one_winning_move_too():
    fish = GAMES["fish"]
    assert {len(winning_moves(make_puzzle(fish, seed, 3, Monitor()), fish)) for seed in range(20)} == {1}


def test_equal_ends_give_no_cards_puzzle_away():
    puzzles = [make_puzzle(CARDS, seed, 3, Monitor(), Shape(size=5)) for seed in range(300)]
    answers = Counter(analyse(CARDS, each, Monitor()).best_move for each in puzzles if each.deal[0] == each.deal[4])
    assert answers.total() < 100
    assert min(answers["L"], answers["R"]) > answers.total() / 3
