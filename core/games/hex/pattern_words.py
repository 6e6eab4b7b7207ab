"""Each pattern as a player would say it. The numbers in brackets are those of the arrows on the board."""

from typing import Any, NamedTuple

from core.games.hex.compass import region_of
from core.games.hex.grid import bits_of
from core.games.hex.position import HexPosition
from core.games.hex.tactics import richest_floe, tiles_nearer_to
from core.model.pattern import Pattern, PatternTexts
from core.model.position import FIRST, rival
from core.model.words import Words
from core.translation import join_sentences, tr, tr_count, tr_later


class _Phrases(NamedTuple):
    """The untranslated texts of one pattern. Most of them fill the field of the same name in a `PatternTexts`."""

    your_headline: str  # This takes the headline's place when the reader made the mistake.
    headline: str
    brief: str
    name: str
    claim: str
    task: str
    theme: str
    missed_chance: str = ""  # This tells of a missed pattern, and leaves the better move for the reader to find.


_PHRASES = {
    "cut": _Phrases(
        your_headline=tr_later("{rival} cuts you off {away_from}"),
        headline=tr_later("{rival} cuts {side} off {away_from}"),
        brief=tr_later("Cut off {away_from}"),
        name=tr_later("Cut off"),
        claim=tr_later("{side} can then no longer reach the shaded ice."),
        task=tr_later("Keep a way open to the shaded ice"),
        theme=tr_later("Keep a way open"),
    ),
    "trap": _Phrases(
        your_headline=tr_later("Your penguin is trapped {within}"),
        headline=tr_later("{side}’s penguin is trapped {within}"),
        brief=tr_later("Trapped {within}"),
        name=tr_later("Trapped"),
        claim=tr_later("{side}’s penguin is then shut in on the shaded ice, and out of the fight."),
        task=tr_later("Keep a way out of the shaded ice"),
        theme=tr_later("Stay out of the trap"),
    ),
    "race": _Phrases(
        your_headline=tr_later("You lose the race {within}"),
        headline=tr_later("{side} loses the race {within}"),
        brief=tr_later("Lost the race {within}"),
        name=tr_later("Lost a race"),
        claim=tr_later("{rival} is then nearer to the shaded ice than {side} is."),
        task=tr_later("Get to the shaded ice first, or block the way there"),
        theme=tr_later("Win the race"),
    ),
    "dead_end": _Phrases(
        your_headline=tr_later("You leave fish in a dead end"),
        headline=tr_later("{side} leaves fish in a dead end"),
        brief=tr_later("Fish left in a dead end"),
        name=tr_later("Dead end"),
        claim=tr_later("{side} then cannot collect all of its own ice. Even the best walk leaves the shaded fish."),
        task=tr_later("Walk so that a dead end comes last"),
        theme=tr_later("Mind the dead ends"),
    ),
    "missed_cut": _Phrases(
        your_headline=tr_later("You could have cut {rival} off {away_from}"),
        headline=tr_later("{side} could have cut {rival} off {away_from}"),
        brief=tr_later("Missed a cut {within}"),
        name=tr_later("Missed a cut"),
        claim=tr_later("{rival} can then no longer reach the shaded ice."),
        task=tr_later("Block {rival}’s way to the shaded ice"),
        theme=tr_later("Cut the rival off"),
        missed_chance=tr_later("There was a way to shut {rival} out of the shaded ice, and this move (1) let it go."),
    ),
    "missed_trap": _Phrases(
        your_headline=tr_later("You could have trapped a penguin {within}"),
        headline=tr_later("{side} could have trapped a penguin {within}"),
        brief=tr_later("Missed a trap {within}"),
        name=tr_later("Missed a trap"),
        claim=tr_later("{rival}’s penguin is then shut in on the shaded ice, and out of the fight."),
        task=tr_later("Close the way out of the shaded ice"),
        theme=tr_later("Trap a penguin"),
        missed_chance=tr_later(
            "There was a way to shut {rival}’s penguin in on the shaded ice, and this move (1) let it go."
        ),
    ),
}
THEMES = {name: phrases.theme for name, phrases in _PHRASES.items()}
_OWN_CUT = _PHRASES["cut"]._replace(
    your_headline=tr_later("You cut yourself off {away_from}"), headline=tr_later("{side} gives up the ice {within}")
)
_ABANDONED_RACE = _PHRASES["race"]._replace(
    your_headline=tr_later("You walk away from the race {within}"),
    headline=tr_later("{side} walks away from the race {within}"),
    task=tr_later("Keep a penguin on guard by the shaded ice"),
)


def describe_pattern(words: Words[Any, Any], position: HexPosition, pattern: Pattern, is_yours: bool) -> PatternTexts:
    """Return the translated texts of a pattern. With `is_yours`, the headline calls the side to move "you"."""
    side = position.turn or FIRST
    ends_with_own_move = position.after_moves(pattern.line[:-1]).turn == side
    phrases = _choose_phrases(position, pattern, ends_with_own_move)
    region = region_of(position.deal, richest_floe(position.deal, bits_of(pattern.tiles)))

    def translate(text: str) -> str:
        return tr(
            text,
            side=words.side_name(side),
            rival=words.side_name(rival(side)),
            within=region.within,
            away_from=region.away_from,
        )

    headline = translate(phrases.your_headline if is_yours else phrases.headline)
    lead_in = _point_to_arrows(len(pattern.line), position.play(pattern.line[0]).turn == side)
    claim = translate(phrases.claim)
    sentence = translate(phrases.missed_chance) or join_sentences(lead_in, claim)
    return PatternTexts(
        headline=headline,
        brief=translate(phrases.brief),
        name=translate(phrases.name),
        sentence=sentence,
        lead_in=lead_in,
        claim=claim,
        task=translate(phrases.task),
        theme=translate(phrases.theme),
    )


def _choose_phrases(position: HexPosition, pattern: Pattern, ends_with_own_move: bool) -> _Phrases:
    """Return the pattern's phrases, or a variant of them if the mover did the damage with no help from the rival."""
    if pattern.name == "cut" and ends_with_own_move:
        return _OWN_CUT
    if pattern.name == "race" and _first_move_loses_race(position, pattern):
        return _ABANDONED_RACE
    return _PHRASES[pattern.name]


def _first_move_loses_race(position: HexPosition, pattern: Pattern) -> bool:
    """Return whether the rival is the nearer to all the pattern's tiles straight after the first move of its line."""
    side = position.turn or FIRST
    rivals_tiles = tiles_nearer_to(position.play(pattern.line[0]), rival(side))
    return bits_of(pattern.tiles) & ~rivals_tiles == 0


def _point_to_arrows(move_count: int, moves_twice: bool) -> str:
    """Return sentences that point at the first two arrows of a line of `move_count` moves, and count the rest."""
    if move_count == 1:
        return tr("Look at this move (1).")
    if moves_twice:
        first_two = tr("Follow this move (1) and the next (2).")
    else:
        first_two = tr("Follow this move (1) and the likely reply (2).")
    if move_count == 2:
        return first_two
    rest = tr_count(
        "The line goes on for {count} more move.", "The line goes on for {count} more moves.", move_count - 2
    )
    return join_sentences(first_two, rest)
