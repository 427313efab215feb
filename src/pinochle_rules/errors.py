"""What goes wrong: malformed input, and actions that the rules refuse."""

from typing import Literal

from attrs import field, frozen

ViolationCode = Literal[
    "not_your_turn",
    "wrong_phase",
    "not_dealt",
    "game_over",
    "deal_in_progress",
    "stale_step",
    "already_passed",
    "bid_too_low",
    "below_min_bid",
    "bid_too_high",
    "bid_off_step",
    "bid_jumps",
    "raise_too_small",
    "must_open",
    "cannot_misdeal",
    "auction_over",
    "needs_marriage",
    "wrong_card_count",
    "card_not_held",
    "cannot_bury_trump",
    "cannot_concede",
    "cannot_shoot_moon",
    "cannot_claim",
    "must_lead_trump",
    "must_follow_suit",
    "must_head",
    "must_trump",
    "must_overtrump",
    "not_a_meld",
    "no_concealed_card",
    "already_used",
    "no_dix",
    "cannot_declare_out",
]


@frozen
class Violation:
    """Why the rules refuse an action."""

    code: ViolationCode | str
    """A stable name for programs to test, such as ``"must_overtrump"``."""
    rule: str
    """The id of the rulebook's clause, such as ``"play.overtrump"``."""
    message: str
    """An explanation for the player. Its wording may change between releases."""
    allowed: tuple[str, ...] = ()
    """What may be done instead, as action strings. Choices of several cards are not listed."""
    seat: int | None = field(default=None, kw_only=True, eq=False)
    """The other seat that the message names, such as the one to wait for. ``==`` ignores it."""

    def __str__(self) -> str:
        return self.message


class PinochleError(ValueError):
    """The base of every error that this library raises."""


class InvalidInput(PinochleError):
    """Input that is malformed: bad text, a wrong type, or cards that the deck lacks."""


class IllegalAction(PinochleError):
    """A well-formed action that the rules refuse."""

    violation: Violation
    """The rule that was broken, and what was allowed."""

    def __init__(self, violation: Violation, message: str | None = None) -> None:
        super().__init__(message or violation.message)
        self.violation = violation

    def __reduce__(self) -> tuple[type, tuple[Violation, str]]:
        return type(self), (self.violation, str(self))
