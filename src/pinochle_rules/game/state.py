"""The state of a game with an auction."""

from typing import ClassVar

from pinochle_rules.cards.card import Card, Suit
from pinochle_rules.common.actions import amount_of
from pinochle_rules.common.itemised import Melds
from pinochle_rules.common.ledger import actions_in
from pinochle_rules.common.state import BaseGame, Flow, Phase
from pinochle_rules.game import flow
from pinochle_rules.game.deal import Deal
from pinochle_rules.game.events import AnyEvent
from pinochle_rules.game.summary import summarise
from pinochle_rules.rules.auction.calls import Auction
from pinochle_rules.rules.dealing import ThrowIn
from pinochle_rules.rules.kitty import left_over, trumps_announced
from pinochle_rules.rules.meld import showing
from pinochle_rules.rules.scoring import points
from pinochle_rules.rules.scoring.deal_score import DealScore
from pinochle_rules.rules.seating import left_of
from pinochle_rules.ruleset.rule_set import RuleSet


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
        return summarise(
            self, [*map(len, self.hands)], showing.seen_by(None, self.melds, self.rules)
        )
