"""Telling partner of meld by a jump in one's first call, as the Yacht Club does."""

from collections.abc import Iterable, Iterator
from itertools import islice

from pinochle_rules import checks
from pinochle_rules.auction.bidding import Auction, bids_over
from pinochle_rules.auction.meld_counting import count_meld
from pinochle_rules.auction.options import RuleSet, check_hand, check_rules
from pinochle_rules.cards.hand import Hand
from pinochle_rules.engine.arguments import check_seat

_MELD_PER_POINT, _IN_A_SINGLE_DECK = 10, 5


def meld_signal(hand: Hand, rules: RuleSet) -> int:
    """Return the opening bid that shows the most of the meld in *hand* that needs no trump.

    :func:`meld_signalled` reads it back, and never as more than the hand holds. Where no opening
    can show any, the answer is ``min_bid``.

    >>> meld_signal(Hand.parse("QS QS JD JD"), pr.BIG_MIKE)
    53
    """
    check_hand(hand, rules)
    return meld_bid(hand, bids_over(None, rules), None, rules) or rules.min_bid


def meld_signalled(seat: int, auction: Auction, rules: RuleSet) -> int:
    """Return the meld that the calls of *seat* have shown, or 0.

    Only its first call can show any, by a jump of at least two of the smallest steps. An opening's
    jump is measured from ``min_bid``. Each point of the jump shows 10 meld, or 5 with a
    single deck. A raise shows none once the steps have grown, as they do past 60. Nor does any
    call of a player with no partner, or with one call each.

    >>> meld_signalled(3, pr.auction_state([50, None, 54], 0, pr.YACHT_CLUB), pr.YACHT_CLUB)
    40
    """
    check_rules(rules)
    checks.instance(auction, Auction, "auction")
    return next((shown for _, shown in calls_of(check_seat(seat, rules), auction, rules)), 0)


def calls_of(seat: int, auction: Auction, rules: RuleSet) -> Iterator[tuple[int | None, int]]:
    """Yield each call of *seat*, with the meld that it showed."""
    high_bid, first = None, True
    for caller, call in zip(auction.callers, auction.calls, strict=True):
        if caller == seat:
            yield call, shown_by(call, high_bid, rules) if call and first else 0
            first = False
        high_bid = call or high_bid


def shown_by(bid: int, high_bid: int | None, rules: RuleSet) -> int:
    """Return the meld that *bid* shows as a first call."""
    (bound, step), jump = rules.bid_steps[0], bid - (high_bid or rules.min_bid)
    nobody_to_tell = rules.players == rules.teams or rules.one_round
    if nobody_to_tell or jump < 2 * step or (high_bid and bid > bound):
        return 0
    return jump * (_IN_A_SINGLE_DECK if rules.copies == 2 else _MELD_PER_POINT)


def meld_bid(hand: Hand, bids: Iterable[int], high_bid: int | None, rules: RuleSet) -> int | None:
    """Of these ascending *bids*, return the one that shows the most of a hand's meld, if any."""
    meld = count_meld(hand, None, rules).total
    within_reach = islice(bids, meld // _IN_A_SINGLE_DECK + 1)
    return max((b for b in within_reach if 0 < shown_by(b, high_bid, rules) <= meld), default=None)
