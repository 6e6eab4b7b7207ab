"""The user's progress up a game's levels, from the finished games that count."""

from collections import Counter

from core.model.game import AnyGame
from core.translation import tr, tr_later
from desktop.storage.finished_games import Entry


class Ladder:
    def __init__(self, game: AnyGame, entries: list[Entry]) -> None:
        """The entries come latest first."""
        self._game, self._levels = game, list(game.levels)
        self._counted = [entry for entry in entries if entry.level]

    def _level_of(self, entry: Entry) -> str:
        return self._game.current_id(entry.level or "")

    def results(self, level: str) -> Counter[str]:
        level = self._game.current_id(level)
        return Counter(entry.result for entry in self._counted if self._level_of(entry) == level)

    def record(self, level: str) -> str:
        results = self.results(level)
        text = (
            tr_later("{won} won, {drawn} drawn, {lost} lost")
            if results["drawn"]
            else tr_later("{won} won, {lost} lost")
        )
        return tr(text, won=results["won"], drawn=results["drawn"], lost=results["lost"])

    @property
    def highest_beaten(self) -> str | None:
        return next((level for level in reversed(self._levels) if self.results(level)["won"]), None)

    def offer_after(self, entry: Entry) -> str | None:
        """The next level after a win, and the one below after two losses in a row to one level."""
        games = [each for each in self._counted if self._level_of(each) in self._levels]
        if entry not in games:
            return None
        level, last_two = self._level_of(entry), games[games.index(entry) :][:2]
        is_too_strong = [(self._level_of(each), each.result) for each in last_two] == [(level, "lost")] * 2
        step = 1 if entry.result == "won" else -1 if is_too_strong else 0
        rung = self._levels.index(level) + step
        return self._levels[rung] if step and 0 <= rung < len(self._levels) else None
