"""How the game with an auction is saved, and what its older files meant."""

from typing import Final, Literal, get_args

from attrs import asdict, evolve, field, frozen

from pinochle_rules import checks
from pinochle_rules.auction.bidding import Auction
from pinochle_rules.auction.deal_score import DealScore, TeamScore
from pinochle_rules.auction.deal_state import Deal
from pinochle_rules.auction.dealing import ThrowIn
from pinochle_rules.auction.events import AnyEvent
from pinochle_rules.auction.formulas import UNPLAYED, Formula, Formulas, Outcome
from pinochle_rules.auction.game import Game, new_game
from pinochle_rules.auction.options import MeldTable, RuleSet
from pinochle_rules.auction.presets import PRESETS
from pinochle_rules.auction.scoring import by_formula, cost_of_a_set
from pinochle_rules.auction.view import View, check_view
from pinochle_rules.cards.hand import Hand
from pinochle_rules.engine.actions import Misdeal
from pinochle_rules.engine.history import before_deal, entries_of, standing_of
from pinochle_rules.engine.ledger import Entry
from pinochle_rules.engine.moves import deal
from pinochle_rules.formats.game_types import VERSION, GameType, register
from pinochle_rules.formats.records import check_as_recorded, who_resigned

FORMAT: Final = "pinochle-rules-game"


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
        scores = checks.show([*self.scores])
        return f"{scores} (team {self.bidding_team} bid {self.bid}: {self.outcome})"


@frozen
class RecordedDeal:
    dealer: int
    hands: tuple[str, ...]
    actions: tuple[str, ...]
    score: RecordedScore | None
    thrown_in: ThrowIn | None = field(default=None, kw_only=True)

    def deal(self, game: Game) -> Game:
        return deal(game, hands=[*map(Hand.parse, self.hands)])

    def confirm(self, game: Game, version: int) -> Game:
        found = _recorded(entries_of(game)[-1])
        check_as_recorded("thrown_in", self.thrown_in, found.thrown_in, game)
        check_as_recorded("the score", self.score, found.score, game)
        return game


@frozen
class Record:
    format: Literal["pinochle-rules-game"]
    version: Literal[1, 2, 3, 4]
    rules: RuleSet
    start: RecordedStart
    deals: tuple[RecordedDeal, ...]
    resigned: int | None = field(default=None, kw_only=True)

    def new_game(self) -> Game:
        return new_game(_migrated_rules(self.rules, self.version), **asdict(self.start))


def _record_of(game: Game) -> Record:
    began = standing_of(before_deal(game, 0))
    start = RecordedStart(began.dealer, began.scores, began.deals_played, throw_ins=began.throw_ins)
    deals = tuple(map(_recorded, entries_of(game)))
    return Record(FORMAT, VERSION, game.rules, start, deals, resigned=who_resigned(game))


def _recorded(entry: Entry[Deal, DealScore]) -> RecordedDeal:
    score: RecordedScore | None = None
    thrown_in: ThrowIn | None = None
    if line := entry.score:
        score = RecordedScore(line.bid, line.bidding_team, line.outcome, line.scores)
    elif entry.after:
        thrown_in = "misdeal" if entry.actions[-1] == Misdeal() else "all_passed"
    hands, actions = tuple(map(str, entry.opening.facts.dealt)), tuple(map(str, entry.actions))
    return RecordedDeal(entry.before.dealer, hands, actions, score, thrown_in=thrown_in)


def _migrated_rules(rules: RuleSet, version: int) -> RuleSet:
    """Before format 4, a formula for a set did not reach the bids that are lost unplayed.

    Those had the usual score, so it is written out as their own formula.
    """
    if version >= 4:
        return rules
    bids_lost = cost_of_a_set(1, rules, played=False)
    usual = {"bidders": str(Formula(bid=-bids_lost)), "defenders": "total"}
    kept = {role: usual[role] for role in rules.formulas.get("set", {})}
    unplayed = {outcome: {**kept, **rules.formulas.get(outcome, {})} for outcome in UNPLAYED}
    return evolve(rules, formulas={**rules.formulas, **unplayed})


def _checked_view(view: View) -> View:
    """A view states no format, but an unplayed deal on its score sheet can show that it is old."""
    check_view(view)
    if "set" not in view.rules.formulas:
        return view

    def fits(rules: RuleSet) -> bool:
        return all(
            by_formula(line, rules).scores == line.scores
            for line in view.score_sheet
            if str(line.outcome) in UNPLAYED
        )

    older = _migrated_rules(view.rules, 3)
    return evolve(view, rules=older) if not fits(view.rules) and fits(older) else view


AUCTION_GAME = GameType[RuleSet, Game, View](
    name="a game with an auction",
    module="pinochle_rules",
    rules=RuleSet,
    presets=PRESETS,
    migrated_rules=_migrated_rules,
    view=View,
    checked_view=_checked_view,
    events=get_args(AnyEvent),
    values=(MeldTable, Formulas, Auction, Outcome, TeamScore, DealScore),
    format=FORMAT,
    record=Record,
    recorded_deal=RecordedDeal,
    record_of=_record_of,
    pile_sizes={},
    piles_of=lambda game: (),
    deal_piles=lambda game, hands: deal(game, hands=[*map(Hand, hands)]),
    lead_ends_meld=False,
    with_older_target=lambda game: game,
)
register(AUCTION_GAME)
