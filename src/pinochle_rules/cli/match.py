"""The command that measures one computer player against another."""

import math
import pkgutil
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor
from functools import partial
from typing import TypeVar

from attrs import asdict, frozen

from pinochle_rules import Action, InvalidInput, bots
from pinochle_rules.cli.command import ANY_RULES_HELP, Commands, add_command, answer, read_any_rules

T = TypeVar("T")


def declare(commands: Commands) -> None:
    summary = "Play duplicate deals between two computer players, and print the first one's lead."
    parser = add_command(commands, "match", summary, match)
    player = "an effort, from 0, or your own module:function from a view to an action"
    parser.add_argument("ours", metavar="OURS", help=player)
    parser.add_argument("theirs", metavar="THEIRS", help="the same, for the other teams")
    parser.add_argument("--rules", required=True, help=ANY_RULES_HELP)
    parser.add_argument("--deals", type=int, default=100, metavar="N", help="100 by default")
    parser.add_argument("--seed", type=int, default=0, help="another seed gives other deals")


def match(args: Namespace) -> int:
    rules = read_any_rules(args.rules)
    ours, theirs = _player(args.ours, args.seed), _player(args.theirs, args.seed)
    progress = _Progress(args.deals) if sys.stderr and sys.stderr.isatty() else None
    result = bots.match(ours, theirs, rules, deals=args.deals, seed=args.seed, executor=progress)
    data = asdict(result)
    if math.isinf(result.standard_error):  # as it is after one deal; JSON has no such number
        data["standard_error"] = None
    return answer(args, f"{args.ours} against {args.theirs}: {result}", data)


def _player(name: str, seed: int) -> Callable[..., Action]:
    if name.isdecimal() and len(name) < 10:
        return partial(bots.choose_action, seed=seed, effort=int(name))
    if ":" not in name:
        raise InvalidInput(f"a player is an effort, such as 20, or module:function, not {name!r}")
    sys.path.insert(0, "")  # look in the current folder, as python -m does
    try:
        player: Callable[..., Action] = pkgutil.resolve_name(name)
    except (ImportError, AttributeError, ValueError) as error:
        raise InvalidInput(f"cannot load the player {name!r}: {error}") from None
    return player


@frozen
class _Progress(Executor):
    """Plays the deals one after another, and counts them on the terminal."""

    deals: int

    def map(self, fn: Callable[..., T], *iterables: Iterable[object], **_: object) -> Iterator[T]:
        line = ""
        try:
            for number, arguments in enumerate(zip(*iterables, strict=True), 1):
                line = f"Deal {number} of {self.deals}"
                print(f"\r{line}", end="", file=sys.stderr, flush=True)
                yield fn(*arguments)
        finally:
            print(f"\r{' ' * len(line)}\r", end="", file=sys.stderr, flush=True)
