"""The rules of Pinochle, as immutable values and pure functions.

This module has the auction game, for three to eight players, and ``two_handed`` has the game for
two. The public API is the ``__all__`` of those, and of ``bots`` and ``analysis``.
"""

from collections.abc import Mapping
from types import MappingProxyType
from typing import TYPE_CHECKING

from pinochle_rules import two_handed as two_handed
from pinochle_rules.auction.bidding import Auction, auction_state
from pinochle_rules.auction.bidding_bids import legal_bids, why_illegal_bid
from pinochle_rules.auction.deal_score import DealScore, TeamScore
from pinochle_rules.auction.dealing import deal_hands, shuffled_deck
from pinochle_rules.auction.dealing_seating import team_of
from pinochle_rules.auction.ending import game_result
from pinochle_rules.auction.events import (
    AuctionWon,
    BidMade,
    CardsBuried,
    CardsChosen,
    CardsGiven,
    DealScored,
    KittyTaken,
    MeldDeclared,
    MeldShown,
    MoonShot,
    ThrownIn,
    TrumpNamed,
)
from pinochle_rules.auction.formulas_outcome import Outcome
from pinochle_rules.auction.game import Game, view_for
from pinochle_rules.auction.game_claiming import claim, why_illegal_claim
from pinochle_rules.auction.game_start import deal, new_game
from pinochle_rules.auction.kitty import why_illegal_bury
from pinochle_rules.auction.meld_counting_counting import score_meld
from pinochle_rules.auction.options import RuleSet
from pinochle_rules.auction.options_meld_table import MeldTable
from pinochle_rules.auction.playing import legal_plays, trick_winner, why_illegal_play
from pinochle_rules.auction.presets import (
    BIG_MIKE,
    PRESETS,
    SINGLE_DECK,
    SINGLE_DECK_ONES,
    SIX_HANDED,
    THREE_HANDED,
    TWENTY_TWENTY,
    YACHT_CLUB,
)
from pinochle_rules.auction.saving import load_rules, loads, parse_rules
from pinochle_rules.auction.score_sheet import score_deal
from pinochle_rules.auction.score_sheet_renege import score_renege
from pinochle_rules.auction.scoring_points import count_counters
from pinochle_rules.auction.trump import legal_trumps, why_illegal_trump
from pinochle_rules.auction.unplayed import score_unplayed_deal, unplayed_outcome
from pinochle_rules.auction.view import View
from pinochle_rules.cards.card import Card, Rank, Suit, parse_cards
from pinochle_rules.cards.hand import Hand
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
    parse_action,
)
from pinochle_rules.engine.events import CardPlayed, Dealt, GameWon, TrickWon
from pinochle_rules.engine.game import Phase
from pinochle_rules.engine.history import events_for, rewind
from pinochle_rules.engine.melds_itemised import Meld, Melds
from pinochle_rules.engine.moves import apply, legal_actions, resign, why_illegal
from pinochle_rules.engine.result import GameResult
from pinochle_rules.engine.tricks_tricks import Trick
from pinochle_rules.errors import IllegalAction, InvalidInput, PinochleError, Violation
from pinochle_rules.formats.data import from_data, to_data
from pinochle_rules.formats.pictures import to_svg
from pinochle_rules.formats.records import dumps

if TYPE_CHECKING:  # as the union of its subclasses, an Event can be told apart by its kind
    from pinochle_rules.auction.events import AnyEvent as Event
else:
    from pinochle_rules.engine.events import Event

__version__ = "0.4.0"

ALL_PRESETS: Mapping[str, RuleSet | two_handed.Rules] = MappingProxyType(
    {**PRESETS, "two-handed": two_handed.CLASSIC}
)
"""The presets of both games, by name."""

__all__ = [
    "ALL_PRESETS",
    "BIG_MIKE",
    "PRESETS",
    "SINGLE_DECK",
    "SINGLE_DECK_ONES",
    "SIX_HANDED",
    "THREE_HANDED",
    "TWENTY_TWENTY",
    "YACHT_CLUB",
    "Action",
    "Auction",
    "AuctionWon",
    "Bid",
    "BidMade",
    "Bury",
    "Card",
    "CardPlayed",
    "CardsBuried",
    "CardsChosen",
    "CardsGiven",
    "Concede",
    "DealScore",
    "DealScored",
    "Dealt",
    "Declare",
    "Event",
    "Game",
    "GameResult",
    "GameWon",
    "Give",
    "Hand",
    "IllegalAction",
    "InvalidInput",
    "KittyTaken",
    "Meld",
    "MeldDeclared",
    "MeldShown",
    "MeldTable",
    "Melds",
    "Misdeal",
    "MoonShot",
    "NameTrump",
    "Outcome",
    "Pass",
    "Phase",
    "PinochleError",
    "Play",
    "Rank",
    "RuleSet",
    "ShootMoon",
    "Suit",
    "TeamScore",
    "ThrownIn",
    "Trick",
    "TrickWon",
    "TrumpNamed",
    "View",
    "Violation",
    "apply",
    "auction_state",
    "claim",
    "count_counters",
    "deal",
    "deal_hands",
    "dumps",
    "events_for",
    "from_data",
    "game_result",
    "legal_actions",
    "legal_bids",
    "legal_plays",
    "legal_trumps",
    "load_rules",
    "loads",
    "new_game",
    "parse_action",
    "parse_cards",
    "parse_rules",
    "resign",
    "rewind",
    "score_deal",
    "score_meld",
    "score_renege",
    "score_unplayed_deal",
    "shuffled_deck",
    "team_of",
    "to_data",
    "to_svg",
    "trick_winner",
    "unplayed_outcome",
    "view_for",
    "why_illegal",
    "why_illegal_bid",
    "why_illegal_bury",
    "why_illegal_claim",
    "why_illegal_play",
    "why_illegal_trump",
]
