"""play.claim: taking the rest of the tricks without playing them one by one."""

from collections.abc import Sequence

from pinochle_rules.cards.card import Card, Suit
from pinochle_rules.cards.hand import Hand
from pinochle_rules.errors import Violation
from pinochle_rules.rules.seating import team
from pinochle_rules.ruleset.rule_set import RuleSet


def _refused(reason: str) -> Violation:
    return Violation("cannot_claim", "play.claim", f"{reason}: play a card.")


NOT_LEADING = _refused("The rest can be claimed only in place of a lead, after the first trick")
_NOT_CERTAIN = _refused("You cannot claim the rest, since you are not sure to take every trick")


def why_not_claim(
    seat: int, hands: Sequence[Hand], trump: Suit, rules: RuleSet
) -> Violation | None:
    """Say why the *seat* that is to lead may not claim. The answer is the same whoever stops it."""
    own, others = hands[seat], [each for each in range(rules.players) if each != seat]
    trumps = [sum(card.suit is trump for card in hand) for hand in hands]
    opponents = [each for each in others if team(each, rules) != team(seat, rules)]
    if trumps[seat] == len(own) and not any(trumps[each] for each in opponents):
        return None
    lowest = {card.suit: card for card in own}  # a hand is sorted, with the highest first
    outranked = any(card < lowest.get(card.suit, card) for each in others for card in hands[each])
    return _NOT_CERTAIN if outranked or max(trumps) > trumps[seat] else None


def claimed_play(legal: Sequence[Card], leading: bool, trump: Suit | None) -> Card:
    """Return the card that a seat plays once the rest are claimed. A leader draws trumps first."""
    return next((card for card in legal if leading and card.suit is trump), legal[0])
