"""What the commands share: declaring one, reading "a preset or a file", and printing an answer."""

import argparse
import os
from collections.abc import Callable
from typing import Any, TypeAlias

from pinochle_rules import ALL_PRESETS, checks, find_preset, load_rules
from pinochle_rules.auction.options import RuleSet
from pinochle_rules.auction.presets import PRESETS
from pinochle_rules.errors import InvalidInput
from pinochle_rules.formats.game_types import game_type_of
from pinochle_rules.formats.text import readable_json

Commands: TypeAlias = "argparse._SubParsersAction[Any]"  # noqa: SLF001 - argparse has no other name

RULES_HELP = f"a preset ({', '.join(PRESETS)}), or a TOML or JSON file"
ANY_RULES_HELP = f"a preset ({', '.join(ALL_PRESETS)}), or a TOML or JSON file"
PRESET_CHOICES = f"the presets are {checks.either(ALL_PRESETS, 'and')}"


def add_command(
    commands: Commands,
    name: str,
    summary: str,
    run: Callable[[argparse.Namespace], int],
    *,
    json: bool = True,
) -> argparse.ArgumentParser:
    """Add a command, which takes ``--json`` unless told not to. *run* returns its exit status."""
    parser: argparse.ArgumentParser = commands.add_parser(
        name, help=summary, description=summary, allow_abbrev=False
    )
    if json:
        parser.add_argument("--json", action="store_true", help="print data instead of text")
    parser.set_defaults(run=run)
    return parser


def read_any_rules(name: str) -> Any:
    """Return the preset of that name, or else the rules in that file, for either game."""
    if preset := find_preset(name):
        return preset
    if not os.path.exists(name):  # noqa: PTH110 - Path.exists can raise, before Python 3.14
        raise InvalidInput(f"{checks.show(name)} is neither a preset nor a file: {PRESET_CHOICES}")
    return load_rules(name, any_game=True)


def read_rules(name: str) -> RuleSet:
    """Do the same for a command that makes sense only in the game with an auction."""
    if isinstance(rules := read_any_rules(name), RuleSet):
        return rules
    raise InvalidInput(
        f"this command is for a game with an auction, not {game_type_of(rules).name}"
    )


def answer(args: argparse.Namespace, text: str, data: Any) -> int:
    """Print the text, or the data under ``--json``, and return the status of success."""
    print(readable_json(data) if args.json else text)
    return 0


def add_trick(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--trick",
        nargs="*",
        action="extend",
        default=[],
        metavar="CARD",
        help="the cards so far, in order",
    )
