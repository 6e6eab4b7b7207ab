"""The positions that `solve` and `move` are asked about."""

from argparse import Namespace
from collections.abc import Callable, Iterator
from itertools import islice

from core.cli.input import input_name, print_notice, read_input
from core.errors import FloeError
from core.files.reader import SavedGame
from core.files.text.inputs import Reading
from core.games.catalog import DEFAULT_GAME, GAMES
from core.model.game import AnyGame
from core.model.position import Position


class Positions:
    """FILE's cases, each with its game, after the moves of `--after`."""

    def __init__(self, options: Namespace) -> None:
        self._options = options
        board = {key: value for key in ("sides", "penguins") if (value := getattr(options, key))}
        game = GAMES.get(options.game, DEFAULT_GAME)
        contents = self._contents = read_input(options.file, game, options.layout, board)
        self._saved: list[tuple[AnyGame, Position]] = []
        if isinstance(contents, Reading):
            if board:
                raise FloeError(f"--{min(board)} is not an option of {contents.game.title}. It goes with --game hex.")
            self.count = len(contents.rows)
            return
        documents = [contents.document] if isinstance(contents, SavedGame) else contents.puzzles
        self._saved, self.count = [(each.game, each.record.position) for each in documents], len(documents)
        if other := next((start for _, start in self._saved if options.sides not in (None, len(start.banked))), None):
            name, sides = input_name(options.file), len(other.banked)
            raise FloeError(f"{name}: A saved game names its own sides. It has {sides}, and not {options.sides}.")

    def _starts(self) -> Iterator[tuple[AnyGame, Position]]:
        if isinstance(contents := self._contents, Reading):
            return ((contents.game, contents.game.rules.start(row)) for row in contents.rows)
        return iter(self._saved)

    def check(self, refuse: Callable[[AnyGame, Position], None]) -> None:
        """Report any fault before the notice and the long work. `refuse` raises for a case that will not do."""
        # Rows can be millions, and their starts are all alike.
        starts = self._starts() if self._options.after or self._saved else islice(self._starts(), 1)
        for number, (game, start) in enumerate(starts, 1):
            position = self._after(start, f", case {number}" if self.count > 1 else "")
            try:
                refuse(game, position)
            except FloeError as error:
                raise FloeError(f"Case {number}: {error}" if self.count > 1 else str(error)) from None
        print_notice(self._options.file, self._contents)

    def __iter__(self) -> Iterator[tuple[AnyGame, Position]]:
        return ((game, self._after(start)) for game, start in self._starts())

    def _after(self, position: Position, case: str = "") -> Position:
        for number, text in enumerate(self._options.after.replace(",", " ").split(), 1):
            try:
                position = position.play(position.read(text))
            except FloeError as error:
                raise FloeError(f"--after, move {number} ({text[:24]}){case}: {error}") from None
        return position
