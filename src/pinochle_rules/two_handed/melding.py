"""The turn to meld, which follows winning a trick.

A melded card stays on the table, where it can still be played, or join another meld. In order
below: what is a meld, which cards may be used again, the refusals, and the phase with its draw.
"""

from collections.abc import Collection, Iterable, Sequence
from functools import cache, lru_cache, reduce

import attrs

from pinochle_rules import checks
from pinochle_rules.cards import packed
from pinochle_rules.cards.card import Card, Rank, Suit
from pinochle_rules.cards.hand import Hand, first_missing, labels, pack, unpack
from pinochle_rules.cards.packed import Packed, add, add_all, remove
from pinochle_rules.engine.actions import Action, Declare, DeclareOut, Dix
from pinochle_rules.engine.arguments import check_in_deck, check_suit
from pinochle_rules.engine.interface import Turns
from pinochle_rules.engine.melds import CLASS_OF, Meld, patterns_under
from pinochle_rules.errors import InvalidInput, Violation
from pinochle_rules.two_handed.deal_state import Deal, Tabled, put
from pinochle_rules.two_handed.dealing import next_draw
from pinochle_rules.two_handed.ending import why_not_declare_out, winning_declaration
from pinochle_rules.two_handed.options import Prices, Rules, check_rules
from pinochle_rules.two_handed.playing import before_the_lead

_CLASS_OF = {kind: CLASS_OF[kind.removeprefix("double_")] for kind in attrs.fields_dict(Prices)}
NO_MELD = Declare(())
_NO_DIX, _DIX_IS_A_MELD = (
    Violation("no_dix", "two_handed.dix", f"{reason}: declare a meld, or none.")
    for reason in ("You have no concealed nine of trump", "These rules treat a dix as any meld")
)


@cache
def dix_of(trump: Suit) -> Card:
    return Card(Rank.NINE, trump)


@lru_cache(maxsize=64)
def melds_under(trump: Suit, rules: Rules) -> dict[Packed, Meld]:
    """two_handed.meld: return every meld that has a price, by its cards."""
    melds = {}
    for pattern in patterns_under(trump):
        for count, prefix in enumerate(("", "double_"), 1):
            kind, cards = prefix + pattern.kind, Hand([*pattern.cards] * count)
            if (price := getattr(rules.prices, kind, 0)) and (kind != "dix" or rules.dix == "meld"):
                name = (prefix.replace("_", " ") + pattern.name).capitalize()
                melds[pack(cards)] = Meld(kind, 1, name, tuple(cards), price, wins_game=False)
    return melds


def melds_named(typed: str, trump: Suit, rules: Rules) -> list[Declare]:
    """Return each meld that a name, such as "aces" or "marriage in clubs", could stand for."""
    name, _, suit = typed.removeprefix("a ").replace(" of ", " in ").partition(" in ")
    melds = [
        meld
        for meld in melds_under(trump, rules).values()
        if name in (meld.name.lower(), meld.kind.removeprefix("royal_"))
    ]
    if melds and suit:
        melds = [meld for meld in melds if {card.suit for card in meld.cards} == {Suit.parse(suit)}]
        if not melds:
            raise InvalidInput(
                f"{checks.show(typed)} is no meld with {trump.name.lower()} as trump"
            )
    return [Declare(meld.cards) for meld in melds]


def score_meld(cards: Iterable[Card], trump: Suit, rules: Rules) -> Meld | None:
    """Return the one meld that *cards* are, with its kind and points, or None if they are not one.

    Whether a player may declare it now is for :func:`why_illegal_meld` to say.

    >>> print(score_meld(pr.parse_cards("KH QH"), Suit.HEARTS, pr.two_handed.CLASSIC))
    Royal marriage (K♥ Q♥): 40
    """
    check_rules(rules)
    check_suit(trump, "trump")
    check_in_deck(hand := Hand(cards), rules.deck)
    return melds_under(trump, rules).get(pack(hand))


def concealed_in(hand: Packed, tabled: Tabled) -> Packed:
    for card, _ in tabled:
        hand = packed.remove(hand, card)
    return hand


