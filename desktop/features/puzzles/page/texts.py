"""What the Practise page says."""

from collections.abc import Callable
from datetime import date, datetime
from typing import NamedTuple

from core.model.dealer import GRADE_TITLES
from core.model.game import AnyGame
from core.model.position import Board
from core.translation import tr, tr_as, tr_count, tr_later
from desktop.features.puzzles.backlog import Tally
from desktop.features.puzzles.bundled import ListedPuzzle
from desktop.features.puzzles.daily import run_in_words
from desktop.features.puzzles.page.survey import Survey
from desktop.features.puzzles.puzzle import ShownPuzzle, count_solved
from desktop.features.puzzles.solved_days import SolvedDays
from desktop.features.puzzles.tutorial import TutorialProgress
from desktop.storage.ladder import Ladder
from desktop.storage.preferences import Mark
from desktop.ui.choice import Choice

_WEEKDAYS = (
    tr_later("Monday"),
    tr_later("Tuesday"),
    tr_later("Wednesday"),
    tr_later("Thursday"),
    tr_later("Friday"),
    tr_later("Saturday"),
    tr_later("Sunday"),
)

Action = Callable[[], object]


class Offer(NamedTuple):
    """The contents of one of the three boxes at the top of the page."""

    title: str
    state: str  # It says how the user stands.
    note: str
    board: Board | None  # Without one, the box has a picture of the game's sides.
    choice: Choice

    def in_words(self) -> str:
        return f"{self.title}: {self.state}\n{self.note}"


def weekday_name(day: date) -> str:
    return tr(_WEEKDAYS[day.weekday()])


def _grade_title(puzzle: ListedPuzzle) -> str:
    return tr(GRADE_TITLES[puzzle.grade - 1])


def _theme_title(game: AnyGame, idea: str) -> str:
    return tr(game.themes()[idea])


# Today's puzzle


def daily_offer(puzzle: ListedPuzzle, days: SolvedDays, now: datetime, solve: Action) -> Offer:
    is_solved = now.date() in days
    if is_solved:
        note = tr("Solved ✓ A new one comes tomorrow")
    else:
        note = f"{weekday_name(now.date())} · {_grade_title(puzzle)}"
    label = tr("Solve it again") if is_solved else tr("Solve it")
    choice = Choice(label, solve, primary=True)
    return Offer(tr("Today’s puzzle"), _run_text(days, now), note, puzzle.position.board(), choice)


def _run_text(days: SolvedDays, now: datetime) -> str:
    """Say how long the run of days is, and how long the best one was if that was longer."""
    run = days.current_run(now)
    longest = days.longest_run()
    if not longest:
        return tr("A new one every day")
    state = run_in_words(run) if run else tr("Start a new run")
    if longest <= max(run, 1):
        return state
    return tr("{run} · your best is {days:,}", run=state, days=longest)


# The user's mistakes


def mistakes_offer(game: AnyGame, survey: Survey, practise: Action, play: Action) -> Offer:
    title = tr("Your mistakes")
    tally = survey.mistakes
    if tally is None:
        return Offer(title, tr("Going through your games…"), "", None, Choice(tr("Practise them"), practise))
    if not survey.has_games:
        note = tr("They wait here after each game")
        return Offer(title, tr("None yet"), note, None, Choice(tr("Play the computer"), play))
    note = ""
    if survey.most_missed_idea:
        note = tr("Your most missed idea: “{idea}”", idea=_theme_title(game, survey.most_missed_idea))
    board = tally.next_round[0].mistake.position.board() if tally.next_round else None
    has_work = bool(tally.next_round) or not tally.is_complete
    choice = Choice(tr("Practise them"), practise) if has_work else Choice(tr("Play the computer"), play)
    return Offer(title, _tally_text(tally, survey.is_finished), note, board, choice)


