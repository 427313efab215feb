"""play.claim: taking the rest of the tricks without playing them one by one."""

from collections.abc import Sequence

from pinochle_rules.cards.card import Card, Suit
from pinochle_rules.cards.hand import Hand
from pinochle_rules.errors import Violation


def _refused(reason: str) -> Violation:
    return Violation("cannot_claim", "play.claim", f"You cannot claim the rest: {reason}.")


NOT_BETWEEN_TRICKS = _refused("that can be done only between tricks, after the first")


def why_not_claim(hand: Hand, unseen: Hand, trump: Suit, on_lead: bool) -> Violation | None:
    """Say why a seat may not claim between tricks, going only by what that seat knows.

    *unseen* is every unplayed card that the seat neither holds nor buried.
    """
    own_trumps = sum(card.suit is trump for card in hand)
    unseen_trumps = sum(card.suit is trump for card in unseen)
    if own_trumps == len(hand) and not unseen_trumps:
        return None
    if not on_lead:
        return _refused("off lead, that takes a hand of only trumps, with no other trump still out")
    lowest = {card.suit: card for card in hand}  # a hand is sorted, with the highest first
    for card in unseen:
        if card < (own := lowest.get(card.suit, card)):
            return _refused(f"{card.label} is still out, and beats your {own.label}")
    if own_trumps < (longest := min(unseen_trumps, len(hand))):
        return _refused(f"another hand could have {longest} of the trumps, to your {own_trumps}")
    return None


def claimed_play(legal: Sequence[Card], leading: bool, trump: Suit | None) -> Card:
    """Return the card that a seat plays once the rest are claimed. A leader draws trumps first."""
    return next((card for card in legal if leading and card.suit is trump), legal[0])
