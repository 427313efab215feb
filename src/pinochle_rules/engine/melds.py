"""The catalogue of melds. Whatever counts, prices, lists or guesses meld reads it from here."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from pinochle_rules.cards.card import SUITS, Card, Rank, Suit
from pinochle_rules.cards.hand import Hand

MeldKind = Literal[
    "run",
    "royal_marriage",
    "marriage",
    "run_with_marriages",
    "run_extra",
    "menage_a_trois",
    "pinochle",
    "aces",
    "kings",
    "queens",
    "jacks",
    "dix",
    "round_robin",
    "court_intrigue",
]
MeldClass = Literal["sequence", "pinochle", "around", "dix", "bonus"]


class Pattern(NamedTuple):
    """One meld."""

    kind: MeldKind
    """The option that prices it."""
    name: str
    meld_class: MeldClass
    """A card can serve once in each class."""
    cards: Hand
    """The cards of a single one. They all differ."""
    trumps: tuple[Suit | None, ...] = (*SUITS, None)
    """The trumps under which it is a meld. None is a deal with no trump."""


def _cards(ranks: str, suits: Iterable[Suit]) -> Hand:
    return Hand(Card(Rank(rank), suit) for suit in suits for rank in ranks)


def _in_trump(kind: MeldKind, name: str, meld_class: MeldClass, ranks: str) -> dict[Suit, Pattern]:
    return {suit: Pattern(kind, name, meld_class, _cards(ranks, [suit]), (suit,)) for suit in SUITS}


def _sequence(kind: MeldKind, name: str, ranks: str, *, plain: bool) -> dict[Suit, Pattern]:
    others = {
        suit: tuple(t for t in (*SUITS, None) if not plain or t is not suit) for suit in SUITS
    }
    return {s: Pattern(kind, name, "sequence", _cards(ranks, [s]), others[s]) for s in SUITS}


RUN = _in_trump("run", "run", "sequence", "ATKQJ")  # meld.run
ROYAL_MARRIAGE = _in_trump("royal_marriage", "royal marriage", "sequence", "KQ")  # meld.marriage
MARRIAGE = _sequence("marriage", "marriage", "KQ", plain=True)
MENAGE_A_TROIS = _sequence("menage_a_trois", "Ménage à Trois", "KQJ", plain=False)
PINOCHLE = Pattern("pinochle", "pinochle", "pinochle", Hand.parse("QS JD"))  # meld.pinochle
AROUNDS = (  # meld.arounds
    Pattern("aces", "aces around", "around", _cards("A", SUITS)),
    Pattern("kings", "kings around", "around", _cards("K", SUITS)),
    Pattern("queens", "queens around", "around", _cards("Q", SUITS)),
    Pattern("jacks", "jacks around", "around", _cards("J", SUITS)),
)
DIX = _in_trump("dix", "dix", "dix", "9")  # meld.dix
ROUND_ROBIN = Pattern("round_robin", "Round Robin", "bonus", _cards("KQ", SUITS))
COURT_INTRIGUE = Pattern("court_intrigue", "Court Intrigue", "bonus", _cards("KQJ", SUITS))

CATALOGUE = [
    *(each for kind in (RUN, ROYAL_MARRIAGE, MARRIAGE, MENAGE_A_TROIS) for each in kind.values()),
    *(PINOCHLE, *AROUNDS, *DIX.values(), ROUND_ROBIN, COURT_INTRIGUE),
]
"""Every pattern, in the order that a hand's meld is listed."""

CLASS_OF: dict[str, MeldClass] = {pattern.kind: pattern.meld_class for pattern in CATALOGUE}
CLASS_OF["run_with_marriages"] = CLASS_OF["run_extra"] = CLASS_OF["run"]  # other prices for a run


def patterns_under(trump: Suit | None) -> list[Pattern]:
    """meld.no_trump: with no trump there is no run and no dix, and every suit is plain."""
    return [pattern for pattern in CATALOGUE if trump in pattern.trumps]
