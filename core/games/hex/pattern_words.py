"""Each pattern as a player would say it. The numbers in brackets are those of the arrows on the board."""

from typing import Any, NamedTuple

from core.games.hex import ideas
from core.games.hex.compass import place_of
from core.games.hex.grid import bits_of
from core.games.hex.position import HexPosition
from core.model.pattern import Pattern, Telling
from core.model.position import rival
from core.model.words import Words
from core.translation import sentences, tr, tr_later


class _Phrases(NamedTuple):
    yours: str  # the headline
    theirs: str
    brief: str
    name: str
    claim: str
    task: str
    theme: str
    chance: str = ""  # tells of a missed one, and keeps the better move for the reader to find


_PHRASES = {
    "cut": _Phrases(
        tr_later("{rival} cuts you off {away_from}"),
        tr_later("{rival} cuts {side} off {away_from}"),
        tr_later("Cut off {away_from}"),
        tr_later("Cut off"),
        tr_later("{side} can then no longer reach the shaded ice."),
        tr_later("Keep a way open to the shaded ice"),
        tr_later("Keep a way open"),
    ),
    "trap": _Phrases(
        tr_later("Your penguin is trapped {within}"),
        tr_later("{side}’s penguin is trapped {within}"),
        tr_later("Trapped {within}"),
        tr_later("Trapped"),
        tr_later("{side}’s penguin is then shut in on the shaded ice, and out of the fight."),
        tr_later("Keep a way out of the shaded ice"),
        tr_later("Stay out of the trap"),
    ),
    "race": _Phrases(
        tr_later("You lose the race {within}"),
        tr_later("{side} loses the race {within}"),
        tr_later("Lost the race {within}"),
        tr_later("Lost a race"),
        tr_later("{rival} is then nearer to the shaded ice than {side} is."),
        tr_later("Get to the shaded ice first, or block the way there"),
        tr_later("Win the race"),
    ),
    "dead_end": _Phrases(
        tr_later("You leave fish in a dead end"),
        tr_later("{side} leaves fish in a dead end"),
        tr_later("Fish left in a dead end"),
        tr_later("Dead end"),
        tr_later("{side} then cannot collect all of its own ice. Even the best walk leaves the shaded fish."),
        tr_later("Walk so that a dead end comes last"),
        tr_later("Mind the dead ends"),
    ),
    "missed_cut": _Phrases(
        tr_later("You could have cut {rival} off {away_from}"),
        tr_later("{side} could have cut {rival} off {away_from}"),
        tr_later("Missed a cut {within}"),
        tr_later("Missed a cut"),
        tr_later("{rival} can then no longer reach the shaded ice."),
        tr_later("Block {rival}’s way to the shaded ice"),
        tr_later("Cut the rival off"),
        tr_later("There was a way to shut {rival} out of the shaded ice, and this move (1) let it go."),
    ),
    "missed_trap": _Phrases(
        tr_later("You could have trapped a penguin {within}"),
        tr_later("{side} could have trapped a penguin {within}"),
        tr_later("Missed a trap {within}"),
        tr_later("Missed a trap"),
        tr_later("{rival}’s penguin is then shut in on the shaded ice, and out of the fight."),
        tr_later("Close the way out of the shaded ice"),
        tr_later("Trap a penguin"),
        tr_later("There was a way to shut {rival}’s penguin in on the shaded ice, and this move (1) let it go."),
    ),
}
_OWN_CUT = _PHRASES["cut"]._replace(
    yours=tr_later("You cut yourself off {away_from}"), theirs=tr_later("{side} gives up the ice {within}")
)
_UNGUARDED = _PHRASES["race"]._replace(
    yours=tr_later("You walk away from the race {within}"),
    theirs=tr_later("{side} walks away from the race {within}"),
    task=tr_later("Keep a penguin on guard by the shaded ice"),
)


def tell(words: Words[Any, Any], position: HexPosition, pattern: Pattern, is_yours: bool) -> Telling:
    side, length = position.turn or 0, len(pattern.line)
    is_own_doing = position.after(pattern.line[:-1]).turn == side
    phrases = _OWN_CUT if pattern.name == "cut" and is_own_doing else _PHRASES[pattern.name]
    tiles = bits_of(pattern.tiles)
    if pattern.name == "race" and not tiles & ~ideas.nearer(position.play(pattern.line[0]), rival(side)):
        phrases = _UNGUARDED
    place = place_of(position.deal, ideas.richest_floe(position.deal, tiles))._asdict()
    told = _Phrases(*(tr(text, side=words.side(side), rival=words.side(rival(side)), **place) for text in phrases))
    headline, claim = told.yours if is_yours else told.theirs, sentences(_lead_in(length, is_own_doing), told.claim)
    return Telling(headline, told.brief, told.name, told.chance or claim, claim, told.task, told.theme)


def _lead_in(length: int, is_own_doing: bool) -> str:
    if length > 2:
        return tr("Follow the likely moves (1) to ({last}).", last=length)
    if length == 1:
        return tr("Look at this move (1).")
    if is_own_doing:
        return tr("Follow this move (1) and the next (2).")
    return tr("Follow this move (1) and the likely reply (2).")
