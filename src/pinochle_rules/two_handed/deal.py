"""One deal as it stands, and the two phases that take turns in it: a trick, and a turn to meld."""

from functools import reduce
from operator import attrgetter
from typing import Literal, TypeVar

from attrs import define, evolve, fields_dict

from pinochle_rules.cards.card import Card, Suit
from pinochle_rules.cards.hand import Hand, pack
from pinochle_rules.cards.packed import BIT, Listing, Packed, add, add_all, remove
from pinochle_rules.engine.actions import PLAYS, Action, Declare, DeclareOut, Dix, Play, each_of
from pinochle_rules.engine.trick_so_far import NO_TRICK, TrickSoFar
from pinochle_rules.engine.tricks import playable, refusal
from pinochle_rules.engine.tricks_tricks import Trick, points_by_card, quick_trick
from pinochle_rules.errors import Violation
from pinochle_rules.two_handed import melding
from pinochle_rules.two_handed.melding import Tabled
from pinochle_rules.two_handed.options import Rules
from pinochle_rules.two_handed.playing import before_the_lead
from pinochle_rules.two_handed.scoring import DealScore, score_line, why_not_declare_out

T = TypeVar("T")

_PLAYS_OF = Listing(PLAYS.__getitem__)
_OUT, _DIX = (DeclareOut(),), (Dix(),)


@define(unsafe_hash=True, weakref_slot=False)
class Deal:
    """Each pair is by seat. An action changes a copy, so a game's own deal never changes."""

    rules: Rules
    dealt: tuple[Card, ...] = ()
    """The deck, as it was."""
    phase: Literal["play", "meld"] = "play"
    turn: int | None = None
    trump: Suit = Suit.SPADES
    """It means nothing until the cards are dealt."""
    turned: Card | None = None
    stock: tuple[Card, ...] = ()
    held: tuple[Packed, ...] = (0, 0)
    tabled: tuple[Tabled, ...] = ((), ())
    known: tuple[Packed, ...] = (0, 0)
    """The concealed cards that both seats know of."""
    trick: tuple[Card, ...] = ()
    tricks: tuple[Trick, ...] = ()
    so_far: TrickSoFar = NO_TRICK
    meld_points: tuple[int, ...] = (0, 0)
    trick_points: tuple[int, ...] = (0, 0)
    outcome: DealScore | None = None
    goals: tuple[int, ...] = ()
    """What each seat needs from this deal to win by declaring out, if the rules allow that."""

    def copy(self) -> "Deal":
        return Deal(*_values_of(self))

    def pay(self, seat: int, points: int) -> None:
        self.meld_points = _put(self.meld_points, seat, self.meld_points[seat] + points)

    def score(self, declared_out: int | None = None) -> None:
        self.turn = None
        self.outcome = score_line(self.meld_points, self.trick_points, self.rules, declared_out)


_values_of = attrgetter(*fields_dict(Deal))


def _winning_declaration(deal: Deal, seat: int) -> tuple[Action, ...]:
    """List declaring out only when it wins. A seat may still declare out and lose."""
    points = deal.meld_points[seat] + deal.trick_points[seat]
    return _OUT if deal.goals and points >= deal.goals[seat] else ()


