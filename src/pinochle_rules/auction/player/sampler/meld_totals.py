"""Meld that counted, though it was not shown: a short team's, or what the bidders held back."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import product, repeat
from math import log2
from random import Random
from typing import NamedTuple

from pinochle_rules.auction import melding as showing
from pinochle_rules.auction.dealing import team_at
from pinochle_rules.auction.formulas import Outcome
from pinochle_rules.auction.meld_counting import count_meld
from pinochle_rules.auction.player.sampler.holdings import Holding, by_part, own_line
from pinochle_rules.auction.player.sampler.puzzle import Clue, Hands, Puzzle, cards_in
from pinochle_rules.auction.unplayed import lost_before_the_lead
from pinochle_rules.auction.view import View
from pinochle_rules.cards.hand import unpack
from pinochle_rules.engine.melds import Melds, worth

_TRIES_FOR_A_STEP = 8
_MOST_SUMS = 2000
_NO_LIMIT = 10**30
_AS_MELD_RISES = [Outcome.SHORT_OF_MELD, Outcome.UNREACHABLE, None]

_Found = tuple[Puzzle, list[Melds]]


def hidden_seats(view: View) -> list[int]:
    """Return the seats whose meld the viewer was not shown."""
    if view.rules.show_short_meld or not view.melds:
        return []
    seen = showing.melds_seen_by(None, view.melds, view.rules)
    return [s for s, melds in enumerate(seen) if melds is showing.NO_MELD and s != view.seat]


def hidden_meld(view: View, puzzle: Puzzle) -> "MeldTotals":
    """Each short team's total fits how the deal went, and so does any meld that wins the game."""
    rules, seats, line = view.rules, hidden_seats(view), own_line(view)
    totals = {team_at(seat, rules): range(rules.min_meld) for seat in seats}
    for side in totals:
        if line:
            totals[side] = range(line.teams[side].meld, line.teams[side].meld + 1)
        elif side == _bidders(view):
            totals[side] = range(_bidders_held(view).start, rules.min_meld)
    return MeldTotals(view, puzzle, seats, totals, can_win=True)


def held_meld(view: View, puzzle: Puzzle) -> "MeldTotals":
    """meld.declare: whether the deal was lost before the lead went by all that the bidders held."""
    seats = [
        seat for seat in range(view.rules.players) if team_at(seat, view.rules) == _bidders(view)
    ]
    return MeldTotals(view, puzzle, seats, {_bidders(view): _bidders_held(view)}, can_win=False)


def _bidders(view: View) -> int:
    return team_at(view.auction.declarer or 0, view.rules)


def _bidders_held(view: View) -> range:
    """Return the totals with which the bidders lose before the lead as they did, or do not."""
    rules, bid, line = view.rules, view.auction.high_bid or 0, own_line(view)
    if line and line.outcome is Outcome.WINNING_MELD:
        return range(_NO_LIMIT)

    def rank(meld: int) -> int:
        return _AS_MELD_RISES.index(lost_before_the_lead(bid, meld, rules))

    lost = line.outcome if line and line.outcome in _AS_MELD_RISES else None
    melds, wanted = range(max(bid, rules.min_meld)), _AS_MELD_RISES.index(lost)
    start = bisect_left(melds, wanted, key=rank)
    return range(start, bisect_right(melds, wanted, key=rank) if lost else _NO_LIMIT)


class _Option(NamedTuple):
    """One thing that one part of a seat's meld may be."""

    wins_game: bool
    points: int
    holding: Holding


class _Step(NamedTuple):
    seat: int
    options: list[_Option]
    still_to_come: Sequence[int]
    """What the team's later steps could add up to, in order."""


