"""The idea that a mistake in Penguins misses. It is read off the richest ice that the mistake gives up."""

from typing import Any, NamedTuple

from core.games.fish.plan import Plan
from core.games.fish.position import parse_move
from core.games.fish.words import name_stretch
from core.model.pattern import PatternTexts
from core.model.position import FIRST, NOBODY, rival
from core.model.reason import Fault, Reason
from core.model.stretches import stretches_that_fare_alike
from core.model.words import Words
from core.translation import tr, tr_later


class _Phrases(NamedTuple):
    """The untranslated texts of one idea."""

    headline: str  # It says what happens after the mistake.
    task: str  # It says what to do in any such position.
    theme: str


_PHRASES = {
    "stopped_short": _Phrases(
        tr_later("{side} stops short, and {rival} slides in"),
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
        tr_later("{rival} claims the shared stretch first"),
        tr_later("A stretch between rival penguins goes to whoever claims it first"),
        tr_later("Win the shared stretch"),
    ),
    "stepped_in": _Phrases(
        tr_later("{rival} steps in beside the penguin, on tile {tile}"),
        tr_later("The rival can block one side of your penguin, so stand where both sides are worth having"),
        tr_later("Leave no room to step in"),
    ),
    "missed_block": _Phrases(
        tr_later("{rival}’s penguin on tile {tile} could have been blocked"),
        tr_later("A penguin right beside the rival’s shuts it out of that stretch"),
        tr_later("Block the rival"),
    ),
    "left_open": _Phrases(
        tr_later("{side} leaves room for {rival} on tile {tile}"),
        tr_later("While the rival has a penguin to place, no stretch is safe"),
        tr_later("Guard the rich ice"),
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


class _Stake(NamedTuple):
    """Neighbouring tiles that the mover would do better with after the best move."""

    tiles: range
    owner: int  # This side gets them after the mistake. It is the rival or NOBODY.
    best_owner: int  # This side gets them after the best move. It is the mover or NOBODY.


class _Idea(NamedTuple):
    """The name of an idea, and the tile that its headline names, if it names one."""

    name: str
    tile: int = 0


class ClaimFault(Fault):
    def __init__(self, sketched: Reason, plan: Plan, idea: _Idea, stake: _Stake) -> None:
        self.name = idea.name
        self.sketched = sketched
        self.stake = stake.tiles
        self._start = plan.start
        self._idea = idea
        self._stake = stake

    def texts(self, words: Words[Any, Any]) -> PatternTexts:
        side = self._start.turn or FIRST
        phrases = _PHRASES[self.name]
        fields = {
            "side": words.side_name(side),
            "rival": words.side_name(rival(side)),
            "tile": self._idea.tile + 1,
            "stretch": name_stretch(words, self._start.deal, self.stake),
        }
        headline = tr(phrases.headline, **fields)
        sentence = tr(self._stake_sentence(), **fields)
        theme = tr(phrases.theme)
        return PatternTexts(headline, headline, theme, sentence, "", sentence, tr(phrases.task), theme)

    def _stake_sentence(self) -> str:
        """Return the untranslated sentence on who gets the stake after the mistake, and after the best move."""
        if self._stake.owner == NOBODY:
            return tr_later("Nobody then gets {stretch}, which the best move wins for {side}.")
        if self._stake.best_owner == NOBODY:
            return tr_later("{rival} then gets {stretch}, which the best move leaves to nobody.")
        return tr_later("{rival} then gets {stretch}, which the best move wins for {side}.")


def find_fault(reason: Reason, played: Plan, best: Plan) -> Fault:
    """Return the fault of a move, given its reason and plan, and the plan of a better move."""
    stake = _richest_stake(played, best)
    assert reason.move is not None
    origin, target = parse_move(reason.move)
    if origin is None:
        return ClaimFault(reason, played, _idea_of_placement(played, best, stake), stake)
    return ClaimFault(reason, played, _idea_of_slide(played, origin, target, stake), stake)


def _richest_stake(played: Plan, best: Plan) -> _Stake:
    """Return the stretch whose change of owner costs the mover most."""
    side = played.start.turn or FIRST
    worth_by_owner = {side: 1, NOBODY: 0, rival(side): -1}
    owners = played.owners()
    best_owners = best.owners()

    def cost(stake: _Stake) -> int:
        return (worth_by_owner[stake.best_owner] - worth_by_owner[stake.owner]) * played.start.deal.total(stake.tiles)

    stretches = stretches_that_fare_alike(played.start.board(), (owners, best_owners))
    return max((_Stake(tiles, owners[tiles.start], best_owners[tiles.start]) for tiles in stretches), key=cost)


def _idea_of_slide(played: Plan, origin: int, target: int, stake: _Stake) -> _Idea:
    """Return the idea that a slide misses, by where the stake lies."""
    left_gap, right_gap = played.start.gaps_beside(origin)
    entered_gap = left_gap if target < origin else right_gap
    other_gap = right_gap if target < origin else left_gap
    if _overlap(stake.tiles, entered_gap):
        return _Idea("split" if stake.owner == NOBODY else "stopped_short")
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
    if stake.tiles == range(best_tile, best_tile + 1):
        return _Idea("rich_tile", best_tile)
    if stake.owner == NOBODY:
        return _Idea("out_of_reach")

    def fish_taken_by(penguin: int) -> int:
        takings = (range(penguin, penguin + 1), played.gap_of(penguin))
        return sum(played.start.deal.total(_overlap(stake.tiles, tiles)) for tiles in takings)

    taker = max((penguin for penguin, side in played.standing.items() if side == stake.owner), key=fish_taken_by)
    if taker in later_tiles:
        return _Idea("stepped_in" if abs(taker - tile) == 1 else "left_open", taker)
    if best_tile in played.gap_of(taker):
        return _Idea("missed_block", taker)
    if _is_lost_in_a_contest(played, stake):
        return _Idea("too_late")
    return _Idea("out_of_reach")


def _is_lost_in_a_contest(played: Plan, stake: _Stake) -> bool:
    """Return whether the rival gets some of the stake by claiming a gap that the mover could reach too."""
    rivals_steps = [step for step in played.steps if step.claim.side == stake.owner]
    return any(step.is_contested and _overlap(stake.tiles, step.claim.gap) for step in rivals_steps)


def _overlap(one: range, other: range) -> range:
    """Return the tiles that two runs share."""
    return range(max(one.start, other.start), min(one.stop, other.stop))
