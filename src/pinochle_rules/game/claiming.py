"""Claiming the rest of the tricks, which is many steps, and so no action."""

from pinochle_rules.cards.packed import distinct
from pinochle_rules.common.actions import PLAYS, Play
from pinochle_rules.common.engine import apply, why_illegal
from pinochle_rules.common.state import Phase, checked_deal
from pinochle_rules.errors import IllegalAction, Violation
from pinochle_rules.game.deal import Deal
from pinochle_rules.game.state import Game
from pinochle_rules.rules.play import claims


def why_illegal_claim(game: Game, seat: int | None) -> Violation | None:
    """Say why *seat* may not claim the remaining tricks, or return None if it may.

    Its answer depends on cards that the seat cannot see. Wait for a player's claim before calling
    it: a button that it greyed out would give those cards away.

    >>> print(why_illegal_claim(pr.deal(pr.new_game(pr.BIG_MIKE)), 1))
    You cannot do that now: you must bid or pass.
    """
    deal: Deal = checked_deal(game, Game)
    untimely = why_illegal(game, seat, Play(next(iter(deal.rules.deck))))
    if untimely and (seat != game.turn or game.phase is not Phase.PLAY):
        return untimely  # whatever stops every card stops a claim
    if deal.trick or not deal.tricks:
        return claims.NOT_LEADING
    assert deal.turn is not None
    assert deal.settled.trump is not None
    return claims.why_not_claim(deal.turn, deal.hands, deal.settled.trump, deal.rules)


def claim(game: Game, seat: int | None) -> Game:
    """Return the game after *seat* claims the remaining tricks, or raise :class:`IllegalAction`.

    A seat may claim in place of any lead but the first, if it has only trumps and no opponent has
    one; or if no other seat has more trumps, or a higher card in one of its suits. The cards are
    then played as ordinary steps, with their events, and the deal is scored.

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
