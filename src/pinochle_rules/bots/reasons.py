"""Saying in a player's words what an action does. All that is said comes from the view."""

from pinochle_rules.bots.bidding import highest_bid, if_all_pass, team_meld_hoped
from pinochle_rules.bots.card_play import ahead, declarer_of, recall
from pinochle_rules.bots.signals import meld_signal
from pinochle_rules.bots.stakes import Value
from pinochle_rules.bots.tactics import tactics_for
from pinochle_rules.bots.valuing import length, meld_in, prospects
from pinochle_rules.cards.card import Card, Suit
from pinochle_rules.cards.hand import Hand, pack
from pinochle_rules.cards.packed import BIT
from pinochle_rules.common.actions import (
    Action,
    Bid,
    Bury,
    Concede,
    Declare,
    Give,
    Misdeal,
    NameTrump,
    Play,
    ShootMoon,
)
from pinochle_rules.common.duties import OF_SUIT
from pinochle_rules.game.views import View
from pinochle_rules.rules.auction.ladder import bids_over
from pinochle_rules.rules.scoring.points import card_points
from pinochle_rules.rules.seating import partners_of, team


def reason_for(action: Action, values: list[Value], view: View, seat: int) -> str:
    """Return one sentence: what *action* does, and how the guessed deals went after it."""
    return f"{_what_it_does(action, view, seat)}{_how_it_went(action, values, view, seat)}."


def _what_it_does(action: Action, view: View, seat: int) -> str:
    match action, view.trump:
        case Play(card), Suit() as trump:
            return (
                _follow(card, view, seat, trump) if view.trick else _lead(card, view, seat, trump)
            )
        case Give() | Bury() as parting, Suit() as trump:
            return _parting(parting, view, seat, trump)
        case NameTrump(suit), _:
            cards = pack(view.hand)
            trumps, meld = _count(length(cards, suit), "trump"), meld_in(cards, suit, view.rules)
            return f"With {_name(suit)} you hold {trumps} and {meld} meld"
        case Declare(cards), trump:
            meld = meld_in(pack(Hand(cards)), trump, view.rules)
            return f"This shows {meld} meld" if meld else "This shows the others none of your cards"
        case Concede(), _:
            return "Conceding loses the bid, but gives the defenders no tricks"
        case ShootMoon(), _:
            return f"The moon pays {view.rules.moon_points}, but only if you take every trick"
        case Misdeal(), _:
            return "Your nines let you throw this hand in, and nobody scores"
    return _call(action, view, seat)


def _call(call: Action, view: View, seat: int) -> str:
    rules, choices = view.rules, prospects(view.hand, view.rules, kitty_to_come=True)
    partner_has_it = view.auction.high_bidder in partners_of(seat, rules)
    if choices:
        hoped = round(team_meld_hoped(view, seat, choices[0]) + choices[0].trick_points)
        worth = f"you can hope for about {hoped} in meld and tricks with {_name(choices[0].trump)}"
    else:
        worth = "you have no marriage to name trump with"

    if isinstance(call, Bid):
        if rules.min_bid < call.amount == meld_signal(view.hand, rules) and not (
            view.auction.high_bid or rules.one_round
        ):
            return f"This opening tells partner of your meld, and {worth}"
        verb = "takes the bid from partner" if partner_has_it else "tries for the contract"
        return f"Bidding {call.amount} {verb}, and {worth}"
    if partner_has_it:
        return "Passing leaves the bid with partner"
    if len(view.auction.passed) == rules.players - 1:
        stuck = if_all_pass(view).high_bid
        return f"Passing leaves you stuck at {stuck}" if stuck else "Passing throws the cards in"
    lowest = bids_over(view.auction.high_bid, rules)[:1]
    if choices and lowest and lowest[0] > highest_bid(view, seat):
        return f"Passing risks no set: {worth}, which does not make {lowest[0]} worth the risk"
    return f"Passing risks no set, {'though' if choices and lowest else 'and'} {worth}"


