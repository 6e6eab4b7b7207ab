"""Plays for release 41d8783, in whose tree it runs. A line in is a seed, a number of nodes and the moves so far."""

import sys
import time

from core.cancelling import Monitor
from core.games.hex.deals import shuffled
from core.games.hex.rules import start
from core.games.hex.solver import evaluations
from core.model.evaluation import Budget

for line in sys.stdin:
    seed, nodes, *moves = line.split()
    position = start(shuffled(int(seed)))
    for move in moves:
        position = position.play(move)
    started = time.process_time()
    *_, evaluation = filter(None, evaluations(position, Monitor(), Budget(nodes=int(nodes))))
    print(evaluation.best_move, time.process_time() - started, flush=True)
