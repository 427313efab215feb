"""The baseline: a player good enough to fill a seat, by rules of thumb alone.

This file hands each phase to its rules of thumb, and has those for conceding and for the moon.
"""

from pinochle_rules.auction.meld_counting import count_meld
from pinochle_rules.auction.options import deck_counters
from pinochle_rules.auction.player import bidding, giving
from pinochle_rules.auction.player.card_play import cards_by_seat, choose_card, tactics_in
from pinochle_rules.auction.player.forecast import Contract, Forecast, played_out, worth_of
from pinochle_rules.auction.player.stakes import stakes_in_play
from pinochle_rules.auction.player.valuing import length, prospects, share_for, tricks_in
from pinochle_rules.auction.player.weights import TUNED, Weights
from pinochle_rules.auction.view import View
from pinochle_rules.cards import packed
from pinochle_rules.cards.card import Suit
from pinochle_rules.cards.hand import Hand, pack
from pinochle_rules.engine.actions import (
    PLAYS,
    Action,
    Concede,
    NameTrump,
    Play,
    ShootMoon,
    cards_in,
)
from pinochle_rules.engine.tricks import HIGHER_THAN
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
                gives_up = Concede() in legal and should_concede_early(view, seat, weights)
                return Concede() if gives_up else NameTrump(prospect.trump)
    if view.phase is Phase.MELD and legal:
        return max(legal, key=lambda each: _meld_shown(each, view))
    if trump and 0 < (view.must_give or view.must_bury) <= len(view.hand):
        return giving.choose_cards(view, trump, weights.giving)

    if not (legal and trump and view.melds) or None in (view.auction.declarer, view.leader):
        raise InvalidInput("no game leads to this view: its seat is to act, but has no action")
    cards = [action.card for action in legal if type(action) is Play]
    others = legal[len(cards) :]
    if ShootMoon() in others and should_shoot_moon(view, seat, trump):
        return ShootMoon()
    if not cards or (Concede() in others and should_concede(view, seat, trump, weights)):
        return Concede()
    return PLAYS[choose_card(view, seat, cards, key, weights.playing)]


def _meld_shown(action: Action, view: View) -> tuple[bool, int]:
    """Rank a declaration: a meld that wins the game comes before any number of points."""
    melds = count_meld(Hand(cards_in(action)), view.trump, view.rules)
    return melds.wins_game, melds.total


def should_concede_early(view: View, seat: int, weights: Weights) -> bool:
    """Say whether conceding now is worth as much as naming trump, and perhaps conceding then."""
    if prospects(view.hand, view.rules, weights.valuing)[0].held.wins_game:
        return False
    contract, bid = Contract(view, seat, seat, weights), view.auction.high_bid or 0
    return contract.conceded(bid) >= contract.at(bid).worth


def should_concede(view: View, seat: int, trump: Suit, weights: Weights) -> bool:
    conceded = worth_of(stakes_in_play(view, seat).unplayed(), view, weights)
    return conceded >= forecast_play(view, seat, trump, weights).worth


def forecast_play(view: View, seat: int, trump: Suit, weights: Weights) -> Forecast:
    """Forecast the deal for a declarer who is about to lead, and has seen all the meld."""
    rules, valuing = view.rules, weights.valuing
    certainty = valuing.once_sorted if rules.pass_cards or rules.kitty else 1
    tricks = certainty * tricks_in(view.hand, trump, rules, valuing)
    tricks += valuing.once_passed * rules.pass_cards + valuing.once_buried * rules.kitty
    share = share_for(tricks, rules, valuing)
    return played_out(stakes_in_play(view, seat), share, valuing.spread / certainty, weights)


def should_shoot_moon(view: View, seat: int, trump: Suit) -> bool:
    """Say whether every trick is certain, and the moon would pay more for them than the bid."""
    stakes, every_counter = stakes_in_play(view, seat), deck_counters(view.rules)
    moon, plain = stakes.taking(every_counter, moon=True), stakes.taking(every_counter)
    return (moon.game, moon.points) > (plain.game, plain.points) and _wins_all(view, seat, trump)


def _wins_all(view: View, seat: int, trump: Suit) -> bool:
    """Say whether the top trumps would draw all the defenders', and leave nothing but winners."""
    may, sure = cards_by_seat(view, seat)
    opponents, allies = tactics_in(view).later_seats[seat][-1]
    against = pack(view.rules.deck)
    for ally in (seat, *allies):
        against = packed.remove_all(against, sure[ally])
    losers = [
        card
        for card in view.hand
        if any(may[opponent] & HIGHER_THAN[card] for opponent in opponents)
    ]
    if any(card.suit is not trump for card in losers):
        return False
    return length(sure[seat], trump) - len(losers) >= length(against, trump)
