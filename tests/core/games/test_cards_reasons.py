"""Every figure and sentence of a reason in Cards, held to the written rules on thousands of positions."""

import json
import re
from collections import Counter
from functools import cache

import pytest

from core.cancelling import Monitor
from core.games.catalog import GAMES
from core.model.deal import Row
from tests.support.command_line import floe_in_process
from tests.support.oracles import card_recurrence
from tests.support.replay import assert_is_best_play, numbers_in, random_cases, value_of

CARDS = GAMES["cards"]
WORDS = CARDS.words
NAMES = ("Kaneki", "Touka")
SEEDS = range(3)


@cache
def cases(seed):
    return list(random_cases(CARDS, seed, rows=200, sizes=range(1, 13), value_ranges=[(-2, 2), (1, 4), (1, 20)]))


def reason_for(case, move=None):
    return CARDS.solver.reason(case.position, move, Monitor())


def first_peak(cards):
    return next((at for at in range(1, len(cards) - 1) if cards[at - 1] <= cards[at] >= cards[at + 1]), None)


def fused(cards):
    """Fuse the leftmost peak again and again, and return the worth and the length of each group that is left."""
    worths = list(cards)
    lengths = [1] * len(cards)
    while (peak := first_peak(worths)) is not None:
        worths[peak - 1 : peak + 2] = [worths[peak - 1] - worths[peak] + worths[peak + 1]]
        lengths[peak - 1 : peak + 2] = [sum(lengths[peak - 1 : peak + 2])]
    return list(zip(worths, lengths, strict=True))


def own_and_other_end(case, move):
    groups = fused(case.state[0])
    return (groups[0], groups[-1]) if move == "L" else (groups[-1], groups[0])


@pytest.mark.parametrize("seed", SEEDS)
def test_the_json_of_explain_has_groups_that_play_as_the_cards_do(seed):
    for case in cases(seed)[::3]:
        arguments = ("solve", "--game", "cards", "--explain", "--json", "--line", "--after", " ".join(case.moves))
        answer = json.loads(floe_in_process(*arguments, text=str(case.row)).stdout)
        groups = answer["reason"]["groups"]
        worths = [worth for _, _, worth in groups]
        first_card = case.moves.count("L") + 1
        cards = [card for first, last, _ in groups for card in range(first, last + 1)]
        assert cards == list(range(first_card, first_card + len(case.state[0])))
        for first, last, worth in groups:
            assert (last - first) % 2 == 0
            assert worth == sum(case.row[first - 1 : last : 2]) - sum(case.row[first:last:2])
        assert first_peak(worths) is None
        assert card_recurrence(worths) == card_recurrence(case.state[0])
        assert worths[0 if answer["best_move"] == "L" else -1] == max(worths)
        assert answer["margin"] == case.margin
        assert answer["line"][0] == answer["best_move"]
        assert answer["totals"] == list(assert_is_best_play(case, answer["line"]).banked)


@pytest.mark.parametrize("seed", SEEDS)
def test_every_sentence_on_every_move_is_true(seed):
    for case in cases(seed):
        for move in case.legal_moves:
            reason = reason_for(case, move)
            assert reason.line.moves[0] == move
            assert_is_best_play(case.after(move), reason.line.moves[1:])
            check_owners(case, reason)
            check_point(case, move, reason.point(WORDS))
            check_steps(case, move, reason.steps(WORDS), reason.principle(WORDS))
            check_sums(case, move, reason.sum_lines(WORDS))
            check_note(case, move, reason.note(WORDS))


def check_owners(case, reason):
    """Check that each card goes to its taker in the line, and that each group is taken whole, by the sides in turn."""
    span = case.position.board().span
    cards_in_order = []
    for ply, move in enumerate(reason.line.moves):
        card = span[0] if move == "L" else span[-1]
        span = span[1:] if move == "L" else span[:-1]
        assert reason.line.owners[card] == (case.side + ply) % 2
        cards_in_order.append(card)
    for group in reason.groups_as_taken():
        assert sorted(cards_in_order[: len(group.cards)]) == list(group.cards)
        del cards_in_order[: len(group.cards)]
    assert cards_in_order == []


