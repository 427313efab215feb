"""The calls of an auction: whose turn it is, and how it ends."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from attrs import frozen

from pinochle_rules import checks
from pinochle_rules.auction.bidding_bids import why_not_call
from pinochle_rules.auction.dealing_seating import left_of
from pinochle_rules.auction.options import RuleSet
from pinochle_rules.auction.options_arguments import check_rules
from pinochle_rules.engine.arguments import check_seat
from pinochle_rules.errors import IllegalAction, Violation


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
    """The seat that won the auction. None until it is over, or if the cards were thrown in."""
    passed: tuple[int, ...] = ()
    """The seats that have passed, in the order that they did."""


class Bidding(NamedTuple):
    """Where an auction stands: all that its rules need, however many calls there have been."""

    dealer: int
    turn: int | None
    high_bid: int | None = None
    high_bidder: int | None = None
    declarer: int | None = None
    passed: tuple[int, ...] = ()
    calls_made: int = 0

    def with_calls(self, calls: Sequence[int | None], rules: RuleSet) -> Auction:
        """Add the calls that led here, and who made each."""
        callers, seat, passed = [], self.dealer, set[int]()
        for call in calls:
            seat = _next_caller(seat, passed, rules)
            callers.append(seat)
            if call is None:
                passed.add(seat)
        return Auction(
            self.dealer,
            tuple(calls),
            tuple(callers),
            self.turn,
            self.high_bid,
            self.high_bidder,
            self.declarer,
            self.passed,
        )


def auction_state(calls: Sequence[int | None], dealer: int, rules: RuleSet) -> Auction:
    """Follow *calls* (amounts, and None for a pass) from the dealer's left.

    An illegal call, or any call after the auction's end, raises :class:`IllegalAction`. It sees no
    hands, so it takes your word that a bidder has any marriage that the rules ask for. If all pass
    and the cards are thrown in, ``turn`` and ``declarer`` are both None.

    >>> auction = auction_state([50, None, 55, None, None], 0, pr.BIG_MIKE)
    >>> auction.declarer, auction.high_bid
    (3, 55)
    """
    check_rules(rules)
    bidding = open_auction(check_seat(dealer, rules, "dealer"), rules)
    amounts = []
    for call in checks.sequence(calls, "calls"):
        amount = None if call is None else checks.whole_number(call, "a bid")
        if bidding.turn is None:
            raise IllegalAction(_too_late(bidding))
        # With no hands to see, a bid may be one seat's right and a pass the next one's only call.
        may_bid = amount is not None or not rules.bid_needs_marriage
        first = not bidding.calls_made
        if violation := why_not_call(amount, bidding.high_bid, first, may_bid, rules):
            raise IllegalAction(violation)
        amounts.append(amount)
        bidding = after_call(bidding, bidding.turn, amount, rules)
    return bidding.with_calls(amounts, rules)


def open_auction(dealer: int, rules: RuleSet) -> Bidding:
    return Bidding(dealer, _next_caller(dealer, (), rules))


def _next_caller(seat: int, passed: Container[int], rules: RuleSet) -> int:
    """auction.order: clockwise from the dealer, among those who have not passed."""
    seat = left_of(seat, rules)
    while seat in passed:
        seat = left_of(seat, rules)
    return seat


def after_call(bidding: Bidding, seat: int, call: int | None, rules: RuleSet) -> Bidding:
    """Add a legal call by the seat whose turn it is."""
    dealer, _, bid, bidder, _, passed, made = bidding
    made += 1
    if call is None:
        passed += (seat,)
    else:
        bid, bidder = call, seat

    still_in = rules.players - len(passed)
    if bid is not None:
        over = still_in == 1 or (rules.one_round and made == rules.players)  # auction.one_round
    else:
        over = still_in == (1 if rules.all_pass == "stick" else 0)  # auction.all_pass
    if not over:
        return Bidding(dealer, _next_caller(seat, passed, rules), bid, bidder, None, passed, made)
    if bid is None and rules.all_pass in ("stick", "ask_dealer"):  # auction.stuck
        bid, bidder = stuck_bid(rules), dealer
    return Bidding(dealer, None, bid, bidder, bidder, passed, made)


def stuck_bid(rules: RuleSet) -> int:
    """auction.stuck_bid: a stuck dealer's contract may be less than anyone could call."""
    return rules.stuck_bid or rules.min_bid


def why_out_of_auction(seat: int | None, bidding: Bidding) -> Violation | None:
    """A pass is final."""
    if bidding.turn is None or seat not in bidding.passed:
        return None
    message = "You have passed, and a pass is final: wait for the auction to end."
    return Violation("already_passed", "auction.pass", message)


def _too_late(bidding: Bidding) -> Violation:
    won = f"seat {bidding.declarer} won it at {bidding.high_bid}"
    message = f"The auction is over: {'everyone passed' if bidding.declarer is None else won}."
    return Violation("auction_over", "auction.end", message)
