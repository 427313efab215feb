"""The ``pinochle-rules`` command: its arguments, and how it fails."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from pinochle_rules.cli import judging, queries
from pinochle_rules.errors import InvalidInput, PinochleError
from pinochle_rules.ruleset.presets import PRESETS

_RULES_HELP = f"a preset ({', '.join(PRESETS)}), or a TOML or JSON file"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InvalidInput(f"{message} (see {self.prog} --help)")


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version  # slow, so not for every command

        print(version("pinochle-rules"))
        parser.exit()


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="pinochle-rules", description="Ask the rules of Pinochle.", allow_abbrev=False
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="show the release and exit")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)

    meld = command("meld", "Itemise a hand's meld.")
    meld.add_argument("cards", nargs="+", metavar="CARDS", help="such as 'AS 10S KS' or '♠ATK'")
    meld.add_argument("--trump", help="a suit, or 'none'; by default, each suit in turn")
    meld.set_defaults(run=queries.meld)

    legal = command("legal", "List the cards that a hand may play.")
    legal.add_argument("cards", nargs="+", metavar="CARDS", help="the hand")
    legal.add_argument(
        "--trick",
        nargs="*",
        action="extend",
        default=[],
        metavar="CARD",
        help="the cards so far, in order",
    )
    legal.add_argument("--trump", required=True, help="the trump suit")
    legal.set_defaults(run=queries.legal)

    replay = command("replay", "Verify a saved game and print its score sheet.")
    replay.add_argument("file", metavar="FILE", help="a record, or - for standard input")
    replay.set_defaults(run=queries.replay)

    rules = command("rules", "Print a rule set as TOML, or the differences between two.")
    rules.add_argument("names", nargs="*", metavar="RULES", help=_RULES_HELP)
    rules.add_argument("--rules", action="append", default=[], help="the same as RULES")
    rules.set_defaults(run=queries.rules)

    command("referee", "Answer one JSON request on each line of standard input.").set_defaults(
        run=judging.referee
    )

    conform = command("conform", "Put the conformance cases to a program.")
    conform.add_argument("command", nargs="+", metavar="COMMAND", help="the program, after --")
    conform.add_argument(
        "--timeout", type=float, default=10, help="seconds for each reply (default 10)"
    )
    for option, what in {
        "preset": "a preset as it is, or 'house' for changed ones",
        "chapter": "a chapter, such as meld",
        "clause": "a clause, such as play.overtrump",
        "op": "an operation, such as legal_plays",
        "set": "core or generated",
        "case": "one case, by its id",
    }.items():
        conform.add_argument(
            f"--{option}", action="append", default=[], help=f"only {what}; may be repeated"
        )
    conform.set_defaults(run=judging.conform)

    for asks_about_cards in (meld, legal):
        asks_about_cards.add_argument("--rules", required=True, help=_RULES_HELP)
    for query in (meld, legal, replay, rules, conform):
        query.add_argument("--json", action="store_true", help="print data instead of text")
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command. The status is 2 for bad input, and 1 if a program does not conform."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")  # for the suit signs
    try:
        args = _parser().parse_args(argv)
        status: int = args.run(args)
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader has gone, as head does. Leave nothing for Python to fail on at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (PinochleError, OSError) as error:
        print("pinochle-rules:", *str(error).splitlines(), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return status
