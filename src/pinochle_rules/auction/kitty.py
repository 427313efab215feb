"""The kitty: cards dealt face down. The declarer takes them, and then buries as many."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce

from attrs import evolve

from pinochle_rules.auction.deal_state import Deal, Stage, StageWithTurns
from pinochle_rules.auction.events import AnyEvent, CardsBuried, KittyTaken
from pinochle_rules.auction.options import RuleSet, check_hand
from pinochle_rules.cards.card import Card, Suit
from pinochle_rules.cards.hand import Hand, choices, pack, unpack
from pinochle_rules.cards.packed import remove_all
from pinochle_rules.engine.actions import Action, Bury, cards_in, how_many, why_not_pick
from pinochle_rules.engine.arguments import check_suit
from pinochle_rules.errors import Violation

Cards = tuple[Card, ...]


def left_over(hands: Sequence[Hand], rules: RuleSet) -> Cards:
    """Return the kitty of a deal: the cards that are in no hand."""
    return tuple(unpack(reduce(remove_all, map(pack, hands), pack(rules.deck))))


def kitty_seen_by(viewer: int | None, taken: Cards, declarer: int | None, rules: RuleSet) -> Cards:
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
    if violation := why_not_pick(cards, hand, rules.kitty, "kitty.bury", _what_to_bury(rules)):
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


def _what_to_bury(rules: RuleSet) -> str:
    return f"bury {how_many(rules.kitty)}{'' if rules.kitty else ' where there is no kitty'}"


def _trumps_in(cards: Iterable[Card], trump: Suit | None) -> int:
    return sum([card.suit is trump for card in cards])


class KittyPhase(Stage):
    """The declarer takes the kitty."""

    def begin(self, deal: Deal) -> Deal:
        cards, hands = left_over(deal.facts.dealt, deal.rules), [*deal.hands]
        hands[deal.declarer] += cards
        return evolve(deal.with_hands(hands), facts=deal.facts._replace(kitty_taken=cards))

    def opening_events(self, step: int, deal: Deal, viewer: int | None) -> Iterator[AnyEvent]:
        seen = kitty_seen_by(viewer, deal.facts.kitty_taken, deal.declarer, deal.rules)
        yield KittyTaken(step, deal.declarer, len(deal.facts.kitty_taken), seen)


class BuryPhase(StageWithTurns):
    """The declarer buries as many cards as the kitty had."""

    actions = (Bury,)
    listed = False

    def begin(self, deal: Deal) -> Deal:
        return evolve(deal, turn=deal.declarer)

    def wanted(self, deal: Deal) -> str:
        return _what_to_bury(deal.rules)

    def legal(self, deal: Deal, seat: int) -> tuple[Action, ...]:
        return tuple(map(Bury, ways_to_bury(deal.hand(seat), deal.facts.trump, deal.rules)))

    def why_not(self, deal: Deal, seat: int, action: Action) -> Violation | None:
        return why_not_bury(cards_in(action), deal.hand(seat), deal.facts.trump, deal.rules)

    def after(self, deal: Deal, seat: int, action: Action) -> Deal:
        cards, hands = cards_in(action), [*deal.hands]
        hands[seat] -= cards
        return evolve(deal.with_hands(hands), facts=deal.facts._replace(buried=cards), turn=None)

    def events(
        self, step: int, seat: int, action: Action, deal: Deal, viewer: int | None
    ) -> Iterator[AnyEvent]:
        buried = deal.facts.buried
        trumps = trumps_announced(buried, deal.facts.trump, deal.rules)
        yield CardsBuried(step, seat, len(buried), buried_seen_by(viewer, buried, seat), trumps)
