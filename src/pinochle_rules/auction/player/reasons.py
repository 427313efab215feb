"""Saying in a player's words what an action does. All that is said comes from the view."""

from pinochle_rules.auction.bidding import bids_over
from pinochle_rules.auction.dealing import partners_of, team_at
from pinochle_rules.auction.meld_counting import count_meld
from pinochle_rules.auction.options import deck_counters
from pinochle_rules.auction.player.baseline import forecast_play
from pinochle_rules.auction.player.bidding import calls_to_weigh, if_all_pass, times_asked
from pinochle_rules.auction.player.card_play import CurrentTrick, cards_by_seat, tactics_in
from pinochle_rules.auction.player.forecast import Contract
from pinochle_rules.auction.player.signals import meld_signalled, shown_by
from pinochle_rules.auction.player.stakes import Ending, counters_needed, stakes_in_play
from pinochle_rules.auction.player.valuing import aces_in, length, meld_in, prospects
from pinochle_rules.auction.player.weights import TUNED
from pinochle_rules.auction.scoring import all_trick_points, card_points
from pinochle_rules.auction.view import View
from pinochle_rules.cards.card import Card, Suit
from pinochle_rules.cards.hand import Hand, pack
from pinochle_rules.cards.packed import BIT
from pinochle_rules.engine.actions import (
    Action,
    Bid,
    Bury,
    Concede,
    Declare,
    Give,
    Misdeal,
    NameTrump,
    Pass,
    Play,
    ShootMoon,
    cards_in,
)
from pinochle_rules.engine.tricks import OF_SUIT
from pinochle_rules.engine.view import Phase


def reason_for(action: Action, values: list[Ending], view: View, seat: int) -> str:
    """Return one sentence: what *action* does, and how the guessed deals went after it."""
    does = _what_it_does(action, view, seat) + _what_partner_showed(view, seat)
    return f"{does}{_how_it_went(action, values, view, seat)}."


def _what_it_does(action: Action, view: View, seat: int) -> str:
    match action, view.trump:
        case Play(card), Suit() as trump:
            does = _follow(card, view, seat) if view.trick else _lead(card, view, seat, trump)
            return f"{card.label} {does}"
        case Give() | Bury() as parted, Suit() as trump:
            return _giving_or_burying(parted, view, seat, trump)
        case NameTrump(suit), _:
            cards = pack(view.hand)
            trumps, meld = _count(length(cards, suit), "trump"), meld_in(cards, suit, view.rules)
            return f"With {_name(suit)} you hold {trumps} and {meld} meld"
        case Declare(cards), trump:
            meld = meld_in(pack(Hand(cards)), trump, view.rules)
            return f"This shows {meld} meld" if meld else "This shows the others none of your cards"
        case Concede(), _:
            return _conceding(view, seat)
        case ShootMoon(), _:
            pays = stakes_in_play(view, seat).taking(deck_counters(view.rules), moon=True).points
            return f"The moon gains you {pays:.0f} if you take every trick"
        case Misdeal(), _:
            return "Your nines let you throw this hand in, and nobody scores"
    return _call(action, view, seat)


def _call(call: Action, view: View, seat: int) -> str:
    auction, rules = view.auction, view.rules
    partner = auction.high_bidder if auction.high_bidder in partners_of(seat, rules) else None
    partner_asked = partner is not None and times_asked(partner, view)
    choices, lowest = prospects(view.hand, rules, TUNED.valuing), bids_over(auction.high_bid, rules)
    own = Contract(view, seat, seat, TUNED) if choices else None
    hope = own and f"you can hope for about {own.total:.0f} points with {_name(choices[0].trump)}"

    if isinstance(call, Bid):
        if seat not in auction.callers and (meld := shown_by(call.amount, auction.high_bid, rules)):
            call_name = "jump" if auction.high_bid else "opening"
            if meld > (held := count_meld(view.hand, None, rules).total):
                return f"Partner would take this {call_name} for {meld} meld, and you hold {held}"
            tells = f"This {call_name} tells partner of your meld"
            return f"{tells}, {meld} or more, and does not ask for the contract"
        if Pass() not in view.legal_actions:
            return f"Somebody has to open, and {call.amount} does that"
        if Pass() not in calls_to_weigh(view):
            return f"Bidding {call.amount} stops the cards being thrown in yet again"
        verb = "takes the contract over from partner" if partner_asked else "asks for the contract"
        if own and auction.high_bid and partner is None and own.at(call.amount).chance < 0.6:
            verb = "wins the contract or pushes the opponents higher"
        return f"Bidding {call.amount} {verb}" + (f", and {hope}" if hope else "")
    if partner is not None:
        why = "who has asked for it" if partner_asked else "whose suit may well be better"
        return f"Passing leaves the contract to partner, {why}"
    ends = if_all_pass(view)
    if len(auction.passed) == rules.players - 1:
        if ends.high_bid:
            return f"Passing gives you the contract at {ends.high_bid}, and no bid would be lower"
        return "Passing throws the cards in, and risks no set"
    if not own:
        return "Passing risks no set, and you have no marriage to name trump with"
    if lowest and (failures := round(10 * (1 - own.at(lowest[0]).chance))) > 2:
        return f"Passing risks no set, where a bid of {lowest[0]} would fail {failures} times in 10"
    if ends.declarer not in (None, seat, *partners_of(seat, rules)):
        return f"Passing leaves the risk of making {ends.high_bid} to the opponents"
    return "Passing risks no set, and leaves the bidding to the others"


