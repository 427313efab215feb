"""The auction.

In order below: the ladder of amounts that can be bid, which calls are legal, how each call moves
the auction on, and the phase that puts these to work in a deal.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Container, Iterator, Sequence
from functools import lru_cache

from attrs import evolve, frozen

from pinochle_rules import checks
from pinochle_rules.auction.deal_state import Bidding, Deal, StageWithTurns
from pinochle_rules.auction.dealing import left_of
from pinochle_rules.auction.events import AnyEvent, AuctionWon, BidMade, ThrownIn
from pinochle_rules.auction.options import RuleSet, check_hand, check_rules
from pinochle_rules.auction.trump import married_suits
from pinochle_rules.cards.card import Rank
from pinochle_rules.cards.hand import Hand
from pinochle_rules.engine.actions import Action, Bid, Misdeal, Pass, amount_of
from pinochle_rules.engine.arguments import check_seat
from pinochle_rules.engine.voice import Voice
from pinochle_rules.engine.words import auction_over
from pinochle_rules.errors import IllegalAction, Violation

Steps = tuple[tuple[int, int], ...]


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


def legal_bids(
    high_bid: int | None, rules: RuleSet, *, hand: Hand | None = None
) -> tuple[int, ...]:
    """Return every amount that may be bid over *high_bid*, which is None if nobody has bid.

    Give the bidder's *hand* to have ``bid_needs_marriage`` applied.

    >>> legal_bids(58, pr.BIG_MIKE)[:4]
    (59, 60, 65, 70)
    """
    high_bid, allowed = _check_bidder(high_bid, hand, rules)
    return bids_over(high_bid, rules) if allowed else ()


def why_illegal_bid(
    amount: int, high_bid: int | None, rules: RuleSet, *, hand: Hand | None = None
) -> Violation | None:
    """Say why *amount* may not be bid over *high_bid*, or return None if it may.

    Give the bidder's *hand* to have ``bid_needs_marriage`` applied.

    >>> print(why_illegal_bid(62, 60, pr.BIG_MIKE))
    Bids of that size go in multiples of 5: bid 65, for instance, or pass.
    """
    high_bid, allowed = _check_bidder(high_bid, hand, rules)
    # Under must_open, no bid yet means that this is the first call, unless the first seat had to
    # pass for want of a marriage.
    first = high_bid is None and not rules.bid_needs_marriage
    return why_not_call(checks.whole_number(amount, "a bid"), high_bid, first, allowed, rules)


def _check_bidder(
    high_bid: int | None, hand: Hand | None, rules: RuleSet
) -> tuple[int | None, bool]:
    """Check a caller's arguments. Return the high bid, and whether the hand may bid at all."""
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


_NO_MARRIAGE = Violation(
    "needs_marriage",
    "auction.marriage",
    "You need a marriage to bid: you can only pass.",
    ("pass",),
)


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
    allowed = tuple(f"bid {bid}" for bid in bids)
    return Violation(
        code, rule, f"{reason}: {advice}.", ("pass", *allowed) if may_pass else allowed
    )


def _no_misdeal(reason: str) -> Violation:
    return Violation("cannot_misdeal", "auction.misdeal", f"{reason}.")


_NO_MISDEALS = _no_misdeal("These rules have no misdeal")
_NOT_FIRST_CALL = _no_misdeal("A misdeal can be claimed only as your first call")


def nines_in(hand: Hand) -> int:
    return sum(card.rank is Rank.NINE for card in hand)


def why_not_misdeal(hand: Hand, calls_made: int, rules: RuleSet) -> Violation | None:
    """Say why the seat to call, after *calls_made* calls, may not claim a misdeal."""
    if not rules.misdeal_nines:
        return _NO_MISDEALS
    if calls_made >= rules.players:  # everyone has a first call before anyone has a second
        return _NOT_FIRST_CALL
    if (nines := nines_in(hand)) < rules.misdeal_nines:
        return _no_misdeal(
            f"A misdeal takes {rules.misdeal_nines} of the nines, and you hold {nines}"
        )
    return None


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


def all_may_pass(rules: RuleSet) -> bool:
    return rules.bid_needs_marriage or not rules.must_open


def may_be_stuck(rules: RuleSet) -> bool:
    return all_may_pass(rules) and rules.all_pass in ("stick", "ask_dealer")


def stuck_bid(rules: RuleSet) -> int:
    """auction.stuck_bid: a stuck dealer's contract may be less than anyone could call."""
    return rules.stuck_bid or rules.min_bid


