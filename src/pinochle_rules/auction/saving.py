"""Saved games and rule files of the game with an auction, and its description for other code."""

import os
from collections.abc import Mapping
from typing import Any, Literal, get_args

from attrs import field, frozen

from pinochle_rules import checks
from pinochle_rules.auction.bidding import Auction
from pinochle_rules.auction.deal_score import DealScore, TeamScore
from pinochle_rules.auction.deal_state import Deal
from pinochle_rules.auction.dealing import ThrowIn
from pinochle_rules.auction.events import AnyEvent
from pinochle_rules.auction.formulas import Formulas, Outcome
from pinochle_rules.auction.game import Game, new_game
from pinochle_rules.auction.options import MeldTable, RuleSet
from pinochle_rules.auction.presets import PRESETS
from pinochle_rules.auction.view import View, check_view
from pinochle_rules.cards.hand import Hand
from pinochle_rules.engine.actions import Misdeal
from pinochle_rules.engine.game import view_for
from pinochle_rules.engine.ledger import Entry
from pinochle_rules.engine.moves import deal
from pinochle_rules.formats.game_types import GameType, registered
from pinochle_rules.formats.records import read_record
from pinochle_rules.formats.rule_files import read_rule_file, read_rules


@frozen
class RecordedStart:
    dealer: int
    scores: tuple[int, ...]
    deals_played: int
    throw_ins: int = field(default=0, kw_only=True)


@frozen
class RecordedScore:
    bid: int
    bidding_team: int
    outcome: Outcome
    scores: tuple[int, ...]

    def __str__(self) -> str:
        return (
            f"{checks.show(self.scores)} (team {self.bidding_team} bid {self.bid}: {self.outcome})"
        )


@frozen
class RecordedDeal:
    dealer: int
    hands: tuple[str, ...]
    actions: tuple[str, ...]
    score: RecordedScore | None
    thrown_in: ThrowIn | None = field(default=None, kw_only=True)


@frozen
class Record:
    format: Literal["pinochle-rules-game"]
    version: Literal[1, 2, 3, 4]
    rules: RuleSet
    start: RecordedStart
    deals: tuple[RecordedDeal, ...]
    resigned: int | None = field(default=None, kw_only=True)


def _recorded(entry: Entry[Deal, DealScore]) -> RecordedDeal:
    score: RecordedScore | None = None
    thrown_in: ThrowIn | None = None
    if line := entry.score:
        score = RecordedScore(line.bid, line.bidding_team, line.outcome, line.scores)
    elif entry.after:
        thrown_in = "misdeal" if entry.actions[-1] == Misdeal() else "all_passed"
    hands, actions = tuple(map(str, entry.opening.facts.dealt)), tuple(map(str, entry.actions))
    return RecordedDeal(entry.before.dealer, hands, actions, score, thrown_in=thrown_in)


AUCTION_GAME = registered(
    GameType(
        name="a game with an auction",
        module="pinochle_rules",
        player="pinochle_rules.bots",
        rules=RuleSet,
        presets=PRESETS,
        view=View,
        events=get_args(AnyEvent),
        values=(MeldTable, Formulas, Auction, Outcome, TeamScore, DealScore),
        new_game=new_game,
        deal=deal,
        view_for=view_for,
        check_view=check_view,
        record=Record,
        record_deal=_recorded,
        recorded_cards=lambda recorded: {"hands": [*map(Hand.parse, recorded.hands)]},
    )
)


def loads(text: str | bytes) -> Game:
    """Read a record, checking every action and score as it is replayed.

    Any fault raises :class:`InvalidInput`. Where an action breaks a rule, the error is an
    :class:`IllegalAction` too, and names the deal, the action's position and the rule.

    >>> game = pr.apply(pr.deal(pr.new_game(pr.BIG_MIKE)), 1, pr.Bid(50))
    >>> loads(pr.dumps(game)) == game
    True
    """
    game: Game = read_record(text, AUCTION_GAME)
    return game


def load_rules(path: str | os.PathLike[str]) -> RuleSet:
    """Read a TOML or JSON rule file: ``extends = "big-mike"`` and what differs, or every value.

    Any fault, a missing file included, raises :class:`InvalidInput`.

    >>> load_rules("examples/club.toml").name
    'Thursday night'
    """
    rules: RuleSet = read_rule_file(path, AUCTION_GAME)
    return rules


def parse_rules(text_or_mapping: str | bytes | Mapping[str, Any]) -> RuleSet:
    """Do what :func:`load_rules` does, given a rule file's TOML or JSON text, or a mapping.

    >>> parse_rules('extends = "big-mike"\\nmin_bid = 51').min_bid
    51
    >>> parse_rules({"extends": "single-deck", "meld_table": {"dix": 20}}).meld_table.dix
    20
    """
    rules: RuleSet = read_rules(text_or_mapping, AUCTION_GAME)
    return rules
