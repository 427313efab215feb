"""The clue for meld that counted but was not shown, of which the view proves only a total.

That happens in two ways. A team that is short of the minimum may keep its meld hidden. And where
players declare their meld, whether the bid was lost before the lead goes by all that they held.

Testing a guess is easy: count its meld. Most of this file is for when swaps cannot find hands with
the right total. It then picks the melds one part at a time, and backtracks until they add up.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import product
from math import log2
from random import Random
from typing import NamedTuple

from pinochle_rules.auction import melding
from pinochle_rules.auction.dealing import team_at
from pinochle_rules.auction.formulas import Outcome
from pinochle_rules.auction.meld_counting import count_meld
from pinochle_rules.auction.player.sampler.holdings import meld_readings, score_of_this_deal
from pinochle_rules.auction.player.sampler.puzzle import Clue, Hands, Holding, Puzzle
from pinochle_rules.auction.unplayed import lost_before_the_lead
from pinochle_rules.auction.view import View
from pinochle_rules.cards.hand import unpack
from pinochle_rules.engine.melds import Melds, worth

_TRIES_FOR_A_STEP = 8
_MOST_SUMS = 2000
_NO_LIMIT = 10**30
_OUTCOMES_AS_MELD_RISES = [Outcome.SHORT_OF_MELD, Outcome.UNREACHABLE, None]

_Found = tuple[Puzzle, list[Melds]]
"""A puzzle narrowed by the melds picked so far, and those melds by seat."""


def hidden_seats(view: View) -> list[int]:
    """Return the seats whose meld the viewer was not shown."""
    if view.rules.show_short_meld or not view.melds:
        return []
    seen = melding.melds_seen_by(None, view.melds, view.rules)
    return [s for s, melds in enumerate(seen) if melds is melding.NO_MELD and s != view.seat]


def hidden_meld(view: View, puzzle: Puzzle) -> "MeldTotals":
    """Return the clue that each team that hid its meld has a total that fits how the deal went."""
    rules, seats, score = view.rules, hidden_seats(view), score_of_this_deal(view)
    totals = {team_at(seat, rules): range(rules.min_meld) for seat in seats}
    for team in totals:
        if score:
            totals[team] = range(score.teams[team].meld, score.teams[team].meld + 1)
        elif team == _bidding_team(view):
            totals[team] = range(_bidders_totals(view).start, rules.min_meld)
    return MeldTotals(view, puzzle, seats, totals, can_win=True)


def held_meld(view: View, puzzle: Puzzle) -> "MeldTotals":
    """meld.declare: return the clue that all the bidders' meld, declared or not, fits the deal."""
    team = _bidding_team(view)
    seats = [seat for seat in range(view.rules.players) if team_at(seat, view.rules) == team]
    return MeldTotals(view, puzzle, seats, {team: _bidders_totals(view)}, can_win=False)


def _bidding_team(view: View) -> int:
    return team_at(view.auction.declarer or 0, view.rules)


def _bidders_totals(view: View) -> range:
    """Return the meld totals that fit whether, and how, the bidders lost before the lead."""
    rules, bid, score = view.rules, view.auction.high_bid or 0, score_of_this_deal(view)
    if score and score.outcome is Outcome.WINNING_MELD:
        return range(_NO_LIMIT)

    def outcome_place(meld: int) -> int:
        return _OUTCOMES_AS_MELD_RISES.index(lost_before_the_lead(bid, meld, rules))

    # The outcomes come in a fixed order as the meld rises, so bisect for the one that happened.
    lost = score.outcome if score and score.outcome in _OUTCOMES_AS_MELD_RISES else None
    totals, wanted = range(max(bid, rules.min_meld)), _OUTCOMES_AS_MELD_RISES.index(lost)
    start = bisect_left(totals, wanted, key=outcome_place)
    return range(start, bisect_right(totals, wanted, key=outcome_place) if lost else _NO_LIMIT)


class _Option(NamedTuple):
    """One thing that a part of a seat's meld may be, such as double aces."""

    wins_game: bool
    points: int
    holding: Holding


class _Step(NamedTuple):
    """One choice in the search: what one part of one seat's meld is."""

    seat: int
    options: list[_Option]
    later_sums: Sequence[int]
    """What the team's later steps could add up to, from least to most."""


