"""The declarer's choices before the first lead, by rules of thumb: to concede, and the moon."""

from pinochle_rules.auction.options import deck_counters
from pinochle_rules.auction.player.card_play import recall
from pinochle_rules.auction.player.forecast import Contract, Forecast, played_out, worth_of
from pinochle_rules.auction.player.stakes import stakes_in_play
from pinochle_rules.auction.player.tactics import tactics_for
from pinochle_rules.auction.player.valuing import length, prospects, share_for, tricks_in
from pinochle_rules.auction.player.weights import TUNED, Weights
from pinochle_rules.auction.view import View
from pinochle_rules.cards import packed
from pinochle_rules.cards.card import Suit
from pinochle_rules.cards.hand import pack
from pinochle_rules.engine.tricks import HIGHER_THAN


def should_concede_early(view: View, seat: int, weights: Weights) -> bool:
    """Say whether naming trump could bring no more than giving up, even by giving up later."""
    if prospects(view.hand, view.rules, weights.valuing)[0].held.wins_game:
        return False
    contract, bid = Contract(view, seat, seat, weights), view.auction.high_bid or 0
    return contract.conceded(bid) >= contract.at(bid).worth


def should_concede(view: View, seat: int, trump: Suit, weights: Weights) -> bool:
    conceded = worth_of(stakes_in_play(view, seat).unplayed(), view, weights)
    return conceded >= forecast_play(view, seat, trump, weights).worth


def forecast_play(view: View, seat: int, trump: Suit, weights: Weights) -> Forecast:
    rules, valuing = view.rules, weights.valuing
    surer = valuing.once_sorted if rules.pass_cards or rules.kitty else 1
    tricks = surer * tricks_in(view.hand, trump, rules, valuing)
    tricks += valuing.once_passed * rules.pass_cards + valuing.once_buried * rules.kitty
    share = share_for(tricks, rules, valuing)
    return played_out(stakes_in_play(view, seat), share, valuing.spread / surer, weights)


def should_shoot_moon(view: View, seat: int, trump: Suit) -> bool:
    """Say whether every trick is certain, and the moon would pay more for them than the bid."""
    stakes, every_counter = stakes_in_play(view, seat), deck_counters(view.rules)
    moon, plain = stakes.taking(every_counter, moon=True), stakes.taking(every_counter)
    return (moon.game, moon.points) > (plain.game, plain.points) and _wins_all(view, seat, trump)


def _wins_all(view: View, seat: int, trump: Suit) -> bool:
    """Say whether the top trumps would draw all the defenders', and leave nothing but winners."""
    may, sure = recall(view, seat)
    foes, friends = tactics_for(trump, seat, view.rules, TUNED.playing).to_come[seat][-1]
    against = pack(view.rules.deck)
    for friend in (seat, *friends):
        against = packed.remove_all(against, sure[friend])
    losers = [card for card in view.hand if any(may[foe] & HIGHER_THAN[card] for foe in foes)]
    if any(card.suit is not trump for card in losers):
        return False
    return length(sure[seat], trump) - len(losers) >= length(against, trump)
