"""Finds the pattern of a mistake, by comparing the play after it with the play after the better move.

Sets of tiles are bits, as in `grid`. A ply counts the moves from the start of a line.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import accumulate
from typing import Any, NamedTuple

from core.cancelling import Monitor
from core.games.hex import pattern_words
from core.games.hex.grid import bits_of, cells_of, has_cell
from core.games.hex.position import HexPosition, parse_move
from core.games.hex.solver import HexSolver
from core.games.hex.tactics import is_trapped, richest_floe, room_of, tiles_cut_off, tiles_nearer_to
from core.model.evaluation import Budget
from core.model.pattern import LONGEST_PATTERN_LINE, Coach, Pattern, PatternTexts
from core.model.position import FIRST, rival
from core.model.words import Words

_WALK_BUDGET = Budget(nodes=30_000)  # This is for finding the best walk on a side's own ice.
# The pattern that shows soonest is chosen, but some count as this many plies later: nearly any move loses some race.
_DELAYS = {"cut": 0, "trap": 0, "dead_end": 0, "missed_cut": 1.5, "missed_trap": 1.5, "race": 3.5}
# After these patterns the rival holds the ice at stake, and after the others the mover does.
_LEAVE_ICE_TO_RIVAL = ("cut", "race", "missed_trap")


class _Candidate(NamedTuple):
    """A pattern that appears at some ply of one line, and is absent or costs less in the other line."""

    name: str
    ply: int
    tiles: int
    fish_at_stake: int  # The pattern costs this many more fish in its line than in the other.


class _Line:
    """A line of play, with the position at each ply."""

    def __init__(self, start: HexPosition, moves: list[str]) -> None:
        self.start = start
        self.moves = moves
        self._positions = list(accumulate(moves, HexPosition.play, initial=start))
        self.end = self._positions[-1]

    def plies(self, first: int = 1) -> range:
        """Return the plies from `first` to the end of the line."""
        return range(first, len(self.moves) + 1)

    def position_at(self, ply: int) -> HexPosition:
        """Return the position after `ply` moves, or the last one if the line is shorter."""
        return self._positions[min(ply, len(self.moves))]

    def _moves_by(self, side: int, ply: int) -> Iterator[tuple[int | None, int]]:
        """Yield the origin and the target of each of the side's moves up to `ply`."""
        for position, move in zip(self._positions, self.moves[:ply], strict=False):
            if position.turn == side:
                yield parse_move(move)

    def penguins_at(self, side: int, ply: int) -> list[int]:
        """Return the tiles on which the side's penguins stand, or last stood, at `ply`.

        A penguin has the same index in every line from the same start.
        """
        tiles = list(cells_of(self.start.penguins[side]))
        for origin, target in self._moves_by(side, ply):
            if origin is None:
                tiles.append(target)
            else:
                tiles[tiles.index(origin)] = target
        return tiles

    def trapped_penguins_at(self, side: int, ply: int) -> dict[int, int]:
        """Return the tiles of the side's penguins that are trapped at `ply`, by their indices in `penguins_at`."""
        position = self.position_at(ply)
        return {index: tile for index, tile in enumerate(self.penguins_at(side, ply)) if is_trapped(position, tile)}

    def tiles_landed_on(self, side: int, ply: int = LONGEST_PATTERN_LINE) -> int:
        """Return the set of the tiles that the side lands on up to `ply`."""
        return bits_of(target for _, target in self._moves_by(side, ply))


