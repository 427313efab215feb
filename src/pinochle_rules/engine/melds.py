"""The catalogue of melds, and the itemised meld of a hand.

Whatever counts, prices, lists or guesses meld reads the patterns from here.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import reduce
from operator import or_
from typing import Literal, NamedTuple

from attrs import field, frozen

from pinochle_rules.cards.card import SUITS, Card, Rank, Suit
from pinochle_rules.cards.drawing import draw_rows
from pinochle_rules.cards.hand import Hand, labels, pack, unpack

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
    """Return a sequence in each suit. A *plain* one is no meld when its own suit is trump."""
    trumps = {
        suit: tuple(t for t in (*SUITS, None) if not plain or t is not suit) for suit in SUITS
    }
    return {s: Pattern(kind, name, "sequence", _cards(ranks, [s]), trumps[s]) for s in SUITS}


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


@frozen
class Meld:
    """One line of a hand's meld."""

    kind: MeldKind | str
    """The :class:`MeldTable` field that it comes under, such as ``"run"``."""
    count: int
    """How many: 2 for a double run. For ``run_with_marriages``, the marriages."""
    name: str
    """What players call it, such as ``"Double run"``."""
    cards: tuple[Card, ...]
    """The cards that make it."""
    points: int
    """What it adds. For a Round Robin or Court Intrigue, that is the bonus over its parts."""
    wins_game: bool
    """Whether it wins the game outright. It then counts as the winning score."""

    def __str__(self) -> str:
        return f"{title(self)} ({labels(self.cards)}): {self.points}"

    def _repr_svg_(self) -> str:
        return draw_rows([_picture_row(self)])


@frozen
class Melds:
    """All the meld in one hand. Its ``str`` is a table for players to check."""

    items: tuple[Meld, ...]
    """Each meld."""
    total: int
    """The sum of the items' points."""
    wins_game: bool
    """Whether any item wins the game outright."""
    cards: Hand = field(kw_only=True, eq=False)
    """What to lay on the table for it, with no card more often than it is needed."""

    @cards.default
    def _from_items(self) -> Hand:
        # Without the rules: only a triple deck has the cards to make such meld in any other way.
        return cards_showing(self.items, runs_count_as_marriages=True)

    def __str__(self) -> str:
        rows = [(title(item), item.points, labels(item.cards)) for item in self.items]
        rows.append(("Total", self.total, ""))
        width, digits = max(len(name) for name, _, _ in rows), len(str(self.total))
        return "\n".join(
            f"{name:{width}}  {points:{digits}}  {cards}".rstrip() for name, points, cards in rows
        )

    def _repr_svg_(self) -> str:
        return draw_rows([*map(_picture_row, self.items), (f"Total: {self.total}", ())])


Items = tuple[Meld, ...]


def worth(items: Items) -> tuple[bool, int]:
    """Return whether melds win the game, and their points: the greater pair is the better."""
    wins_game, points = False, 0
    for item in items:
        wins_game |= item.wins_game
        points += item.points
    return wins_game, points


def cards_showing(items: Items, runs_count_as_marriages: bool) -> Hand:
    """Return the fewest cards that show melds. A card can serve once in each class."""
    runs, royals = (sum(m.count for m in items if m.kind == k) for k in ("run", "royal_marriage"))
    # meld.several_runs: where the runs' marriages score again, the runs are a class of their own.
    runs_apart = runs_count_as_marriages and 1 < runs < royals
    by_class: dict[str | None, list[Card]] = defaultdict(list)
    for item in items:
        by_class["run" if runs_apart and item.kind == "run" else CLASS_OF.get(item.kind)] += (
            item.cards
        )
    return unpack(reduce(or_, [pack(Hand(cards)) for cards in by_class.values()], 0))


def title(meld: Meld) -> str:
    bonus = " bonus" if CLASS_OF.get(meld.kind) == "bonus" else ""
    return f"{meld.name}{bonus}{', wins the game' if meld.wins_game else ''}"


def _picture_row(meld: Meld) -> tuple[str, tuple[Card, ...]]:
    return f"{title(meld)}: {meld.points}", meld.cards
