"""What the commands share: declaring one, reading its arguments, and printing an answer."""

import argparse
import os
from collections.abc import Callable
from typing import TypeAlias

import pinochle_rules as pr
from pinochle_rules import two_handed
from pinochle_rules.formats import readable_json

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"  # noqa: SLF001

RULES_HELP = f"a preset ({', '.join(pr.PRESETS)}), or a TOML or JSON file"
ANY_RULES_HELP = f"a preset ({', '.join(pr.ALL_PRESETS)}), or a TOML or JSON file"
PRESET_CHOICES = f"the presets are {', '.join(pr.ALL_PRESETS)}"


def add_command(
    commands: Commands,
    name: str,
    summary: str,
    run: Callable[[argparse.Namespace], int],
    *,
    json: bool = True,
) -> argparse.ArgumentParser:
    """Add a command, which takes ``--json`` unless told not to. *run* returns its exit status."""
    parser = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
    if json:
        parser.add_argument("--json", action="store_true", help="print data instead of text")
    parser.set_defaults(run=run)
    return parser


def add_cards(parser: argparse.ArgumentParser, flag: str, about: str) -> None:
    """Add a flag that takes any number of cards, and may be repeated."""
    parser.add_argument(flag, nargs="*", action="extend", default=[], metavar="CARD", help=about)


def read_any_rules(name: str) -> pr.RuleSet | two_handed.Rules:
    """Return the preset of that name, or else the rules in that file, for either game."""
    if preset := pr.find_preset(name):
        return preset
    if not os.path.exists(name):  # noqa: PTH110 - Path.exists can raise, before Python 3.14
        raise pr.InvalidInput(f"{name[:200]!r} is neither a preset nor a file: {PRESET_CHOICES}")
    return pr.load_rules(name, any_game=True)


def read_rules(name: str) -> pr.RuleSet:
    """Do the same for a command that makes sense only in the game with an auction."""
    if isinstance(rules := read_any_rules(name), pr.RuleSet):
        return rules
    raise pr.InvalidInput("this command is for a game with an auction, not the two-handed game")


def name_of(rules: pr.RuleSet | two_handed.Rules) -> str:
    """Return the rules' own name, or else their preset's, or else "house rules"."""
    presets = (name for name, preset in pr.ALL_PRESETS.items() if preset == rules)
    return rules.name or next(presets, "house rules")


def answer(args: argparse.Namespace, text: str, data: object) -> int:
    """Print the text, or the data under ``--json``, and return the status of success."""
    print(readable_json(data) if args.json else text)
    return 0


def printable(line: str) -> str:
    """Spell out any control characters, so that text from a file cannot drive the terminal."""
    return "".join(char if char.isprintable() else repr(char)[1:-1] for char in line)
