"""One deal as it stands, and the two phases that take turns in it: a trick, and a turn to meld."""

from typing import Literal, NamedTuple, TypeVar

from attrs import evolve

from pinochle_rules.cards.card import Card, Suit
from pinochle_rules.cards.hand import Hand, pack
from pinochle_rules.cards.packed import BIT, Listing, Packed, add, add_all, remove, remove_all
from pinochle_rules.common.actions import PLAYS, Action, Declare, DeclareOut, Dix, Play, each_of
from pinochle_rules.common.duties import playable, refusal
from pinochle_rules.common.stepping import NO_TRICK, TrickSoFar
from pinochle_rules.common.tricks import Trick, points_by_card
from pinochle_rules.errors import Violation
from pinochle_rules.two_handed import melding
from pinochle_rules.two_handed.melding import Tabled
from pinochle_rules.two_handed.options import Rules
from pinochle_rules.two_handed.playing import before_the_lead
from pinochle_rules.two_handed.scoring import DealScore, score_line, why_not_declare_out

T = TypeVar("T")

_PLAYS_OF = Listing(PLAYS.__getitem__)
_OUT, _DIX = (DeclareOut(),), (Dix(),)


class Deal(NamedTuple):
    """Each pair is by seat."""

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

    def scored(self, declared_out: int | None = None) -> "Deal":
        line = score_line(self.meld_points, self.trick_points, self.rules, declared_out)
        return self._replace(turn=None, outcome=line)

    def paying(self, seat: int, points: int) -> "Deal":
        return self._replace(
            meld_points=_put(self.meld_points, seat, self.meld_points[seat] + points)
        )


