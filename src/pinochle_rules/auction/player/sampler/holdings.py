"""Calls, trump and meld read backwards: what a hand must have and lack to have made them.

No rule is stated here. Each is asked about every kind of hand that it can tell apart.
"""

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from pinochle_rules.auction.bidding import may_bid, must_open
from pinochle_rules.auction.deal_score import DealScore
from pinochle_rules.auction.formulas import Outcome
from pinochle_rules.auction.meld_counting import Part, reader_for
from pinochle_rules.auction.melding import melds_without_trump
from pinochle_rules.auction.options import RuleSet
from pinochle_rules.auction.trump import open_suits
from pinochle_rules.auction.unplayed import why_not_concede
from pinochle_rules.auction.view import View
from pinochle_rules.cards.card import CARDS, Suit
from pinochle_rules.cards.hand import Hand, pack, unpack
from pinochle_rules.cards.packed import COPIES_OF, WIDTH, Packed
from pinochle_rules.engine.melds import MARRIAGE, Items, Melds, patterns_under


class Holding(NamedTuple):
    """A kind of hand, such as one with a K♠ and a Q♠, but not two of each."""

    has: Packed = 0
    """It has all of these cards."""
    lacks: tuple[Packed, ...] = ()
    """Of each of these sets, it lacks some card."""

    def faults(self, hand: Packed) -> int:
        """Count roughly how many cards *hand* would have to gain or lose."""
        return (self.has & ~hand).bit_count() + sets_held(hand, self.lacks)

    def ceilings(self, deck: Packed) -> Iterator[Packed]:
        """Yield the most that the hand could hold, for each choice of the cards that it lacks."""
        for lacked in product(*[copies_in(cards & ~self.has) for cards in self.lacks]):
            yield without(deck, lacked)


OneOf = tuple[Holding, ...]
"""A hand that is of at least one of these kinds."""

ANY_HAND = (Holding(),)


def sets_held(hand: Packed, sets: Iterable[Packed]) -> int:
    """Count the *sets* in *hand*, and each spare copy of one."""
    found = 0
    for cards in sets:
        left = hand
        while left & cards == cards:
            found, left = found + 1, left >> WIDTH
    return found


def copies_in(cards: Packed) -> list[int]:
    """List the set bits. Each stands for a copy of a card, such as a hand's second K♠."""
    places = []
    while cards:
        places.append(place := cards.bit_length() - 1)
        cards ^= 1 << place
    return places


def without(cards: Packed, copies: Iterable[int]) -> Packed:
    """Leave out some copies, and so the later ones too: with no second K♠ there is no third."""
    for copy in copies:
        cards &= ~(COPIES_OF[CARDS[0]] << copy)
    return cards


def _unions(sets: Iterable[Packed]) -> list[Packed]:
    """List each least hand that has some choice of *sets*, the smallest first."""
    hands = {0}
    for cards in sets:
        hands |= {hand | cards for hand in hands}
    return sorted(sorted(hands), key=int.bit_count)


def _describe(wanted: Collection[Packed], unions: list[Packed]) -> OneOf:
    """Describe the hands in which the largest of the *unions* is a *wanted* one.

    One holding is enough unless adding cards can spoil a hand and then mend it, or there is more
    than one least hand that will do.
    """
    holdings: list[Holding] = []
    for hand in unions:
        if hand in wanted and all(holding.faults(hand) for holding in holdings):
            lacks: list[Packed] = []
            for larger in unions:
                if larger & hand == hand and larger not in wanted and not sets_held(larger, lacks):
                    lacks.append(larger)
            holdings.append(Holding(hand, tuple(lacks)))
    return tuple(holdings)


def _by_marriages(fits: Callable[[Hand], bool]) -> OneOf:
    hands = _unions(pack(marriage.cards) for marriage in MARRIAGE.values())
    return _describe({hand for hand in hands if fits(unpack(hand))}, hands)


def to_call(seat: int, view: View) -> OneOf:
    """Describe the hands that could have made a seat's calls. Only its first can prove anything."""
    if seat not in view.auction.callers:
        return ANY_HAND
    place = view.auction.callers.index(seat)
    return _to_call(view.auction.calls[place] is not None, not place, view.rules)


