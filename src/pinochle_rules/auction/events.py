"""The events that only a game with an auction has."""

from typing import ClassVar, Literal

from attrs import frozen

from pinochle_rules.auction.deal_score import DealScore
from pinochle_rules.auction.dealing import ThrowIn
from pinochle_rules.cards.card import Card, Suit
from pinochle_rules.engine.events import CardPlayed, Dealt, Event, GameWon, TrickWon
from pinochle_rules.engine.melds import Melds


@frozen
class BidMade(Event):
    """``"bid"``: *seat* bid *amount*, or passed if that is None."""

    kind: ClassVar[Literal["bid"]] = "bid"
    seat: int
    amount: int | None


@frozen
class AuctionWon(Event):
    """``"auction_won"``: *seat* is the declarer, at *bid*."""

    kind: ClassVar[Literal["auction_won"]] = "auction_won"
    seat: int
    bid: int


@frozen
class ThrownIn(Event):
    """``"thrown_in"``: the cards go back unscored, on *seat*'s call. The game waits for a deal.

    *reason* is ``"misdeal"`` or ``"all_passed"``.
    """

    kind: ClassVar[Literal["thrown_in"]] = "thrown_in"
    seat: int
    reason: ThrowIn


@frozen
class KittyTaken(Event):
    """``"kitty_taken"``: *seat* took the *count* cards of the kitty.

    Unless the rules show the kitty, *cards* is empty for everyone else.
    """

    kind: ClassVar[Literal["kitty_taken"]] = "kitty_taken"
    seat: int
    count: int
    cards: tuple[Card, ...]


@frozen
class TrumpNamed(Event):
    """``"trump_named"``: *seat* named *suit*."""

    kind: ClassVar[Literal["trump_named"]] = "trump_named"
    seat: int
    suit: Suit


@frozen
class CardsBuried(Event):
    """``"cards_buried"``: *seat* buried *count* cards. *cards* is empty for everyone else.

    *trumps* is how many of them are trumps, or None unless the rules have that announced.
    """

    kind: ClassVar[Literal["cards_buried"]] = "cards_buried"
    seat: int
    count: int
    cards: tuple[Card, ...]
    trumps: int | None


@frozen
class CardsChosen(Event):
    """``"cards_chosen"``: *seat* chose *count* cards, which wait under ``pass_together``.

    *cards* is empty for everyone else.
    """

    kind: ClassVar[Literal["cards_chosen"]] = "cards_chosen"
    seat: int
    count: int
    cards: tuple[Card, ...]


@frozen
class CardsGiven(Event):
    """``"cards_given"``: *count* cards went from *seat* to seat *to*.

    *cards* is empty for everyone but those two.
    """

    kind: ClassVar[Literal["cards_given"]] = "cards_given"
    seat: int
    to: int
    count: int
    cards: tuple[Card, ...]


@frozen
class MeldDeclared(Event):
    """``"meld_declared"``: *seat* chose its meld under ``declare_meld``. None is shown yet."""

    kind: ClassVar[Literal["meld_declared"]] = "meld_declared"
    seat: int


@frozen
class MeldShown(Event):
    """``"meld_shown"``: *seat* showed *melds*. There is one for each seat.

    Short meld that the rules keep hidden is empty for everyone but its holder.
    """

    kind: ClassVar[Literal["meld_shown"]] = "meld_shown"
    seat: int
    melds: Melds


@frozen
class MoonShot(Event):
    """``"moon_shot"``: *seat* promised that the bidders will take every trick."""

    kind: ClassVar[Literal["moon_shot"]] = "moon_shot"
    seat: int


@frozen
class DealScored(Event):
    """``"deal_scored"``: the deal, played or not, came to *score*. The game stands at *scores*."""

    kind: ClassVar[Literal["deal_scored"]] = "deal_scored"
    score: DealScore
    scores: tuple[int, ...]


AnyEvent = (
    Dealt
    | BidMade
    | AuctionWon
    | ThrownIn
    | KittyTaken
    | TrumpNamed
    | CardsBuried
    | CardsChosen
    | CardsGiven
    | MeldDeclared
    | MeldShown
    | MoonShot
    | CardPlayed
    | TrickWon
    | DealScored
    | GameWon
)
"""Every kind, so that a type checker can tell one by its ``kind``."""
