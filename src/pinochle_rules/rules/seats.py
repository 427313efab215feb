"""Who sits where, and with whom."""

from collections.abc import Sequence

from pinochle_rules import checks
from pinochle_rules.rules.arguments import check_rules
from pinochle_rules.ruleset.rule_set import RuleSet

SEATS = 4
TEAMS = 2


def team_of(seat: int, rules: RuleSet) -> int:
    """Return a seat's team: seats 0 and 2 are team 0, and seats 1 and 3 are team 1."""
    check_rules(rules)
    return team(check_seat(seat))


def team(seat: int) -> int:
    return seat % TEAMS


def left_of(seat: int, places: int = 1) -> int:
    return (seat + places) % SEATS


def partner_of(seat: int) -> int:
    return left_of(seat, TEAMS)


def check_seat(seat: int, name: str = "seat") -> int:
    return checks.whole_number(seat, name, 0, SEATS - 1)


def check_team(number: int, name: str) -> int:
    return checks.whole_number(number, name, 0, TEAMS - 1)


def check_by_team(values: Sequence[int], name: str, low: int = 0) -> tuple[int, ...]:
    """Return one whole number for each team."""
    checks.sequence(values, f"{name} (one for each team)", TEAMS)
    return tuple([checks.whole_number(value, name, low) for value in values])
