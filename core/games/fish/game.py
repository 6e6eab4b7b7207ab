"""Penguins as one of Floe's games."""

from core.games.fish.position import FishPosition
from core.games.fish.rules import FishRules
from core.games.fish.solver import FishSolver
from core.games.fish.words import FishWords
from core.model.dealer import RowDealer
from core.model.game import RowGame
from core.model.notation import RowNotation
from core.translation import tr_later


class FishDealer(RowDealer[FishPosition]):
    """The maker of random rows for Penguins. It sets only the usual sizes and values."""

    usual_size = 11
    usual_values = (1, 3)
    usual_check_size = 10
    suggested_check_limits = (10, 1, 10**6)
    sample = (1, 3, 2, 2, 3, 2, 1)
    puzzle_sizes = range(6, 41)


class Penguins(RowGame[FishPosition]):
    """The game of Penguins, with its rules, solver, notation, words and dealer."""

    id = "fish"
    title = tr_later("Penguins")
    short_title = title
    words = FishWords()
    rules = FishRules(title, words)
    solver = FishSolver(rules)
    notation = RowNotation(default_print="margin", has_cases=False)
    dealer = FishDealer(rules)
