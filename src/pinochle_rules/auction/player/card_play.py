"""Choosing a card, by rules of thumb and a memory of what has been shown and played."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from math import inf

from pinochle_rules.auction.dealing import hand_size, left_of, team_at
from pinochle_rules.auction.options import RuleSet
from pinochle_rules.auction.player.sampler.guessing import plays_of
from pinochle_rules.auction.player.weights import TUNED, Leading, Playing
from pinochle_rules.auction.scoring import card_points
from pinochle_rules.auction.view import View
from pinochle_rules.cards import packed
from pinochle_rules.cards.card import CARDS, PLACE, RANKS, SUITS, Card, Rank, Suit
from pinochle_rules.cards.hand import Hand, pack
from pinochle_rules.cards.packed import BIT, Packed
from pinochle_rules.engine.tricks import OF_SUIT, beats, winning_card

Hands = Sequence[Packed]
Order = tuple[Packed, ...]
"""The cards of each rank, in some order of preference."""


class Tactics:
    """How any seat plays, under one contract. Each choice is a set of equally good cards."""

    def __init__(self, trump: Suit, declarer: int, rules: RuleSet, weights: Playing) -> None:
        self.trumps, self.hand_size = OF_SUIT[trump], hand_size(rules)
        self.survivors = _survivors(trump)
        self.beating = {
            card: packed.mask(other for other in CARDS if beats(other, card, trump))
            for card in CARDS
        }

        # Defenders on different teams have one aim in common, which is to set the bidders.
        seats = range(rules.players)
        self.bidding = [team_at(seat, rules) == team_at(declarer, rules) for seat in seats]
        self.to_come = [[self._next(seat, count, rules) for count in seats] for seat in seats]
        """By seat and by how many follow it in a trick: those who are foes, and the friends."""
        self.leads = [
            _leads(trump, weights.bidders if bids else weights.defenders, weights.trumps)
            for bids in self.bidding
        ]

        def points(rank: Rank) -> int:
            return card_points([Card(rank, trump)], rules)

        self.counters = packed.mask(card for card in CARDS if points(card.rank))
        self.cheapest = _order(points)
        self.king_or_cheapest = _order(lambda rank: -points(rank) if rank is Rank.KING else 0)
        self.richest_but_aces = _order(lambda rank: 1 if rank is Rank.ACE else -points(rank))

    def _next(self, seat: int, count: int, rules: RuleSet) -> tuple[list[int], list[int]]:
        later = [left_of(seat, rules, place + 1) for place in range(count)]
        foes = [other for other in later if self.bidding[other] != self.bidding[seat]]
        return foes, [other for other in later if other not in foes]

    def threats(self, foes: list[int], led: Packed, may: Hands) -> Packed:
        """Return the cards that *foes* could win with: of the suit led, or else trumps."""
        cards = 0
        for foe in foes:
            cards |= may[foe] & led or may[foe] & self.trumps
        return cards

    def support(self, friends: list[int], led: Packed, may: Hands, sure: Hands) -> Packed:
        """Return the cards that *friends* can be counted on for."""
        cards = 0
        for friend in friends:
            cards |= sure[friend] & led if may[friend] & led else may[friend] & self.trumps
        return cards

    def follow(
        self,
        legal: Packed,
        seat: int,
        still_to_play: int,
        led: Packed,
        winning: Card,
        winner: int,
        may: Hands,
        sure: Hands,
    ) -> Packed:
        """Give counters to a trick that our side should take, and jacks and queens to the rest."""
        foes, friends = self.to_come[seat][still_to_play]
        safe = self.survivors[self.threats(foes, led, may)]
        if self.bidding[winner] == self.bidding[seat] and safe & BIT[winning]:
            return _first(legal, self.richest_but_aces)
        takers = safe & self.beating[winning]
        if friends and takers & self.support(friends, led, may, sure):
            return _first(legal, self.richest_but_aces)
        if legal & takers:
            return _first(legal & takers, self.king_or_cheapest)
        if friends and not legal & (led | self.trumps) and takers & self.threats(friends, led, may):
            return _first(legal, self.richest_but_aces)  # a friend may well take it
        return _first(legal, self.cheapest)

    def lead(
        self, legal: Packed, seat: int, hand: Packed, unplayed: Packed, may: Hands, sure: Hands
    ) -> Packed:
        """Lead the card of most merit, among each suit's top winner and its cheapest loser."""
        (foes, friends), size = self.to_come[seat][-1], hand.bit_count()
        others, early = unplayed.bit_count() - size, size / self.hand_size
        best, choice, wins = -inf, 0, False
        for suit, copies, weights in self.leads[seat]:
            if not (cards := legal & suit):
                continue
            threats = self.threats(foes, suit, may)
            safe, length = self.survivors[threats], (hand & copies).bit_count()
            if suit == self.trumps and choice:
                # Only the bidders draw trumps, and not while one loser could cost the last trick.
                last_loser = length == size - 1 and not wins
                if last_loser or not (threats and self.bidding[seat]):
                    break
            winners = (hand & (cards & safe) * _EVERY_COPY).bit_count() / size
            losers, unseen = length / size - winners, (unplayed & copies).bit_count() - length
            facts = winners, losers, unseen / others, early
            if winners and (merit := weights.winner.merit(*facts)) > best:
                best, choice, wins = merit, cards & -cards, True
            if cards & ~safe:
                merit, low = weights.loser.merit(*facts), _first(cards & ~safe, self.cheapest)
                merit += weights.to_partner * bool(safe & self.support(friends, suit, may, sure))
                merit += weights.forcing * bool(threats & ~suit)
                merit += weights.counter * bool(low & self.counters)
                if merit > best:
                    best, choice, wins = merit, low, False
        return choice


