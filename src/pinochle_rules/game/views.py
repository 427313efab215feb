"""What one seat may know of a game."""

from typing import final

from attrs import frozen

from pinochle_rules.cards.card import Card, Suit
from pinochle_rules.cards.hand import Hand, unpack
from pinochle_rules.game.actions import Action
from pinochle_rules.game.legality import listed_actions
from pinochle_rules.game.state import Game, Phase, check_game
from pinochle_rules.rules import exchange
from pinochle_rules.rules.bidding import Auction
from pinochle_rules.rules.deal_score import DealScore
from pinochle_rules.rules.ending import GameResult
from pinochle_rules.rules.melds import Melds
from pinochle_rules.rules.seats import check_seat, partner_of
from pinochle_rules.rules.tricks import Trick
from pinochle_rules.ruleset.rule_set import RuleSet


@final
@frozen(kw_only=True)
class View:
    """All that one seat may know, and nothing else. Get one from :func:`view_for`.

    A field that :class:`Game` has too means the same here.
    """

    seat: int | None
    """Whose view this is, or None for a spectator's."""
    hand: Hand
    """The seat's own cards. A spectator's hand is empty."""
    hand_sizes: tuple[int, ...]
    """How many cards each seat holds."""
    legal_actions: tuple[Action, ...]
    """What the seat may do now. Gifts are too many to list: see ``must_give``."""
    must_give: int
    """How many cards the seat has to give now, or 0."""
    given: tuple[Card, ...]
    """The cards that the seat has chosen to give in this deal's exchange."""
    received: tuple[Card, ...]
    """The cards that have reached the seat in this deal's exchange."""
    step: int
    phase: Phase
    turn: int | None
    dealer: int
    auction: Auction
    trump: Suit | None
    melds: tuple[Melds, ...]
    leader: int | None
    trick: tuple[Card, ...]
    tricks: tuple[Trick, ...]
    scores: tuple[int, ...]
    score_sheet: tuple[DealScore, ...]
    deals_played: int
    result: GameResult | None
    rules: RuleSet


def view_for(game: Game, seat: int | None) -> View:
    """Return what *seat* may know of *game*. None stands for a spectator."""
    check_game(game)
    seat = None if seat is None else check_seat(seat)
    given, received = _own_exchange(game, seat)
    giving = game.phase is Phase.EXCHANGE and seat == game.turn
    return View(
        seat=seat,
        hand=unpack(0 if seat is None else game._hands[seat]),
        hand_sizes=tuple([hand.bit_count() for hand in game._hands]),
        legal_actions=listed_actions(game, seat),
        must_give=game.rules.pass_cards if giving else 0,
        given=given,
        received=received,
        step=game.step,
        phase=game.phase,
        turn=game.turn,
        dealer=game.dealer,
        auction=game.auction,
        trump=game.trump,
        melds=game.melds,
        leader=game.leader,
        trick=game.trick,
        tricks=game.tricks,
        scores=game.scores,
        score_sheet=game.score_sheet,
        deals_played=game.deals_played,
        result=game.result,
        rules=game.rules,
    )


def _own_exchange(game: Game, seat: int | None) -> tuple[exchange.Gift, exchange.Gift]:
    """Return the cards that *seat* has chosen to give, and those that it has received."""
    gifts, declarer = game._stage.gifts, game.auction.declarer
    if not gifts or seat is None or declarer is None:
        return (), ()
    chosen = dict(zip(exchange.givers(declarer, game.rules), gifts, strict=False))
    delivered = dict(exchange.deliveries(gifts, declarer, game.rules))
    return chosen.get(seat, ()), delivered.get(partner_of(seat), ())
