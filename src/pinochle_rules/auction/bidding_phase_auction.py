"""The auction."""

from collections.abc import Iterator
from functools import lru_cache

from pinochle_rules.auction import bidding as calls
from pinochle_rules.auction import bidding_bids as bids
from pinochle_rules.auction import bidding_ladder as ladder
from pinochle_rules.auction.bidding_misdeal import why_not_misdeal
from pinochle_rules.auction.deal import Deal
from pinochle_rules.auction.events import AnyEvent, AuctionWon, BidMade, ThrownIn
from pinochle_rules.auction.options import RuleSet
from pinochle_rules.cards.hand import Hand
from pinochle_rules.engine.actions import Action, Bid, Misdeal, Pass, amount_of
from pinochle_rules.engine.events import Dealt
from pinochle_rules.errors import Violation

ACTIONS: tuple[type[Action], ...] = (Bid, Pass, Misdeal)
LISTED = True

_PASS = (Pass(),)
_SHORT_LADDER = 200


def begin(deal: Deal) -> Deal:
    return deal.bidding_at(calls.open_auction(deal.bidding.dealer, deal.rules))


def wanted(deal: Deal) -> str:
    return "bid or pass"


def legal(deal: Deal) -> tuple[Action, ...]:
    assert deal.turn is not None
    rules, hand, bidding = deal.rules, deal.settled.dealt[deal.turn], deal.bidding
    made, may_bid = bidding.calls_made, bids.may_bid(hand, rules)
    actions: tuple[Action, ...] = () if bids.must_open(not made, may_bid, rules) else _PASS
    if may_bid:
        actions += _bids_over(rules)[bidding.high_bid]
    return actions if why_not_misdeal(hand, made, rules) else actions + (Misdeal(),)


class _BidsOver(dict[int | None, tuple[Bid, ...]]):
    """The bids that may follow each high bid, remembered where the ladder is short."""

    def __init__(self, rules: RuleSet) -> None:
        self.rules, self.every = rules, tuple(map(Bid, ladder.ladder(rules)))

    def __missing__(self, high_bid: int | None) -> tuple[Bid, ...]:
        _, lowest, beyond = ladder.open_places(high_bid, self.rules)
        over = self.every[lowest:beyond]
        return self.setdefault(high_bid, over) if len(self.every) <= _SHORT_LADDER else over


_bids_over = lru_cache(maxsize=8)(_BidsOver)


def why_not(deal: Deal, seat: int, action: Action) -> Violation | None:
    rules, hand, made = deal.rules, deal.settled.dealt[seat], deal.bidding.calls_made
    if type(action) is Misdeal:
        return why_not_misdeal(hand, made, rules)
    call, high_bid = amount_of(action), deal.bidding.high_bid
    return bids.why_not_call(call, high_bid, not made, bids.may_bid(hand, rules), rules)


def after(deal: Deal, seat: int, action: Action) -> Deal:
    if type(action) is Misdeal:
        return deal.bidding_at(deal.bidding._replace(turn=None)).noting(thrown_in="misdeal")
    bidding = calls.after_call(deal.bidding, seat, amount_of(action), deal.rules)
    if bidding.turn is None and bidding.declarer is None:
        return deal.bidding_at(bidding).noting(thrown_in="all_passed")
    return deal.bidding_at(bidding)


def tell(
    step: int, seat: int | None, action: Action | None, deal: Deal, viewer: int | None
) -> Iterator[AnyEvent]:
    if seat is None or action is None:
        yield Dealt(
            step, deal.bidding.dealer, Hand() if viewer is None else deal.settled.dealt[viewer]
        )
        return
    if type(action) is not Misdeal:
        yield BidMade(step, seat, amount_of(action))
    if deal.settled.thrown_in:
        yield ThrownIn(step, seat, deal.settled.thrown_in)
    if deal.bidding.declarer is not None:
        yield AuctionWon(step, deal.declarer, deal.bid)
