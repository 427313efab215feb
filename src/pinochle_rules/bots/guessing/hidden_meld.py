"""Meld that was not shown, because its team had too little."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import product
from math import log2
from random import Random
from typing import NamedTuple

from pinochle_rules.bots.guessing.holdings import Holding, by_part
from pinochle_rules.bots.guessing.puzzle import Clue, Hands, Puzzle, cards_in
from pinochle_rules.cards.hand import unpack
from pinochle_rules.common.itemised import Melds, worth
from pinochle_rules.game.views import View
from pinochle_rules.rules.meld import showing
from pinochle_rules.rules.meld.counting import count_meld
from pinochle_rules.rules.scoring.unplayed import lost_before_the_lead
from pinochle_rules.rules.seating import team
from pinochle_rules.ruleset.outcome import Outcome

_SEARCHES = 3
_TRIES_FOR_A_STEP = 8
_MOST_SUMS = 2000

_Found = tuple[Puzzle, list[Melds]]


def hidden_seats(view: View) -> list[int]:
    """Return the seats whose meld the viewer was not shown."""
    if view.rules.show_short_meld or not view.melds:
        return []
    seen = showing.seen_by(None, view.melds, view.rules)
    return [s for s, melds in enumerate(seen) if melds is showing.NO_MELD and s != view.seat]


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


class HiddenMeld(Clue):
    """Each short team's total fits how the deal went, and so does any meld that wins the game."""

    def __init__(self, view: View, declarer: int, seats: list[int], puzzle: Puzzle) -> None:
        self.view, self.seats, self.puzzle = view, seats, puzzle
        self.bidders = team(declarer, view.rules)
        self.readings = by_part(view.trump, view.rules)
        self.looks_at = cards_in(
            holding.has
            for part in self.readings
            for holdings in part.values()
            for holding in holdings
        )
        self.totals = {side: self._totals(side) for side in {team(s, view.rules) for s in seats}}
        won = view.turn is None and view.score_sheet[-1].outcome is Outcome.WINNING_MELD
        self.result = view.result if won else None
        self._count = lru_cache(maxsize=64)(
            lambda hand: count_meld(unpack(hand), view.trump, view.rules)
        )

    def _totals(self, side: int) -> range:
        view, rules = self.view, self.view.rules
        if view.turn is None:
            told = view.score_sheet[-1].teams[side].meld
            return range(told, told + 1)
        short, bid = range(rules.min_meld), view.auction.high_bid or 0
        if side != self.bidders:
            return short
        return short[
            bisect_left(short, True, key=lambda n: not lost_before_the_lead(bid, n, rules)) :
        ]

    def melds(self, hands: Hands) -> list[Melds]:
        return [
            self._count(hands[seat]) if seat in self.seats else shown
            for seat, shown in enumerate(self.view.melds)
        ]

    def faults(self, hands: Hands) -> float:
        melds, rules = self.melds(hands), self.view.rules
        held = showing.team_meld(melds, rules)
        faults = float(showing.result_by_meld(melds, self.bidders, rules) != self.result)
        for side, totals in self.totals.items():
            faults += log2(1 + max(totals.start - held[side], held[side] + 1 - totals.stop, 0))
        return faults

    def suppose(self, puzzle: Puzzle, rng: Random) -> Puzzle | None:
        """Pick melds that add up, team by team, starting with any team that won the game."""
        melds = [showing.NO_MELD if s in self.seats else m for s, m in enumerate(self.view.melds)]
        sides = rng.sample([*self.totals], len(self.totals))
        for side in sorted(sides, key=lambda side: not self.result or side != self.result.winner):
            searches = (self._search(side, puzzle, melds, rng) for _ in range(_SEARCHES))
            if not (found := next(filter(None, searches), None)):
                return None
            puzzle, melds = found
        return puzzle.without(self)

    def _search(self, side: int, puzzle: Puzzle, melds: list[Melds], rng: Random) -> _Found | None:
        """Backtrack through the parts of a team's meld, for a while."""
        rules, steps, totals = self.view.rules, self._steps[side], self.totals[side]
        greed, patience = rng.choice([-1, 0, 1, 2]), iter(range(_TRIES_FOR_A_STEP * len(steps)))

        def search(depth: int, puzzle: Puzzle, melds: list[Melds]) -> _Found | None:
            if depth == len(steps):
                won = showing.result_by_meld(melds, self.bidders, rules)
                return (puzzle, melds) if won == self.result else None
            seat, options, to_come = steps[depth]
            held, after = showing.team_meld(melds, rules)[side], melds[:]
            options = sorted(options, key=lambda each: -rng.random() * (each.points + 1) ** greed)
            for wins, points, holding in options:
                enough = bisect_left(to_come, totals.start - held - points)
                if enough == len(to_come) or held + points + to_come[enough] not in totals:
                    continue
                if next(patience, None) is not None and (
                    narrower := puzzle.supposing(seat, holding)
                ):
                    after[seat] = Melds(
                        (), melds[seat].total + points, melds[seat].wins_game or wins
                    )
                    if found := search(depth + 1, narrower, after):
                        return found
            return None

        return search(0, puzzle, melds)

    @cached_property
    def _steps(self) -> dict[int, list[_Step]]:
        return {side: [*self._steps_backwards(side)][::-1] for side in self.totals}

    def _steps_backwards(self, side: int) -> Iterator[_Step]:
        seats = [seat for seat in self.seats if team(seat, self.view.rules) == side]
        sums: Sequence[int] = [0]
        # Marriages come last, since they can be bent to make up most totals.
        for readings, seat in product(self.readings, seats):
            options = [
                _Option(*worth(items), holding)
                for items, holdings in readings.items()
                for holding in holdings
                if self.puzzle.piles[seat].allows(holding) and (self.result or not worth(items)[0])
            ]
            yield _Step(seat, options, sums)
            prices, limit = {option.points for option in options}, self.totals[side].stop
            if len(sums) > _MOST_SUMS:  # too many to list
                sums = range(sums[-1] + max(prices, default=0) + 1)
            else:
                sums = sorted({a + b for a in sums for b in prices if a + b < limit})
