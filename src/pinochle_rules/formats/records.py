"""Saved games. A record holds the cards and the actions, and loading one replays them."""

from typing import Any, Final, Literal

from attrs import field, frozen

from pinochle_rules import checks
from pinochle_rules.cards.hand import Hand
from pinochle_rules.common.actions import parse_action
from pinochle_rules.errors import IllegalAction, InvalidInput, PinochleError
from pinochle_rules.formats.data import decode, encode, mapping
from pinochle_rules.formats.layout import readable_json
from pinochle_rules.formats.text import as_text, check_version, count_values, parse_json_file
from pinochle_rules.game.engine import apply
from pinochle_rules.game.history import before_deal, entries_of
from pinochle_rules.game.start import deal, new_game
from pinochle_rules.game.state import Game, checked_deal
from pinochle_rules.rules.dealing import ThrowIn
from pinochle_rules.rules.scoring.deal_score import DealScore, Outcome
from pinochle_rules.ruleset.rule_set import RuleSet

VERSION: Final = 2
MOST_DEALS = 5_000
LONGEST_RECORD = 20_000_000
MOST_VALUES = 20_000
"""In one deal, or outside the deals. The longest auction has half as many."""

# Parsing makes objects many times the size of their text, so these are counted beforehand.
# No game within the other limits comes to so many.
_MOST_MARKS = {"{": 50_000, "[": 100_000, ":": 500_000, ",": 2_500_000}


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
    version: Literal[1, 2]
    rules: RuleSet
    start: RecordedStart
    deals: tuple[RecordedDeal, ...]


class IllegalRecord(InvalidInput, IllegalAction):
    """A record that breaks a rule: bad input, which still carries the violation."""


def dumps(game: Game) -> str:
    """Write a game, at any point, as readable JSON. It shows every hand: keep it from players.

    >>> dumps(pr.new_game(pr.BIG_MIKE)).splitlines()[:3]
    ['{', '  "format": "pinochle-rules-game",', '  "version": 2,']
    """
    checked_deal(game)
    entries, start = entries_of(game), before_deal(game, 0)
    _check_deal_count(len(entries))
    deals = [
        RecordedDeal(
            entry.before.dealer,
            tuple(map(str, entry.hands)),
            tuple(map(str, entry.actions)),
            _summary(entry.score) if entry.score else None,
            thrown_in=entry.thrown_in,
        )
        for entry in entries
    ]
    began = RecordedStart(start.dealer, start.scores, start.deals_played, throw_ins=start.throw_ins)
    record = Record("pinochle-rules-game", VERSION, game.rules, began, tuple(deals))
    # What is written must open again, so it is held to the same limits.
    return checks.text(readable_json(encode(record)) + "\n", "the record", LONGEST_RECORD)


def loads(text: str | bytes) -> Game:
    """Read a record, checking every action and score as it is replayed.

    Any fault raises :class:`InvalidInput`. Where an action breaks a rule, the error is an
    :class:`IllegalAction` too, and names the deal, the action's position and the rule.

    >>> game = pr.apply(pr.deal(pr.new_game(pr.BIG_MIKE)), 1, pr.Bid(50))
    >>> loads(dumps(game)) == game
    True
    """
    data = mapping(parse_json_file(_record_text(text)), "the record")
    if "format" not in data:
        raise InvalidInput("this is not a saved game: it has no 'format' key")
    check_version(data.get("version"), VERSION, "the record")
    deals = []
    if isinstance(data.get("deals"), list):
        deals, data = data["deals"], {**data, "deals": []}
    _check_deal_count(len(deals))
    record: Record = _decode(Record, data, "")

    start = record.start
    game = new_game(
        record.rules,
        dealer=start.dealer,
        scores=start.scores,
        deals_played=start.deals_played,
        throw_ins=start.throw_ins,
    )
    for index, recorded in enumerate(deals):  # one by one, so that the first fault ends the work
        game = _replay(game, _decode(RecordedDeal, recorded, f"deals[{index}]"), index + 1)
    return game


def _decode(kind: type, data: object, path: str) -> Any:
    if (values := count_values(data)) > MOST_VALUES:
        part = path or "the record, apart from its deals,"
        raise InvalidInput(f"{part} has {values:,} values; the limit is {MOST_VALUES:,}")
    return decode(kind, data, path)


def _record_text(content: str | bytes) -> str:
    text = as_text(content, "the record", LONGEST_RECORD)
    if "{" not in text and text[-5:].lower() == ".json":
        raise InvalidInput(
            f"{checks.show(text)} is a file's name: read the file, and pass its text"
        )
    for mark, most in _MOST_MARKS.items():
        if (count := text.count(mark)) > most:
            raise InvalidInput(
                f"the record is too large or nested too deeply: it has {count:,} of {mark!r}, "
                f"and the limit is {most:,}"
            )
    return text


def _replay(game: Game, recorded: RecordedDeal, number: int) -> Game:
    where = f"deal {number}"
    dealer, position, action = game.dealer, 0, ""
    try:
        game = deal(game, hands=[Hand.parse(hand) for hand in recorded.hands])
        for action in recorded.actions:
            position += 1
            game = apply(game, game.turn, parse_action(action))
    except PinochleError as error:
        if position:
            where += f", action {position} ({checks.show(action)})"
        if isinstance(error, IllegalAction):
            broken = error.violation
            raise IllegalRecord(
                broken, f"{where} breaks {broken.rule} ({broken.code}): {broken}"
            ) from None
        raise InvalidInput(f"{where}: {error}") from None

    if recorded.dealer != dealer:
        raise InvalidInput(
            f"{where}: the dealer is given as {recorded.dealer}, but is seat {dealer}"
        )
    if recorded.thrown_in != game.thrown_in:
        raise InvalidInput(
            f"{where}: thrown_in is given as {recorded.thrown_in or 'none'}, "
            f"but its actions come to {game.thrown_in or 'none'}"
        )
    score = _summary(game.score_sheet[-1]) if game.turn is None and not game.thrown_in else None
    if recorded.score != score:
        unscored = "no score" if game.thrown_in else "an unfinished deal"
        raise InvalidInput(
            f"{where}: the score is given as {recorded.score or 'none'}, "
            f"but its actions come to {score or unscored}"
        )
    return game


def _summary(score: DealScore) -> RecordedScore:
    return RecordedScore(score.bid, score.bidding_team, score.outcome, score.scores)


def _check_deal_count(deals: int) -> None:
    if deals > MOST_DEALS:
        raise InvalidInput(f"the record has {deals:,} deals; the limit is {MOST_DEALS:,}")
