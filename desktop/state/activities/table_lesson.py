"""How Cards is solved: the table over runs of cards, filled in step by step."""

from core.model.position import Position, Step
from core.model.run_table import Option
from core.translation import tr
from desktop.state.activities.activity import Activity, Aside
from desktop.state.shown import Picture, Report, Shown
from desktop.ui.choice import Choice


def _signed(number: int) -> str:
    return f"{number:,}".replace("-", "−")


class TableLesson(Aside):
    def __init__(self, under: Activity, position: Position) -> None:
        super().__init__(under, position)
        assert self.game.run_table
        self.table = self.game.run_table(position.deal, position.board().span)
        self._order = list(self.table.runs())
        self._filled = len(self.table.span)  # single cards need no working out
        self.chosen: range | None = None

    @property
    def filled(self) -> list[range]:
        return self._order[: self._filled]

    @property
    def is_full(self) -> bool:
        return self._filled == len(self._order)

    def choose(self, run: range) -> None:
        """One that is still empty is filled, with all that comes before it."""
        self._filled, self.chosen = max(self._filled, self._order.index(run) + 1), run
        self.changed.emit()

    def step(self, plies: int) -> None:
        self._filled = max(len(self.table.span), min(self._filled + plies, len(self._order)))
        self.chosen = self._order[self._filled - 1] if self._filled > len(self.table.span) else None
        self.changed.emit()

    def _fill_row(self) -> None:
        length = len(self._order[self._filled])
        self.step(sum(len(run) == length for run in self._order[self._filled :]))

    def show(self) -> Shown:
        board, run = self._record.start.board(), self.chosen or self.table.span
        mover = (board.turn or 0) ^ (len(board.span) - len(run)) % 2
        side, card = self.game.words.side(mover), self.table.choice(run).card
        prompt = tr("Each entry is the lead that the player to move gets from a run of cards")
        picture = Picture(board._replace(span=run, turn=mover))
        if self.chosen:
            prompt = tr("If only these cards were left, {side} would be to move", side=side)
            picture = picture._replace(suggestion=Step("", card, card))
        shown = self._shown(picture, self._report(side), prompt)
        return shown._replace(can_undo=self._filled > len(self.table.span), can_redo=not self.is_full)

    def _report(self, side: str) -> Report:
        run, fill = self.chosen, Choice(tr("Fill all"), lambda: self.step(len(self._order)))
        steps = Choice(tr("Next step"), self.redo, primary=True), Choice(tr("Fill the row"), self._fill_row), fill
        choices = (Choice(tr("Start again"), lambda: self.step(-self._filled)),) if self.is_full else steps
        report = Report(tr("How it is solved"), tr("Start from single cards"), choices=choices)
        if run is None or len(run) == 1:
            text = tr(
                "With one card left, the mover takes it, and leads by that much. For a longer run, take an end; "
                "the other player then gets the entry for the rest, so subtract that."
            )
            return report._replace(reason=text)
        lead, left, right = _signed(self.table.lead(run)), *map(self._option_in_words, self.table.options(run))
        headline = tr("Cards {first}–{last}: {lead}", first=run.start + 1, last=run.stop, lead=lead)
        reason = tr("The card, less the other player’s lead on the rest. The larger is {lead}.", lead=lead)
        if run == self.table.span:
            text = tr("That is the whole row, so {side} gains {lead} on it. The gold path is best play.")
            reason = text.format(side=side, lead=lead)
        advice = tr("Left: {left}\nRight: {right}", left=left, right=right)
        return report._replace(headline=headline, advice=advice, reason=reason)

    def _option_in_words(self, option: Option) -> str:
        rest = self.table.lead(option.rest)
        subtracted = f"({_signed(rest)})" if rest < 0 else _signed(rest)
        return f"{_signed(self.table.deal[option.card])} − {subtracted} = {_signed(option.lead)}"
