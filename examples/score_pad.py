"""A score pad for a real table: it knows only bids, meld totals and trick points."""

import argparse
from collections.abc import Sequence
from numbers import Integral

import pinochle_rules as pr

Figures = Sequence[int | None]
"""A figure for each team. None is the rest of the points, or an unknown count of tricks."""


class ScorePad:
    def __init__(self, rules: pr.RuleSet) -> None:
        self.rules = rules
        self.lines: list[pr.DealScore] = []
        self.result: pr.GameResult | None = None

    @property
    def scores(self) -> list[int]:
        return [sum(line.scores[team] for line in self.lines) for team in range(self.rules.teams)]

    def played(
        self,
        team: int,
        bid: int,
        meld: Sequence[int],
        counters: Figures | None = None,
        last_trick: int | None = None,
        *,
        trick_points: Figures | None = None,
        tricks_taken: Figures | None = None,
        moon: bool = False,
    ) -> pr.DealScore:
        """Write down a deal that *team* bid. The figures go by team.

        Give *trick_points* as a score sheet has them, the last trick's included, or *counters* and
        the team that took the *last_trick*.
        """
        line = pr.score_deal(
            bid=bid,
            bidding_team=team,
            meld=meld,
            counters=counters,
            last_trick_team=last_trick,
            trick_points=trick_points,
            tricks_taken=tricks_taken,
            moon=moon,
            rules=self.rules,
        )
        return self._write(line)

    def unplayed(self, team: int, bid: int, meld: Sequence[int], why: pr.Outcome) -> pr.DealScore:
        """Write down a deal that ended before the lead."""
        line = pr.score_unplayed_deal(
            bid=bid, bidding_team=team, meld=meld, outcome=why, rules=self.rules
        )
        return self._write(line)

    def reneged(self, team: int, bid: int, meld: Sequence[int], offenders: int) -> pr.DealScore:
        """Write down a deal in which team *offenders* played an illegal card."""
        line = pr.score_renege(
            bid=bid, bidding_team=team, offending_team=offenders, meld=meld, rules=self.rules
        )
        return self._write(line)

    def won_by_meld(self, team: int, bid: int, meld: Sequence[int], holder: int) -> None:
        """Write down a deal in which team *holder* showed a meld that wins the game."""
        teams = range(self.rules.teams)
        if isinstance(holder, bool) or not isinstance(holder, Integral) or holder not in teams:
            raise pr.InvalidInput(f"holder must be a team from 0 to {teams[-1]}, not {holder!r}")
        self.unplayed(team, bid, meld, pr.Outcome.WINNING_MELD)
        self.result = pr.GameResult(int(holder), "winning_meld")

    def _write(self, line: pr.DealScore) -> pr.DealScore:
        if self.result:
            raise ValueError(f"No more deals: {self.result}")
        self.lines.append(line)
        self.result = pr.game_result(
            self.scores, line.bidding_team, len(self.lines), self.rules, made=line.made
        )
        return line


if __name__ == "__main__":
    argparse.ArgumentParser(description="Show the pad of a short Yacht Club game.").parse_args()
    pad = ScorePad(pr.YACHT_CLUB)
    pad.played(team=0, bid=65, meld=(164, 24), trick_points=(32, 18))
    pad.unplayed(team=1, bid=50, meld=(31, 16), why=pr.Outcome.SHORT_OF_MELD)
    pad.played(team=1, bid=70, meld=(22, 34), counters=(21, 27), last_trick=1)
    pad.played(team=0, bid=110, meld=(239, 8), trick_points=(37, None))
    for number, deal in enumerate(pad.lines, 1):
        print(f"Deal {number}\n{deal}\n")
    print(f"{pad.scores[0]} to {pad.scores[1]}. {pad.result}")
