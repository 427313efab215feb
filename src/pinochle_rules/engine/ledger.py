"""What a game remembers: the actions of the deal in progress, and the deals before it."""

from typing import Generic, NamedTuple, TypeAlias, TypeVar

from pinochle_rules.engine.actions import Action
from pinochle_rules.engine.interface import DealState, Standing
from pinochle_rules.engine.result import GameResult

DealT_co = TypeVar("DealT_co", bound=DealState, covariant=True)
ScoreT_co = TypeVar("ScoreT_co", covariant=True)

Log: TypeAlias = "tuple[Log, Action] | None"
"""The actions of one deal, as a linked list: an earlier log, and one more action.

Each state shares its log with the one before, so an action costs the same however many came first.
"""


def actions_in(log: Log) -> tuple[Action, ...]:
    found = []
    while log:
        log, action = log
        found.append(action)
    return tuple(found[::-1])


class Entry(NamedTuple, Generic[DealT_co, ScoreT_co]):
    """Enough to replay one deal, and what it came to."""

    step: int
    """The game's step as it waited for this deal."""
    before: Standing
    opening: DealT_co
    """The deal as it was when the cards had just been dealt."""
    actions: tuple[Action, ...]
    score: ScoreT_co | None = None
    """Its line of the score sheet. None if it is unfinished, or the cards were thrown in."""
    after: Standing | None = None
    """Where it left the game. None if it is unfinished."""


class Ledger(NamedTuple, Generic[DealT_co, ScoreT_co]):
    """All of a game that changes only when a deal begins or ends."""

    standing: Standing
    step: int = 0
    """The game's step at the end of the last entry."""
    entries: tuple[Entry[DealT_co, ScoreT_co], ...] = ()
    """The finished deals."""
    score_sheet: tuple[ScoreT_co, ...] = ()
    opening: DealT_co | None = None
    """How the unfinished deal began, if there is one."""
    result: GameResult | None = None
    resigned: int | None = None
    """The seat that resigned, which was the game's last step."""

    def unfinished(self, log: Log) -> Entry[DealT_co, ScoreT_co]:
        """Return an entry for the deal in progress, which has had the actions in *log*."""
        assert self.opening is not None
        return Entry(self.step, self.standing, self.opening, actions_in(log))

    def adding(
        self, entry: Entry[DealT_co, ScoreT_co], result: GameResult | None
    ) -> "Ledger[DealT_co, ScoreT_co]":
        """Return the ledger with a finished deal written in."""
        assert entry.after is not None
        sheet = self.score_sheet if entry.score is None else (*self.score_sheet, entry.score)
        step = entry.step + 1 + len(entry.actions)
        return Ledger(entry.after, step, (*self.entries, entry), sheet, result=result)

    def first(self, deals: int) -> "Ledger[DealT_co, ScoreT_co]":
        """Return the ledger as it was after its first few *deals*, leaving out any result."""
        if deals == len(self.entries):
            return Ledger(self.standing, self.step, self.entries, self.score_sheet)
        following = self.entries[deals]
        lines = following.before.deals_played - self.entries[0].before.deals_played
        return Ledger(
            following.before, following.step, self.entries[:deals], self.score_sheet[:lines]
        )