def _may_join(kinds: Sequence[str], meld: Meld, rules: Rules) -> bool:
    """two_handed.reuse: whether a card that has been in these kinds of meld may join another."""
    if rules.reuse == "other_name":
        return meld.kind not in kinds
    for kind in kinds:
        if _CLASS_OF[kind] == _CLASS_OF[meld.kind] and getattr(rules.prices, kind) >= meld.points:
            return False
    return True


def copies_for(
    meld: Meld, concealed: Packed, tabled: Tabled, rules: Rules
) -> tuple[list[int], list[Card]]:
    """two_handed.copies: split a meld into cards on the table, by place, and cards to lay down.

    The meld is legal only if there is a card to lay down, and each of those is concealed.
    """
    places, others = [], [*meld.cards]
    for place, (card, kinds) in enumerate(tabled):
        if card in others and _may_join(kinds, meld, rules):
            others.remove(card)
            places.append(place)
    if not others and (spare := [card for card in meld.cards if packed.BIT[card] & concealed]):
        return [place for place in places if tabled[place][0] is not spare[0]], spare[:1]
    return places, others


def after_melding(meld: Meld, places: list[int], laid: list[Card], tabled: Tabled) -> Tabled:
    old = [
        (c, (*kinds, meld.kind) if n in places else kinds) for n, (c, kinds) in enumerate(tabled)
    ]
    return (*old, *[(card, (meld.kind,)) for card in laid])


def open_melds(hand: Packed, tabled: Tabled, trump: Suit, rules: Rules) -> list[Meld]:
    """Return each meld that may be declared from a *hand*, which includes its *tabled* cards."""
    return [
        meld
        for cards, meld in melds_under(trump, rules).items()
        if cards & hand == cards and not _why_not_lay(meld, hand, tabled, rules)
    ]


def why_not_meld(
    declared: Collection[Card], hand: Packed, tabled: Tabled, trump: Suit, rules: Rules
) -> Violation | None:
    if not declared:
        return None
    cards = Hand(declared)
    meld = melds_under(trump, rules).get(pack(cards))
    if meld is None and [*cards] == [dix_of(trump)] and rules.dix == "exchange":
        code, clause, reason = "not_a_meld", "dix", "A dix is scored by the action 'dix' instead"
    elif meld is None:
        code, clause = "not_a_meld", "meld"
        reason = f"{labels(cards)} is not exactly one meld that these rules score"
    elif missing := first_missing(cards, unpack(hand)):
        lacked = f"both of {missing.label}" if missing in unpack(hand) else missing.label
        code, clause, reason = "card_not_held", "meld", f"You do not hold {lacked}"
    elif fault := _why_not_lay(meld, hand, tabled, rules):
        code, clause, reason = fault
    else:
        return None
    melds = open_melds(hand, tabled, trump, rules)
    offer = checks.either([*(labels(each.cards) for each in melds), "none"])
    allowed = (NO_MELD, *(Declare(each.cards) for each in melds))
    message = f"{reason}: meld {offer}."
    return Violation(code, f"two_handed.{clause}", message, tuple(map(str, allowed)))


def _why_not_lay(
    meld: Meld, hand: Packed, tabled: Tabled, rules: Rules
) -> tuple[str, str, str] | None:
    """Give the code, clause and reason against a meld whose cards are all in the *hand*."""
    concealed = concealed_in(hand, tabled)
    _, others = copies_for(meld, concealed, tabled, rules)
    if not others:
        return "no_concealed_card", "concealed", "A meld needs a card that is not yet on the table"
    for card in others:
        if packed.count(concealed, card) < others.count(card):
            like = "this meld" if rules.reuse == "other_name" else "as high a meld of this class"
            return "already_used", "reuse", f"Your {card.label} is already used in {like}"
    return None


def why_not_dix(hand: Packed, tabled: Tabled, trump: Suit, rules: Rules) -> Violation | None:
    if rules.dix == "meld":
        return _DIX_IS_A_MELD
    dix = packed.BIT[dix_of(trump)]
    return None if dix & hand and dix & concealed_in(hand, tabled) else _NO_DIX


