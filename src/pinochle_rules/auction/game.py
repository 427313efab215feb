"""A game with an auction: its state, what each seat may see of it, starting one, and claiming."""

from collections.abc import Sequence

from pinochle_rules import checks
from pinochle_rules.auction.bidding import Auction, with_calls
from pinochle_rules.auction.deal_score import DealScore
from pinochle_rules.auction.deal_state import Deal
from pinochle_rules.auction.dealing import ThrowIn
from pinochle_rules.auction.ending import sure_result
from pinochle_rules.auction.events import AnyEvent
from pinochle_rules.auction.exchange import own_exchange
from pinochle_rules.auction.flow import AuctionFlow
from pinochle_rules.auction.kitty import buried_seen_by, kitty_seen_by, left_over, trumps_announced
from pinochle_rules.auction.melding import melds_seen_by, team_meld
from pinochle_rules.auction.options import RuleSet, check_rules
from pinochle_rules.auction.playing import NOT_BETWEEN_TRICKS, claimed_play, why_not_claim
from pinochle_rules.auction.scoring import trick_points
from pinochle_rules.auction.view import View
from pinochle_rules.cards.card import Card, Suit
from pinochle_rules.cards.hand import unpack
from pinochle_rules.cards.packed import distinct
from pinochle_rules.engine.actions import PLAYS, Play, amount_of
from pinochle_rules.engine.arguments import check_by_team, check_seat
from pinochle_rules.engine.game import AnyGame, BaseGame, GameT, already_over, check_game, view_for
from pinochle_rules.engine.interface import Standing
from pinochle_rules.engine.ledger import Ledger, actions_in
from pinochle_rules.engine.melds import Melds
from pinochle_rules.engine.moves import apply, listed_actions, why_illegal
from pinochle_rules.engine.view import Phase
from pinochle_rules.errors import IllegalAction, InvalidInput, Violation


class Game(BaseGame[RuleSet, Deal, DealScore, View, AnyEvent]):
    """Everything about a game, hidden cards included. Get one from :func:`new_game`.

    The constructor is not public. Scoring a deal clears nothing: only the next :func:`deal`
    replaces its auction, trump, meld and tricks. Printing a game shows no hidden card.
    """

    __slots__ = ()
    _flow = AuctionFlow()

    @property
    def auction(self) -> Auction:
        """This deal's auction. It has no calls and no turn before the first deal."""
        bidding = self._deal.bidding
        calls = actions_in(self._log)[: bidding.calls_made]
        return with_calls(bidding, [*map(amount_of, calls)], self.rules)

    @property
    def thrown_in(self) -> ThrowIn | None:
        """Why these cards were thrown in: ``"misdeal"`` or ``"all_passed"``. None if not."""
        return self._deal.facts.thrown_in

    @property
    def kitty(self) -> tuple[Card, ...]:
        """The cards dealt to the kitty, taken yet or not."""
        return left_over(self._deal.facts.dealt, self.rules) if any(self._deal.facts.dealt) else ()

    @property
    def buried(self) -> tuple[Card, ...]:
        """The cards that the declarer has buried."""
        return self._deal.facts.buried

    @property
    def trumps_buried(self) -> int | None:
        """How many of those are trumps, or None unless that has been announced."""
        return trumps_announced(self.buried, self.trump, self.rules)

    @property
    def trump(self) -> Suit | None:
        """The trump suit, once it is named."""
        return self._deal.facts.trump

    @property
    def melds(self) -> tuple[Melds, ...]:
        """Each seat's meld, hidden or not, or ``()`` until it is counted."""
        return self._deal.facts.melds

    @property
    def team_meld(self) -> tuple[int, ...]:
        """Each team's meld, hidden or not, or ``()`` until it is counted."""
        return team_meld(self.melds, self.rules) if self.melds else ()

    @property
    def trick_points(self) -> tuple[int, ...]:
        """Each team's points so far in this deal: in its tricks, buried, and for the last trick."""
        declarer = self._deal.bidding.declarer
        return trick_points(self.tricks, self.buried, declarer, self.rules)

    @property
    def moon(self) -> bool:
        """Whether the declarer has promised every trick of this deal."""
        return self._deal.facts.moon

    @property
    def throw_ins(self) -> int:
        """How often the cards have been thrown in, counting any that the game started with."""
        return self._ledger.standing.throw_ins

    def _view(self, seat: int | None) -> View:
        deal = self._deal
        to_act = seat is not None and seat == self.turn
        given, received = own_exchange(deal, seat)
        return View(
            seat=seat,
            hand=unpack(0 if seat is None else deal.held[seat]),
            hand_sizes=tuple([cards.bit_count() for cards in deal.held]),
            legal_actions=listed_actions(self, seat),
            must_give=deal.rules.pass_cards if to_act and deal.phase == "exchange" else 0,
            given=given,
            received=received,
            step=self.step,
            phase=self.phase,
            turn=self.turn,
            dealer=self.dealer,
            auction=self.auction,
            trump=self.trump,
            melds=melds_seen_by(seat, deal.facts.melds, deal.rules),
            leader=self.leader,
            trick=self.trick,
            tricks=self.tricks,
            scores=self.scores,
            score_sheet=self.score_sheet,
            deals_played=self.deals_played,
            result=self.result,
            rules=self.rules,
            thrown_in=self.thrown_in,
            throw_ins=self.throw_ins,
            moon=self.moon,
            kitty=kitty_seen_by(seat, deal.facts.kitty_taken, deal.bidding.declarer, deal.rules),
            buried=buried_seen_by(seat, deal.facts.buried, deal.bidding.declarer),
            trumps_buried=self.trumps_buried,
            must_bury=deal.rules.kitty if to_act and deal.phase == "bury" else 0,
        )