class MeldTotals(Clue):
    """The meld of some *seats* brings each of their teams to one of its *totals*.

    If it *can_win* the game, it does so just if a meld did.
    """

    def __init__(
        self, view: View, puzzle: Puzzle, seats: list[int], totals: dict[int, range], can_win: bool
    ) -> None:
        self.view, self.puzzle, self.seats, self.totals = view, puzzle, seats, totals
        self.readings, self.can_win = by_part(view.trump, view.rules), can_win
        self.looks_at = cards_in(
            has for part in self.readings for holdings in part.values() for has, _ in holdings
        )
        self.result = view.result if view.result and view.result.reason == "winning_meld" else None
        self._count = lru_cache(maxsize=64)(
            lambda hand: count_meld(unpack(hand), view.trump, view.rules)
        )

    def is_sure(self) -> bool:
        """Tell whether no hands with the known cards can have too little, and none too much."""
        return all(
            totals.stop == _NO_LIMIT
            and totals.start
            <= sum(min([o.points for o in step.options], default=0) for step in self._steps[side])
            for side, totals in self.totals.items()
        )

    def _wins_wrongly(self, melds: list[Melds]) -> bool:
        won = showing.result_by_meld(melds, _bidders(self.view), self.view.rules)
        return self.can_win and won != self.result

    def faults(self, hands: Hands) -> float:
        melds = [*self.view.melds]
        for seat in self.seats:
            melds[seat] = self._count(hands[seat])
        held, faults = showing.team_meld(melds, self.view.rules), float(self._wins_wrongly(melds))
        for side, totals in self.totals.items():
            faults += log2(1 + max(totals.start - held[side], held[side] + 1 - totals.stop, 0))
        return faults

    def suppose(self, puzzle: Puzzle, rng: Random, tries: int = 3) -> Puzzle | None:
        """Pick melds that add up, team by team, starting with any team that won the game."""
        melds = [showing.NO_MELD if s in self.seats else m for s, m in enumerate(self.view.melds)]
        sides = rng.sample([*self.totals], len(self.totals))
        for side in sorted(sides, key=lambda side: not self.result or side != self.result.winner):
            searches = (self._search(side, puzzle, melds, rng) for _ in range(tries))
            if not (found := next(filter(None, searches), None)):
                return None
            puzzle, melds = found
        return puzzle.without(self)

    def _search(self, side: int, puzzle: Puzzle, melds: list[Melds], rng: Random) -> _Found | None:
        """Backtrack through the parts of a team's meld, for a while."""
        rules, steps, totals = self.view.rules, self._steps[side], self.totals[side]
        greed, patience = rng.choice([-1, 0, 1, 2]), repeat(1, _TRIES_FOR_A_STEP * len(steps))

        def search(depth: int, puzzle: Puzzle, melds: list[Melds]) -> _Found | None:
            if depth == len(steps):
                return None if self._wins_wrongly(melds) else (puzzle, melds)
            seat, options, to_come = steps[depth]
            held, after = showing.team_meld(melds, rules)[side], melds[:]
            options = sorted(options, key=lambda each: -rng.random() * (each.points + 1) ** greed)
            for wins, points, holding in options:
                enough = bisect_left(to_come, totals.start - held - points)
                if enough == len(to_come) or held + points + to_come[enough] not in totals:
                    continue
                if next(patience, 0) and (narrower := puzzle.supposing(seat, holding)):
                    own = melds[seat]
                    after[seat] = Melds(
                        (), own.total + points, own.wins_game or wins, cards=own.cards
                    )
                    if found := search(depth + 1, narrower, after):
                        return found
            return None

        return search(0, puzzle, melds)

    @cached_property
    def _steps(self) -> dict[int, list[_Step]]:
        return {side: [*self._steps_backwards(side)][::-1] for side in self.totals}

    def _steps_backwards(self, side: int) -> Iterator[_Step]:
        seats = [seat for seat in self.seats if team_at(seat, self.view.rules) == side]
        sums: Sequence[int] = [0]
        # Marriages come last, since they can be bent to make up most totals.
        for readings, seat in product(self.readings, seats):
            options = [
                _Option(*worth(items), holding)
                for items, holdings in readings.items()
                for holding in holdings
                if self.puzzle.piles[seat].allows(holding)
                and (self.result or not self.can_win or not worth(items)[0])
            ]
            yield _Step(seat, options, sums)
            prices, limit = {option.points for option in options}, self.totals[side].stop
            if len(sums) > _MOST_SUMS:  # too many to list
                sums = range(sums[-1] + max(prices, default=0) + 1)
            else:
                sums = sorted({a + b for a in sums for b in prices if a + b < limit})
