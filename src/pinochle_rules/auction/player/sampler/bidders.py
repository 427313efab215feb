"""The clue for the declarer and partner, whose hands change by the kitty, burying and the exchange.

Their piles are their hands after all that, but their calls and the trump prove things about their
hands before it. A guess fits if those moves could have led to it from hands that fit.

For example, a declarer who needed a marriage to name spades once held K♠ Q♠. A guess may give the
K♠ to partner, who was passed it, or put it among the buried cards. No other seat may have it.

The cards move in this order: the declarer takes the kitty and buries, partner *sends* some cards,
and the declarer *returns* as many. ``_earlier_hands`` lists what the hands may have been before all
that. ``_faults`` carries one such start through the burying, and asks whether some exchange leads
from there to the guess. ``undo`` picks the actual cards, for a replay.
"""

from collections.abc import Iterator
from functools import reduce
from itertools import combinations, product
from math import perm, prod
from operator import and_, or_
from random import Random
from typing import NamedTuple

from pinochle_rules.auction import exchange
from pinochle_rules.auction.deal_state import Handover
from pinochle_rules.auction.flow import phases
from pinochle_rules.auction.kitty import most_trumps
from pinochle_rules.auction.player.sampler import holdings
from pinochle_rules.auction.player.sampler.puzzle import (
    AnyOf,
    Clue,
    Hands,
    Holding,
    NoFit,
    Puzzle,
    copies_in,
    one_of_each,
    without_copies,
)
from pinochle_rules.auction.view import View
from pinochle_rules.cards import packed
from pinochle_rules.cards.card import CARDS, Card
from pinochle_rules.cards.hand import Hand, pack, unpack
from pinochle_rules.cards.packed import WIDTH, Packed, add_all, remove_all
from pinochle_rules.engine.actions import Action, Bury, Give, NameTrump
from pinochle_rules.engine.view import Phase


class _Bounds(NamedTuple):
    """A hand held all the cards of *least*, and no card outside *most*. Both are sets of cards."""

    least: Packed
    most: Packed


class _EarlierHands(NamedTuple):
    """One way that the bidders' hands may have been, to have called and named as they did."""

    dealt: Packed
    """Cards that the declarer must have been dealt, and did not get from the kitty."""
    declarer: _Bounds
    """The declarer's hand, with the kitty in it."""
    partner: _Bounds
    """The hand that partner was dealt."""


class _Guess(NamedTuple):
    """The bidders' cards in a guess, with any exchange that the viewer saw already undone."""

    declarer: Packed
    partner: Packed
    buried: Packed


