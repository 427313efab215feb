"""What the views of both games have: the part of a game that one seat may know."""

from attrs import frozen

from pinochle_rules import checks
from pinochle_rules.cards.card import Card, Named, Suit
from pinochle_rules.cards.hand import Hand
from pinochle_rules.engine.actions import Action
from pinochle_rules.engine.arguments import check_cards, check_seat
from pinochle_rules.engine.interface import AnyRules
from pinochle_rules.engine.result import GameResult, describe_result
from pinochle_rules.engine.tricks import Trick
from pinochle_rules.engine.voice import Voice
from pinochle_rules.errors import InvalidInput


class Phase(Named):
    """What a game is waiting for. Later releases may add to these."""

    DEAL = "deal"
    """A call of :func:`deal`."""
    AUCTION = "auction"
    """A :class:`Bid` or a :class:`Pass`, or perhaps a :class:`Misdeal`."""
    TRUMP = "trump"
    """The declarer's :class:`NameTrump`, or perhaps a :class:`Concede`."""
    BURY = "bury"
    """The declarer's :class:`Bury`."""
    EXCHANGE = "exchange"
    """A :class:`Give`."""
    MELD = "meld"
    """A :class:`Declare`, where players choose what to meld."""
    PLAY = "play"
    """A :class:`Play`, or at first perhaps a :class:`Concede` or :class:`ShootMoon`."""
    OVER = "over"
    """Nothing: the game has a result."""


@frozen(kw_only=True)
class BaseView:
    """The fields of any view. One that a game has too means the same here."""

    seat: int | None
    """Whose view this is, or None for a spectator's."""
    hand: Hand
    """The seat's own cards, with any that it has melded. A spectator's hand is empty."""
    hand_sizes: tuple[int, ...]
    """How many cards each seat holds."""
    legal_actions: tuple[Action, ...]
    """What the seat may do now. The many ways to give or bury cards are not listed."""
    step: int
    phase: Phase
    turn: int | None
    dealer: int
    trump: Suit | None
    trick: tuple[Card, ...]
    tricks: tuple[Trick, ...]
    scores: tuple[int, ...]
    deals_played: int
    result: GameResult | None

    def _cards_to_pick(self) -> int:
        """Return how many cards the seat has to give or bury now."""
        return 0

    def _meld_called(self, name: str) -> Action | None:
        """Read a typed *name* of a meld, in lower case. Return None if no meld has that name."""
        raise NotImplementedError


def check_is_view(view: BaseView) -> None:
    if not isinstance(view, BaseView):
        raise InvalidInput(f"view must be a View, from view_for, not {checks.show(view)}")


def progress(view: BaseView, rules: AnyRules) -> str:
    """Say how far the game has got, for the first line of a printed view."""
    if view.result:
        return describe_result(view.result, Voice(rules.players, rules.teams))
    if view.turn is None:
        return f"Waiting for deal {view.deals_played + 1}."
    return f"Deal {view.deals_played + 1}, {view.phase}: seat {view.turn} to act."


def check_shared_fields(view: BaseView, rules: AnyRules, other_seats: list[int | None]) -> None:
    """Refuse a view from outside whose seats, tricks or scores do not fit its table."""
    seats = [view.seat, view.turn, view.dealer, *other_seats]
    for trick in view.tricks:
        check_cards(trick.cards, "each finished trick", rules.players, rules.players)
        seats += [trick.leader, trick.winner]
    if view.result:
        seats.append(view.result.seat)
        checks.whole_number(view.result.winner or 0, "result.winner", 0, rules.teams - 1)
    for seat in seats:
        check_seat(seat or 0, rules, "each seat in a view")
    check_cards(view.trick, "trick", 0, rules.players - 1)
    checks.sequence(view.hand_sizes, "hand_sizes", rules.players)
    checks.sequence(view.scores, "scores", rules.teams)
