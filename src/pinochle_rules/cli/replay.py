"""The command that checks a saved game and prints its score sheet."""

import sys
from argparse import Namespace
from collections.abc import Callable
from typing import Any

from pinochle_rules import ALL_PRESETS, RuleSet, loads, two_handed
from pinochle_rules.cli.command import (
    Commands,
    add_command,
    answer,
)
from pinochle_rules.engine.history import rewind
from pinochle_rules.formats.data import to_data
from pinochle_rules.formats.records import LONGEST_RECORD
from pinochle_rules.formats.text import read_file
from pinochle_rules.words import describe


def declare(commands: Commands) -> None:
    parser = add_command(
        commands, "replay", "Verify a saved game and print its score sheet.", replay
    )
    parser.add_argument("file", metavar="FILE", help="a record, or - for standard input")


def replay(args: Namespace) -> int:
    if args.file == "-":
        game = loads(sys.stdin.buffer.read(LONGEST_RECORD + 1), any_game=True)
    else:
        game = loads(read_file(args.file, LONGEST_RECORD), any_game=True)
    names = ["step", "phase", "turn", "deals_played", "scores", "result", "score_sheet"]
    names += [name for name in ("throw_ins", "thrown_in", "target") if hasattr(game, name)]
    return answer(args, _score_sheet(game), {name: to_data(getattr(game, name)) for name in names})


# By game: what it calls a side, and the heading and cells for how each deal went.
_COLUMNS: dict[type, tuple[str, str, Callable[[Any], str]]] = {
    RuleSet: (
        "Team",
        "Bidders    Bid  Outcome       ",
        lambda line: f"team {line.bidding_team} {line.bid:7}  {line.outcome!s:14}".replace(
            "_", " "
        ),
    ),
    two_handed.Rules: (
        "Seat",
        "     Meld  Trick points",
        lambda line: "{:4} {:4}     {:4} {:4}".format(*line.meld_points, *line.trick_points),
    ),
}


def _score_sheet(game: Any) -> str:
    presets = [name for name, preset in ALL_PRESETS.items() if preset == game.rules]
    start, (side, heading, cells) = rewind(game, 0), _COLUMNS[type(game.rules)]
    teams = "".join(f"  {side} {team}" for team in range(game.rules.teams))
    lines = [
        f"Rules: {game.rules.name or (presets[0] if presets else 'house rules')}",
        f"Deal  {heading}{teams}  Game score",
    ]
    totals = start.scores
    for number, line in enumerate(game.score_sheet, start.deals_played + 1):
        totals = tuple(map(sum, zip(totals, line.scores, strict=True)))
        lines.append(
            f"{number:4}  {cells(line)}"
            + "".join(f" {score:7}" for score in line.scores)
            + f"  {' to '.join(map(str, totals))}"
        )
    if times := getattr(game, "throw_ins", 0) - getattr(
        start, "throw_ins", 0
    ):  # they have no lines
        lines.append(f"The cards were thrown in {'once' if times == 1 else f'{times} times'}.")
    standing = (
        f"The game stands at {' to '.join(map(str, game.scores))}, in the {game.phase} phase."
    )
    ending = describe(game.result, game.rules) if game.result else standing
    return "\n".join([*lines, f"All {game.step} steps are legal. {ending}"])
