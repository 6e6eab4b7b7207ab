"""A simple model of each match, for the random walk. It goes by what was seen to happen, and not by Match's word."""

import re
from pathlib import Path

from core.files import floe_format
from core.model.seating import HUMAN
from desktop.storage import finished_games
from tests.support.window.work_model import origin_of


def winners_by_the_rules(document):
    """Return the sides with the most fish or points, and then the most tiles.

    A tie between two sides has no winner, except in Cards, where it goes to the second.
    """
    board = document.record.position.board()
    tiles_taken = board.tiles_taken or [0] * len(board.banked)
    ranks = list(zip(board.banked, tiles_taken, strict=True))
    winners = [side for side, rank in enumerate(ranks) if rank == max(ranks)]
    if len(ranks) == len(winners) == 2:
        return [1] if document.game.id == "cards" else []
    return winners


class MatchModel:
    def __init__(self):
        self.helped_ids = set()
        self._replies = set()  # Each is an origin, and the moves up to one that the computer was seen to make.
        self._listed_names = set()
        self._name_of_match = {}
        self._ids_opened_finished = set()

    def note_reply(self, document, move):
        record = document.record
        self._replies.add((origin_of(document), (*record.moves_to(record.ply), move)))

    def note_opened(self, document):
        main = document.record.main
        if main.position(main.end).turn is None:
            self._ids_opened_finished.add(document.match.id)

    def check(self, bench):
        for game_id, controller in bench.controllers.items():
            self._check_finished_games(game_id)
            for document in controller.history.versions:
                self._check_match(document.match)
            self._check_verdict(controller)

    def _check_match(self, match):
        """Check that a listed match keeps its name, and that a helped one does not count."""
        if match.listed_as:
            first_name = self._name_of_match.setdefault(match, match.listed_as)
            assert match.listed_as == first_name
        elif not match.is_finished and match.id in self.helped_ids:
            assert not match.counts_for_ladder

    def _check_finished_games(self, game_id):
        """Check that no entry has changed or gone by itself, and that each new one is true."""
        entries = {entry.name: entry for entry in finished_games.entries(game_id)}
        for name in self._listed_names - entries.keys():
            if f"_{game_id}_" in name:
                assert finished_games.is_deleted(name)
        for name in entries.keys() - self._listed_names:
            saved = floe_format.load(Path(finished_games.path_of(name)).read_text("utf-8"))
            self._check_ending(entries[name], saved)
            if entries[name].ladder_level:
                self._check_that_it_counts(entries[name], saved)
        self._listed_names |= entries.keys()

    def _check_ending(self, entry, saved):
        """Check that a new entry is of a game that was played to its end here, or resigned, and says how it ended."""
        position = saved.record.position
        resigned = list(saved.match.resigned)
        assert int(entry.match_id, 16) not in self._ids_opened_finished
        if len(entry.totals) == 2 and position.turn is not None:
            assert resigned != []
            assert entry.resigned == resigned
            assert entry.winners == [1 - resigned[0]]
        else:
            assert position.turn is None
            assert entry.winners == winners_by_the_rules(saved)
        if len(entry.totals) > 2:
            assert entry.resigned == sorted(resigned)
        if entry.result == "won":
            assert entry.people[0] not in entry.resigned
        for listed_total, total in zip(entry.totals, position.banked, strict=True):
            assert listed_total in (str(total), finished_games.RESIGNED)

    def _check_that_it_counts(self, entry, saved):
        """Check that the user had no help, and that the computer made all of its own moves."""
        assert int(entry.match_id, 16) not in self.helped_ids
        line = saved.record.line
        moves = saved.record.moves_to(saved.record.ply)
        for ply in range(1, len(moves) + 1):
            is_computers_move = entry.players[line.mover(ply)] == entry.ladder_level
            if is_computers_move and not saved.game.rules.is_settled(line.position(ply - 1)):  # Or it was collected.
                assert (origin_of(saved), tuple(moves[:ply])) in self._replies

    def _check_verdict(self, controller):
        """Check that "You beat", "You lost" or "You drew" agrees with the side that the panel shows as the winner."""
        panel_text = controller.shown.text
        verdict = re.match(r"You (beat|lost|drew)", panel_text.advice)
        if not verdict:
            return
        entry = finished_games.entry_of(controller.history.document.match)
        if panel_text.side is None:
            assert verdict[1] == "drew"
        elif entry.players[panel_text.side] == HUMAN:
            assert verdict[1] == "beat"
        else:
            assert verdict[1] == "lost"
