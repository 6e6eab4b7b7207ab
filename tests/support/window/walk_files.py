"""The files that the random walk opens."""


def write_files(user, random):
    """Write a file of every kind, sound or not, and return their paths. The first two are plain games."""
    hex_against_computer = {"game": "hex", "board": ["11231"] * 2, "penguins": 1, "players": ["human", "casual"]}
    hex_for_four = {
        "version": 2,
        "game": "hex",
        "board": ["11213"] * 3,
        "sides": 4,
        "penguins": 1,
        "players": ["human", "1", "human", "2"],
        "names": ["<b>{0}", "", "Ben", ""],
    }
    contents_by_name = {
        "short.floe": {"game": "fish", "row": [1, 3, 2, 2, 3, 2, 1], "moves": ["@2"]},
        "cards.floe": {"game": "cards", "row": [3, -9, 1, 2, 8]},
        "long.txt": " ".join(str(random.randint(0, 10**12)) for _ in range(60)),
        "hex.floe": {"game": "hex", "board": ["1213", "21.31", "1131"], "penguins": 2},
        "old.floe": hex_against_computer,
        "three.txt": "floe:hex 1213/21.31/1131; sides 3; penguins 1",
        "four.floe": hex_for_four,
        "set.txt": "# Mixed\n\nfloe:cards 3 9 1 2\nfloe:fish 1 3 2 2 3 2 1; moves @1",
        "cases.txt": "2\n1\n5\n2\n1 -2",
        "miscounted.txt": "9\n1 2 3 4",
        "slow.txt": "# " + "slow " * 30_000 + "\n5 1 4 2 3 9",
    }
    return [user.write(contents, name) for name, contents in contents_by_name.items()]
