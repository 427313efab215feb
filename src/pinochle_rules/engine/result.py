"""How a game ends, and the table in which a deal's score is printed."""

from collections.abc import Sequence
from typing import Literal

from attrs import field, frozen

from pinochle_rules.engine.voice import Voice, together

Reason = Literal[
    "winning_score", "losing_score", "max_deals", "winning_meld", "resigned", "declared_out"
]

_HOW = {
    "losing_score": " as another falls to the losing score",
    "max_deals": " on the higher score",
    "winning_meld": " with a winning meld",
    "resigned": " by resignation",
    "declared_out": " on the count after declaring out",
}


@frozen
class GameResult:
    """How a game ended."""

    winner: int | None
    """The winning team, or None in a draw. In two-handed play each seat is a team."""
    reason: Reason | str
    """``"winning_score"``, ``"losing_score"``, ``"max_deals"``, ``"winning_meld"``, ``"resigned"``
    or, in two-handed play, ``"declared_out"``."""
    seat: int | None = field(default=None, kw_only=True, eq=False)
    """The seat that resigned or declared out, or None. ``==`` ignores it."""

    def __str__(self) -> str:
        return describe_result(self, Voice())


def describe_result(result: GameResult, voice: Voice) -> str:
    if result.winner is None:
        return _describe_draw(result.seat, voice)
    winner = (voice.seat if result.reason == "declared_out" else voice.team)(result.winner)
    wins = f"{winner.verb('win')} the game"
    if result.seat is None:
        return f"{winner.opening} {wins}{_HOW.get(result.reason, '')}."
    player = voice.seat(result.seat)
    if result.reason == "resigned":
        return f"{player.does('resign')}, and {winner.name} {wins}."
    if result.seat == result.winner:
        return f"{player.does('declare')} out, and {wins}."
    return f"{player.does('declare')} out too soon, and {winner.name} {wins}."


def _describe_draw(resigned: int | None, voice: Voice) -> str:
    if resigned is None:
        return "The game is a draw."
    sharing = "the leaders"  # of three or more other teams, a result does not say which are level
    if voice.teams == 3:
        others = [voice.team(team) for team in range(3) if team != resigned % 3]
        sharing = together(others).name
    return f"{voice.seat(resigned).does('resign')}, and {sharing} share the game in a draw."


def alone_ahead(scores: Sequence[int], without: int | None = None) -> int | None:
    """Return the team with the highest score, leaving one out if given, or None in a tie."""
    teams = [team for team in range(len(scores)) if team != without]
    best = max(scores[team] for team in teams)
    first, *tied = [team for team in teams if scores[team] == best]
    return None if tied else first


Row = tuple[str, tuple[int, ...]]


def score_table(column: str, rows: Sequence[Row], scores: tuple[int, ...]) -> list[str]:
    """Return the lines of a table that has a numbered *column* for each score."""
    table = [("", [f"{column} {n}" for n in range(len(scores))]), *rows, ("Score", scores)]
    width = max(len(title) for title, _ in table)
    return [f"{title:{width}}" + "".join(f" {each:>7}" for each in row) for title, row in table]
