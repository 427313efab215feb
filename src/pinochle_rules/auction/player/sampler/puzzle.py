"""What is known of the hidden cards: bounds on each pile, and clues that bounds cannot express.

Cards are packed, so ``a & ~b`` is the cards of *a* that *b* lacks, and ``a & b == b`` says that *a*
has all of *b*. A *copy* is the number of one bit, such as the bit for a hand's second K♠.
*Faults* measure how far some cards are from fitting: 0 if they fit, and more the worse they are.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import reduce
from operator import and_, or_
from random import Random
from typing import NamedTuple

from attrs import Factory, define, evolve

from pinochle_rules.cards.card import CARDS
from pinochle_rules.cards.packed import COPIES_OF, FIRST_LAYER, WIDTH, Packed, add_all, remove_all
from pinochle_rules.errors import InvalidInput

Hands = list[Packed]
"""One guess: the cards of each pile, in the order of ``Puzzle.piles``. Not all are seats' hands."""


class NoFit(InvalidInput):
    """There is proof that no deal fits."""

    def __str__(self) -> str:
        return "the unseen cards fit no hands"


def copies_in(cards: Packed) -> list[int]:
    """List the copies in *cards*, that is, the numbers of its set bits, from the highest down."""
    copies = []
    while cards:
        copy = cards.bit_length() - 1
        copies.append(copy)
        cards ^= 1 << copy
    return copies


def without_copies(cards: Packed, copies: Iterable[int]) -> Packed:
    """Leave out some copies, and so the later ones too: with no second K♠ there is no third."""
    for copy in copies:
        cards &= ~(COPIES_OF[CARDS[0]] << copy)
    return cards


def one_of_each(sets: Iterable[Packed]) -> Packed:
    """Pack one copy of each card that is in any of *sets*."""
    return reduce(or_, sets, 0) & FIRST_LAYER


def sets_held(hand: Packed, sets: Iterable[Packed]) -> int:
    """Count the *sets* that *hand* has whole: K♠ K♠ Q♠ Q♠ has the set K♠ Q♠ twice."""
    found = 0
    for cards in sets:
        left = hand
        while left & cards == cards:
            found += 1
            left >>= WIDTH  # take away one copy of every card
    return found


class Holding(NamedTuple):
    """A kind of hand, such as one that has K♠ Q♠ but not K♠ K♠ Q♠ Q♠."""

    has: Packed = 0
    """It has all of these cards."""
    forbidden: tuple[Packed, ...] = ()
    """It has none of these sets whole."""

    def faults(self, hand: Packed) -> int:
        """Count roughly how many cards *hand* would have to gain or lose to be of this kind."""
        return (self.has & ~hand).bit_count() + sets_held(hand, self.forbidden)


@define
class Pile:
    """Bounds on a seat's whole hand, played cards included, or on some cards that lie aside."""

    size: int
    known: Packed
    """It has all of these cards."""
    possible: Packed
    """It has no cards but these."""
    forbidden: tuple[Packed, ...] = ()
    """It has none of these sets whole."""
    gained: Packed = 0
    """Cards that the viewer saw it get in the exchange."""
    lost: Packed = 0
    """Cards that the viewer saw it give."""

    @property
    def room(self) -> int:
        """How many of its cards have to be guessed."""
        return self.size - self.known.bit_count()

    def allows(self, holding: Holding) -> bool:
        """Tell whether it might be that *holding*. The pile's forbidden sets are not checked."""
        least = self.known | holding.has
        fits = not least & ~self.possible and least.bit_count() <= self.size
        return fits and not sets_held(least, holding.forbidden)

    def faults(self, hand: Packed) -> int:
        return (hand & ~self.possible).bit_count() + sets_held(hand, self.forbidden)

    def before_seen_exchange(self, hand: Packed) -> Packed:
        """Return *hand* as it was before any exchange that the viewer saw."""
        return remove_all(add_all(hand, self.lost), self.gained)


@define
class Puzzle:
    """A deck to share out. The seats' piles come first, and then the cards that lie aside."""

    deck: Packed
    piles: list[Pile]
    clues: list["Clue"] = Factory(list)

    def require(self, index: int, holdings: Iterable[Holding]) -> None:
        """Require a pile to be at least one of some *holdings*. Raise NoFit if it can be none.

        What they all have becomes known. If more than one is possible, a clue checks the rest.
        """
        pile = self.piles[index]
        allowed = [holding for holding in holdings if pile.allows(holding)]
        if not allowed:
            raise NoFit
        pile.known |= reduce(and_, [holding.has for holding in allowed])
        if len(allowed) == 1:
            pile.forbidden += allowed[0].forbidden
        else:
            self.clues.append(AnyOf(index, allowed))

    def assuming(self, index: int, holding: Holding) -> "Puzzle | None":
        """Return a copy in which a pile is that *holding*, or None if it plainly cannot be."""
        pile, piles = self.piles[index], self.piles[:]
        known = pile.known | holding.has
        if not pile.allows(holding) or sets_held(known, pile.forbidden):
            return None
        if known != pile.known and remove_all(known, pile.known) & ~self.unseen():
            return None  # other piles have the cards that it needs
        # If it has all but one card of a forbidden set, it cannot have that one.
        missing = [copies_in(cards & ~known) for cards in holding.forbidden]
        possible = without_copies(pile.possible, [each[0] for each in missing if len(each) == 1])
        forbidden = pile.forbidden + holding.forbidden
        piles[index] = evolve(pile, known=known, possible=possible, forbidden=forbidden)
        if possible != pile.possible and reduce(remove_all, [p.possible for p in piles], self.deck):
            return None  # some card has nowhere left to go
        return Puzzle(self.deck, piles, self.clues)

    def without(self, clue: "Clue") -> "Puzzle":
        return Puzzle(self.deck, self.piles, [each for each in self.clues if each is not clue])

    def unseen(self) -> Packed:
        """Return the cards that are not known to be in any one pile."""
        left = self.deck
        for pile in self.piles:
            if pile.known & ~left:
                raise NoFit
            left = remove_all(left, pile.known)
        return left


class Clue(ABC):
    """A condition on some piles that has to be tested on each guess."""

    looks_at: Packed = FIRST_LAYER
    """One copy of each card that it depends on, by default all. Other swaps need no new test."""

    @abstractmethod
    def faults(self, hands: Hands) -> float:
        """Return 0 if *hands* fit, and otherwise more the farther they are from fitting."""

    def weight(self, hands: Hands) -> float:
        """Return how likely the clue makes *hands*, compared with others. 0 rules them out."""
        return 0 if self.faults(hands) else 1

    @abstractmethod
    def narrow(self, puzzle: Puzzle, rng: Random) -> Puzzle | None:
        """Pick one way to satisfy this clue, and return *puzzle* with the bounds that it implies.

        The dealer asks for this when swapping stalls. None means that the pick led nowhere.
        """


class AnyOf(Clue):
    """The clue that a pile is at least one of several holdings."""

    def __init__(self, pile: int, holdings: list[Holding]) -> None:
        self.pile, self.holdings = pile, holdings
        self.looks_at = one_of_each(cards for h in holdings for cards in (h.has, *h.forbidden))

    def faults(self, hands: Hands) -> int:
        return min([holding.faults(hands[self.pile]) for holding in self.holdings])

    def narrow(self, puzzle: Puzzle, rng: Random) -> Puzzle | None:
        for holding in rng.sample(self.holdings, len(self.holdings)):
            if narrower := puzzle.assuming(self.pile, holding):
                return narrower.without(self)
        return None
