"""Playing cards to tricks: freely while the stock lasts, and then under the playoff's duties."""

from collections.abc import Sequence

from attrs import evolve

from pinochle_rules import checks
from pinochle_rules.cards.card import Card, Suit
from pinochle_rules.cards.hand import Hand, pack
from pinochle_rules.cards.packed import BIT, Packed, distinct, remove
from pinochle_rules.engine.actions import PLAYS_OF, Action, DeclareOut, Play
from pinochle_rules.engine.arguments import check_cards, check_in_deck, check_suit
from pinochle_rules.engine.interface import Turns
from pinochle_rules.engine.trick_so_far import TrickSoFar, empty_trick
from pinochle_rules.engine.tricks import Duty, Obligations, Trick, playable, points_by_card, refusal
from pinochle_rules.errors import Violation
from pinochle_rules.two_handed.deal_state import Deal, Tabled, put
from pinochle_rules.two_handed.dealing import STOCK_SIZE
from pinochle_rules.two_handed.ending import why_not_declare_out, winning_declaration
from pinochle_rules.two_handed.options import Rules, check_rules

_FREE = Obligations(2, False, "never", False, False, must_follow=False)  # two_handed.trick
PLAYOFFS = {  # two_handed.playoff
    "head_trumps": Obligations(2, True, "trump", False, False),
    "head_always": Obligations(2, True, "always", False, False),
    "none": _FREE,
}


def before_the_lead(trump: Suit, stock_left: int, rules: Rules) -> TrickSoFar:
    return empty_trick(trump, _FREE if stock_left else PLAYOFFS[rules.playoff])


def legal_plays(
    hand: Hand, trick: Sequence[Card], trump: Suit, rules: Rules, *, stock_left: int
) -> tuple[Card, ...]:
    """Return each different card of *hand* that may be led, or follow the one card in *trick*.

    The *hand* includes any cards on the table. *stock_left* does not count the turned card.

    >>> hand, trick = Hand.parse("AS 9H"), pr.parse_cards("KD")
    >>> legal_plays(hand, trick, Suit.HEARTS, pr.two_handed.CLASSIC, stock_left=0)
    (Card.parse('9H'),)
    """
    duties = _checked_duties(hand, trick, trump, rules, stock_left)
    return distinct(playable(pack(hand), duties))


def why_illegal_play(
    card: Card, hand: Hand, trick: Sequence[Card], trump: Suit, rules: Rules, *, stock_left: int
) -> Violation | None:
    """Say why *card* is not one of the :func:`legal_plays`, or return None if it is.

    >>> hand, trick, rules = Hand.parse("AS 9H"), pr.parse_cards("KD"), pr.two_handed.CLASSIC
    >>> why_illegal_play(Card.parse("AS"), hand, trick, Suit.HEARTS, rules, stock_left=0).code
    'must_trump'
    """
    duties = _checked_duties(hand, trick, trump, rules, stock_left)
    return _why_not_play(checks.instance(card, Card, "card"), pack(hand), duties)


def _checked_duties(
    hand: Hand, trick: Sequence[Card], trump: Suit, rules: Rules, stock_left: int
) -> tuple[Duty, ...]:
    check_rules(rules)
    check_cards(trick, "trick", 0, 1)
    check_in_deck(hand, rules.deck, trick)
    check_suit(trump, "trump")
    stock_left = checks.whole_number(stock_left, "stock_left", 0, STOCK_SIZE)
    return before_the_lead(trump, stock_left, rules).then(trick).duties


def _why_not_play(card: Card, hand: Packed, duties: tuple[Duty, ...]) -> Violation | None:
    if BIT[card] & (legal := playable(hand, duties)):
        return None
    found = refusal(card, hand, duties, legal)
    return evolve(found, rule="two_handed.playoff") if BIT[card] & hand else found


class PlayPhase(Turns[Deal]):
    """A card to lead or to follow with."""

    actions = (Play, DeclareOut)

    def wanted(self, deal: Deal) -> str:
        return "play a card"

    def legal(self, deal: Deal, seat: int) -> tuple[Action, ...]:
        cards = PLAYS_OF[playable(deal.held[seat], deal.so_far.duties)]
        return cards + winning_declaration(deal, seat)

    def why_not(self, deal: Deal, seat: int, action: Action) -> Violation | None:
        if type(action) is not Play:
            return why_not_declare_out(deal.rules)
        return _why_not_play(action.card, deal.held[seat], deal.so_far.duties)

    def after(self, deal: Deal, seat: int, action: Action) -> Deal:
        deal = deal.copy()
        if type(action) is Play:
            _play(deal, seat, action.card)
        else:
            deal.end(declared_out=seat)
        return deal


def _play(deal: Deal, seat: int, card: Card) -> None:
    deal.held = put(deal.held, seat, remove(deal.held[seat], card))
    if (tabled := after_playing(card, deal.tabled[seat])) is not deal.tabled[seat]:
        deal.tabled = put(deal.tabled, seat, tabled)
    elif deal.known[seat] & BIT[card]:  # the other seat must suppose that this was the known copy
        deal.known = put(deal.known, seat, remove(deal.known[seat], card))
    deal.trick += (card,)
    deal.so_far = deal.so_far.after[card]
    deal.turn = (seat + deal.so_far.to_next) % 2
    if deal.so_far.complete:
        _take_trick(deal, 1 - seat, deal.turn)


def _take_trick(deal: Deal, leader: int, winner: int) -> None:
    """Give the winner its points, and its turn to meld while melding lasts."""
    rules, last = deal.rules, not deal.held[winner]
    worth, (led, followed) = points_by_card(rules.card_points), deal.trick
    points = worth[led] + worth[followed] + (rules.last_trick_points if last else 0)
    deal.trick_points = put(deal.trick_points, winner, deal.trick_points[winner] + points)
    deal.trick, deal.tricks = (), deal.tricks + (Trick(leader, deal.trick, winner),)
    if last:
        deal.end()
    elif deal.stock or rules.playoff == "none":
        deal.phase = "meld"


def after_playing(card: Card, tabled: Tabled) -> Tabled:
    """two_handed.copies: return the table once *card* is played.

    A copy on the table is played before a concealed one. Of two, it is the one that has been in
    more melds, or else the older.
    """
    for first, _ in tabled:
        if first is card:
            copies = [pair for pair in tabled if pair[0] is card]
            gone = tabled.index(max(copies, key=lambda pair: len(pair[1])))
            return tabled[:gone] + tabled[gone + 1 :]
    return tabled
