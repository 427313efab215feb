"""What each meld is worth."""

from collections.abc import Iterator, Sequence
from typing import Literal

import attrs
from attrs import field, frozen

from pinochle_rules.engine import options
from pinochle_rules.engine.options import about
from pinochle_rules.errors import InvalidInput

Cell = int | Literal["win"]
Row = tuple[Cell, ...]


def _row(cells: Sequence[Cell]) -> Row:
    row: Row = options.as_tuples(cells)
    return row


@options.described
@frozen(kw_only=True, cache_hash=True)
class MeldTable:
    """The value of every meld.

    A row prices one, two, three and four of its meld; an empty row, or a value of 0, means that
    the meld is not played. The cell ``"win"`` wins the game outright.
    """

    run: Row = field(converter=_row, metadata=about("A 10 K Q J of trump."))
    royal_marriage: Row = field(converter=_row, metadata=about("K Q of trump, outside a run."))
    marriage: Row = field(converter=_row, metadata=about("K Q of one plain suit."))
    run_with_marriages: Row = field(
        converter=_row,
        metadata=about("One run together with 1, 2 or 3 more royal marriages.", cells=3),
    )
    run_extra: int = field(metadata=about("Each spare trump king or queen beside one run."))
    pinochle: Row = field(converter=_row, metadata=about("Q of spades with J of diamonds."))
    aces: Row = field(converter=_row, metadata=about("An ace of every suit."))
    kings: Row = field(converter=_row, metadata=about("A king of every suit."))
    queens: Row = field(converter=_row, metadata=about("A queen of every suit."))
    jacks: Row = field(converter=_row, metadata=about("A jack of every suit."))
    dix: int = field(metadata=about("Each nine of trump."))
    round_robin: Row = field(
        converter=_row,
        metadata=about("K Q of every suit, single and double, in place of its parts.", cells=2),
    )
    court_intrigue: int = field(metadata=about("K Q J of every suit, in place of its parts."))
    menage_a_trois: bool = field(
        metadata=about("Whether a lone marriage with its jack is shown as a Menage a Trois.")
    )
    runs_count_as_marriages: bool = field(
        default=False,
        metadata=about("Whether several runs with a spare marriage count their own marriages too."),
    )

    def __attrs_post_init__(self) -> None:
        options.check_plain_fields(self)
        for name, row, cells in _rows(self):
            options.check_list(row, name, 0, cells)
            for cell in row:
                if not (isinstance(cell, str) and cell == "win"):
                    options.check_number(cell, f"each value of {name}, unless it is 'win',")


def _rows(table: MeldTable) -> Iterator[tuple[str, Row, int]]:
    """Yield each row with its name and the number of cells that a double deck can reach."""
    for option in attrs.fields(MeldTable):
        if option.type == Row:
            yield option.name, getattr(table, option.name), option.metadata.get("cells", 4)


def check_cannot_win(table: MeldTable) -> None:
    """A winning meld is worth the winning score, so a game without one can have none."""
    for name, row, _ in _rows(table):
        if "win" in row:
            raise InvalidInput(
                f"meld_table.{name} has a 'win', which needs a winning_score: give it a price"
            )


def check_covers_deck(table: MeldTable, copies: int) -> None:
    """Refuse a table that has no price for a meld that a hand could hold."""
    for name, row, cells in _rows(table):
        needed = max(1, min(cells, cells - (4 - copies)))
        if 0 < len(row) < needed:
            raise InvalidInput(
                f"meld_table.{name} is too short: with copies={copies} it needs {needed} values, "
                f"not {len(row)}"
            )
