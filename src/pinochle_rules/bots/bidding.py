"""Choosing a call, by rules of thumb."""

from pinochle_rules.bots.signals import meld_signal, meld_signalled
from pinochle_rules.bots.valuing import Prospect, prospects, usual_meld
from pinochle_rules.cards.hand import count_sets
from pinochle_rules.common.actions import Action, Bid, Misdeal, Pass
from pinochle_rules.common.melds import RUN
from pinochle_rules.game.views import View
from pinochle_rules.rules.auction.calls import Bidding, after_call, open_auction
from pinochle_rules.rules.auction.ladder import bids_over
from pinochle_rules.rules.ending import result_after_deal
from pinochle_rules.rules.meld.showing import gets_down
from pinochle_rules.rules.scoring.points import all_trick_points, cost_of_a_set
from pinochle_rules.rules.seating import left_of, partners_of, team

_CAUTION = 0.04
"""The part of the trick points that a bid leaves to spare."""
THROW_INS_BORNE = 3
"""How far a game's throw-ins may run ahead of its deals before a bot puts a stop to them."""


def choose_call(view: View, seat: int) -> Action:
    calls, rules = calls_to_weigh(view), view.rules
    lowest = next((call.amount for call in calls if isinstance(call, Bid)), None)
    if lowest and lowest <= (limit := highest_bid(view, seat)):
        if len(view.auction.passed) == rules.players - 1:
            # Nobody is left to outbid, and it costs no more to be stuck than to bid.
            return calls[0] if if_all_pass(view).declarer == seat else Bid(lowest)
        if rules.one_round:
            return _only_bid(view, seat, lowest, limit)
        if view.auction.high_bid is None:
            return Bid(min(meld_signal(view.hand, rules), _within(view, limit)))
        return Bid(lowest)
    if Misdeal() in calls and view.auction.high_bidder not in partners_of(seat, rules):
        return Misdeal()
    return calls[0]


def calls_to_weigh(view: View) -> list[Action]:
    """Return those that are legal of a pass, the lowest bid and a misdeal.

    Once cards have been thrown in too often, leave out the calls that could do so again.
    """
    legal = view.legal_actions
    passing: list[Action] = [call for call in legal[:1] if isinstance(call, Pass)]
    lowest: list[Action] = [call for call in legal[len(passing) :][:1] if isinstance(call, Bid)]
    misdeal: list[Action] = [call for call in legal[-1:] if isinstance(call, Misdeal)]
    if view.throw_ins < THROW_INS_BORNE + view.deals_played:
        return passing + lowest + misdeal
    return lowest if lowest and if_all_pass(view).declarer is None else passing + lowest


def if_all_pass(view: View) -> Bidding:
    """Return how the auction would end if every call from now on were a pass."""
    bidding, calls = open_auction(view.auction.dealer, view.rules), iter(view.auction.calls)
    while bidding.turn is not None:
        bidding = after_call(bidding, bidding.turn, next(calls, None), view.rules)
    return bidding


def _within(view: View, limit: float) -> int:
    """Return the highest legal bid up to *limit*."""
    return max(bid for bid in bids_over(view.auction.high_bid, view.rules) if bid <= limit)


def _only_bid(view: View, seat: int, lowest: int, limit: float) -> Bid:
    """With one call each, bid what is safe, to keep out those who have yet to call."""
    if seat == view.auction.dealer:
        return Bid(lowest)
    tricks = all_trick_points(view.rules)
    safe, enough = limit - tricks / 4, view.rules.min_bid + tricks / 2
    return Bid(_within(view, max(lowest, min(safe, enough))))


def highest_bid(view: View, seat: int) -> float:
    """Return the most that the seat's hand is worth bidding, as the auction and the game stand."""
    rules, auction = view.rules, view.auction
    choices = prospects(view.hand, rules, kitty_to_come=True)
    if not choices:
        return 0
    best = choices[0]
    if best.held.wins_game:
        return rules.bid_steps[-1][0]
    in_hand = max(each.held.total for each in choices)
    meld = team_meld_hoped(view, seat, best)
    if not gets_down(int(meld), rules):
        return in_hand
    if auction.high_bidder in partners_of(seat, rules):
        # Partner wants it. Take over only from a mere opening, and with a run to show for it.
        only_an_opening = len(auction.calls) - len(auction.passed) == 1
        if not (only_an_opening and count_sets(view.hand, RUN[best.trump].cards)):
            return in_hand
    total = meld + best.trick_points
    return max(in_hand, total + (daring(view, seat, total) - _CAUTION) * all_trick_points(rules))


def team_meld_hoped(view: View, seat: int, prospect: Prospect) -> float:
    rules = view.rules
    return prospect.meld + sum(
        max(meld_signalled(partner, view.auction, rules), usual_meld(rules))
        for partner in partners_of(seat, rules)
    )


def daring(view: View, seat: int, total: float) -> float:
    """Return how much further to bid for the sake of the game, as a part of the trick points."""
    rules, auction, own = view.rules, view.auction, team(seat, view.rules)
    bid = auction.high_bid or rules.min_bid
    defending = round(usual_meld(rules) * rules.players / rules.teams + all_trick_points(rules) / 4)

    def winner(bidders: int, gain: int) -> int | None:
        scores = tuple(
            score + (gain if each == bidders else defending)
            for each, score in enumerate(view.scores)
        )
        result = result_after_deal(scores, bidders, gain > 0, view.deals_played + 1, rules)
        return result.winner if result else None

    rival = team(
        left_of(seat, rules) if auction.high_bidder is None else auction.high_bidder, rules
    )
    if rival == own:
        return 0
    if_left = winner(rival, bid + all_trick_points(rules) // 5)
    if if_left == own:
        return -0.15
    if if_left is not None:
        return 0.15 if winner(own, round(total)) in (own, None) else 0
    return -0.15 if winner(own, -cost_of_a_set(bid, rules, played=True)) not in (own, None) else 0
