"""Choosing cards to give in the exchange, and cards to bury."""

from collections.abc import Callable, Sequence

from pinochle_rules.auction.kitty import most_trumps
from pinochle_rules.auction.options import RuleSet
from pinochle_rules.auction.player.valuing import is_wanted, is_wanted_for_pinochle, length, meld_in
from pinochle_rules.auction.player.weights import Giving
from pinochle_rules.auction.scoring import all_trick_points, card_points
from pinochle_rules.auction.view import View
from pinochle_rules.cards import packed
from pinochle_rules.cards.card import RANKS, Card, Rank, Suit
from pinochle_rules.cards.hand import Hand, count_sets, pack, unpack
from pinochle_rules.cards.packed import Packed
from pinochle_rules.engine.actions import Action, Bury, Give, cards_in
from pinochle_rules.engine.melds import DIX, RUN

_Merit = Callable[[Sequence[Card], Packed, Packed], tuple[float, ...]]
"""How good some cards are to part with, given all that would then be kept, and all that is gone."""


def choose_cards(view: View, trump: Suit, weights: Giving, keeping: Card | None = None) -> Action:
    """Choose what to give or bury, and hold back the card *keeping* if that can be done."""
    to_declarer = view.seat != view.auction.declarer
    rate = _to_bury if view.must_bury else _for_the_declarer if to_declarer else _from_the_declarer
    merit = rate(trump, view.rules, weights)
    if view.legal_actions:  # a view lists these only when a caller has narrowed them
        return max(view.legal_actions, key=lambda each: _merit_of(each, view, keeping, merit))
    if not to_declarer:
        return (Bury if view.must_bury else Give)(_pick(view, trump, keeping, merit))

    def sparing_runs(cards: Sequence[Card], kept: Packed, gone: Packed) -> tuple[float, ...]:
        return count_sets(unpack(kept), RUN[trump].cards), *merit(cards, kept, gone)

    # A run of partner's own is sure meld, so it is broken only for want of other help to send.
    cards = _pick(view, trump, keeping, sparing_runs)
    helps = 2 * sum(is_wanted(card, trump) for card in cards) >= len(cards)
    return Give(cards if helps else _pick(view, trump, keeping, merit))


def _merit_of(action: Action, view: View, keeping: Card | None, merit: _Merit) -> tuple[float, ...]:
    cards = cards_in(action)
    return -cards.count(keeping), *merit(cards, pack(view.hand - cards), pack(Hand(cards)))


def _pick(view: View, trump: Suit, keeping: Card | None, merit: _Merit) -> Hand:
    """Part with the best card, then the next best, and so on."""
    kept, gone = pack(view.hand), 0
    for _ in range(view.must_bury or view.must_give):
        steps = [([c], packed.remove(kept, c), packed.add(gone, c)) for c in packed.distinct(kept)]
        steps = [step for step in steps if _is_allowed(step[2], view, trump)]
        _, kept, gone = max(steps, key=lambda step: (keeping not in step[0], merit(*step)))
    return unpack(gone)


def _is_allowed(gone: Packed, view: View, trump: Suit) -> bool:
    return not view.must_bury or length(gone, trump) <= most_trumps(view.hand, trump, view.rules)


def _for_the_declarer(trump: Suit, rules: RuleSet, weights: Giving) -> _Merit:
    """Send the trumps of a run, then aces and the halves of a wanted pinochle, then other trumps.

    A card is held back if sending it would cost more in meld than it is worth to the declarer.
    """
    trick = _average_trick(rules)

    def merit(cards: Sequence[Card], kept: Packed, gone: Packed) -> tuple[float, ...]:
        plain = meld_in(kept, None, rules)
        in_trumps = weights.partners_trump_meld * (meld_in(kept, trump, rules) - plain)
        use = 0.0
        for card in cards:
            use += _strength(card, trump, weights)
            use += weights.half_a_pinochle * is_wanted_for_pinochle(card, trump)
            use += weights.dix * (card in DIX[trump].cards)
        doubled = {card for card in cards if card.suit is trump and packed.count(gone, card) > 1}
        use += weights.second_copy * len(doubled)
        return (plain + in_trumps + meld_in(gone, None, rules) + use * trick,)

    return merit


def _from_the_declarer(trump: Suit, rules: RuleSet, weights: Giving) -> _Merit:
    """Keep the meld whole, and send back losers from the shortest suits."""

    def merit(cards: Sequence[Card], kept: Packed, gone: Packed) -> tuple[float, ...]:
        loss = sum(
            _strength(c, trump, weights) + weights.length_given * length(kept, c.suit)
            for c in cards
        )
        return meld_in(kept, trump, rules) + meld_in(gone, trump, rules), -loss

    return merit


def _to_bury(trump: Suit, rules: RuleSet, weights: Giving) -> _Merit:
    """Keep the meld whole, and bury counters that would not win a trick, from short suits."""
    trick = _average_trick(rules)

    def merit(cards: Sequence[Card], kept: Packed, gone: Packed) -> tuple[float, ...]:
        loss = sum(
            _strength(c, trump, weights) + weights.length_buried * length(kept, c.suit)
            for c in cards
        )
        return meld_in(kept, trump, rules), card_points(cards, rules) - loss * trick

    return merit


def _strength(card: Card, trump: Suit, weights: Giving) -> float:
    power = weights.trump * (card.suit is trump) + weights.ace * (card.rank is Rank.ACE)
    return power - weights.rank * RANKS.index(card.rank)


def _average_trick(rules: RuleSet) -> float:
    return max(all_trick_points(rules), 1) * rules.players / len(rules.deck)
