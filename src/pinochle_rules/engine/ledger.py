"""What a game remembers: the actions of the deal in progress, and the deals before it."""

from typing import Any, NamedTuple, TypeAlias

from pinochle_rules.engine.actions import Action
from pinochle_rules.engine.result import GameResult

Log: TypeAlias = "tuple[Log, Action] | None"
"""The actions of one deal: the pair of an earlier log and one more action.

So each state shares its log with the one before, and an action costs the same however many it has.
"""


def actions_in(log: Log) -> tuple[Action, ...]:
    found = []
    while log:
        log, action = log
        found.append(action)
    return tuple(found[::-1])


class Standing(NamedTuple):
    """Where a game stands before a deal."""

    dealer: int
    scores: tuple[int, ...]
    deals_played: int
    throw_ins: int = 0
    target: int | None = None
    """The score to reach, in a game that can move it."""


class Entry(NamedTuple):
    """Enough to replay one deal, and what it came to."""

    step: int
    """The game's step as it waited for this deal."""
    before: Standing
    cards: Any
    """As they were dealt."""
    actions: tuple[Action, ...]
    outcome: Any
    """Its line of the score sheet, why it was not scored, or None if it is unfinished."""
    after: Standing | None = None
    """Where it left the game, once it is in the ledger."""


class Ledger(NamedTuple):
    standing: Standing
    step: int = 0
    """The game's step at the end of the last entry."""
    entries: tuple[Entry, ...] = ()
    score_sheet: tuple[Any, ...] = ()
    result: GameResult | None = None
    resigned: int | None = None
    """The seat that resigned, which was the game's last step."""

    def after(self, entry: Entry, standing: Standing, result: GameResult | None) -> "Ledger":
        """Write down a deal that is over. If it counts as played, its outcome is its score."""
        lines = (entry.outcome,) * (standing.deals_played - self.standing.deals_played)
        step = self.step + 1 + len(entry.actions)
        entries = (*self.entries, entry._replace(after=standing))
        return Ledger(standing, step, entries, self.score_sheet + lines, result)

    def before(self, index: int) -> "Ledger":
        """Return the ledger as it was with just *index* entries, for a game that went on."""
        if index == len(self.entries):
            return Ledger(self.standing, self.step, self.entries, self.score_sheet)
        step, standing, *_ = self.entries[index]
        lines = standing.deals_played - self.entries[0].before.deals_played
        return Ledger(standing, step, self.entries[:index], self.score_sheet[:lines])
