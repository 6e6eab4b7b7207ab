"""What games on a row have in common: limits, the judges' formats, and one exact answer for every position."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from core.cancelling import Monitor
from core.errors import ImpossiblePositionError
from core.model.deal import LARGEST, Row
from core.model.evaluation import UNLIMITED, Budget, Evaluation, Outcome
from core.model.fields import Fields, typed, value_of_word, whole, within
from core.model.game import Game, Level, P, Shape
from core.model.scanner import first_outside
from core.translation import tr, tr_later

_LEVELS = {
    "beginner": Level(tr_later("Beginner"), insight=0.0, slip=0.35),
    "casual": Level(tr_later("Casual"), insight=0.3, slip=0.2),
    "strong": Level(tr_later("Strong"), insight=0.7, slip=0.08),
    "perfect": Level(tr_later("Perfect"), insight=1.0, slip=0.0),
}


class Limits(NamedTuple):
    fewest: int
    most: int
    least: int  # of one value; the greatest is LARGEST


class RowGame(Game[P, Row]):
    limits: Limits
    usual_size: int
    usual_values: tuple[int, int]
    usual_check_size: int  # the longest row that `floe check` tries unless it is told
    sample: tuple[int, ...]
    judge_has_cases: bool
    levels: Mapping[str, Level] = _LEVELS
    deal_keys = ("row",)

    @abstractmethod
    def margin(self, position: P, monitor: Monitor) -> int: ...

    @abstractmethod
    def solve(self, position: P, monitor: Monitor) -> tuple[int, str | None]:
        """The margin, and the most natural of the best moves."""

    def outcome(self, position: P, monitor: Monitor, budget: Budget = UNLIMITED) -> Outcome:
        return Outcome(self.margin(position, monitor))

    def evaluations(self, position: P, monitor: Monitor, budget: Budget) -> Iterator[Evaluation]:
        margin, best_move = self.solve(position, monitor)
        yield Evaluation(Outcome(margin), best_move)

    # Rows

    def random_rows(self, size: int, least: int, most: int, seed: int | None) -> Iterator[Row]:
        """Endless rows. The arguments are checked at once."""
        from random import Random  # kept off the start-up of `solve`

        self.check_size(size)
        for name, value in ((tr("The smallest value"), least), (tr("The largest value"), most)):
            if fault := self.value_fault(value):
                raise ImpossiblePositionError(f"{name} {fault}.")
        if least > most:
            text = tr("The smallest value, {least:,}, is above the largest, {most:,}.", least=least, most=most)
            raise ImpossiblePositionError(text)
        # Of Random's methods, Python promises only of random() that a seed gives the same numbers in every version.
        draw = Random(seed).random
        choices = most - least + 1
        return iter(lambda: Row(least + int(draw() * choices) for _ in range(size)), None)

    def random_deal(self, seed: int | None, size: int | None = None) -> Row:
        return next(self.random_rows(self.usual_size if size is None else size, *self.usual_values, seed))

    def deal_again(self, deal: Row, seed: int | None) -> Row:
        return Row(deal.values) if seed is None else self.random_deal(seed, len(deal))

    def puzzle_candidates(self, seed: int, difficulty: int, shape: Shape, monitor: Monitor) -> Iterator[P]:
        """With the difficulty the row grows, and fewer moves are played. A given number of cards is kept whole."""
        from random import Random

        random = Random(seed)
        size = self.usual_size + difficulty - 3 if shape.size is None else shape.size
        least = self.usual_values[0] if shape.least is None else shape.least
        most = self.usual_values[1] + difficulty - 1 if shape.most is None else shape.most
        played = 0 if shape.size and self.takes_ends else max(0, 6 - difficulty)
        for row in self.random_rows(size, least, most, seed):
            position = self.start(row)
            for _ in range(played - int(random.random() * 2)):
                if moves := position.moves():
                    position = position.play(moves[int(random.random() * len(moves))])
            yield position

    def check_size(self, size: int) -> None:
        fewest, most, _ = self.limits
        if size < fewest:
            text = tr("{game} needs at least {cells}, and this row has {size:,}.")
            limit = fewest
        elif size > most:
            text = tr("{game} takes at most {cells}, and this row has {size:,}.")
            limit = most
        else:
            return
        raise ImpossiblePositionError(text.format(game=tr(self.title), cells=self.cells_in_words(limit), size=size))

    def value_fault(self, value: int) -> str:
        if value < 0 == self.limits.least:
            return tr("is negative, and {game} takes no negative numbers", game=tr(self.title))
        if not self.limits.least <= value <= LARGEST:
            return tr("is outside the limits of {least:,} to {most:,}", least=self.limits.least, most=LARGEST)
        return ""

    def check_deal(self, deal: Row) -> None:
        self.check_size(len(deal))
        index = first_outside(deal.values, self.limits.least, LARGEST)
        if index >= 0:
            fault = self.value_fault(deal[index])
            text = tr("The value of {cell} {number} {fault}.", cell=tr(self.cell), number=index + 1, fault=fault)
            raise ImpossiblePositionError(text)

    # Files

    def read_deal(self, fields: Fields) -> Row:
        numbers = typed(fields.get("row"), list, "row")
        if set(map(type, numbers)) != {int}:
            numbers = [whole(number, "row") for number in numbers]
        try:
            return Row(numbers)
        except OverflowError:
            return Row(max(-(10**17), min(number, 10**17)) for number in numbers)  # for check_deal to name

    def deal_fields(self, deal: Row) -> Fields:
        return {"row": deal.values}

    def deal_of_words(self, words: list[str]) -> object:
        return [value_of_word(word) for word in words]

    def deal_text(self, deal: Row) -> str:
        return " ".join(map(str, deal.values))

    def plain_text(self, deal: Row) -> str:
        return "".join(self.judge_lines([deal], 1 if self.judge_has_cases else None))

    def judge_lines(self, rows: Iterable[Row], cases: int | None = None) -> Iterator[str]:
        """Rows as a judge's input gives them; with `cases`, under that count."""
        if cases is not None:
            yield f"{cases}\n"
        for row in rows:
            yield f"{len(row)}\n{self.deal_text(row)}\n"

    def cell_name(self, deal: Row, cell: int) -> int:
        return cell + 1

    def cell_named(self, deal: Row, name: object, key: str) -> int:
        return within(name, range(1, len(deal) + 1), key) - 1


AnyRowGame = RowGame[Any]