class HexCoach(Coach[HexPosition]):
    """The coach that explains a mistake in Hex as a cut, a trap, a lost race or a dead end."""

    def find_pattern(
        self, position: HexPosition, played: list[str], better: list[str], loss: float, monitor: Monitor
    ) -> Pattern | None:
        """Return the pattern that explains why the `played` line is `loss` fish worse than `better`, or None.

        The pattern has the moves that show it, the tiles at stake, and the side that is left with those tiles.
        """
        side = position.turn or FIRST
        played_line = _Line(position, played)
        better_line = _Line(position, better)
        candidate = _best_candidate(played_line, better_line, side, loss, monitor)
        if candidate is None:
            return None

        name, ply, tiles, _ = candidate
        line = better_line if name.startswith("missed_") else played_line
        if name == "race" and ply == 2 and _race_needs_no_reply(played_line, better_line, rival(side), tiles):
            ply = 1
        at_stake = tiles
        if name in ("trap", "missed_trap"):
            at_stake |= position.deal.reach(tiles, line.position_at(ply).free)
        holder = rival(side) if name in _LEAVE_ICE_TO_RIVAL else side
        return Pattern(name, line.moves[:ply], list(cells_of(tiles)), list(cells_of(at_stake)), holder)

    def describe_pattern(
        self, words: Words[Any, Any], position: HexPosition, pattern: Pattern, is_yours: bool
    ) -> PatternTexts:
        """Return the pattern's translated texts, from `pattern_words`."""
        return pattern_words.describe_pattern(words, position, pattern, is_yours)


def _best_candidate(played: _Line, better: _Line, side: int, loss: float, monitor: Monitor) -> _Candidate | None:
    """Return the soonest pattern that accounts for the loss of `side`, or None if no pattern does."""
    candidates = [
        *_find_cuts("cut", played, better, side),
        *_find_traps("trap", played, better, side),
        *_find_cuts("missed_cut", better, played, rival(side)),
        *_find_traps("missed_trap", better, played, rival(side)),
        *_find_dead_ends(played, better, side, monitor),
        *_find_races(played, better, rival(side), for_one_floe=True),
    ]
    best = _soonest_to_explain(loss, candidates)
    if best is not None:
        return best
    return _soonest_to_explain(loss, _find_races(played, better, rival(side), for_one_floe=False))


def _soonest_to_explain(loss: float, candidates: Iterable[_Candidate]) -> _Candidate | None:
    """Return the candidate that shows soonest among those worth at least half of the loss, or None if none is."""
    least_fish = max(1, loss / 2)
    return min(
        (candidate for candidate in candidates if candidate.fish_at_stake >= least_fish),
        key=lambda candidate: (candidate.ply + _DELAYS[candidate.name], -candidate.fish_at_stake),
        default=None,
    )


def _find_cuts(name: str, line: _Line, other: _Line, victim: int) -> Iterator[_Candidate]:
    """Yield a candidate for each ply at which `victim` has lost its way to more fish in `line` than in `other`."""
    ice = line.start.deal
    landed_on_in_other = other.tiles_landed_on(victim)
    kept_in_other = landed_on_in_other | other.end.reach(victim)
    for ply in line.plies():
        lost = tiles_cut_off(line.start, line.position_at(ply), victim)
        lost_anyway = tiles_cut_off(line.start, other.position_at(ply), victim)
        fish = min(ice.fish_on(lost) - ice.fish_on(lost_anyway), ice.fish_on(lost & kept_in_other))
        if fish > 0:
            # The victim also loses the way in, on which the rival has landed in its place.
            doorway = line.tiles_landed_on(rival(victim), ply) & landed_on_in_other & ice.neighbours_of(lost)
            yield _Candidate(name, ply, lost & ~lost_anyway, fish + ice.fish_on(doorway))


def _find_traps(name: str, line: _Line, other: _Line, victim: int) -> Iterator[_Candidate]:
    """Yield a candidate for each ply and each penguin of `victim` that gets trapped in `line` but not in `other`."""
    ice = line.start.deal
    trapped_at_start = line.trapped_penguins_at(victim, 0)
    tiles_at_others_end = other.penguins_at(victim, len(other.moves))
    free_at_others_end = {
        index: tile for index, tile in enumerate(tiles_at_others_end) if not is_trapped(other.end, tile)
    }
    for ply in line.plies():
        position = line.position_at(ply)
        if not position.penguins[victim]:  # A side that is stuck has left the board.
            continue
        trapped = line.trapped_penguins_at(victim, ply)
        if len(trapped) <= len(other.trapped_penguins_at(victim, ply)):
            continue
        for index, tile in trapped.items():
            if index not in trapped_at_start and index in free_at_others_end:
                fish_if_free = ice.fish_on(room_of(other.end, free_at_others_end[index]))
                fish_in_trap = ice.fish_on(room_of(position, tile))
                yield _Candidate(name, ply, 1 << tile, fish_if_free - fish_in_trap)


