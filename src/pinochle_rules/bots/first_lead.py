"""The declarer's choice before the first lead, by rules of thumb: play, concede or the moon."""

from pinochle_rules.bots.card_play import recall
from pinochle_rules.bots.stakes import Stakes, Value
from pinochle_rules.bots.tactics import tactics_for
from pinochle_rules.bots.valuing import length, share_of_tricks
from pinochle_rules.cards import packed
from pinochle_rules.cards.card import Suit
from pinochle_rules.cards.hand import pack
from pinochle_rules.common.duties import HIGHER_THAN
from pinochle_rules.game.views import View
from pinochle_rules.ruleset.rule_set import deck_counters

_LUCK = 0.25
"""How much more than its likely share of the trick points a side may hope for."""


def should_concede(view: View, seat: int, trump: Suit) -> bool:
    """Say whether even good luck would leave the bid unmade, and cost more than giving up."""
    stakes, share = Stakes(view, seat), share_of_tricks(view.hand, trump, view.rules)
    if _taking(share + _LUCK, stakes).made:
        return False
    conceded, played = stakes.conceded(), _taking(share, stakes)
    return (conceded.game, conceded.points) >= (played.game, played.points)


def should_shoot_moon(view: View, seat: int, trump: Suit) -> bool:
    """Say whether every trick is certain, and the moon would pay more for them than the bid."""
    stakes = Stakes(view, seat)
    moon, plain = _taking(1, stakes, moon=True), _taking(1, stakes)
    return (moon.game, moon.points) > (plain.game, plain.points) and _wins_all(view, seat, trump)


def _taking(share: float, stakes: Stakes, *, moon: bool = False) -> Value:
    """Value a deal in which the bidders take this share, and the defenders divide the rest."""
    rules, bidders = stakes.view.rules, stakes.bidders
    taken = round(max(0, min(share, 1)) * deck_counters(rules))
    counters = [(deck_counters(rules) - taken) // (rules.teams - 1)] * rules.teams
    counters[bidders] = taken
    return stakes.played(counters, bidders, range(rules.teams) if share < 1 else [bidders], moon)


def _wins_all(view: View, seat: int, trump: Suit) -> bool:
    """Say whether the top trumps would draw all the defenders', and leave nothing but winners."""
    may, sure = recall(view, seat)
    foes, friends = tactics_for(trump, seat, view.rules).to_come[seat][-1]
    against = pack(view.rules.deck)
    for friend in (seat, *friends):
        against = packed.remove_all(against, sure[friend])
    losers = [card for card in view.hand if any(may[foe] & HIGHER_THAN[card] for foe in foes)]
    if any(card.suit is not trump for card in losers):
        return False
    return length(sure[seat], trump) - len(losers) >= length(against, trump)
