"""Reading and preparing what Floe keeps in its own folders."""

import json
import shutil

from desktop.storage import finished_games
from tests.support.paths import SAMPLES


def read_json(path):
    return json.loads(path.read_text())


def stored_comments(user):
    """Return every comment on the main lines of the finished games."""
    games = map(read_json, user.folder.glob("data/games/*.floe"))
    return [text for game in games for text in game.get("comments", {}).values()]


def counted_results(game_id="cards"):
    """Return (level, result) for each finished game that counts towards the user's record, sorted."""
    return sorted((entry.ladder_level, entry.result) for entry in finished_games.entries(game_id) if entry.ladder_level)


def entry(number, level, result, person="human"):
    """Return the entry of a finished game of Hex. One with a higher `number` was played later."""
    winner = {"won": "first", "lost": "second", "drawn": "none"}[result]
    return finished_games.FinishedGame.from_name(
        f"2026-01-01-10{number:02}-00.{number:08x}_hex_{person}_{level}_{winner}_1_2.floe"
    )


def store_sample(home, pattern, place):
    """Copy the sample that matches `pattern` to `place` in the data folder, and return the copy's path.

    In `place`, {name} stands for the sample's own name.
    """
    (sample,) = SAMPLES.glob(pattern)
    target = home / "data" / place.format(name=sample.name)
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(sample, target)
    return target
