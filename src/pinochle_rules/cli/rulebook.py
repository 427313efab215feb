"""The command that prints a table's rule sheet."""

from argparse import Namespace

from attrs import asdict

from pinochle_rules.cli.command import ANY_RULES_HELP, Commands, add_command, answer, read_any_rules
from pinochle_rules.rulebook import rule_sheet


def declare(commands: Commands) -> None:
    summary = "Print a table's rules in a player's words, as Markdown."
    parser = add_command(commands, "rulebook", summary, rulebook)
    either = parser.add_mutually_exclusive_group(required=True)
    either.add_argument("name", nargs="?", metavar="RULES", help=ANY_RULES_HELP)
    either.add_argument("--rules", help="the same as RULES")


def rulebook(args: Namespace) -> int:
    sheet = rule_sheet(read_any_rules(args.rules if args.name is None else args.name))
    return answer(args, str(sheet), [asdict(each) for each in sheet.paragraphs])
