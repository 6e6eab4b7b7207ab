"""The idea that a mistake in Penguins misses. It is read off the richest ice that the mistake gives up."""

from itertools import pairwise
from typing import Any, NamedTuple

from core.games.fish.plan import Plan
from core.games.fish.position import parse_move
from core.games.fish.words import name_stretch
from core.model.pattern import PatternTexts
from core.model.position import FIRST, rival
from core.model.reason import Fault, Reason
from core.model.words import Words
from core.translation import join_sentences, tr, tr_later


class _Phrases(NamedTuple):
    """The untranslated texts of one idea."""

    headline: str  # It says what happens after the mistake.
    task: str  # It says what to do in any such position.
    theme: str


_PHRASES = {
    "stopped_short": _Phrases(
        tr_later("{side} stops short, and {rival} can slide in"),
        tr_later("To claim a stretch that the rival can reach, slide to its far end"),
        tr_later("Slide all the way"),
    ),
    "split": _Phrases(
        tr_later("{side} splits a stretch in two"),
        tr_later("A penguin gets only one side of where it stands, so take single steps or slide to the far end"),
        tr_later("Keep a stretch whole"),
    ),
    "wrong_way": _Phrases(
        tr_later("The hole cuts the penguin off from its other stretch"),
        tr_later("A penguin claims only one stretch, so choose its way before it slides"),
        tr_later("Choose the right stretch"),
    ),
    "too_late": _Phrases(
        tr_later("{rival} can claim the shared stretch first"),
        tr_later("A stretch between rival penguins goes to whoever claims it first"),
        tr_later("Win the shared stretch"),
    ),
    "stepped_in": _Phrases(
        tr_later("{rival} can step in beside the penguin, on tile {tile}"),
        tr_later("Before you place, try the rival’s reply right beside you, and count the claims after it"),
        tr_later("Expect the rival to step in"),
    ),
    "left_open": _Phrases(
        tr_later("{rival} can answer on tile {tile}"),
        tr_later("Before you place, look for the rival’s best answer: while it can still place, no stretch is safe"),
        tr_later("Guard the rich ice"),
    ),
    "last_placement": _Phrases(
        tr_later("{rival} can answer on tile {reply}, and later go on tile {tile}"),
        tr_later("The rival has two penguins to place, so count the claims after both"),
        tr_later("Allow for both rival penguins"),
    ),
    "missed_block": _Phrases(
        tr_later("Nothing holds back {rival}’s penguin on tile {tile}"),
        tr_later("A penguin is a wall, so put yours between the rival and the fish"),
        tr_later("Block the rival"),
    ),
    "rich_tile": _Phrases(
        tr_later("{side} passes up the fish on tile {tile}"),
        tr_later("A penguin always gets the tile under it, so count that tile too"),
        tr_later("Stand on the fish"),
    ),
    "out_of_reach": _Phrases(
        tr_later("{side} leaves good ice unclaimed"),
        tr_later("Each penguin claims only one stretch, so give each a rich one of its own"),
        tr_later("Give each penguin a stretch"),
    ),
}
THEMES = {name: phrases.theme for name, phrases in _PHRASES.items()}


class _Stake(NamedTuple):
    """Neighbouring tiles that the mover would do better with after the best move."""

    tiles: range
    taker: int | None  # After the mistake, the rival's penguin on this tile gets them. None stands for nobody.
    is_kept: bool  # After the best move the mover gets them. Otherwise nobody does.


class _Idea(NamedTuple):
    """The name of an idea, and any tiles that its headline names."""

    name: str
    tile: int = 0
    reply: int = 0  # The rival places on this tile before it places on `tile`.


class ClaimFault(Fault):
    def __init__(self, reason_to_draw: Reason, plan: Plan, idea: _Idea, stake: _Stake) -> None:
        self.name = idea.name
        self.reason_to_draw = reason_to_draw
        self.stake = stake.tiles
        self._start = plan.start
        self._idea = idea
        self._stake = stake

    def texts(self, words: Words[Any, Any]) -> PatternTexts:
        side = self._start.turn or FIRST
        phrases = _PHRASES[self.name]
        fields: dict[str, Any] = {
            "side": words.side_name(side),
            "rival": words.side_name(rival(side)),
            "tile": self._idea.tile + 1,
            "reply": self._idea.reply + 1,
            "stretch": name_stretch(words, self._start.deal, self.stake),
        }
        headline = tr(phrases.headline, **fields)
        sentence = join_sentences(self._loss_sentence(fields), self._remedy_sentence(fields))
        theme = tr(phrases.theme)
        return PatternTexts(
            headline,
            brief=headline,
            name=theme,
            sentence=sentence,
            lead_in="",
            claim=sentence,
            task=tr(phrases.task),
            theme=theme,
        )

    def _loss_sentence(self, fields: dict[str, Any]) -> str:
        if self._stake.taker is None:
            return tr("Nobody then gets {stretch}, in the dashed frame.", **fields)
        return tr("{rival} then gets {stretch}, in the dashed frame.", **fields)

    def _remedy_sentence(self, fields: dict[str, Any]) -> str:
        if self._stake.is_kept:
            return tr("The best move keeps that ice for {side}.", **fields)
        return tr("The best move leaves that ice to nobody.")


