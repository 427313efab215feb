"""The command that prints a table's rule sheet."""

import os
from argparse import Namespace

from attrs import asdict

from pinochle_rules import InvalidInput, find_preset
from pinochle_rules.cli.command import ANY_RULES_HELP, Commands, add_command, answer, read_any_rules
from pinochle_rules.rulebook import load_rule_sheet, rule_sheet


def declare(commands: Commands) -> None:
    summary = "Print a table's rules in a player's words, as Markdown or as a page for the wall."
    parser = add_command(commands, "rulebook", summary, rulebook)
    either = parser.add_mutually_exclusive_group(required=True)
    either.add_argument("name", nargs="?", metavar="RULES", help=ANY_RULES_HELP)
    either.add_argument("--rules", help="the same as RULES")
    parser.add_argument("--html", action="store_true", help="print a page for the wall")


def rulebook(args: Namespace) -> int:
    if args.html and args.json:
        raise InvalidInput("give --html or --json, not both")
    name = args.rules if args.name is None else args.name
    is_file = not find_preset(name) and os.path.exists(name)  # noqa: PTH110 - Path.exists can raise
    sheet = load_rule_sheet(name) if is_file else rule_sheet(read_any_rules(name))
    text = sheet.html() if args.html else str(sheet)
    return answer(args, text, [asdict(each) for each in sheet.paragraphs])
