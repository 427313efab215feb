"""Suits, ranks, and the 24 different cards."""

from enum import Enum
from functools import total_ordering

from attrs import frozen

from pinochle_rules import checks
from pinochle_rules.cards import notation
from pinochle_rules.errors import InvalidInput


class Named(Enum):
    """An enum whose ``str`` is its value and whose ``repr`` can be pasted back."""

    __hash__ = object.__hash__  # Enum's own is written in Python, and five times slower

    def __str__(self) -> str:
        return str(self._value_)

    def __repr__(self) -> str:
        return f"{type(self).__name__}.{self.name}"

    @classmethod
    def _missing_(cls, value: object) -> None:
        known = checks.either(member.value for member in cls)
        raise InvalidInput(f"{checks.show(value)} is no {cls.__name__}: choose {known}")


class Suit(Named):
    """A suit. Its ``str`` is its initial."""

    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"
    CLUBS = "C"

    @classmethod
    def parse(cls, text: str) -> "Suit":
        """Read an initial, a name or a sign: ``"h"``, ``"Hearts"``, ``"♥"``."""
        return cls(notation.read_suit(text))

    @property
    def symbol(self) -> str:
        """The suit's sign, such as ``♥``."""
        return "♠♥♦♣"[SUITS.index(self)]


class Rank(Named):
    """A rank. They are listed from the highest down."""

    ACE = "A"
    TEN = "T"
    KING = "K"
    QUEEN = "Q"
    JACK = "J"
    NINE = "9"


SUITS = tuple(Suit)
RANKS = tuple(Rank)


@total_ordering
@frozen(init=False, repr=False, eq=False, getstate_setstate=False)
class Card:
    """A card. Copies of it cannot be told apart, so each of the 24 exists just once.

    Cards sort as a hand is laid out: spades, hearts, diamonds, clubs, each from the ace down.
    That order says nothing of which card wins a trick.
    """

    rank: Rank
    suit: Suit
    _index: int

    def __new__(cls, rank: Rank, suit: Suit) -> "Card":
        rank, suit = checks.instance(rank, Rank, "rank"), checks.instance(suit, Suit, "suit")
        if (code := f"{rank}{suit}") not in _BY_CODE:  # true only while CARDS is built, below
            card = _BY_CODE[code] = super().__new__(cls)
            index = SUITS.index(suit) * len(RANKS) + RANKS.index(rank)
            card.__attrs_init__(rank, suit, index)
        return _BY_CODE[code]

    @classmethod
    def parse(cls, text: str) -> "Card":
        """Read one card: ``"TH"``, ``"10♥"``, ``"ten of hearts"``."""
        if isinstance(text, str) and text in _BY_CODE:
            return _BY_CODE[text]
        cards = parse_cards(text)
        if len(cards) != 1:
            raise InvalidInput(f"expected one card, but {checks.show(text)} has {len(cards)}")
        return cards[0]

    @property
    def label(self) -> str:
        """The card as players write it, such as ``10♥``."""
        return f"{'10' if self.rank is Rank.TEN else self.rank}{self.suit.symbol}"

    def __str__(self) -> str:
        return _CODES[self._index]

    def __repr__(self) -> str:
        return f"Card.parse('{self}')"

    def __lt__(self, other: "Card") -> bool:
        return self._index < PLACE[other] if isinstance(other, Card) else NotImplemented

    def __reduce__(self) -> tuple[type, tuple[Rank, Suit]]:
        return Card, (self.rank, self.suit)

    def _repr_svg_(self) -> str:
        from pinochle_rules.cards.drawing import draw_rows  # which imports this module

        return draw_rows([("", [self])])


_BY_CODE: dict[str, Card] = {}
CARDS = tuple(Card(rank, suit) for suit in SUITS for rank in RANKS)
PLACE = {card: index for index, card in enumerate(CARDS)}
"""Where each card comes in a sorted hand. Within a suit, the lower place is the higher card."""
_CODES = tuple(_BY_CODE)


def parse_cards(text: str) -> tuple[Card, ...]:
    """Read any number of cards, and keep them in the order given.

    >>> [card.label for card in parse_cards("kh, 10♦; queen of spades")]
    ['K♥', '10♦', 'Q♠']
    """
    words = checks.text(text, "the text of the cards", notation.LONGEST_TEXT).split()
    codes = words if all(word in _BY_CODE for word in words) else notation.read_cards(text)
    return tuple([_BY_CODE[code] for code in codes])
