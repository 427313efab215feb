"""What the commands share: declaring one, reading "a preset or a file", and printing an answer."""

import argparse
import os
from collections.abc import Callable
from typing import Any, TypeAlias

from pinochle_rules import checks
from pinochle_rules.errors import InvalidInput
from pinochle_rules.formats.layout import readable_json
from pinochle_rules.formats.rule_files import find_preset
from pinochle_rules.game.saving import load_rules
from pinochle_rules.ruleset.presets import ALL_PRESETS
from pinochle_rules.ruleset.rule_set import RuleSet

Commands: TypeAlias = "argparse._SubParsersAction[Any]"  # noqa: SLF001 - argparse has no other name

RULES_HELP = f"a preset ({', '.join(ALL_PRESETS)}), or a TOML or JSON file"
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


def read_rules(name: str) -> RuleSet:
    """Return the preset of that name, or else the rules in that file."""
    preset: RuleSet | None = find_preset(name)
    if preset:
        return preset
    if not os.path.exists(name):  # noqa: PTH110 - Path.exists can raise, before Python 3.14
        raise InvalidInput(f"{checks.show(name)} is neither a preset nor a file: {PRESET_CHOICES}")
    return load_rules(name)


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
