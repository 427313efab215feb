"""A game against the computer, in a terminal. It is also the model of a small app.

The app holds one immutable game, and replaces it at each move. What it shows comes from the
person's view and events, so it cannot give away a hidden card.
"""

import io
import os
import shutil
import sys
import textwrap
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from attrs import Factory, define

import pinochle_rules as pr
from pinochle_rules import bots, two_handed
from pinochle_rules.cli.command import (
    ANY_RULES_HELP,
    Commands,
    add_command,
    name_of,
    printable,
    read_any_rules,
)
from pinochle_rules.cli.replay import MOST_BYTES_READ

Game = pr.Game | two_handed.Game
View = pr.View | two_handed.View

USUAL_RULES = "single-deck"
MOST_EFFORT = 1000
COMPUTERS = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
AUCTION_MOVES = "250, pass, hearts, KS QS, 10H"
TWO_HANDED_MOVES = "10H, KS QS, meld pinochle, meld none"
COMMANDS = {
    "hint": "for the computer's advice",
    "undo": "to go back to your last choice",
    "claim": "to take the rest of the tricks, if nothing can beat you",
    "resign": "to give up the game",
    "quit": "to leave",
}


def declare(commands: Commands) -> None:
    parser = add_command(commands, "play", "Play against the computer.", play, json=False)
    about = f"{ANY_RULES_HELP}; {USUAL_RULES} by default"
    either = parser.add_mutually_exclusive_group()
    either.add_argument("named_rules", nargs="?", metavar="RULES", help=about)
    either.add_argument("--rules", help="the same as RULES")
    parser.add_argument("--name", help="your name; in a transcript, it picks your seat")
    parser.add_argument("--seed", type=int, help="the same seed deals the same cards")
    about = f"how hard the computer thinks, from 0 to {MOST_EFFORT}; 20 by default"
    parser.add_argument("--effort", type=int, default=20, metavar="N", help=about)
    about = "write the game after every move, and resume it if it exists; .txt is a transcript"
    parser.add_argument("--save", type=Path, metavar="FILE", help=about)


def play(args: Namespace) -> int:
    if not 0 <= args.effort <= MOST_EFFORT:
        raise pr.InvalidInput(f"--effort must be from 0 to {MOST_EFFORT}, not {args.effort}")
    _set_up_terminal(args.terminal_encoding)
    with suppress(EOFError, KeyboardInterrupt):
        asked = args.named_rules or args.rules
        rules = read_any_rules(asked or USUAL_RULES)
        game: Game = pr.new_game(rules)
        names: Sequence[str] = ()
        if args.save and args.save.exists():
            game, names = load(args.save)
            say(f"Resuming {args.save}.")
            if asked and rules != game.rules:
                say(f"It keeps its own rules, which are not those of {asked}.")
        names, seat = _seating(names, (args.name or "").strip(), game.rules.players)
        if args.save and (copy := keep_typed_text(args.save, game, names)):
            say(f"Saving rewrites {args.save}, so your own text is kept in {copy}.")
        Table(game, names, seat, args.seed, args.effort, args.save).play()
    return 0


def _seating(saved: Sequence[str], name: str, players: int) -> tuple[list[str], int]:
    """Return everyone's names, and the person's seat: 0, unless a save has that name elsewhere."""
    known = [each.casefold() for each in saved]
    if saved and name.casefold() in known:
        return [*saved], known.index(name.casefold())
    if saved and name:
        raise pr.InvalidInput(f"--name must be one of {', '.join(saved)}, not {name!r}")
    if saved:
        return [*saved], 0
    others = [each for each in COMPUTERS if each.casefold() != name.casefold()]
    return [name or "Player", *others][:players], 0


