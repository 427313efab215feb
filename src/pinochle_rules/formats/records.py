"""Saved games. A record holds the cards and the actions, and loading one replays them."""

from typing import Any, get_args

import attrs

from pinochle_rules import checks
from pinochle_rules.engine.actions import parse_action
from pinochle_rules.engine.arguments import check_seat
from pinochle_rules.engine.game import AnyGame, check_game
from pinochle_rules.engine.history import before_deal, entries_of, standing_of
from pinochle_rules.engine.moves import apply, resign
from pinochle_rules.errors import IllegalAction, InvalidInput, PinochleError
from pinochle_rules.formats.data import decode, encode, mapping
from pinochle_rules.formats.game_types import GAME_TYPES, GameType, game_type_of
from pinochle_rules.formats.layout import readable_json
from pinochle_rules.formats.migrations import VERSION, migrated_rules, settled_as_recorded
from pinochle_rules.formats.text import as_text, check_version, count_values, parse_json_file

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
    game_type = game_type_of(game.rules)
    entries, layout = entries_of(game), attrs.fields(game_type.record)
    _check_deal_count(len(entries))
    began, start = standing_of(before_deal(game, 0)), layout.start.type
    record = game_type.record(
        _format(game_type),
        VERSION,
        game.rules,
        start(**{name: getattr(began, name) for name in attrs.fields_dict(start)}),
        tuple(map(game_type.record_deal, entries)),
        resigned=game.result.seat if game.result and game.result.reason == "resigned" else None,
    )
    # What is written must open again, so it is held to the same limits.
    return checks.text(readable_json(encode(record)) + "\n", "the record", LONGEST_RECORD)


def _format(game_type: GameType) -> Any:
    return get_args(attrs.fields(game_type.record).format.type)[0]


def read_record(text: str | bytes, wanted: GameType | None = None) -> Any:
    """Load a record of the *wanted* game, or of any."""
    data = mapping(parse_json_file(_record_text(text)), "the record")
    if "format" not in data:
        raise InvalidInput("this is not a saved game: it has no 'format' key")
    check_version(data.get("version"), VERSION, "the record")
    named = (each for each in GAME_TYPES if _format(each) == data["format"])
    game_type = next(named, wanted or GAME_TYPES[0])
    if wanted not in (None, game_type):
        raise InvalidInput(f"this is a record of {game_type.name}: call {game_type.module}.loads")
    deals = []
    if isinstance(data.get("deals"), list):
        deals, data = data["deals"], {**data, "deals": []}
    _check_deal_count(len(deals))
    record = _decode(game_type.record, data, "")

    rules = migrated_rules(record.rules, record.version)
    game = game_type.new_game(rules, **attrs.asdict(record.start, recurse=False))
    layout, _ = get_args(attrs.fields(game_type.record).deals.type)
    for index, deal in enumerate(deals):  # one by one, so that the first fault ends the work
        recorded = _decode(layout, deal, f"deals[{index}]")
        game = _replay(game, recorded, index + 1, game_type)
        game = settled_as_recorded(game, recorded, record.version)
    if record.resigned is None:
        return game
    if game.result:
        raise InvalidInput(f"resigned is given as {record.resigned}, but the game was already over")
    return resign(game, check_seat(record.resigned, game.rules, "resigned"))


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


def _replay(game: Any, recorded: Any, number: int, game_type: GameType) -> Any:
    where = f"deal {number}"
    position, action = 0, ""
    try:
        game = game_type.deal(game, **game_type.recorded_cards(recorded))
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

    found = game_type.record_deal(entries_of(game)[-1])
    if recorded.dealer != found.dealer:
        raise InvalidInput(
            f"{where}: the dealer is given as {recorded.dealer}, but is seat {found.dealer}"
        )
    for key, name in (("thrown_in", "thrown_in"), ("score", "the score")):
        if (given := getattr(recorded, key, None)) != (true := getattr(found, key, None)):
            nothing = "none" if game.turn is None else "an unfinished deal"
            raise InvalidInput(
                f"{where}: {name} is given as {given or 'none'}, "
                f"but its actions come to {true or nothing}"
            )
    return game


def _check_deal_count(deals: int) -> None:
    if deals > MOST_DEALS:
        raise InvalidInput(f"the record has {deals:,} deals; the limit is {MOST_DEALS:,}")
