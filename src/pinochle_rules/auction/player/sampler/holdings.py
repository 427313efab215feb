"""What a hand must have, and lack, to have made a call, named a trump or shown a meld.

No rule is repeated here. Each is run on a few *test hands*, one for every kind of hand that it can
tell apart, and the hands that pass are summed up as holdings. For example, the rule for bidding is
run on the 16 choices of marriages. If a bid needs a marriage, the answer is four holdings: one that
has K♠ Q♠, one that has K♥ Q♥, and so on.
"""

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import lru_cache
from itertools import product

from pinochle_rules.auction.bidding import may_bid, must_open
from pinochle_rules.auction.deal_score import DealScore
from pinochle_rules.auction.formulas import Outcome
from pinochle_rules.auction.meld_counting import Part, reader_for
from pinochle_rules.auction.melding import melds_without_trump
from pinochle_rules.auction.options import RuleSet
from pinochle_rules.auction.player.sampler.puzzle import Holding, sets_held
from pinochle_rules.auction.trump import open_suits
from pinochle_rules.auction.unplayed import why_not_concede
from pinochle_rules.auction.view import View
from pinochle_rules.cards.card import Suit
from pinochle_rules.cards.hand import Hand, pack, unpack
from pinochle_rules.cards.packed import Packed
from pinochle_rules.engine.melds import MARRIAGE, Items, Melds, patterns_under

Holdings = tuple[Holding, ...]
"""Alternatives: a hand fits if it is at least one of them."""

ANY_HAND = (Holding(),)


def score_of_this_deal(view: View) -> DealScore | None:
    """Return the score of the deal on the table, if it is over and was not thrown in."""
    scored = view.dealer != view.auction.dealer and not view.thrown_in
    return view.score_sheet[-1] if scored and view.score_sheet else None


def hands_that_call(seat: int, view: View) -> Holdings:
    """Describe the hands that could have made a seat's calls. Only its first can prove anything."""
    if seat not in view.auction.callers:
        return ANY_HAND
    place = view.auction.callers.index(seat)
    return _hands_that_call(view.auction.calls[place] is not None, place == 0, view.rules)


@lru_cache(maxsize=32)
def _hands_that_call(did_bid: bool, first_call: bool, rules: RuleSet) -> Holdings:
    if did_bid:
        return _by_marriages(lambda hand: may_bid(hand, rules))
    return _by_marriages(lambda hand: not must_open(first_call, may_bid(hand, rules), rules))


def hands_that_name_trump(view: View) -> Holdings:
    """Describe the hands with which the declarer could have named this trump, or named none."""
    rules, score, auction = view.rules, score_of_this_deal(view), view.auction
    if view.trump:
        return _hands_that_may_name(view.trump, rules)
    if not score or score.outcome is not Outcome.WINNING_MELD:
        had_no_suit = score is not None and score.outcome is Outcome.NO_MARRIAGE
        return _hands_with_a_suit(not had_no_suit, rules)
    # A meld won the game, which hides whether the declarer conceded or had no suit to name.
    refused = why_not_concede(auction.declarer or 0, auction.dealer, False, False, rules)
    conceded = _hands_with_a_suit(True, rules) if rules.concede_early and not refused else ()
    return conceded + (_hands_with_a_suit(False, rules) if melds_without_trump(rules) else ())


@lru_cache(maxsize=32)
def _hands_that_may_name(trump: Suit, rules: RuleSet) -> Holdings:
    return _by_marriages(lambda hand: trump in open_suits(hand, rules))


@lru_cache(maxsize=32)
def _hands_with_a_suit(has_one: bool, rules: RuleSet) -> Holdings:
    """Describe the hands that have some suit that they may name, or those that have none."""
    return _by_marriages(lambda hand: bool(open_suits(hand, rules)) == has_one)


