"""deal.seats: who sits where, and with whom."""

from collections.abc import Sequence

from pinochle_rules import checks
from pinochle_rules.auction.options import RuleSet
from pinochle_rules.auction.options_arguments import check_rules
from pinochle_rules.engine.arguments import check_seat


def team_of(seat: int, rules: RuleSet) -> int:
    """Return a seat's team. The teams take turns round the table, from seat 0.

    >>> [team_of(seat, pr.BIG_MIKE) for seat in range(4)]
    [0, 1, 0, 1]
    """
    check_rules(rules)
    return team(check_seat(seat, rules), rules)


def team(seat: int, rules: RuleSet) -> int:
    return seat % rules.teams


def left_of(seat: int, rules: RuleSet, places: int = 1) -> int:
    return (seat + places) % rules.players


def partners_of(seat: int, rules: RuleSet) -> tuple[int, ...]:
    """Return the other seats of a seat's team. A lone player has none."""
    return tuple([s for s in range(team(seat, rules), rules.players, rules.teams) if s != seat])


def add_by_team(by_seat: Sequence[int], rules: RuleSet) -> tuple[int, ...]:
    return tuple([sum(by_seat[first :: rules.teams]) for first in range(rules.teams)])


def check_team(number: int, rules: RuleSet, name: str) -> int:
    return checks.whole_number(number, name, 0, rules.teams - 1)
