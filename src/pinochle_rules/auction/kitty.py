"""The kitty: cards dealt face down, which the declarer takes, and buries as many in return."""

from collections.abc import Iterable, Sequence
from functools import reduce

from pinochle_rules.auction.options import RuleSet
from pinochle_rules.auction.options_arguments import check_hand
from pinochle_rules.cards.card import Card, Suit
from pinochle_rules.cards.hand import Hand, choices, pack, unpack
from pinochle_rules.cards.packed import remove_all
from pinochle_rules.engine.actions_picking import how_many, why_not_pick
from pinochle_rules.engine.arguments import check_suit
from pinochle_rules.errors import Violation

Cards = tuple[Card, ...]


def left_over(hands: Sequence[Hand], rules: RuleSet) -> Cards:
    """Return the kitty of a deal: the cards that are in no hand."""
    return tuple(unpack(reduce(remove_all, map(pack, hands), pack(rules.deck))))


def seen_by(viewer: int | None, taken: Cards, declarer: int | None, rules: RuleSet) -> Cards:
    """kitty.take: the declarer takes it, and the others see it only if the rules show it."""
    return taken if rules.kitty_shown or viewer == declarer else ()


def buried_seen_by(viewer: int | None, buried: Cards, declarer: int | None) -> Cards:
    return buried if viewer == declarer else ()


def trumps_announced(buried: Cards, trump: Suit | None, rules: RuleSet) -> int | None:
    return _trumps_in(buried, trump) if buried and rules.bury_trumps == "announced" else None


def why_illegal_bury(
    cards: Iterable[Card], hand: Hand, trump: Suit, rules: RuleSet
) -> Violation | None:
    """Say why *cards* may not be buried from *hand*, which has the kitty in it, or return None.

    >>> hand = Hand.parse("AS KH QH 9D 9C")
    >>> print(why_illegal_bury(pr.parse_cards("9D 9C"), hand, Suit.HEARTS, pr.THREE_HANDED))
    You must bury 3 cards, not 2.
    """
    buried = Hand(cards)
    check_hand(buried, rules)
    check_hand(hand, rules)
    check_suit(trump, "trump")
    return why_not_bury(tuple(buried), hand, trump, rules)


def why_not_bury(cards: Cards, hand: Hand, trump: Suit | None, rules: RuleSet) -> Violation | None:
    if violation := why_not_pick(cards, hand, rules.kitty, "kitty.bury", wanted(rules)):
        return violation
    if _trumps_in(cards, trump) <= (most := most_trumps(hand, trump, rules)):
        return None
    offer = f"bury all your plain cards, and {most} of your trumps" if most else "bury plain cards"
    message = f"A trump may be buried only for want of plain cards: {offer}."
    return Violation("cannot_bury_trump", "kitty.trumps", message)


def most_trumps(hand: Hand, trump: Suit | None, rules: RuleSet) -> int:
    """Return how many trumps may be buried from *hand*."""
    if rules.bury_trumps != "never":
        return rules.kitty
    plain = len(hand) - _trumps_in(hand, trump)
    return max(rules.kitty - plain, 0)


def ways_to_bury(hand: Hand, trump: Suit | None, rules: RuleSet) -> list[Cards]:
    ways, most = choices(hand, rules.kitty), most_trumps(hand, trump, rules)
    return ways if most == rules.kitty else [way for way in ways if _trumps_in(way, trump) <= most]


def wanted(rules: RuleSet) -> str:
    return f"bury {how_many(rules.kitty)}{'' if rules.kitty else ' where there is no kitty'}"


def _trumps_in(cards: Iterable[Card], trump: Suit | None) -> int:
    return sum([card.suit is trump for card in cards])
