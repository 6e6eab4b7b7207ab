"""Shuffled tiles, for games and for puzzles.

Of Random's methods, Python promises only of random() that a seed gives the same numbers in every version, so no other
is used here.
"""

from collections.abc import Iterator
from random import Random

from core.cancelling import Monitor
from core.errors import ImpossiblePositionError
from core.games.hex.grid import CELL_COUNT, GRID_SIZE, MOST_PENGUINS, USUAL_PENGUINS, Ice
from core.games.hex.position import HexPosition
from core.games.hex.rules import RULES
from core.model.dealer import Dealer, PuzzleShape
from core.model.evaluation import Budget, Evaluation, run_to_end
from core.model.position import FIRST, add_for_side, rival
from core.model.solver import Solver
from core.translation import tr

BOXED_TILES = 60
QUICK_TILES = 27
QUICK_PENGUINS = 2
_FEWEST_TILES = 4
_NARROWEST_LONG_ROW = 3
_MOST_FISH_IN_BOX = 3  # No tile in the box has more.

# Puzzles come from games between two quick players.
_PLAYERS_BUDGET = Budget(nodes=2000, depth=2)
_ESTIMATE_EVERY_MOVE = Budget(nodes=20_000, all_moves=True, proves=False)
_MOST_GAMES = 3000  # A tiny board may have no puzzle.
_SHARE_OF_RANDOM_MOVES = 0.15  # These make the games differ.
_TILES_PER_PENGUIN = 13  # A side gets a penguin for each this many tiles.
_DEAL_SEEDS = 2**32