def new_game(
    rules: RuleSet,
    *,
    dealer: int = 0,
    scores: Sequence[int] | None = None,
    deals_played: int = 0,
    throw_ins: int = 0,
) -> Game:
    """Start a game with an auction. The public ``new_game`` takes either game."""
    check_rules(rules)
    dealer = check_seat(dealer, rules, "dealer")
    deals_played = checks.whole_number(deals_played, "deals_played")
    throw_ins = checks.whole_number(throw_ins, "throw_ins")
    if scores is None:
        scores = (0,) * rules.teams
    scores = check_by_team(scores, rules, "scores", low=-checks.LARGEST_NUMBER)
    if result := sure_result(scores, deals_played, rules):
        raise already_over(result, scores, deals_played, rules)
    return Game._waiting(rules, Ledger(Standing(dealer, scores, deals_played, throw_ins)))


def why_illegal_claim(game: AnyGame, seat: int | None) -> Violation | None:
    """Say why *seat* may not claim the remaining tricks, or return None if it may.

    The answer goes only by what that seat may know, so it is safe to enable a button with it.

    >>> print(why_illegal_claim(pr.deal(pr.new_game(pr.BIG_MIKE)), 1))
    You cannot do that now: you must bid or pass.
    """
    check_game(game)
    if not isinstance(game, Game):
        raise InvalidInput("the two-handed game has no claim")
    if game.phase is not Phase.PLAY or seat is None:
        # Outside the play, a claim is refused for the same reason as any card would be.
        return why_illegal(game, seat, Play(next(iter(game.rules.deck))))
    view = view_for(game, seat)
    if view.trick or not view.tricks:
        return NOT_BETWEEN_TRICKS
    assert view.trump is not None
    played = [card for trick in view.tricks for card in trick.cards]
    unseen = view.rules.deck - played - view.hand - view.buried
    return why_not_claim(view.hand, unseen, view.trump, view.seat == view.turn)


def claim(game: GameT, seat: int | None) -> GameT:
    """Return the game after *seat* claims the remaining tricks, or raise :class:`IllegalAction`.

    A claim is made between tricks, after the first. The seat on lead may claim if none of its cards
    can be beaten in its suit, and no other hand could have more trumps. Any seat may claim with a
    hand of only trumps, if no other trump is out. The cards are then played as ordinary steps, with
    their events, and the deal is scored. The two-handed game has no claim.

    >>> suits = [pr.Hand.parse(f"{suit}: " + "ATKQJ" * 4) for suit in "SHDC"]
    >>> game = pr.deal(pr.new_game(pr.BIG_MIKE), hands=suits)
    >>> for action in "pass,pass,pass,trump S,play AS,play JH,play JD,play JC".split(","):
    ...     game = pr.apply(game, game.turn, pr.parse_action(action))
    >>> claim(game, 0).trick_points
    (50, 0)
    """
    if violation := why_illegal_claim(game, seat):
        raise IllegalAction(violation)
    while game.turn is not None:
        deal = game._deal
        assert isinstance(deal, Deal)
        card = claimed_play(distinct(deal.playable), not deal.trick, deal.facts.trump)
        game = apply(game, game.turn, PLAYS[card])
    return game