def _conceding(view: View, seat: int) -> str:
    """Say what the bid needs, and how likely that is."""
    rules, bid = view.rules, view.auction.high_bid or 0
    if view.trump is None:
        contract = Contract(view, seat, seat, TUNED)
        needs = f"You need {bid} points and can hope for about {contract.total:.0f}"
        chance = contract.at(bid).chance
    else:
        stakes = stakes_in_play(view, seat)
        meld, in_all = stakes.meld[stakes.bidders], all_trick_points(rules)
        counters = counters_needed(bid, meld, rules)
        if counters > deck_counters(rules):
            return f"With {meld} meld, even all {in_all} trick points would not make {bid}"
        if not counters:
            return f"With {meld} meld you are all but sure to make {bid}, which conceding gives up"
        needed = counters + rules.last_trick_points
        needs = f"With {meld} meld you need {needed} of the {in_all} trick points to make {bid}"
        chance = forecast_play(view, seat, view.trump, TUNED).chance
    times = f"about {_count(round(10 * chance), 'time')}"
    times = "less than 1 time" if chance < 0.1 else "more than 9 times" if chance > 0.9 else times
    return f"{needs}, so playing on should succeed {times} in 10"


def _what_partner_showed(view: View, seat: int) -> str:
    partners = partners_of(seat, view.rules)
    meld = sum(meld_signalled(partner, view.auction, view.rules) for partner in partners)
    who = "partner has" if len(partners) == 1 else "your partners have"
    return f"; {who} shown {meld} meld" if meld and view.phase is Phase.AUCTION else ""


def _giving_or_burying(action: Give | Bury, view: View, seat: int, trump: Suit) -> str:
    rules, gone = view.rules, pack(Hand(action.cards))
    kept = pack(view.hand - action.cards)
    lost = meld_in(pack(view.hand), trump, rules) - meld_in(kept, trump, rules)
    cost = f", for {lost} of your own meld" if lost > 0 else " and keeps all your meld"
    if isinstance(action, Bury):
        points = card_points(action.cards, rules)
        return f"This banks {_count(points, 'trick point') if points else 'your losers'}{cost}"
    if seat == view.auction.declarer:
        return f"This leaves you {_count(length(kept, trump), 'trump')}{cost}"
    kinds = (length(gone, trump), "trump"), (aces_in(gone), "ace")
    help_sent = " and ".join(_count(*kind) for kind in kinds if kind[0]) or "what you can spare"
    return f"This sends the declarer {help_sent}{cost}"


def _lead(card: Card, view: View, seat: int, trump: Suit) -> str:
    tactics = tactics_in(view)
    may, sure = cards_by_seat(view, seat)
    (opponents, allies), suit = tactics.later_seats[seat][-1], OF_SUIT[card.suit]
    threats = tactics.threats(opponents, suit, may)
    safe = tactics.unbeaten_by[threats]
    if card.suit is trump and threats:
        return "wins the trick and draws trumps" if safe & BIT[card] else "draws trumps"
    if safe & BIT[card]:
        return "should win the trick"
    if safe & tactics.support(allies, suit, may, sure):
        return f"leads to a trick that {_ally_name(allies, seat, view)} should take"
    if threats & OF_SUIT[trump]:
        return f"may cost an opponent who is out of {_name(card.suit)} a trump"
    if card_points([card], view.rules):
        return "either wins the trick or drives out a higher card"
    return "gives up the lead cheaply"


def _follow(card: Card, view: View, seat: int) -> str:
    if len(view.legal_actions) == 1:
        return "is the only card that you may play"
    trick, points = CurrentTrick(view, seat), card_points([card], view.rules)
    if trick.beats(card):
        verb = "beats" if card.suit is trick.winning.suit else "trumps"
        hope = (
            "should take the trick" if trick.safe & BIT[card] else "makes the trick costly to take"
        )
        return f"{verb} {trick.winning.label}, and {hope if trick.opponents else 'takes the trick'}"
    if trick.ours or trick.ally_may_take or trick.ally_should_take:
        ally = _ally_name([trick.winner] if trick.ours else trick.allies, seat, view)
        how = "should take" if trick.ally_should_take else "may take"
        how = "is winning" if trick.ours else how
        if points:
            return f"puts a counter on a trick that {ally} {how}"
        if trick.ours:
            return f"keeps your other cards, while {ally} is winning the trick"
    if not points:
        return "gives nothing to a trick that an opponent is winning"
    if points == min(card_points(cards_in(each), view.rules) for each in view.legal_actions):
        return "costs as little as any card that you may play"
    return "spends a counter to keep your other cards"


def _how_it_went(action: Action, values: list[Ending], view: View, seat: int) -> str:
    """Say how often the guessed deals went the seat's way: in the game, or else in the bid."""
    wins, losses = (sum(value.game == end for value in values) for end in (1, -1))
    made, declarer = sum(value.made for value in values), view.auction.declarer
    if wins:
        what, times = "you won the game", wins
    elif losses:
        what, times = "you kept the game alive", len(values) - losses
    elif declarer is None or isinstance(action, Concede):
        return ""
    elif team_at(seat, view.rules) == team_at(declarer, view.rules):
        moon = view.moon or isinstance(action, ShootMoon)
        who = "you" if seat == declarer else "your side"
        what, times = f"{who} made the {'moon' if moon else 'bid'}", made
    else:
        what, times = "the bidders were set", len(values) - made
    return f"; {what} in {times} of {_count(len(values), 'guessed deal')}" if times else ""


def _ally_name(seats: list[int], seat: int, view: View) -> str:
    return "partner" if {*seats} <= {*partners_of(seat, view.rules)} else "a fellow defender"


def _count(number: int, noun: str) -> str:
    return f"{number or 'no'} {noun}{'' if number == 1 else 's'}"


def _name(suit: Suit) -> str:
    return suit.name.lower()
