"""A player good enough to fill a seat, by rules of thumb alone."""

from pinochle_rules.auction.player import bidding, card_play, first_lead, giving
from pinochle_rules.auction.player.valuing import prospects
from pinochle_rules.auction.player.weights import TUNED, Weights
from pinochle_rules.auction.view import View
from pinochle_rules.engine.actions import PLAYS, Action, Concede, NameTrump, Play, ShootMoon
from pinochle_rules.engine.view import Phase
from pinochle_rules.errors import InvalidInput


def usual_action(view: View, seat: int, key: bytes, weights: Weights = TUNED) -> Action:
    """Choose for the *seat* to act. The seed's *key* only settles ties between cards."""
    trump, legal = view.trump, view.legal_actions
    if view.phase is Phase.AUCTION and bidding.calls_to_weigh(view):
        return bidding.choose_call(view, seat, weights)
    if view.phase is Phase.TRUMP and (choices := prospects(view.hand, view.rules, weights.valuing)):
        gives_up = Concede() in legal and first_lead.should_concede_early(view, seat, weights)
        return Concede() if gives_up else NameTrump(choices[0].trump)
    if view.phase is Phase.MELD and legal:
        return legal[0]  # all of the hand's meld
    if trump and 0 < (view.must_give or view.must_bury) <= len(view.hand):
        return giving.choose_cards(view, trump, weights.giving)

    cards = [action.card for action in legal if type(action) is Play]
    if not (cards and trump and view.melds) or None in (view.auction.declarer, view.leader):
        raise InvalidInput("no game leads to this view: its seat is to act, but has no action")
    others = legal[len(cards) :]
    if ShootMoon() in others and first_lead.should_shoot_moon(view, seat, trump):
        return ShootMoon()
    if Concede() in others and first_lead.should_concede(view, seat, trump, weights):
        return Concede()
    return PLAYS[card_play.choose_card(view, seat, trump, cards, key, weights.playing)]