def _parting(action: Give | Bury, view: View, seat: int, trump: Suit) -> str:
    rules, gone = view.rules, pack(Hand(action.cards))
    kept = pack(view.hand - action.cards)
    lost = meld_in(pack(view.hand), trump, rules) - meld_in(kept, trump, rules)
    cost = f"takes {lost} meld from your hand" if lost > 0 else "keeps all your meld"
    if isinstance(action, Bury):
        return f"This banks {_count(card_points(action.cards, rules), 'trick point')} and {cost}"
    if seat == view.auction.declarer:
        return f"This leaves you {_count(length(kept, trump), 'trump')} and {cost}"
    return f"This sends the declarer {_count(length(gone, trump), 'trump')} and {cost}"


def _lead(card: Card, view: View, seat: int, trump: Suit) -> str:
    tactics, (may, sure) = tactics_for(trump, declarer_of(view), view.rules), recall(view, seat)
    (foes, friends), suit = tactics.to_come[seat][-1], OF_SUIT[card.suit]
    threats = tactics.threats(foes, suit, may)
    safe = tactics.survivors[threats]
    if card.suit is trump and threats:
        does = "wins the trick and draws trumps" if safe & BIT[card] else "draws trumps"
    elif safe & BIT[card]:
        does = "should win the trick"
    elif safe & tactics.support(friends, suit, may, sure):
        does = f"leads to a trick that {_friend(friends, seat, view)} should take"
    elif threats & OF_SUIT[trump]:
        does = f"may cost an opponent who is out of {_name(card.suit)} a trump"
    elif card_points([card], view.rules):
        does = "puts a counter at risk, since a higher card may be out"
    else:
        does = "gives up the lead cheaply"
    return f"{card.label} {does}"


def _follow(card: Card, view: View, seat: int, trump: Suit) -> str:
    if len(view.legal_actions) == 1:
        return f"{card.label} is the only card that you may play"
    tactics, (may, sure) = tactics_for(trump, declarer_of(view), view.rules), recall(view, seat)
    foes, friends = tactics.to_come[seat][view.rules.players - len(view.trick) - 1]
    (winning, winner), led = ahead(view), OF_SUIT[view.trick[0].suit]
    safe = tactics.survivors[tactics.threats(foes, led, may)]
    gives = "puts a counter on" if card_points([card], view.rules) else "adds nothing to"
    if tactics.beating[winning] & BIT[card]:
        verb = "trumps" if card.suit is not winning.suit else "beats"
        hope = "should take the trick" if safe & BIT[card] else "may yet be beaten"
        does = f"{verb} {winning.label}, and {hope if foes else 'takes the trick'}"
    elif tactics.bidding[winner] == tactics.bidding[seat]:
        does = f"{gives} a trick that {_friend([winner], seat, view)} is winning"
    elif safe & tactics.beating[winning] & tactics.support(friends, led, may, sure):
        does = f"{gives} a trick that {_friend(friends, seat, view)} should take"
    else:
        does = f"{gives} a trick that an opponent is winning"
    return f"{card.label} {does}"


def _how_it_went(action: Action, values: list[Value], view: View, seat: int) -> str:
    def often(count: int) -> str:
        return f"in {count} of {_count(len(values), 'guessed deal')}"

    won, lost = (sum(value.game == end for value in values) for end in (1, -1))
    if won or lost:
        return f"; you {'won' if won >= lost else 'lost'} the game {often(max(won, lost))}"
    if view.auction.declarer is None or isinstance(action, Concede):
        return ""
    made = sum(value.made for value in values)
    promise = "moon" if view.moon or isinstance(action, ShootMoon) else "bid"
    if team(seat, view.rules) == team(view.auction.declarer, view.rules):
        return f"; you made the {promise} {often(made)}"
    return f"; the bidders were set {often(len(values) - made)}" if made < len(values) else ""


def _friend(seats: list[int], seat: int, view: View) -> str:
    return "partner" if {*seats} <= {*partners_of(seat, view.rules)} else "a fellow defender"


def _count(number: int, noun: str) -> str:
    return f"{number or 'no'} {noun}{'' if number == 1 else 's'}"


def _name(suit: Suit) -> str:
    return suit.name.lower()