_EVERY_COPY = packed.every_copy(CARDS[:1])


@lru_cache(maxsize=64)
def tactics_for(trump: Suit, declarer: int, rules: RuleSet, weights: Playing) -> Tactics:
    return Tactics(trump, declarer, rules, weights)


def _leads(trump: Suit, plain: Leading, trumps: Leading) -> list[tuple[Packed, Packed, Leading]]:
    """List each suit's cards, every copy of them, and its weights, with trumps last."""
    return [
        (OF_SUIT[suit], OF_SUIT[suit] * _EVERY_COPY, trumps if suit is trump else plain)
        for suit in sorted(SUITS, key=lambda suit: suit is trump)
    ]


def _order(key: Callable[[Rank], int]) -> Order:
    """Sort the ranks by *key*, and otherwise from the lowest up."""
    ranks = sorted(RANKS, key=lambda rank: (key(rank), -RANKS.index(rank)))
    return tuple(packed.mask(Card(rank, suit) for suit in SUITS) for rank in ranks)


def _first(cards: Packed, order: Order) -> Packed:
    for rank in order:
        if cards & rank:
            return cards & rank
    return 0


class _Survivors(dict[Packed, Packed]):
    """For some trumps and cards of one other suit: the cards that none of them would beat."""

    def __init__(self, trump: Suit) -> None:
        self.spared_by = {
            threat: packed.mask(card for card in CARDS if not beats(threat, card, trump))
            for threat in CARDS
        }

    def __missing__(self, threats: Packed) -> Packed:
        cards = packed.FIRST_LAYER
        for threat in packed.distinct(threats):
            cards &= self.spared_by[threat]
        self[threats] = cards
        return cards


_survivors = cache(_Survivors)


def choose_card(
    view: View, seat: int, trump: Suit, legal: list[Card], key: bytes, weights: Playing
) -> Card:
    if len(legal) == 1:
        return legal[0]
    tactics, trick = tactics_for(trump, declarer_of(view), view.rules, weights), view.trick
    may, sure = recall(view, seat)
    if trick:
        to_come, led = view.rules.players - len(trick) - 1, OF_SUIT[trick[0].suit]
        cards = tactics.follow(packed.mask(legal), seat, to_come, led, *ahead(view), may, sure)
    else:
        cards = tactics.lead(packed.mask(legal), seat, sure[seat], unplayed_in(view), may, sure)
    return max(packed.distinct(cards), key=lambda card: key[PLACE[card]])


class Following:
    """How the trick in progress stands, for the seat that is to play to it."""

    def __init__(self, view: View, seat: int) -> None:
        assert view.trump is not None
        tactics = tactics_for(view.trump, declarer_of(view), view.rules, TUNED.playing)
        (may, sure), led = recall(view, seat), OF_SUIT[view.trick[0].suit]
        self.winning, self.winner = ahead(view)
        self.ours = tactics.bidding[self.winner] == tactics.bidding[seat]
        self.foes, self.friends = tactics.to_come[seat][view.rules.players - len(view.trick) - 1]
        """The seats that have yet to play."""
        self.safe = tactics.survivors[tactics.threats(self.foes, led, may)]
        """The cards that none of those foes could beat."""
        self.beating = tactics.beating[self.winning]
        takers = self.safe & self.beating
        self.friend_should_take = bool(takers & tactics.support(self.friends, led, may, sure))
        self.friend_may_take = bool(takers & tactics.threats(self.friends, led, may))

    def beats(self, card: Card) -> bool:
        return bool(self.beating & packed.BIT[card])


def declarer_of(view: View) -> int:
    assert view.auction.declarer is not None
    return view.auction.declarer


def ahead(view: View) -> tuple[Card, int]:
    """Return the card that is winning the trick in progress, and the seat that played it."""
    assert view.trump is not None
    assert view.leader is not None
    winning = winning_card(view.trick, view.trump)
    return winning, left_of(view.leader, view.rules, view.trick.index(winning))


def common_knowledge(view: View) -> tuple[list[Packed], list[Packed]]:
    """Return by seat the melded cards that it still holds, and the cards ruled out."""
    shown, lacking = [pack(melds.cards) for melds in view.melds], [0] * view.rules.players
    for seat, card, lacked in plays_of(view):
        shown[seat] = packed.remove(shown[seat], card)
        lacking[seat] |= lacked
    return shown, lacking


def unplayed_in(view: View) -> Packed:
    """Return the cards that may be in a hand."""
    played = [card for trick in view.tricks for card in trick.cards]
    return packed.remove_all(
        pack(view.rules.deck), pack(Hand([*played, *view.trick, *view.buried]))
    )


def recall(view: View, seat: int) -> tuple[list[Packed], list[Packed]]:
    """Return for each seat the cards that it may still hold, and those that it is sure to."""
    sure, lacking = common_knowledge(view)
    sure[seat], unseen = pack(view.hand), unplayed_in(view)
    for cards in sure:
        unseen = packed.remove_all(unseen, cards)
    return [
        known if known.bit_count() == size else known | unseen & ~lacked
        for known, lacked, size in zip(sure, lacking, view.hand_sizes, strict=True)
    ], sure
