from hypothesis import given, settings
from hypothesis import strategies as st

from core.cancelling import Monitor
from core.files import floe_format
from core.games.catalog import GAMES
from core.model.deal import Row
from core.model.document import Document
from core.model.evaluation import Assessment, Outcome
from core.model.history import History
from core.model.record import Line, Record
from core.study import review

CARDS = GAMES["cards"]


def path(record, ply=None):
    return "".join(record.line.move(step) for step in range(1, (record.ply if ply is None else ply) + 1))


def tree(record):
    """Every node by its path, with its comment."""
    return {
        "".join(line.move(step) for step in range(1, ply + 1)): line.comment(ply)
        for line in record.lines()
        for ply in range(line.fork, line.end + 1)
    }


@settings(max_examples=150)
@given(
    st.sampled_from([0, 61]),
    st.lists(st.sampled_from(["L", "R", "L", "R", "back", "back", "on", "note", "promote", "delete"]), max_size=60),
)
def test_the_tree_behaves_as_a_set_of_paths_and_survives_a_save(head, steps):
    """A head of 61 moves puts the action around a checkpoint."""
    record = Record.of_moves(CARDS.rules.start(Row(range(200))), "L" * head)
    record.go(head)
    model, here = {"L" * ply: "" for ply in range(head + 1)}, "L" * head
    for number, step in enumerate(steps):
        if step in "LR":
            here += step
            assert record.play(step) == (here not in model)
            model.setdefault(here, "")
        elif step == "back":
            record.go(record.ply - 1)
            here = here[:-1]
        elif step == "on":
            here = path(record, min(record.ply + 1, record.line.end))
            record.go(record.ply + 1)
        elif step == "note":
            record.line.set_comment(record.ply, model.__setitem__(here, f"note {number}") or model[here])
        elif step == "promote":
            whole = path(record, record.line.end)
            record.promote()
            assert "".join(record.main.moves) == whole
        elif here:
            record.delete()
            model = {node: comment for node, comment in model.items() if not node.startswith(here)}
            here = here[:-1]
        assert path(record) == here
        assert (record.position.start, 200 - record.position.end) == (here.count("L"), here.count("R"))
    assert tree(record) == model
    again = floe_format.load(
        b"".join(floe_format.encode(floe_format.fields_of(Document(CARDS, record)))).decode()
    ).record
    assert (tree(again), again.main.moves) == (model, record.main.moves)
    assert (path(again), path(again, again.line.end)) == (here, path(record, record.line.end))


def whole_tree(document):
    return floe_format.record_fields(document.record)


STEPS = st.lists(st.sampled_from(["L", "R", "L", "R", "back", "back", "note", "promote", "delete"]), max_size=40)


def take_steps(history, steps):
    """Return every move and comment that there has been, by its path."""
    document, record, ever = history.document, history.document.record, {}
    for step in steps:
        if step in "LR":
            history.play(step, "human")
        elif step == "back":
            record.go(record.ply - 1)
        elif step == "note":
            record.line.set_comment(record.ply, f"on {path(record)}")
        elif step == "promote":
            document.revisions.promote()
        elif record.ply:
            document.revisions.delete()
        ever |= {node: comment or ever.get(node, "") for node, comment in tree(record).items()}
    return ever


@settings(max_examples=150)
@given(STEPS)
def test_undo_brings_back_every_move_and_comment_and_redo_deletes_them_again(steps):
    history = History([Document(CARDS, Record(CARDS.rules.start(Row(range(200)))))])
    ever = {"": ""} | take_steps(history, steps)
    document = history.document
    at_the_end = tree(document.record), document.record.main.moves.copy()
    while history.can_undo:
        history.undo()
    assert tree(document.record) == ever
    while history.can_redo:
        history.redo()
    assert (tree(document.record), document.record.main.moves) == at_the_end


