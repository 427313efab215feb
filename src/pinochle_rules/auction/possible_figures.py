"""The ways that the play could have gone, given a score sheet's trick points."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pinochle_rules.auction.dealing import hand_size
from pinochle_rules.auction.options import RuleSet
from pinochle_rules.auction.possible_figures_figures import cards_can_make
from pinochle_rules.errors import InvalidInput


class Play(NamedTuple):
    """What a score sheet says of the play. The figures go by team, and None is unknown."""

    bidders: int
    points: Sequence[int]
    tricks: Sequence[int | None]
    last_trick_team: int | None


class Reading(NamedTuple):
    """All that scoring needs to know of the play."""

    counters: tuple[int, ...]
    last_trick_team: int | None
    trick_takers: frozenset[int]


CardTest = Callable[[int, int, RuleSet], bool]
"""Says whether some counters could lie in some number of cards."""


def readings_of(play: Play, rules: RuleSet, *, strict: bool) -> list[Reading]:
    """Return every reading that fits the figures, the likeliest first. There is at least one."""
    _check_trick_counts(play, rules)
    readings = _readings(play, cards_can_make, rules)
    if not readings and not strict:
        readings = _readings(play, _has_room, rules)
    if not readings:
        given = ", with those tricks_taken" if any(n is not None for n in play.tricks) else ""
        raise InvalidInput(f"no cards could give the teams {play.points} in trick points{given}")
    return readings


def _has_room(counters: int, cards: int, rules: RuleSet) -> bool:
    return counters <= cards * max(rules.card_points)


def _cards_taken(team: int, tricks: int, play: Play, rules: RuleSet) -> int:
    return tricks * rules.players + (rules.kitty if team == play.bidders else 0)


def _check_trick_counts(play: Play, rules: RuleSet) -> None:
    counted = {team: count for team, count in enumerate(play.tricks) if count is not None}
    total, in_a_deal = sum(counted.values()), hand_size(rules)
    if total > in_a_deal or (total < in_a_deal and len(counted) == rules.teams):
        raise InvalidInput(
            f"tricks_taken {play.tricks} add up to {total}, but a deal has {in_a_deal}"
        )
    for team, count in counted.items():
        most = _cards_taken(team, count, play, rules) * max(rules.card_points)
        most += rules.last_trick_points if count else 0
        if play.points[team] > most:
            raise InvalidInput(
                f"tricks_taken is {count} for team {team}, which could hold {most} points "
                f"at most, and not {play.points[team]}"
            )


def _readings(play: Play, fits: CardTest, rules: RuleSet) -> list[Reading]:
    readings = []
    for last in _last_trick_teams(play, rules):
        counters = [*play.points]
        if last is not None:
            counters[last] -= rules.last_trick_points
        for takers in _trick_takers(play, counters, last, fits, rules):
            readings.append(Reading(tuple(counters), last, takers))
    return readings


def _last_trick_teams(play: Play, rules: RuleSet) -> Sequence[int | None]:
    """Return each team that could have taken the last trick, the one with most points first."""
    given = play.last_trick_team
    if given is None and not rules.last_trick_points:
        return [None]
    able = [
        team
        for team, points in enumerate(play.points)
        if points >= rules.last_trick_points and play.tricks[team] != 0
    ]
    if given is None and able:
        return sorted(able, key=lambda team: -play.points[team])
    if given in able:
        return [given]
    raise InvalidInput(
        f"last_trick_team must have a trick, and its {rules.last_trick_points} points, "
        f"but {'no team has' if given is None else f'team {given} has not'}"
    )


def _trick_takers(
    play: Play, counters: Sequence[int], last: int | None, fits: CardTest, rules: RuleSet
) -> list[frozenset[int]]:
    """Return each set of teams that could have been the ones to win tricks, the largest first."""
    # Share out the tricks a team at a time, and keep how many are left and who has had any.
    shares = {(hand_size(rules), frozenset[int]())}
    for team, given in enumerate(play.tricks):
        counts = [
            count
            for count in range(1 if team == last else 0, hand_size(rules) + 1)
            if given in (None, count)
            and fits(counters[team], _cards_taken(team, count, play, rules), rules)
        ]
        shares = {
            (left - count, takers | {team} if count else takers)
            for left, takers in shares
            for count in counts
            if count <= left
        }
    found = [takers for left, takers in shares if left == 0]
    return sorted(found, key=lambda takers: (-len(takers), sorted(takers)))
