"""What the end of a deal would be worth to one seat. The rules do the scoring."""

from collections.abc import Collection, Sequence
from statistics import fmean
from typing import NamedTuple

from pinochle_rules.bots.card_play import declarer_of
from pinochle_rules.common.result import GameResult
from pinochle_rules.game.views import View
from pinochle_rules.rules.ending import result_after_deal
from pinochle_rules.rules.meld.showing import team_meld
from pinochle_rules.rules.scoring.deal_score import BID_MADE, DealScore
from pinochle_rules.rules.scoring.played import score_played
from pinochle_rules.rules.scoring.unplayed import score_unplayed
from pinochle_rules.rules.seating import team
from pinochle_rules.ruleset.outcome import Outcome


class Value(NamedTuple):
    """One way for a deal to end, as one team sees it."""

    points: float = 0
    """Its score for the deal, less the mean of the other teams'."""
    game: int = 0
    """1 if that wins it the game, and -1 if it loses it."""
    made: bool = False
    """Whether the bid is made."""


def value_of(line: DealScore, result: GameResult | None, own: int) -> Value:
    others = fmean([score for each, score in enumerate(line.scores) if each != own])
    game = 0 if result is None or result.winner is None else 1 if result.winner == own else -1
    return Value(line.scores[own] - others, game, line.outcome in BID_MADE)


class Stakes:
    """Values the ways in which the play could end, once the meld is on the table."""

    def __init__(self, view: View, seat: int) -> None:
        self.view, self.own = view, team(seat, view.rules)
        self.bid, self.bidders = view.auction.high_bid or 0, team(declarer_of(view), view.rules)
        self.meld = team_meld(view.melds, view.rules)  # any that is hidden would not count

    def played(
        self, counters: Sequence[int], last_trick_team: int, takers: Collection[int], moon: bool
    ) -> Value:
        contract = self.bid, self.bidders, self.meld
        return self._value(
            score_played(*contract, counters, last_trick_team, takers, moon, self.view.rules)
        )

    def conceded(self) -> Value:
        contract = self.bid, self.bidders, self.meld
        return self._value(score_unplayed(*contract, Outcome.CONCEDED, self.view.rules))

    def _value(self, line: DealScore) -> Value:
        view, made = self.view, line.outcome in BID_MADE
        scores = tuple([score + gain for score, gain in zip(view.scores, line.scores, strict=True)])
        result = result_after_deal(scores, self.bidders, made, view.deals_played + 1, view.rules)
        return value_of(line, result, self.own)
