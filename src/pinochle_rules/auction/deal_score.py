"""The itemised result of scoring a deal."""

import attrs
from attrs import field, frozen

from pinochle_rules.auction.formulas import Outcome
from pinochle_rules.cards.card import Suit
from pinochle_rules.engine.result import Row, score_table

BID_MADE = (Outcome.MADE, Outcome.MOON_MADE)
_SCORED_FOR = {
    Outcome.MADE: "bid",
    Outcome.MOON_MADE: "moon",
    Outcome.MOON_SET: "moon",
    Outcome.RENEGE: "renege",
}


@frozen
class TeamScore:
    """One team's points in a deal, before they are held against the bid."""

    meld: int
    """The meld that the team held."""
    counters: int = 0
    """The card points that it took. From a sheet that omits the last trick, all its points."""
    last_trick: int = 0
    """Its points for the last trick."""
    bonus: int = 0
    """Its ``unplayed_bonus``."""
    meld_lost: int = 0
    """The meld that did not count."""
    trick_points_lost: int = 0
    """The counters and last-trick points that did not count."""
    total: int = field(init=False)
    """What the team gained, less what it lost."""

    @total.default
    def _add_up(self) -> int:
        gained = self.meld + self.counters + self.last_trick + self.bonus
        return gained - self.meld_lost - self.trick_points_lost


@frozen
class DealScore:
    """One line of the score sheet. Its ``str`` is a table for players to check."""

    bid: int
    """The contract."""
    bidding_team: int
    """The team that held it."""
    outcome: Outcome
    """How the deal ended."""
    scores: tuple[int, ...]
    """What each team adds to its score in the game."""
    teams: tuple[TeamScore, ...]
    """Where each team's points came from."""
    notes: tuple[str, ...] = ()
    """Sentences that say why points were lost and, last, what became of the bid."""
    declarer: int | None = field(default=None, kw_only=True, eq=False)
    """The seat that won the auction, or None where that is unknown, as from :func:`score_deal`."""
    trump: Suit | None = field(default=None, kw_only=True, eq=False)
    """The suit named, or None if there was none or it is unknown."""
    offending_team: int | None = field(default=None, kw_only=True, eq=False)
    """The team that reneged, or None. ``==`` ignores these three."""

    @property
    def made(self) -> bool:
        """Whether the bidders made their bid, as :func:`game_result` asks."""
        return self.outcome in BID_MADE

    @property
    def rows(self) -> tuple[tuple[str, tuple[int, ...]], ...]:
        """Each printed row's title, and its figures by team. All but "Total" add up to scores."""
        rows: list[Row] = []
        last_trick_apart = any(team.last_trick for team in self.teams)
        for name in attrs.fields_dict(TeamScore):
            words = "trick_points" if name == "counters" and not last_trick_apart else name
            sign = -1 if name.endswith("_lost") else 1
            values = tuple([sign * getattr(team, name) for team in self.teams])
            if any(values) or name == "total":
                rows.append((words.replace("_", " ").capitalize(), values))
        # For a set or the moon, one row takes the bidders' total away and the next has their score.
        replaced = None if self.outcome is Outcome.MADE else self.bidding_team
        instead = [
            (-team.total, score)
            if n == replaced and score != team.total
            else (0, score - team.total)
            for n, (team, score) in enumerate(zip(self.teams, self.scores, strict=True))
        ]
        titles = "Not counted", f"For the {_SCORED_FOR.get(self.outcome, 'set')}"
        last = zip(titles, zip(*instead, strict=True), strict=True)
        return *rows, *((title, row) for title, row in last if any(row))

    def __str__(self) -> str:
        return "\n".join([*score_table("Team", self.rows, self.scores), *self.notes])
