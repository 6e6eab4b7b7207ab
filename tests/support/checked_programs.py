"""The source code of small programs for `floe check` to test, most of them with a known fault."""

CARDS_FUNCTIONS = """
def lead(row):
    best = [0] * (len(row) + 1)
    for length in range(1, len(row) + 1):
        best = [max(row[i] - best[i + 1], row[i + length - 1] - best[i]) for i in range(len(row) - length + 1)]
    return best[0]
def greedy(row):
    if not row:
        return 0
    return row[0] - greedy(row[1:]) if row[0] >= row[-1] else row[-1] - greedy(row[:-1])
def winner(margin):
    return "Kaneki" if margin > 0 else "Touka"
numbers = map(int, open(0).read().split())
def read_row():
    return [next(numbers) for _ in range(next(numbers))]
"""


def for_one_case(statements):
    """Return a program for Cards that reads a single `row`, with no count of cases, and runs the statements."""
    return f"{CARDS_FUNCTIONS}row = read_row()\n{statements}"


def for_each_case(statements):
    """Return a program for Cards that runs a line of statements on the `row` of each case."""
    return f"{CARDS_FUNCTIONS}for row in (read_row() for _ in range(next(numbers))): {statements}"


RIGHT_AT_CARDS = for_each_case("print(winner(lead(row)))")
NEVER_CLEARS_ITS_TABLE = """
known = {}
def dp(row, i, j):
    if i <= j and (i, j) not in known:
        known[i, j] = max(row[i] - dp(row, i + 1, j), row[j] - dp(row, i, j - 1))
    return known.get((i, j), 0)
""" + for_each_case("print(winner(dp(row, 0, len(row) - 1)))")
STOPS_WHEN_STUCK = """
from functools import cache
row = [int(word) for word in open(0).read().split()][1:]
@cache
def lead(free, own, other, left):
    moves = [(None, tile) for tile in free] if left else []
    for origin in () if left else own:
        for step in (-1, 1):
            tile = origin + step
            while tile in free:
                moves.append((origin, tile))
                tile += step
    return max((row[t] - lead(free - {t}, other, own - {o} | {t}, max(0, left - 1)) for o, t in moves), default=0)
print(lead(frozenset(range(len(row))), frozenset(), frozenset(), 4))
"""
FORGETS_TILES_UNDERFOOT = """
from functools import cache
row = [int(word) for word in open(0).read().split()][1:]
def slides(free, own):
    for origin in own:
        for step in (-1, 1):
            tile = origin + step
            while tile in free:
                yield origin, tile
                tile += step
@cache
def lead(free, own, other, left):
    if left:
        return max(-lead(free - {t}, other, own | {t}, left - 1) for t in free)
    if moves := list(slides(free, own)):
        return max(row[o] - lead(free - {t}, other, own - {o} | {t}, 0) for o, t in moves)
    return -lead(free, other, frozenset(), 0) if any(slides(free, other)) else 0
print(lead(frozenset(range(len(row))), frozenset(), frozenset(), 4))
"""