class Bidders(Clue):
    """The clue that some earlier hands fit. ``undo`` also finds the actions that led from them."""

    def __init__(self, view: View, declarer: int, puzzle: Puzzle) -> None:
        """Read the view, and mark on the *puzzle* any cards that the viewer saw change hands."""
        self.view, self.puzzle, rules = view, puzzle, view.rules
        order = [*phases(view.trump, rules)]
        turns = exchange.turns(declarer, rules) if "exchange" in order else ()
        self.seats = [giver for giver, _ in reversed(turns)] or [declarer]
        """The declarer and, if the deal has an exchange, partner."""
        self.kitty_size = rules.kitty if "kitty" in order else 0
        self.kitty = pack(Hand(view.kitty))
        """The kitty's cards, if the viewer saw them."""
        self.buried_piles = range(rules.players, len(puzzle.piles) if self.kitty_size else 0)
        """Where the buried cards are in the puzzle: no pile, one, or two if trumps were counted."""

        self.handovers = _handovers(view, turns)
        arrived = exchange.delivered(self.handovers, rules)
        unseen = [handover for handover in arrived if not handover.cards]
        self.num_sent = rules.pass_cards if unseen else 0
        """How many cards partner has given the declarer out of the viewer's sight."""
        self.num_returned = rules.pass_cards if len(unseen) == 2 else 0
        """How many the declarer has given back out of the viewer's sight."""

        self.trumps = packed.every_copy(card for card in CARDS if card.suit is view.trump)
        self.trump_limit = most_trumps(unpack(puzzle.deck & ~self.trumps), view.trump, rules)
        """How many trumps a declarer may bury who has other cards to bury instead."""
        self.limits_trumps = bool(self.buried_piles) and self.trump_limit < rules.kitty

        self.namings = holdings.hands_that_name_trump(view)
        self.earlier = self._earlier_hands()
        """Alternatives: a guess fits if it could have come from any one of them."""
        if not self.num_sent and not self.limits_trumps:
            # Only the cards that the earlier hands had to have, or to lack, can matter.
            self.looks_at = one_of_each(
                reduce(or_, packed.layers(puzzle.deck & ~most), least)
                for each in self.earlier
                for least, most in (each.declarer, each.partner)
            )
        self._mark_seen_exchange(arrived)

    def _earlier_hands(self) -> list[_EarlierHands]:
        """List every way that the hands may have been before any card moved."""
        view, deck, (declarer, *partner) = self.view, self.puzzle.deck, self.seats
        calls = holdings.hands_that_call(partner[0], view) if partner else holdings.ANY_HAND
        partners = [_Bounds(call.has, most) for call in calls for most in _upper_bounds(call, deck)]
        earlier, named_first = [], view.rules.trump_before_kitty
        for call, naming in product(holdings.hands_that_call(declarer, view), self.namings):
            dealt = call.has | (naming.has if named_first else 0)
            least = add_all(dealt, self.kitty) | naming.has
            for allowed, of_partner in product(_upper_bounds(naming, deck), partners):
                most = add_all(allowed, self.kitty) & deck if named_first else allowed
                if not least & ~most:
                    earlier.append(_EarlierHands(dealt, _Bounds(least, most), of_partner))
        if not earlier:
            raise NoFit
        return earlier

    def _mark_seen_exchange(self, arrived: tuple[Handover, ...]) -> None:
        """Note on each pile what it lost and gained. A card that came straight back is neither."""
        rules = self.view.rules
        own_cards_given = [Hand()] * rules.players
        for place, (giver, _, cards) in enumerate(arrived):
            before = exchange.delivered(self.handovers[:place], rules)
            received = Hand(card for handover in before for card in handover.cards)
            own_cards_given[giver] = unpack(remove_all(pack(Hand(cards)), pack(received)))
        gained = exchange.hands_after(own_cards_given, arrived)
        for seat, pile in enumerate(self.puzzle.piles[: rules.players]):
            pile.lost, pile.gained = pack(own_cards_given[seat]), pack(gained[seat])
            pile.known |= pile.gained

    def add_to_puzzle(self) -> None:
        """Add this clue to the puzzle, unless bounds or the known cards can do its work."""
        puzzle, declarer = self.puzzle, self.seats[0]
        if not self.kitty_size and len(self.seats) == 1:  # no card has moved
            puzzle.require(declarer, self.namings)
            puzzle.require(declarer, holdings.hands_that_call(declarer, self.view))
        elif not self._is_always_met():
            puzzle.clues.append(self)
            # Keep the cards that the declarer must have held out of the other seats' piles.
            theirs = (*self.seats, *self.buried_piles)
            needed = reduce(and_, [earlier.declarer.least for earlier in self.earlier])
            needed = reduce(remove_all, [puzzle.piles[index].known for index in theirs], needed)
            free = remove_all(puzzle.unseen(), needed)
            for index, pile in enumerate(puzzle.piles):
                if index not in theirs:
                    pile.possible &= add_all(pile.known, free)

    def _is_always_met(self) -> bool:
        """Tell whether the known cards satisfy the clue, so that it would only slow the dealer."""
        pile, deck = self.puzzle.piles[self.seats[0]], self.puzzle.deck
        if self.limits_trumps or (self.kitty and pile.room):
            return False
        known = add_all(pile.before_seen_exchange(pile.known), pack(Hand(self.view.buried)))
        for _, (least, most), partner in self.earlier:
            has_enough = not least & ~known and least.bit_count() <= pile.size - self.num_sent
            if has_enough and most == deck and partner == _Bounds(0, deck):
                return True
        return False

    def faults(self, hands: Hands) -> int:
        guess, counts = self._guess_in(hands), []
        for earlier in self.earlier:
            counts.append(self._faults(earlier, guess))
            if not counts[-1]:
                return 0
        # Count buried trumps too, since burying fewer may be the way to a fit.
        return min(counts) + ((guess.buried & self.trumps).bit_count() if self.limits_trumps else 0)

    def weight(self, hands: Hands) -> float:
        """A hand with more copies of a card is the likelier to have had one from the kitty."""
        if self.faults(hands):
            return 0
        if not self.kitty or self.num_sent:
            return 1
        guess = self._guess_in(hands)
        held = add_all(guess.declarer, guess.buried)
        return prod(
            perm(packed.count(held, card), packed.count(self.kitty, card))
            for card in packed.distinct(self.kitty)
        )

    def narrow(self, puzzle: Puzzle, rng: Random) -> Puzzle | None:
        """Pick whether a trump was buried. If so, the hand was all trumps, which swaps may miss."""
        if not self.limits_trumps:
            return puzzle
        trumps = tuple([packed.BIT[card] for card in packed.distinct(self.trumps)])
        one_or_none = [*map(Holding, trumps), Holding(forbidden=trumps)]
        return AnyOf(self.buried_piles[0], one_or_none).narrow(puzzle, rng)

    def _guess_in(self, hands: Hands) -> _Guess:
        held = [self.puzzle.piles[seat].before_seen_exchange(hands[seat]) for seat in self.seats]
        buried = sum([hands[index] for index in self.buried_piles])  # no card is in two of them
        return _Guess(held[0], held[1] if len(held) > 1 else 0, buried)

    def _faults(self, earlier: _EarlierHands, guess: _Guess) -> int:
        """Count the cards that keep a *guess* from having come from these *earlier* hands."""
        faults, before = self._before_exchange(earlier, guess)
        # Cards that the declarer had and now lacks must have gone to partner.
        gone = remove_all(before.least, guess.declarer)
        faults += max(gone.bit_count() - self.num_returned, (gone & ~guess.partner).bit_count())
        # Cards that the declarer has and cannot have had must have come from partner.
        came = (guess.declarer & ~before.most).bit_count()
        faults += max(came - self.num_sent, 0)
        # Partner must have enough cards that could have been the declarer's own.
        own = self.num_returned if self.view.rules.pass_together else min(self.num_returned, came)
        faults += max(own - (guess.partner & before.most).bit_count(), 0)
        if self.num_sent and not faults and not self._find_exchange(guess, before):
            return 1
        return faults

    def _before_exchange(self, earlier: _EarlierHands, guess: _Guess) -> tuple[int, _Bounds]:
        """Return the faults that no exchange can mend, and bounds on the declarer's hand.

        The bounds are for the moment after burying and before the exchange.
        """
        (least, most), buried = earlier.declarer, guess.buried
        if self.view.rules.trump_before_kitty and not self.kitty:
            # Trump was named before an unseen kitty, which may have brought any cards.
            beyond = remove_all(add_all(guess.declarer, buried), most)
            brought = _listed(buried & beyond) + _listed(remove_all(beyond, buried))
            most = reduce(packed.add, brought[: self.kitty_size], most)
        faults = (buried & ~most).bit_count()
        least, most = remove_all(least, buried), remove_all(most, buried)
        if self.limits_trumps and (buried & self.trumps).bit_count() > self.trump_limit:
            most &= self.trumps  # that is allowed only if nothing but trumps is left
        if earlier.partner != (0, self.puzzle.deck):  # what partner did not hold, the declarer did
            both = add_all(guess.declarer, guess.partner)
            faults += (earlier.partner.least & ~both).bit_count()
            least |= remove_all(both, earlier.partner.most)
            most &= remove_all(both, earlier.partner.least)
        return faults + (least & ~most).bit_count(), _Bounds(least, most)

    def _find_exchange(
        self, guess: _Guess, before: _Bounds, rng: Random | None = None
    ) -> tuple[list[Card], list[Card]] | None:
        """Find cards sent to the declarer, and cards returned, that lead from *before* to *guess*.

        With *rng* they are picked at random. None means that there are none.
        """
        gone, together = remove_all(before.least, guess.declarer), self.view.rules.pass_together
        returnable = remove_all(guess.partner & before.most, gone)
        # Try first to return cards that the declarer need not also have been sent.
        harmless = returnable & remove_all(before.most, guess.declarer | before.least)
        candidates = _listed(harmless, rng) + _listed(remove_all(returnable, harmless), rng)
        if not together:  # whatever was sent can come straight back
            candidates += _listed(guess.partner & ~before.most, rng)
        for others in combinations(candidates, self.num_returned - gone.bit_count()):
            returned = [*_listed(gone), *others]
            held = reduce(packed.add, returned, guess.declarer)  # its own cards and those sent
            must_send, may_send = remove_all(held, before.most), remove_all(held, before.least)
            if together:
                may_send &= guess.declarer
            right_count = must_send.bit_count() <= self.num_sent <= may_send.bit_count()
            if right_count and not must_send & ~may_send:
                sent = _listed(must_send) + _listed(remove_all(may_send, must_send), rng)
                return sent[: self.num_sent], returned
        return None

    def undo(self, hands: Hands, rng: Random) -> tuple[list[Hand], list[Action]]:
        """Return the hands as dealt, and the bidders' actions that lead from those to *hands*."""
        view, rules, guess = self.view, self.view.rules, self._guess_in(hands)
        fitting = [earlier for earlier in self.earlier if not self._faults(earlier, guess)]
        if not fitting:
            raise NoFit
        earlier = rng.choice(fitting)

        # Undo the exchange, making up its cards if the viewer did not see them.
        handovers = self.handovers
        if handovers and not handovers[0].cards:
            _, before = self._before_exchange(earlier, guess)
            found = self._find_exchange(guess, before, rng) if self.num_sent else None
            given = found or [_listed(guess.partner, rng)[: rules.pass_cards]]  # not yet delivered
            handovers = tuple(h._replace(cards=tuple(given[n])) for n, h in enumerate(handovers))
        back = [Handover(to, by, cards) for by, to, cards in exchange.delivered(handovers, rules)]
        dealt = [*exchange.hands_after(map(unpack, hands[: rules.players]), reversed(back))]

        # Undo the burying, and take out the kitty. That has any cards that cannot have been dealt.
        held = dealt[self.seats[0]] + unpack(guess.buried)
        brought = remove_all(pack(held), earlier.declarer.most)
        spare = _listed(remove_all(remove_all(pack(held), earlier.dealt), brought), rng)
        dealt[self.seats[0]] = held - (view.kitty or (_listed(brought) + spare)[: self.kitty_size])

        actions: list[Action] = [NameTrump(view.trump)] if view.trump else []
        if guess.buried:
            actions.append(Bury(unpack(guess.buried)))
        return dealt, actions + [Give(handover.cards) for handover in handovers]