@define
class Table:
    """One person's game against the computer."""

    game: Game
    names: list[str]
    seat: int
    seed: int | None
    effort: int
    file: Path | None
    claimed: set[int] = Factory(set)
    """The steps at which a claim played the cards. They were nobody's choice."""

    def play(self) -> None:
        rules, others = self.game.rules, self.names[self.seat + 1 :] + self.names[: self.seat]
        say(f"Pinochle ({name_of(rules)}), with {', '.join(others)}.")
        say("Type help for help.")
        if self.game.result:
            say(f"This game is over. {self.describe(self.game.result)}")
        while not self.game.result:
            game, seat = self.game, self.game.turn
            view = pr.view_for(game, seat)
            if seat is None:
                say("", f"===== Deal {game.deals_played + 1} =====")
                self.move_to(pr.deal(game, seed=self.seed))
            elif self.is_asked(game):
                say("", *screen(view, self.names), pr.prompt(view, names=self.names))
                while self.game is game:
                    self.obey(read_line(), view)
            else:
                action = bots.choose_action(view, self.seed or 0, effort=self.effort)
                self.move_to(pr.apply(game, seat, action))

    def is_asked(self, game: Game) -> bool:
        """Say whether the person has to choose. A turn to meld with no meld is passed for them."""
        nothing_to_meld = pr.view_for(game, self.seat).legal_actions == (pr.Declare(()),)
        return game.turn == self.seat and not nothing_to_meld

    def obey(self, text: str, view: View) -> None:
        """Do what the person typed."""
        match text.lower().rstrip(".!").removeprefix("i "):
            case "quit" | "exit":
                raise EOFError  # leave just as at the end of the input
            case "help" | "?":
                say(*help_lines(view))
            case "hint":
                say("Each figure is how far ahead (+) or behind (-) you should end on this deal:")
                for advice in bots.advise(view, self.seed or 0)[:3]:
                    say(f"  {self.describe(advice.action)} ({advice.points:+.0f}): {advice.reason}")
            case "undo":
                self.undo()
            case "resign":
                if is_sure("Resign the game?"):
                    self.move_to(pr.resign(self.game, self.seat))
            case "" if len(view.legal_actions) != 1:
                say(pr.prompt(view, names=self.names))
            case command:
                try:
                    self.make_move(command or str(view.legal_actions[0]), view)
                except pr.IllegalAction as error:
                    say(f"{self.describe(error.violation)} ({error.violation.rule})")
                except pr.InvalidInput as error:
                    say(f"Sorry: {error}.")

    def make_move(self, text: str, view: View) -> None:
        """Make a typed move. If it loses the game, and there is any other, ask first."""
        after: Game
        if text != "claim":
            action = pr.parse_action(text, view)
            after, forced = pr.apply(self.game, self.seat, action), view.legal_actions == (action,)
        else:
            after, forced = pr.claim(self.game, self.seat), False
        loses = after.result and after.result.winner not in (self.seat % view.rules.teams, None)
        if forced or not loses or is_sure("That loses the game. Go ahead?"):
            self.claimed.update(range(self.game.step + 1, after.step))
            self.move_to(after)

    def undo(self) -> None:
        for step in reversed(range(self.game.step)):
            earlier = pr.rewind(self.game, step)
            if self.is_asked(earlier) and step not in self.claimed:
                self.claimed = {each for each in self.claimed if each < step}
                self.move_to(earlier)
                say("Back to your last choice.")
                return
        say("You have made no move to take back.")

    def move_to(self, game: Game) -> None:
        """Save the game, and tell the person what has happened since the one before."""
        if self.file:
            save(game, self.names, self.file)
        for event in pr.events_for(game, self.seat, since=self.game.step):
            say(self.describe(event))
        self.game = game

    def describe(self, value: pr.Event | pr.Action | pr.Violation | pr.GameResult) -> str:
        return pr.describe(value, self.game.rules, names=self.names, you=self.seat)


# What the person sees


def help_lines(view: View) -> Iterator[str]:
    has_auction = isinstance(view, pr.View)
    yield f"Type a move as you would say it: {AUCTION_MOVES if has_auction else TWO_HANDED_MOVES}."
    yield "When you have only one move, Enter makes it. You can also type:"
    for command, purpose in COMMANDS.items():
        if has_auction or command != "claim":
            yield f"  {command:8}{purpose}"


def screen(view: View, names: Sequence[str]) -> Iterator[str]:
    """Yield the lines that show the scores, the table and the hand."""
    names = ["You" if seat == view.seat else printable(name) for seat, name in enumerate(names)]
    yield from _scores(view, names)
    facts = [f"Trump: {view.trump.symbol}"] if view.trump else []
    if isinstance(view, two_handed.View):
        facts += [f"Stock: {view.stock_left} over the {view.turned.label}"] if view.turned else []
        facts += [f"Target: {view.target}"] if view.target else []
    elif (bidder := view.auction.high_bidder) is not None:
        facts.append(f"Bid: {view.auction.high_bid} ({names[bidder]})")
    if facts:
        yield "   ".join(facts)
    if view.trick and view.turn is not None:
        # A seat under 0 counts from the end of the list, which is round the table.
        plays = enumerate(view.trick, view.turn - len(view.trick))
        yield "Trick: " + ", ".join(f"{names[seat]} {card.label}" for seat, card in plays)
    yield from _hand(view)


