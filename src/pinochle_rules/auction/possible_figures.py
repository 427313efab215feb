"""Checking a score sheet: could any cards make these figures, and who took which tricks?

A true figure is never refused, so one that would be slow to judge is let through. For speed, a set
of possible sums is held as an integer: with a unit of 10, bits 0, 2 and 4 stand for 0, 20 and 40.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import gcd
from typing import NamedTuple, get_args

from pinochle_rules.auction.meld_counting import cell, count_meld, item
from pinochle_rules.auction.options import RuleSet
from pinochle_rules.auction.scoring import card_points
from pinochle_rules.cards.card import SUITS
from pinochle_rules.engine.melds import CATALOGUE, Meld, MeldKind
from pinochle_rules.errors import InvalidInput

_MOST_BITS = 20_000


class _Sums(NamedTuple):
    """What some prices or cards can add up to. Past _MOST_BITS units, every multiple passes."""

    unit: int
    bits: int
    least: int
    most: int

    def include(self, figure: int) -> bool:
        units, remainder = divmod(figure, self.unit)
        if remainder or not self.least <= figure <= self.most:
            return False
        return units >= _MOST_BITS or bool(self.bits >> units & 1)


def _plus(bits: int, units: int) -> int:
    """Add *units* to every sum in a set, and drop the sums that grow too big to follow."""
    return (bits << units) & ((1 << _MOST_BITS) - 1) if units < _MOST_BITS else 0


def hands_can_hold(meld: int, rules: RuleSet) -> bool:
    """Say whether a team's *meld* is a sum of the table's prices, and not far too big."""
    return _meld_sums(rules).include(meld)


def has_winning_meld(rules: RuleSet) -> bool:
    return any(meld.wins_game for meld in _every_meld(rules))


@lru_cache(maxsize=8)
def _meld_sums(rules: RuleSet) -> _Sums:
    melds = _every_meld(rules)
    prices = {meld.points for meld in melds}
    unit, bits = gcd(*prices) or 1, 1
    for price in prices:
        # Adding a price once, twice, four times and so on reaches each of its multiples.
        units = price // unit
        while 0 < units < _MOST_BITS:
            bits |= _plus(bits, units)
            units *= 2

    # A hand has at most one meld of each kind, but marriages in each suit.
    dearest = {meld.kind: meld.points for meld in sorted(melds, key=lambda meld: meld.points)}
    best_hand = sum(dearest.values()) + (len(SUITS) - 1) * dearest.get("marriage", 0)
    if rules.copies == 6:  # meld.split: six of a kind may count as up to six melds
        best_hand *= 6
    return _Sums(unit, bits, 0, best_hand * rules.players // rules.teams)


def _every_meld(rules: RuleSet) -> list[Meld]:
    """List each meld that these rules price, in every multiple."""
    melds = [
        meld
        for kind in get_args(MeldKind)
        if kind != "menage_a_trois"  # it pays as a marriage
        for count in range(1, 2 * rules.copies)
        for meld in item(kind, count, kind, (), cell(kind, count, rules), rules)
    ]
    # A bonus is not its listed price, but what its parts lack of that, so it has to be counted.
    for pattern in CATALOGUE:
        if pattern.meld_class == "bonus":
            for hand in (pattern.cards, pattern.cards + pattern.cards):
                for trump in (None, *SUITS):
                    melds += count_meld(hand, trump, rules).items
    return melds


def cards_can_make(counters: int, cards: int, rules: RuleSet) -> bool:
    """Say whether some choice of that many *cards* from the deck is worth just *counters*."""
    return _card_sums(rules)[cards].include(counters)


@lru_cache(maxsize=8)
def _card_sums(rules: RuleSet) -> list[_Sums]:
    """Return the possible sums of 0 cards, of 1 card, and so on up to the whole deck."""
    values = sorted(card_points([card], rules) for card in rules.deck)
    unit = gcd(*values) or 1
    bits = [1] + [0] * len(values)
    for value in values:
        for cards in range(len(values), 0, -1):
            bits[cards] |= _plus(bits[cards - 1], value // unit)
    return [
        _Sums(unit, bits[cards], sum(values[:cards]), sum(values[len(values) - cards :]))
        for cards in range(len(bits))
    ]


class Play(NamedTuple):
    """What a score sheet says of the play. The figures go by team, and None is unknown."""

    bidders: int
    points: Sequence[int]
    tricks: Sequence[int | None]
    last_trick_team: int | None


class Reading(NamedTuple):
    """One way that the play could have gone, in just enough detail to score it."""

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
        raise InvalidInput(f"no cards could give the teams {[*play.points]} in trick points{given}")
    return readings


def _has_room(counters: int, cards: int, rules: RuleSet) -> bool:
    return counters <= cards * max(rules.card_points)


def _cards_taken(team: int, tricks: int, play: Play, rules: RuleSet) -> int:
    return tricks * rules.players + (rules.kitty if team == play.bidders else 0)


def _check_trick_counts(play: Play, rules: RuleSet) -> None:
    counted = {team: count for team, count in enumerate(play.tricks) if count is not None}
    total, in_a_deal = sum(counted.values()), rules.hand_size
    if total > in_a_deal or (total < in_a_deal and len(counted) == rules.teams):
        raise InvalidInput(
            f"tricks_taken {[*play.tricks]} add up to {total}, but a deal has {in_a_deal}"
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
    shares = {(rules.hand_size, frozenset[int]())}
    for team, given in enumerate(play.tricks):
        counts = [
            count
            for count in range(1 if team == last else 0, rules.hand_size + 1)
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
