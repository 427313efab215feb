"""Scoring a two-handed deal."""

from collections.abc import Iterable
from operator import add, sub

from attrs import frozen

from pinochle_rules import checks
from pinochle_rules.cards.card import Card
from pinochle_rules.cards.hand import Hand
from pinochle_rules.engine.arguments import check_in_deck
from pinochle_rules.engine.result import score_table
from pinochle_rules.engine.tricks import points_by_card
from pinochle_rules.engine.voice import Voice
from pinochle_rules.two_handed.options import Rules, check_rules


@frozen
class DealScore:
    """One line of the score sheet, with each figure by seat. Its ``str`` is a table."""

    meld_points: tuple[int, ...]
    """From melds and dixes."""
    trick_points: tuple[int, ...]
    """From cards and the last trick, before any rounding."""
    scores: tuple[int, ...]
    """What each seat adds to its score in the game."""
    declared_out: int | None = None
    """The seat that stopped this deal by declaring out, if one did."""

    @property
    def rows(self) -> tuple[tuple[str, tuple[int, ...]], ...]:
        """Each printed row's title, and its figures by seat. They add up to scores."""
        rounding = tuple(map(sub, self.scores, map(add, self.meld_points, self.trick_points)))
        earned = ("Meld", self.meld_points), ("Trick points", self.trick_points)
        return (*earned, ("Rounding", rounding)) if any(rounding) else earned

    def __str__(self) -> str:
        return "\n".join(score_table("Seat", self.rows, self.scores) + notes_on(self, Voice()))


def notes_on(line: DealScore, voice: Voice) -> list[str]:
    seat = line.declared_out
    return [] if seat is None else [f"{voice.seat(seat).opening} declared out."]


def count_counters(cards: Iterable[Card], rules: Rules) -> int:
    """Return the card points in *cards*, not rounded. The last trick's points are no part of this.

    >>> count_counters(pr.parse_cards("AS KH 9D"), pr.two_handed.CLASSIC)
    15
    """
    check_rules(rules)
    check_in_deck(taken := Hand(cards), rules.deck)
    return sum(points_by_card(rules.card_points)[card] for card in taken)


def round_trick_points(trick_points: int, rules: Rules) -> int:
    """Return what a player's *trick_points* in a whole deal add to the score.

    >>> round_trick_points(127, pr.two_handed.CLASSIC)
    130
    """
    check_rules(rules)
    return _rounded(checks.whole_number(trick_points, "trick_points"), rules)


def _rounded(trick_points: int, rules: Rules) -> int:
    """two_handed.rounding: to tens, unless the rules have no digit to round up from."""
    if not rules.round_up_from:
        return trick_points
    tens, digit = divmod(trick_points, 10)
    return 10 * (tens + (digit >= rules.round_up_from))


def score_line(
    meld_points: tuple[int, ...],
    trick_points: tuple[int, ...],
    rules: Rules,
    declared_out: int | None = None,
) -> DealScore:
    """two_handed.score: meld and trick points. A deal cut short by declaring out is not rounded."""
    tricks = [_rounded(each, rules) if declared_out is None else each for each in trick_points]
    return DealScore(meld_points, trick_points, tuple(map(add, meld_points, tricks)), declared_out)
