"""The command that checks a transcript or a saved game, and prints its score sheet or a review."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from pathlib import Path

import pinochle_rules as pr
from pinochle_rules import two_handed
from pinochle_rules.cli.coach import Choice, Mistake, choices_in, mistake_in
from pinochle_rules.cli.command import Commands, add_command, answer, name_of, printable

MOST_BYTES_READ = 20_000_001
"""One more than the library takes, so that it refuses a larger file in its own words."""
MOST_MISTAKES_SHOWN = 5


def declare(commands: Commands) -> None:
    summary = "Check a transcript or a saved game, and print its score sheet."
    parser = add_command(commands, "replay", summary, replay)
    parser.add_argument("file", metavar="FILE", help="the game, or - for standard input")
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument("--text", action="store_true", help="print it as a transcript")
    instead.add_argument(
        "--review",
        nargs="?",
        const=True,
        metavar="NAME",
        help="after FILE: name the costliest mistakes of one player, or of all",
    )


def replay(args: Namespace) -> int:
    game, names = read_game(_content_of(args.file))
    if args.text:
        text = pr.to_text(game, names)
        return answer(args, text.removesuffix("\n"), {"text": text})
    if args.review is not None:
        return _review(args, game, names or [f"Seat {seat}" for seat in range(game.rules.players)])
    return answer(args, "\n".join(map(printable, _score_sheet(game, names))), _facts(game))


def _facts(game: pr.Game | two_handed.Game) -> dict[str, object]:
    facts: dict[str, object] = {
        "step": game.step,
        "phase": game.phase,
        "turn": game.turn,
        "deals_played": game.deals_played,
        "scores": game.scores,
        "result": game.result,
        "score_sheet": game.score_sheet,
    }
    if isinstance(game, pr.Game):
        facts |= {"throw_ins": game.throw_ins, "thrown_in": game.thrown_in}
    else:
        facts["target"] = game.target
    return {name: pr.to_data(value) for name, value in facts.items()}


def _content_of(file: str) -> bytes:
    if file == "-":
        return sys.stdin.buffer.read(MOST_BYTES_READ)
    try:
        with Path(file).open("rb") as stream:
            return stream.read(MOST_BYTES_READ)
    except OSError as error:
        raise pr.InvalidInput(f"cannot read {file[:500]!r}: {error.strerror}") from None


def read_game(content: bytes) -> tuple[pr.Game | two_handed.Game, Sequence[str] | None]:
    """Read a transcript, with its players' names, or a saved game, which has none."""
    if content.decode(json.detect_encoding(content), "replace").lstrip().startswith("{"):
        return pr.loads(content, any_game=True), None
    transcript = pr.from_text(content)
    return transcript.game, transcript.names


def _score_sheet(game: pr.Game | two_handed.Game, names: Sequence[str] | None) -> Iterator[str]:
    rules, start = game.rules, pr.rewind(game, 0)
    yield f"Rules: {name_of(rules)}"
    if isinstance(game, pr.Game):
        side, heading = "Team", "Bidders    Bid  Outcome       "
        cells = [
            f"team {line.bidding_team} {line.bid:7}  {str(line.outcome).replace('_', ' '):14}"
            for line in game.score_sheet
        ]
    else:
        side, heading = "Seat", "     Meld  Trick points"
        cells = [
            "{:4} {:4}     {:4} {:4}".format(*line.meld_points, *line.trick_points)
            for line in game.score_sheet
        ]
    sides = [f"{side} {team}" for team in range(rules.teams)]
    if names:
        yield "; ".join(
            f"{each}: {', '.join(names[n :: rules.teams])}" for n, each in enumerate(sides)
        )
    yield f"Deal  {heading}  {'  '.join(sides)}  Game score"
    totals = start.scores
    for number, row in enumerate(cells):
        scores = game.score_sheet[number].scores
        totals = tuple(map(sum, zip(totals, scores, strict=True)))
        columns = "".join(f" {score:7}" for score in scores)
        yield f"{start.deals_played + number + 1:4}  {row}{columns}  {_score(totals)}"
    if isinstance(game, pr.Game) and (times := game.throw_ins - pr.rewind(game, 0).throw_ins):
        yield f"The cards were thrown in {'once' if times == 1 else f'{times} times'}."
    standing = f"The game stands at {_score(game.scores)}, in the {game.phase} phase."
    ending = pr.describe(game.result, rules, names=names) if game.result else standing
    yield f"All {game.step} steps are legal. {ending}"


def _score(totals: Sequence[int]) -> str:
    return " to ".join(map(str, totals))


def _review(args: Namespace, game: pr.Game | two_handed.Game, names: Sequence[str]) -> int:
    seats = [
        seat
        for seat, name in enumerate(names)
        if args.review is True or args.review.casefold() == name.casefold()
    ]
    if not seats:
        raise pr.InvalidInput(f"{args.review!r} is not one of the players: {', '.join(names)}")
    choices = [*choices_in(game, seats)]
    found = [*filter(None, map(mistake_in, _with_progress(choices)))]
    found.sort(key=lambda mistake: -mistake.cost)
    lines = [f"Choices reviewed: {len(choices)}. Clear mistakes: {len(found) or 'none'}."]
    for mistake in found[:MOST_MISTAKES_SHOWN]:
        lines += _told(mistake, names)
    data = {"choices": len(choices), "mistakes": [*map(_as_data, found)]}
    return answer(args, "\n".join(map(printable, lines)), data)


def _with_progress(choices: list[Choice]) -> Iterator[Choice]:
    """Yield each choice, and count them off if someone is watching."""
    watched = sys.stderr is not None and sys.stderr.isatty()
    for number, choice in enumerate(choices, 1):
        if watched:
            print(f"\rChoice {number} of {len(choices)}", end="", file=sys.stderr, flush=True)
        yield choice
    if watched:
        print(f"\r{'':40}\r", end="", file=sys.stderr, flush=True)


def _told(mistake: Mistake, names: Sequence[str]) -> list[str]:
    (view, made), better, cost, error = mistake
    assert view.seat is not None
    trick = f", trick {len(view.tricks) + 1}" if isinstance(made, pr.Play) else ""
    return [
        "",
        f"Deal {view.deals_played + 1}{trick}: {names[view.seat]} chose to "
        f"{pr.describe(made, view.rules)}, which cost about {cost:.1f} ± {error:.1f} points.",
        f"Better: {pr.describe(better.action, view.rules)}. {better.reason}",
    ]


def _as_data(mistake: Mistake) -> dict[str, object]:
    (view, made), better, cost, error = mistake
    return {
        "step": view.step,
        "seat": view.seat,
        "made": str(made),
        "better": str(better.action),
        "reason": better.reason,
        "cost": round(cost, 2),
        "standard_error": error,
    }