def why_illegal_meld(
    cards: Iterable[Card],
    concealed: Hand,
    tabled: Sequence[tuple[Card, Sequence[str]]],
    trump: Suit,
    rules: Rules,
) -> Violation | None:
    """Say why a player may not declare *cards* as a meld, or return None if they may.

    *concealed* is their hand without its cards on the table. *tabled* has a pair for each of those,
    oldest first: the card, and the kinds of meld it has been in, as :class:`Prices` names them.

    >>> king, queen = pr.parse_cards("KH QH")
    >>> tabled, rules = [(king, ["run"])], pr.two_handed.CLASSIC
    >>> print(why_illegal_meld([king, queen], Hand([queen]), tabled, Suit.HEARTS, rules))
    Your K♥ is already used in as high a meld of this class: meld none.
    """
    check_rules(rules)
    check_suit(trump, "trump")
    check_in_deck(declared := Hand(cards), rules.deck)
    table = check_tabled(tabled)
    on_table = [card for card, _ in table]
    check_in_deck(checks.instance(concealed, Hand, "concealed"), rules.deck, on_table)
    return why_not_meld(declared, pack(concealed + on_table), table, trump, rules)


def check_tabled(tabled: Sequence[tuple[Card, Sequence[str]]]) -> Tabled:
    if len(checks.sequence(tabled, "tabled")) > len(Rules.deck):
        raise InvalidInput(f"tabled has {len(tabled):,} cards, which is more than the deck")
    for pair in tabled:
        checks.sequence(pair, "each (card, kinds) pair of tabled", 2)
        checks.instance(pair[0], Card, "each card of tabled")
        for kind in checks.sequence(pair[1], "the kinds of a card in tabled"):
            if not isinstance(kind, str) or kind not in _CLASS_OF:
                known = checks.either(map(repr, _CLASS_OF))
                raise InvalidInput(f"each kind in tabled must be {known}, not {checks.show(kind)}")
    return tuple([(card, tuple(kinds)) for card, kinds in tabled])


class MeldPhase(Turns[Deal]):
    """The turn that follows winning a trick: any dixes, and then one meld or none."""

    actions = (Declare, Dix, DeclareOut)

    def wanted(self, deal: Deal) -> str:
        return "declare a meld, or none"

    def legal(self, deal: Deal, seat: int) -> tuple[Action, ...]:
        cards = _cards_of(deal, seat)
        melds = (NO_MELD, *[Declare(meld.cards) for meld in open_melds(*cards)])
        actions: tuple[Action, ...] = melds if why_not_dix(*cards) else (*melds, Dix())
        return actions + winning_declaration(deal, seat)

    def why_not(self, deal: Deal, seat: int, action: Action) -> Violation | None:
        if type(action) is Declare:
            return why_not_meld(action.cards, *_cards_of(deal, seat))
        if type(action) is Dix:
            return why_not_dix(*_cards_of(deal, seat))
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
            deal.end(declared_out=seat)
        return deal


def _cards_of(deal: Deal, seat: int) -> tuple[Packed, Tabled, Suit, Rules]:
    return deal.held[seat], deal.tabled[seat], deal.trump, deal.rules


def _meld(deal: Deal, seat: int, cards: tuple[Card, ...]) -> None:
    meld, tabled = melds_under(deal.trump, deal.rules)[pack(Hand(cards))], deal.tabled[seat]
    concealed = concealed_in(deal.held[seat], tabled)
    places, laid = copies_for(meld, concealed, tabled, deal.rules)
    deal.tabled = put(deal.tabled, seat, after_melding(meld, places, laid, tabled))
    deal.known = put(deal.known, seat, reduce(remove, laid, deal.known[seat]))
    deal.pay(seat, meld.points)


def _score_dix(deal: Deal, seat: int) -> None:
    """two_handed.dix: it is exchanged for the turned card or, if that is a dix, laid down."""
    assert deal.turned is not None
    dix = dix_of(deal.trump)
    if deal.turned is dix:
        deal.tabled = put(deal.tabled, seat, (*deal.tabled[seat], (dix, ("dix",))))
    else:
        deal.held = put(deal.held, seat, add(remove(deal.held[seat], dix), deal.turned))
        deal.known = put(deal.known, seat, add(deal.known[seat], deal.turned))
        deal.turned = dix
    deal.pay(seat, deal.rules.prices.dix)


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
