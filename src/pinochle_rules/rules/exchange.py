"""The exchange of cards between the declarer and partner."""

from collections.abc import Iterator
from itertools import combinations

from pinochle_rules.cards.card import Card
from pinochle_rules.cards.hand import Hand, first_missing
from pinochle_rules.errors import Violation
from pinochle_rules.rules.seats import partner_of
from pinochle_rules.ruleset.rule_set import RuleSet

Gift = tuple[Card, ...]


def givers(declarer: int, rules: RuleSet) -> tuple[int, ...]:
    """Return the seats that give cards, in the order that they choose them."""
    return (partner_of(declarer), declarer) if rules.pass_cards else ()


def deliveries(gifts: tuple[Gift, ...], declarer: int, rules: RuleSet) -> list[tuple[int, Gift]]:
    """Return those of the gifts chosen so far that have changed hands, each after its giver."""
    if rules.pass_together and len(gifts) == 1:
        return []
    return list(zip(givers(declarer, rules), gifts, strict=False))


def hands_after(
    dealt: tuple[Hand, ...], gifts: tuple[Gift, ...], declarer: int, rules: RuleSet
) -> tuple[Hand, ...]:
    """Return every seat's hand, given the gifts chosen so far."""
    hands = list(dealt)
    for giver, gift in deliveries(gifts, declarer, rules):
        hands[giver] -= gift
        hands[partner_of(giver)] += gift
    return tuple(hands)


def legal_gifts(hand: Hand, rules: RuleSet) -> Iterator[Gift]:
    """Yield each different choice of cards to give, in sorted order."""
    return iter(dict.fromkeys(combinations(hand, rules.pass_cards)))


def gift_violation(gift: Gift, hand: Hand, rules: RuleSet) -> Violation | None:
    if len(gift) != rules.pass_cards:
        message = f"You must {gift_wanted(rules)}, not {len(gift)}."
        return Violation("wrong_card_count", "exchange.cards", message)
    if missing := first_missing(Hand(gift), hand):
        held = hand.count(missing)
        reason = f"hold only {held} of" if held else "do not hold"
        message = f"You {reason} {missing.label}: {gift_wanted(rules)} from your hand."
        return Violation("card_not_held", "exchange.cards", message)
    return None


def gift_wanted(rules: RuleSet) -> str:
    return f"give your partner {rules.pass_cards} card{'s' if rules.pass_cards > 1 else ''}"
