"""The networks' stages, and the way from self-play to a module of weights."""

import json
import runpy
from random import Random

import numpy as np
import pytest

from core.games.hex.dealing import shuffled_board
from core.games.hex.engine.bits import GRAINS_PER_FISH
from core.games.hex.engine.cost_weights import WEIGHTS as COST_WEIGHTS
from core.games.hex.engine.evaluation import Evaluator
from core.games.hex.engine.state import fish_by_cell
from scripts import fit_hex, hex_examples
from scripts.hex_self_play import play_pair_game

DEALS = [shuffled_board(seed) for seed in range(3)]


@pytest.fixture(scope="module")
def games_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("self-play") / "games.jsonl"
    games = [[fish_by_cell(deal), play_pair_game(deal, Random(1), nodes=300)] for deal in DEALS]
    path.write_text("".join(json.dumps(game) + "\n" for game in games))
    return path


def test_a_game_goes_through_every_stage_by_the_tiles_in_its_fights(games_file):
    stages_by_tiles = {}
    for stage, _, four_times_tiles, unplaced, *_ in hex_examples.pair_examples([games_file]):
        assert (stage == 0) == (unplaced > 0)
        if not unplaced:
            stages_by_tiles[four_times_tiles // 4] = stage
    for tiles, stage in stages_by_tiles.items():
        assert stage == 5 - sum(tiles > most for most in (14, 22, 30, 38))
    assert set(stages_by_tiles.values()) == {1, 2, 3, 4, 5}


def test_the_kernels_give_what_each_stage_was_fitted_to(games_file, tmp_path):
    """Each stage is fitted to a constant of its own, so weights that were mixed up would show."""
    examples = np.array(list(hex_examples.pair_examples([games_file])) * 60, np.float32)
    examples[:, -1] = examples[:, 0] - 2
    module = tmp_path / "weights.py"
    module.write_text(fit_hex.fit_stages(examples, fit_hex.RECIPES["pair"], epochs=100))
    weights = runpy.run_path(str(module))["WEIGHTS"]

    fish, _, samples = next(hex_examples.read_games([games_file]))
    evaluator = Evaluator(hex_examples.unlimited_context(fish).walker, weights, COST_WEIGHTS)
    for state, _ in samples:
        private_lead, stage, features = evaluator.fitting_inputs(*state)
        if features and features[1] > 4 * 5:  # With fewer tiles, the fish at stake limit the estimate.
            assert abs((evaluator.evaluate(*state) - private_lead) / GRAINS_PER_FISH - (stage - 2)) < 0.4


def test_larger_fights_cost_more_to_prove_in_the_examples(games_file):
    examples = np.array(list(hex_examples.cost_examples([games_file])))
    tiles = examples[:, 2] / 4
    doublings = examples[:, -1]
    assert doublings[tiles >= 22].mean() > doublings[tiles <= 14].mean() + 1
