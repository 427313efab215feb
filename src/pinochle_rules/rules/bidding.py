"""The auction."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain

from attrs import frozen

from pinochle_rules import checks
from pinochle_rules.errors import IllegalAction, Violation
from pinochle_rules.rules.arguments import check_rules
from pinochle_rules.rules.seats import SEATS, check_seat, left_of
from pinochle_rules.ruleset.rule_set import RuleSet, raises


@frozen
class Auction:
    """An auction, open or finished."""

    dealer: int
    """The seat that dealt these cards."""
    calls: tuple[int | None, ...]
    """Each call so far: an amount, or None for a pass."""
    callers: tuple[int, ...]
    """The seat that made each call."""
    turn: int | None
    """The seat to call next, or None when nobody is to call."""
    high_bid: int | None = None
    """The highest bid, or None. Once the auction is over, it is the contract."""
    high_bidder: int | None = None
    """The seat that holds the high bid."""
    declarer: int | None = None
    """The seat that won the auction, or None until it is over."""
    passed: tuple[int, ...] = ()
    """The seats that have passed, in the order that they did."""


def auction_state(calls: Sequence[int | None], dealer: int, rules: RuleSet) -> Auction:
    """Follow *calls* (amounts, and None for a pass) from the dealer's left.

    An illegal bid, or any call after the auction's end, raises :class:`IllegalAction`.
    """
    check_rules(rules)
    auction = open_auction(check_seat(dealer, "dealer"))
    for call in checks.sequence(calls, "calls"):
        amount = None if call is None else checks.whole_number(call, "a bid")
        if auction.turn is None:
            message = f"The auction is over: seat {auction.declarer} won it at {auction.high_bid}."
            raise IllegalAction(Violation("auction_over", "auction.end", message))
        if amount is not None and (violation := bid_violation(amount, auction.high_bid, rules)):
            raise IllegalAction(violation)
        auction = after_call(auction, auction.turn, amount, rules)
    return auction


def open_auction(dealer: int) -> Auction:
    return Auction(dealer, (), (), turn=left_of(dealer))


def after_call(auction: Auction, seat: int, call: int | None, rules: RuleSet) -> Auction:
    """Add a legal call by the seat whose turn it is."""
    calls, callers = (*auction.calls, call), (*auction.callers, seat)
    bid, bidder, passed = auction.high_bid, auction.high_bidder, auction.passed
    if call is None:
        passed += (seat,)
    else:
        bid, bidder = call, seat

    if len(passed) == SEATS - 1:
        if bid is None:
            bid, bidder = rules.min_bid, auction.dealer  # the dealer is stuck
        turn, declarer = None, bidder
    else:
        turn, declarer = left_of(seat), None
        while turn in passed:
            turn = left_of(turn)
    return Auction(auction.dealer, calls, callers, turn, bid, bidder, declarer, passed)


def legal_bids(high_bid: int | None, rules: RuleSet) -> tuple[int, ...]:
    """Return every amount that may be bid over *high_bid*, which is None if nobody has bid."""
    check_rules(rules)
    return bids_over(_check_high_bid(high_bid), rules)


@lru_cache(maxsize=32)
def ladder(rules: RuleSet) -> tuple[int, ...]:
    """Return every amount that can ever be bid, from the lowest up."""
    return (rules.min_bid, *chain.from_iterable(raises(rules)))


def bids_over(high_bid: int | None, rules: RuleSet) -> tuple[int, ...]:
    rungs = ladder(rules)
    return rungs if high_bid is None else rungs[bisect_right(rungs, high_bid) :]


def why_illegal_bid(amount: int, high_bid: int | None, rules: RuleSet) -> Violation | None:
    """Say why *amount* may not be bid over *high_bid*, or return None if it may."""
    check_rules(rules)
    return bid_violation(checks.whole_number(amount, "a bid"), _check_high_bid(high_bid), rules)


def bid_violation(amount: int, high_bid: int | None, rules: RuleSet) -> Violation | None:
    bids = bids_over(high_bid, rules)
    above = bisect_right(bids, amount)
    if above and bids[above - 1] == amount:
        return None

    top = ladder(rules)[-1]
    offer = f"bid {bids[0]} or more, or pass" if bids else "you can only pass"
    if high_bid is not None and amount <= high_bid:
        code, rule, reason = "bid_too_low", "auction.raise", f"The bid stands at {high_bid}"
    elif amount < rules.min_bid:
        code, rule, reason = "below_min_bid", "auction.minimum", f"Bids start at {rules.min_bid}"
    elif amount > top:
        code, rule, reason = "bid_too_high", "auction.limit", f"Bids stop at {top}"
        offer = f"bid from {bids[0]} to {top}, or pass" if bids else offer
    else:
        step = next(step for bound, step in rules.bid_steps if amount <= bound)
        code, rule = "bid_off_step", "auction.ladder"
        reason = f"Bids of that size go in multiples of {step}"
        offer = f"bid {checks.either(bids[max(above - 1, 0) : above + 1])}, for instance, or pass"
    return Violation(code, rule, f"{reason}: {offer}.", ("pass", *(f"bid {bid}" for bid in bids)))


def _check_high_bid(high_bid: int | None) -> int | None:
    return None if high_bid is None else checks.whole_number(high_bid, "high_bid")