def _handovers(view: View, turns: tuple[tuple[int, int], ...]) -> tuple[Handover, ...]:
    """Return each choice so far of cards to give, with the cards if the viewer saw them."""
    count = len([cards for cards in (view.given, view.received) if cards])
    if view.melds or view.phase is Phase.MELD:
        count = len(turns)
    elif turns and not count:
        partner, declarer = turns[0]
        waiting = view.phase is Phase.EXCHANGE and view.turn == declarer
        # A resigned game has no turn to tell by, but partner's hand may be short.
        count = 1 if waiting or view.hand_sizes[partner] < view.rules.hand_size else 0
    handovers = []
    for giver, taker in turns[:count]:
        cards = view.given if view.seat == giver else view.received
        handovers.append(Handover(giver, taker, cards if view.seat in (giver, taker) else ()))
    return tuple(handovers)


def _upper_bounds(holding: Holding, deck: Packed) -> Iterator[Packed]:
    """Yield the cards that a *holding* may have, for each way to break up its forbidden sets.

    A hand without the marriage K♠ Q♠ lies within the deck less its K♠s, or the deck less its Q♠s.
    """
    for lacked in product(*[copies_in(cards & ~holding.has) for cards in holding.forbidden]):
        yield without_copies(deck, lacked)


def _listed(cards: Packed, rng: Random | None = None) -> list[Card]:
    """List packed cards, shuffled if there is an *rng*."""
    listed = [CARDS[copy % WIDTH] for copy in copies_in(cards)]
    if rng:
        rng.shuffle(listed)
    return listed
