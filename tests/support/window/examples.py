"""Deals, files and texts that the tests of several subjects use."""

import pytest

PENGUINS_ROW = [1, 3, 2, 2, 3, 2, 1]
CARDS_ROW = [3, 9, 1, 2, 7, 4]
HEX_BOARD = ["21312", "112311", "12131", "311211"]

# Each of these is a game's id and a row. Wins and losses are those of a first side that plays greedily.
GREED_TRAP = ("cards", [3, 9, 1, 2])
SIX_CARDS = ("cards", CARDS_ROW)
WON = ("cards", [1, 1, 1, 1, 1])
LOST = ("cards", [1, 9, 1])
DRAWN = ("fish", [1, 1, 1, 1])

# This is a game's id, a row and the moves that place all four penguins.
PLACED_PENGUINS = ("fish", [2, 1, 3, 1, 2, 3, 1, 2, 1], "@2 @6 @4 @9")

# These are the fields of .floe files.
NINE_TILES = {"game": "fish", "row": [1, 3, 2, 2, 3, 2, 1, 2, 2]}
FORTY_CARDS = {"game": "cards", "row": list(range(1, 41))}
PLAIN_HEX = {"game": "hex", "board": ["11111", "11111", "11111"], "penguins": 2}
AGAINST_GREEDY = {"players": ["human", "greedy"]}
SMALL_HEX = {"game": "hex", "board": ["2131", "11231", "1213"], "penguins": 2, "moves": ["@b1", "@a2", "@c3", "@e2"]}
HEX_FOR_THREE = {
    "version": 2,
    "game": "hex",
    "board": HEX_BOARD,
    "sides": 3,
    "penguins": 1,
    "moves": ["@b1", "@f2", "@c3"],
}

CARDS_SET = "# Two\n\nfloe:cards 3 9 1 2\nfloe:cards 2 1 9 3\n"
MIXED_SET = "# Week 1\n\n# Greed\nfloe:cards 3 9 1 2\nfloe:fish 1 3 2 2 3 2 1; moves @1\n"

HELPED_VERDICT = "You had help, so this game does not count."
TRANSLATED_LANGUAGES = ["de", "ko", "ru"]

in_every_game = pytest.mark.parametrize("game", [NINE_TILES, FORTY_CARDS, PLAIN_HEX], ids=["fish", "cards", "hex"])
in_both_row_games = pytest.mark.parametrize(("game", "row"), [("fish", PENGUINS_ROW), SIX_CARDS])


def as_a_result(forecast):
    """Return the headline that a game will end with, given the one that forecasts its end."""
    return forecast.replace("can win", "wins").replace("Heading for a", "A")
