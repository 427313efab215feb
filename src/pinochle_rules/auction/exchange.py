"""The exchange of cards between the declarer and partner."""

from collections.abc import Iterable, Iterator

from attrs import evolve

from pinochle_rules.auction.deal_state import Deal, Handover, StageWithTurns
from pinochle_rules.auction.dealing import partners_of
from pinochle_rules.auction.events import AnyEvent, CardsChosen, CardsGiven
from pinochle_rules.auction.options import RuleSet, check_hand
from pinochle_rules.cards.card import Card
from pinochle_rules.cards.hand import Hand, choices
from pinochle_rules.engine.actions import Action, Give, cards_in, how_many, why_not_pick
from pinochle_rules.errors import Violation


def turns(declarer: int, rules: RuleSet) -> tuple[tuple[int, int], ...]:
    """exchange.order: partner gives first, and the declarer gives back. Each is (giver, taker)."""
    (partner,) = partners_of(declarer, rules)
    return (partner, declarer), (declarer, partner)


def delivered(chosen: tuple[Handover, ...], rules: RuleSet) -> tuple[Handover, ...]:
    """exchange.together: where both choose at once, the first cards wait for the second."""
    return () if rules.pass_together and len(chosen) == 1 else chosen


def seen_by(viewer: int | None, handover: Handover, arrived: bool) -> tuple[Card, ...]:
    """The giver sees the cards, and the taker does once they arrive. Nobody else ever does."""
    sees = viewer == handover.giver or (arrived and viewer == handover.taker)
    return handover.cards if sees else ()


def hands_after(hands: Iterable[Hand], handovers: Iterable[Handover]) -> tuple[Hand, ...]:
    held = list(hands)
    for giver, taker, cards in handovers:
        held[giver] -= cards
        held[taker] += cards
    return tuple(held)


def ways_to_give(hand: Hand, rules: RuleSet) -> list[tuple[Card, ...]]:
    return choices(hand, rules.pass_cards)


def why_illegal_give(cards: Iterable[Card], hand: Hand, rules: RuleSet) -> Violation | None:
    """Say why *cards* may not be given to partner from *hand*, or return None if they may.

    >>> hand = Hand.parse("AS KH QH 9D 9C")
    >>> print(why_illegal_give(pr.parse_cards("9D 9C"), hand, pr.SINGLE_DECK))
    You must give your partner 4 cards, not 2.
    """
    given = Hand(cards)
    check_hand(given, rules)
    check_hand(hand, rules)
    return why_not_give(tuple(given), hand, rules)


def why_not_give(cards: tuple[Card, ...], hand: Hand, rules: RuleSet) -> Violation | None:
    """Any cards of the hand will do, in the right number."""
    return why_not_pick(cards, hand, rules.pass_cards, "exchange.cards", _what_to_give(rules))


def _what_to_give(rules: RuleSet) -> str:
    return f"give your partner {how_many(rules.pass_cards)}"


def own_exchange(deal: Deal, seat: int | None) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
    """Return the cards that *seat* has chosen to give, and those that it has received."""
    given: tuple[Card, ...] = ()
    received: tuple[Card, ...] = ()
    for handover in deal.facts.handovers:
        seen = seen_by(seat, handover, handover in delivered(deal.facts.handovers, deal.rules))
        if seat == handover.giver:
            given = seen
        else:
            received = seen
    return given, received


def _turns_left(deal: Deal) -> tuple[tuple[int, int], ...]:
    return turns(deal.declarer, deal.rules)[len(deal.facts.handovers) :]


def _just_delivered(deal: Deal) -> tuple[Handover, ...]:
    earlier = delivered(deal.facts.handovers[:-1], deal.rules)
    return delivered(deal.facts.handovers, deal.rules)[len(earlier) :]


def _with_next_giver(deal: Deal) -> Deal:
    givers = [giver for giver, _ in _turns_left(deal)]
    return evolve(deal, turn=givers[0] if givers else None)


class ExchangePhase(StageWithTurns):
    actions = (Give,)
    listed = False

    def begin(self, deal: Deal) -> Deal:
        return _with_next_giver(deal)

    def wanted(self, deal: Deal) -> str:
        return _what_to_give(deal.rules)

    def legal(self, deal: Deal, seat: int) -> tuple[Action, ...]:
        return tuple(map(Give, ways_to_give(deal.hand(seat), deal.rules)))

    def why_not(self, deal: Deal, seat: int, action: Action) -> Violation | None:
        return why_not_give(cards_in(action), deal.hand(seat), deal.rules)

    def after(self, deal: Deal, seat: int, action: Action) -> Deal:
        giver, taker = _turns_left(deal)[0]
        handovers = (*deal.facts.handovers, Handover(giver, taker, cards_in(action)))
        deal = evolve(deal, facts=deal.facts._replace(handovers=handovers))
        return _with_next_giver(deal.with_hands(hands_after(deal.hands, _just_delivered(deal))))

    def events(
        self, step: int, seat: int, action: Action, deal: Deal, viewer: int | None
    ) -> Iterator[AnyEvent]:
        moved, last = _just_delivered(deal), deal.facts.handovers[-1]
        if not moved:
            yield CardsChosen(step, seat, len(last.cards), seen_by(viewer, last, arrived=False))
        for each in moved:
            seen = seen_by(viewer, each, arrived=True)
            yield CardsGiven(step, each.giver, each.taker, len(each.cards), seen)
