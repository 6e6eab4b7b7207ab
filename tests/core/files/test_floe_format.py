import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.errors import FloeError
from core.files import floe_format, position_line
from core.files.reader import read
from core.games.cards.rules import CardPosition
from core.games.catalog import GAMES
from core.model.document import Document
from core.model.editing import trimmed
from core.model.record import Record
from tests.support.paths import SAMPLES
from tests.support.strategies import deals, each_game, some_play

SMALLEST = {"format": "floe", "version": 1, "game": "fish", "row": [1, 3, 2, 2, 3, 2, 1]}


def saved(document):
    return b"".join(floe_format.encode(floe_format.fields_of(document)))


def load(data):
    return read(data, GAMES["cards"]).document


def looks(position):
    board = position.board()
    return list(board.deal.values), board[1:]


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("*.floe")), ids=lambda path: path.name)
def test_each_released_sample_opens_whole(sample):
    assert json.loads(saved(load(sample.read_bytes()))) == json.loads(sample.read_bytes())


def test_the_full_sample_means_what_it_says():
    document = load((SAMPLES / "version-1-full.floe").read_bytes())
    record = document.record
    assert (record.position.banked, record.position.turn, record.line.comment(1)) == ((3, 7), 0, "Seals it")
    assert document.match.seating.players == ("human", "strong")


def test_a_game_for_three_is_version_2_and_one_for_two_stays_version_1():
    three = load((SAMPLES / "version-2-three-sides.floe").read_bytes())
    assert (three.record.position.banked, three.record.position.turn) == ((1, 0, 3), 1)
    two = {"format": "floe", "version": 2, "game": "hex", "board": ["11111111"], "sides": 2}
    again = json.loads(saved(load(json.dumps(two).encode())))
    assert (again["version"], "sides" in again) == (1, False)


@pytest.mark.parametrize("deal", [{}, {"game": "hex", "board": ["11111111"]}])
@pytest.mark.parametrize("own", [3, ["Ann", "Bo"]])
def test_in_version_1_sides_is_the_users_own_key(deal, own):
    fields = SMALLEST | deal | {"moves": [], "sides": own}
    document = load(json.dumps(fields).encode())
    assert (len(document.sides), json.loads(saved(document))) == (2, fields)


def test_the_smallest_file_opens_at_its_end_with_two_people():
    document = load((SAMPLES / "version-1-smallest.floe").read_bytes())
    assert (document.record.ply, document.match.seating.players) == (2, ("human", "human"))


@each_game
@given(data=st.data(), comment=st.text(st.characters(), max_size=8))
def test_a_game_survives_a_file_and_a_line_of_text(game, data, comment):
    start, _ = some_play(data, game.rules.start(data.draw(deals(game))))
    if start.board().span:
        start = game.rules.set_up(trimmed(start.board()))
        record = Record.of_moves(start, some_play(data, start)[1])
        record.go(data.draw(st.integers(0, record.main.end)))
        record.line.set_comment(record.ply, comment)
        again = load(saved(Document(game, record))).record
        assert (looks(again.position), again.main.moves, again.line.comment(again.ply)) == (
            looks(record.position),
            record.main.moves,
            comment,
        )
        assert looks(load(position_line.write(game, record).encode()).record.position) == looks(record.position)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"version": 99}, "version 99"),
        ({"version": "1"}, "version"),
        ({"version": 2, "sides": 3}, "two sides only"),
        ({"format": "other"}, "no Floe file"),
        ({"game": "chess"}, "chess"),
        ({"row": [1, 2, 3, True]}, "True"),
        ({"row": [1, 2, 3, 2.5]}, "2.5"),
        ({"row": [1, 2, 3, 10**40]}, "tile 4 is outside"),
        ({"row": None}, "row"),
        ({"moves": ["@2", "@2"]}, r"Move 2 \(@2\)"),
        ({"moves": [2]}, "moves"),
        ({"cursor": {"ply": 3}}, "ply"),
        ({"comments": {"9": "late"}}, "comments"),
        ({"players": ["human"]}, "players"),
        ({"setup": {"holes": [9]}}, "holes"),
        ({"setup": {"whales": [1]}}, "whales"),
        ({"moves": ["@1"], "variations": [{"parent": 5, "fork": 0, "moves": ["@2"]}]}, "Variation 1"),
        ({"deep": json.loads("[" * 200 + "]" * 200)}, "nested"),
    ],
)
def test_a_bad_file_says_what_is_wrong(change, words):
    with pytest.raises(FloeError, match=words):
        load(json.dumps(SMALLEST | change).encode())


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('{"a": ' + "[" * 100_000, "nested"),
        ('{"a": ' + "9" * 5000 + "}", "digits"),
        ('{"row": [1], "row": [2]}', "twice"),
        ('{"format": "floe",\n "row": [1, 2', "line 2"),
        ('{"row": [' + "1," * 6_100_000 + "1]}", "at most"),
        ("floe:fish 1 2 3 4x", "4x"),
    ],
    ids=range(6),
)
def test_damaged_or_oversized_files_are_refused(text, words):
    with pytest.raises(FloeError, match=words):
        load(text.encode())


