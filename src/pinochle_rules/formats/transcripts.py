"""Transcripts: a game as lines that people can read and type. Here are the lines, and the writer.

A line is a label, a colon and a value. The label is a keyword or a player's name.
"""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from operator import sub
from typing import NamedTuple

import attrs

from pinochle_rules import checks
from pinochle_rules.engine.actions import Action, Bid, Declare, Pass, Play
from pinochle_rules.engine.game import AnyGame, check_game
from pinochle_rules.engine.history import before_deal, entries_of, standing_of, steps_after
from pinochle_rules.engine.interface import AnyRules, DealState
from pinochle_rules.engine.ledger import Entry
from pinochle_rules.errors import InvalidInput
from pinochle_rules.formats.data import encode
from pinochle_rules.formats.game_types import VERSION, game_type_of
from pinochle_rules.formats.records import (
    LONGEST_RECORD,
    check_deal_count,
    target_left_behind,
    who_resigned,
)
from pinochle_rules.formats.rule_files import flatten, preset_key, toml_value

LONGEST_NAME = 2_000
LONGEST_LINE = 200_000
"""Room for the longest auction, or for eight of the longest names."""

HEADER = ("rules", "version", "rule", "players", "start", "deals-played", "throw-ins", "target")
KEYWORDS = (*HEADER, "dealer", "turned", "stock", "auction", "score")

_QUOTED = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"?')
_TRICK = re.compile(r"trick(?![^\W\d])\s*([0-9]*)[\s,]*(.*)", re.IGNORECASE)
_PLAIN_NAME = re.compile(r"\w[\w.'-]*(?: [\w.'-]+)*")
_AUCTION_WIDTH = 80


class Line(NamedTuple):
    """A line that is not blank, taken apart."""

    number: int
    kind: str
    """One of the keywords, or else "holds", "trick" or "move"."""
    value: str
    name: str = ""
    """The player in its label, as typed."""
    trick: str = ""
    """The trick's number in its label."""


def lines_of(text: str) -> Iterator[Line]:
    """Yield the lines of a text whose only line ending is ``\\n``, without their comments."""
    number, position = 1, 0
    for found in re.finditer(r"^[^\S\n]*[^#\s].*", text, re.MULTILINE):
        number, position = number + text.count("\n", position, found.start()), found.start()
        typed = checks.text(found[0].strip(), f"line {number}", LONGEST_LINE)
        label, *value = split_outside_quotes(split_outside_quotes(typed, r"\s#")[0], ":")
        if not value:
            raise InvalidInput(
                f"line {number}: {checks.show(typed)} needs a colon after its keyword or name, "
                "or a # before it if it is a comment"
            )
        yield _line(number, label.strip(), ":".join(value).strip())


def _line(number: int, label: str, value: str) -> Line:
    if (keyword := preset_key(label)) in KEYWORDS:
        return Line(number, keyword, value)
    if trick := _TRICK.fullmatch(label):
        return Line(number, "trick", value, trick[2], trick[1])
    if label.lower().split()[-1:] == ["holds"]:
        return Line(number, "holds", value, label[: -len("holds")])
    return Line(number, "move", value, label)


def split_outside_quotes(text: str, separator: str) -> list[str]:
    masked = _QUOTED.sub(lambda quoted: '"' * len(quoted[0]), text)
    parts, start = [], 0
    for found in re.finditer(separator, masked):
        parts.append(text[start : found.start()])
        start = found.end()
    return [*parts, text[start:]]


def needs_quotes(name: str) -> bool:
    """Say whether a line that began with this name would be taken for another kind."""
    return not name or ":" in name or _line(0, name, "").kind != "move"


def read_name(typed: str) -> str:
    if not typed.lstrip().startswith('"'):
        return " ".join(typed.split())
    try:
        return str(json.loads(typed.strip(), strict=False))
    except ValueError:
        raise InvalidInput(
            f"{checks.show(typed.strip())} begins with a quote, but is not one JSON string"
        ) from None


def written_name(name: str) -> str:
    if _PLAIN_NAME.fullmatch(name) and not needs_quotes(name):
        return name
    return json.dumps(name, ensure_ascii=not name.isprintable())


def check_names(names: Sequence[str] | None, rules: AnyRules) -> tuple[str, ...]:
    """Return one name for each seat, no two of which differ only in letter case."""
    if names is None:
        return tuple(f"Seat {seat}" for seat in range(rules.players))
    seen = set()
    for name in checks.sequence(names, "names (one for each seat)", rules.players):
        if (folded := checks.text(name, "a name", LONGEST_NAME).casefold()) in seen:
            raise InvalidInput(
                f"two players are called {checks.show(name)}: names must differ by more than case"
            )
        seen.add(folded)
    return tuple(names)


