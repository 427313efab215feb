"""The itemised result of scoring a deal."""

import attrs
from attrs import field, frozen

from pinochle_rules.cards.card import Named


class Outcome(Named):
    """How a deal ended. Later releases may add to these."""

    MADE = "made"
    """The deal was played, and the bidders reached their bid."""
    SET = "set"
    """The deal was played, and the bidders fell short."""
    NO_MARRIAGE = "no_marriage"
    """The declarer could name no trump."""
    SHORT_OF_MELD = "short_of_meld"
    """The bidders held less than ``min_meld``."""
    UNREACHABLE = "unreachable"
    """Every trick would not have made the bid."""
    CONCEDED = "conceded"
    """The declarer gave up before the lead."""
    WINNING_MELD = "winning_meld"
    """A meld won the game outright."""
    MOON_MADE = "moon_made"
    """The bidders promised every trick, and took them. That is a made bid."""
    MOON_SET = "moon_set"
    """The bidders promised every trick, and lost one."""
    RENEGE = "renege"
    """A team broke a rule of play. Only :func:`score_renege` gives this."""


BID_MADE = (Outcome.MADE, Outcome.MOON_MADE)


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
    notes: tuple[str, ...]
    """Sentences that say why points were lost and, last, what became of the bid."""

    @property
    def made(self) -> bool:
        """Whether the bidders made their bid, as :func:`game_result` asks."""
        return self.outcome in BID_MADE

    def __str__(self) -> str:
        rows: list[tuple[str, list[object]]] = [("", [f"Team {n}" for n in range(len(self.teams))])]
        for name in attrs.fields_dict(TeamScore):
            sign = -1 if name.endswith("_lost") else 1
            values = [sign * getattr(team, name) for team in self.teams]
            if any(values) or name == "total":
                rows.append((name.replace("_", " ").capitalize(), values))
        if not any(team.last_trick for team in self.teams):  # the counters are all the trick points
            rows = [(title.replace("Counters", "Trick points"), row) for title, row in rows]
        rows.append(("Score", [*self.scores]))
        width = max(len(title) for title, _ in rows)
        table = [f"{title:{width}}" + "".join(f" {v:>7}" for v in row) for title, row in rows]
        return "\n".join([*table, *self.notes])
