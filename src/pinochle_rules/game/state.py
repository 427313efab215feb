"""The state of a game: a ledger of the finished deals, the latest deal, and its log."""

from collections.abc import Callable
from operator import attrgetter
from typing import Any

from attrs import field, frozen

from pinochle_rules import checks
from pinochle_rules.cards.card import Card, Named, Suit
from pinochle_rules.cards.hand import Hand
from pinochle_rules.common.actions import Action, amount_of
from pinochle_rules.common.itemised import Melds
from pinochle_rules.common.tricks import Trick
from pinochle_rules.game.deal import Deal, with_cards
from pinochle_rules.game.drafts import draft_of
from pinochle_rules.game.ledger import Ledger
from pinochle_rules.game.log import Log, actions_in, log_of
from pinochle_rules.game.summary import summarise
from pinochle_rules.rules.auction.calls import Auction
from pinochle_rules.rules.dealing import ThrowIn
from pinochle_rules.rules.ending import GameResult
from pinochle_rules.rules.kitty import left_over, trumps_announced
from pinochle_rules.rules.meld import showing
from pinochle_rules.rules.scoring.deal_score import DealScore
from pinochle_rules.rules.seating import left_of
from pinochle_rules.ruleset.rule_set import RuleSet


class Phase(Named):
    """What a game is waiting for. Later releases may add to these."""

    DEAL = "deal"
    """A call of :func:`deal`."""
    AUCTION = "auction"
    """A :class:`Bid` or a :class:`Pass`, or perhaps a :class:`Misdeal`."""
    TRUMP = "trump"
    """The declarer's :class:`NameTrump`."""
    BURY = "bury"
    """The declarer's :class:`Bury`."""
    EXCHANGE = "exchange"
    """A :class:`Give`."""
    PLAY = "play"
    """A :class:`Play`, or at first perhaps a :class:`Concede` or :class:`ShootMoon`."""
    OVER = "over"
    """Nothing: the game has a result."""


_PHASE_NAMED = {str(phase): phase for phase in Phase}


@frozen(repr=False, getstate_setstate=False)
class Game:
    """Everything about a game, hidden cards included. Get one from :func:`new_game`.

    The constructor is not public. Scoring a deal clears nothing: only the next :func:`deal`
    replaces its auction, trump, meld and tricks. Printing a game shows no hidden card.
    """

    _ledger: Ledger
    _deal: Deal
    _log: Log = field(eq=actions_in)  # too deep to compare, or to pickle, as it is
    _before: Deal | None = field(eq=False)
    """The deal before the latest action, so that telling of that action takes no replay."""
    step: int
    """The number of deals and actions so far. A server can refuse a stale move by it."""
    turn: int | None
    """The seat to act, or None between deals and at the end."""

    @property
    def rules(self) -> RuleSet:
        """The rules of this game."""
        return self._deal.rules

    @property
    def phase(self) -> Phase:
        """What the game is waiting for."""
        if self._deal.turn is None:
            return Phase.OVER if self.result else Phase.DEAL
        return _PHASE_NAMED[self._deal.phase]

    @property
    def dealer(self) -> int:
        """The dealer of the deal in progress or, once that is over, of the next."""
        return self._ledger.tally.dealer

    @property
    def hands(self) -> tuple[Hand, ...]:
        """The cards that each seat holds now."""
        return self._deal.hands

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
    def moon(self) -> bool:
        """Whether the declarer has promised every trick of this deal."""
        return self._deal.settled.moon

    @property
    def leader(self) -> int | None:
        """The seat that led, or is to lead, the trick being played. None outside the play."""
        deal = self._deal
        if deal.turn is None or deal.phase != "play":
            return None
        return left_of(deal.turn, deal.rules, -len(deal.trick))

    @property
    def trick(self) -> tuple[Card, ...]:
        """The cards so far in the trick being played."""
        return self._deal.trick

    @property
    def tricks(self) -> tuple[Trick, ...]:
        """The finished tricks of this deal."""
        return self._deal.tricks

    @property
    def scores(self) -> tuple[int, ...]:
        """Each team's score, from the deals scored so far."""
        return self._ledger.tally.scores

    @property
    def score_sheet(self) -> tuple[DealScore, ...]:
        """Every deal scored since :func:`new_game`."""
        return self._ledger.score_sheet

    @property
    def deals_played(self) -> int:
        """How many deals have been scored, counting any that the game started with."""
        return self._ledger.tally.deals_played

    @property
    def throw_ins(self) -> int:
        """How often the cards have been thrown in, counting any that the game started with."""
        return self._ledger.tally.throw_ins

    @property
    def result(self) -> GameResult | None:
        """How the game ended, or None while it goes on."""
        return self._ledger.result

    def __reduce__(self) -> tuple[Any, ...]:
        return _restored, (self._ledger, self._deal, actions_in(self._log), self._before, self.step)

    def __repr__(self) -> str:
        turn = "" if self.turn is None else f", seat {self.turn} to act"
        return f"<Game at step {self.step}: {self.phase}{turn}, scores {self.scores}>"

    def __str__(self) -> str:
        return summarise(
            self, [*map(len, self.hands)], showing.seen_by(None, self.melds, self.rules)
        )


# These are the ways into and out of a Game for the rest of the library.
parts_of: Callable[[Game], tuple[Ledger, Deal, Log]] = attrgetter("_ledger", "_deal", "_log")
_Draft = draft_of(Game)


def latest_step(game: Game) -> tuple[Deal, Action] | None:
    """Return the latest action and the deal before it, or None if the cards are just dealt."""
    return (game._before, game._log[1]) if game._before and game._log else None


def checked_deal(game: Game) -> Deal:
    """Return the latest deal of a caller's *game*, if it is a Game."""
    if type(game) is not Game:
        checks.instance(game, Game, "game")
    return game._deal


def advanced(game: Game, action: Action, deal: Deal) -> Game:
    """Return *game* with one more action in its log, and the deal that it led to."""
    new = _Draft()
    new._deal = deal
    new._before = game._deal
    new._log = game._log, action
    new.step = game.step + 1
    new._ledger = game._ledger
    new.turn = deal.turn
    if deal.turn is None:
        new._ledger = game._ledger.after(deal, actions_in(new._log))
    new.__class__ = Game
    return new  # type: ignore[no-any-return]


def between_deals(ledger: Ledger, rules: RuleSet) -> Game:
    """Return a game that is waiting for a deal, with no cards on the table."""
    no_cards = with_cards((Hand(),) * rules.players, ledger.tally.dealer, rules)
    return Game(ledger, no_cards, None, None, ledger.tally.step, None)


def _restored(
    ledger: Ledger, deal: Deal, actions: tuple[Action, ...], before: Deal | None, step: int
) -> Game:
    return Game(ledger, deal, log_of(actions), before, step, deal.turn)
