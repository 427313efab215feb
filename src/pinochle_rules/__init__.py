"""The rules of Pinochle, as immutable values and pure functions.

The verbs here take either game: the one with an auction, for three to eight players, or the one for
two, whose own types are in ``two_handed``. The public API is the ``__all__`` of these two modules,
and of ``bots``, ``analysis``, ``rulebook``, ``formats`` and ``protocol``.
"""

from pinochle_rules import two_handed as two_handed
from pinochle_rules.auction.bidding import Auction, auction_state, legal_bids, why_illegal_bid
from pinochle_rules.auction.deal_score import DealScore, TeamScore
from pinochle_rules.auction.dealing import deal_hands, shuffled_deck, team_of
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
from pinochle_rules.auction.exchange import why_illegal_give
from pinochle_rules.auction.formulas import Outcome
from pinochle_rules.auction.game import Game, claim, why_illegal_claim
from pinochle_rules.auction.kitty import why_illegal_bury
from pinochle_rules.auction.meld_counting import score_meld
from pinochle_rules.auction.open_hands import perft, why_illegal_claim_from_hands
from pinochle_rules.auction.options import MeldTable, RuleSet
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
from pinochle_rules.auction.score_sheet import score_deal, score_renege, score_unplayed_deal
from pinochle_rules.auction.scoring import count_counters
from pinochle_rules.auction.trump import legal_trumps, why_illegal_trump
from pinochle_rules.auction.unplayed import unplayed_outcome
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
)
from pinochle_rules.engine.events import CardPlayed, Dealt, GameWon, TrickWon
from pinochle_rules.engine.history import rewind
from pinochle_rules.engine.melds import Meld, Melds
from pinochle_rules.engine.moves import apply, deal, legal_actions, resign, why_illegal
from pinochle_rules.engine.notation import parse_action
from pinochle_rules.engine.result import GameResult
from pinochle_rules.engine.tricks import Trick
from pinochle_rules.engine.view import Phase
from pinochle_rules.errors import IllegalAction, InvalidInput, PinochleError, Violation
from pinochle_rules.formats.data import from_data, to_data
from pinochle_rules.formats.pictures import to_svg
from pinochle_rules.formats.records import dumps
from pinochle_rules.formats.rule_files import to_toml
from pinochle_rules.formats.transcripts import to_text
from pinochle_rules.games import (
    ALL_PRESETS,
    Event,
    Transcript,
    events_for,
    find_preset,
    from_text,
    load_rules,
    loads,
    new_game,
    parse_rules,
    view_for,
)
from pinochle_rules.words import describe, prompt

__version__ = "0.4.0"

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
    "Transcript",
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
    "describe",
    "dumps",
    "events_for",
    "find_preset",
    "from_data",
    "from_text",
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
    "perft",
    "prompt",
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
    "to_text",
    "to_toml",
    "trick_winner",
    "unplayed_outcome",
    "view_for",
    "why_illegal",
    "why_illegal_bid",
    "why_illegal_bury",
    "why_illegal_claim",
    "why_illegal_claim_from_hands",
    "why_illegal_give",
    "why_illegal_play",
    "why_illegal_trump",
]
