"""What a player can do. The seat is no part of an action."""

from collections.abc import Iterable, Sequence
from typing import final

from attrs import field, frozen

from pinochle_rules import checks
from pinochle_rules.cards.card import CARDS, PLACE, Card, Suit
from pinochle_rules.cards.hand import Hand, first_missing
from pinochle_rules.cards.packed import LAYERS, Listing
from pinochle_rules.errors import Violation


class Action:
    """The base of all actions, which may grow in number. :func:`parse_action` reads its ``str``."""

    __slots__ = ()


@final
@frozen
class Bid(Action):
    """Bid an amount: ``bid 52``."""

    amount: int

    def __attrs_post_init__(self) -> None:
        object.__setattr__(self, "amount", checks.whole_number(self.amount, "a bid"))

    def __str__(self) -> str:
        return f"bid {self.amount}"


@final
@frozen
class Pass(Action):
    """Leave the auction: ``pass``."""

    def __str__(self) -> str:
        return "pass"


@final
@frozen
class Misdeal(Action):
    """Throw the cards in for holding too many nines, as a first call: ``misdeal``."""

    def __str__(self) -> str:
        return "misdeal"


@final
@frozen
class NameTrump(Action):
    """Name the trump suit: ``trump H``."""

    suit: Suit

    def __attrs_post_init__(self) -> None:
        checks.instance(self.suit, Suit, "suit")

    def __str__(self) -> str:
        return f"trump {self.suit}"


def _sorted_cards(cards: Iterable[Card]) -> tuple[Card, ...]:
    if type(cards) is tuple and len(cards) <= LAYERS and {*map(type, cards)} == {Card}:
        return tuple(sorted(cards, key=PLACE.__getitem__))  # quick, as thousands may be listed
    return tuple(Hand(cards))


@final
@frozen
class Bury(Action):
    """Lay away as many cards as the kitty had, in any order: ``bury 9S 9C JD``."""

    cards: tuple[Card, ...] = field(converter=_sorted_cards)

    def __str__(self) -> str:
        return " ".join(["bury", *map(str, self.cards)])


@final
@frozen
class Give(Action):
    """Give cards to partner in the exchange, in any order: ``give AS AS KH JD``."""

    cards: tuple[Card, ...] = field(converter=_sorted_cards)

    def __str__(self) -> str:
        return " ".join(["give", *map(str, self.cards)])


@final
@frozen
class Declare(Action):
    """Lay cards down as meld, in any order: ``meld KS QS``. With no cards it is ``meld none``."""

    cards: tuple[Card, ...] = field(converter=_sorted_cards)

    def __str__(self) -> str:
        return f"meld {' '.join(map(str, self.cards)) or 'none'}"


@final
@frozen
class Dix(Action):
    """Score a concealed nine of trump, in a two-handed turn to meld: ``dix``."""

    def __str__(self) -> str:
        return "dix"


@final
@frozen
class DeclareOut(Action):
    """End a two-handed game, to win it if you have reached the target, or else lose: ``out``.

    It is listed among the legal actions only when it wins.
    """

    def __str__(self) -> str:
        return "out"


@final
@frozen
class Concede(Action):
    """Give up the bid before the first lead: ``concede``."""

    def __str__(self) -> str:
        return "concede"


@final
@frozen
class ShootMoon(Action):
    """Promise every trick, before the first lead: ``moon``."""

    def __str__(self) -> str:
        return "moon"


@final
@frozen
class Play(Action):
    """Play a card to the trick: ``play TH``."""

    card: Card

    def __attrs_post_init__(self) -> None:
        checks.instance(self.card, Card, "card")

    def __str__(self) -> str:
        return f"play {self.card}"


def amount_of(call: Action) -> int | None:
    """Return a bid's amount, or None for a pass."""
    return call.amount if type(call) is Bid else None


def cards_in(action: Action) -> tuple[Card, ...]:
    if isinstance(action, Play):
        return (action.card,)
    return action.cards if isinstance(action, (Bury, Give, Declare)) else ()


KINDS = {
    Bid,
    Pass,
    Misdeal,
    NameTrump,
    Bury,
    Give,
    Declare,
    Dix,
    DeclareOut,
    Concede,
    ShootMoon,
    Play,
}
PLAYS = {card: Play(card) for card in CARDS}
PLAYS_OF = Listing(PLAYS.__getitem__)
"""``PLAYS_OF[cards]`` has a Play for each of some packed cards, which all differ."""


def how_many(count: int, thing: str = "card") -> str:
    return f"{count} {thing}{'' if count == 1 else 's'}"


def why_not_pick(
    cards: Sequence[Card], hand: Hand, count: int, clause: str, wanted: str
) -> Violation | None:
    """Refuse, under *clause*, anything but *count* cards of *hand*. *wanted* puts that in words."""
    if len(cards) != count:
        return Violation("wrong_card_count", clause, f"You must {wanted}, not {len(cards)}.")
    if missing := first_missing(Hand(cards), hand):
        held = hand.count(missing)
        reason = f"hold only {held} of" if held else "do not hold"
        message = f"You {reason} {missing.label}: {wanted} from your hand."
        return Violation("card_not_held", clause, message)
    return None