def _find_races(line: _Line, other: _Line, winner: int, for_one_floe: bool) -> Iterator[_Candidate]:
    """Yield a candidate for each ply at which `winner` is the nearer to more fish in `line` than in `other`.

    With `for_one_floe`, only the richest connected part of the ice that changes hands counts.
    """
    ice = line.start.deal
    won_at_start = tiles_nearer_to(line.start, winner)
    for ply in line.plies(first=2):  # The reply is needed, since it shows where the rival is heading.
        position = line.position_at(ply)
        other_position = other.position_at(ply)
        free_in_both = position.free & other_position.free
        won = tiles_nearer_to(position, winner) & free_in_both
        won_anyway = tiles_nearer_to(other_position, winner) & free_in_both
        if ice.fish_on(won) <= ice.fish_on(won_anyway):
            continue
        tiles = won & ~won_anyway & ~won_at_start
        if for_one_floe:
            tiles = richest_floe(ice, tiles)
        yield _Candidate("race", ply, tiles, ice.fish_on(tiles))


def _race_needs_no_reply(line: _Line, other: _Line, winner: int, tiles: int) -> bool:
    """Return whether the line's first move alone gives `winner` the race for `tiles`, and the reply goes elsewhere."""
    won = tiles_nearer_to(line.position_at(1), winner)
    won_anyway = tiles_nearer_to(other.position_at(1), winner)
    is_won_at_once = tiles & won & ~won_anyway == tiles
    _, reply_target = parse_move(line.moves[1])
    reply_goes_there = has_cell(tiles | line.start.deal.neighbours_of(tiles), reply_target)
    return is_won_at_once and not reply_goes_there


def _find_dead_ends(line: _Line, other: _Line, side: int, monitor: Monitor) -> Iterator[_Candidate]:
    """Yield a candidate for each ply of `line` at which `side` cannot collect all of its own ice.

    Fish that were wasted at the start, or are wasted in `other` too, are not at stake.
    """
    ice = line.start.deal

    @cache
    def wasted_in(position: HexPosition) -> int | None:
        return _wasted_tiles(position, side, monitor)

    for ply in line.plies():
        wasted = wasted_in(line.position_at(ply))
        if not wasted:
            continue
        other_position = other.position_at(ply)
        wasted_at_start = wasted_in(line.start)
        wasted_anyway = wasted_in(other_position)
        if wasted_at_start is None or wasted_anyway is None:
            continue
        out_of_everyones_reach = tiles_cut_off(line.start, other_position, side) & ~other_position.reach(rival(side))
        fish_lost_anyway = max(ice.fish_on(wasted_at_start), ice.fish_on(wasted_anyway | out_of_everyones_reach))
        yield _Candidate("dead_end", ply, wasted, ice.fish_on(wasted) - fish_lost_anyway)


def _wasted_tiles(position: HexPosition, side: int, monitor: Monitor) -> int | None:
    """Return the set of the tiles that only `side` can reach, but that its best walk leaves out.

    Return None if the best walk cannot be proved within the budget.
    """
    if position.unplaced:
        return 0
    own_ice = position.reach(side) & ~position.reach(rival(side))
    if not own_ice:
        return 0
    penguins = [0] * len(position.penguins)
    penguins[side] = position.penguins[side]
    holes = position.deal.tiles & ~own_ice & ~position.penguins[side]
    alone = position._replace(penguins=tuple(penguins), holes=holes, turn=side)
    walk = HexSolver().best_line(alone, monitor, _WALK_BUDGET)
    if not walk.outcome.exact:
        return None
    collected = bits_of(target for _, target in map(parse_move, walk.moves))
    return own_ice & ~collected
