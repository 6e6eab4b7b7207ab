"""A simple model of each match, for the random walk. It goes by what was seen to happen, and not by Match's word."""

import re
from pathlib import Path

from core.files import floe_format
from core.model.seating import HUMAN
from desktop.storage import finished_games
from tests.desktop.work_model import origin_of


def winners_by_the_rules(document):
    """The most fish or points, and then the most tiles. In Cards a tie goes to Touka, and a draw has no winner."""
    board = document.record.position.board()
    ranks = list(zip(board.banked, board.tiles_taken or [0] * len(board.banked), strict=True))
    best = [side for side, rank in enumerate(ranks) if rank == max(ranks)]
    if len(ranks) == len(best) == 2:
        return [1] if document.game.id == "cards" else []
    return best


class MatchModel:
    def __init__(self):
        self.helped = set()  # the ids of the matches in which the user has had help
        self._replies = set()  # each move that the computer was seen to make, by the way to it
        self._listed = set()
        self._names = {}  # each match's name in the list, once it has one
        self._came_finished = set()

    def note_reply(self, document, move):
        record = document.record
        self._replies.add((origin_of(document), (*record.moves_to(record.ply), move)))

    def note_opened(self, document):
        main = document.record.main
        if main.position(main.end).turn is None:
            self._came_finished.add(document.match.id)

    def check(self, bench):
        for game_id, controller in bench.controllers.items():
            self._check_list(game_id)
            for document in controller.history.versions:
                self._check_match(document.match)
            self._check_verdict(controller)

    def _check_match(self, match):
        if match.listed_as:
            assert self._names.setdefault(match, match.listed_as) == match.listed_as
        elif not match.is_finished and match.id in self.helped:
            assert not match.counts

    def _check_list(self, game_id):
        """No entry changes or goes by itself."""
        entries = {entry.name: entry for entry in finished_games.entries(game_id)}
        assert all(
            name in entries or finished_games.is_deleted(name) for name in self._listed if f"_{game_id}_" in name
        )
        for name in entries.keys() - self._listed:
            saved = floe_format.load(Path(finished_games.path_of(name)).read_text("utf-8"))
            self._check_ending(entries[name], saved)
            if entries[name].level:
                self._check_that_it_counts(entries[name], saved)
        self._listed |= entries.keys()

    def _check_ending(self, entry, saved):
        """A new entry is of a game that was played to its end here, or resigned, and says how it ended."""
        position = saved.record.position
        resigned = list(saved.match.resigned)
        assert int(entry.match_id, 16) not in self._came_finished
        if len(entry.totals) == 2 and position.turn is not None:
            assert entry.resigned == resigned != []
            assert entry.winners == [1 - resigned[0]]
        else:
            assert position.turn is None
            assert entry.winners == winners_by_the_rules(saved)
        if len(entry.totals) > 2:
            assert entry.resigned == sorted(resigned)
        assert not (entry.result == "won" and entry.people[0] in entry.resigned)
        for listed, total in zip(entry.totals, position.banked, strict=True):
            assert listed in (str(total), finished_games.RESIGNED)

    def _check_that_it_counts(self, entry, saved):
        """There was no help, and the computer made all of its own moves."""
        assert int(entry.match_id, 16) not in self.helped
        line = saved.record.line
        moves = saved.record.moves_to(saved.record.ply)
        for ply in range(1, len(moves) + 1):
            if entry.players[line.mover(ply)] == entry.level:
                may_be_collected = saved.game.rules.is_settled(line.position(ply - 1))
                assert may_be_collected or (origin_of(saved), tuple(moves[:ply])) in self._replies

    def _check_verdict(self, controller):
        report = controller.shown.text
        if verdict := re.match(r"You (beat|lost|drew)", report.advice):
            entry = finished_games.entry_of(controller.history.document.match)
            if report.side is None:
                assert verdict[1] == "drew"
            else:
                assert verdict[1] == ("beat" if entry.players[report.side] == HUMAN else "lost")
