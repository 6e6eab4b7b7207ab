"""Penguins: "Hey! That's My Fish!" on one row."""

from core.games.fish import explanations, rules, solver
from core.model.game import FIRST, SECOND, SIDE_IDS, Game, Limits
from core.translation import tr_later

FISH = Game[rules.FishPosition](
    id="fish",
    title=tr_later("Penguins"),
    sides=rules.SIDES,
    piece=tr_later("tile"),
    pieces=tr_later("tiles"),
    limits=Limits(fewest=4, most=5_000, least=0),
    usual_size=11,
    usual_values=(1, 3),
    sample=(1, 3, 2, 2, 3, 2, 1),
    tie_winner=None,
    judge_prints="margin",
    judge_has_cases=False,
    marks={
        SIDE_IDS[FIRST]: tr_later("Blue penguin"),
        SIDE_IDS[SECOND]: tr_later("Orange penguin"),
        rules.HOLE: tr_later("Hole"),
    },
    start=rules.FishPosition,
    set_up=rules.set_up,
    margin=solver.margin,
    solve=solver.solve,
    best_line=solver.best_line,
    greedy_moves=solver.greedy_moves,
    describe=explanations.describe,
    explain=explanations.explain,
)
