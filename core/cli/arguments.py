"""The commands' options."""

import argparse
import sys
from contextlib import suppress
from typing import Any, NoReturn

from core import VERSION
from core.cli.streams import print_message, print_results
from core.games.catalog import GAMES, ROW_GAMES
from core.kernels import uncompiled
from core.study.answer_text import PRINTS
from core.translation import quoted

COMMANDS = ("solve", "move", "review", "generate", "check")
_ON_WINDOWS = "\n\nfloe --install adds a Start menu entry and the .floe type; floe --uninstall removes them."


class _Parser(argparse.ArgumentParser):
    def __init__(self, prog: str, description: str, epilog: str | None = None) -> None:
        super().__init__(prog, None, description, epilog, formatter_class=_Formatter, allow_abbrev=False)

    def error(self, message: str) -> NoReturn:
        print_message(f"{message}. See {self.prog} --help.")
        self.exit(2)

    def _print_message(self, message: str, file: object = None) -> None:
        """Prints the help and the version. argparse's own method would hide a failure to write them."""
        if status := print_results([message]):
            self.exit(status)


class _Formatter(argparse.RawDescriptionHelpFormatter):
    def __init__(self, prog: str) -> None:
        super().__init__(prog, width=100)  # asking for the terminal's width imports shutil, which is slow


def parse(arguments: list[str]) -> argparse.Namespace:
    """`command` is None for the window. Help, the version and bad options exit here."""
    command = arguments[0] if arguments and arguments[0] in COMMANDS else None
    parsers = {"solve": _solve, "move": _move, "review": _review, "generate": _generate, "check": _check, None: _window}
    parser = parsers[command]()
    options, arguments = argparse.Namespace(command=command), arguments[1:] if command else arguments
    if command == "check" and "--" in arguments:  # argparse would also take a -- out of the program's own arguments
        split = arguments.index("--")
        parser.parse_args(arguments[:split], options)
        if options.program:
            parser.error(f"{quoted(options.program[0])} must come after --")
        options.program = arguments[split + 1 :]
        return options
    return parser.parse_args(arguments, options)


def version() -> str:
    kernel = "uncompiled kernels: slow on long rows and in Hex" if uncompiled() else "compiled kernels"
    return f"Floe {VERSION} ({kernel}, Python {sys.version.split()[0]})"


def _add_game(parser: _Parser, **more: Any) -> None:
    parser.add_argument("--game", choices=GAMES, type=str.lower, **more)


def _add_input(parser: _Parser) -> None:
    parser.add_argument("file", nargs="?", default="-", metavar="FILE", help="standard input if absent or -")
    _add_game(parser, help="default fish; a .floe file names its own")
    parser.add_argument("--layout", choices=("counted", "bare", "lines"), help="counts, no count, or a row a line")
    parser.add_argument("--after", default="", metavar="MOVES", help='play these moves first, as in "@2 @5" or "L R"')
    parser.add_argument("--sides", type=int, choices=range(2, 5), help="hex: how many play; default 2")
    parser.add_argument(
        "--penguins", type=int, choices=range(1, 5), help="hex: penguins a side; default 4, 3 or 2 for 2, 3 or 4 sides"
    )


def _add_limits(parser: _Parser, spent_on: str, seconds: float | None = None) -> None:
    limits = parser.add_mutually_exclusive_group()
    limits.add_argument(
        "--time", type=_seconds, default=seconds, metavar="SECONDS", help=f"hex: the most to think {spent_on}"
    )
    limits.add_argument(
        "--nodes", type=_count, metavar="N", help="hex: a limit in place of --time that gives the same answer every run"
    )


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 < float(text) < 1e9:
            return float(text)
    raise argparse.ArgumentTypeError(f"{quoted(text)} is not a number of seconds above 0")


def _count(text: str) -> int:
    with suppress(ValueError):
        if 0 < int(text) < 10**18:
            return int(text)
    raise argparse.ArgumentTypeError(f"{quoted(text)} is not a whole number above 0")


