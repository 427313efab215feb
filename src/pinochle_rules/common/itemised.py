"""The itemised result of counting a hand's meld."""

from attrs import frozen

from pinochle_rules.cards.card import Card
from pinochle_rules.cards.hand import labels
from pinochle_rules.common.melds import CLASS_OF, MeldKind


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


def title(meld: Meld) -> str:
    bonus = " bonus" if CLASS_OF.get(meld.kind) == "bonus" else ""
    return f"{meld.name}{bonus}{', wins the game' if meld.wins_game else ''}"
