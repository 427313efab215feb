"""Dealing the unseen cards of a puzzle, about evenly from all the deals that fit it.

For speed, a card here is its place in ``CARDS``, and a copy is its bit in a packed hand: a pile's
second copy of card 7 is copy ``7 + WIDTH``.
"""

from contextlib import suppress
from math import prod
from random import Random

from pinochle_rules.auction.player.sampler.holdings import copies_in, without
from pinochle_rules.auction.player.sampler.puzzle import (
    Hands,
    NoFit,
    Pile,
    Puzzle,
    cards_in,
    no_fit,
)
from pinochle_rules.cards.card import CARDS
from pinochle_rules.cards.packed import LAYERS, WIDTH, Packed, add, add_all, remove
from pinochle_rules.errors import InvalidInput

_BITS = [1 << copy for copy in range(WIDTH * LAYERS)]
_CARDS_TO_DEAL = 60
_MOST_DEALS = 8
_ROUNDS_OF_MIXING = 6
_SWAPS_IN_A_SPELL = 400
SPELLS = 40
_CHANCE_OF_A_STEP_BACK = 0.03


class GaveUp(InvalidInput):
    """The search for a deal reached its limit, which proves nothing."""

    def __str__(self) -> str:
        return "gave up looking for cards that fit this view: another seed may find some"


def _next_copies(cards: Packed) -> list[int]:
    """List, by card, its first copy that is not among *cards*."""
    copies = [*range(WIDTH)]
    for copy in copies_in(cards):
        copies[copy % WIDTH] += WIDTH
    return copies