@lru_cache(maxsize=32)
def meld_readings(trump: Suit | None, rules: RuleSet) -> tuple[dict[Items, Holdings], ...]:
    """For each part of a hand's meld, map what the part can show to the hands that show it.

    A *part* is some melds that no others affect: see ``meld_counting``. For the aces, the keys are
    nothing, aces around, double aces and so on.
    Nothing is assumed of the prices: under odd ones, double aces may show as nothing at all.
    """
    readings = []
    for part in reader_for(trump, rules).parts:
        hands = _test_hands(_sets_that_matter(part, trump, rules.copies))
        showing: dict[Items, set[Packed]] = {}
        for hand in hands:
            items = () if pack(part.needs) & ~hand else part.read(unpack(hand))
            showing.setdefault(items, set()).add(hand)
        readings.append({items: _as_holdings(alike, hands) for items, alike in showing.items()})
    return tuple(readings)


def _sets_that_matter(part: Part, trump: Suit | None, copies: int) -> Iterator[Packed]:
    """Yield each set of cards whose completion can change what *part* shows."""
    for pattern, count in product(patterns_under(trump), range(1, copies + 1)):
        if {*part.needs} <= {*pattern.cards} <= {*part.looks_at}:
            yield pack(Hand([*pattern.cards] * count))
            if pattern.kind == "run":  # beside it, a king or queen can count alone
                yield from (pack(pattern.cards + [card] * (count - 1)) for card in part.needs)


@lru_cache(maxsize=64)
def conditions_to_show(melds: Melds, trump: Suit | None, rules: RuleSet) -> tuple[Holdings, ...]:
    """Return the conditions, all of which a hand meets if its meld is exactly *melds*.

    Each condition is a choice of holdings, so an empty one cannot be met.
    """
    has, left = 0, melds.items
    forbidden: tuple[Packed, ...] = ()
    alternatives = []
    for readings in meld_readings(trump, rules):
        count = len(left)  # the items come part by part: take as many as this part can show
        while count and left[:count] not in readings:
            count -= 1
        holdings, left = readings[left[:count]], left[count:]
        if len(holdings) == 1:  # all such parts join in one condition
            has |= holdings[0].has
            forbidden += holdings[0].forbidden
        else:
            alternatives.append(holdings)
    if left:
        return ((),)  # no hand shows these items
    return ((Holding(has, forbidden),), *alternatives)


def smallest_declarations(conditions: tuple[Holdings, ...], cards: Packed = 0) -> Iterator[Packed]:
    """Yield each way to add just enough to *cards* to meet all the *conditions*."""
    for holdings in conditions:
        if all(holding.faults(cards) for holding in holdings):
            for has, forbidden in holdings:
                if not sets_held(cards | has, forbidden):
                    yield from smallest_declarations(conditions, cards | has)
            return
    yield cards


def _by_marriages(passes: Callable[[Hand], bool]) -> Holdings:
    """Describe the hands that pass a test that looks only at which marriages they have."""
    hands = _test_hands(pack(marriage.cards) for marriage in MARRIAGE.values())
    return _as_holdings({hand for hand in hands if passes(unpack(hand))}, hands)


def _test_hands(sets: Iterable[Packed]) -> list[Packed]:
    """For each choice of some *sets*, make the smallest hand that has them. List small first."""
    hands = {0}
    for cards in sets:
        hands |= {hand | cards for hand in hands}
    return sorted(hands, key=lambda hand: (hand.bit_count(), hand))


def _as_holdings(passed: Collection[Packed], test_hands: list[Packed]) -> Holdings:
    """Return holdings that fit the test hands that *passed*, and none of the others.

    Each has the cards of one that passed, and forbids every larger one that failed.
    """
    holdings: list[Holding] = []
    for hand in test_hands:
        if hand in passed and all(holding.faults(hand) for holding in holdings):
            forbidden: list[Packed] = []
            for other in test_hands:
                if other & hand == hand and other not in passed and not sets_held(other, forbidden):
                    forbidden.append(other)
            holdings.append(Holding(hand, tuple(forbidden)))
    return tuple(holdings)
