"""Records of a long game of Cards, and ways to look at their trees. A node's path is its moves, such as "LRL"."""

from core.games.catalog import GAMES
from core.model.deal import Row
from core.model.record import Record

CARDS = GAMES["cards"]
CARD_COUNT = 200


def cards_record(moves="", cards=range(CARD_COUNT)):
    """Return a record of Cards whose main line is `moves`, with the cursor at the start."""
    return Record.of_moves(CARDS.rules.start(Row(cards)), moves)


def path_to(line, ply):
    return "".join(line.move(move_number) for move_number in range(1, ply + 1))


def cursor_path(record):
    return path_to(record.line, record.ply)


def comments_by_path(record):
    """Return the path of every node in the record's tree, with the node's comment."""
    comments = {}
    for line in record.lines():
        whole_path = path_to(line, line.end)
        for ply in range(line.fork, line.end + 1):
            comments[whole_path[:ply]] = line.comment(ply)
    return comments
