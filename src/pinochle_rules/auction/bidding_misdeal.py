"""Throwing the cards in for a hand full of nines."""

from pinochle_rules.auction.options import RuleSet
from pinochle_rules.cards.card import Rank
from pinochle_rules.cards.hand import Hand
from pinochle_rules.errors import Violation


def _refusal(reason: str) -> Violation:
    return Violation("cannot_misdeal", "auction.misdeal", f"{reason}.")


_NOT_PLAYED = _refusal("These rules have no misdeal")
_TOO_LATE = _refusal("A misdeal can be claimed only as your first call")


def nines_in(hand: Hand) -> int:
    return sum(card.rank is Rank.NINE for card in hand)


def why_not_misdeal(hand: Hand, calls_made: int, rules: RuleSet) -> Violation | None:
    """Say why the seat to call, after *calls_made* calls, may not claim a misdeal."""
    if not rules.misdeal_nines:
        return _NOT_PLAYED
    if calls_made >= rules.players:  # everyone has a first call before anyone has a second
        return _TOO_LATE
    if (nines := nines_in(hand)) < rules.misdeal_nines:
        return _refusal(f"A misdeal takes {rules.misdeal_nines} of the nines, and you hold {nines}")
    return None