def with_calls(bidding: Bidding, calls: Sequence[int | None], rules: RuleSet) -> Auction:
    """Return the whole auction: where it stands, the calls that led there, and who made each."""
    callers, seat, passed = [], bidding.dealer, set[int]()
    for call in calls:
        seat = _next_caller(seat, passed, rules)
        callers.append(seat)
        if call is None:
            passed.add(seat)
    return Auction(
        bidding.dealer,
        tuple(calls),
        tuple(callers),
        bidding.turn,
        bidding.high_bid,
        bidding.high_bidder,
        bidding.declarer,
        bidding.passed,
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
            raise IllegalAction(auction_over(bidding.declarer, Voice()))
        # The hands are unknown, so suppose that a bidder has a marriage and a passer has none.
        allowed = amount is not None or not rules.bid_needs_marriage
        first = not bidding.calls_made
        if violation := why_not_call(amount, bidding.high_bid, first, allowed, rules):
            raise IllegalAction(violation)
        amounts.append(amount)
        bidding = after_call(bidding, bidding.turn, amount, rules)
    return with_calls(bidding, amounts, rules)


def why_out_of_auction(seat: int | None, bidding: Bidding) -> Violation | None:
    """Refuse a seat that has passed, while the auction goes on."""
    if bidding.turn is None or seat not in bidding.passed:
        return None
    message = "You have passed, and a pass is final: wait for the auction to end."
    return Violation("already_passed", "auction.pass", message)


_PASS = (Pass(),)
_SHORT_LADDER = 200


class _BidsOver(dict[int | None, tuple[Bid, ...]]):
    """The bids that may follow each high bid, remembered where the ladder is short."""

    def __init__(self, rules: RuleSet) -> None:
        self.rules, self.every = rules, tuple(map(Bid, ladder(rules)))

    def __missing__(self, high_bid: int | None) -> tuple[Bid, ...]:
        _, lowest, beyond = open_places(high_bid, self.rules)
        over = self.every[lowest:beyond]
        return self.setdefault(high_bid, over) if len(self.every) <= _SHORT_LADDER else over


_bid_actions = lru_cache(maxsize=8)(_BidsOver)


class AuctionPhase(StageWithTurns):
    actions = (Bid, Pass, Misdeal)

    def begin(self, deal: Deal) -> Deal:
        bidding = open_auction(deal.bidding.dealer, deal.rules)
        return evolve(deal, bidding=bidding, turn=bidding.turn)

    def wanted(self, deal: Deal) -> str:
        return "bid or pass"

    def legal(self, deal: Deal, seat: int) -> tuple[Action, ...]:
        rules, hand, made = deal.rules, deal.facts.dealt[seat], deal.bidding.calls_made
        can_bid = may_bid(hand, rules)
        actions: tuple[Action, ...] = () if must_open(not made, can_bid, rules) else _PASS
        if can_bid:
            actions += _bid_actions(rules)[deal.bidding.high_bid]
        return actions if why_not_misdeal(hand, made, rules) else actions + (Misdeal(),)

    def why_not(self, deal: Deal, seat: int, action: Action) -> Violation | None:
        rules, hand, made = deal.rules, deal.facts.dealt[seat], deal.bidding.calls_made
        if type(action) is Misdeal:
            return why_not_misdeal(hand, made, rules)
        call, high_bid = amount_of(action), deal.bidding.high_bid
        return why_not_call(call, high_bid, not made, may_bid(hand, rules), rules)

    def after(self, deal: Deal, seat: int, action: Action) -> Deal:
        facts = deal.facts
        if type(action) is Misdeal:
            bidding, facts = deal.bidding._replace(turn=None), facts._replace(thrown_in="misdeal")
        else:
            bidding = after_call(deal.bidding, seat, amount_of(action), deal.rules)
            if bidding.turn is None and bidding.declarer is None:
                facts = facts._replace(thrown_in="all_passed")
        return Deal(deal.rules, facts, deal.phase, bidding, bidding.turn, deal.held)

    def events(
        self, step: int, seat: int, action: Action, deal: Deal, viewer: int | None
    ) -> Iterator[AnyEvent]:
        if type(action) is not Misdeal:
            yield BidMade(step, seat, amount_of(action))
        if deal.facts.thrown_in:
            yield ThrownIn(step, seat, deal.facts.thrown_in)
        if deal.bidding.declarer is not None:
            yield AuctionWon(step, deal.declarer, deal.bid)