class _OpenPile:
    """A pile that has room for unseen cards, with what it would mean to add each copy."""

    def __init__(self, index: int, pile: Pile, unseen: Packed) -> None:
        self.index, self.pile, self.room = index, pile, pile.room
        most = pile.most & add_all(pile.known, unseen)
        self.completes: list[tuple[Packed, ...]] = [()] * len(_BITS)
        """By copy, the sets that need it, of those that the pile lacks."""
        for cards in pile.lacks:
            wanting = [] if cards & ~most else copies_in(cards & ~pile.known)
            if len(wanting) == 1:
                most = without(most, wanting)
            for copy in wanting:
                self.completes[copy] += (cards,)

        self.first_free, dealt = _next_copies(pile.known), _next_copies(pile.as_dealt(pile.known))
        self.odds = [0.0] * len(_BITS)
        """By copy, how likely it is to be here once the one before it is, or 0 if it cannot be."""
        for copy in copies_in(most & ~pile.known):
            # Copies are alike, so there are fewer ways to be dealt one more of a card known to be
            # held. These odds make all deals of the physical cards equally likely.
            guessed = (copy - self.first_free[copy % WIDTH]) // WIDTH + 1
            self.odds[copy] = guessed / (guessed + dealt[copy % WIDTH] // WIDTH)

    def guessed(self, hands: Hands) -> list[int]:
        return [copy % WIDTH for copy in copies_in(hands[self.index] & ~self.pile.known)]

    def to_blame(self, hands: Hands) -> list[int]:
        hand, pile = hands[self.index], self.pile
        blamed = hand & ~pile.most
        for cards in pile.lacks:
            if hand & cards == cards:
                blamed |= cards & ~pile.known
        return [copy % WIDTH for copy in copies_in(blamed)]


class Dealer:
    """A puzzle made ready for dealing many times over."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle, self.clues, unseen = puzzle, puzzle.clues, puzzle.unseen()
        self.known = [pile.known for pile in puzzle.piles]
        if any(pile.room < 0 or pile.faults(pile.known) for pile in puzzle.piles):
            raise no_fit()
        self.open = [_OpenPile(n, pile, unseen) for n, pile in enumerate(puzzle.piles) if pile.room]

        freedom = [0.0] * WIDTH
        for card in copies_in(cards_in([unseen])):
            for pile in self.open:
                if pile.odds[copy := pile.first_free[card]]:
                    freedom[card] += 0.9 if pile.completes[copy] else 1
            if not freedom[card]:
                raise no_fit()
        self.cards = sorted([copy % WIDTH for copy in copies_in(unseen)], key=freedom.__getitem__)
        """The unseen cards, those with the fewest places to go first."""

    def deal(self, rng: Random, spells: int = SPELLS) -> Hands:
        """Start afresh each time, so that no guess depends on the last.

        Swaps cannot always get from one deal that fits to another, least of all in an ending. So
        the deal to mix is itself drawn, by weight, from as many as there is time to make.
        """
        best, total = self.deal_round(rng)
        if len(self.open) < 2:
            if not total:
                raise no_fit()
            return best
        for _ in range(min(_CARDS_TO_DEAL // len(self.cards), _MOST_DEALS) - 1):
            hands, weight = self.deal_round(rng)
            total += weight
            if rng.random() * total < weight:
                best = hands
        return self._mix(best if total else self._search(best, rng, spells), rng)

    def deal_round(self, rng: Random) -> tuple[Hands, float]:
        """Deal each card to a pile that can take it.

        The weight says how much likelier the deal is than this makes it. It is 0 for any fault.
        """
        chance, hands, weight = rng.random, self.known[:], 1.0
        room = [pile.room for pile in self.puzzle.piles]
        takers = [(pile.index, pile.first_free[:], pile.odds, pile.completes) for pile in self.open]
        for card in self.cards:
            total, chosen = 0.0, None
            for taker in takers:
                index, free, odds, completes = taker
                copy = free[card]
                if share := odds[copy] * room[index]:
                    for cards in completes[copy]:
                        if (hands[index] | _BITS[copy]) & cards == cards:
                            break
                    else:
                        total += share
                        if share == total or chance() * total < share:
                            chosen = taker
            weight *= total
            index, free, _, _ = chosen or rng.choice([each for each in takers if room[each[0]]])
            hands[index] |= _BITS[free[card]]
            free[card] += WIDTH
            room[index] -= 1
        return hands, weight and weight * prod([clue.odds(hands) for clue in self.clues])

    def _swap_to_fit(self, hands: Hands, rng: Random) -> bool:
        """Swap cards between *hands*, mostly for the better, and tell whether they came to fit."""
        chance = rng.random
        piles = [pile for pile in self.open for _ in range(pile.room)]
        cards = [CARDS[card] for pile in self.open for card in pile.guessed(hands)]
        own = {pile: pile.pile.faults(hands[pile.index]) for pile in self.open}
        shared = sum([clue.faults(hands) for clue in self.clues])
        for _ in range(_SWAPS_IN_A_SPELL if len(own) > 1 else 0):
            one, other = int(chance() * len(cards)), int(chance() * len(cards))
            if any(own.values()) and (not shared or chance() < 0.5):
                pile = rng.choice([pile for pile in own if own[pile]])
                blamed = rng.choice(pile.to_blame(hands))
                one = cards.index(CARDS[blamed], piles.index(pile))
            elif not shared:
                break
            giver, taker, out, back = piles[one], piles[other], cards[one], cards[other]
            if giver is taker or out is back:
                continue

            after = hands[:]
            after[giver.index] = add(remove(hands[giver.index], out), back)
            after[taker.index] = add(remove(hands[taker.index], back), out)
            givers, takers = (each.pile.faults(after[each.index]) for each in (giver, taker))
            now_shared = sum([clue.faults(after) for clue in self.clues])
            worse = givers + takers + now_shared - own[giver] - own[taker] - shared
            if worse <= 0 or chance() < _CHANCE_OF_A_STEP_BACK**worse:
                hands[:], own[giver], own[taker], shared = after, givers, takers, now_shared
                cards[one], cards[other] = back, out
        return not shared and not any(own.values())

    def _search(self, hands: Hands, rng: Random, spells: int) -> Hands:
        """Swap on from *hands*. Between spells, suppose how each clue is met, and deal to suit."""
        for _ in range(spells):
            if self._swap_to_fit(hands, rng):
                return hands
            puzzle: Puzzle | None = self.puzzle
            for clue in rng.sample(self.clues, len(self.clues)):
                puzzle = puzzle and clue.suppose(puzzle, rng)
            with suppress(NoFit):
                if puzzle:
                    fresh, _weight = (narrower := Dealer(puzzle)).deal_round(rng)
                    if narrower._swap_to_fit(fresh, rng):
                        return fresh
        raise GaveUp

    def _mix(self, hands: Hands, rng: Random) -> Hands:
        """Offer each guessed card for one of another pile, by Metropolis's rule, a few times."""
        chance, clues = rng.random, self.clues
        cards: list[int] = []
        holders, offers = [], []
        for pile in self.open:
            start, stop, free = len(cards), len(cards) + pile.room, pile.first_free[:]
            for card in pile.guessed(hands):
                cards.append(card)
                free[card] += WIDTH
            others = [*range(start), *range(stop, len(self.cards))]
            holders += [(pile.index, free, pile.odds, pile.completes)] * pile.room
            offers += [(slot, others, len(others)) for slot in range(start, stop)]
        watched = cards_in(clue.looks_at for clue in clues)
        by_clues = prod([clue.odds(hands) for clue in clues])

        for slot, others, count in offers * _ROUNDS_OF_MIXING:
            other_slot = others[int(chance() * count)]
            out, back = cards[slot], cards[other_slot]
            giver, givers_free, givers_odds, givers_sets = holders[slot]
            taker, takers_free, takers_odds, takers_sets = holders[other_slot]
            giver_gains, taker_gains = givers_free[back], takers_free[out]
            odds = givers_odds[giver_gains] * takers_odds[taker_gains]
            if not odds or out == back:
                continue
            giver_loses, taker_loses = givers_free[out] - WIDTH, takers_free[back] - WIDTH
            givers = hands[giver] ^ _BITS[giver_loses] ^ _BITS[giver_gains]
            takers = hands[taker] ^ _BITS[taker_loses] ^ _BITS[taker_gains]
            for lacked in givers_sets[giver_gains]:
                if givers & lacked == lacked:
                    odds = 0
            for lacked in takers_sets[taker_gains]:
                if takers & lacked == lacked:
                    odds = 0
            if not odds:
                continue

            odds /= givers_odds[giver_loses] * takers_odds[taker_loses]
            now_by_clues = by_clues
            if watched and watched & (_BITS[out] | _BITS[back]):
                after = hands[:]
                after[giver], after[taker] = givers, takers
                now_by_clues = prod([clue.odds(after) for clue in clues])
                odds *= now_by_clues / by_clues
            if odds >= 1 or chance() < odds:
                hands[giver], hands[taker], by_clues = givers, takers, now_by_clues
                cards[slot], cards[other_slot] = back, out
                givers_free[out], givers_free[back] = giver_loses, giver_gains + WIDTH
                takers_free[back], takers_free[out] = taker_loses, taker_gains + WIDTH
        return hands
