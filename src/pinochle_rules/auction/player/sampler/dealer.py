"""Dealing the unseen cards of a puzzle, about evenly from all the deals that fit it.

``Dealer.deal`` has three steps: deal the cards, repair the deal if it does not fit, and mix it.
Here a *deal* is one way to share out the cards, and its *weight* says how often it should come up
compared with the others. In a swap, the *giver* hands over the card *out* and gets the card *back*.

For speed, a *card* here is its place in ``CARDS``. A *copy* is its bit in a packed hand, so a
pile's first copy of card 7 is copy 7, and its second is copy ``7 + WIDTH``.
"""

from contextlib import suppress
from math import prod
from random import Random

from pinochle_rules.auction.player.sampler.puzzle import (
    Hands,
    NoFit,
    Pile,
    Puzzle,
    copies_in,
    one_of_each,
    without_copies,
)
from pinochle_rules.cards.card import CARDS
from pinochle_rules.cards.packed import LAYERS, WIDTH, Packed, add, add_all, remove
from pinochle_rules.search.sampling import GaveUp

_BITS = [1 << copy for copy in range(WIDTH * LAYERS)]

_MOST_DEALS = 8
_MOST_CARDS_DEALT = 60
"""A guess starts as one of several trial deals. These limit the deals, and their cards in all."""
MOST_ATTEMPTS = 40
"""How many times a repair starts afresh before it gives up."""
_SWAPS_IN_AN_ATTEMPT = 400
_CHANCE_OF_A_STEP_BACK = 0.03
"""How often a repair keeps a swap that adds one fault, so as not to get stuck."""
_ROUNDS_OF_MIXING = 6
"""How many times each guessed card is offered for a swap."""


def _cards_in(cards: Packed) -> list[int]:
    return [copy % WIDTH for copy in copies_in(cards)]


def _next_copies(cards: Packed) -> list[int]:
    """List, by card, its first copy that is not among *cards*."""
    copies = [*range(WIDTH)]
    for copy in copies_in(cards):
        copies[copy % WIDTH] += WIDTH
    return copies


class _OpenPile:
    """A pile that has room for unseen cards, with tables that make adding one quick to judge."""

    def __init__(self, index: int, pile: Pile, unseen: Packed) -> None:
        self.index, self.pile, self.room = index, pile, pile.room
        possible = pile.possible & add_all(pile.known, unseen)
        self.forbidden_by_copy: list[tuple[Packed, ...]] = [()] * len(_BITS)
        """The forbidden sets that each copy is a part of, and so could complete."""
        for cards in pile.forbidden:
            missing = [] if cards & ~possible else copies_in(cards & ~pile.known)
            if len(missing) == 1:
                possible = without_copies(possible, missing)
            for copy in missing:
                self.forbidden_by_copy[copy] += (cards,)

        self.next_copy = _next_copies(pile.known)
        """By card, the copy that the pile would gain if it were dealt one."""
        self.weights = [0.0] * len(_BITS)
        """By copy, the factor by which gaining it changes a deal's weight. 0 if it is barred."""
        as_dealt = _next_copies(pile.before_seen_exchange(pile.known))
        for copy in copies_in(possible & ~pile.known):
            # A view shows that a pile was dealt some K♠, but not which of the deck's. A hand with
            # two could have shown either, so dealing around a known one would reach that hand
            # twice as often as it should. Hence a second K♠ has half the weight, and so on.
            copies_guessed = (copy - self.next_copy[copy % WIDTH]) // WIDTH + 1
            copies_known = as_dealt[copy % WIDTH] // WIDTH
            self.weights[copy] = copies_guessed / (copies_guessed + copies_known)

    def guessed(self, hands: Hands) -> list[int]:
        """List its cards that are not known ones."""
        return _cards_in(hands[self.index] & ~self.pile.known)

    def faults(self, hands: Hands) -> int:
        return self.pile.faults(hands[self.index])

    def at_fault(self, hands: Hands) -> list[int]:
        """List its guessed cards that break its bounds."""
        hand = hands[self.index]
        wrong = hand & ~self.pile.possible
        for cards in self.pile.forbidden:
            if hand & cards == cards:
                wrong |= cards & ~self.pile.known
        return _cards_in(wrong)


