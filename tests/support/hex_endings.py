"""Hex endings that are small enough for the oracle, each both as Floe's position and as the oracle's state."""

from random import Random
from typing import NamedTuple

from core.files import position_line
from core.games.hex.notation import read_board
from core.games.hex.position import HexPosition
from core.games.hex.rules import RULES
from tests.support.hex_oracle import Hex
from tests.support.hex_positions import tiles_left


class OracleCase(NamedTuple):
    """A position, the oracle for its deal, and the oracle's state for the same position."""

    position: HexPosition
    oracle: Hex
    state: tuple

    def play(self, move):
        state, _ = self.oracle.options(self.state)[move]
        return OracleCase(self.position.play(move), self.oracle, state)


def position_after(board, moves="", penguins=4):
    """Return the position for two sides on the written `board` after `moves`, which are split by spaces."""
    position = RULES.start(read_board(board).for_sides(2, penguins))
    for move in moves.split():
        position = position.play(position.read(move))
    return position


def case_after(rows, moves, penguins):
    """Return the case for two sides on a board of `rows` after `moves`, which are split by spaces."""
    oracle = Hex(rows, penguins)
    case = OracleCase(position_after("/".join(rows), penguins=penguins), oracle, oracle.start)
    for move in moves.split():
        case = case.play(move)
    return case


def random_ending(seed, max_tiles=8):
    """Return an unfinished game with at most `max_tiles` left, on a board of any shape, with water and up to 9 fish."""
    random = Random(seed)
    while True:
        penguins = random.randint(1, 4)
        rows = _random_rows(random, seed)
        if "".join(rows).count("1") < 2 * penguins:
            continue
        case = case_after(rows, "", penguins)
        while case.position.turn is not None and not _is_small(case.position, max_tiles):
            case = case.play(random.choice(case.position.moves()))
        if case.position.turn is not None:
            return case


def _random_rows(random, seed):
    """Return a random board's rows. For two seeds in three, every other row is one tile shorter."""
    width = random.randint(2, 8)
    tile_choices = random.choice(["1112", "11123.", "111479."])
    rows = []
    for row in range(random.randint(1, 8)):
        is_short = seed % 3 > 0 and (row + seed) % 2 == 1
        rows.append("".join(random.choices(tile_choices, k=width - 1 if is_short else width)))
    return rows


def _is_small(position, max_tiles):
    """Return whether at most `max_tiles` are left, or one fewer while placing, which gives the oracle more to do."""
    if position.unplaced:
        return tiles_left(position) < max_tiles
    return tiles_left(position) <= max_tiles


def several_fights(seed):
    """Return a case with two or three separate fights, and for each side a penguin that may have spare moves."""
    random = Random(seed)
    fight_sizes = random.choice([(3, 3), (3, 4), (4, 4), (2, 2, 3)])  # These count the free tiles.
    rows = []
    penguin_names = ([], [])
    for free_tiles in fight_sizes:
        fight_rows, penguin_places = _random_fight(random, free_tiles)
        for side, (row, column) in enumerate(penguin_places):
            penguin_names[side].append(f"{'abc'[column]}{len(rows) + row + 1}")
        rows += [*fight_rows, "........"]
    rows.pop()

    # Each side's last penguin stands in column f, with up to two private tiles to its right.
    for side, row in enumerate((0, 3)):
        private_tiles = "".join(random.choices("12", k=random.randint(0, 2)))
        rows[row] = f"{rows[row][:5]}1{private_tiles}".ljust(8, ".")
        penguin_names[side].append(f"f{row + 1}")
    return _case_with_penguins(rows, penguin_names)


def _random_fight(random, free_tiles):
    """Return two rows with a fight in their first three columns, and the (row, column) of each side's penguin."""
    places = random.sample([(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2)], free_tiles + 2)
    rows = []
    for row in 0, 1:
        tiles = [random.choice("11239") if (row, column) in places else "." for column in range(3)]
        rows.append("".join(tiles).ljust(8, "."))
    return rows, places[:2]


def _case_with_penguins(rows, penguin_names):
    """Return the case in which each side's penguins stand on the named tiles, and the first side moves if it can."""
    first, second = penguin_names
    line = f"floe:hex {'/'.join(rows)}; penguins {len(first)}; first {' '.join(first)}; second {' '.join(second)}"
    position = position_line.load(line).record.position
    oracle = Hex(rows, len(first))
    tile_named = {name: tile for tile, name in oracle.names.items()}
    penguins = tuple(frozenset(tile_named[name] for name in names) for names in penguin_names)
    free = frozenset(oracle.fish).difference(*penguins)
    return OracleCase(position, oracle, (free, penguins, 0, 0))
