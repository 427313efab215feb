"""The itemised result of counting a hand's meld."""

from attrs import frozen

from pinochle_rules.cards.card import Card
from pinochle_rules.cards.hand import labels
from pinochle_rules.cards.pictures import draw_rows

BONUS_KINDS = ("round_robin", "court_intrigue")


@frozen
class Meld:
    """One line of a hand's meld."""

    kind: str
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
        return f"{_title(self)} ({labels(self.cards)}): {self.points}"

    def _repr_svg_(self) -> str:
        return draw_rows([_row(self)])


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
        rows = [(_title(item), item.points, labels(item.cards)) for item in self.items]
        rows.append(("Total", self.total, ""))
        width, digits = max(len(title) for title, _, _ in rows), len(str(self.total))
        return "\n".join(
            f"{title:{width}}  {points:{digits}}  {cards}".rstrip() for title, points, cards in rows
        )

    def _repr_svg_(self) -> str:
        return draw_rows([*map(_row, self.items), (f"Total: {self.total}", ())])


def _row(meld: Meld) -> tuple[str, tuple[Card, ...]]:
    return f"{_title(meld)}: {meld.points}", meld.cards


def _title(meld: Meld) -> str:
    bonus = " bonus" if meld.kind in BONUS_KINDS else ""
    return f"{meld.name}{bonus}{', wins the game' if meld.wins_game else ''}"
