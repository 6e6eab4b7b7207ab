"""Best play once all four penguins stand, when each move claims one gap (docs/solving.md)."""

from core.games.fish.claims import ClaimGame
from core.games.fish.position import Claim, FishPosition, write_move
from core.model.position import FIRST, SECOND, add_for_side, lead, margin_of, rival


def margin_by_claims(position: FishPosition) -> int:
    """Return the final margin with best play: the fish that are banked and underfoot, and the claim game's value."""
    underfoot = tuple(sum(position.deal[tile] for tile in tiles) for tiles in position.penguins)
    margin = margin_of(position.banked) + margin_of(underfoot)
    if position.turn is None:
        return margin
    return margin + lead(position.turn, _claim_game(position).value(position.turn))


def _claim_game(position: FishPosition) -> ClaimGame:
    """Return the ClaimGame of a position, with its penguins and gaps numbered."""
    claims = [*position.claims(FIRST), *position.claims(SECOND)]
    gaps = list(dict.fromkeys(claim.gap for claim in claims))
    penguins = position.all_penguins
    numbered_claims = [(claim.side, penguins.index(claim.penguin), gaps.index(claim.gap)) for claim in claims]
    return ClaimGame([position.deal.total(gap) for gap in gaps], numbered_claims)


def best_claim(position: FishPosition) -> Claim:
    """Return the mover's best claim. Of several, choose the one that leaves the fewest fish to nobody."""
    claims = claims_by_urgency(position)
    # A penguin that has slid already has nothing to decide. So the steps of its walk change no other choice.
    decisions = [claim for claim in claims if _rules_out_another(position, claim)]
    if not decisions:
        return claims[0]
    margin = margin_by_claims(position)
    best_claims = [claim for claim in decisions if margin_by_claims(after_claim(position, claim)) == margin]
    if len(best_claims) == 1:
        return best_claims[0]
    return max(best_claims, key=lambda claim: _fish_taken_in_the_end(after_claim(position, claim)))


def claims_by_urgency(position: FishPosition) -> list[Claim]:
    """Return the mover's claims, with the contested ones first, and otherwise the richest."""
    assert position.turn is not None

    def urgency(claim: Claim) -> tuple[bool, int]:
        return position.is_contested(claim), position.deal.total(claim.gap)

    return sorted(position.claims(position.turn), key=urgency, reverse=True)


def _rules_out_another(position: FishPosition, claim: Claim) -> bool:
    """Return whether a claim rules out another, since its penguin has a second gap or its gap a second penguin."""
    return all(position.gaps_beside(claim.penguin)) or _has_penguin_at_far_end(position, claim)


def _has_penguin_at_far_end(position: FishPosition, claim: Claim) -> bool:
    """Return whether any penguin, friend or rival, stands at the far end of a claim's gap."""
    return claim.farthest_tile + claim.direction in position.all_penguins


def _fish_taken_in_the_end(position: FishPosition) -> int:
    """Return how many fish the two sides end up with together, if both make their best claims."""
    while position.turn is not None:
        position = after_claim(position, best_claim(position))
    return sum(position.banked)


def slide_for(position: FishPosition, claim: Claim) -> str:
    """Return the slide that makes a claim good: to the far end if another penguin stands there, or else one step."""
    target = claim.farthest_tile if _has_penguin_at_far_end(position, claim) else claim.nearest_tile
    return write_move(claim.penguin, target)


def after_claim(position: FishPosition, claim: Claim) -> FishPosition:
    """Return the position as if the penguin had taken its tile and its whole gap at once, and left the row."""
    fish = position.deal[claim.penguin] + position.deal.total(claim.gap)
    penguins = tuple(tuple(tile for tile in tiles if tile != claim.penguin) for tiles in position.penguins)
    holes = position.holes.flipped(claim.penguin).flipped(claim.farthest_tile)  # Nobody gets past these two.
    banked = add_for_side(position.banked, claim.side, fish)
    return FishPosition(position.deal, penguins, holes, banked).give_turn(rival(claim.side))
