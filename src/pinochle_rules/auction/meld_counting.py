"""Reading the melds out of a hand, one part of it at a time."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from attrs import evolve

from pinochle_rules.auction.meld_counting_prices import cell, item, price
from pinochle_rules.auction.options import RuleSet
from pinochle_rules.cards.card import SUITS, Suit
from pinochle_rules.cards.hand import Hand, count_sets
from pinochle_rules.engine.melds import (
    COURT_INTRIGUE,
    MARRIAGE,
    MENAGE_A_TROIS,
    ROUND_ROBIN,
    ROYAL_MARRIAGE,
    RUN,
    Pattern,
    patterns_under,
)
from pinochle_rules.engine.melds_itemised import Items, worth


class Part(NamedTuple):
    """Melds that are read together. A hand's meld is the sum of its parts."""

    needs: Hand
    """Without all of these cards, the part is worth nothing."""
    looks_at: Hand
    """Only copies of these cards make a difference to it."""
    read: Callable[[Hand], Items]


def ordinary_parts(trump: Suit | None, rules: RuleSet) -> Iterator[Part]:
    """meld.classes: each suit's run or marriages, the pinochles, and each around, all apart."""
    if trump:
        yield Part(MARRIAGE[trump].cards, RUN[trump].cards, partial(_trump_suit, trump, rules))
    for suit in SUITS:
        if suit is not trump:  # meld.plain_run: only its marriages count
            read = partial(_marriages, MARRIAGE[suit], MENAGE_A_TROIS[suit], rules)
            yield Part(MARRIAGE[suit].cards, MENAGE_A_TROIS[suit].cards, read)
    for pattern in patterns_under(trump):
        if pattern.meld_class not in ("sequence", "bonus"):
            yield Part(pattern.cards, pattern.cards, partial(_all_of, pattern, rules))


def _all_of(pattern: Pattern, rules: RuleSet, hand: Hand) -> Items:
    return price(pattern, count_sets(hand, pattern.cards), rules)


def _marriages(marriage: Pattern, menage: Pattern, rules: RuleSet, hand: Hand) -> Items:
    """meld.menage: one marriage with a jack may go by another name, and pays the same."""
    pairs = count_sets(hand, marriage.cards)
    if pairs == 1 and rules.meld_table.menage_a_trois and count_sets(hand, menage.cards):
        cost = cell(marriage.kind, 1, rules)
        return item(menage.kind, 1, menage.name, menage.cards, cost, rules)
    return price(marriage, pairs, rules)


def _trump_suit(trump: Suit, rules: RuleSet, hand: Hand) -> Items:
    """meld.run_extras: take the reading that pays best, and of equals the one with most runs."""
    without_a_run = _marriages(ROYAL_MARRIAGE[trump], MENAGE_A_TROIS[trump], rules, hand)
    return max([*_readings_with_runs(trump, rules, hand), without_a_run], key=worth)


def _readings_with_runs(trump: Suit, rules: RuleSet, hand: Hand) -> Iterator[Items]:
    run, royal = RUN[trump], ROYAL_MARRIAGE[trump]
    runs, pairs = count_sets(hand, run.cards), count_sets(hand, royal.cards)
    if not runs:
        return
    for counted in range(runs, 0, -1):  # each run uses up a king and a queen
        yield price(run, counted, rules) + price(royal, pairs - counted, rules)

    if rules.meld_table.runs_count_as_marriages:  # meld.several_runs
        for counted in range(min(runs, pairs - 1), 1, -1):
            yield price(run, counted, rules) + price(royal, pairs, rules)

    if more := min(pairs - 1, len(rules.meld_table.run_with_marriages)):
        name = f"run with {_some(more, 'more marriage')}"
        cards, cost = [*run.cards, *[*royal.cards] * more], cell("run_with_marriages", more, rules)
        beyond_the_row = price(royal, pairs - 1 - more, rules)
        yield item("run_with_marriages", more, name, cards, cost, rules) + beyond_the_row

    if rules.meld_table.run_extra:
        spare = [card for card in hand - run.cards if card in royal.cards]
        name = f"{_some(len(spare), 'spare court card')} with the run"
        cost = cell("run_extra", len(spare), rules)
        yield price(run, 1, rules) + item("run_extra", len(spare), name, spare, cost, rules)


def _some(count: int, things: str) -> str:
    return f"{count} {things}{'s' if count > 1 else ''}"


def bonus_part(read_ordinary: Callable[[Hand], Items], rules: RuleSet) -> Part:
    return Part(ROUND_ROBIN.cards, COURT_INTRIGUE.cards, partial(_bonus, read_ordinary, rules))


def _bonus(read_ordinary: Callable[[Hand], Items], rules: RuleSet, hand: Hand) -> Items:
    """meld.bonus: top a Round Robin or Court Intrigue up from the worth of its parts to its own.

    Only one counts: the largest bonus, and of equals the one with the higher listed price.
    """
    robins = min(count_sets(hand, ROUND_ROBIN.cards), len(rules.meld_table.round_robin))
    held = [each for count in range(robins) for each in price(ROUND_ROBIN, count + 1, rules)]
    if count_sets(hand, COURT_INTRIGUE.cards):
        held += price(COURT_INTRIGUE, 1, rules)

    best: Items = ()
    for listed in sorted(held, key=lambda each: -each.points):
        _, parts = worth(read_ordinary(Hand(listed.cards)))
        best = max(best, (evolve(listed, points=max(listed.points - parts, 0)),), key=worth)
    return best