def to_text(game: AnyGame, names: Sequence[str] | None = None) -> str:
    """Write a game, at any point, as a transcript. It shows every hand: keep it from players.

    *names* has one name for each seat. :func:`from_text` reads it back.

    >>> print(to_text(pr.new_game(pr.THREE_HANDED, dealer=2), ["Ann", "Bo", "Smith, J"]), end="")
    Rules: three-handed
    Version: 4
    Players: Ann, Bo, "Smith, J"
    <BLANKLINE>
    Dealer: "Smith, J"
    """
    check_game(game)
    entries, states = entries_of(game), steps_after(game, 0)
    check_deal_count(len(entries), "the transcript")
    names = [*map(written_name, check_names(names, game.rules))]
    lines = [*_rule_lines(game.rules), f"Players: {', '.join(names)}", *_start_lines(game)]
    for entry in entries:
        lines += _deal_lines([*islice(states, len(entry.actions) + 1)], entry.actions, names)
        if entry.after and entry.score:
            lines.append(f"Score: {_listed(scores_of(entry))}")
        if entry.after and target_left_behind(entry):
            lines.append(f"Target: {entry.after.target}")
    if not entries:
        lines += ["", f"Dealer: {names[game.dealer]}"]
    if (seat := who_resigned(game)) is not None:
        lines.append(f"{names[seat]}: resign")
    # What is written must open again, so it is held to the same limits.
    return checks.text("\n".join(lines) + "\n", "the transcript", LONGEST_RECORD)


def scores_of(entry: Entry[DealState, object]) -> list[int]:
    """Return what each team scored in a finished deal."""
    assert entry.after is not None
    return [*map(sub, entry.after.scores, entry.before.scores)]


def _listed(numbers: Sequence[int]) -> str:
    return ", ".join(map(str, numbers))


def _rule_lines(rules: AnyRules) -> list[str]:
    """Name the nearest preset, and give each option that a file extending it would need."""
    game_type, own = game_type_of(rules), flatten(rules)
    differences = {
        name: [key for key, value in flatten(preset).items() if own[key] != value]
        for name, preset in game_type.presets.items()
    }
    nearest = min(differences, key=lambda name: len(differences[name]))
    options = {key: own[key] for key in differences[nearest]}
    for field in attrs.fields(game_type.rules):
        if field.metadata.get("follows") in options:  # left out, it would be worked out afresh
            options[field.name] = own[field.name]
    name_as_read = "" if options else encode(game_type.presets[nearest])["name"]
    if (name := encode(rules)["name"]) != name_as_read:
        options = {"name": name} | options
    changes = [f"Rule: {key} = {toml_value(value)}" for key, value in options.items()]
    return [f"Rules: {nearest}", f"Version: {VERSION}", *changes]


def _start_lines(game: AnyGame) -> Iterator[str]:
    began = standing_of(before_deal(game, 0))
    if any(began.scores):
        yield f"Start: {_listed(began.scores)}"
    if began.deals_played:
        yield f"Deals played: {began.deals_played}"
    if began.throw_ins:
        yield f"Throw-ins: {began.throw_ins}"
    if began.target not in (None, flatten(game.rules)["winning_score"]):
        yield f"Target: {began.target}"


def _deal_lines(states: list[AnyGame], actions: Sequence[Action], names: list[str]) -> list[str]:
    """Write one deal, given the game before each of its actions, and after the last."""
    dealt, game_type = states[0], game_type_of(states[0].rules)
    lines = ["", f"Dealer: {names[dealt.dealer]}"]
    lines += [f"{name} holds: {hand}" for name, hand in zip(names, dealt.hands, strict=True)]
    for pile, cards in zip(game_type.pile_sizes, game_type.piles_of(dealt), strict=True):
        lines.append(f"{pile.capitalize()}: {' '.join(map(str, cards))}")
    for game, action, following in zip(states, actions, [*actions[1:], None], strict=False):
        assert game.turn is not None
        if isinstance(action, (Bid, Pass)):
            call = str(action).removeprefix("bid ")
            if lines[-1].startswith("Auction:") and len(lines[-1]) < _AUCTION_WIDTH:
                lines[-1] += f", {call}"
            else:
                lines.append(f"Auction: {call}")
        elif isinstance(action, Play):
            if not game.trick:
                lines.append(f"Trick {len(game.tricks) + 1}, {names[game.turn]}:")
            lines[-1] += f" {action.card}"
        elif not (game_type.lead_ends_meld and action == Declare(()) and type(following) is Play):
            lines.append(f"{names[game.turn]}: {action}")
    return lines