def _put(pair: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (pair[0], value) if seat else (value, pair[1])


def _declaring_out(rules: Rules) -> tuple[Action, ...]:
    return () if why_not_declare_out(rules) else _OUT


class Playing:
    """A card to lead or to follow with."""

    ACTIONS: tuple[type[Action], ...] = (Play, DeclareOut)
    LISTED = True

    def wanted(self, deal: Deal) -> str:
        return "play a card"

    def legal(self, deal: Deal) -> tuple[Action, ...]:
        cards = playable(deal.held[deal.turn or 0], deal.so_far.duties)
        return _PLAYS_OF[cards] + _declaring_out(deal.rules)

    def why_not(self, deal: Deal, seat: int, action: Action) -> Violation | None:
        if type(action) is not Play:
            return why_not_declare_out(deal.rules)
        hand, duties = deal.held[seat], deal.so_far.duties
        if BIT[action.card] & (legal := playable(hand, duties)):
            return None
        violation = refusal(action.card, hand, duties, legal)
        return (
            evolve(violation, rule="two_handed.playoff") if BIT[action.card] & hand else violation
        )

    def after(self, deal: Deal, seat: int, action: Action) -> Deal:
        if type(action) is not Play:
            return deal.scored(declared_out=seat)
        card, known = action.card, deal.known
        tabled = melding.after_playing(card, deal.tabled[seat])
        if tabled is deal.tabled[seat]:  # it was concealed, and may be the copy that was known
            known = _put(known, seat, remove(known[seat], card))
        so_far = deal.so_far.after[card]
        deal = deal._replace(
            turn=(seat + so_far.to_next) % 2,
            held=_put(deal.held, seat, remove(deal.held[seat], card)),
            tabled=_put(deal.tabled, seat, tabled),
            known=known,
            trick=deal.trick + (card,),
            so_far=so_far,
        )
        return _trick_taken(deal, 1 - seat) if so_far.complete else deal


def _trick_taken(deal: Deal, leader: int) -> Deal:
    """Give the winner its points, and its turn to meld while melding lasts."""
    rules, winner, last = deal.rules, deal.turn or 0, not deal.held[leader]
    worth, (led, followed) = points_by_card(rules.card_points), deal.trick
    points = worth[led] + worth[followed] + (rules.last_trick_points if last else 0)
    deal = deal._replace(
        phase="meld" if deal.stock or rules.playoff == "none" else "play",
        trick=(),
        tricks=deal.tricks + (Trick(leader, deal.trick, winner),),
        trick_points=_put(deal.trick_points, winner, deal.trick_points[winner] + points),
    )
    return deal.scored() if last else deal


class Melding:
    """The turn that follows winning a trick: any dixes, and then one meld or none."""

    ACTIONS: tuple[type[Action], ...] = (Declare, Dix, DeclareOut)
    LISTED = True

    def wanted(self, deal: Deal) -> str:
        return "declare a meld, or none"

    def legal(self, deal: Deal) -> tuple[Action, ...]:
        cards = _cards_of(deal, deal.turn or 0)
        melds = each_of(Declare, [(), *[meld.cards for meld in melding.open_melds(*cards)]])
        return melds + (() if melding.why_not_dix(*cards) else _DIX) + _declaring_out(deal.rules)

    def why_not(self, deal: Deal, seat: int, action: Action) -> Violation | None:
        if type(action) is Declare:
            return melding.why_not_meld(Hand(action.cards), *_cards_of(deal, seat))
        if type(action) is Dix:
            return melding.why_not_dix(*_cards_of(deal, seat))
        return why_not_declare_out(deal.rules)

    def after(self, deal: Deal, seat: int, action: Action) -> Deal:
        if type(action) is Declare:
            return _drawn(_melded(deal, seat, action.cards) if action.cards else deal, seat)
        return _dix_scored(deal, seat) if type(action) is Dix else deal.scored(declared_out=seat)


def _cards_of(deal: Deal, seat: int) -> tuple[Packed, Tabled, Suit, Rules]:
    return deal.held[seat], deal.tabled[seat], deal.trump, deal.rules


def _melded(deal: Deal, seat: int, cards: tuple[Card, ...]) -> Deal:
    meld, tabled = melding.melds_under(deal.trump, deal.rules)[pack(Hand(cards))], deal.tabled[seat]
    concealed = melding.concealed_in(deal.held[seat], tabled)
    places, laid = melding.copies_for(meld, concealed, tabled, deal.rules)
    return deal.paying(seat, meld.points)._replace(
        tabled=_put(deal.tabled, seat, melding.after_melding(meld, places, laid, tabled)),
        known=_put(deal.known, seat, remove_all(deal.known[seat], pack(Hand(laid)))),
    )


def _dix_scored(deal: Deal, seat: int) -> Deal:
    """two_handed.dix: it is exchanged for the turned card or, if that is a dix, laid down."""
    assert deal.turned is not None
    dix, deal = melding.dix_of(deal.trump), deal.paying(seat, deal.rules.prices.dix)
    known, taken = remove(deal.known[seat], dix), deal.turned
    if taken is dix:
        tabled = _put(deal.tabled, seat, (*deal.tabled[seat], (dix, ("dix",))))
        return deal._replace(tabled=tabled, known=_put(deal.known, seat, known))
    assert taken is not None
    held = _put(deal.held, seat, add(remove(deal.held[seat], dix), taken))
    return deal._replace(turned=dix, held=held, known=_put(deal.known, seat, add(known, taken)))


def next_draw(deal: Deal, winner: int) -> tuple[Card, ...]:
    """two_handed.draw: by seat, the top card for the winner and the next for the loser.

    The turned card lies under the stock.
    """
    assert deal.turned is not None
    first, second = (*deal.stock[:2], deal.turned)[:2]
    return (second, first) if winner else (first, second)


def _drawn(deal: Deal, winner: int) -> Deal:
    """Draw, if there is a stock, for the winner to lead."""
    if not deal.stock:
        return deal._replace(phase="play")
    cards = next_draw(deal, winner)
    held = tuple(map(add, deal.held, cards))
    if stock := deal.stock[2:]:
        return deal._replace(phase="play", held=held, stock=stock)

    # Both have seen the last two cards. In a playoff the table cards go back into the hands.
    known, tabled = tuple(map(add, deal.known, cards)), deal.tabled
    if deal.rules.playoff != "none":
        picked_up = [pack(Hand([card for card, _ in each])) for each in tabled]
        known, tabled = tuple(map(add_all, known, picked_up)), ((), ())
    so_far = before_the_lead(deal.trump, 0, deal.rules)
    return deal._replace(
        phase="play", held=held, stock=(), turned=None, known=known, tabled=tabled, so_far=so_far
    )
