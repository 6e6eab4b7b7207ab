"""Finds the pattern of a mistake, by setting the play after it against the play after the better move."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import accumulate
from typing import Any, NamedTuple

from core.cancelling import Monitor
from core.games.hex import ideas, pattern_words
from core.games.hex.grid import bits_of, cells_of
from core.games.hex.position import HexPosition, tiles_of
from core.games.hex.solver import HexSolver
from core.model.evaluation import Budget
from core.model.pattern import LONGEST_LINE, Coach, Pattern, Telling
from core.model.position import rival
from core.model.words import Words

_WALK = Budget(nodes=30_000)  # for the best walk on a side's own ice
# The pattern that shows soonest is told. These count as so many moves later: nearly any move loses some race.
_DELAYS = {"cut": 0, "trap": 0, "dead_end": 0, "missed_cut": 1.5, "missed_trap": 1.5, "race": 3.5}


class _Sighting(NamedTuple):
    name: str
    length: int  # of the line that shows it
    tiles: int
    stake: int  # the fish by which it holds more than in the other line


class _Line:
    """A line of play, with the position after each number of its moves."""

    def __init__(self, start: HexPosition, moves: list[str]) -> None:
        self.start, self.moves = start, moves
        self._positions = list(accumulate(moves, HexPosition.play, initial=start))
        self.end = self._positions[-1]

    def at(self, length: int) -> HexPosition:
        return self._positions[min(length, len(self.moves))]

    def penguins(self, side: int, length: int) -> list[int]:
        """Where they stand, or last stood. Each keeps its place in the list, in any line from this start."""
        tiles = list(cells_of(self.start.penguins[side]))
        for position, move in zip(self._positions, self.moves[:length], strict=False):
            origin, tile = tiles_of(move)
            if position.turn == side:
                tiles = [*tiles, tile] if origin is None else [tile if each == origin else each for each in tiles]
        return tiles

    def visited(self, side: int, length: int = LONGEST_LINE) -> int:
        made = zip(self._positions, self.moves[:length], strict=False)
        return bits_of(tiles_of(move)[1] for position, move in made if position.turn == side)


class HexCoach(Coach[HexPosition]):
    def pattern(
        self, position: HexPosition, played: list[str], better: list[str], loss: float, monitor: Monitor
    ) -> Pattern | None:
        side, bad, good = position.turn or 0, _Line(position, played), _Line(position, better)
        sightings = [
            *_cuts("cut", bad, good, side),
            *_traps("trap", bad, good, side),
            *_cuts("missed_cut", good, bad, rival(side)),
            *_traps("missed_trap", good, bad, rival(side)),
            *_dead_ends(bad, good, side, monitor),
            *_races(bad, good, rival(side), in_one_piece=True),
        ]
        fitting = _fitting(sightings, loss) or _fitting(_races(bad, good, rival(side), in_one_piece=False), loss)
        if not fitting:
            return None
        name, length, tiles, _ = min(fitting, key=lambda each: (each.length + _DELAYS[each.name], -each.stake))
        line = good if name.startswith("missed_") else bad
        if name == "race" and length == 2 and _needs_no_reply(bad, good, tiles):
            length = 1
        room = position.deal.reach(tiles, line.at(length).free) if name.endswith("trap") else 0
        holder = rival(side) if name in ("cut", "race", "missed_trap") else side
        return Pattern(name, line.moves[:length], list(cells_of(tiles)), list(cells_of(tiles | room)), holder)

    def tell(self, words: Words[Any, Any], position: HexPosition, pattern: Pattern, is_yours: bool) -> Telling:
        return pattern_words.tell(words, position, pattern, is_yours)


def _fitting(sightings: Iterable[_Sighting], loss: float) -> list[_Sighting]:
    return [each for each in sightings if each.stake >= max(1, loss / 2)]


def _lengths(line: _Line) -> range:
    return range(1, len(line.moves) + 1)


def _cuts(name: str, line: _Line, other: _Line, side: int) -> Iterator[_Sighting]:
    fish_on, kept = line.start.deal.fish_on, other.visited(side) | other.end.reach(side)
    for length in _lengths(line):
        lost, lost_anyway = (ideas.cut_off(line.start, each.at(length), side) for each in (line, other))
        if (stake := min(fish_on(lost) - fish_on(lost_anyway), fish_on(lost & kept))) > 0:
            doorway = line.visited(rival(side), length) & other.visited(side) & line.start.deal.around(lost)
            yield _Sighting(name, length, lost & ~lost_anyway, stake + fish_on(doorway))


def _traps(name: str, line: _Line, other: _Line, side: int) -> Iterator[_Sighting]:
    fish_on, first, last = line.start.deal.fish_on, line.penguins(side, 0), other.penguins(side, len(other.moves))
    for length in _lengths(line):
        here, there = (
            {number: tile for number, tile in enumerate(each.penguins(side, length)) if ideas.is_trapped(at, tile)}
            for each, at in ((line, line.at(length)), (other, other.at(length)))
        )
        if len(here) <= len(there) or not line.at(length).penguins[side]:  # a side that is stuck has left the board
            continue
        for number, tile in here.items():
            was_free = number >= len(first) or not ideas.is_trapped(line.start, first[number])
            if was_free and number < len(last) and not ideas.is_trapped(other.end, last[number]):
                stake = fish_on(ideas.room_of(other.end, last[number])) - fish_on(ideas.room_of(line.at(length), tile))
                yield _Sighting(name, length, 1 << tile, stake)


def _races(line: _Line, other: _Line, winner: int, in_one_piece: bool) -> Iterator[_Sighting]:
    ice, nearer_before = line.start.deal, ideas.nearer(line.start, winner)
    for length in _lengths(line)[1:]:  # with the reply, which shows where the rival is heading
        here, there = line.at(length), other.at(length)
        won, won_anyway = (ideas.nearer(each, winner) & here.free & there.free for each in (here, there))
        if ice.fish_on(won) > ice.fish_on(won_anyway):
            tiles = won & ~won_anyway & ~nearer_before
            tiles = ideas.richest_floe(ice, tiles) if in_one_piece else tiles
            yield _Sighting("race", length, tiles, ice.fish_on(tiles))


def _needs_no_reply(line: _Line, other: _Line, tiles: int) -> bool:
    """Whether the move alone loses that race, and the reply goes elsewhere."""
    lost, lost_anyway = (ideas.nearer(each.at(1), rival(line.start.turn or 0)) for each in (line, other))
    goes_there = (tiles | line.start.deal.around(tiles)) >> tiles_of(line.moves[1])[1] & 1
    return tiles & lost & ~lost_anyway == tiles and not goes_there


def _dead_ends(line: _Line, other: _Line, side: int, monitor: Monitor) -> Iterator[_Sighting]:
    fish_on, waste = line.start.deal.fish_on, cache(lambda position: _waste(position, side, monitor))
    for length in _lengths(line):
        if not (wasted := waste(line.at(length))):
            continue
        before, anyway = waste(line.start), waste(other.at(length))
        if before is not None and anyway is not None:
            anyway |= ideas.cut_off(line.start, other.at(length), side) & ~other.at(length).reach(rival(side))
            yield _Sighting("dead_end", length, wasted, fish_on(wasted) - max(fish_on(before), fish_on(anyway)))


def _waste(position: HexPosition, side: int, monitor: Monitor) -> int | None:
    """The tiles of its own ice that a side's best walk leaves out. None if that walk is not proved."""
    if position.unplaced or not (own := position.reach(side) & ~position.reach(rival(side))):
        return 0
    penguins = tuple(tiles if each == side else 0 for each, tiles in enumerate(position.penguins))
    alone = position._replace(penguins=penguins, holes=position.deal.tiles & ~own & ~sum(penguins), turn=side)
    walk = HexSolver().best_line(alone, monitor, _WALK)
    return own & ~bits_of(tiles_of(move)[1] for move in walk.moves) if walk.outcome.exact else None
