"""The state of a two-handed game, what of it each seat may see, and starting one."""

from collections.abc import Sequence

from pinochle_rules import checks
from pinochle_rules.cards.card import Card, Suit
from pinochle_rules.cards.hand import unpack
from pinochle_rules.engine.arguments import check_by_team, check_seat
from pinochle_rules.engine.game import BaseGame, already_over
from pinochle_rules.engine.interface import Standing
from pinochle_rules.engine.ledger import Ledger
from pinochle_rules.engine.moves import listed_actions
from pinochle_rules.two_handed.deal_state import Deal, Tabled
from pinochle_rules.two_handed.ending import check_target, result_after_deal
from pinochle_rules.two_handed.events import AnyEvent
from pinochle_rules.two_handed.flow import TwoHandedFlow
from pinochle_rules.two_handed.options import CLASSIC, Rules, check_rules
from pinochle_rules.two_handed.scoring import DealScore
from pinochle_rules.two_handed.view import View


class Game(BaseGame[Rules, Deal, DealScore, View, AnyEvent]):
    """Everything about a two-handed game, hidden cards included. Get one from :func:`new_game`.

    Each seat is a team, and its ``hands`` include the cards on the table. A deal that is scored
    stays as it ended until the next. Printing a game shows no hidden card.
    """

    __slots__ = ()
    _flow = TwoHandedFlow()

    @property
    def trump(self) -> Suit | None:
        """The trump suit, once the cards are dealt."""
        return self._deal.trump if self._deal.deck else None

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

    def _view(self, seat: int | None) -> View:
        deal = self._deal
        return View(
            seat=seat,
            hand=unpack(0 if seat is None else deal.held[seat]),
            hand_sizes=tuple([cards.bit_count() for cards in deal.held]),
            legal_actions=listed_actions(self, seat),
            stock_left=len(deal.stock),
            known=tuple(map(unpack, deal.known)),
            step=self.step,
            phase=self.phase,
            turn=self.turn,
            dealer=self.dealer,
            trump=self.trump,
            turned=self.turned,
            tabled=self.tabled,
            trick=self.trick,
            tricks=self.tricks,
            meld_points=self.meld_points,
            trick_points=self.trick_points,
            scores=self.scores,
            target=self.target,
            score_sheet=self.score_sheet,
            deals_played=self.deals_played,
            result=self.result,
            rules=self.rules,
        )


def new_game(
    rules: Rules = CLASSIC,
    *,
    dealer: int = 0,
    scores: Sequence[int] | None = None,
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
    scores = check_by_team(
        (0, 0) if scores is None else scores, rules, "scores", low=-checks.LARGEST_NUMBER
    )
    deals_played = checks.whole_number(deals_played, "deals_played")
    target = check_target(target, rules)
    # A target that has just been raised is not tested until after another deal.
    tested = target if target == rules.winning_score else None
    if result := result_after_deal(scores, tested, deals_played, rules)[0]:
        raise already_over(result, scores, deals_played, rules)
    return Game._waiting(rules, Ledger(Standing(dealer, scores, deals_played, target=target)))
