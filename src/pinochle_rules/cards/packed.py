"""A multiset of cards as one integer: the representation behind Hand.

The integer is a stack of 24-bit layers, one bit for each different card. The first layer has the
cards held at least once, the second those held at least twice, and so on. So the size of a hand
is its number of set bits, and one hand lies within another when its bits do.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import Generic, TypeVar

from pinochle_rules.cards.card import CARDS, PLACE, Card

T = TypeVar("T")
Packed = int

WIDTH = len(CARDS)
LAYERS = 8
FIRST_LAYER = (1 << WIDTH) - 1

BIT = {card: 1 << PLACE[card] for card in CARDS}

_EVERY_LAYER = sum(1 << WIDTH * layer for layer in range(LAYERS))
"""Multiply one layer by this to copy it into every layer."""
COPIES_OF = {card: BIT[card] * _EVERY_LAYER for card in CARDS}

_FIRST_HALF = (1 << WIDTH // 2) - 1  # spades and hearts
_SECOND_HALF = FIRST_LAYER - _FIRST_HALF  # diamonds and clubs


def add(bits: Packed, card: Card) -> Packed:
    """Add one copy of *card*."""
    return bits | (bits & COPIES_OF[card]) << WIDTH | BIT[card]


def remove(bits: Packed, card: Card) -> Packed:
    """Take away one copy of *card*, if there is one."""
    copies = bits & COPIES_OF[card]
    return bits ^ copies ^ copies >> WIDTH


def layers(bits: Packed) -> Iterator[Packed]:
    while bits:
        yield bits & FIRST_LAYER
        bits >>= WIDTH


def add_all(bits: Packed, more: Packed) -> Packed:
    """Add all of *more*: ``add``, for a whole layer at a time."""
    for layer in layers(more):
        bits |= (bits & layer * _EVERY_LAYER) << WIDTH | layer
    return bits


def remove_all(bits: Packed, fewer: Packed) -> Packed:
    """Take away all of *fewer* that is there: ``remove``, for a whole layer at a time."""
    for layer in layers(fewer):
        copies = bits & layer * _EVERY_LAYER
        bits ^= copies ^ copies >> WIDTH
    return bits


def count(bits: Packed, card: Card) -> int:
    """Count the copies of *card*."""
    return (bits & COPIES_OF[card]).bit_count()


def mask(cards: Iterable[Card]) -> Packed:
    """Pack one copy of each of *cards*."""
    return sum({BIT[card] for card in cards})


def every_copy(cards: Iterable[Card]) -> Packed:
    """Pack as many copies of each of *cards* as a hand could hold."""
    return mask(cards) * _EVERY_LAYER


class Listing(dict[Packed, tuple[T, ...]], Generic[T]):
    """A quick way to turn one layer of packed cards into a tuple, with an item for each card.

    ``listing[layer]`` is cached for two suits at a time, so the cache stays under 8,192 entries.
    """

    def __init__(self, item_for: Callable[[Card], T]) -> None:
        self._items = [(BIT[card], item_for(card)) for card in CARDS]

    def __missing__(self, bits: Packed) -> tuple[T, ...]:
        if bits & _FIRST_HALF and bits > _FIRST_HALF:
            return self[bits & _FIRST_HALF] + self[bits & _SECOND_HALF]
        listed = self[bits] = tuple([item for bit, item in self._items if bits & bit])
        return listed

    def of(self, bits: Packed) -> tuple[T, ...]:
        """List the different cards of any packed hand."""
        return self[bits & _FIRST_HALF] + self[bits & _SECOND_HALF]


distinct = Listing(lambda card: card).of