class Dealer:
    """A puzzle made ready for dealing many times over."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle, self.clues, unseen = puzzle, puzzle.clues, puzzle.unseen()
        self.known = [pile.known for pile in puzzle.piles]
        if any(pile.room < 0 or pile.faults(pile.known) for pile in puzzle.piles):
            raise NoFit
        self.open = [_OpenPile(n, pile, unseen) for n, pile in enumerate(puzzle.piles) if pile.room]

        places = [0.0] * WIDTH
        for card in copies_in(one_of_each([unseen])):
            for pile in self.open:
                copy = pile.next_copy[card]
                if pile.weights[copy]:  # a pile that may have to refuse it counts a little less
                    places[card] += 0.9 if pile.forbidden_by_copy[copy] else 1
            if not places[card]:
                raise NoFit
        self.cards = sorted(_cards_in(unseen), key=lambda card: places[card])
        """The unseen cards, those with the fewest places to go first."""

    def deal(self, rng: Random, attempts: int = MOST_ATTEMPTS) -> Hands:
        """Return a deal that fits. Each starts afresh, so that no guess depends on the last.

        Swaps cannot always get from one deal that fits to another, least of all in an ending. So
        when there are few cards, it makes several deals and picks one by weight before it mixes.
        """
        picked, total_weight = self.deal_once(rng)
        if len(self.open) < 2:  # there is no other way to deal
            if not total_weight:
                raise NoFit
            return picked
        for _ in range(min(_MOST_CARDS_DEALT // len(self.cards), _MOST_DEALS) - 1):
            hands, weight = self.deal_once(rng)
            total_weight += weight
            if rng.random() * total_weight < weight:  # so each is picked in proportion to weight
                picked = hands
        if not total_weight:  # none of them fits
            picked = self._repair(picked, rng, attempts)
        return self._mix(picked, rng)

    def deal_once(self, rng: Random) -> tuple[Hands, float]:
        """Deal each card to a pile that can take it, or else to any pile that has room.

        This favors some deals. Counting each in proportion to the weight that is returned with it
        makes up for that. The weight is 0 if the deal does not fit.
        """
        random, hands, weight = rng.random, self.known[:], 1.0
        room = [pile.room for pile in self.puzzle.piles]
        takers = [(p.index, p.next_copy[:], p.weights, p.forbidden_by_copy) for p in self.open]
        for card in self.cards:
            total, chosen = 0.0, None
            for taker in takers:  # choose one, with a chance in proportion to its share
                index, next_copy, weights, forbidden = taker
                copy = next_copy[card]
                if share := weights[copy] * room[index]:
                    for cards in forbidden[copy]:
                        if (hands[index] | _BITS[copy]) & cards == cards:
                            break
                    else:  # the card completes no forbidden set
                        total += share
                        if share == total or random() * total < share:
                            chosen = taker
            weight *= total
            index, next_copy, _, _ = chosen or rng.choice([t for t in takers if room[t[0]]])
            hands[index] |= _BITS[next_copy[card]]
            next_copy[card] += WIDTH
            room[index] -= 1
        return hands, weight * self._weight_by_clues(hands) if weight else 0

    def _weight_by_clues(self, hands: Hands) -> float:
        return prod([clue.weight(hands) for clue in self.clues])

    def _repair(self, hands: Hands, rng: Random, attempts: int) -> Hands:
        """Swap until *hands* fit. If that stalls, pick one way to meet each clue and deal again."""
        for _ in range(attempts):
            if self._swap_to_fit(hands, rng):
                return hands
            puzzle: Puzzle | None = self.puzzle
            for clue in rng.sample(self.clues, len(self.clues)):
                if puzzle:
                    puzzle = clue.narrow(puzzle, rng)
            if puzzle:
                with suppress(NoFit):
                    narrower = Dealer(puzzle)
                    fresh, _weight = narrower.deal_once(rng)
                    if narrower._swap_to_fit(fresh, rng):
                        return fresh
        raise GaveUp

    def _swap_to_fit(self, hands: Hands, rng: Random) -> bool:
        """Swap cards within *hands* itself, mostly for the better. Tell whether it came to fit."""
        # Each guessed card has a slot, which is its index in both of these lists.
        piles = [pile for pile in self.open for _ in range(pile.room)]
        cards = [CARDS[card] for pile in self.open for card in pile.guessed(hands)]
        faults = {pile: pile.faults(hands) for pile in self.open}
        clue_faults = sum([clue.faults(hands) for clue in self.clues])
        for _ in range(_SWAPS_IN_AN_ATTEMPT if len(self.open) > 1 else 0):
            slot, other_slot = int(rng.random() * len(cards)), int(rng.random() * len(cards))
            if any(faults.values()) and (not clue_faults or rng.random() < 0.5):
                # Move a card that is at fault, instead of any card.
                pile = rng.choice([pile for pile in faults if faults[pile]])
                slot = cards.index(CARDS[rng.choice(pile.at_fault(hands))], piles.index(pile))
            elif not clue_faults:
                break
            giver, taker, out, back = piles[slot], piles[other_slot], cards[slot], cards[other_slot]
            if giver is taker or out is back:
                continue

            after = hands[:]
            after[giver.index] = add(remove(hands[giver.index], out), back)
            after[taker.index] = add(remove(hands[taker.index], back), out)
            # Count the faults after the swap: the giver's, the taker's and the clues'.
            givers, takers = giver.faults(after), taker.faults(after)
            clues = sum([clue.faults(after) for clue in self.clues])
            added = givers + takers + clues - faults[giver] - faults[taker] - clue_faults
            if added <= 0 or rng.random() < _CHANCE_OF_A_STEP_BACK**added:
                hands[:], faults[giver], faults[taker], clue_faults = after, givers, takers, clues
                cards[slot], cards[other_slot] = back, out
        return not clue_faults and not any(faults.values())

    def _mix(self, hands: Hands, rng: Random) -> Hands:
        """Swap at random among deals that fit, so that each comes up in proportion to its weight.

        This is Metropolis's rule: a swap that multiplies the weight by *ratio* is kept with that
        chance. Most of a guess's time goes here, so the loop avoids calls and attributes.
        """
        # Each guessed card has a slot, which is its index in cards and in holders. An offer is one
        # slot, with all the slots of other piles that it could swap with.
        cards: list[int] = []
        holders, offers = [], []
        for pile in self.open:
            start, stop, next_copy = len(cards), len(cards) + pile.room, pile.next_copy[:]
            for card in pile.guessed(hands):
                cards.append(card)
                next_copy[card] += WIDTH
            holders += [(pile.index, next_copy, pile.weights, pile.forbidden_by_copy)] * pile.room
            other_slots = [*range(start), *range(stop, len(self.cards))]
            offers += [(slot, other_slots, len(other_slots)) for slot in range(start, stop)]
        watched = one_of_each(clue.looks_at for clue in self.clues)
        random, by_clues = rng.random, self._weight_by_clues(hands)

        for slot, other_slots, count in offers * _ROUNDS_OF_MIXING:
            other_slot = other_slots[int(random() * count)]
            out, back = cards[slot], cards[other_slot]
            giver, givers_next, givers_weights, givers_forbidden = holders[slot]
            taker, takers_next, takers_weights, takers_forbidden = holders[other_slot]

            # Refuse a swap that breaks either pile's bounds.
            giver_gains, taker_gains = givers_next[back], takers_next[out]
            ratio = givers_weights[giver_gains] * takers_weights[taker_gains]
            if not ratio or out == back:
                continue
            giver_loses, taker_loses = givers_next[out] - WIDTH, takers_next[back] - WIDTH
            givers_hand = hands[giver] ^ _BITS[giver_loses] ^ _BITS[giver_gains]
            takers_hand = hands[taker] ^ _BITS[taker_loses] ^ _BITS[taker_gains]
            for forbidden in givers_forbidden[giver_gains]:
                if givers_hand & forbidden == forbidden:
                    ratio = 0
            for forbidden in takers_forbidden[taker_gains]:
                if takers_hand & forbidden == forbidden:
                    ratio = 0
            if not ratio:
                continue

            # Weigh the new deal against the old one.
            ratio /= givers_weights[giver_loses] * takers_weights[taker_loses]
            new_by_clues = by_clues
            if watched and watched & (_BITS[out] | _BITS[back]):
                after = hands[:]
                after[giver], after[taker] = givers_hand, takers_hand
                new_by_clues = self._weight_by_clues(after)
                ratio *= new_by_clues / by_clues
            if ratio >= 1 or random() < ratio:
                hands[giver], hands[taker], by_clues = givers_hand, takers_hand, new_by_clues
                cards[slot], cards[other_slot] = back, out
                givers_next[out], givers_next[back] = giver_loses, giver_gains + WIDTH
                takers_next[back], takers_next[out] = taker_loses, taker_gains + WIDTH
        return hands
