"""The state of a game, in three parts that change at different rates.

A Ledger changes once a deal, a Stage with each action before the lead, and a Game with every
card. Playing a card therefore builds one small object, however long the game has run.
"""

from typing import Any, NamedTuple

from attrs import field, frozen

from pinochle_rules import checks
from pinochle_rules.cards.card import Card, Named, Suit
from pinochle_rules.cards.hand import Hand, unpack
from pinochle_rules.game.actions import PLAYS, Action
from pinochle_rules.rules.bidding import Auction
from pinochle_rules.rules.deal_score import DealScore
from pinochle_rules.rules.ending import GameResult
from pinochle_rules.rules.exchange import Gift
from pinochle_rules.rules.melds import Melds
from pinochle_rules.rules.seats import SEATS, left_of
from pinochle_rules.rules.trick_table import Standing
from pinochle_rules.rules.tricks import Trick
from pinochle_rules.ruleset.rule_set import RuleSet


class Phase(Named):
    """What a game is waiting for. Later releases may add to these."""

    DEAL = "deal"
    """A call of :func:`deal`."""
    AUCTION = "auction"
    """A :class:`Bid` or a :class:`Pass`."""
    TRUMP = "trump"
    """The declarer's :class:`NameTrump`."""
    EXCHANGE = "exchange"
    """A :class:`Give`."""
    PLAY = "play"
    """A :class:`Play`, or before the first lead perhaps a :class:`Concede`."""
    OVER = "over"
    """Nothing: the game has a result."""


@frozen
class DealLog:
    """Enough to replay one deal: how the game stood before it, the cards, and the actions."""

    step: int
    dealer: int
    scores: tuple[int, ...]
    hands: tuple[Hand, ...]
    opening: tuple[Action, ...]
    cards: tuple[Card, ...]

    @property
    def actions(self) -> tuple[Action, ...]:
        return (*self.opening, *map(PLAYS.__getitem__, self.cards))


@frozen
class Ledger:
    """The game as it stood when the last deal was scored."""

    rules: RuleSet
    dealer: int
    scores: tuple[int, ...]
    deals_played: int
    step: int = 0
    history: tuple[DealLog, ...] = ()
    score_sheet: tuple[DealScore, ...] = ()
    result: GameResult | None = None


class Stage(NamedTuple):
    """The latest deal, up to its first lead."""

    ledger: Ledger
    phase: Phase
    dealt: tuple[Hand, ...]
    auction: Auction
    actions: tuple[Action, ...] = ()
    trump: Suit | None = None
    gifts: tuple[Gift, ...] = ()
    melds: tuple[Melds, ...] = ()


@frozen(repr=False)
class Game:
    """Everything about a game, hidden cards included. Get one from :func:`new_game`.

    The constructor is not public. Scoring a deal clears nothing: only the next :func:`deal`
    replaces its auction, trump, meld and tricks.
    """

    _stage: Stage
    _hands: tuple[int, ...]  # packed
    turn: int | None
    """The seat to act, or None between deals and at the end."""
    tricks: tuple[Trick, ...]
    """The finished tricks of this deal."""
    trick: tuple[Card, ...]
    """The cards so far in the trick being played."""
    _standing: Standing | None = field(eq=False)
    _playable: int  # the legal cards of the seat to act, packed

    @property
    def rules(self) -> RuleSet:
        """The rules of this game."""
        return self._stage.ledger.rules

    @property
    def phase(self) -> Phase:
        """What the game is waiting for."""
        return self._stage.phase

    @property
    def dealer(self) -> int:
        """The dealer of the deal in progress or, once that is scored, of the next."""
        return self._stage.ledger.dealer

    @property
    def hands(self) -> tuple[Hand, ...]:
        """The cards that each seat holds now."""
        return tuple(map(unpack, self._hands))

    @property
    def auction(self) -> Auction:
        """This deal's auction. It has no calls and no turn before the first deal."""
        return self._stage.auction

    @property
    def trump(self) -> Suit | None:
        """The trump suit, once it is named."""
        return self._stage.trump

    @property
    def melds(self) -> tuple[Melds, ...]:
        """Each seat's meld, or ``()`` until it is shown."""
        return self._stage.melds

    @property
    def leader(self) -> int | None:
        """The seat that led, or is to lead, the trick being played. None outside the play."""
        if self.turn is None or self.phase is not Phase.PLAY:
            return None
        return left_of(self.turn, -len(self.trick))

    @property
    def scores(self) -> tuple[int, ...]:
        """Each team's score, from the deals scored so far."""
        return self._stage.ledger.scores

    @property
    def score_sheet(self) -> tuple[DealScore, ...]:
        """Every deal scored since :func:`new_game`."""
        return self._stage.ledger.score_sheet

    @property
    def deals_played(self) -> int:
        """How many deals have been scored, counting any that the game started with."""
        return self._stage.ledger.deals_played

    @property
    def result(self) -> GameResult | None:
        """How the game ended, or None while it goes on."""
        return self._stage.ledger.result

    @property
    def step(self) -> int:
        """The number of deals and actions so far. A server can refuse a stale move by it."""
        stage = self._stage
        if self.turn is None:
            return stage.ledger.step
        cards_played = SEATS * len(self.tricks) + len(self.trick)
        return stage.ledger.step + 1 + len(stage.actions) + cards_played

    def __repr__(self) -> str:
        turn = "" if self.turn is None else f", seat {self.turn} to act"
        return f"<Game at step {self.step}: {self.phase}{turn}, scores {self.scores}>"


class _Draft(Game):
    """A Game that is not yet frozen."""

    __slots__ = ()
    __init__: Any = object.__init__
    __setattr__ = object.__setattr__
    __delattr__ = object.__delattr__


def game_at(
    stage: Stage,
    hands: tuple[int, ...],
    turn: int | None,
    tricks: tuple[Trick, ...] = (),
    trick: tuple[Card, ...] = (),
    standing: Standing | None = None,
    playable: int = 0,
) -> Game:
    """Build a Game in a third of the time that a frozen class's own constructor takes."""
    draft: Any = _Draft()
    draft._stage = stage
    draft._hands = hands
    draft.turn = turn
    draft.tricks = tricks
    draft.trick = trick
    draft._standing = standing
    draft._playable = playable
    draft.__class__ = Game
    game: Game = draft
    return game


def between_deals(ledger: Ledger) -> Game:
    """Return a game that is waiting for a deal, with no cards on the table."""
    stage = Stage(ledger, Phase.DEAL, (), Auction(ledger.dealer, (), (), None))
    return game_at(stage, (0,) * SEATS, None)


def pack(hands: tuple[Hand, ...]) -> tuple[int, ...]:
    return tuple([hand._bits for hand in hands])


def log_of_deal(game: Game) -> DealLog:
    """Return the deal in progress, as far as it has gone."""
    stage, ledger = game._stage, game._stage.ledger
    cards: list[Card] = []
    for trick in game.tricks:
        cards += trick.cards
    played = (*cards, *game.trick)
    return DealLog(ledger.step, ledger.dealer, ledger.scores, stage.dealt, stage.actions, played)


def check_game(game: Game) -> None:
    if type(game) is not Game:
        checks.instance(game, Game, "game")
