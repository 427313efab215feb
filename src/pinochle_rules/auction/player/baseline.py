"""A player good enough to fill a seat, by rules of thumb alone."""

from pinochle_rules.auction.meld_counting import count_meld
from pinochle_rules.auction.player import bidding, card_play, first_lead, giving
from pinochle_rules.auction.player.valuing import prospects
from pinochle_rules.auction.player.weights import TUNED, Weights
from pinochle_rules.auction.view import View
from pinochle_rules.cards.hand import Hand
from pinochle_rules.engine.actions import (
    PLAYS,
    Action,
    Concede,
    NameTrump,
    Play,
    ShootMoon,
    cards_in,
)
from pinochle_rules.engine.view import Phase
from pinochle_rules.errors import InvalidInput


def usual_action(view: View, seat: int, key: bytes, weights: Weights = TUNED) -> Action:
    """Choose among the view's legal actions. The seed's *key* only settles ties between cards."""
    trump, legal = view.trump, view.legal_actions
    if len(legal) == 1:
        return legal[0]
    if view.phase is Phase.AUCTION and bidding.calls_to_weigh(view):
        return bidding.choose_call(view, seat, weights)
    if view.phase is Phase.TRUMP:
        for prospect in prospects(view.hand, view.rules, weights.valuing):
            if NameTrump(prospect.trump) in legal:
                gives_up = Concede() in legal and first_lead.should_concede_early(
                    view, seat, weights
                )
                return Concede() if gives_up else NameTrump(prospect.trump)
    if view.phase is Phase.MELD and legal:
        return max(legal, key=lambda each: _meld_shown(each, view))
    if trump and 0 < (view.must_give or view.must_bury) <= len(view.hand):
        return giving.choose_cards(view, trump, weights.giving)

    if not (legal and trump and view.melds) or None in (view.auction.declarer, view.leader):
        raise InvalidInput("no game leads to this view: its seat is to act, but has no action")
    cards = [action.card for action in legal if type(action) is Play]
    others = legal[len(cards) :]
    if ShootMoon() in others and first_lead.should_shoot_moon(view, seat, trump):
        return ShootMoon()
    if not cards or (Concede() in others and first_lead.should_concede(view, seat, trump, weights)):
        return Concede()
    return PLAYS[card_play.choose_card(view, seat, trump, cards, key, weights.playing)]


def _meld_shown(action: Action, view: View) -> tuple[bool, int]:
    """Rank a declaration: a meld that wins the game comes before any number of points."""
    melds = count_meld(Hand(cards_in(action)), view.trump, view.rules)
    return melds.wins_game, melds.total