def _scores(view: View, names: list[str]) -> Iterator[str]:
    """Yield a row for each team. In the two-handed game it ends with the cards melded."""
    teams = [" & ".join(names[team :: view.rules.teams]) for team in range(view.rules.teams)]
    width = max(map(len, teams))
    meld = view.team_meld if isinstance(view, pr.View) else view.meld_points
    yield f"{'':{width}}  Score{'  Meld  Trick points' if meld else ''}"
    for team, name in enumerate(teams):
        row = f"{name:{width}}  {view.scores[team]:5}"
        if meld:
            row += f"  {'?' if meld[team] is None else meld[team]:>4}  {view.trick_points[team]:12}"
        if isinstance(view, two_handed.View) and view.tabled[team]:
            row += f"  on the table: {' '.join(card.label for card, _ in view.tabled[team])}"
        yield row


def _hand(view: View) -> Iterator[str]:
    """Yield a row for each suit. Until meld is shown, it says what the hand would meld."""
    rows = {
        suit: " ".join(card.label[:-1] for card in view.hand if card.suit is suit) or "-"
        for suit in pr.Suit
    }
    width = max(map(len, rows.values()))
    for suit, ranks in rows.items():
        note = "trump" if suit is view.trump else ""
        if isinstance(view, pr.View) and not view.melds and view.trump in (None, suit):
            meld = pr.score_meld(view.hand, suit, view.rules).total
            note = f"trump, with {meld} meld in hand" if view.trump else f"{meld:3} meld if trump"
        yield f"  {suit.symbol} {ranks:{width}}   {note}".rstrip()


# The terminal


def _set_up_terminal(encoding: str) -> None:
    """Write in the terminal's own encoding, and let no typed byte stop the game."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding=encoding, errors="replace")
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    if sys.stdout.isatty():
        with suppress(ImportError):
            import readline  # noqa: F401 - it gives input() the arrow keys


def say(*lines: str) -> None:
    """Print lines to fit, with red suits in red, and letters for signs that cannot be shown."""
    coloured = sys.stdout.isatty() and os.getenv("TERM") != "dumb" and not os.getenv("NO_COLOR")
    signs = {}
    for suit in pr.Suit:
        sign = suit.symbol if suit.symbol.encode(sys.stdout.encoding, "ignore") else str(suit)
        is_red = suit in (pr.Suit.HEARTS, pr.Suit.DIAMONDS)
        signs[ord(suit.symbol)] = f"\x1b[31m{sign}\x1b[0m" if coloured and is_red else sign
    width = shutil.get_terminal_size().columns if sys.stdout.isatty() else sys.maxsize
    for line in map(printable, lines):
        print(textwrap.fill(line, width, subsequent_indent="    ").translate(signs), flush=True)


def read_line() -> str:
    try:
        return input("> ").strip()
    except (EOFError, KeyboardInterrupt):
        print()  # so that the shell's prompt starts a line
        raise


def is_sure(question: str) -> bool:
    say(f"{question} Type yes or no.")
    if not (sure := read_line().lower().rstrip(".!") in ("y", "yes")):
        say("It is still your turn.")
    return sure


# The saved game


def _is_transcript(file: Path) -> bool:
    return file.suffix.lower() == ".txt"


def load(file: Path) -> tuple[Game, Sequence[str]]:
    """Return a saved game, and its players' names if it has any."""
    try:
        with file.open("r+b") as stream:  # so that a file that may not be changed is refused now
            content = stream.read(MOST_BYTES_READ)
        if not _is_transcript(file):
            return pr.loads(content, any_game=True), ()
        transcript = pr.from_text(content)
        return transcript.game, transcript.names
    except (pr.PinochleError, OSError) as error:
        raise pr.InvalidInput(f"cannot resume {file}, which is left as it is: {error}") from None


def keep_typed_text(file: Path, game: Game, names: Sequence[str]) -> Path | None:
    """Copy a transcript that has comments or a layout of its own, over no earlier copy."""
    if not _is_transcript(file) or not file.exists() or game.result:
        return None
    typed = file.read_bytes()
    if typed.splitlines() == pr.to_text(game, names).encode().splitlines():
        return None
    copies = (file.with_stem(f"{file.stem}-typed-{number}") for number in count(1))
    copy = next(each for each in copies if not each.exists() or each.read_bytes() == typed)
    if not copy.exists():
        shutil.copy(file, copy)
    return copy


def save(game: Game, names: Sequence[str], file: Path) -> None:
    """Write a new file and rename it, so that a crash cannot leave the old one half-written."""
    text = pr.to_text(game, names) if _is_transcript(file) else pr.dumps(game)
    target = Path(os.path.realpath(file))  # a link stays a link
    try:
        with TemporaryDirectory(dir=target.parent) as folder:
            new = Path(folder, target.name)
            with new.open("w", encoding="utf-8") as stream:
                stream.write(text)
                stream.flush()
                os.fsync(stream.fileno())
            if target.exists():
                shutil.copymode(target, new)
            new.replace(target)
    except OSError as error:
        raise OSError(f"cannot save to {file}: {error.strerror}") from None
