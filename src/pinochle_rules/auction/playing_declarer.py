"""The declarer's choices before the first lead: to give up, or to go for it all."""

from functools import cache

from pinochle_rules.auction.options import RuleSet
from pinochle_rules.errors import Violation


def why_not_concede(
    declarer: int, dealer: int, led: bool, moon: bool, rules: RuleSet, wanted: str = "play a card"
) -> Violation | None:
    """Say why the bid may not be given up. *led* tells whether a card has been played."""
    if rules.concede == "never":
        reason = "These rules do not allow conceding"
    elif led:
        reason = "A deal cannot be conceded once the first card is led"
    elif rules.concede == "dealer" and declarer != dealer:
        reason = "Only a declarer who also dealt may concede"
    elif moon:
        reason = "A deal cannot be conceded once you have shot the moon"
    else:
        return None
    return _refusal("cannot_concede", "unplayed.concede", reason, wanted)


def why_not_shoot_moon(led: bool, moon: bool, rules: RuleSet) -> Violation | None:
    """Say why every trick may not be promised. *moon* tells whether they have been already."""
    if not rules.moon_points:
        reason = "These rules do not allow shooting the moon"
    elif led:
        reason = "The moon cannot be shot once the first card is led"
    elif moon:
        reason = "You have already shot the moon"
    else:
        return None
    return _refusal("cannot_shoot_moon", "play.moon", reason, "play a card")


@cache  # listing the first lead's actions asks for these in every deal
def _refusal(code: str, clause: str, reason: str, wanted: str) -> Violation:
    return Violation(code, clause, f"{reason}: {wanted}.")
