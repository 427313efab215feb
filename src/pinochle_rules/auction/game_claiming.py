"""Claiming the rest of the tricks, which is many steps, and so no action."""

from pinochle_rules.auction import playing_claims as claims
from pinochle_rules.auction.deal import Deal
from pinochle_rules.auction.game import Game, view_for
from pinochle_rules.cards.packed import distinct
from pinochle_rules.engine.actions import PLAYS, Play
from pinochle_rules.engine.game import Phase, checked_deal
from pinochle_rules.engine.moves import apply, why_illegal
from pinochle_rules.errors import IllegalAction, Violation


def why_illegal_claim(game: Game, seat: int | None) -> Violation | None:
    """Say why *seat* may not claim the remaining tricks, or return None if it may.

    The answer goes only by what that seat may know, so it is safe to enable a button with it.

    >>> print(why_illegal_claim(pr.deal(pr.new_game(pr.BIG_MIKE)), 1))
    You cannot do that now: you must bid or pass.
    """
    deal: Deal = checked_deal(game, Game)
    if game.phase is not Phase.PLAY or seat is None:
        # Whatever stops every card stops a claim.
        return why_illegal(game, seat, Play(next(iter(deal.rules.deck))))
    view = view_for(game, seat)
    if view.trick or not view.tricks:
        return claims.NOT_BETWEEN_TRICKS
    assert view.trump is not None
    played = [card for trick in view.tricks for card in trick.cards]
    unseen = view.rules.deck - played - view.hand - view.buried
    return claims.why_not_claim(view.hand, unseen, view.trump, view.seat == view.turn)


def claim(game: Game, seat: int | None) -> Game:
    """Return the game after *seat* claims the remaining tricks, or raise :class:`IllegalAction`.

    A claim is made between tricks, after the first. The seat on lead may claim if none of its cards
    can be beaten in its suit, and no other hand could have more trumps. Any seat may claim with a
    hand of only trumps, if no other trump is out. The cards are then played as ordinary steps, with
    their events, and the deal is scored.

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
        deal: Deal = checked_deal(game)
        card = claims.claimed_play(distinct(deal.playable), not deal.trick, deal.settled.trump)
        game = apply(game, game.turn, PLAYS[card])
    return game
