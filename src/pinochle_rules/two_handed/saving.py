"""Saved games and rule files of the two-handed game, and its description for other code."""

import os
from collections.abc import Mapping
from typing import Any, Literal, get_args

from attrs import field, frozen

from pinochle_rules.cards.card import parse_cards
from pinochle_rules.engine.game import view_for
from pinochle_rules.engine.ledger import Entry
from pinochle_rules.engine.moves import deal
from pinochle_rules.formats.game_types import GameType, registered
from pinochle_rules.formats.records import read_record
from pinochle_rules.formats.rule_files import read_rule_file, read_rules
from pinochle_rules.two_handed.deal_state import Deal
from pinochle_rules.two_handed.events import AnyEvent
from pinochle_rules.two_handed.game import Game, new_game
from pinochle_rules.two_handed.options import CLASSIC, Prices, Rules
from pinochle_rules.two_handed.scoring import DealScore
from pinochle_rules.two_handed.view import View, check_view


@frozen
class RecordedStart:
    dealer: int
    scores: tuple[int, ...]
    deals_played: int
    target: int | None


@frozen
class RecordedDeal:
    dealer: int
    deck: str
    actions: tuple[str, ...]
    score: tuple[int, ...] | None
    raised_once: bool = field(default=False, kw_only=True)
    """Whether the target rose only once after this deal, however far both scores were past it."""


@frozen
class Record:
    format: Literal["pinochle-rules-two-handed-game"]
    version: Literal[3, 4]
    rules: Rules
    start: RecordedStart
    deals: tuple[RecordedDeal, ...]
    resigned: int | None


def _recorded(entry: Entry[Deal, DealScore]) -> RecordedDeal:
    deck, actions = " ".join(map(str, entry.opening.deck)), tuple(map(str, entry.actions))
    before, after = entry.before, entry.after or entry.before
    left_behind = after.target != before.target and min(after.scores) >= (after.target or 0)
    score = entry.score.scores if entry.score else None
    return RecordedDeal(before.dealer, deck, actions, score, raised_once=left_behind)


TWO_HANDED_GAME = registered(
    GameType(
        name="the two-handed game",
        module="pinochle_rules.two_handed",
        player="pinochle_rules.two_handed",
        rules=Rules,
        presets={CLASSIC.name: CLASSIC},
        view=View,
        events=get_args(AnyEvent),
        values=(Prices, DealScore),
        new_game=new_game,
        deal=deal,
        view_for=view_for,
        check_view=check_view,
        record=Record,
        record_deal=_recorded,
        recorded_cards=lambda recorded: {"deck": parse_cards(recorded.deck)},
    )
)


def loads(text: str | bytes) -> Game:
    """Read a two-handed record, checking it as :func:`pinochle_rules.loads` does its own."""
    game: Game = read_record(text, TWO_HANDED_GAME)
    return game


def load_rules(path: str | os.PathLike[str]) -> Rules:
    """Read a TOML or JSON rule file: ``extends = "two-handed"``, and what differs."""
    rules: Rules = read_rule_file(path, TWO_HANDED_GAME)
    return rules


def parse_rules(text_or_mapping: str | bytes | Mapping[str, Any]) -> Rules:
    """Do what :func:`load_rules` does, given a rule file's text, or a mapping.

    >>> parse_rules({"extends": "two-handed", "prices": {"double_pinochle": 80}}).prices.run
    150
    """
    rules: Rules = read_rules(text_or_mapping, TWO_HANDED_GAME)
    return rules
