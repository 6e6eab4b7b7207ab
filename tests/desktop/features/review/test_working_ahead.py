"""A Hex game is reviewed while it is played, so that its report needs no search."""

from core.cancelling import Monitor
from core.games.hex.solver import HexSolver
from core.model.record import Record
from core.study import review
from core.study.analysis import analyse


def play_poorly_to_the_end(user):
    """Play a game against a strong level, and see that nothing of the review shows meanwhile."""
    user.new_game("human", "9", seed="5")
    while not user.controller.own_game.match.is_over:
        assert not user.page.graph.isVisible()
        assert not user.bench.status.progress_bar.isVisible()
        position = user.record.position
        if user.record.ply % 4:  # Every second move is a good one, so that a hard move is sought too.
            user.play(analyse(user.controller.game, position, Monitor(), review.BUDGET).best_move)
        else:
            user.play(position.moves()[0])


def test_the_report_of_a_game_just_played_needs_no_search(launch, monkeypatch):
    user = launch(game="hex")
    play_poorly_to_the_end(user)
    searches = []
    for name in ("evaluations", "assessments"):
        search = getattr(HexSolver, name)
        monkeypatch.setattr(HexSolver, name, lambda *args, search=search: searches.append(args) or search(*args))
    user.choose("Review")
    findings = user.controller.activity.findings
    assert findings.is_final
    assert any(findings.story(ply).pattern for ply in findings.mistakes)
    assert searches == []


def test_a_review_made_during_the_game_equals_one_made_afterwards(launch):
    user = launch(game="hex")
    play_poorly_to_the_end(user)
    line = Record.of_moves(user.record.start, user.record.main.moves).main
    list(review.finish_review(user.controller.game, line, Monitor()))
    assert user.record.main.assessments == line.assessments