@lru_cache(maxsize=32)
def _to_call(bid: bool, first_call: bool, rules: RuleSet) -> OneOf:
    if bid:
        return _by_marriages(lambda hand: may_bid(hand, rules))
    return _by_marriages(lambda hand: not must_open(first_call, may_bid(hand, rules), rules))


def to_name(view: View) -> OneOf:
    """Describe the hands with which the declarer named this trump, or named none."""
    rules, line, auction = view.rules, own_line(view), view.auction
    if view.trump or not line or line.outcome is not Outcome.WINNING_MELD:
        return _to_name(view.trump, not line or line.outcome is not Outcome.NO_MARRIAGE, rules)
    refused = why_not_concede(auction.declarer or 0, auction.dealer, False, False, rules)
    conceded = _to_name(None, True, rules) if rules.concede_early and not refused else ()
    return conceded + (_to_name(None, False, rules) if melds_without_trump(rules) else ())


@lru_cache(maxsize=32)
def _to_name(trump: Suit | None, had_a_turn: bool, rules: RuleSet) -> OneOf:
    if trump:
        return _by_marriages(lambda hand: trump in open_suits(hand, rules))
    return _by_marriages(lambda hand: bool(open_suits(hand, rules)) == had_a_turn)


def own_line(view: View) -> DealScore | None:
    """Return the score of the deal on the table, if it has one: then the deal has moved on."""
    scored = view.dealer != view.auction.dealer and not view.thrown_in
    return view.score_sheet[-1] if scored and view.score_sheet else None


@lru_cache(maxsize=32)
def by_part(trump: Suit | None, rules: RuleSet) -> tuple[dict[Items, OneOf], ...]:
    """For each part of the meld, return all that it can show, with the hands that show it.

    Nothing is assumed of the prices, so it does no harm if more of a meld shows as less.
    """
    tables = []
    for part in reader_for(trump, rules).parts:
        hands = _unions(_thresholds(part, trump, rules.copies))
        showing: dict[Items, set[Packed]] = {}
        for hand in hands:
            items = () if pack(part.needs) & ~hand else part.read(unpack(hand))
            showing.setdefault(items, set()).add(hand)
        tables.append({items: _describe(alike, hands) for items, alike in showing.items()})
    return tuple(tables)


def _thresholds(part: Part, trump: Suit | None, copies: int) -> Iterator[Packed]:
    """Yield each set of cards whose completion can change what *part* reads."""
    for pattern, count in product(patterns_under(trump), range(1, copies + 1)):
        if {*part.needs} <= {*pattern.cards} <= {*part.looks_at}:
            yield pack(Hand([*pattern.cards] * count))
            if pattern.kind == "run":  # beside it, a king or queen can count alone
                yield from (pack(pattern.cards + [card] * (count - 1)) for card in part.needs)


@lru_cache(maxsize=64)
def to_show(melds: Melds, trump: Suit | None, rules: RuleSet) -> tuple[OneOf, ...]:
    """Return all that is true of a hand whose meld is just *melds*."""
    has, lacks, choices, left = 0, list[Packed](), [], melds.items
    for readings in by_part(trump, rules):
        count = len(left)  # the items come part by part
        while count and left[:count] not in readings:
            count -= 1
        holdings, left = readings[left[:count]], left[count:]
        if len(holdings) == 1:
            has |= holdings[0].has
            lacks += holdings[0].lacks
        else:
            choices.append(holdings)
    return ((),) if left else ((Holding(has, tuple(lacks)),), *choices)


def declarations(shown: tuple[OneOf, ...], cards: Packed = 0) -> Iterator[Packed]:
    """Yield least sets of cards, with these *cards* in them, that show just what was *shown*."""
    for holdings in shown:
        if all(holding.faults(cards) for holding in holdings):
            for has, lacks in holdings:
                if not sets_held(cards | has, lacks):
                    yield from declarations(shown, cards | has)
            return
    yield cards
