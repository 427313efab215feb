"""Notes on figures that no cards could make. They are scored as given, but are surely a slip.

A note is never wrong, and a figure that would be costly to judge gets none. A set of sums is an
integer here, with a bit for each multiple of their unit.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import gcd
from typing import get_args

from attrs import evolve

from pinochle_rules.cards.card import SUITS
from pinochle_rules.common.melds import CATALOGUE, MeldKind
from pinochle_rules.rules.meld.counting import count_meld
from pinochle_rules.rules.meld.prices import cell, item
from pinochle_rules.rules.scoring.deal_score import DealScore
from pinochle_rules.rules.scoring.points import card_points
from pinochle_rules.ruleset.rule_set import RuleSet

_MOST_BITS = 20_000


def doubting(line: DealScore, rules: RuleSet, more: Iterable[str] = ()) -> DealScore:
    """Put a note first for each meld that no hands could hold, and then *more*."""
    doubts = [
        f"Check team {team}'s meld: no hands could hold {score.meld}."
        for team, score in enumerate(line.teams)
        if not _could_hold(score.meld, rules)
    ]
    return evolve(line, notes=(*doubts, *more, *line.notes))


def _could_hold(meld: int, rules: RuleSet) -> bool:
    unit, sums, most = _meld_sums(rules)
    if meld % unit or meld > most:
        return False
    return meld // unit >= _MOST_BITS or bool(sums >> meld // unit & 1)


@lru_cache(maxsize=8)
def _meld_sums(rules: RuleSet) -> tuple[int, int, int]:
    """Return the unit of meld, the sums of its prices, and a figure that no team could pass."""
    lines = [
        line
        for kind in get_args(MeldKind)
        for count in range(1, 2 * rules.copies)
        for line in item(kind, count, kind, (), cell(kind, count, rules), rules)
        if kind != "menage_a_trois"  # it pays as a marriage
    ]
    dearest = {line.kind: line.points for line in sorted(lines, key=lambda line: line.points)}
    for pattern in CATALOGUE:
        if pattern.meld_class == "bonus":  # it adds only what its parts lack of its price
            for hand in (pattern.cards, pattern.cards + pattern.cards):
                lines += [m for t in (None, *SUITS) for m in count_meld(hand, t, rules).items]
    prices = {line.points for line in lines}
    unit, sums = gcd(*prices) or 1, 1
    for price in prices:
        while 0 < price < _MOST_BITS * unit:
            sums = (sums | sums << price // unit) & (1 << _MOST_BITS) - 1
            price *= 2
    # A hand has a line of each kind, or of marriages one for each suit, unless meld.split applies.
    each_hand = sum(dearest.values()) + (len(SUITS) - 1) * dearest.get("marriage", 0)
    return unit, sums, each_hand * rules.players // rules.teams * (6 if rules.copies == 6 else 1)


def trick_doubts(line: DealScore, tricks: Sequence[int] | None, rules: RuleSet) -> list[str]:
    """Return a note for each team whose counters no cards make. *tricks* are counts by team."""
    (unit, by_cards), doubts = _card_sums(rules), []
    for team, score in enumerate(line.teams):
        counts = by_cards[rules.kitty * (team == line.bidding_team) :: rules.players]
        sums = counts[tricks[team] : tricks[team] + 1] if tricks else counts
        units, odd = divmod(score.counters, unit)
        if odd or (sums and not any(each >> units & 1 for each in sums)):
            cards = "cards of its tricks" if tricks else "cards"
            taken = score.counters + score.last_trick
            doubts.append(f"Check team {team}'s trick points: no {cards} make {taken}.")
    return doubts


@lru_cache(maxsize=8)
def _card_sums(rules: RuleSet) -> tuple[int, list[int]]:
    """Return the unit of card points and, for each number of cards, what they can add up to."""
    values = [card_points([card], rules) for card in rules.deck]
    unit, by_cards = gcd(*values) or 1, [1]
    if sum(values) > _MOST_BITS * unit:
        return unit, []
    for value in values:
        with_it = [0, *(sums << value // unit for sums in by_cards)]
        by_cards = [a | b for a, b in zip([*by_cards, 0], with_it, strict=True)]
    return unit, by_cards