def _window() -> _Parser:
    parser = _Parser(
        "floe",
        "Play, study and solve Penguins, Cards and Hex Penguins. With no command, opens the window.",
        "commands (each has its own --help):\n"
        "  floe solve [FILE]     print the result of best play\n"
        "  floe move [FILE] ...  print the move that the computer would play at a level\n"
        "  floe review FILE      print each move of a saved game with what it lost\n"
        "  floe generate ...     print a random input\n"
        "  floe check -- ./mine  test a program, and find the smallest input that it fails on"
        + (_ON_WINDOWS if sys.platform == "win32" else ""),
    )
    parser.add_argument("file", nargs="?", metavar="FILE", help="a .floe file, numbers as text, or a floe: line itself")
    _add_game(parser, help="the game to show")
    parser.add_argument("--version", action="version", version=version())
    return parser


def _solve() -> _Parser:
    parser = _Parser(
        "floe solve", "Print the result of best play. A margin is the first player's total minus the second's."
    )
    _add_input(parser)
    parser.add_argument(
        "--print",
        choices=PRINTS,
        help="default winner for cards, totals for 3 or 4 sides, or else margin",
    )
    parser.add_argument("--json", action="store_true", help="print a JSON object per case")
    parser.add_argument("--all-moves", action="store_true", help="also every legal move's margin")
    parser.add_argument("--line", action="store_true", help="also a best line to the end")
    _add_limits(parser, "in all; default 2", seconds=2.0)
    return parser


def _move() -> _Parser:
    parser = _Parser("floe move", "Print the move that the computer would play, a line for each position.")
    _add_input(parser)
    parser.add_argument(
        "--level",
        required=True,
        type=str.lower,
        metavar="L",
        help="1 to 12 in hex; in any game greedy, beginner, casual, strong or perfect",
    )
    parser.add_argument("--seed", type=int, metavar="S", help="gives the same move every time, below the top level")
    return parser


def _review() -> _Parser:
    parser = _Parser("floe review", "Print each move of a saved game's main line with what it lost.")
    parser.add_argument("file", metavar="FILE", help="a .floe file, or - for standard input")
    parser.add_argument("--json", action="store_true", help="print a JSON list, with an object per move")
    _add_limits(parser, "about one move; by default it has the window's limit in nodes")
    return parser


def _generate() -> _Parser:
    parser = _Parser("floe generate", "Print a random row in a judge's layout, a hex board, or a set of puzzles.")
    _add_game(parser, required=True)
    parser.add_argument(
        "--size", type=int, metavar="N", help="how many tiles or cards; for hex, by default the boxed 60"
    )
    parser.add_argument("--min", type=int, metavar="A", help="the smallest value; default 1")
    parser.add_argument("--max", type=int, metavar="B", help="the largest value; default 3 fish, or cards of 20")
    parser.add_argument("--seed", type=int, metavar="S", help="a seed gives the same row in every release")
    many = parser.add_mutually_exclusive_group()
    many.add_argument("--cases", type=int, metavar="T", help="print T cases under their count")
    many.add_argument("--puzzles", type=_count, metavar="T", help="print a set of T puzzles, in rising difficulty")
    return parser


def _check() -> _Parser:
    parser = _Parser(
        "floe check",
        "Run a program on one input after another, in a judge's format, and compare what it prints with `floe solve`.\n"
        "It exits 0 if all agree, and 1 if not. Example: floe check --game cards -- python3 mine.py",
    )
    parser.add_argument("program", nargs="*", metavar="-- COMMAND [ARG]", help="run as it is, with no shell")
    parser.add_argument("--game", choices=ROW_GAMES, type=str.lower, default=next(iter(ROW_GAMES)), help="default fish")
    parser.add_argument("--print", choices=PRINTS, help="as for solve")
    parser.add_argument("--single", action="store_true", help="cards: leave the count of cases out of the input")
    parser.add_argument(
        "--runs", type=_count, default=300, metavar="N", help="inputs to try before passing; default 300"
    )
    parser.add_argument("--seed", type=int, default=0, metavar="S", help="another seed tries other inputs")
    parser.add_argument("--max-size", type=_count, metavar="N", help="default 10 tiles, or 12 cards")
    parser.add_argument("--min", type=int, metavar="A", help="the smallest value; default 1")
    parser.add_argument("--max", type=int, metavar="B", help="the largest value; default 3 fish, or cards of 20")
    parser.add_argument("--time-limit", type=_seconds, default=2.0, metavar="SECONDS", help="for one run; default 2")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    return parser
