"""A player good enough to fill a seat."""

from pinochle_rules import checks
from pinochle_rules.bots import bidding, card_play, giving
from pinochle_rules.errors import InvalidInput
from pinochle_rules.game.actions import PLAYS, Action, Concede, Give, NameTrump, Play
from pinochle_rules.game.state import Phase
from pinochle_rules.game.views import View
from pinochle_rules.rules.shuffle import Seed, seed_key


def choose_action(view: View, seed: Seed) -> Action:
    """Choose a legal action for the seat whose view this is, which must be the seat to act.

    The same view and seed give the same action. The seed only settles ties between cards.
    """
    checks.instance(view, View, "view")
    luck = seed_key(seed)
    seat, trump = view.seat, view.trump
    if seat is None or seat != view.turn:
        raise InvalidInput("there is nothing to choose: it is not the turn of this view's seat")

    if view.phase is Phase.AUCTION:
        return bidding.choose_call(view, seat)
    if view.phase is Phase.TRUMP and (suit := bidding.best_trump(view.hand, view.rules)):
        return NameTrump(suit)
    if view.must_give and trump:
        return Give(giving.choose_gift(view, trump))
    cards = [action.card for action in view.legal_actions if type(action) is Play]
    if not (cards and trump):
        raise InvalidInput("no game leads to this view: its seat is to act, but has no action")
    if type(view.legal_actions[-1]) is Concede and bidding.is_hopeless(view, seat, trump):
        return Concede()
    return PLAYS[card_play.choose_card(view, seat, trump, cards, luck)]
