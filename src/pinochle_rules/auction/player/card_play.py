"""Choosing a card, by rules of thumb and a memory of what has been shown and played.

The rules work on packed hands, to be quick enough for playouts. They know the other hands by two
lists, each by seat: the cards that it *may* hold, and those that it is *sure* to hold. A seat's
*allies* are those on its side of the contract, which for a defender means all the other defenders.
"""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from math import inf

from pinochle_rules.auction.dealing import left_of, team_at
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
    """The rules of thumb for one trump and declarer. Each returns a set of equally good cards."""

    def __init__(self, trump: Suit, declarer: int, rules: RuleSet, weights: Playing) -> None:
        self.trumps, self.hand_size = OF_SUIT[trump], rules.hand_size
        self.unbeaten_by = _unbeaten_under(trump)
        self.beating = {
            card: packed.mask(other for other in CARDS if beats(other, card, trump))
            for card in CARDS
        }

        seats = range(rules.players)
        self.bidding = [team_at(seat, rules) == team_at(declarer, rules) for seat in seats]
        self.later_seats = [
            [self._seats_after(seat, count, rules) for count in seats] for seat in seats
        ]
        """The opponents and the allies who play after a seat, by seat and by their number."""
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

    def _seats_after(self, seat: int, count: int, rules: RuleSet) -> tuple[list[int], list[int]]:
        later = [left_of(seat, rules, place + 1) for place in range(count)]
        opponents = [other for other in later if self.bidding[other] != self.bidding[seat]]
        return opponents, [other for other in later if other not in opponents]

    def threats(self, opponents: list[int], led: Packed, may: Hands) -> Packed:
        """Return the cards that *opponents* could win with: of the suit led, or else trumps."""
        cards = 0
        for opponent in opponents:
            cards |= may[opponent] & led or may[opponent] & self.trumps
        return cards

    def support(self, allies: list[int], led: Packed, may: Hands, sure: Hands) -> Packed:
        """Return the cards that *allies* can be counted on for."""
        cards = 0
        for ally in allies:
            cards |= sure[ally] & led if may[ally] & led else may[ally] & self.trumps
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
        opponents, allies = self.later_seats[seat][still_to_play]
        safe = self.unbeaten_by[self.threats(opponents, led, may)]
        if self.bidding[winner] == self.bidding[seat] and safe & BIT[winning]:
            return _first(legal, self.richest_but_aces)
        takers = safe & self.beating[winning]
        if allies and takers & self.support(allies, led, may, sure):
            return _first(legal, self.richest_but_aces)
        if legal & takers:
            return _first(legal & takers, self.king_or_cheapest)
        if allies and not legal & (led | self.trumps) and takers & self.threats(allies, led, may):
            return _first(legal, self.richest_but_aces)  # an ally may well take it
        return _first(legal, self.cheapest)

    def lead(
        self, legal: Packed, seat: int, hand: Packed, unplayed: Packed, may: Hands, sure: Hands
    ) -> Packed:
        """Lead the card of most merit, among each suit's top winner and its cheapest loser."""
        (opponents, allies), size = self.later_seats[seat][-1], hand.bit_count()
        others, early = unplayed.bit_count() - size, size / self.hand_size
        best, choice, wins = -inf, 0, False
        for suit, copies, weights in self.leads[seat]:
            if not (cards := legal & suit):
                continue
            threats = self.threats(opponents, suit, may)
            safe, length = self.unbeaten_by[threats], (hand & copies).bit_count()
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
                merit += weights.to_partner * bool(safe & self.support(allies, suit, may, sure))
                merit += weights.forcing * bool(threats & ~suit)
                merit += weights.counter * bool(low & self.counters)
                if merit > best:
                    best, choice, wins = merit, low, False
        return choice


_EVERY_COPY = packed.every_copy(CARDS[:1])


@lru_cache(maxsize=64)
def tactics_for(trump: Suit, declarer: int, rules: RuleSet, weights: Playing) -> Tactics:
    return Tactics(trump, declarer, rules, weights)


def tactics_in(view: View, weights: Playing = TUNED.playing) -> Tactics:
    assert view.trump is not None
    return tactics_for(view.trump, declarer_of(view), view.rules, weights)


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
    """Return those of the cards whose rank comes first in the order."""
    for rank in order:
        if cards & rank:
            return cards & rank
    return 0


class _Unbeaten(dict[Packed, Packed]):
    """Maps a set of threats, of one suit or trumps, to the cards that none of them would beat."""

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


_unbeaten_under = cache(_Unbeaten)


def choose_card(view: View, seat: int, legal: list[Card], key: bytes, weights: Playing) -> Card:
    """Choose one of the *legal* cards. The seed's *key* settles a tie."""
    tactics, trick = tactics_in(view, weights), view.trick
    may, sure = cards_by_seat(view, seat)
    if trick:
        to_come, led = view.rules.players - len(trick) - 1, OF_SUIT[trick[0].suit]
        cards = tactics.follow(
            packed.mask(legal), seat, to_come, led, *winning_so_far(view), may, sure
        )
    else:
        cards = tactics.lead(packed.mask(legal), seat, sure[seat], unplayed_in(view), may, sure)
    return max(packed.distinct(cards), key=lambda card: key[PLACE[card]])


class CurrentTrick:
    """How the trick in progress stands, for the seat that is to play to it."""

    def __init__(self, view: View, seat: int) -> None:
        tactics = tactics_in(view)
        (may, sure), led = cards_by_seat(view, seat), OF_SUIT[view.trick[0].suit]
        self.winning, self.winner = winning_so_far(view)
        self.ours = tactics.bidding[self.winner] == tactics.bidding[seat]
        to_come = view.rules.players - len(view.trick) - 1
        self.opponents, self.allies = tactics.later_seats[seat][to_come]
        """Those who have yet to play to this trick."""
        self.safe = tactics.unbeaten_by[tactics.threats(self.opponents, led, may)]
        """The cards that none of those opponents could beat."""
        self.beating = tactics.beating[self.winning]
        takers = self.safe & self.beating
        self.ally_should_take = bool(takers & tactics.support(self.allies, led, may, sure))
        self.ally_may_take = bool(takers & tactics.threats(self.allies, led, may))

    def beats(self, card: Card) -> bool:
        return bool(self.beating & packed.BIT[card])


def declarer_of(view: View) -> int:
    assert view.auction.declarer is not None
    return view.auction.declarer


def winning_so_far(view: View) -> tuple[Card, int]:
    """Return the card that is winning the trick in progress, and the seat that played it."""
    assert view.trump is not None
    assert view.leader is not None
    winning = winning_card(view.trick, view.trump)
    return winning, left_of(view.leader, view.rules, view.trick.index(winning))


def common_knowledge(view: View) -> tuple[list[Packed], list[Packed]]:
    """Return for each seat the melded cards that it still holds, and those it cannot hold."""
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


def cards_by_seat(view: View, seat: int) -> tuple[list[Packed], list[Packed]]:
    """Return for each seat the cards that it may still hold, and those that it is sure to."""
    sure, lacking = common_knowledge(view)
    sure[seat], unseen = pack(view.hand), unplayed_in(view)
    for cards in sure:
        unseen = packed.remove_all(unseen, cards)
    return [
        known if known.bit_count() == size else known | unseen & ~lacked
        for known, lacked, size in zip(sure, lacking, view.hand_sizes, strict=True)
    ], sure