def _put(pair: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (pair[0], value) if seat else (value, pair[1])


class Playing:
    """A card to lead or to follow with."""

    ACTIONS: tuple[type[Action], ...] = (Play, DeclareOut)
    LISTED = True

    def wanted(self, deal: Deal) -> str:
        return "play a card"

    def legal(self, deal: Deal) -> tuple[Action, ...]:
        cards = _PLAYS_OF[playable(deal.held[deal.turn or 0], deal.so_far.duties)]
        return cards + _winning_declaration(deal, deal.turn or 0)

    def why_not(self, deal: Deal, seat: int, action: Action) -> Violation | None:
        if type(action) is not Play:
            return why_not_declare_out(deal.rules)
        hand, duties = deal.held[seat], deal.so_far.duties
        if BIT[action.card] & (legal := playable(hand, duties)):
            return None
        found = refusal(action.card, hand, duties, legal)
        return evolve(found, rule="two_handed.playoff") if BIT[action.card] & hand else found

    def after(self, deal: Deal, seat: int, action: Action) -> Deal:
        deal = deal.copy()
        if type(action) is Play:
            _play(deal, seat, action.card)
        else:
            deal.score(declared_out=seat)
        return deal


def _play(deal: Deal, seat: int, card: Card) -> None:
    deal.held = _put(deal.held, seat, remove(deal.held[seat], card))
    if (tabled := melding.after_playing(card, deal.tabled[seat])) is not deal.tabled[seat]:
        deal.tabled = _put(deal.tabled, seat, tabled)
    elif deal.known[seat] & BIT[card]:  # the other seat must suppose that this was the known copy
        deal.known = _put(deal.known, seat, remove(deal.known[seat], card))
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
    deal.trick_points = _put(deal.trick_points, winner, deal.trick_points[winner] + points)
    deal.trick, deal.tricks = (), deal.tricks + (quick_trick(leader, deal.trick, winner),)
    if last:
        deal.score()
    elif deal.stock or rules.playoff == "none":
        deal.phase = "meld"


class Melding:
    """The turn that follows winning a trick: any dixes, and then one meld or none."""

    ACTIONS: tuple[type[Action], ...] = (Declare, Dix, DeclareOut)
    LISTED = True

    def wanted(self, deal: Deal) -> str:
        return "declare a meld, or none"

    def legal(self, deal: Deal) -> tuple[Action, ...]:
        cards = _cards_of(deal, deal.turn or 0)
        melds = each_of(Declare, [(), *[meld.cards for meld in melding.open_melds(*cards)]])
        actions = melds if melding.why_not_dix(*cards) else melds + _DIX
        return actions + _winning_declaration(deal, deal.turn or 0)

    def why_not(self, deal: Deal, seat: int, action: Action) -> Violation | None:
        if type(action) is Declare:
            return melding.why_not_meld(action.cards, *_cards_of(deal, seat))
        if type(action) is Dix:
            return melding.why_not_dix(*_cards_of(deal, seat))
        return why_not_declare_out(deal.rules)

    def after(self, deal: Deal, seat: int, action: Action) -> Deal:
        deal = deal.copy()
        if type(action) is Dix:
            _score_dix(deal, seat)
        elif type(action) is Declare:
            if action.cards:
                _meld(deal, seat, action.cards)
            if deal.stock:
                _draw(deal, seat)
            deal.phase = "play"
        else:
            deal.score(declared_out=seat)
        return deal


def _cards_of(deal: Deal, seat: int) -> tuple[Packed, Tabled, Suit, Rules]:
    return deal.held[seat], deal.tabled[seat], deal.trump, deal.rules


def _meld(deal: Deal, seat: int, cards: tuple[Card, ...]) -> None:
    meld, tabled = melding.melds_under(deal.trump, deal.rules)[pack(Hand(cards))], deal.tabled[seat]
    concealed = melding.concealed_in(deal.held[seat], tabled)
    places, laid = melding.copies_for(meld, concealed, tabled, deal.rules)
    deal.tabled = _put(deal.tabled, seat, melding.after_melding(meld, places, laid, tabled))
    deal.known = _put(deal.known, seat, reduce(remove, laid, deal.known[seat]))
    deal.pay(seat, meld.points)


def _score_dix(deal: Deal, seat: int) -> None:
    """two_handed.dix: it is exchanged for the turned card or, if that is a dix, laid down."""
    assert deal.turned is not None
    dix = melding.dix_of(deal.trump)
    known = remove(deal.known[seat], dix)
    if deal.turned is dix:
        deal.tabled = _put(deal.tabled, seat, (*deal.tabled[seat], (dix, ("dix",))))
    else:
        deal.held = _put(deal.held, seat, add(remove(deal.held[seat], dix), deal.turned))
        known, deal.turned = add(known, deal.turned), dix
    deal.known = _put(deal.known, seat, known)
    deal.pay(seat, deal.rules.prices.dix)


def next_draw(deal: Deal, winner: int) -> tuple[Card, ...]:
    """two_handed.draw: by seat, the top card for the winner and the next for the loser.

    The turned card lies under the stock.
    """
    assert deal.turned is not None
    first, second = deal.stock[0], deal.stock[1] if len(deal.stock) > 1 else deal.turned
    return (second, first) if winner else (first, second)


def _draw(deal: Deal, winner: int) -> None:
    cards = next_draw(deal, winner)
    deal.held, deal.stock = tuple(map(add, deal.held, cards)), deal.stock[2:]
    if deal.stock:
        return
    deal.turned, deal.known = None, tuple(map(add, deal.known, cards))  # both see the last two
    deal.so_far = before_the_lead(deal.trump, 0, deal.rules)
    if deal.rules.playoff != "none":  # two_handed.playoff: the table cards go back into the hands
        picked_up = [pack(Hand([card for card, _ in each])) for each in deal.tabled]
        deal.known, deal.tabled = tuple(map(add_all, deal.known, picked_up)), ((), ())
