"""Counting meld. A card serves once in each class: runs and marriages, pinochles, arounds."""

from collections.abc import Iterator

from attrs import evolve

from pinochle_rules.cards.card import SUITS, Suit
from pinochle_rules.cards.hand import Hand, count_each, count_sets
from pinochle_rules.rules.arguments import check_hand, check_suit
from pinochle_rules.rules.meld_prices import Items, Prices, prices_for
from pinochle_rules.rules.melds import Melds
from pinochle_rules.rules.patterns import (
    COURT_CARDS,
    COURT_INTRIGUE,
    DIX,
    MARRIAGE,
    MENAGE_A_TROIS,
    PINOCHLE_AND_AROUNDS,
    ROUND_ROBIN,
    RUN,
)
from pinochle_rules.ruleset.rule_set import RuleSet

_TRUMP_FIRST = {
    trump: sorted(SUITS, key=lambda suit: suit is not trump) for trump in (*SUITS, None)
}


def score_meld(hand: Hand, trump: Suit | None, rules: RuleSet) -> Melds:
    """Count and itemise all the meld in *hand*, which may be partial. *trump* may be None."""
    check_hand(hand, rules)
    if trump is not None:
        check_suit(trump, "trump")
    return count_meld(hand, trump, prices_for(rules))


def count_meld(hand: Hand, trump: Suit | None, prices: Prices) -> Melds:
    items = _ordinary_melds(hand, trump, prices) + _bonus(hand, trump, prices)
    wins_game, total = _worth(items)
    return Melds(items, total, wins_game)


def _ordinary_melds(hand: Hand, trump: Suit | None, prices: Prices) -> Items:
    items = _runs_and_marriages(hand, trump, prices)
    for kind, count in count_each(hand, PINOCHLE_AND_AROUNDS).items():
        items += prices[kind, count, None]
    if trump is not None and prices.table.dix and (count := count_sets(hand, DIX[trump])):
        items += prices["dix", count, trump]
    return items


def _runs_and_marriages(hand: Hand, trump: Suit | None, prices: Prices) -> Items:
    """Read each suit, trump first. Suits with the same runs and court cards read the same."""
    items: Items = ()
    for suit in _TRUMP_FIRST[trump]:
        runs = count_sets(hand, RUN[suit]) if suit is trump else None
        held = runs, hand._bits & COURT_CARDS[suit]
        if (reading := prices.readings.get(held)) is None:
            reading = prices.readings[held] = _best_reading(hand, suit, runs, prices)
        items += reading
    return items


def _best_reading(hand: Hand, suit: Suit, runs: int | None, prices: Prices) -> Items:
    """Of equal readings, take the one with the most runs. Outside trump, *runs* is None."""
    kind = "marriage" if runs is None else "royal_marriage"
    pairs = count_sets(hand, MARRIAGE[suit])
    without_a_run = prices[kind, pairs, suit]
    if pairs == 1 and prices.table.menage_a_trois and count_sets(hand, MENAGE_A_TROIS[suit]):
        # One marriage with a jack goes by another name, and pays the same.
        without_a_run = prices.item("menage_a_trois", 1, MENAGE_A_TROIS[suit], prices.cell(kind, 1))
    if not runs:
        return without_a_run
    return max(*_readings_with_runs(runs, pairs, hand, suit, prices), without_a_run, key=_worth)


def _readings_with_runs(
    runs: int, pairs: int, hand: Hand, trump: Suit, prices: Prices
) -> Iterator[Items]:
    for counted in range(runs, 0, -1):
        # Each run uses up a king and a queen.
        yield prices["run", counted, trump] + prices["royal_marriage", pairs - counted, trump]
    yield prices["run_with_marriages", pairs - 1, trump]
    if prices.table.run_extra:
        spare = [card for card in hand - RUN[trump] if card in MARRIAGE[trump]]
        extra = prices.item("run_extra", len(spare), spare, prices.cell("run_extra", len(spare)))
        yield prices["run", 1, trump] + extra


def _bonus(hand: Hand, trump: Suit | None, prices: Prices) -> Items:
    """Top a Round Robin or a Court Intrigue up from the value of its parts to its own.

    Only one counts: the largest bonus, and of equals the one with the higher listed value.
    """
    robins = count_sets(hand, ROUND_ROBIN)
    if not robins:
        return ()
    held = [item for count in range(1, robins + 1) for item in prices["round_robin", count, None]]
    if count_sets(hand, COURT_INTRIGUE):
        held += prices["court_intrigue", 1, None]

    best: Items = ()
    for listed in sorted(held, key=lambda item: -item.points):
        pattern = listed.kind, listed.count, trump
        if pattern not in prices.bonuses:
            _, parts = _worth(_ordinary_melds(Hand(listed.cards), trump, prices))
            prices.bonuses[pattern] = (evolve(listed, points=max(listed.points - parts, 0)),)
        best = max(best, prices.bonuses[pattern], key=_worth)
    return best


def _worth(items: Items) -> tuple[bool, int]:
    """Return whether melds win the game, and their points: the greater pair is the better."""
    wins_game, points = False, 0
    for item in items:
        wins_game |= item.wins_game
        points += item.points
    return wins_game, points