def _tally_text(tally: Tally, is_survey_finished: bool) -> str:
    if tally.waiting_count and tally.is_complete:
        return tr_count("{count:,} to put right", "{count:,} to put right", tally.waiting_count)
    if tally.waiting_count:
        return tr_count("At least {count:,} to put right", "At least {count:,} to put right", tally.waiting_count)
    if not tally.is_complete:
        return tr("Older games may have more") if is_survey_finished else tr("Going through your games…")
    if tally.returning_count:
        return tr_count(
            "All put right. {count:,} comes back in a few days",
            "All put right. {count:,} come back in a few days",
            tally.returning_count,
        )
    return tr("Nothing to put right")


# The tutorial


def tutorial_offer(game: AnyGame, progress: TutorialProgress, learn: Action) -> Offer:
    if progress.is_done:
        state = tr_as("the tutorial", "Done ✓")
        label = tr_as("button", "Again")
    elif progress.solved_count:
        state = tr("{solved} of {count} steps done", solved=progress.solved_count, count=progress.step_count)
        label = tr_as("button", "Go on")
    else:
        state = tr("New here? Begin with this")
        label = tr_as("button that begins the tutorial", "Learn")
    title = tr("Learn it in five minutes")
    return Offer(title, state, tr(game.words.goal), progress.next_position.board(), Choice(label, learn))


# The ladder


def ladder_advice(game: AnyGame, ladder: Ladder) -> str:
    level_id = ladder.next_level
    if ladder.is_beaten(level_id):
        return tr("You have beaten the top level")
    return tr("Beat {level} with no help to climb", level=game.levels[level_id].title)


def ladder_in_words(game: AnyGame, ladder: Ladder) -> str:
    return f"{tr('The ladder')}: {ladder_advice(game, ladder)}"


def rung_records(ladder: Ladder, level_id: str, is_under_way: bool) -> tuple[str, ...]:
    """Return the ways to word what stands under a level's name, the fullest first."""
    if is_under_way:
        return tr("go on with your game"), tr_as("with a game that is under way", "go on")
    results = ladder.results(level_id)
    if results.total():
        record = tr("won {won:,} of {count:,}", won=results["won"], count=results.total())
        return record, f"{results['won']}/{results.total()}"
    if level_id == ladder.next_level:
        return tr("play next"), tr_as("the level to play next", "next")
    return ("",)


def rung_in_words(game: AnyGame, ladder: Ladder, level_id: str, is_under_way: bool) -> str:
    """Return what a click on a rung does, whether its level is beaten or the next one, and the record against it."""
    parts = [tr("Play {level}", level=game.levels[level_id].title)]
    if is_under_way:
        parts.append(tr("go on with your game"))
    if ladder.is_beaten(level_id):
        parts.append(tr_as("a level", "beaten"))
    elif level_id == ladder.next_level:
        parts.append(tr("next on the ladder"))
    if ladder.results(level_id):
        parts.append(ladder.record_text(level_id))
    return " · ".join(parts)


# The numbered puzzles


def puzzles_heading(puzzles: list[ShownPuzzle]) -> str:
    return tr("Puzzles: {solved} of {count} solved", solved=count_solved(puzzles), count=len(puzzles))


def puzzle_caption(game: AnyGame, puzzle: ShownPuzzle) -> str:
    """Return a puzzle's number with its grade. Once it is solved, the theme can no longer give it away."""
    place = str(puzzle.number) if puzzle.number else tr_as("in place of a puzzle’s number", "Earlier")
    return f"{place} · {_topic(game, puzzle)}"


def puzzle_in_words(game: AnyGame, puzzle: ShownPuzzle) -> str:
    parts = [tr("Puzzle {number}", number=puzzle.number) if puzzle.number else tr("An earlier puzzle")]
    if puzzle.mark:
        parts.append(tr_as("a puzzle", "solved") if puzzle.mark is Mark.CLEAN else tr("solved with help"))
    parts.append(_topic(game, puzzle))
    return ", ".join(parts)


def _topic(game: AnyGame, puzzle: ShownPuzzle) -> str:
    if puzzle.mark and puzzle.listed.theme:
        return _theme_title(game, puzzle.listed.theme)
    return _grade_title(puzzle.listed)