def check_point(case, move, text):
    (worth, length), (other_worth, other_length) = own_and_other_end(case, move)
    if len(case.state[0]) == 1:
        assert text == ""
    elif "either end will do" in text:
        assert case.lead_after("L") == case.lead_after("R")
        assert length == len(case.state[0])
    else:
        assert numbers_in(text) == [worth, other_worth]
        assert text.startswith("Neither end") == (length == other_length == 1)


def check_steps(case, move, steps, principle):
    """Follow the steps with pencil and paper, and check that they leave no peak."""
    if steps[0].startswith(NAMES[case.side]):
        assert ("left" in steps[0]) == (move == "L")
        case = case.after(move)
        steps = steps[1:]
    cards = list(case.state[0])
    assert principle.headline.startswith("With no peak left") == (first_peak(cards) is None)
    if example := numbers_in(principle.detail):
        left, right, peak = example[:3]
        assert left <= peak >= right
        assert (left, peak, right) in zip(cards, cards[1:], cards[2:], strict=False)
        assert example[-1] == left - peak + right
    for text in steps[:-1]:
        at = first_peak(cards)
        assert numbers_in(text)[:3] == [cards[at], cards[at - 1], cards[at + 1]]
        working, worth = text.removesuffix(".").split(": ")[1].split(" = ")
        assert value_of(working) == value_of(worth) == cards[at - 1] - cards[at] + cards[at + 1]
        cards[at - 1 : at + 2] = [value_of(worth)]
    assert first_peak(cards) is None
    assert steps[-1].endswith(f"{NAMES[case.side]} begins.")


def check_sums(case, move, lines):
    for side, text in lines:
        working, result = re.search(rf"([^:]+) = (\S+) for {NAMES[case.side]}$", text).groups()
        assert side == case.side
        assert value_of(working.strip()) == value_of(result), (case, text)
    assert value_of(result) == case.lead_after(move)
    assert len(lines) == (2 if any(case.banked) else 1)


def check_note(case, move, text):
    """Check that the note is there just when taking every other card gives the result, and that its sums are right."""
    is_even = len(case.state[0]) % 2 == 0
    even_case = case if is_even else case.after(move)
    cards = even_case.state[0]
    first_number = even_case.moves.count("L") + 1
    odd = sum(card for number, card in enumerate(cards, first_number) if number % 2)
    even = sum(cards) - odd
    is_explained = len(cards) >= 4 and card_recurrence(cards) == abs(odd - even)
    if text:
        assert is_explained
        assert even_case.margin == case.after(move).margin
        assert f"{NAMES[even_case.side]} can take every other one" in text
        assert numbers_in(text) == [odd, even, abs(odd - even)]
    else:
        assert not is_explained or (is_even and move != reason_for(case).move)


def test_every_mistake_has_an_idea_whose_sentences_are_true():
    ideas = Counter()
    for case in (case for seed in SEEDS for case in cases(seed)):
        best = reason_for(case)
        for move in case.legal_moves:
            if case.lead_after(move) == case.lead_after(best.move):
                continue
            fault = reason_for(case, move).fault_against(best)
            texts = fault.texts(WORDS)
            ideas[fault.name] += 1
            (worth, length), (other_worth, other_length) = own_and_other_end(case, move)
            cards = case.state[0] if move == "L" else case.state[0][::-1]
            assert worth < other_worth
            assert numbers_in(texts.sentence) == [worth, other_worth]
            if "uncovers" in texts.headline:
                assert cards[0] <= cards[1]
                assert length > 1
                assert case.after(move, move).margin == case.after(move).margin
                assert ("costlier" in texts.headline) == (other_length > 1)
    assert min(ideas["peak"], ideas["smaller_end"]) > 500


def test_a_long_row_is_summed_up():
    valley = [abs(card - 5000) for card in range(10_001)] + [9000, 1, 2]
    reason = CARDS.solver.reason(CARDS.rules.start(Row(valley)), None, Monitor())
    working = reason.working(WORDS)
    assert max(map(len, working)) < 200
    assert len(working) <= 4
    assert numbers_in(reason.sum_lines(WORDS)[0].text)[-1] == reason.line.outcome.margin