def test_a_comment_may_hold_any_number_of_commas_and_brackets():
    comment = '\\",[' * 6_100_000
    assert load(json.dumps(SMALLEST | {"comments": {"0": comment}}).encode()).record.main.comment(0) == comment


@pytest.mark.parametrize("value", [["Ann", "Bob"], ["human", "human"], "perfect", [[], "perfect"], ["perfect"]])
def test_an_older_file_keeps_its_own_use_of_played_by(value):
    document = floe_format.document_of(
        {"format": "floe", "version": 1, "game": "cards", "row": [1], "played_by": value}
    )
    assert (document.match.played_by, floe_format.fields_of(document)["played_by"]) == (["", ""], value)


@pytest.mark.parametrize(("moves", "played_by"), [("LL", ["human", "strong"]), ("LLL", ["human", "human"])])
def test_who_played_is_taken_from_a_file_only_while_its_game_is_under_way(moves, played_by):
    fields = {"format": "floe", "version": 1, "game": "cards", "row": [1, 2, 3], "moves": list(moves)}
    assert floe_format.document_of(fields | {"played_by": ["human", "strong"]}).match.played_by == played_by


@pytest.mark.parametrize(
    "own",
    [
        {"names": "Ann and Bob"},
        {"names": ["Ann"]},
        {"names": ["", ""]},
        {"names": [1, 2]},
        {"names": {"first": "Ann"}},
        {"resigned": True},
        {"resigned": "first"},
        {"resigned": ["first", "second"]},
        {"resigned": ["third"]},
        {"resigned": [["first"]]},
        {"resigned": ["first"], "moves": ["L", "L"]},
        {"match_id": "final"},
    ],
)
def test_an_older_file_keeps_its_own_use_of_the_keys_of_a_match(own):
    fields = {"format": "floe", "version": 1, "game": "cards", "row": [1, 2], "moves": [], **own}
    document = load(json.dumps(fields).encode())
    assert (document.match.seating.names, document.match.resigned) == (("", ""), ())
    assert json.loads(saved(document)) == fields


def test_the_samples_of_matches_mean_what_they_say():
    two, four = (load((SAMPLES / name).read_bytes()) for name in ("version-1-resigned.floe", "version-2-table.floe"))
    assert (two.match.ending.winners, two.words.side(0)) == ((1,), "Ann")
    assert (four.match.ending, four.match.is_helped, four.match.people, four.match.player(2)) == (None, True, [0], "5")


def test_side_lines_that_fork_near_each_other_share_the_replay(monkeypatch):
    plays, play = [], CardPosition.play
    monkeypatch.setattr(CardPosition, "play", lambda position, move: plays.append(move) or play(position, move))
    fields = {"format": "floe", "version": 1, "game": "cards", "row": [1] * 63, "moves": ["L"] * 63}
    floe_format.document_of(fields | {"variations": [{"fork": 50 + each % 10, "moves": ["R"]} for each in range(200)]})
    assert len(plays) < 400


def with_side_lines(count):
    side_lines = [{"fork": 0, "moves": [f"@{tile}"]} for tile in range(2, count + 2)]
    return json.dumps(SMALLEST | {"row": [1] * 50_003, "moves": ["@1"], "variations": side_lines})


def test_a_game_has_at_most_50_000_side_lines():
    record = floe_format.load(with_side_lines(50_000)).record
    record.go(0)
    with pytest.raises(FloeError, match="at most 50,000 side lines"):
        record.play("@50003")
    assert record.side_lines == 50_000


def test_more_side_lines_are_refused_before_the_rest_of_the_file_is_read():
    with pytest.raises(FloeError, match="at most 50,000 side lines"):
        floe_format.load(with_side_lines(50_001)[:-2] + ", cut off here")