def find_fault(reason: Reason, played: Plan, best: Plan) -> Fault:
    """Return the fault of a move, given its reason and plan, and the plan of a better move."""
    stake = _richest_stake(played, best)
    assert reason.move is not None
    origin, target = parse_move(reason.move)
    if origin is None:
        return ClaimFault(reason, played, _idea_of_placement(played, best, stake), stake)
    return ClaimFault(reason, played, _idea_of_slide(played, origin, target, stake), stake)


def _richest_stake(played: Plan, best: Plan) -> _Stake:
    """Return the run of tiles whose change of owner costs the mover most. One penguin gets all of it in each plan."""
    side = played.start.turn or FIRST
    runs = [*played.tiles_by_penguin.values(), *best.tiles_by_penguin.values()]
    ends = sorted({end for tiles in runs for end in (tiles.start, tiles.stop)})
    costs = {}
    for start, stop in pairwise(ends):
        tiles = range(start, stop)
        taker, worth = _taker_of(start, played, side)
        _, best_worth = _taker_of(start, best, side)
        stake = _Stake(tiles, taker, is_kept=best_worth > 0)
        costs[stake] = (best_worth - worth) * played.start.deal.total(tiles)
    return max(costs, key=lambda stake: costs[stake])


def _taker_of(tile: int, plan: Plan, side: int) -> tuple[int | None, int]:
    """Return the penguin that gets a tile, or None, and 1, 0 or -1 for whether that is good or bad for `side`."""
    for penguin, tiles in plan.tiles_by_penguin.items():
        if tile in tiles:
            return penguin, 1 if plan.side_of(penguin) == side else -1
    return None, 0


def _idea_of_slide(played: Plan, origin: int, target: int, stake: _Stake) -> _Idea:
    """Return the idea that a slide misses, by where the stake lies."""
    left_gap, right_gap = played.start.gaps_beside(origin)
    entered_gap = left_gap if target < origin else right_gap
    other_gap = right_gap if target < origin else left_gap
    if _overlap(stake.tiles, entered_gap):
        return _Idea("split" if stake.taker is None else "stopped_short")
    if _overlap(stake.tiles, other_gap):
        return _Idea("wrong_way")
    if _is_lost_in_a_contest(played, stake):
        return _Idea("too_late")
    lands_inside_gap = entered_gap[0] < target < entered_gap[-1]
    return _Idea("split" if lands_inside_gap else "out_of_reach")


def _idea_of_placement(played: Plan, best: Plan, stake: _Stake) -> _Idea:
    """Return the idea that a placement misses, by which rival penguin gets the stake, if one does."""
    tile, *later_tiles = played.placements
    best_tile, *_ = best.placements
    is_best_tile_richer = played.start.deal[best_tile] > played.start.deal[tile]
    if is_best_tile_richer and stake.tiles == range(best_tile, best_tile + 1):
        return _Idea("rich_tile", best_tile)
    taker = stake.taker
    if taker is None:
        return _Idea("out_of_reach")
    # A placement that the rival makes after the best move too is not what the mistake allows.
    if taker in later_tiles and best.placements.get(taker) != played.placements[taker]:
        return _idea_of_rivals_placement(played, taker)
    movers_tiles = [placed for placed, side in best.placements.items() if side == played.placements[tile]]
    if any(placed in played.gap_of(taker) for placed in movers_tiles):
        return _Idea("missed_block", taker)
    if _is_lost_in_a_contest(played, stake):
        return _Idea("too_late")
    return _Idea("out_of_reach")


def _idea_of_rivals_placement(played: Plan, taker: int) -> _Idea:
    """Return the idea for a mistake that lets the rival place on `taker`, as its reply or with its last penguin."""
    tile, *_ = played.placements
    reply = next(placed for placed, side in played.placements.items() if side != played.placements[tile])
    if taker != reply:
        return _Idea("last_placement", taker, reply)
    return _Idea("stepped_in" if abs(taker - tile) == 1 else "left_open", taker)


def _is_lost_in_a_contest(played: Plan, stake: _Stake) -> bool:
    """Return whether the rival gets the stake by claiming a gap that the mover could reach too."""
    return any(step.claim.penguin == stake.taker and step.is_contested for step in played.steps)


def _overlap(one: range, other: range) -> range:
    """Return the tiles that two runs share."""
    return range(max(one.start, other.start), min(one.stop, other.stop))