@given(STEPS, st.sampled_from(["delete", "promote"]))
def test_one_undo_gives_the_tree_just_as_it_was(steps, revision):
    history = History([Document(CARDS, Record(CARDS.rules.start(Row(range(200)))))])
    take_steps(history, [*steps, "L"])
    before = whole_tree(history.document)
    take_steps(history, [revision])
    history.undo()
    assert whole_tree(history.document) == before


@given(STEPS, STEPS)
def test_a_game_holds_another_if_it_has_all_its_moves_and_comments(steps, other_steps):
    one, other = (Document(CARDS, Record(CARDS.rules.start(Row(range(200))))) for _ in range(2))
    take_steps(History([one]), steps)
    take_steps(History([other]), [*steps[:20], *other_steps[:2]])
    own = tree(one.record)
    assert one.holds(other) == all(node in own and text in own[node] for node, text in tree(other.record).items())


def test_a_long_run_of_deletions_can_all_be_undone():
    history = History([Document(CARDS, Record.of_moves(CARDS.rules.start(Row(range(300))), "L" * 250))])
    history.document.record.go(250)
    take_steps(history, ["delete"] * 250)
    assert len(history.document.revisions.done) < 250
    while history.document.revisions.done:
        history.undo()
    assert history.document.record.main.moves == ["L"] * 250


def test_a_long_run_of_deletions_keeps_the_moves_that_were_made_in_between():
    history = History([Document(CARDS, Record(CARDS.rules.start(Row(range(200)))))])
    ever = {"": ""} | take_steps(history, ["L", "delete", "R", "note", "delete", *["L", "delete"] * 300])
    while history.can_undo:
        history.undo()
    assert tree(history.document.record) == ever


def test_a_review_finds_what_each_move_lost():
    line = Record.of_moves(CARDS.rules.start(Row([3, 9, 1, 2])), "LRLL").main
    assert not review.is_complete(line)
    for ply in review.unreviewed(line, range(0)):
        line.assessments[ply] = Assessment(CARDS.solver.outcome(line.position(ply), Monitor()))
    assert [review.loss(line, ply).amount for ply in (1, 2, 3, 4)] == [12, 14, 0, 0]
    assert list(review.mistakes(line)) == [1, 2]


def nested_side_lines(depth):
    """Each side line leaves the one before it after one move."""
    record = Record.of_moves(CARDS.rules.start(Row(range(depth + 3))), "LL")
    record.go(1)
    for _ in range(depth):
        record.play("R")
        record.play("L")
        record.go(record.ply - 1)
    return record


def test_deep_side_lines_are_looked_through_in_few_steps(monkeypatch):
    line, looks = nested_side_lines(2000).line, []
    monkeypatch.setattr(Line, "__getattribute__", lambda *call: looks.append(0) or object.__getattribute__(*call))
    assert [line.move(ply) for ply in (1, 2, 1000)] == ["L", "R", "R"]
    assert len(looks) < 1000


def test_the_deepest_side_line_can_be_saved_and_made_the_main_one():
    record = nested_side_lines(2000)
    record = floe_format.load(
        b"".join(floe_format.encode(floe_format.fields_of(Document(CARDS, record)))).decode()
    ).record
    record.promote()
    assert "".join(record.main.moves) == "L" + "R" * 2000 + "L"
    assert [line.owner(line.fork) for line in record.lines()] == [record.main] * 2001


def test_an_estimated_loss_is_a_mistake_only_if_it_is_clear():
    line = Record.of_moves(CARDS.rules.start(Row([3, 9, 1, 2])), "LRL").main
    for ply, played, best, exact in ((1, 0.0, 2.9, False), (2, 4.2, 1.0, False), (3, 0, 1, True)):
        line.assessments[ply] = Assessment(Outcome.of_margin(played, exact), Outcome.of_margin(best, exact))
    assert [str(review.mistake(line, ply)) for ply in (1, 2, 3)] == ["None", "about 3", "1"]
