"""The state of a two-handed game, what of it each seat may see, and starting a game or a deal."""

from collections.abc import Sequence
from typing import ClassVar

from pinochle_rules import checks
from pinochle_rules.cards.card import Card, Suit
from pinochle_rules.cards.hand import unpack
from pinochle_rules.engine.arguments import check_by_team, check_deck, check_seat, check_viewer
from pinochle_rules.engine.game import BaseGame, Flow, checked_deal, waiting
from pinochle_rules.engine.ledger import Ledger, Standing
from pinochle_rules.engine.moves import check_waiting, legal_actions, with_cards
from pinochle_rules.engine.shuffle import Seed, seed_or_entropy, shuffled
from pinochle_rules.errors import InvalidInput
from pinochle_rules.two_handed import flow
from pinochle_rules.two_handed.deal import Deal
from pinochle_rules.two_handed.events import AnyEvent
from pinochle_rules.two_handed.melding import Tabled
from pinochle_rules.two_handed.options import CLASSIC, Rules, check_rules
from pinochle_rules.two_handed.scoring import DealScore, result_after_deal
from pinochle_rules.two_handed.view import View


class Game(BaseGame[AnyEvent]):
    """Everything about a two-handed game, hidden cards included. Get one from :func:`new_game`.

    Each seat is a team, and its ``hands`` include the cards on the table. A deal that is scored
    stays as it ended until the next. Printing a game shows no hidden card.
    """

    __slots__ = ()
    _flow: ClassVar[Flow] = flow
    _deal: Deal

    @property
    def rules(self) -> Rules:
        """The rules of this game."""
        return self._deal.rules

    @property
    def trump(self) -> Suit | None:
        """The trump suit, once the cards are dealt."""
        return self._deal.trump if self._deal.dealt else None

    @property
    def turned(self) -> Card | None:
        """The card that lies face up under the stock, until it is drawn."""
        return self._deal.turned

    @property
    def stock(self) -> tuple[Card, ...]:
        """The cards still to be drawn, top first, without the turned card."""
        return self._deal.stock

    @property
    def tabled(self) -> tuple[Tabled, ...]:
        """Each seat's cards on the table, oldest first, each paired with its kinds of meld."""
        return self._deal.tabled

    @property
    def meld_points(self) -> tuple[int, ...]:
        """What each seat has scored for melds and dixes in this deal."""
        return self._deal.meld_points

    @property
    def trick_points(self) -> tuple[int, ...]:
        """What each seat has taken in this deal's tricks, not rounded."""
        return self._deal.trick_points

    @property
    def target(self) -> int | None:
        """The score that now wins, or None if none does."""
        return self._ledger.standing.target

    @property
    def score_sheet(self) -> tuple[DealScore, ...]:
        """Every deal scored since :func:`new_game`."""
        return self._ledger.score_sheet

    def __str__(self) -> str:
        return str(view_for(self, None))


def view_for(game: Game, seat: int | None) -> View:
    """Return what *seat* may know of *game*. None stands for a spectator.

    >>> print(view_for(pr.two_handed.deal(pr.two_handed.new_game(), seed=1), 1))
    Score 0 to 0, playing to 1000. Deal 1, play: seat 1 to act.
    Trump: spades. Stock: 23 over Q♠.
    Seat  Meld  Trick points  On the table
       0     0             0
       1     0             0
    Seat 1 holds A♠ 10♠ 9♠ A♥ Q♥ A♦ 10♦ Q♦ 9♦ 10♣ Q♣ Q♣
    """
    deal: Deal = checked_deal(game, Game)
    seat = check_viewer(seat, deal.rules)
    return View(
        seat=seat,
        hand=unpack(0 if seat is None else deal.held[seat]),
        hand_sizes=tuple([cards.bit_count() for cards in deal.held]),
        legal_actions=legal_actions(game, seat),
        stock_left=len(deal.stock),
        known=tuple(map(unpack, deal.known)),
        **{name: getattr(game, name) for name in _FACE_UP},
    )


_FACE_UP = (
    *("step", "phase", "turn", "dealer", "trump", "turned", "tabled", "trick", "tricks"),
    *("meld_points", "trick_points", "scores", "target", "score_sheet", "deals_played"),
    *("result", "rules"),
)


def new_game(
    rules: Rules = CLASSIC,
    *,
    dealer: int = 0,
    scores: Sequence[int] = (0, 0),
    deals_played: int = 0,
    target: int | None = None,
) -> Game:
    """Start a game that is waiting for its first :func:`deal`.

    To take up a game that is under way, give its *scores* and *deals_played*, and its *target* if
    that has been raised.

    >>> new_game(scores=(1040, 1010), target=1250).target
    1250
    """
    check_rules(rules)
    dealer = check_seat(dealer, rules, "dealer")
    scores = check_by_team(scores, rules, "scores", low=-checks.LARGEST_NUMBER)
    deals_played = checks.whole_number(deals_played, "deals_played")
    if target is not None and rules.winning_score is None:
        raise InvalidInput("target is given, but these rules have no winning_score")
    target = rules.winning_score if target is None else checks.whole_number(target, "target", 1)
    # A target that has just been raised is not tested until after another deal.
    tested = target if target == rules.winning_score else None
    if result := result_after_deal(scores, tested, deals_played, rules)[0]:
        raise InvalidInput(
            f"a game with scores {scores} and deals_played {deals_played} is already over: "
            f"{result.reason} is {getattr(rules, result.reason)}"
        )
    return waiting(Game, Ledger(Standing(dealer, scores, deals_played, target=target)), rules)


def deal(game: Game, *, seed: Seed | None = None, deck: Sequence[Card] | None = None) -> Game:
    """Deal the cards, and turn up trump.

    Give a *seed*, or a *deck* with its top card first. With neither, the operating system's entropy
    shuffles. One seed fixes every deal of a game, so a server should pass none.

    >>> deal(new_game(), seed=6)
    <Game at step 1: play, seat 1 to act, scores (0, 0)>
    """
    checked_deal(game, Game)
    if seed is not None and deck is not None:
        raise InvalidInput("give at most one of seed and deck")
    check_waiting(game)
    if deck is not None:
        return with_cards(game, check_deck(deck, Rules.deck))
    return with_cards(game, shuffled(Rules.deck, seed_or_entropy(seed), game.deals_played))