class MeldTotals(Clue):
    """The clue that the meld of some *seats* brings each of their teams to one of its *totals*.

    *can_win* says that this meld could win the game outright. It must then do so if the view has
    that result, and must not otherwise.
    """

    def __init__(
        self, view: View, puzzle: Puzzle, seats: list[int], totals: dict[int, range], can_win: bool
    ) -> None:
        self.view, self.puzzle, self.seats, self.totals = view, puzzle, seats, totals
        self.readings, self.can_win = meld_readings(view.trump, view.rules), can_win
        self.win = view.result if view.result and view.result.reason == "winning_meld" else None
        self._count = lru_cache(maxsize=64)(
            lambda hand: count_meld(unpack(hand), view.trump, view.rules)
        )

    def is_always_met(self) -> bool:
        """Tell whether the known cards alone make enough meld, and no more could be too much."""
        for team, totals in self.totals.items():
            least = sum(min([o.points for o in s.options], default=0) for s in self._steps[team])
            if least < totals.start or totals.stop != _NO_LIMIT:
                return False
        return True

    def _has_wrong_result(self, melds: list[Melds]) -> bool:
        win = melding.result_by_meld(melds, _bidding_team(self.view), self.view.rules)
        return self.can_win and win != self.win

    def faults(self, hands: Hands) -> float:
        melds = [*self.view.melds]
        for seat in self.seats:
            melds[seat] = self._count(hands[seat])
        by_team = melding.team_meld(melds, self.view.rules)
        faults = 1.0 if self._has_wrong_result(melds) else 0.0
        for team, totals in self.totals.items():
            points_off = max(totals.start - by_team[team], by_team[team] + 1 - totals.stop, 0)
            faults += log2(1 + points_off)  # so that points do not swamp faults counted in cards
        return faults

    def narrow(self, puzzle: Puzzle, rng: Random, tries: int = 3) -> Puzzle | None:
        """Pick melds that add up, team by team, starting with any team that won the game."""
        melds = [melding.NO_MELD if s in self.seats else m for s, m in enumerate(self.view.melds)]
        teams = rng.sample([*self.totals], len(self.totals))
        for team in sorted(teams, key=lambda team: not self.win or team != self.win.winner):
            for _ in range(tries):
                if found := self._pick_melds(team, puzzle, melds, rng):
                    puzzle, melds = found
                    break
            else:
                return None
        return puzzle.without(self)

    def _pick_melds(
        self, team: int, puzzle: Puzzle, melds: list[Melds], rng: Random
    ) -> _Found | None:
        """Backtrack through the parts of a team's meld, until they add up or the tries run out."""
        steps, totals = self._steps[team], self.totals[team]
        tries_left = _TRIES_FOR_A_STEP * len(steps)
        greed = rng.choice([-1, 0, 1, 2])  # the higher, the sooner it tries large melds

        def search(depth: int, puzzle: Puzzle, melds: list[Melds]) -> _Found | None:
            nonlocal tries_left
            if depth == len(steps):
                return None if self._has_wrong_result(melds) else (puzzle, melds)
            seat, options, later_sums = steps[depth]
            so_far, own = melding.team_meld(melds, self.view.rules)[team], melds[seat]
            options = sorted(options, key=lambda each: -rng.random() * (each.points + 1) ** greed)
            for wins, points, holding in options:
                # Find the least that the later steps could add and still reach a right total.
                place = bisect_left(later_sums, totals.start - so_far - points)
                if place == len(later_sums) or so_far + points + later_sums[place] not in totals:
                    continue  # the later steps cannot make up a right total
                tries_left -= 1
                if tries_left < 0:
                    return None
                if narrower := puzzle.assuming(seat, holding):
                    more = melds[:]
                    more[seat] = Melds(
                        (), own.total + points, own.wins_game or wins, cards=own.cards
                    )
                    if found := search(depth + 1, narrower, more):
                        return found
            return None

        return search(0, puzzle, melds)

    @cached_property
    def _steps(self) -> dict[int, list[_Step]]:
        return {team: self._steps_for(team) for team in self.totals}

    def _steps_for(self, team: int) -> list[_Step]:
        """List a team's steps. They are made from last to first, to total up the later ones."""
        seats = [seat for seat in self.seats if team_at(seat, self.view.rules) == team]
        may_win = self.win is not None or not self.can_win
        steps = []
        sums: Sequence[int] = [0]
        # This leaves marriages for the last steps, where they can make up most totals.
        for readings, seat in product(self.readings, seats):
            options = [
                _Option(*worth(items), holding)
                for items, holdings in readings.items()
                for holding in holdings
                if self.puzzle.piles[seat].allows(holding)
            ]
            options = [option for option in options if may_win or not option.wins_game]
            steps.append(_Step(seat, options, sums))
            prices, limit = {option.points for option in options}, self.totals[team].stop
            if len(sums) > _MOST_SUMS:  # too many to list, so allow any up to the largest
                sums = range(sums[-1] + max(prices, default=0) + 1)
            else:
                sums = sorted({a + b for a in sums for b in prices if a + b < limit})
        return steps[::-1]
