"""The itemised result of counting a hand's meld."""

from collections import defaultdict
from functools import reduce
from operator import or_

from attrs import field, frozen

from pinochle_rules.cards.card import Card
from pinochle_rules.cards.hand import Hand, labels, pack, unpack
from pinochle_rules.engine.melds import CLASS_OF, MeldKind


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
    twice = "run" if runs_count_as_marriages and 1 < runs < royals else ""  # meld.several_runs
    by_class: dict[str | None, list[Card]] = defaultdict(list)
    for item in items:
        by_class[twice if item.kind == twice else CLASS_OF.get(item.kind)] += item.cards
    return unpack(reduce(or_, [pack(Hand(cards)) for cards in by_class.values()], 0))


def title(meld: Meld) -> str:
    bonus = " bonus" if CLASS_OF.get(meld.kind) == "bonus" else ""
    return f"{meld.name}{bonus}{', wins the game' if meld.wins_game else ''}"