class HexDealer(Dealer[HexPosition, Ice]):
    """The maker of shuffled Hex boards and of positions for puzzles."""

    puzzle_sizes = range(12, BOXED_TILES + 1)

    def random_deal(self, seed: int | None, size: int | None = None) -> Ice:
        """Return a shuffled board for two sides with `size` tiles, or by default with the boxed game's 60."""
        return shuffled_board(seed, BOXED_TILES if size is None else size)

    def deal_again(self, deal: Ice, seed: int | None) -> Ice:
        """Return a new quick board after a quick one, and otherwise a boxed one.

        With no seed, copy `deal` instead if it has room for all the penguins.
        """
        has_room = deal.one_fish_tiles.bit_count() >= deal.sides * deal.penguins
        if seed is None and has_room:
            return deal.with_values(deal.values)
        if deal.tiles.bit_count() == QUICK_TILES and deal.penguins == QUICK_PENGUINS:
            return shuffled_board(seed, QUICK_TILES).for_sides(deal.sides, QUICK_PENGUINS)
        return shuffled_board(seed, BOXED_TILES).for_sides(deal.sides, USUAL_PENGUINS[deal.sides])

    def puzzle_candidates(
        self, seed: int, difficulty: int, shape: PuzzleShape, monitor: Monitor
    ) -> Iterator[HexPosition]:
        """Yield late positions of plausible games that one move alone wins. A greater difficulty leaves more tiles."""
        tile_count = BOXED_TILES if shape.size is None else shape.size
        penguins = max(1, min(MOST_PENGUINS, tile_count // _TILES_PER_PENGUIN))
        tiles_left = _tiles_left_in_puzzle(difficulty, free_after_placing=tile_count - 2 * penguins)
        random = Random(seed)
        for _ in range(_MOST_GAMES):
            deal = shuffled_board(int(random.random() * _DEAL_SEEDS), tile_count, penguins)
            for position in _plausible_game(deal, random, monitor):
                if position.unplaced or count_reachable_tiles(position) not in tiles_left:
                    continue
                if len(position.moves()) < 2:
                    continue
                puzzle = _with_one_winning_move(position, monitor)
                if puzzle is not None:
                    yield puzzle


def _tiles_left_in_puzzle(difficulty: int, free_after_placing: int) -> range:
    """Return how many reachable tiles a puzzle may have: 7 to 10 at difficulty 1, and 3 more for each step up."""
    most = min(7 + 3 * difficulty, free_after_placing)
    return range(most - 3, most + 1)


def count_reachable_tiles(position: HexPosition) -> int:
    """Return how many free tiles the penguins of any side could walk to."""
    return position.deal.reach(sum(position.penguins), position.free).bit_count()


def _new_solver() -> Solver[HexPosition]:
    from core.games.hex.solver import HexSolver  # Importing it here keeps the engine off start-up.

    return HexSolver()


def _evaluate(position: HexPosition, monitor: Monitor, budget: Budget) -> Evaluation:
    """Run the Hex solver on a position within `budget`, and return its final evaluation."""
    return run_to_end(_new_solver().evaluations(position, monitor, budget))


def _plausible_game(deal: Ice, random: Random, monitor: Monitor) -> Iterator[HexPosition]:
    """Yield each position of a game between two quick, fallible players, for as long as any tile is contested."""
    position = RULES.start(deal)
    while position.turn is not None and not RULES.is_settled(position):
        yield position
        moves = position.moves()
        move = moves[int(random.random() * len(moves))]
        if random.random() >= _SHARE_OF_RANDOM_MOVES:
            move = _evaluate(position, monitor, _PLAYERS_BUDGET).best_move or move
        position = position.play(move)


def _with_one_winning_move(position: HexPosition, monitor: Monitor) -> HexPosition | None:
    """Return the position with banked fish moved between the sides, so that its best move wins and all others lose.

    Return None if no such transfer is found. Most positions have none, so estimates are asked before any proof.
    """
    side = position.turn or FIRST
    estimates = _evaluate(position, monitor, _ESTIMATE_EVERY_MOVE).moves
    best_move, *other_moves = sorted(estimates, key=lambda move: -estimates[move].lead(side))
    second_lead = round(estimates[other_moves[0]].lead(side))
    if _with_fish_transferred(position, round(estimates[best_move].lead(side)), second_lead) is None:
        return None
    solver = _new_solver()
    best_lead = round(solver.outcome(position.play(best_move), monitor).lead(side))
    puzzle = _with_fish_transferred(position, best_lead, second_lead)
    if puzzle is None or any(solver.winner(puzzle.play(move), monitor) != rival(side) for move in other_moves):
        return None
    return puzzle


def _with_fish_transferred(position: HexPosition, best_lead: int, second_lead: int) -> HexPosition | None:
    """Return the position with the fewest banked fish moved, so that the best move wins and the second best loses.

    Return None if no such transfer exists, or if the tiles that a side has taken could not hold its fish.
    """
    side = position.turn or FIRST
    # Each fish that passes to the mover adds 2 to its lead.
    fewest_for_best_to_win = -best_lead // 2 + 1
    most_for_second_to_lose = (-second_lead - 1) // 2
    if fewest_for_best_to_win > most_for_second_to_lose:
        return None
    transfer = min(range(fewest_for_best_to_win, most_for_second_to_lose + 1), key=abs)
    banked = add_for_side(position.banked, side, transfer)
    banked = add_for_side(banked, rival(side), -transfer)
    for fish, tiles in zip(banked, position.tiles_taken, strict=True):
        if not tiles <= fish <= _MOST_FISH_IN_BOX * tiles:
            return None
    return position._replace(banked=banked)


def shuffled_board(seed: int | None, tiles: int = BOXED_TILES, penguins: int = MOST_PENGUINS) -> Ice:
    """Return a random board for two in the box's proportions: half the tiles have one fish, a third two, a sixth three.

    Raises ImpossiblePositionError if no board has that many tiles.
    """
    widths = row_widths_for(tiles)
    undealt = [3] * (tiles // 6) + [2] * (tiles // 3)
    undealt += [1] * (tiles - len(undealt))
    random = Random(seed)

    def draw_tile() -> int:
        return undealt.pop(int(random.random() * len(undealt)))

    rows = [[draw_tile() for _ in range(width)] for width in widths]
    return Ice.of_rows(rows, penguins)


def row_widths_for(tiles: int) -> list[int]:
    """Return the rows' lengths for a roughly square board: short and long in turn, with the last perhaps cut short.

    Raises ImpossiblePositionError if no board has that many tiles.
    """
    if not _FEWEST_TILES <= tiles <= CELL_COUNT:
        message = tr(
            "A board can be dealt with {fewest} to {most} tiles, and not {number:,}.",
            fewest=_FEWEST_TILES,
            most=CELL_COUNT,
            number=tiles,
        )
        raise ImpossiblePositionError(message)
    long_width = _NARROWEST_LONG_ROW
    while long_width < GRID_SIZE and long_width * (long_width - 1) < tiles:
        long_width += 1
    # More tiles than the box has fit only if no row is short.
    short_width = long_width - 1 if tiles <= BOXED_TILES else long_width
    widths: list[int] = []
    while sum(widths) < tiles:
        width = short_width if len(widths) % 2 == 0 else long_width
        widths.append(min(width, tiles - sum(widths)))
    return widths
