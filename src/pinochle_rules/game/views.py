"""What one seat may know of a game."""

from typing import final

from attrs import field, frozen

from pinochle_rules.cards.card import Card, Suit
from pinochle_rules.cards.hand import Hand, labels, unpack
from pinochle_rules.common.actions import Action
from pinochle_rules.common.arguments import check_viewer
from pinochle_rules.common.engine import listed_actions
from pinochle_rules.common.itemised import Melds
from pinochle_rules.common.result import GameResult
from pinochle_rules.common.state import Phase, checked_deal
from pinochle_rules.common.tricks import Trick
from pinochle_rules.game.deal import Deal
from pinochle_rules.game.state import Game
from pinochle_rules.game.summary import summarise
from pinochle_rules.rules import exchange, kitty
from pinochle_rules.rules.auction.calls import Auction
from pinochle_rules.rules.dealing import ThrowIn
from pinochle_rules.rules.meld import showing
from pinochle_rules.rules.scoring import points
from pinochle_rules.rules.scoring.deal_score import DealScore
from pinochle_rules.ruleset.rule_set import RuleSet


@final
@frozen(kw_only=True)
class View:
    """All that one seat may know, and nothing else. Get one from :func:`view_for`.

    A field that :class:`Game` has too means the same here, less any cards that the seat has not
    seen.
    """

    seat: int | None
    """Whose view this is, or None for a spectator's."""
    hand: Hand
    """The seat's own cards. A spectator's hand is empty."""
    hand_sizes: tuple[int, ...]
    """How many cards each seat holds."""
    legal_actions: tuple[Action, ...]
    """What the seat may do now. For a choice of cards see ``must_give`` and ``must_bury``."""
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
    # These have defaults because older data lacks them.
    thrown_in: ThrowIn | None = None
    throw_ins: int = 0
    moon: bool = False
    kitty: tuple[Card, ...] = ()
    """The kitty, once it is taken, if the seat saw it."""
    buried: tuple[Card, ...] = ()
    """The buried cards, in the declarer's view alone."""
    trumps_buried: int | None = None
    must_bury: int = 0
    """How many cards the seat has to bury now, or 0."""

    # These follow from the rest, so they are worked out afresh when data is read.
    trick_points: tuple[int, ...] = field(init=False, eq=False)
    """By team. Buried counters are in only if the seat saw them, or the deal was played out."""
    team_meld: tuple[int | None, ...] = field(init=False, eq=False)
    """By team, or ``()`` before meld. It is None for a team of which ``melds`` hides any."""

    @trick_points.default
    def _trick_points(self) -> tuple[int, ...]:
        return points.trick_points(self.tricks, self.buried, self.auction.declarer, self.rules)

    @team_meld.default
    def _team_meld(self) -> tuple[int | None, ...]:
        return showing.team_meld_seen(self.seat, self.melds, self.rules)

    def __str__(self) -> str:
        lines = [summarise(self, self.hand_sizes, self.melds)]
        if self.hand:
            lines.append(f"Seat {self.seat} holds {labels(self.hand)}")
        seen = {
            "Kitty": self.kitty,
            "Buried": self.buried,
            "Given": self.given,
            "Received": self.received,
        }
        lines += [f"{name}: {labels(cards)}" for name, cards in seen.items() if cards]
        return "\n".join(lines)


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
