"""What the end of a deal would be worth to one seat. The rules do the scoring."""

from bisect import bisect_left
from collections.abc import Collection, Sequence
from functools import lru_cache
from math import gcd
from typing import NamedTuple

from pinochle_rules.auction.deal_score import DealScore
from pinochle_rules.auction.dealing import team_at
from pinochle_rules.auction.ending import result_after_deal
from pinochle_rules.auction.formulas import Outcome
from pinochle_rules.auction.options import RuleSet, deck_counters
from pinochle_rules.auction.player.card_play import declarer_of
from pinochle_rules.auction.scoring import score_played
from pinochle_rules.auction.unplayed import score_unplayed
from pinochle_rules.auction.view import View
from pinochle_rules.engine.result import GameResult


class Ending(NamedTuple):
    """One way for a deal to end, as one team sees it."""

    points: float = 0
    """Its score for the deal, less the mean of the other teams'."""
    game: int = 0
    """1 if that wins it the game, and -1 if it loses it."""
    made: bool = False
    """Whether the bid is made."""


def ending_for(line: DealScore, result: GameResult | None, own: int) -> Ending:
    others = (sum(line.scores) - line.scores[own]) / (len(line.scores) - 1)
    game = 0 if result is None or result.winner is None else 1 if result.winner == own else -1
    return Ending(line.scores[own] - others, game, line.made)


class Stakes:
    """Values the ways in which a deal could end, given its contract and each team's meld."""

    def __init__(self, view: View, seat: int, bid: int, bidders: int, meld: Sequence[int]) -> None:
        self.view, self.own = view, team_at(seat, view.rules)
        self.bid, self.bidders, self.meld = bid, bidders, meld

    def played(
        self, counters: Sequence[int], last_trick_team: int, takers: Collection[int], moon: bool
    ) -> Ending:
        contract = self.bid, self.bidders, self.meld
        return self._value(
            score_played(*contract, counters, last_trick_team, takers, moon, self.view.rules)
        )

    def taking(self, counters: int, moon: bool = False) -> Ending:
        """Value a deal in which the bidders take these counters, and the others divide the rest."""
        return self.played(*_divided(counters, self.bidders, self.view.rules), moon)

    def unplayed(self, outcome: Outcome = Outcome.CONCEDED) -> Ending:
        contract = self.bid, self.bidders, self.meld
        return self._value(score_unplayed(*contract, outcome, self.view.rules))

    def _value(self, line: DealScore) -> Ending:
        view, made = self.view, line.made
        scores = tuple([score + gain for score, gain in zip(view.scores, line.scores, strict=True)])
        result = result_after_deal(scores, self.bidders, made, view.deals_played + 1, view.rules)
        return ending_for(line, result, self.own)


def stakes_in_play(view: View, seat: int) -> Stakes:
    meld = [shown or 0 for shown in view.team_meld]  # any that is hidden would not count
    bidders = team_at(declarer_of(view), view.rules)
    return Stakes(view, seat, view.auction.high_bid or 0, bidders, meld)


@lru_cache(maxsize=4096)
def counters_needed(bid: int, meld: int, rules: RuleSet) -> int:
    """Return the fewest counters that make a bid, or more than the deck has if none do."""

    def makes(counters: int) -> bool:
        melds = [meld] + [0] * (rules.teams - 1)
        return score_played(bid, 0, melds, *_divided(counters, 0, rules), False, rules).made

    amounts = range(0, deck_counters(rules) + 1, counter_unit(rules))
    return bisect_left(amounts, True, key=makes) * amounts.step


def counter_unit(rules: RuleSet) -> int:
    """Return what all trick points are a multiple of."""
    return gcd(*rules.card_points, rules.last_trick_points) or 1


def _divided(taken: int, bidders: int, rules: RuleSet) -> tuple[list[int], int, Collection[int]]:
    """Make up a play in which the bidders take these counters and the last trick."""
    left = deck_counters(rules) - taken
    counters = [left // (rules.teams - 1)] * rules.teams
    counters[bidders] = taken
    return counters, bidders, range(rules.teams) if left else [bidders]
