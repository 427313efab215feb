"""Saved games. A record holds the cards and the actions, and loading one replays them."""

from pinochle_rules import checks
from pinochle_rules.engine.arguments import check_seat
from pinochle_rules.engine.game import AnyGame, GameT, check_game
from pinochle_rules.engine.history import entries_of
from pinochle_rules.engine.interface import DealState, RulesT
from pinochle_rules.engine.ledger import Entry
from pinochle_rules.engine.moves import apply, resign
from pinochle_rules.engine.notation import parse_action
from pinochle_rules.errors import IllegalAction, InvalidInput, PinochleError
from pinochle_rules.formats.data import encode
from pinochle_rules.formats.game_types import (
    GAME_TYPES,
    GameType,
    RecordedDeal,
    ViewT,
    check_version,
    game_type_of,
)
from pinochle_rules.formats.reading import T, decode, mapping
from pinochle_rules.formats.text import as_text, count_values, parse_json_file, readable_json

MOST_DEALS = 5_000
LONGEST_RECORD = 20_000_000
MOST_VALUES = 20_000
"""In one deal, or outside the deals. The longest auction has half as many."""

# Parsing makes objects many times the size of their text, so these are counted beforehand.
# No game within the other limits comes to so many.
_MOST_MARKS = {"{": 50_000, "[": 100_000, ":": 500_000, ",": 2_500_000}


class IllegalRecord(InvalidInput, IllegalAction):
    """A record that breaks a rule: bad input, which still carries the violation."""


def dumps(game: AnyGame) -> str:
    """Write a game, at any point, as readable JSON. It shows every hand: keep it from players.

    >>> dumps(pr.new_game(pr.BIG_MIKE)).splitlines()[:3]
    ['{', '  "format": "pinochle-rules-game",', '  "version": 4,']
    """
    check_game(game)
    check_deal_count(len(entries_of(game)))
    record = game_type_of(game.rules).record_of(game)
    # What is written must open again, so it is held to the same limits.
    return checks.text(readable_json(encode(record)) + "\n", "the record", LONGEST_RECORD)


def who_resigned(game: AnyGame) -> int | None:
    return game.result.seat if game.result and game.result.reason == "resigned" else None


def target_left_behind(entry: Entry[DealState, object]) -> bool:
    """Say whether a deal raised the target, yet not past both scores, as format 3 allowed."""
    after = entry.after or entry.before
    return after.target != entry.before.target and min(after.scores) >= (after.target or 0)


def read_record(
    text: str | bytes, wanted: GameType[RulesT, GameT, ViewT], *, any_game: bool = False
) -> GameT:
    """Load a record of the *wanted* game. With *any_game*, it may turn out to be another's."""
    data = mapping(parse_json_file(_record_text(text)), "the record")
    if "format" not in data:
        raise InvalidInput("this is not a saved game: it has no 'format' key")
    version = decode(int, data.get("version"), "version")
    check_version(version, "the record")
    game_type: GameType[RulesT, GameT, ViewT]
    game_type = next((each for each in GAME_TYPES if each.format == data["format"]), wanted)
    if game_type is not wanted and not any_game:
        raise InvalidInput(
            f"this is a record of {game_type.name}: call {game_type.module}.loads, "
            "or pinochle_rules.loads with any_game=True"
        )
    deals = []
    if isinstance(data.get("deals"), list):
        deals, data = data["deals"], {**data, "deals": []}
    check_deal_count(len(deals))
    record = _decode(game_type.record, data, "")

    game = record.new_game()
    for index, deal in enumerate(deals):  # one by one, so that the first fault ends the work
        recorded = _decode(game_type.recorded_deal, deal, f"deals[{index}]")
        game = _replay(game, recorded, index + 1, version)
    if record.resigned is None:
        return game
    if game.result:
        raise InvalidInput(f"resigned is given as {record.resigned}, but the game was already over")
    return resign(game, check_seat(record.resigned, game.rules, "resigned"))


def _decode(kind: type[T], data: object, path: str) -> T:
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


def _replay(game: GameT, recorded: RecordedDeal[GameT], number: int, version: int) -> GameT:
    """Play one deal again. An error says which deal, and which action, was at fault."""
    where, dealer = f"deal {number}", game.dealer
    at_action: tuple[int, str] | None = None
    try:
        game = recorded.deal(game)
        for at_action in enumerate(recorded.actions, 1):
            game = apply(game, game.turn, parse_action(at_action[1]))
        at_action = None
        if recorded.dealer != dealer:
            raise InvalidInput(f"the dealer is given as {recorded.dealer}, but is seat {dealer}")
        return recorded.confirm(game, version)
    except PinochleError as error:
        if at_action:
            where += f", action {at_action[0]} ({checks.show(at_action[1])})"
        if isinstance(error, IllegalAction):
            broken = error.violation
            raise IllegalRecord(
                broken, f"{where} breaks {broken.rule} ({broken.code}): {broken}"
            ) from None
        raise InvalidInput(f"{where}: {error}") from None


def check_as_recorded(name: str, given: object, found: object, game: AnyGame) -> None:
    """Refuse a deal whose record gives one result, where replaying it found another."""
    if given != found:
        nothing = "none" if game.turn is None else "an unfinished deal"
        raise InvalidInput(
            f"{name} is given as {given or 'none'}, but its actions come to {found or nothing}"
        )


def check_deal_count(deals: int, name: str = "the record") -> None:
    if deals > MOST_DEALS:
        raise InvalidInput(f"{name} has {deals:,} deals; the limit is {MOST_DEALS:,}")
