from pathlib import Path

from core.games.catalog import GAMES
from desktop.storage import finished_games
from desktop.storage.ladder import current_ladder


def test_the_ladder_follows_games_that_another_window_lists_or_deletes(user):
    game = GAMES["fish"]
    assert not current_ladder(game).is_beaten("casual")
    won_game = Path(finished_games.path_of("2026-01-01-1200-00.0000abcd_fish_human_casual_first_5_4.floe"))
    won_game.parent.mkdir(parents=True, exist_ok=True)
    won_game.touch()
    assert current_ladder(game).is_beaten("casual")
    won_game.unlink()
    assert not current_ladder(game).is_beaten("casual")
