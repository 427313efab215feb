"""A score pad for a real table: it knows only bids, meld totals and counters."""

from collections.abc import Sequence

import pinochle_rules as pr


class ScorePad:
    def __init__(self, rules: pr.RuleSet) -> None:
        self.rules = rules
        self.lines: list[pr.DealScore] = []
        self.result: pr.GameResult | None = None

    @property
    def scores(self) -> list[int]:
        return [sum(line.scores[team] for line in self.lines) for team in (0, 1)]

    def played(
        self, team: int, bid: int, meld: Sequence[int], counters: Sequence[int], last_trick: int
    ) -> pr.DealScore:
        """Write down a deal that *team* bid. Meld and counters go by team."""
        line = pr.score_deal(
            bid=bid,
            bidding_team=team,
            meld=meld,
            counters=counters,
            last_trick_team=last_trick,
            rules=self.rules,
        )
        return self._write(line)

    def unplayed(self, team: int, bid: int, meld: Sequence[int], why: pr.Outcome) -> pr.DealScore:
        """Write down a deal that ended before the lead."""
        line = pr.score_unplayed_deal(
            bid=bid, bidding_team=team, meld=meld, outcome=why, rules=self.rules
        )
        return self._write(line)

    def won_by_meld(self, team: int, bid: int, meld: Sequence[int], holder: int) -> None:
        """Write down a deal in which team *holder* showed a meld that wins the game."""
        self.unplayed(team, bid, meld, pr.Outcome.WINNING_MELD)
        self.result = pr.GameResult(holder, "winning_meld")

    def _write(self, line: pr.DealScore) -> pr.DealScore:
        if self.result:
            raise ValueError(f"No more deals: {self.result}")
        if violation := pr.why_illegal_bid(line.bid, None, self.rules):
            raise pr.IllegalAction(violation)
        self.lines.append(line)
        self.result = pr.game_result(self.scores, line.bidding_team, len(self.lines), self.rules)
        return line


if __name__ == "__main__":
    pad = ScorePad(pr.YACHT_CLUB)
    pad.played(team=0, bid=65, meld=(164, 24), counters=(30, 18), last_trick=0)
    pad.unplayed(team=1, bid=50, meld=(31, 16), why=pr.Outcome.SHORT_OF_MELD)
    pad.played(team=1, bid=70, meld=(22, 34), counters=(21, 27), last_trick=1)
    pad.played(team=0, bid=110, meld=(239, 8), counters=(35, 13), last_trick=0)
    for number, deal in enumerate(pad.lines, 1):
        print(f"Deal {number}\n{deal}\n")
    print(f"{pad.scores[0]} to {pad.scores[1]}. {pad.result}")
