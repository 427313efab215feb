"""The bidders' cards have moved since the deal, by the kitty, burying and the exchange.

Hands are guessed as they stand after all that. They fit if some such moves lead to them from hands
that could have made the calls and named the trump.
"""

from functools import reduce
from itertools import combinations, product
from math import perm, prod
from operator import and_, or_
from random import Random
from typing import NamedTuple

from pinochle_rules.auction import exchange
from pinochle_rules.auction.deal_state import Handover
from pinochle_rules.auction.dealing import hand_size
from pinochle_rules.auction.flow import phases
from pinochle_rules.auction.kitty import most_trumps
from pinochle_rules.auction.player.sampler.holdings import (
    ANY_HAND,
    Holding,
    copies_in,
    to_call,
    to_name,
)
from pinochle_rules.auction.player.sampler.puzzle import (
    Clue,
    Either,
    Hands,
    Puzzle,
    cards_in,
    no_fit,
)
from pinochle_rules.auction.view import View
from pinochle_rules.cards import packed
from pinochle_rules.cards.card import CARDS, Card
from pinochle_rules.cards.hand import Hand, pack, unpack
from pinochle_rules.cards.packed import WIDTH, Packed, add_all, remove_all
from pinochle_rules.engine.actions import Action, Bury, Give, NameTrump
from pinochle_rules.engine.view import Phase


class _Bounds(NamedTuple):
    """The least and the most that a hand held."""

    least: Packed
    most: Packed


class _EarlierHands(NamedTuple):
    """What the bidders may have held, to have called and named as they did."""

    dealt: Packed
    """Cards that the declarer was dealt."""
    declarer: _Bounds
    """The declarer's hand, with the kitty in it."""
    partner: _Bounds
    """The hand that partner was dealt."""


