"""Playing a guessed deal out quickly, with every seat on rules of thumb.

No seat looks into another's hand. Playouts in which they do are a worse guide to real play, and
solving the last three tricks gains under 0.1 trick points a deal.
"""

from typing import NamedTuple

from pinochle_rules.auction.dealing import team_at
from pinochle_rules.auction.options import deck_counters
from pinochle_rules.auction.player.card_play import (
    Hands,
    common_knowledge,
    declarer_of,
    tactics_in,
    unplayed_in,
    winning_so_far,
)
from pinochle_rules.auction.playing import before_the_lead
from pinochle_rules.auction.scoring import card_points, team_counters
from pinochle_rules.auction.view import View
from pinochle_rules.cards.card import CARDS, Card
from pinochle_rules.cards.packed import BIT, remove
from pinochle_rules.engine.tricks import OF_SUIT, playable
from pinochle_rules.search.sampling import lacked_by

_CARD_AT = {bit: card for card, bit in BIT.items()}


class Taken(NamedTuple):
    """What each team took in the play of a deal."""

    counters: tuple[int, ...]
    last_trick_team: int
    takers: frozenset[int]
    """The teams that won a trick."""


class Playout:
    """The rest of the play, from the point that a view has reached."""

    def __init__(self, view: View, seat: int) -> None:
        assert view.trump is not None
        rules, declarer = view.rules, declarer_of(view)
        self.view, self.seat, self.bidders = view, seat, team_at(declarer, rules)
        self.tactics = tactics_in(view)
        self.points = {card: card_points([card], rules) for card in CARDS}
        self.counters = team_counters(view.tricks, view.buried, declarer, rules)
        self.takers = {team_at(trick.winner, rules) for trick in view.tricks}
        self.so_far = before_the_lead(view.trump, rules, not view.tricks).then(view.trick)
        (self.shown, self.lacking), self.unplayed = common_knowledge(view), unplayed_in(view)
        seats = range(rules.players)
        self.others = [[other for other in seats if other != own] for own in seats]
        self.ahead = winning_so_far(view) if view.trick else (None, seat)

    def after(self, card: Card, hands: Hands) -> Taken:
        """Play *card* for the seat to act, and then all the other cards of *hands*."""
        rules, points = self.view.rules, self.points
        lead, follow = self.tactics.lead, self.tactics.follow
        hands, counters, takers = [*hands], [*self.counters], {*self.takers}
        shown, lacking, unplayed = [*self.shown], [*self.lacking], self.unplayed
        seat, so_far, trick = self.seat, self.so_far, [*self.view.trick]
        (winning, winner), at_stake = self.ahead, card_points(trick, rules)
        while True:
            hands[seat], unplayed = remove(hands[seat], card), remove(unplayed, card)
            if shown[seat] & BIT[card]:
                shown[seat] = remove(shown[seat], card)
            lacking[seat] |= lacked_by(card, so_far.duties)
            trick.append(card)
            at_stake += points[card]
            so_far = so_far.after[card]
            if so_far.winning is not winning:
                winning, winner = so_far.winning, seat
            seat, to_come = (seat + so_far.to_next) % rules.players, so_far.to_come - 1
            if so_far.complete:
                taker = team_at(winner, rules)
                counters[taker] += at_stake
                takers.add(taker)
                if not hands[seat]:
                    # Any counters that are still missing are among the buried cards.
                    counters[self.bidders] += deck_counters(rules) - sum(counters)
                    return Taken(tuple(counters), taker, frozenset(takers))
                trick, winning, at_stake = [], None, 0

            cards = playable(hands[seat], so_far.duties)
            if cards not in _CARD_AT:  # there is a choice
                unseen = 0
                for other in self.others[seat]:
                    unseen |= hands[other]
                may = [unseen & ~lacked for lacked in lacking]
                if winning is None:
                    cards = lead(cards, seat, hands[seat], unplayed, may, shown)
                else:
                    led = OF_SUIT[trick[0].suit]
                    cards = follow(cards, seat, to_come, led, winning, winner, may, shown)
            card = _CARD_AT[cards & -cards]  # the first of them
