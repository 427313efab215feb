"""A hand: cards in no order, with repeats."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from operator import attrgetter

from attrs import frozen

from pinochle_rules import checks
from pinochle_rules.cards import packed
from pinochle_rules.cards.card import PLACE, Card, parse_cards
from pinochle_rules.cards.drawing import draw_rows
from pinochle_rules.cards.packed import BIT, LAYERS, WIDTH, Packed
from pinochle_rules.errors import InvalidInput


@frozen(init=False, repr=False)
class Hand:
    """A multiset of cards: it has a ``len``, answers ``in``, and iterates in sorted order.

    ``hand + cards`` and ``hand - cards`` give new hands.

    >>> Hand.parse("♥QJ ♠AA") - [Card.parse("AS")]
    Hand.parse('AS QH JH')
    """

    _bits: Packed

    def __init__(self, cards: Iterable[Card] = (), *, _bits: Packed | None = None) -> None:
        object.__setattr__(self, "_bits", _pack_checked(cards) if _bits is None else _bits)

    @classmethod
    def parse(cls, text: str) -> "Hand":
        """Read cards one by one (``"AS AS 10♥"``) or grouped by suit (``"S: A A  H: 10"``)."""
        return cls(parse_cards(text))

    def count(self, card: Card) -> int:
        """Return how many copies of *card* the hand holds."""
        return packed.count(self._bits, checks.instance(card, Card, "card"))

    def __len__(self) -> int:
        return self._bits.bit_count()

    def __contains__(self, card: object) -> bool:
        return bool(self._bits & BIT[checks.instance(card, Card, "card")])

    def __iter__(self) -> Iterator[Card]:
        cards = [card for layer in packed.layers(self._bits) for card in packed.distinct(layer)]
        return iter(sorted(cards, key=PLACE.__getitem__))

    def __add__(self, cards: Iterable[Card]) -> "Hand":
        return unpack(_within_limit(packed.add_all(self._bits, _pack_checked(cards))))

    def __sub__(self, cards: Iterable[Card]) -> "Hand":
        taken = Hand(cards)
        if card := first_missing(taken, self):
            raise InvalidInput(f"the hand has too few of {card.label} to take that many away")
        return unpack(packed.remove_all(self._bits, pack(taken)))

    def __str__(self) -> str:
        return " ".join(map(str, self))

    def __repr__(self) -> str:
        return f"Hand.parse('{self}')"

    def _repr_svg_(self) -> str:
        return draw_rows([("", [*self])])


pack: Callable[[Hand], Packed] = attrgetter("_bits")
"""Return a hand's cards, packed. With ``unpack``, it is the one way in and out of a Hand."""


def _pack_checked(cards: Iterable[Card]) -> int:
    if isinstance(cards, Hand):
        return pack(cards)
    if isinstance(cards, str):
        raise InvalidInput(f"expected cards, not text; read {checks.show(cards)} with Hand.parse")
    if isinstance(cards, Mapping):
        raise InvalidInput("expected cards, not a mapping; for a Counter, pass its .elements()")
    try:
        items = iter(cards)
    except TypeError:
        raise InvalidInput(f"expected a collection of cards, not {checks.show(cards)}") from None
    bits = 0
    for card in items:
        if type(card) is not Card:
            checks.instance(card, Card, "each card")
        bits = packed.add(bits, card)
        if bits >> WIDTH * LAYERS:
            break
    return _within_limit(bits)


def _within_limit(bits: Packed) -> int:
    if excess := bits >> WIDTH * LAYERS:
        card = packed.distinct(excess)[0]
        raise InvalidInput(f"no Pinochle deck has more than {LAYERS} of {card.label}")
    return bits


def unpack(bits: Packed) -> Hand:
    """Wrap packed cards as a Hand."""
    return Hand(_bits=bits)


def count_sets(hand: Hand, pattern: Hand) -> int:
    """Count the complete sets of *pattern*, whose cards all differ, in *hand*."""
    bits, wanted = pack(hand), pack(pattern)
    sets = 0
    while bits & wanted == wanted:
        sets += 1
        bits >>= WIDTH
    return sets


def choices(hand: Hand, size: int) -> list[tuple[Card, ...]]:
    """List each different way to pick *size* cards from *hand*, in sorted order."""
    # ways[n] has each way to pick n of the cards seen so far, going from the last card back.
    ways: list[list[tuple[Card, ...]]] = [[()], *([] for _ in range(size))]
    for card in reversed(packed.distinct(pack(hand))):
        runs = [(card,) * copies for copies in range(hand.count(card), 0, -1)]
        for length in range(size, 0, -1):
            ways[length][:0] = [
                run + rest for run in runs if len(run) <= length for rest in ways[length - len(run)]
            ]
    return ways[size]


def first_missing(cards: Hand, source: Hand) -> Card | None:
    """Return a card of which *cards* has more copies than *source*, if there is one."""
    if not pack(cards) & ~pack(source):
        return None
    return next(card for card in cards if cards.count(card) > source.count(card))


def labels(cards: Iterable[Card]) -> str:
    """Write cards as players do: ``A♠ 10♥``."""
    return " ".join(card.label for card in cards)
