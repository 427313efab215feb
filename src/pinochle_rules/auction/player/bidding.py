"""Choosing a call, by forecasting the deal after a bid and after a pass."""

from collections.abc import Iterator
from math import inf

from pinochle_rules.auction.bidding import after_call, open_auction
from pinochle_rules.auction.deal_state import Bidding
from pinochle_rules.auction.dealing import partners_of
from pinochle_rules.auction.player.forecast import Contract
from pinochle_rules.auction.player.signals import calls_of, meld_bid, meld_signalled
from pinochle_rules.auction.player.valuing import meld_in, prospects
from pinochle_rules.auction.player.weights import Bar, Bars, Weights
from pinochle_rules.auction.scoring import all_trick_points
from pinochle_rules.auction.view import View
from pinochle_rules.cards.hand import pack
from pinochle_rules.engine.actions import Action, Bid, Misdeal, Pass

_LEAST_CHANCE = 0.05
"""No bid is worth making on a poorer chance than this."""
SPARE_THROW_INS = 3
"""Once a game has this many more throw-ins than deals, the player bids rather than add one."""


def choose_call(view: View, seat: int, weights: Weights) -> Action:
    calls = calls_to_weigh(view)
    lowest = next((call.amount for call in calls if isinstance(call, Bid)), None)
    misdeal = Misdeal() in calls and view.auction.high_bidder not in partners_of(seat, view.rules)
    if lowest and (bid := _bid(view, seat, lowest, 0 if misdeal else -inf, weights)):
        return Bid(bid)
    return Misdeal() if misdeal else calls[0]


def calls_to_weigh(view: View) -> list[Action]:
    """Return those that are legal of a pass, the lowest bid and a misdeal.

    Once cards have been thrown in too often, leave out the calls that could do so again.
    """
    legal = view.legal_actions
    passing: list[Action] = [call for call in legal[:1] if isinstance(call, Pass)]
    lowest: list[Action] = [call for call in legal[len(passing) :][:1] if isinstance(call, Bid)]
    misdeal: list[Action] = [call for call in legal[-1:] if isinstance(call, Misdeal)]
    if view.throw_ins < SPARE_THROW_INS + view.deals_played:
        return passing + lowest + misdeal
    return lowest if lowest and if_all_pass(view).declarer is None else passing + lowest


def _bids(view: View) -> Iterator[int]:
    return (call.amount for call in view.legal_actions if isinstance(call, Bid))


def if_all_pass(view: View) -> Bidding:
    """Return how the auction would end if every call from now on were a pass."""
    bidding, calls = open_auction(view.auction.dealer, view.rules), iter(view.auction.calls)
    while bidding.turn is not None:
        bidding = after_call(bidding, bidding.turn, next(calls, None), view.rules)
    return bidding


def times_asked(seat: int, view: View) -> int:
    """Count the bids by which *seat* has asked for the contract."""
    return sum(bool(call) and not shown for call, shown in calls_of(seat, view.auction, view.rules))


def _bid(view: View, seat: int, lowest: int, floor: float, weights: Weights) -> int | None:
    """Return a bid that shows meld or asks for the contract, or None to make neither.

    The bid must be worth more than a pass, and more than the *floor*, which a misdeal would bring.
    """
    rules, passed = view.rules, if_all_pass(view)
    if passed.declarer == seat and len(view.auction.passed) == rules.players - 1:
        return None  # it costs no more to be stuck than to bid
    choices = prospects(view.hand, rules, weights.valuing)
    if choices and choices[0].held.wins_game:
        return lowest
    own = Contract(view, seat, seat, weights) if choices else None
    held, passing = None, 0.0
    if passed.high_bid and passed.declarer is not None and (own or passed.declarer != seat):
        held = Contract(view, seat, passed.declarer, weights)
        passing = held.at(passed.high_bid).worth

    def pays(contract: Contract | None, bid: int, bar: Bar) -> bool:
        if contract is None:
            return False
        forecast = contract.at(bid)
        # Where a set would cost little more than a pass, a poorer chance will do.
        needed = max(bar.chance * min(8 * forecast.break_even(passing), 1), _LEAST_CHANCE)
        enough = max(passing + bar.margin * all_trick_points(rules), floor)
        return forecast.chance >= needed and forecast.worth > enough

    partner = _partner_to_tell(view, seat, has_trump=bool(own))
    if partner is not None and (
        jump := meld_bid(view.hand, _bids(view), view.auction.high_bid, rules)
    ):
        partners, bar = Contract(view, seat, partner, weights), weights.bars.showing_meld
        # If partner has shown meld and our suit is the better, ask for the contract instead.
        asks = own and own.share > partners.share and meld_signalled(partner, view.auction, rules)
        if not asks and (pays(own, jump, bar) or pays(partners, jump, bar)):
            return jump
    if own is None:
        return None
    if held and passed.declarer in partners_of(seat, rules):
        if choices[0].held.total - meld_in(pack(view.hand), None, rules) >= lowest:
            return lowest  # no suit of partner's is worth a double run
        asked = times_asked(held.declarer, view)
        if asked and (own.total <= held.total or max(asked, times_asked(seat, view)) > 1):
            return None  # take over only with a better hand, and give way if partner insists
    if not pays(own, lowest, _bar(view, seat, passed.declarer, weights.bars)):
        return None
    return _one_round_bid(view, lowest, own) if rules.one_round and seat != view.dealer else lowest


def _partner_to_tell(view: View, seat: int, has_trump: bool) -> int | None:
    """Return a partner to whom a first call could show meld, while an opponent may yet bid.

    With no trump to name, tell only a partner who has bid: any other might leave us the contract.
    """
    auction, partners = view.auction, partners_of(seat, view.rules)
    still_in = [each for each in partners if each not in auction.passed]
    if seat in auction.callers or len(auction.passed) + len(still_in) + 1 == view.rules.players:
        return None
    heard = [each for each in still_in if each in auction.callers]
    return next(iter(heard or (still_in if has_trump else ())), None)


def _bar(view: View, seat: int, holder: int | None, bars: Bars) -> Bar:
    """Return what a bid must promise here. The *holder* would declare if everyone now passed."""
    auction, partners = view.auction, partners_of(seat, view.rules)
    if auction.high_bidder is None:
        if holder is None and len(auction.passed) + 1 == view.rules.players:
            return Bar(0, 0)  # the last call, against cards thrown in
        return bars.opening_before_partner if holder in partners else bars.opening
    if auction.high_bidder not in partners:
        if not partners:
            return bars.outbidding_with_no_partner
        return bars.outbidding_alone if {*partners} <= {*auction.passed} else bars.outbidding
    return bars.taking_over if times_asked(auction.high_bidder, view) else bars.relieving_partner


def _one_round_bid(view: View, lowest: int, own: Contract) -> int:
    """With one call each, bid what is safe, to keep out those who have yet to call."""
    rules, tricks = view.rules, all_trick_points(view.rules)
    limit = max(lowest, min(own.total - tricks / 3, rules.min_bid + tricks / 2))
    return max(bid for bid in _bids(view) if bid <= limit)
