"""What is known of the hidden cards: bounds on each pile, and clues that bounds cannot express."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable
from functools import reduce
from operator import and_, or_
from random import Random

from attrs import Factory, define, evolve

from pinochle_rules.auction.player.sampler.holdings import Holding, copies_in, sets_held, without
from pinochle_rules.cards.packed import FIRST_LAYER, Packed, add_all, remove_all
from pinochle_rules.errors import InvalidInput

Hands = list[Packed]
"""The cards of each pile."""


class NoFit(InvalidInput):
    """There is proof that no deal fits."""


def no_fit() -> NoFit:
    return NoFit("the unseen cards fit no hands")


@define
class Pile:
    """A seat's whole hand, played cards and all, or some cards that lie aside."""

    size: int
    known: Packed
    """It has at least these cards."""
    most: Packed
    """It has no card beyond these."""
    lacks: tuple[Packed, ...] = ()
    """Of each of these sets, it lacks some card."""
    gained: Packed = 0
    """Cards that the viewer saw it get in the exchange."""
    lost: Packed = 0
    """Cards that the viewer saw it give."""

    @property
    def room(self) -> int:
        return self.size - self.known.bit_count()

    def allows(self, holding: Holding) -> bool:
        least = self.known | holding.has
        fits = not least & ~self.most and least.bit_count() <= self.size
        return fits and not sets_held(least, holding.lacks)

    def faults(self, hand: Packed) -> int:
        return (hand & ~self.most).bit_count() + sets_held(hand, self.lacks)

    def as_dealt(self, hand: Packed) -> Packed:
        """Give back what the viewer saw it gain, and take back what it lost."""
        return remove_all(add_all(hand, self.lost), self.gained)


class Clue(ABC):
    """A condition on some piles that has to be tested on each guess."""

    looks_at: Packed = FIRST_LAYER
    """Only copies of these cards make a difference to it."""

    @abstractmethod
    def faults(self, hands: Hands) -> float:
        """Return 0 if *hands* fit, and otherwise more the farther they are from fitting."""

    def odds(self, hands: Hands) -> float:
        """Return how likely the clue makes *hands*, against others. 0 rules them out."""
        return not self.faults(hands)

    @abstractmethod
    def suppose(self, puzzle: "Puzzle", rng: Random) -> "Puzzle | None":
        """Return *puzzle* with bounds, picked at random, that help to make this clue true.

        This is for when swaps cannot find their way to a fit. None means that the pick failed.
        """


class Either(Clue):
    """A pile that is one of several holdings."""

    def __init__(self, pile: int, holdings: Iterable[Holding]) -> None:
        self.pile, self.holdings = pile, tuple(holdings)
        self.looks_at = cards_in(cards for has, lacks in self.holdings for cards in (has, *lacks))

    def faults(self, hands: Hands) -> int:
        return min([holding.faults(hands[self.pile]) for holding in self.holdings])

    def suppose(self, puzzle: "Puzzle", rng: Random) -> "Puzzle | None":
        for holding in rng.sample(self.holdings, len(self.holdings)):
            if narrower := puzzle.supposing(self.pile, holding):
                return narrower.without(self)
        return None


def cards_in(sets: Iterable[Packed]) -> Packed:
    """Pack one copy of each card that is in any of *sets*."""
    return reduce(or_, sets, 0) & FIRST_LAYER


@define
class Puzzle:
    """A deck to share out. The seats' piles come first, and then the cards that lie aside."""

    deck: Packed
    piles: list[Pile]
    clues: list[Clue] = Factory(list)

    def require(self, index: int, holdings: Collection[Holding]) -> None:
        """Have a pile be one of some holdings: by its bounds if one is open, or else by a clue."""
        pile = self.piles[index]
        if not (holdings := [holding for holding in holdings if pile.allows(holding)]):
            raise no_fit()
        pile.known |= reduce(and_, [holding.has for holding in holdings])
        if len(holdings) == 1:
            pile.lacks += holdings[0].lacks
        else:
            self.clues.append(Either(index, holdings))

    def supposing(self, index: int, holding: Holding) -> "Puzzle | None":
        """Return a copy in which a pile is that *holding*, if it looks able to be."""
        pile, piles = self.piles[index], self.piles[:]
        known = pile.known | holding.has
        if not pile.allows(holding) or sets_held(known, pile.lacks):
            return None
        if known != pile.known and remove_all(known, pile.known) & ~self.unseen():
            return None
        wanting = [copies_in(cards & ~known) for cards in holding.lacks]
        most = without(pile.most, [copies[0] for copies in wanting if len(copies) == 1])
        piles[index] = evolve(pile, known=known, most=most, lacks=pile.lacks + holding.lacks)
        if most != pile.most and reduce(remove_all, [each.most for each in piles], self.deck):
            return None  # some card has nowhere left to go
        return Puzzle(self.deck, piles, self.clues)

    def without(self, clue: Clue) -> "Puzzle":
        return Puzzle(self.deck, self.piles, [each for each in self.clues if each is not clue])

    def unseen(self) -> Packed:
        """Return the cards that are not known to be in any one pile."""
        left = self.deck
        for pile in self.piles:
            if pile.known & ~left:
                raise no_fit()
            left = remove_all(left, pile.known)
        return left
