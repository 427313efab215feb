"""Naming trump."""

from collections.abc import Iterator

from attrs import evolve

from pinochle_rules import checks
from pinochle_rules.auction.deal_state import Deal, StageWithTurns
from pinochle_rules.auction.events import AnyEvent, TrumpNamed
from pinochle_rules.auction.options import RuleSet, check_hand
from pinochle_rules.auction.unplayed import why_not_concede
from pinochle_rules.cards.card import SUITS, Suit
from pinochle_rules.cards.hand import Hand, pack
from pinochle_rules.engine.actions import Action, Concede, NameTrump
from pinochle_rules.engine.arguments import check_suit
from pinochle_rules.engine.melds import MARRIAGE
from pinochle_rules.engine.moves import out_of_phase
from pinochle_rules.errors import Violation

_PAIRS = [(suit, pack(MARRIAGE[suit].cards)) for suit in SUITS]


def legal_trumps(hand: Hand, rules: RuleSet) -> tuple[Suit, ...]:
    """Return the suits that a declarer with *hand* may name. With none, the bid is lost.

    >>> legal_trumps(Hand.parse("KS QS KH AD"), pr.BIG_MIKE)
    (Suit.SPADES,)
    """
    check_hand(hand, rules)
    return open_suits(hand, rules)


def open_suits(hand: Hand, rules: RuleSet) -> tuple[Suit, ...]:
    return trumps_for(married_suits(hand), rules)


def married_suits(hand: Hand) -> tuple[Suit, ...]:
    return tuple([suit for suit, pair in _PAIRS if pack(hand) & pair == pair])


def trumps_for(married: tuple[Suit, ...], rules: RuleSet) -> tuple[Suit, ...]:
    """trump.name: the suits open to a declarer who has marriages in just these."""
    if not rules.trump_needs_marriage:
        return SUITS
    return married or (SUITS if rules.no_marriage == "any_suit" else ())


def why_illegal_trump(suit: Suit, hand: Hand, rules: RuleSet) -> Violation | None:
    """Say why a declarer with *hand* may not name *suit*, or return None if they may.

    >>> print(why_illegal_trump(Suit.HEARTS, Hand.parse("KS QS KH"), pr.BIG_MIKE))
    You need the king and queen of hearts to make it trump: name spades.
    """
    check_suit(suit, "suit")
    check_hand(hand, rules)
    return why_not_name(suit, hand, rules)


def why_not_name(suit: Suit, hand: Hand, rules: RuleSet) -> Violation | None:
    suits = open_suits(hand, rules)
    if suit in suits:
        return None
    if suits:
        offer = f"name {checks.either(legal.name.lower() for legal in suits)}"
    else:
        offer = "you have no marriage at all, so the bid is lost"
    return Violation(
        "needs_marriage",
        "trump.marriage",
        f"You need the king and queen of {suit.name.lower()} to make it trump: {offer}.",
        tuple(f"trump {legal}" for legal in suits),
    )


class TrumpPhase(StageWithTurns):
    """The declarer names trump, or concedes in place of that. With no suit open, it is skipped."""

    actions = (NameTrump, Concede)

    def begin(self, deal: Deal) -> Deal:
        can_name = open_suits(deal.hand(deal.declarer), deal.rules)
        return evolve(deal, turn=deal.declarer) if can_name else deal

    def wanted(self, deal: Deal) -> str:
        return "name trump"

    def legal(self, deal: Deal, seat: int) -> tuple[Action, ...]:
        naming = tuple(map(NameTrump, open_suits(deal.hand(seat), deal.rules)))
        may_concede = deal.rules.concede_early and not self.why_not(deal, seat, Concede())
        return (*naming, Concede()) if may_concede else naming

    def why_not(self, deal: Deal, seat: int, action: Action) -> Violation | None:
        if type(action) is NameTrump:
            return why_not_name(action.suit, deal.hand(seat), deal.rules)
        if not deal.rules.concede_early:  # unplayed.concede_early
            return out_of_phase(self.wanted(deal))
        dealer = deal.bidding.dealer
        return why_not_concede(seat, dealer, False, False, deal.rules, self.wanted(deal))

    def after(self, deal: Deal, seat: int, action: Action) -> Deal:
        if type(action) is NameTrump:
            return evolve(deal, facts=deal.facts._replace(trump=action.suit), turn=None)
        return evolve(deal, facts=deal.facts._replace(conceded_early=True), turn=None)

    def events(
        self, step: int, seat: int, action: Action, deal: Deal, viewer: int | None
    ) -> Iterator[AnyEvent]:
        if type(action) is NameTrump:
            yield TrumpNamed(step, seat, action.suit)
