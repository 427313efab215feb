"""A game or a view as a short table, for the prompt."""

from collections.abc import Iterator, Sequence
from typing import Protocol

from pinochle_rules.cards.card import Card, Named, Suit
from pinochle_rules.common.itemised import Melds
from pinochle_rules.common.result import GameResult
from pinochle_rules.common.tricks import Trick
from pinochle_rules.rules.auction.calls import Auction
from pinochle_rules.rules.seating import left_of, team
from pinochle_rules.ruleset.rule_set import RuleSet


class FaceUp(Protocol):
    """What everyone at the table knows. A Game and a View both have it."""

    @property
    def rules(self) -> RuleSet: ...
    @property
    def phase(self) -> Named: ...
    @property
    def turn(self) -> int | None: ...
    @property
    def auction(self) -> Auction: ...
    @property
    def trump(self) -> Suit | None: ...
    @property
    def thrown_in(self) -> str | None: ...
    @property
    def moon(self) -> bool: ...
    @property
    def leader(self) -> int | None: ...
    @property
    def trick(self) -> tuple[Card, ...]: ...
    @property
    def tricks(self) -> tuple[Trick, ...]: ...
    @property
    def scores(self) -> tuple[int, ...]: ...
    @property
    def deals_played(self) -> int: ...
    @property
    def result(self) -> GameResult | None: ...


def summarise(table: FaceUp, hand_sizes: Sequence[int], melds: Sequence[Melds]) -> str:
    rows = [["Seat", "Team", "Call", "Meld", "Cards", "Tricks", "Trick"]]
    rows += _seats(table, hand_sizes, melds)
    columns = [column for column in zip(*rows, strict=True) if any(column[1:])]
    padded = [[cell.rjust(max(map(len, column))) for cell in column] for column in columns]
    return "\n".join(
        [*_heading(table), *("  ".join(r).rstrip() for r in zip(*padded, strict=True))]
    )


def _heading(table: FaceUp) -> Iterator[str]:
    auction, score = table.auction, f"Score {' to '.join(map(str, table.scores))}."
    if table.turn is not None:
        yield f"{score} Deal {table.deals_played + 1}, {table.phase}: seat {table.turn} to act."
    else:
        yield f"{score} {table.result or f'Waiting for deal {table.deals_played + 1}.'}"
    last_deal = "Last deal. " if table.turn is None and (auction.calls or table.thrown_in) else ""
    contract = f" Seat {auction.declarer} won the bid at {auction.high_bid}"
    contract += f", in {table.trump.name.lower()}." if table.trump else "."
    yield f"{last_deal}Dealer: seat {auction.dealer}.{'' if auction.declarer is None else contract}"
    if table.moon:
        yield "The bidders have promised every trick."
    if table.thrown_in:
        yield f"The cards were thrown in: {table.thrown_in.replace('_', ' ')}."


def _seats(table: FaceUp, hand_sizes: Sequence[int], melds: Sequence[Melds]) -> Iterator[list[str]]:
    auction, rules = table.auction, table.rules
    last_call = dict(zip(auction.callers, auction.calls, strict=True))
    played = {left_of(table.leader or 0, rules, n): c.label for n, c in enumerate(table.trick)}
    for seat, size in enumerate(hand_sizes):
        call = last_call[seat] or "pass" if seat in last_call else ""
        meld = melds[seat].total or (0 if rules.show_short_meld else "-") if melds else ""
        tricks = sum(trick.winner == seat for trick in table.tricks) if table.tricks else ""
        yield [*map(str, (seat, team(seat, rules), call, meld, size, tricks, played.get(seat, "")))]
