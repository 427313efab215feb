"""The amounts that may be bid."""

from bisect import bisect_left, bisect_right
from functools import lru_cache

from pinochle_rules import checks
from pinochle_rules.auction.options import RuleSet
from pinochle_rules.errors import Violation

Steps = tuple[tuple[int, int], ...]


def ladder(rules: RuleSet) -> tuple[int, ...]:
    """Return every amount that can ever be bid, from the lowest up."""
    if rules.raise_by == "step_or_more":
        return _recent_ladders(rules.min_bid, ((rules.bid_steps[-1][0], 1),))
    return _recent_ladders(rules.min_bid, rules.bid_steps)


def _ladder(min_bid: int, steps: Steps) -> tuple[int, ...]:
    amounts, floor = [min_bid], min_bid
    for bound, step in steps:
        amounts += range((floor // step + 1) * step, bound + 1, step)
        floor = max(floor, bound)
    return tuple(amounts)


_recent_ladders = lru_cache(maxsize=8)(_ladder)


def winning_bids(rules: RuleSet) -> tuple[int, ...]:
    """Return every bid that could win an auction. A stuck dealer's contract is not a bid."""
    if rules.one_round and rules.raise_by == "one_step":  # each player can climb only one step
        return ladder(rules)[: rules.players]
    return ladder(rules)


def all_may_pass(rules: RuleSet) -> bool:
    return rules.bid_needs_marriage or not rules.must_open


def may_be_stuck(rules: RuleSet) -> bool:
    return all_may_pass(rules) and rules.all_pass in ("stick", "ask_dealer")


def _step_up_to(amount: int, rules: RuleSet) -> int:
    return next((step for bound, step in rules.bid_steps if amount <= bound), 1)


def open_places(high_bid: int | None, rules: RuleSet) -> tuple[tuple[int, ...], int, int]:
    """Return the ladder, and the bounds of the slice of it that may be bid over *high_bid*."""
    amounts, lowest = ladder(rules), 0
    if high_bid is not None:
        least_raise = _step_up_to(high_bid + 1, rules) if rules.raise_by == "step_or_more" else 1
        lowest = bisect_left(amounts, high_bid + least_raise)
    return amounts, lowest, lowest + 1 if rules.raise_by == "one_step" else len(amounts)


def bids_over(high_bid: int | None, rules: RuleSet) -> tuple[int, ...]:
    amounts, lowest, beyond = open_places(high_bid, rules)
    return amounts[lowest:beyond]


def why_not_amount(
    amount: int, high_bid: int | None, may_pass: bool, rules: RuleSet
) -> Violation | None:
    amounts, lowest, beyond = open_places(high_bid, rules)
    place = bisect_right(amounts, amount) - 1
    if lowest <= place < beyond and amounts[place] == amount:
        return None

    bids, top = amounts[lowest:beyond], amounts[-1]
    offer = f"{bids[0]} or more" if bids else ""
    if high_bid is not None and amount <= high_bid:
        code, rule, reason = "bid_too_low", "auction.raise", f"The bid stands at {high_bid}"
    elif amount < rules.min_bid:
        code, rule, reason = "below_min_bid", "auction.minimum", f"Bids start at {rules.min_bid}"
    elif amount > top:
        code, rule, reason = "bid_too_high", "auction.limit", f"Bids stop at {top}"
        offer = f"from {bids[0]} to {top}" if bids else ""
    elif amounts[place] != amount:
        code, rule = "bid_off_step", "auction.ladder"
        reason = f"Bids of that size go in multiples of {_step_up_to(amount, rules)}"
        above = bisect_right(bids, amount)
        offer = f"{checks.either(bids[max(above - 1, 0) : above + 1])}, for instance"
    elif place < lowest and high_bid is not None:
        code, rule = "raise_too_small", "auction.step_or_more"
        reason = f"A raise over {high_bid} is at least {_step_up_to(high_bid + 1, rules)}"
    else:
        code, rule, reason = "bid_jumps", "auction.one_step", "Bids climb one step at a time"

    if rules.raise_by == "one_step" and bids:
        offer = str(bids[0])
    advice = f"bid {offer}{', or pass' if may_pass else ''}" if bids else "you can only pass"
    allowed = ["pass"] * may_pass + [f"bid {bid}" for bid in bids]
    return Violation(code, rule, f"{reason}: {advice}.", tuple(allowed))
