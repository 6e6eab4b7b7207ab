"""Cards: take the leftmost or the rightmost card. A tie goes to the second player."""

from core.games.cards import explanations, rules, solver
from core.model.game import SECOND, Game, Limits
from core.model.row import LARGEST
from core.translation import tr_later

CARDS = Game[rules.CardPosition](
    id="cards",
    title=tr_later("Cards"),
    sides=rules.SIDES,
    piece=tr_later("card"),
    pieces=tr_later("cards"),
    limits=Limits(fewest=1, most=1_000_000, least=-LARGEST),
    usual_size=10,
    usual_values=(1, 20),
    sample=(5, 3, 4, 5),
    tie_winner=SECOND,
    judge_prints="winner",
    judge_has_cases=True,
    marks={},
    start=rules.start,
    set_up=rules.set_up,
    margin=solver.margin,
    solve=solver.solve,
    best_line=solver.best_line,
    greedy_moves=solver.greedy_moves,
    describe=explanations.describe,
    explain=explanations.explain,
)
