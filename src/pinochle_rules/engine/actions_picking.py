"""Picking a set number of cards from a hand, to part with them."""

from collections.abc import Sequence

from pinochle_rules.cards.card import Card
from pinochle_rules.cards.hand import Hand, first_missing
from pinochle_rules.errors import Violation


def how_many(cards: int) -> str:
    return f"{cards} card{'' if cards == 1 else 's'}"


def why_not_pick(
    cards: Sequence[Card], hand: Hand, count: int, clause: str, wanted: str
) -> Violation | None:
    """Refuse, under *clause*, anything but *count* cards of *hand*. *wanted* puts that in words."""
    if len(cards) != count:
        return Violation("wrong_card_count", clause, f"You must {wanted}, not {len(cards)}.")
    if missing := first_missing(Hand(cards), hand):
        held = hand.count(missing)
        reason = f"hold only {held} of" if held else "do not hold"
        message = f"You {reason} {missing.label}: {wanted} from your hand."
        return Violation("card_not_held", clause, message)
    return None