class Bidders(Clue):
    """The clue that some earlier hands fit. It can also give the actions that led from them."""

    def __init__(self, view: View, declarer: int, puzzle: Puzzle) -> None:
        self.view, self.puzzle, rules = view, puzzle, view.rules
        order = [*phases(view.trump, rules)]
        turns = exchange.turns(declarer, rules) if "exchange" in order else ()
        self.seats = [giver for giver, _ in reversed(turns)] or [declarer]
        """The declarer and, if the deal has an exchange, partner."""
        self.taken = rules.kitty if "kitty" in order else 0
        self.aside = range(rules.players, len(puzzle.piles) if self.taken else 0)
        self.chosen = _handovers(view, turns)
        self.arrived = exchange.delivered(self.chosen, rules)
        self.sent, self.returned, *_ = [
            rules.pass_cards for each in self.arrived if not each.cards
        ] + [0, 0]
        """How many cards moved unseen: to the declarer, and then back."""
        self.kitty = pack(Hand(view.kitty))
        self.namings = to_name(view)
        self.earlier = self._earlier_hands()

        self.trumps = packed.every_copy(card for card in CARDS if card.suit is view.trump)
        self.spare_trumps = most_trumps(unpack(puzzle.deck & ~self.trumps), view.trump, rules)
        """The trumps that the declarer could bury with plain cards to spare."""
        self.may_lack_plain = bool(self.aside) and self.spare_trumps < rules.kitty
        if not self.sent and not self.may_lack_plain:
            self.looks_at = cards_in(
                reduce(or_, packed.layers(puzzle.deck & ~most), least)
                for _, *both in self.earlier
                for least, most in both
            )

    def _earlier_hands(self) -> list[_EarlierHands]:
        view, deck, (declarer, *partner) = self.view, self.puzzle.deck, self.seats
        calls = to_call(partner[0], view) if partner else ANY_HAND
        partners = [_Bounds(call.has, most) for call in calls for most in call.ceilings(deck)]
        earlier, named_first = [], view.rules.trump_before_kitty
        for call, naming in product(to_call(declarer, view), self.namings):
            dealt = call.has | (naming.has if named_first else 0)
            least = add_all(dealt, self.kitty) | naming.has
            for ceiling, bounds in product(naming.ceilings(deck), partners):
                most = add_all(ceiling, self.kitty) & deck if named_first else ceiling
                if not least & ~most:
                    earlier.append(_EarlierHands(dealt, _Bounds(least, most), bounds))
        if not earlier:
            raise no_fit()
        return earlier

    def mark_seen_exchange(self) -> None:
        """Note what the two piles must have held to give the cards seen, and so hold now."""
        rules, before = self.view.rules, [Hand()] * self.view.rules.players
        for place, (giver, _, cards) in enumerate(self.arrived):
            received = [
                c for each in exchange.delivered(self.chosen[:place], rules) for c in each.cards
            ]
            before[giver] = unpack(remove_all(pack(Hand(cards)), pack(Hand(received))))
        after = exchange.hands_after(before, self.arrived)
        for pile, lost, gained in zip(self.puzzle.piles, before, after, strict=False):
            pile.lost, pile.gained = pack(lost), pack(gained)
            pile.known |= pile.gained

    def constrain(self) -> None:
        """Add this clue to the puzzle, unless bounds or the known cards settle it."""
        if not self.taken and len(self.seats) == 1:  # no card has moved
            self.puzzle.require(self.seats[0], self.namings)
            self.puzzle.require(self.seats[0], to_call(self.seats[0], self.view))
            return
        piles, deck = self.puzzle.piles, self.puzzle.deck
        declarers = piles[self.seats[0]]
        known = add_all(declarers.as_dealt(declarers.known), pack(Hand(self.view.buried)))
        if not self.may_lack_plain and not (self.kitty and declarers.room):
            for _, (least, most), partners in self.earlier:
                sure = not least & ~known and least.bit_count() <= declarers.size - self.sent
                if sure and most == deck and partners == (0, deck):
                    return
        self.puzzle.clues.append(self)

        # No other seat holds a card that the bidders need.
        needed = reduce(and_, [earlier.declarer.least for earlier in self.earlier])
        theirs = (*self.seats, *self.aside)
        needed = reduce(remove_all, [piles[index].known for index in theirs], needed)
        free = remove_all(self.puzzle.unseen(), needed)
        for index, pile in enumerate(piles):
            if index not in theirs:
                pile.most &= add_all(pile.known, free)

    def _as_seen(self, hands: Hands) -> tuple[Packed, Packed, Packed]:
        """Return the declarer's, partner's and buried cards, with any exchange in sight undone."""
        held = [self.puzzle.piles[seat].as_dealt(hands[seat]) for seat in self.seats]
        buried = sum([hands[index] for index in self.aside])  # no card is in two of them
        return held[0], held[1] if held[1:] else 0, buried

    def _before_exchange(
        self, earlier: _EarlierHands, declarers: Packed, partners: Packed, buried: Packed
    ) -> tuple[int, _Bounds]:
        """Return the faults that no exchange can mend, and bounds on the declarer's hand."""
        least, most = earlier.declarer
        if self.view.rules.trump_before_kitty and not self.kitty:  # it may have brought any cards
            beyond = remove_all(add_all(declarers, buried), most)
            brought = _listed(buried & beyond) + _listed(remove_all(beyond, buried))
            most = reduce(packed.add, brought[: self.taken], most)
        faults = (buried & ~most).bit_count()
        least, most = remove_all(least, buried), remove_all(most, buried)
        if self.may_lack_plain and (buried & self.trumps).bit_count() > self.spare_trumps:
            most &= self.trumps
        if earlier.partner != (0, self.puzzle.deck):
            both = add_all(declarers, partners)
            faults += (earlier.partner.least & ~both).bit_count()
            least |= remove_all(both, earlier.partner.most)
            most &= remove_all(both, earlier.partner.least)
        return faults + (least & ~most).bit_count(), _Bounds(least, most)

    def _faults(
        self, earlier: _EarlierHands, declarers: Packed, partners: Packed, buried: Packed
    ) -> int:
        """Count the cards by which no exchange leads back to these *earlier* hands."""
        faults, before = self._before_exchange(earlier, declarers, partners, buried)
        missing, unwanted = (
            remove_all(before.least, declarers),
            (declarers & ~before.most).bit_count(),
        )
        faults += max(missing.bit_count() - self.returned, (missing & ~partners).bit_count())
        faults += max(unwanted - self.sent, 0)
        once_held = self.returned if self.view.rules.pass_together else min(self.returned, unwanted)
        faults += max(once_held - (partners & before.most).bit_count(), 0)
        if faults or not self.sent:
            return faults
        return self._unseen_exchange(declarers, partners, before, None) is None

    def _unseen_exchange(
        self, declarers: Packed, partners: Packed, before: _Bounds, rng: Random | None
    ) -> tuple[list[Card], list[Card]] | None:
        """Return cards to send and to return, if any will do. They are random, given *rng*."""
        missing, together = remove_all(before.least, declarers), self.view.rules.pass_together
        spare = remove_all(partners & before.most, missing)
        # Try first the cards that the declarer need not also have been sent.
        harmless = spare & remove_all(before.most, declarers | before.least)
        order = _listed(harmless, rng) + _listed(remove_all(spare, harmless), rng)
        if not together:  # whatever was sent can come straight back
            order += _listed(partners & ~before.most, rng)
        for others in combinations(order, self.returned - missing.bit_count()):
            returned = [*_listed(missing), *others]
            held = reduce(packed.add, returned, declarers)
            must, may = remove_all(held, before.most), remove_all(held, before.least)
            if together:
                may &= declarers
            if not must & ~may and must.bit_count() <= self.sent <= may.bit_count():
                return (_listed(must) + _listed(remove_all(may, must), rng))[: self.sent], returned
        return None

    def faults(self, hands: Hands) -> int:
        cards, counts = self._as_seen(hands), []
        for earlier in self.earlier:
            if not (faults := self._faults(earlier, *cards)):
                return 0
            counts.append(faults)
        # Burying fewer trumps can be a way out too.
        return min(counts) + self.may_lack_plain * (cards[2] & self.trumps).bit_count()

    def suppose(self, puzzle: Puzzle, rng: Random) -> Puzzle | None:
        """Settle whether a trump was buried: one swap there can change what the whole hand is."""
        if not self.may_lack_plain:
            return puzzle
        trumps = tuple([packed.BIT[card] for card in packed.distinct(self.trumps)])
        holdings = [*map(Holding, trumps), Holding(lacks=trumps)]
        return Either(self.aside[0], holdings).suppose(puzzle, rng)

    def odds(self, hands: Hands) -> float:
        """A hand with more copies of a card is the likelier to have had one from the kitty."""
        if self.faults(hands):
            return 0
        if not self.kitty or self.sent:
            return 1
        declarers, _, buried = self._as_seen(hands)
        held = add_all(declarers, buried)
        return prod(
            perm(packed.count(held, card), packed.count(self.kitty, card))
            for card in packed.distinct(self.kitty)
        )

    def undo(self, hands: Hands, rng: Random) -> tuple[list[Hand], list[Action]]:
        """Return the hands as dealt, and the bidders' actions that lead from those to *hands*."""
        view, rules, chosen = self.view, self.view.rules, self.chosen
        declarers, partners, buried = cards = self._as_seen(hands)
        if not (fitting := [each for each in self.earlier if not self._faults(each, *cards)]):
            raise no_fit()
        earlier = rng.choice(fitting)
        if chosen and not chosen[0].cards:  # make up the cards
            _, before = self._before_exchange(earlier, *cards)
            found = self.sent and self._unseen_exchange(declarers, partners, before, rng)
            given = found or [_listed(partners, rng)[: rules.pass_cards]]
            chosen = tuple(
                each._replace(cards=(*its,)) for each, its in zip(chosen, given, strict=False)
            )

        back = [Handover(to, by, its) for by, to, its in exchange.delivered(chosen, rules)]
        dealt = [*exchange.hands_after(map(unpack, hands[: rules.players]), back[::-1])]
        held = dealt[self.seats[0]] + unpack(buried)
        brought = remove_all(pack(held), earlier.declarer.most)
        spare = _listed(remove_all(remove_all(pack(held), earlier.dealt), brought), rng)
        dealt[self.seats[0]] = held - (view.kitty or (_listed(brought) + spare)[: self.taken])

        actions: list[Action] = [NameTrump(view.trump)] if view.trump else []
        actions += [Bury(unpack(buried))] if buried else []
        return dealt, actions + [Give(each.cards) for each in chosen]


def _handovers(view: View, turns: tuple[tuple[int, int], ...]) -> tuple[Handover, ...]:
    """Return each choice so far of cards to give, with the cards if the viewer saw them."""
    count = bool(view.given) + bool(view.received)
    if view.melds or view.phase is Phase.MELD:
        count = len(turns)
    elif turns and not count:  # a resigned game has no turn to tell by
        partner, declarer = turns[0]
        waiting = view.phase is Phase.EXCHANGE and view.turn == declarer
        count = waiting or view.hand_sizes[partner] < hand_size(view.rules)
    return tuple(
        Handover(
            by, to, view.given if view.seat == by else view.received if view.seat == to else ()
        )
        for by, to in turns[:count]
    )


def _listed(cards: Packed, rng: Random | None = None) -> list[Card]:
    listed = [CARDS[copy % WIDTH] for copy in copies_in(cards)]
    if rng:
        rng.shuffle(listed)
    return listed
