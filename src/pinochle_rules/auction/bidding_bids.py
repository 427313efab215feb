"""Whether a seat may bid an amount, or pass."""

from pinochle_rules import checks
from pinochle_rules.auction.bidding_ladder import bids_over, why_not_amount
from pinochle_rules.auction.options import RuleSet
from pinochle_rules.auction.options_arguments import check_hand, check_rules
from pinochle_rules.auction.trump import married_suits
from pinochle_rules.cards.hand import Hand
from pinochle_rules.errors import Violation

_NO_MARRIAGE = Violation(
    "needs_marriage",
    "auction.marriage",
    "You need a marriage to bid: you can only pass.",
    ("pass",),
)


def legal_bids(
    high_bid: int | None, rules: RuleSet, *, hand: Hand | None = None
) -> tuple[int, ...]:
    """Return every amount that may be bid over *high_bid*, which is None if nobody has bid.

    Give the bidder's *hand* to have ``bid_needs_marriage`` applied.

    >>> legal_bids(58, pr.BIG_MIKE)[:4]
    (59, 60, 65, 70)
    """
    high_bid, allowed = _checked(high_bid, hand, rules)
    return bids_over(high_bid, rules) if allowed else ()


def why_illegal_bid(
    amount: int, high_bid: int | None, rules: RuleSet, *, hand: Hand | None = None
) -> Violation | None:
    """Say why *amount* may not be bid over *high_bid*, or return None if it may.

    Give the bidder's *hand* to have ``bid_needs_marriage`` applied.

    >>> print(why_illegal_bid(62, 60, pr.BIG_MIKE))
    Bids of that size go in multiples of 5: bid 65, for instance, or pass.
    """
    high_bid, allowed = _checked(high_bid, hand, rules)
    # Where the first seat must open, no other can find the bid open, unless the first could not.
    first = high_bid is None and not rules.bid_needs_marriage
    return why_not_call(checks.whole_number(amount, "a bid"), high_bid, first, allowed, rules)


def _checked(high_bid: int | None, hand: Hand | None, rules: RuleSet) -> tuple[int | None, bool]:
    check_rules(rules)
    if high_bid is not None:
        high_bid = checks.whole_number(high_bid, "high_bid")
    if hand is not None:
        check_hand(hand, rules)
    return high_bid, hand is None or may_bid(hand, rules)


def may_bid(hand: Hand, rules: RuleSet) -> bool:
    return not rules.bid_needs_marriage or bool(married_suits(hand))


def must_open(first_call: bool, allowed_to_bid: bool, rules: RuleSet) -> bool:
    """The first seat may not pass, unless it may not bid. The duty never moves to the next."""
    return rules.must_open and first_call and allowed_to_bid


def why_not_call(
    call: int | None, high_bid: int | None, first_call: bool, allowed_to_bid: bool, rules: RuleSet
) -> Violation | None:
    """Say why the seat to call may not bid this amount, or with None may not pass."""
    forced = must_open(first_call, allowed_to_bid, rules)
    if call is not None:
        return why_not_amount(call, high_bid, not forced, rules) if allowed_to_bid else _NO_MARRIAGE
    if not forced:
        return None
    message = f"The first to call must open the bidding, which starts at {rules.min_bid}."
    allowed = tuple(f"bid {bid}" for bid in bids_over(None, rules))
    return Violation("must_open", "auction.must_open", message, allowed)
