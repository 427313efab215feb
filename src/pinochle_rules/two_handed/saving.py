"""How the two-handed game is saved, and what its older files meant."""

import os
from collections.abc import Mapping, Sequence
from itertools import chain
from typing import Final, Literal, get_args

from attrs import asdict, evolve, field, frozen

from pinochle_rules.cards.card import Card, parse_cards
from pinochle_rules.engine.history import before_deal, entries_of, standing_of, with_standing
from pinochle_rules.engine.ledger import Entry
from pinochle_rules.engine.moves import deal
from pinochle_rules.formats.game_types import VERSION, GameType, register
from pinochle_rules.formats.records import (
    check_as_recorded,
    read_record,
    target_left_behind,
    who_resigned,
)
from pinochle_rules.formats.rule_files import read_rule_file, read_rules
from pinochle_rules.two_handed.deal_state import Deal
from pinochle_rules.two_handed.dealing import HAND_SIZE, PACKET, STOCK_SIZE
from pinochle_rules.two_handed.events import AnyEvent
from pinochle_rules.two_handed.game import Game, new_game
from pinochle_rules.two_handed.options import CLASSIC, Prices, Rules, Unsaid
from pinochle_rules.two_handed.scoring import DealScore
from pinochle_rules.two_handed.view import View, check_view

FORMAT: Final = "pinochle-rules-two-handed-game"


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

    def deal(self, game: Game) -> Game:
        return deal(game, deck=parse_cards(self.deck))

    def confirm(self, game: Game, version: int) -> Game:
        found = _recorded(entries_of(game)[-1]).score
        check_as_recorded("the score", self.score and [*self.score], found and [*found], game)
        return with_target_raised_once(game) if version < 4 or self.raised_once else game


@frozen
class Record:
    format: Literal["pinochle-rules-two-handed-game"]
    version: Literal[3, 4]
    rules: Rules
    start: RecordedStart
    deals: tuple[RecordedDeal, ...]
    resigned: int | None

    def new_game(self) -> Game:
        return new_game(_migrated_rules(self.rules, self.version), **asdict(self.start))


def _record_of(game: Game) -> Record:
    began = standing_of(before_deal(game, 0))
    start = RecordedStart(began.dealer, began.scores, began.deals_played, began.target)
    deals = tuple(map(_recorded, entries_of(game)))
    return Record(FORMAT, VERSION, game.rules, start, deals, who_resigned(game))


def _recorded(entry: Entry[Deal, DealScore]) -> RecordedDeal:
    deck, actions = " ".join(map(str, entry.opening.deck)), tuple(map(str, entry.actions))
    score = entry.score.scores if entry.score else None
    return RecordedDeal(
        entry.before.dealer, deck, actions, score, raised_once=target_left_behind(entry)
    )


def _deal_piles(game: Game, piles: Sequence[Sequence[Card]]) -> Game:
    """Stack the deck so that it deals these hands, this turned card and this stock."""
    *hands, turned, stock = piles
    served = hands[1 - game.dealer], hands[game.dealer]
    packets = [hand[top : top + PACKET] for top in range(0, HAND_SIZE, PACKET) for hand in served]
    return deal(game, deck=[*chain(*packets, turned, stock)])


def with_target_raised_once(game: Game) -> Game:
    """Take back all but the first of any raises that the latest deal brought.

    Before format 4 the target rose just once, however far past it both players were.
    """
    entry = entries_of(game)[-1]
    target = entry.before.target
    if target is None or entry.after is None or entry.after.target == target:
        return game
    return with_standing(game, entry.after._replace(target=target + game.rules.raise_target))


def _migrated_rules(rules: Rules, version: int) -> Rules:
    """Before format 4, trick points were rounded by default even when counted in ones."""
    if version < 4 and isinstance(rules.round_up_from, Unsaid):
        return evolve(rules, round_up_from=7)
    return rules


def _checked_view(view: View) -> View:
    check_view(view)
    return view


TWO_HANDED_GAME = GameType[Rules, Game, View](
    name="the two-handed game",
    module="pinochle_rules.two_handed",
    rules=Rules,
    presets={CLASSIC.name: CLASSIC},
    migrated_rules=_migrated_rules,
    view=View,
    checked_view=_checked_view,
    events=get_args(AnyEvent),
    values=(Prices, DealScore),
    format=FORMAT,
    record=Record,
    recorded_deal=RecordedDeal,
    record_of=_record_of,
    pile_sizes={"turned": 1, "stock": STOCK_SIZE},
    piles_of=lambda game: ([game.turned] if game.turned else [], game.stock),
    deal_piles=_deal_piles,
    lead_ends_meld=True,
    with_older_target=with_target_raised_once,
)
register(TWO_HANDED_GAME)


def loads(text: str | bytes) -> Game:
    """Read a two-handed record, checking it as :func:`pinochle_rules.loads` does its own."""
    return read_record(text, TWO_HANDED_GAME)


def load_rules(path: str | os.PathLike[str]) -> Rules:
    """Read a TOML or JSON rule file: ``extends = "two-handed"``, and what differs."""
    return read_rule_file(path, TWO_HANDED_GAME)


def parse_rules(text_or_mapping: str | bytes | Mapping[str, object]) -> Rules:
    """Do what :func:`load_rules` does, given a rule file's text, or a mapping.

    >>> parse_rules({"extends": "two-handed", "prices": {"double_pinochle": 80}}).prices.run
    150
    """
    return read_rules(text_or_mapping, TWO_HANDED_GAME)
