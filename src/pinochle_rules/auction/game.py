"""The state of a game with an auction, and what of it each seat may see."""

from typing import ClassVar

from pinochle_rules.auction import exchange, flow, kitty
from pinochle_rules.auction import melding as showing
from pinochle_rules.auction import scoring_points as points
from pinochle_rules.auction.bidding import Auction
from pinochle_rules.auction.deal import Deal
from pinochle_rules.auction.deal_score import DealScore
from pinochle_rules.auction.dealing import ThrowIn
from pinochle_rules.auction.dealing_seating import left_of
from pinochle_rules.auction.events import AnyEvent
from pinochle_rules.auction.kitty import left_over, trumps_announced
from pinochle_rules.auction.options import RuleSet
from pinochle_rules.auction.view import View, summarise
from pinochle_rules.cards.card import Card, Suit
from pinochle_rules.cards.hand import unpack
from pinochle_rules.engine.actions import amount_of
from pinochle_rules.engine.arguments import check_viewer
from pinochle_rules.engine.game import BaseGame, Flow, Phase, checked_deal
from pinochle_rules.engine.ledger import actions_in
from pinochle_rules.engine.melds_itemised import Melds
from pinochle_rules.engine.moves import listed_actions


class Game(BaseGame[AnyEvent]):
    """Everything about a game, hidden cards included. Get one from :func:`new_game`.

    The constructor is not public. Scoring a deal clears nothing: only the next :func:`deal`
    replaces its auction, trump, meld and tricks. Printing a game shows no hidden card.
    """

    __slots__ = ()
    _flow: ClassVar[Flow] = flow
    _deal: Deal

    @property
    def rules(self) -> RuleSet:
        """The rules of this game."""
        return self._deal.rules

    @property
    def auction(self) -> Auction:
        """This deal's auction. It has no calls and no turn before the first deal."""
        bidding = self._deal.bidding
        calls = actions_in(self._log)[: bidding.calls_made]
        return bidding.with_calls([*map(amount_of, calls)], self.rules)

    @property
    def thrown_in(self) -> ThrowIn | None:
        """Why these cards were thrown in: ``"misdeal"`` or ``"all_passed"``. None if not."""
        return self._deal.settled.thrown_in

    @property
    def kitty(self) -> tuple[Card, ...]:
        """The cards dealt to the kitty, taken yet or not."""
        return (
            left_over(self._deal.settled.dealt, self.rules) if any(self._deal.settled.dealt) else ()
        )

    @property
    def buried(self) -> tuple[Card, ...]:
        """The cards that the declarer has buried."""
        return self._deal.settled.buried

    @property
    def trumps_buried(self) -> int | None:
        """How many of those are trumps, or None unless that has been announced."""
        return trumps_announced(self.buried, self.trump, self.rules)

    @property
    def trump(self) -> Suit | None:
        """The trump suit, once it is named."""
        return self._deal.settled.trump

    @property
    def melds(self) -> tuple[Melds, ...]:
        """Each seat's meld, hidden or not, or ``()`` until it is counted."""
        return self._deal.settled.melds

    @property
    def team_meld(self) -> tuple[int, ...]:
        """Each team's meld, hidden or not, or ``()`` until it is counted."""
        return showing.team_meld(self.melds, self.rules) if self.melds else ()

    @property
    def trick_points(self) -> tuple[int, ...]:
        """Each team's points so far in this deal: in its tricks, buried, and for the last trick."""
        declarer = self._deal.bidding.declarer
        return points.trick_points(self.tricks, self.buried, declarer, self.rules)

    @property
    def moon(self) -> bool:
        """Whether the declarer has promised every trick of this deal."""
        return self._deal.settled.moon

    @property
    def leader(self) -> int | None:
        """The seat that led, or is to lead, the trick being played. None if there is none."""
        deal = self._deal
        if deal.turn is None or not (deal.trick or self.phase is Phase.PLAY):
            return None
        return left_of(deal.turn, deal.rules, -len(deal.trick))

    @property
    def score_sheet(self) -> tuple[DealScore, ...]:
        """Every deal scored since :func:`new_game`."""
        return self._ledger.score_sheet

    @property
    def throw_ins(self) -> int:
        """How often the cards have been thrown in, counting any that the game started with."""
        return self._ledger.standing.throw_ins

    def __str__(self) -> str:
        return summarise(view_for(self, None))


def view_for(game: Game, seat: int | None) -> View:
    """Return what *seat* may know of *game*. None stands for a spectator.

    >>> game = pr.deal(pr.new_game(pr.SINGLE_DECK), seed=1)
    >>> print(view_for(pr.apply(game, 1, pr.Bid(250)), 2))
    Score 0 to 0. Deal 1, auction: seat 2 to act.
    Dealer: seat 0.
    Seat  Team  Call  Cards
       0     0           12
       1     1   250     12
       2     0           12
       3     1           12
    Seat 2 holds 10♠ J♠ 9♠ 9♠ A♥ 10♥ K♥ 10♦ K♦ A♣ J♣ 9♣
    """
    deal: Deal = checked_deal(game, Game)
    seat = check_viewer(seat, deal.rules)
    to_act = seat is not None and seat == game.turn
    given, received = _own_exchange(deal, seat)
    return View(
        seat=seat,
        hand=unpack(0 if seat is None else deal.held[seat]),
        hand_sizes=tuple([cards.bit_count() for cards in deal.held]),
        legal_actions=listed_actions(game) if to_act else (),
        must_give=deal.rules.pass_cards if to_act and deal.phase == "exchange" else 0,
        given=given,
        received=received,
        step=game.step,
        phase=game.phase,
        turn=game.turn,
        dealer=game.dealer,
        auction=game.auction,
        trump=game.trump,
        melds=showing.seen_by(seat, deal.settled.melds, deal.rules),
        leader=game.leader,
        trick=game.trick,
        tricks=game.tricks,
        scores=game.scores,
        score_sheet=game.score_sheet,
        deals_played=game.deals_played,
        result=game.result,
        rules=game.rules,
        thrown_in=game.thrown_in,
        throw_ins=game.throw_ins,
        moon=game.moon,
        kitty=kitty.seen_by(seat, deal.settled.kitty_taken, deal.bidding.declarer, deal.rules),
        buried=kitty.buried_seen_by(seat, deal.settled.buried, deal.bidding.declarer),
        trumps_buried=game.trumps_buried,
        must_bury=deal.rules.kitty if to_act and deal.phase == "bury" else 0,
    )


def _own_exchange(deal: Deal, seat: int | None) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
    """Return the cards that *seat* has chosen to give, and those that it has received."""
    seen: dict[bool, tuple[Card, ...]] = {}  # by whether the seat gave them
    for handover in deal.settled.handovers:
        arrived = handover in exchange.delivered(deal.settled.handovers, deal.rules)
        seen[seat == handover.giver] = exchange.seen_by(seat, handover, arrived)
    return seen.get(True, ()), seen.get(False, ())
